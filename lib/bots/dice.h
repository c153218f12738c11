/* The chance in a bot's choices: fast, and no secret. Cards are never shuffled with it. */
#ifndef CRI_BOTS_DICE_H
#define CRI_BOTS_DICE_H

#include "bits.h"

struct dice {
    uint64_t state;
};

static inline uint64_t roll_word(struct dice *dice)
{
    return scramble(dice->state += 0x9e3779b97f4a7c15);
}

static inline int roll_below(struct dice *dice, int bound)
{
    uint64_t word = roll_word(dice);

    return (int)multiply_out(&word, (uint32_t)bound);
}

/* The set must not be empty. */
static inline int roll_member(struct dice *dice, uint64_t set)
{
    int skipped = roll_below(dice, count_bits(set));

    /* Most sets are small, and for those no branch hangs on the roll. */
    for (int step = 0; step < 3; step++) {
        set &= set - (skipped > step);
    }
    for (; skipped > 3; skipped--) {
        set &= set - 1;
    }
    return lowest_bit(set);
}

#endif
