/* The Wild Draw Four and its like: playing one, and challenging it as a bluff. */
#include "games/uno/rules/rules.h"

/* The face, as a set, that it would be a bluff for the seat to play in an ordinary turn. */
uint64_t bluffs_of(const struct uno *game, int seat)
{
    return side_up(game)->bluffs * holds_color(game, seat, game->color);
}

/* Whether the card on top is of a kind that these rules let the next seat challenge. */
bool invites_challenge(const struct uno *game)
{
    return game->rules.draw_four == DRAW_FOUR_CHALLENGE &&
           has_bit(side_up(game)->bluffs, game->top);
}

/* Guilt is fixed now, and only for a card that starts a stack. */
void play_wild_draw(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (game->pending == 0 && game->rules.draw_four == DRAW_FOUR_CHALLENGE) {
        game->prior_color = (int8_t)prior_color;
        game->bluffed = holds_color(game, seat, prior_color);
    }
    add_to_penalty(game, penalty_of(top_face(game)), log);
    ask_for_color(game, log);
}

void forget_challenge(struct uno *game)
{
    game->prior_color = CR_COLOR_NONE;
    game->bluffed = false;
}

/* A challenge is settled by what the player held when the card went down. */
void challenge_wild_draw(struct uno *game, int challenger, struct events *log)
{
    const int accused = game->player;

    tell_pair(log, CR_EVENT_CHALLENGED, challenger, accused, 0);
    set_exposed(game, 0, log);
    show_hand(game, accused, challenger, log);
    if (game->bluffed) {
        tell_pair(log, CR_EVENT_VERDICT, accused, challenger, true);
        draw_penalty(game, accused, CR_DRAW_BLUFF, log);
        start_turn(game, challenger, log);
    } else {
        tell_pair(log, CR_EVENT_VERDICT, challenger, accused, false);
        draw_penalty(game, challenger, CR_DRAW_FAILED_CHALLENGE, log);
        draw_cards(game, challenger, EXTRA_FOR_A_FAILED_CHALLENGE, CR_DRAW_FAILED_CHALLENGE, log);
        miss_turn(game, challenger, log);
    }
}
