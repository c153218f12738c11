/* Which rule each move of Liar's Poker goes to. */
#include "games/liars_poker/hooks.h"

void cri_poker_make_move(cr_state *state, int seat, cr_move move, struct shared_decks *decks,
                         struct events *log)
{
    struct poker *game = edit_poker(state);
    const int past_claims = move - claim_count(&game->rules);

    if (past_claims < 0) {
        cri_poker_bid(game, seat, move, log);
    } else if (past_claims == MOVE_CHALLENGE) {
        cri_poker_challenge(game, seat, log);
    } else if (past_claims == MOVE_DEAL) {
        cri_poker_deal(state, decks, log);
    } else {
        cri_poker_pick(game, seat, past_claims - MOVE_PICK, log);
    }
}

COLD static void tell_poker_move(cr_state *state, int seat, cr_move move, struct events *log)
{
    cri_poker_make_move(state, seat, move, NULL, log);
}

/* The same rules are inlined once more, so that a move with no log pays nothing for the telling. */
FLATTEN void cri_poker_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    if (log) {
        tell_poker_move(state, seat, move, log);
    } else {
        cri_poker_make_move(state, seat, move, NULL, NULL);
    }
}
