/* Which rule each move of Liar's Poker goes to. */
#include "games/liars_poker/hooks.h"

void cri_poker_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct poker *game = edit_poker(state);
    const int past_claims = move - claim_count(&game->rules);

    if (past_claims < 0) {
        cri_poker_bid(game, seat, move, log);
    } else if (past_claims == MOVE_CHALLENGE) {
        cri_poker_challenge(game, seat, log);
    } else if (past_claims == MOVE_DEAL) {
        cri_poker_deal(state, log);
    } else {
        cri_poker_pick(game, seat, past_claims - MOVE_PICK, log);
    }
}
