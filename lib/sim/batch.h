/* Many matches, each in a slot of its own, that are stepped in one call. */
#ifndef CRI_BATCH_H
#define CRI_BATCH_H

#include <cardrules/batch.h>

#include "core/moves.h"
#include "sim/encoding.h"
#include "sim/roster.h"

struct slot {
    uint32_t number;
    uint32_t matches;
    uint32_t moves;
    uint16_t rewarded;
    uint8_t waits;

    /* The question, which follows from the rest. */
    bool may_wait;
    int seat;

    struct recollection kept;
    cr_state state;
};

struct cr_batch {
    cr_state table; /* empty */
    const struct game *game;
    struct encoding encoding;
    int moves; /* and so the number of the action that waits */
    int actions;
    struct key key;
    uint64_t luck; /* from which the bots' dice come */
    struct bot bots[CR_MAX_SEATS];
    uint32_t learners;
    uint32_t max_moves;
    bool forfeits;
    size_t count;
    cr_memory *spare; /* room to put one slot's memories by */

    /* After the slots come their memories, and then the spare ones. */
    struct slot slots[];
};

enum outcome { ASKING, ENDED, TRUNCATED };

/* A batch deals by itself, so a slot rests in this phase only if no learner would be asked. */
static inline bool is_held(const struct slot *slot)
{
    return slot->state.match.phase == CR_PHASE_DEAL;
}

/* The seats whose win or loss is certain. */
static inline uint32_t decided_seats(const struct match *match)
{
    return ((uint32_t)BIT(match->players) - 1) &
           ~(match->phase == CR_PHASE_OVER ? 0U : match->seated);
}

/* The seats that keep a memory. A learner has no bot. */
uint32_t cri_batch_keepers(const struct encoding *encoding, const struct bot *bots, int players);

/* The bytes that a batch takes, or 0 if that is more than there can be. */
size_t cri_batch_size(size_t slots, uint32_t keepers);

/* Starts every slot of a zeroed batch that has its bots and its encoding. */
void cri_batch_start(cr_batch *batch, const cr_state *rules, const cr_batch_settings *settings,
                     const cr_seed *seed);

/* Writes a slot's row of `seats`, `observations` and `masks`. */
void cri_batch_ask(const cr_batch *batch, const struct slot *slot, const cr_batch_arrays *arrays);

/* As `cr_batch_step`. `actions` is null if there is no learner. */
cr_status cri_batch_step(cr_batch *batch, const int32_t *actions, const cr_batch_arrays *arrays,
                         size_t *refused);

/* Starts the match that the slot's number and its count of matches stand for. */
void cri_slot_start(const cr_batch *batch, struct slot *slot);

/* Plays from the slot's state to its first question. Returns false if there is none. */
bool cri_slot_enter(const cr_batch *batch, struct slot *slot);

cr_status cri_slot_check(const cr_batch *batch, const struct slot *slot, int action);

/* Takes an action that `cri_slot_check` has passed, or `CR_MOVE_LEAVE`, and plays on. */
enum outcome cri_slot_answer(const cr_batch *batch, struct slot *slot, int action);

/* Marks the actions that `cri_slot_check` passes, in a zeroed mask. */
void cri_slot_mark_actions(const cr_batch *batch, const struct slot *slot, int8_t *mask);

#endif
