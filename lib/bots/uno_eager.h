/* The UNO bot that sheds whatever it can. It is inline for the sake of the simulator. */
#ifndef CRI_BOTS_UNO_EAGER_H
#define CRI_BOTS_UNO_EAGER_H

#include "bots/uno_habits.h"

static inline cr_move eager_move_on_turn(const struct uno *game, int seat, struct dice *dice,
                                         bit_selector *select)
{
    if (game->match.phase == CR_PHASE_PLAY) {
        const struct move_set legal = moves_in_play(game, seat);
        const uint64_t cards = legal.low & ALL_FACES & ~bluffs(game, seat);
        return cards ? roll_member(dice, cards, select) : legal.low ? CR_UNO_DRAW : CR_UNO_PASS;
    }
    if (game->match.phase == CR_PHASE_DRAWN) {
        const struct move_set legal = moves_after_drawing(game, seat);
        return legal.low & ~bluffs(game, seat) ? game->drawn : CR_UNO_PASS;
    }
    const struct move_set legal = moves_on_turn(game, seat);
    if (legal.low) {
        return roll_member(dice, legal.low, select);
    }
    if (game->match.phase == CR_PHASE_TARGET) {
        return 64 + roll_member(dice, legal.high & ~HIGH(CR_UNO_PASS), select);
    }
    /* The first in number order is `accept`, `done` or `deal`. */
    return 64 + lowest_bit(legal.high);
}

#endif
