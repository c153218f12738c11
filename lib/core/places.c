#include "core/places.h"

/* The first to go is the last in the order, and partners went together. */
static int64_t order_of_leaver(const cr_state *state, int seat)
{
    const struct game *game = game_of(state);
    const int partner = game->partner ? game->partner(state, seat) : seat;
    int went = 0;

    while (state->match.out[went] != seat && state->match.out[went] != partner) {
        went++;
    }
    return INT64_MAX - went;
}

/* The winners come first and the seats that are out come last. The game orders those between. */
static int64_t order_of_loser(const cr_state *state, int seat)
{
    const struct game *game = game_of(state);

    if (!is_in(&state->match, seat)) {
        return order_of_leaver(state, seat);
    }
    return game->standing ? game->standing(state, seat) : 0;
}

void cri_find_places(const cr_state *state, int places[CR_MAX_SEATS])
{
    const struct match *match = &state->match;
    const uint64_t losers = (BIT(match->players) - 1) & ~(uint64_t)match->winners;
    int64_t order[CR_MAX_SEATS];

    for (int seat = 0; seat < match->players; seat++) {
        places[seat] = has_bit(losers, seat) ? match->players : 1;
    }
    /* That is right for a lone loser. Each of several moves up past those that did no better. */
    if (!(losers & (losers - 1))) {
        return;
    }
    FOR_EACH_BIT(seat, losers) {
        order[seat] = order_of_loser(state, seat);
    }
    FOR_EACH_BIT(seat, losers) {
        FOR_EACH_BIT(other, losers & ~BIT(seat)) {
            places[seat] -= order[other] >= order[seat];
        }
    }
}
