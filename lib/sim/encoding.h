/* The sizes of an observation and of an action mask under some rules. */
#ifndef CRI_ENCODING_H
#define CRI_ENCODING_H

#include "core/state.h"

struct encoding {
    const struct observer *observer;
    int field_count;
    int first_of_memory;
    int at[MOST_FIELDS];
    int size;
};

/* Returns how many there are, and says where those of the memory start. */
static inline int list_observed(const struct observer *observer, const cr_state *rules,
                                struct observed *fields, int *first_of_memory)
{
    const int count = *first_of_memory = observer->list_fields(rules, fields);

    return count +
           (observer->of_memory ? observer->of_memory->list_fields(rules, fields + count) : 0);
}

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
    encoding->field_count =
        list_observed(encoding->observer, rules, fields, &encoding->first_of_memory);
    for (int i = 0; i < encoding->field_count; i++) {
        encoding->at[i] = encoding->size;
        encoding->size += fields[i].length;
    }
    return encoding->field_count > 0;
}

/* A version that includes the memory must be given one. */
static inline void encode(const struct encoding *encoding, const cr_state *state, int seat,
                          const cr_memory *memory, uint8_t *bytes)
{
    memset(bytes, 0, (size_t)encoding->size);
    if (seat != CR_SEAT_NONE) {
        encoding->observer->observe(state, seat, encoding->at, bytes);
    }
    if (memory && encoding->observer->of_memory) {
        encoding->observer->of_memory->observe(memory, encoding->at + encoding->first_of_memory,
                                               bytes);
    }
}

/* The actions are the moves, and then one that waits if the rules let a seat interrupt. */
static inline int action_count(const cr_state *rules)
{
    const struct game *game = game_of(rules);

    return game->move_count(rules) + (game->has_interruptions && game->has_interruptions(rules));
}

#endif
