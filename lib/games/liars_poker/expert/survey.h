/* How the claims that are worth a thought fare in the deals that the bot imagines. */
#ifndef CRI_POKER_SURVEY_H
#define CRI_POKER_SURVEY_H

#include "games/liars_poker/expert/ranges.h"

/* Averages over the deals, each weighed by its likelihood. */
enum {
    IS_TRUE,
    IS_TOPPED, /* a later claim is true */
    IS_HIGHEST_TRUE,
    NEXT_SUPPORT,
    NEXT_SUPPORT_IF_TRUE, /* 0 where the claim is false */
    NEXT_KNOWS_TRUE,
    NEXT_KNOWS_FALSE,
    NEXT_WAY_UP,      /* how near the next seat's hand comes to a later claim that is true */
    ANSWERS_DISTANCE, /* of the *answer*: the later claim that is nearest for the next seat */
    ANSWER_IS_TRUE,
    FINDINGS
};

struct prospect {
    cr_move claim;
    int own_shortfall;
    float plain_odds; /* with no regard to the bidding */
    float findings[FINDINGS];
};

/* With more to think about than this, the strongest claims can wait. */
enum { MOST_PROSPECTS = 512 };

/* The prospects are in order. If there is a claim to challenge, it is the first. */
struct survey {
    int count;
    int first_raise;
    int own_wilds;
    struct prospect prospects[MOST_PROSPECTS];
    struct rung ladder[MOST_PROSPECTS]; /* of the prospects */
    struct stock stock;
    struct deals deals; /* the last that were imagined */
};

/* The exact odds of the last claim from the cards that a view sees. 1 if there is none. */
double cri_odds_of_last_claim(const struct poker *view);

/* Imagines `count` deals, rounded up to fill the lanes. There must be a legal raise. */
void cri_survey_claims(const struct poker *view, const struct bidding *bidding, int count,
                       struct dice *dice, struct survey *survey);

/* Describes the prospect at a place in the survey. */
void cri_describe_prospect(const struct poker *view, const struct bidding *bidding,
                           const struct survey *survey, int place, float features[RAISE_FEATURES]);

#endif
