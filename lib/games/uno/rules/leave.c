/* A seat leaves a match, and how play goes on when a seat is gone from the round. */
#include "games/uno/rules/rules.h"

static void walk_away(struct uno *game, int seat, struct events *log)
{
    struct pile hand;

    set_exposed(game, game->exposed & ~BIT(seat), log);
    cri_unseat(&game->match, seat);
    strike_from_list(game->benched, &game->benched_count, seat);
    tell(log, CR_EVENT_OUT, seat, true);
    list_hand(game, seat, &hand);
    put_under_pile(game, hand.cards, hand.size, log);
    empty_hand(game, seat);
    if (hand.size > 0) {
        tell(log, CR_EVENT_RETURNED, seat, hand.size);
    }
}

/* The last seat in the round has its place, or wins the round as if it had gone out. */
static bool end_if_one_is_playing(struct uno *game, struct events *log)
{
    if (game->rules.places) {
        return end_if_all_placed(game, log);
    }
    const bool is_alone = count_bits(game->match.playing) == 1;
    if (is_alone) {
        tell(log, CR_EVENT_OUTLASTED, lowest_bit(game->match.playing), 0);
        end_round(game, lowest_bit(game->match.playing), 0, log);
    }
    return is_alone;
}

/* For a seat that is gone from the round. The card on top does no more, but it still needs a
 * colour. */
APART void play_on_after(struct uno *game, int seat, struct events *log)
{
    if (!end_if_one_is_playing(game, log)) {
        lead(game, next_seat(game, seat), log);
    }
}

/* A seat that is home still settles its last card. */
static bool is_gone(const struct uno *game, int seat)
{
    return game->rules.places ? !is_in(&game->match, seat) : !is_playing(&game->match, seat);
}

/* For when any seat has gone from the round, on turn or not. */
void play_on_without(struct uno *game, struct events *log)
{
    const struct match *match = &game->match;
    const bool is_player_gone = game->player != CR_SEAT_NONE && is_gone(game, game->player);

    if (end_if_one_is_playing(game, log)) {
        return;
    }
    if (is_player_gone && match->phase != CR_PHASE_RESPOND) {
        play_on_after(game, game->player, log);
    } else if (match->phase == CR_PHASE_DARE && is_gone(game, match->turn)) {
        answer_dare(game, true, log);
    } else if (is_gone(game, match->turn)) {
        play_on_after(game, match->turn, log);
    } else if (is_player_gone) {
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
        play_on_without(game, log);
    } else {
        cri_replace_dealer(match, log);
    }
}
