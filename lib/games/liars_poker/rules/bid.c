/* Making a claim. legal.c has seen to it that it is stronger than the last. */
#include "games/liars_poker/hooks.h"

void cri_poker_bid(struct poker *game, int seat, cr_move claim, struct events *log)
{
    add_claim(game, claim);
    tell(log, CR_EVENT_CLAIMED, seat, claim);
    wait_for(&game->match, left_of(&game->match, seat), CR_PHASE_BID, log);
}

void cri_poker_forget_claims(struct poker *game)
{
    memset(game->claims, 0, sizeof game->claims);
    game->last_claim = CR_MOVE_NONE;
    game->challenger = CR_SEAT_NONE;
}
