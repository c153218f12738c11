/* The chance in a bot's choices: fast, and no secret. Cards are never shuffled with it. */
#ifndef CRI_BOTS_DICE_H
#define CRI_BOTS_DICE_H

#include "base/bits.h"

/* A linear congruential generator, of which only the top bits are used raw. The next roll is
 * always ready, so no choice waits for it. Start it from a well-mixed word. */
struct dice {
    uint64_t state;
};

static inline uint64_t roll(struct dice *dice)
{
    const uint64_t word = dice->state;

    dice->state = word * 0xd1342543de82ef95 + 1;
    return word;
}

static inline uint64_t roll_word(struct dice *dice)
{
    return scramble(roll(dice));
}

static inline int roll_below(struct dice *dice, int bound)
{
    return (int)((roll(dice) >> 32) * (uint64_t)bound >> 32);
}

/* The set must not be empty. */
static inline int roll_member(struct dice *dice, uint64_t set, bit_selector *select)
{
    return select(set, roll_below(dice, count_bits(set)));
}

#endif
