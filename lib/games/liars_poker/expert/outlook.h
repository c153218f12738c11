/* What the other seats can be expected to believe, if they go by the odds that their cards give. */
#ifndef CRI_POKER_OUTLOOK_H
#define CRI_POKER_OUTLOOK_H

#include "games/liars_poker/expert/ranges.h"

enum { SHORTFALLS = 8 };

/* The odds of each claim for the next seat, by how many cards its hand is short of it. The last
 * shortfall stands for all that are hopeless. */
struct poker_outlook {
    float odds[MAX_CLAIMS][SHORTFALLS];
    bool is_plausible[MAX_CLAIMS];
};

static inline int capped_shortfall(int shortfall)
{
    return smaller(shortfall, SHORTFALLS - 1);
}

/* Hears a claim, taking it that a hand is the more apt to make it the likelier it makes it. */
void cri_hear_by_odds(struct ranges *ranges, cr_move claim, int deals);

void cri_survey_outlook(struct ranges *ranges, cr_move weakest, int deals,
                        struct poker_outlook *outlook);

#endif
