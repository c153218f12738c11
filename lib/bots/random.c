/* The bot that plays any game, badly. */
#include "bots/bot.h"

cr_move cri_choose_at_random(const cr_state *state, int seat, const struct bot *bot,
                             struct dice *dice)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = game_of(state)->legal_moves(state, seat, moves, CR_MAX_MOVES);

    (void)bot;
    return count > 0 ? moves[roll_below(dice, (int)count)] : CR_MOVE_NONE;
}
