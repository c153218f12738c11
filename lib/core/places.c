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
void cri_find_places(const cr_state *state, int places[CR_MAX_SEATS])
{
    const struct match *match = &state->match;
    const uint32_t between = match->seated & ~(uint32_t)match->winners;
    const bool needs_standing = (between & (between - 1)) && game_of(state)->standing;
    int64_t order[CR_MAX_SEATS];

    for (int seat = 0; seat < match->players; seat++) {
        order[seat] = has_bit(match->winners, seat) ? INT64_MIN : 0;
        if (!is_in(match, seat)) {
            order[seat] = order_of_leaver(state, seat);
        } else if (needs_standing && has_bit(between, seat)) {
            order[seat] = game_of(state)->standing(state, seat);
        }
    }
    for (int seat = 0; seat < match->players; seat++) {
        places[seat] = 1;
        for (int other = 0; other < match->players; other++) {
            places[seat] += order[other] < order[seat];
        }
    }
}
