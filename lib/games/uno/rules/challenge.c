/* The Wild Draw Four: playing it, and challenging it as a bluff. */
#include "games/uno/rules/rules.h"

/* Guilt is fixed now, and only for a card that starts a stack. */
void play_draw_four(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (game->pending == 0 && game->rules.draw_four == DRAW_FOUR_CHALLENGE) {
        game->prior_color = (int8_t)prior_color;
        game->bluffed = holds_color(game, seat, prior_color);
    }
    add_to_penalty(game, DRAW_FOUR_PENALTY, log);
    ask_for_color(game, log);
}

void forget_challenge(struct uno *game)
{
    game->prior_color = CR_COLOR_NONE;
    game->bluffed = false;
}

/* A challenge is settled by what the player held when the card went down. */
void challenge_draw_four(struct uno *game, int challenger, struct events *log)
{
    const int accused = game->player;

    tell_pair(log, CR_EVENT_CHALLENGED, challenger, accused, 0);
    set_exposed(game, 0, log);
    show_hand(game, accused, challenger, log);
    if (game->bluffed) {
        tell_pair(log, CR_EVENT_VERDICT, accused, challenger, true);
        draw_cards(game, accused, DRAW_FOUR_PENALTY, CR_DRAW_BLUFF, log);
        start_turn(game, challenger, log);
    } else {
        tell_pair(log, CR_EVENT_VERDICT, challenger, accused, false);
        draw_cards(game, challenger, FAILED_CHALLENGE_PENALTY, CR_DRAW_FAILED_CHALLENGE, log);
        miss_turn(game, challenger, log);
    }
}
