/* The speed floor: the least work that plays a legal UNO round. It is a yardstick, so leave its
 * code as it is.
 *
 * 108 cards, "play a random matching face, else draw and play it if it fits", Wild Draw Four only
 * when honest. No API, options, validation, events or secure shuffle.
 */
/* NOLINTBEGIN */
#include "floor.h"

#include <stdint.h>
#include <string.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { SKIP = 10, REVERSE, DRAW_TWO, WILD = 52, WILD_FOUR };

static uint64_t weyl = 1, of_color[4], of_rank[54];
static uint8_t deck[108], pile[108], discard[108], count[10][64];
static uint64_t held[10];
static int piled, discarded;

static inline uint32_t below(uint32_t n)
{
    weyl += 0xa0761d6478bd642full;
    __uint128_t m = (__uint128_t)weyl * (weyl ^ 0xe7037ed1a0b428dbull);
    return (uint32_t)(((__uint128_t)((uint64_t)(m >> 64) ^ (uint64_t)m) * n) >> 64);
}

static inline int pick(uint64_t set)
{
    uint32_t k = below(__builtin_popcountll(set));
#ifdef __BMI2__
    return __builtin_ctzll(_pdep_u64(1ull << k, set));
#else
    while (k--)
        set &= set - 1;
    return __builtin_ctzll(set);
#endif
}

static inline int take(int seat)
{
    if (!piled) {
        if (discarded < 2)
            return -1;
        piled = discarded - 1;
        memcpy(pile, discard, piled);
        discard[0] = discard[piled];
        discarded = 1;
    }
    int at = below(piled), card = pile[at];
    pile[at] = pile[--piled];
    count[seat][card]++;
    held[seat] |= 1ull << card;
    return card;
}

static long play_round(int players)
{
    memcpy(pile, deck, sizeof deck);
    piled = 108;
    memset(count, 0, 64 * players);
    for (int s = 0; s < players; s++) {
        held[s] = 0;
        for (int i = 0; i < 7; i++)
            take(s);
    }
    int at;
    do
        at = below(piled);
    while (pile[at] == WILD_FOUR);
    int top = pile[at], seat = players - 1, step = 1, color;
    pile[at] = pile[--piled];
    discard[0] = top;
    discarded = 1;
#define NEXT (seat += step, seat -= seat >= players ? players : 0)
    for (long turns = 0;;) {
        int rank = top < WILD ? top % 13 : top;
        color = top < WILD ? top / 13 : (int)below(4);
        if (rank == REVERSE)
            step = players - step;
        NEXT;
        if (rank == SKIP || (rank == REVERSE && players == 2))
            NEXT;
        else if (rank == DRAW_TWO) {
            take(seat);
            take(seat);
            NEXT;
        } else if (rank == WILD_FOUR) {
            for (int i = 0; i < 4; i++)
                take(seat);
            NEXT;
        }
        for (;; NEXT) {
            turns++;
            uint64_t fits = of_color[color] | of_rank[top] | 1ull << WILD;
            fits |= (uint64_t) !(held[seat] & of_color[color]) << WILD_FOUR;
            if (held[seat] & fits) {
                top = pick(held[seat] & fits);
                break;
            }
            int card = take(seat);
            if (card >= 0 && fits >> card & 1) {
                top = card;
                break;
            }
        }
        held[seat] &= ~((uint64_t) !--count[seat][top] << top);
        discard[discarded++] = top;
        if (!held[seat])
            return turns;
    }
}

long floor_play(int players, long rounds)
{
    int n = 0;
    long turns = 0;
    for (int card = 0; card < WILD; card++) {
        of_color[card / 13] |= 1ull << card;
        for (int c = 0; c < 4; c++)
            of_rank[card] |= 1ull << (c * 13 + card % 13);
        deck[n++] = card;
        if (card % 13)
            deck[n++] = card;
    }
    for (int i = 0; i < 8; i++)
        deck[n++] = WILD + i % 2;
    for (long r = 0; r < rounds; r++)
        turns += play_round(players);
    return turns;
}
/* NOLINTEND */
