/* A seat leaves a match of UNO. */
#include "games/uno/rules/rules.h"

static void walk_away(struct uno *game, int seat, struct events *log)
{
    struct pile hand;

    set_exposed(game, game->exposed & ~BIT(seat), log);
    cri_unseat(&game->match, seat);
    tell(log, CR_EVENT_OUT, seat, true);
    list_hand(&game->hands[seat], &hand);
    put_under_pile(game, hand.cards, hand.size);
    game->hands[seat] = (struct hand){0, 0};
    game->sizes[seat] = 0;
    if (hand.size > 0) {
        tell(log, CR_EVENT_RETURNED, seat, hand.size);
    }
}

/* The card on top does no more, but it still needs a colour. */
static void go_on_after(struct uno *game, int seat, struct events *log)
{
    settle_card(game, log);
    wait_for(&game->match, next_seat(game, seat),
             game->color == CR_COLOR_NONE ? CR_PHASE_COLOR : CR_PHASE_PLAY, log);
}

static void carry_on(struct uno *game, struct events *log)
{
    const struct match *match = &game->match;
    const bool has_player_left = game->player != CR_SEAT_NONE && !is_in(match, game->player);

    if (match->phase == CR_PHASE_DARE && has_player_left) {
        go_on_after(game, game->player, log);
    } else if (match->phase == CR_PHASE_DARE && !is_in(match, match->turn)) {
        answer_dare(game, true, log);
    } else if (!is_in(match, match->turn)) {
        go_on_after(game, match->turn, log);
    } else if (has_player_left) {
        game->player = CR_SEAT_NONE;
        forget_challenge(game);
    }
}

void leave_match(struct uno *game, int seat, struct events *log)
{
    struct match *match = &game->match;

    walk_away(game, seat, log);
    if (game->rules.teams) {
        walk_away(game, partner_of(game, seat), log);
    }
    if (is_one_side(game, match->seated)) {
        if (is_mid_round(match)) {
            clear_round(game, log);
        }
        cri_end_match(match, match->seated, log);
    } else if (is_mid_round(match)) {
        if (!game->rules.places || !end_if_all_placed(game, log)) {
            carry_on(game, log);
        }
    } else {
        cri_replace_dealer(match, log);
    }
}
