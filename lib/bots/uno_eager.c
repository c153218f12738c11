/* The UNO bot that sheds whatever it can. */
#include "bots/uno_habits.h"

cr_move cri_uno_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                               struct dice *dice)
{
    const struct uno *game = &state->uno;
    const int phase = game->match.phase;
    cr_move move;

    (void)bot;
    if (has_reflex(game, seat, &move)) {
        return move;
    }
    const struct move_set legal = moves_on_turn(game, seat);
    if (phase == CR_PHASE_PLAY) {
        const uint64_t cards = legal.low & ALL_FACES & ~bluffs(game, seat);
        return cards ? roll_member(dice, cards) : legal.low ? CR_UNO_DRAW : CR_UNO_PASS;
    }
    if (phase == CR_PHASE_DRAWN) {
        return legal.low & ~bluffs(game, seat) ? game->drawn : CR_UNO_PASS;
    }
    if (legal.low) {
        return roll_member(dice, legal.low);
    }
    if (phase == CR_PHASE_TARGET) {
        return 64 + roll_member(dice, legal.high & ~HIGH(CR_UNO_PASS));
    }
    /* The first in number order is `accept`, `done` or `deal`. */
    return 64 + lowest_bit(legal.high);
}
