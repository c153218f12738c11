/* What everybody knows of a round: the claims there are, those made, and what they suggest. */
#ifndef CRI_POKER_BIDDING_H
#define CRI_POKER_BIDDING_H

#include "games/liars_poker/expert/features.h"
#include "games/liars_poker/expert/holding.h"
#include "games/liars_poker/expert/network.h"

/* The expert heeds so many of the latest claims. */
enum { MOST_HEARD = 8 };

/* A claim's odds, and the best and the sum of the odds of all the claims after it. */
struct rung {
    float odds;
    float best_above;
    float room_above;
};

struct heard_claim {
    cr_move move;
    int maker;
    struct units reading; /* the reader, fed with the public features */
};

struct bidding {
    const struct network *reader;
    int claim_count;
    struct demand demands[MAX_CLAIMS];
    struct rung ladder[MAX_CLAIMS]; /* with a spectator's odds */

    /* The latest is first. After the last that is heeded comes its forerunner, or `CR_MOVE_NONE`.
     */
    int heard_count;
    struct heard_claim heard[MOST_HEARD + 1];
};

/* A claim's *age* is its place in `heard`. This is the age of one that has yet to be made. */
enum { UNMADE = -1 };

/* NULL if no claim has been made. */
static inline const struct demand *last_demand(const struct bidding *bidding)
{
    return bidding->heard_count > 0 ? &bidding->demands[bidding->heard[0].move] : NULL;
}

/* Fills in the rest of the rungs from their `odds`. */
void cri_finish_ladder(struct rung *ladder, int count);

/* Sets what stays the same all through a round. */
void cri_open_bidding(const struct poker *game, struct bidding *bidding);

/* Sets the claims heard so far. */
void cri_hear_bidding(const struct poker *game, const struct network *reader,
                      struct bidding *bidding);

void cri_describe_in_public(const struct poker *game, const struct bidding *bidding, cr_move claim,
                            int age, float features[PUBLIC_FEATURES]);

#endif
