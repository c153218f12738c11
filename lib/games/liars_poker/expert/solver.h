/* Solving a round in which two seats hold one card each, for every card at once. */
#ifndef CRI_POKER_SOLVER_H
#define CRI_POKER_SOLVER_H

#include "games/liars_poker/rules/claim.h"

/* Two cards make no claim of suits, so a card is one of the ranks, a joker or a blank. They can
 * make only a single or a pair, and the challenge has the place after those. */
enum { CARD_TYPES = 16, MOST_SMALL_CLAIMS = 26, SMALL_MOVES = MOST_SMALL_CLAIMS + 1 };

/* How apt the seat on turn is to make each of some moves, by the type of its card. */
struct strategy {
    int move_count;
    cr_move moves[SMALL_MOVES];
    float weights[CARD_TYPES][SMALL_MOVES];
};

/* Room to work in. */
struct solver {
    int claims; /* those that can be true, by their place in the strategy's `moves` */
    bool opener_may_raise;

    /* By claim, the other seat's card and the maker's: the chance of that deal, negative if the
     * claim is false in it. */
    float stakes[MOST_SMALL_CLAIMS][CARD_TYPES][CARD_TYPES];
    float opening_regrets[CARD_TYPES][SMALL_MOVES];
    float answer_regrets[MOST_SMALL_CLAIMS][CARD_TYPES][SMALL_MOVES];
};

bool cri_is_solvable(const struct poker *game);

/* It reads only what is public. */
void cri_solve_round(const struct poker *game, int budget, struct solver *solver,
                     struct strategy *strategy);

/* Sets the weights for the card of the seat on turn, by move number. */
void cri_follow_strategy(const struct strategy *strategy, const struct poker *game,
                         bool may_challenge, double *weights);

#endif
