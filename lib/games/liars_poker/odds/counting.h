/* Counting the ways that unseen cards can fall, one need of a claim at a time. */
#ifndef CRI_POKER_COUNTING_H
#define CRI_POKER_COUNTING_H

#include "games/liars_poker/odds/knowledge.h"

/* The table of counts has two rows more than there are wilds, and a column more than there are
 * cards besides wild deuces. It is largest with three decks and all the jokers and blanks, since
 * four have no room for both deuces and jokers. */
enum {
    MAX_WILDS = (MAX_DECKS - 1) * SUITS + MOST_EXTRAS,
    MAX_COUNTS = (MAX_WILDS + 2) * ((MAX_DECKS - 1) * (SUITED_FACES - SUITS) + 2 * MOST_EXTRAS + 1)
};

_Static_assert(MAX_COUNTS >= (MAX_DECKS * SUITS + 2) * (CR_MAX_CARDS + 1), "four decks fit too");

/* A need as the unseen cards meet it: so many more are `wanted`, and the pool has `supply`. If it
 * `needs_top`, one of those wanted must be among the `tops` of that supply. */
struct gap {
    uint8_t wanted;
    uint8_t supply;
    bool needs_top;
    uint8_t tops;
};

/* Row `missing` and column `drawn` of `ways` counts the ways to draw that many cards for the gaps
 * taken so far, and still miss that many. Row `beyond` is for all that no wilds can save. */
struct counts {
    double ways[MAX_COUNTS];
    int columns;
    const struct knowledge *knowledge;
    int idle_cards;     /* those of the pool that are neither wild nor for a gap */
    int wilds_to_spare; /* those known, less the named cards that only a wild can stand for */
    int beyond;
    int most_missing;
    int most_drawn;
};

/* There must be wilds enough, known or not, for the `lost` cards. */
void cri_start_counting(struct counts *counts, const struct knowledge *knowledge, int lost);
void cri_take_gap(struct counts *counts, struct gap gap, bool is_exact);

/* The chance that the gaps taken so far are all filled. */
double cri_chance_so_far(const struct counts *counts);

#endif
