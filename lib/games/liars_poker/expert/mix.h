/* From a survey of the claims to the chance of each move. */
#ifndef CRI_POKER_MIX_H
#define CRI_POKER_MIX_H

#include "games/liars_poker/expert/survey.h"

struct mix {
    float challenge;
    float raises[MOST_PROSPECTS]; /* if it does not challenge, by their places in the survey */

    /* How they came about. */
    float aptness[MOST_PROSPECTS]; /* what the bidder said of each raise */
    bool may_challenge;            /* if so, the doubter was asked */
    float last_claim[FEATURES];    /* what it was told */
    float doubt;                   /* what it said */
};

/* It never challenges a claim that its own cards show to be true. There must be a legal raise. */
void cri_weigh_moves(const struct judgement *judgement, const struct poker *view,
                     const struct bidding *bidding, const struct survey *survey, struct mix *mix);

#endif
