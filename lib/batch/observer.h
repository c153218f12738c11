/* How a game looks to a learner. An observer may be handed a full state to save building the view,
 * but must read nothing that the seat's view would not have. docs/rl.md specifies the layouts. */
#ifndef CRI_BATCH_OBSERVER_H
#define CRI_BATCH_OBSERVER_H

#include <cardrules/batch.h>

#include "state.h"

enum { MOST_FIELDS = 20 };

struct observed {
    const char *name;
    int length;
    int max;
};

/* Both writers are given zeroed bytes, and `at` has the offset of each field. */
struct observer {
    int (*list_fields)(const cr_state *rules, struct observed *fields);
    void (*observe)(const cr_state *state, int seat, const int *at, uint8_t *bytes);
    void (*mark_moves)(const cr_state *state, int seat, int8_t *mask); /* as `legal_moves` */
    bool (*has_interruptions)(const cr_state *rules);                  /* null for never */
};

extern const struct observer cri_uno_observer;
extern const struct observer cri_poker_observer;

/* An observer, with the sizes that some rules give it. */
struct encoding {
    const struct observer *observer;
    int field_count;
    int at[MOST_FIELDS];
    int size;
    int moves; /* and so the number of the action that waits */
    int actions;
};

/* `CR_ERR_RANGE` for a version that does not exist. */
cr_status cri_find_encoding(const cr_state *rules, int version, struct encoding *encoding);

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
