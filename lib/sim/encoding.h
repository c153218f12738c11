/* The sizes of an observation and of an action mask under some rules. */
#ifndef CRI_ENCODING_H
#define CRI_ENCODING_H

#include "core/state.h"

struct encoding {
    const struct observer *observer;
    int field_count;
    int at[MOST_FIELDS];
    int size;
};

/* Returns false if there is no such version, or it cannot describe the rules. */
static inline bool find_encoding(const cr_state *rules, int version, struct encoding *encoding)
{
    const struct game *game = game_of(rules);
    struct observed fields[MOST_FIELDS];

    *encoding = (struct encoding){0};
    if (version < 1 || version > game->observer_count) {
        return false;
    }
    encoding->observer = &game->observers[version - 1];
    encoding->field_count = encoding->observer->list_fields(rules, fields);
    for (int i = 0; i < encoding->field_count; i++) {
        encoding->at[i] = encoding->size;
        encoding->size += fields[i].length;
    }
    return encoding->field_count > 0;
}

static inline void encode(const struct encoding *encoding, const cr_state *state, int seat,
                          uint8_t *bytes)
{
    memset(bytes, 0, (size_t)encoding->size);
    if (seat != CR_SEAT_NONE) {
        encoding->observer->observe(state, seat, encoding->at, bytes);
    }
}

/* The actions are the moves, and then one that waits if the rules let a seat interrupt. */
static inline int action_count(const cr_state *rules)
{
    const struct game *game = game_of(rules);

    return game->move_count(rules) + (game->has_interruptions && game->has_interruptions(rules));
}

#endif
