/* What a viewer remembers of a match of Liar's Poker. */
#ifndef CRI_POKER_MEMORY_H
#define CRI_POKER_MEMORY_H

#include "core/memory.h"
#include "games/liars_poker/hooks.h"

/* In the lists of the last showdown, the common cards come after the last seat's. */
enum { SHOWN_COMMON = CR_MAX_SEATS };

struct poker_notes {
    int16_t claimed[CR_MAX_SEATS]; /* each seat's latest claim of this round */

    /* The last showdown. There has been none while `challenger` is no seat. */
    int16_t challenger;
    int16_t maker;
    int16_t loser_seat;
    int16_t shown_claims[CR_MAX_SEATS]; /* as `claimed` was then */
    int16_t shown_sizes[SHOWN_COMMON + 1];
    int16_t shown[CR_MAX_CARDS]; /* hand after hand; -1 for a card that a written view left out */
};

_Static_assert(sizeof(struct poker_notes) <= MOST_NOTES * sizeof(int16_t), "a memory has room");

static inline const struct poker_notes *poker_notes(const cr_memory *memory)
{
    return (const struct poker_notes *)memory->notes;
}

/* The cards of a seat, or of `SHOWN_COMMON`, at the last showdown. */
void cri_poker_list_shown(const cr_memory *memory, int seat, struct pile *cards);

#endif
