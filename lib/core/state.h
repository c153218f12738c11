/* The one type that holds a state of any game. */
#ifndef CRI_STATE_H
#define CRI_STATE_H

#include <string.h>

#include "core/game.h"

/* Each game asserts that its struct fits. */
enum { STATE_SIZE = 664 };

/* A game lays its own struct over these bytes. Bytes that hold nothing are zero, so equal states
 * have equal bytes. Being a union with bytes tells the compiler that other types share it. */
struct cr_state {
    union {
        struct match match;
        uint64_t alignment;
        unsigned char bytes[STATE_SIZE];
    };
};

_Static_assert(sizeof(cr_state) < 1024 && sizeof(cr_state) % 8 == 0, "as cr_state_size promises");

/* The number of a state's game. If the memory holds no state, it is the number of no game. */
static inline cr_game game_id(const cr_state *state)
{
    return (cr_game)(state->match.tag - STATE_TAG);
}

/* Null unless `state` points to a state. */
static inline const struct game *game_of(const cr_state *state)
{
    return state ? game_by_id(game_id(state)) : NULL;
}

/* Rules are a state of which only the options count. */
static inline const cr_state *as_state(const cr_rules *rules)
{
    return (const cr_state *)rules;
}

static inline bool is_same_state(const cr_state *a, const cr_state *b)
{
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

static inline bool has_zone(const cr_state *state, int zone)
{
    return zone < FIRST_OWN_ZONE ? zone == ZONE_DRAW || is_seat(&state->match, zone)
                                 : game_of(state)->own_zones[zone - FIRST_OWN_ZONE] != NULL;
}

/* A card of a zone, as callers number it. */
static inline int face_in_play(const cr_state *state, int card)
{
    const struct two_faced *two_faced = game_of(state)->two_faced;

    return two_faced ? two_faced->face_of(state, card, false) : card;
}

/* Who must deal the first round for seat 0 to lead it. */
static inline int dealer_for_seat_0(const cr_state *rules)
{
    return game_of(rules)->dealer_leads ? 0 : rules->match.players - 1;
}

uint64_t cri_hash_state(const cr_state *state);

/* Builds a table with no cards and no key, from zero. `state` must not be `rules`. */
void cri_empty_table(const cr_state *rules, cr_state *state);

bool cri_has_same_rules(const cr_state *a, const cr_state *b);

/* Turns an empty table into a new match. */
void cri_start_match(cr_state *state, const struct key *key);

/* Shuffles the cards that a new match or a position does not name. */
void cri_shuffle_unnamed(const struct match *match, struct pile *unnamed);

#endif
