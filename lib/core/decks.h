/* The shuffled deck of a round. It depends only on the key and the round, so matches with one key,
 * as the games on a simulated deal are, can share the work of making it. */
#ifndef CRI_DECKS_H
#define CRI_DECKS_H

#include "core/state.h"

enum { SHARED_ROUNDS = 32 };

/* Only `rounds` has to start at zero. */
struct shared_decks {
    uint64_t rounds; /* those whose deck is here, as a set */
    struct pile of_round[SHARED_ROUNDS];
};

/* Makes a round's first shuffle, which is of the whole deck. The result is in `room`, or in
 * `shared` if that is not null and the round is an early one. */
const struct pile *cri_shuffle_deck(cr_state *state, struct shared_decks *shared,
                                    struct pile *room);

#endif
