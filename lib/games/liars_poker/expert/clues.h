/* What hands would give away by making the claims that were heard. */
#ifndef CRI_POKER_CLUES_H
#define CRI_POKER_CLUES_H

#include "games/liars_poker/expert/bidding.h"

/* For one claim, in each lane. */
struct clues {
    uint8_t counts[CLUES][LANES];
};

/* Sets `clues[age]` for each claim that this seat made, as if it held these hands. */
void cri_find_clues(const struct bidding *bidding, int seat, const struct holding *hands,
                    struct clues clues[MOST_HEARD]);

/* One lane's clues, as inputs for the reader. */
void cri_describe_clues(const struct clues *clues, int lane, float inputs[CLUES]);

/* Adds to each lane the logarithm of how apt its hand was to make the claim of this age. */
void cri_read_clues(const struct bidding *bidding, int age, const struct clues *clues,
                    float *restrict readings);

#endif
