/* How a game looks to a learner. An observer may be handed a full state to save building the view,
 * but must read nothing that the seat's view would not have. docs/rl.md specifies the layouts. */
#ifndef CRI_OBSERVER_H
#define CRI_OBSERVER_H

#include <cardrules/memory.h>

#include "core/match.h"

enum { MOST_FIELDS = 36 };

/* A field of length 0 is left out. */
struct observed {
    const char *name;
    int length;
    int max;
};

/* The fields that tell of a memory, on the terms of `struct observer`. */
struct memory_observer {
    int (*list_fields)(const cr_state *rules, struct observed *fields);
    void (*observe)(const cr_memory *memory, const int *at, uint8_t *bytes);
};

/* One version of a game's observation. `list_fields` returns how many there are, or 0 if this
 * version cannot describe the rules. `observe` is given zeroed bytes, and each field's offset. */
struct observer {
    int (*list_fields)(const cr_state *rules, struct observed *fields);
    void (*observe)(const cr_state *state, int seat, const int *at, uint8_t *bytes);
    const struct memory_observer *of_memory; /* optional; its fields come last */
};

/* Seats are told by how far they sit to the observer's left. */
static inline int place_from(const struct match *match, int observer, int seat)
{
    return seat - observer + (seat < observer ? match->players : 0);
}

static inline void mark_seat(uint8_t *field, const struct match *match, int observer, int seat)
{
    if (seat != CR_SEAT_NONE) {
        field[place_from(match, observer, seat)] = 1;
    }
}

#endif
