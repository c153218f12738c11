/* The levels `easy` and `hard`. `normal` is `heuristic` by another name. */
#include "games/uno/bots/bots.h"

enum { ONE_LAPSE_IN = 4, PLAYOUTS_OF_HARD = 600 };

/* It plays any card that fits and takes every Draw Four on trust, but names a colour or a seat with
 * sense. Now and then it misses a call, a catch or a chance to jump in. */
cr_move cri_uno_choose_casually(const cr_state *state, int seat, const struct bot *bot,
                                const cr_memory *memory, struct dice *dice)
{
    const uint64_t namings = BIT(CR_PHASE_COLOR) | BIT(CR_PHASE_TARGET);
    const struct uno *game = as_uno(state);
    int move;

    (void)bot;
    (void)memory;
    if (has_reflex(game, seat, &move) && roll_below(dice, ONE_LAPSE_IN) != 0) {
        return public_move(game, move);
    }
    if (seat != game->match.turn) {
        return CR_MOVE_NONE;
    }
    return public_move(game, has_bit(namings, game->match.phase)
                                 ? move_on_turn_by_rule(game, seat, dice)
                                 : eager_move_on_turn(game, seat, dice, select_bit));
}

cr_move cri_uno_choose_by_short_search(const cr_state *state, int seat, const struct bot *bot,
                                       const cr_memory *memory, struct dice *dice)
{
    static const struct bot searcher = {.budget = PLAYOUTS_OF_HARD};

    (void)bot;
    return cri_uno_choose_by_search(state, seat, &searcher, memory, dice);
}
