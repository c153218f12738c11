/* Many matches, each in a slot of its own, that are stepped in one call. */
#ifndef CRI_BATCH_H
#define CRI_BATCH_H

#include <cardrules/batch.h>

#include "core/moves.h"
#include "sim/encoding.h"
#include "sim/roster.h"

/* Who has each seat. The caller answers for those with no bot. */
struct line_up {
    struct bot bots[CR_MAX_SEATS];
    uint32_t learners;
    uint32_t opponents;
    uint32_t keepers; /* the seats that keep a memory */
};

struct slot {
    const struct line_up *line_up;
    uint32_t number;
    uint32_t matches;
    uint32_t moves;
    uint16_t rewarded;
    uint8_t waits;
    bool has_stopped; /* before any learner answered, so the next step has still to report it */
    int actor;        /* the learner that answered last in this match, or `CR_SEAT_NONE` */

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
    cr_move deal;
    struct key key;
    uint64_t luck; /* from which the bots' dice come */
    uint32_t max_moves;
    bool has_learners;
    bool forfeits;
    bool skips_forced;
    size_t count;
    struct line_up *line_ups;

    /* For each slot, an action that is known to answer its question, or `CR_MOVE_NONE`. They lie
     * together, so that a step need not fetch every slot twice. */
    int32_t *passed;

    /* After the slots come their memories, the line-ups, and what has passed. */
    struct slot slots[];
};

enum outcome { ASKING, ENDED, TRUNCATED };

/* Whether a slot only waits for the step that reports its match. A batch deals by itself, so a slot
 * rests in phase `deal` only if no learner would be asked. */
static inline bool is_held(const struct slot *slot)
{
    return slot->state.match.phase == CR_PHASE_DEAL || slot->has_stopped;
}

static inline bool asks_opponent(const struct slot *slot)
{
    return slot->line_up->opponents && has_bit(slot->line_up->opponents, slot->seat);
}

/* The seats whose win or loss is certain. */
static inline uint32_t decided_seats(const struct match *match)
{
    return ((uint32_t)BIT(match->players) - 1) &
           ~(match->phase == CR_PHASE_OVER ? 0U : match->seated);
}

/* The seats that keep a memory. A learner or an opponent has no bot. */
uint32_t cri_batch_keepers(const struct encoding *encoding, const struct bot *bots, int players);

/* The bytes that a batch takes, or 0 if that is more than there can be. */
size_t cri_batch_size(const cr_batch_settings *settings, uint32_t keepers);

/* Divides up a zeroed batch of that size. `keepers` has those of all its line-ups. */
void cri_batch_lay_out(cr_batch *batch, const cr_batch_settings *settings, uint32_t keepers);

/* Starts every slot of a batch that is laid out, and has its line-ups and its encoding. */
void cri_batch_start(cr_batch *batch, const cr_state *rules, const cr_batch_settings *settings,
                     const cr_seed *seed);

/* Writes a slot's row of `seats`, `observations` and `masks`. */
void cri_batch_ask(const cr_batch *batch, const struct slot *slot, const cr_batch_arrays *arrays);

/* As `cr_batch_check_range`. */
cr_status cri_batch_check(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                          size_t *refused);

/* As `cr_batch_step_range`. Threads share the batch, so it writes to nothing but its own slots. */
cr_status cri_batch_step(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                         const cr_batch_arrays *arrays, size_t *refused);

/* As `cr_batch_step_opponents`. */
cr_status cri_batch_step_opponents(cr_batch *batch, const int32_t *actions,
                                   const cr_batch_arrays *arrays, size_t *refused);

/* Keeps a match that has stopped in its slot, and asks a learner for `deal`. */
void cri_slot_hold(struct slot *slot);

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
