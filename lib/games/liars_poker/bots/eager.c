/* The Liar's Poker bot that never looks at its cards. */
#include "games/liars_poker/hooks.h"

cr_move cri_poker_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                                 const cr_memory *memory, struct dice *dice)
{
    const struct poker *game = as_poker(state);

    (void)bot;
    (void)memory;
    if (seat != game->match.turn) {
        return CR_MOVE_NONE;
    }
    const struct move_range legal = cri_poker_legal_range(game);
    if (game->match.phase != CR_PHASE_BID) {
        return legal.first + roll_below(dice, legal.end - legal.first);
    }
    const bool challenges = game->last_claim != CR_MOVE_NONE && roll_below(dice, 3) == 0;
    return challenges ? claim_count(&game->rules) + MOVE_CHALLENGE : legal.first;
}
