/* The memories that a match between bots and learners keeps, for just the seats that use one. */
#ifndef CRI_RECOLLECTION_H
#define CRI_RECOLLECTION_H

#include "base/tuning.h"
#include "core/memory.h"
#include "core/moves.h"

struct recollection {
    uint32_t seats;
    cr_memory *memories; /* one for each of them, lowest seat first */
};

/* Null if the seat keeps none. */
static inline cr_memory *memory_kept_by(const struct recollection *kept, int seat)
{
    return kept->seats && seat >= 0 && has_bit(kept->seats, seat)
               ? &kept->memories[count_bits(kept->seats & (BIT(seat) - 1))]
               : NULL;
}

static inline void copy_memories(const struct recollection *kept, cr_memory *to,
                                 const cr_memory *from)
{
    if (kept->seats) {
        memcpy(to, from, (size_t)count_bits(kept->seats) * sizeof *to);
    }
}

/* The set of seats whose bots use a memory. `seated` has a bot for each seat. */
uint32_t cri_seats_that_remember(const struct bot *seated, int players);

/* Starts each memory from its seat's view. */
void cri_start_memories(const struct recollection *kept, const cr_state *state);

/* Feeds each memory the events of a move that is about to be made. */
void cri_witness_move(const struct recollection *kept, const cr_state *state, int seat,
                      cr_move move);

#endif
