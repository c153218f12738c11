/* Sets held in the bits of a word, and the wide product that bounded draws need. */
#ifndef CRI_BITS_H
#define CRI_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BIT(index) ((uint64_t)1 << (index))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Runs a statement with `index` set to each member of a set, lowest first. */
#define FOR_EACH_BIT(index, set)                                                                   \
    for (uint64_t index##_rest = (set), index##_once = 1; index##_once; index##_once = 0)          \
        for (int(index) = 0; index##_rest && ((index) = lowest_bit(index##_rest), true);           \
             index##_rest &= index##_rest - 1)

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline bool has_bit(uint64_t set, int index)
{
    return (set >> index & 1) != 0;
}

static inline bool has_one_bit(uint64_t set)
{
    return set != 0 && (set & (set - 1)) == 0;
}

static inline int count_bits(uint64_t set)
{
#ifdef __wasm__
    return __builtin_popcountll(set);
#else
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#endif
}

/* The set must not be empty. */
static inline int lowest_bit(uint64_t set)
{
#ifdef __GNUC__
    return __builtin_ctzll(set);
#else
    return count_bits(~set & (set - 1));
#endif
}

/* The set must not be empty. */
static inline int highest_bit(uint64_t set)
{
    while (set & (set - 1)) {
        set &= set - 1;
    }
    return lowest_bit(set);
}

/* Finds the member of a set that has `skipped` others below it. */
typedef int bit_selector(uint64_t set, int skipped);

/* Most sets are small, and for those no branch hangs on `skipped`. */
static inline int select_bit(uint64_t set, int skipped)
{
    for (int step = 0; step < 3; step++) {
        set &= set - (skipped > step);
    }
    for (; skipped > 3; skipped--) {
        set &= set - 1;
    }
    return lowest_bit(set);
}

/* Multiplies `*word` by `factor`, keeps the low 64 bits there, and returns the rest. */
static inline uint32_t multiply_out(uint64_t *word, uint32_t factor)
{
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) /* which would call a function for it */
    const __uint128_t product = (__uint128_t)*word * factor;
    *word = (uint64_t)product;
    return (uint32_t)(product >> 64);
#else
    const uint64_t high = (*word >> 32) * factor + ((*word & UINT32_MAX) * factor >> 32);
    *word *= factor;
    return (uint32_t)(high >> 32);
#endif
}

/* Spreads every bit of a word over all of them. No two words give the same result. */
static inline uint64_t scramble(uint64_t word)
{
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
}

#endif
