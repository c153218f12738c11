/* For programs that learn to play: get what a seat knows as an array of numbers, and step many
 * matches in one call. */
#ifndef CARDRULES_BATCH_H
#define CARDRULES_BATCH_H

#include <cardrules/cardrules.h>
#include <cardrules/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Observations */

/* The layouts of an observation. A layout never changes, and every release still writes the earlier
 * ones, so keep its number with whatever was trained on it. */
enum {
    CR_OBSERVATION_VERSION = 1, /* the first layout */
    CR_OBSERVATION_NEWEST = 3   /* it grows with later releases. Since 1.1 */
};

/* The oldest version that can describe these rules. Use it if you have no reason to pick another.
 * Since 1.1. */
CR_API int cr_observation_version(const cr_rules *rules);

/* How many bytes an observation has under these rules. It is 0 for a version that does not exist,
 * or that cannot describe them. */
CR_API int cr_observation_size(const cr_rules *rules, int version);

/* One field of an observation: `length` bytes from `offset`, each with a value from 0 to `max`. Set
 * `size` first. The name is static. */
typedef struct cr_observation_field {
    uint32_t size;
    int32_t offset;
    int32_t length;
    int32_t max;
    const char *name;
} cr_observation_field;

/* Describes one field of an observation. `index` counts from 0, in the order that the fields lie.
 * Past the last field it returns `CR_ERR_RANGE`. */
CR_API cr_status cr_observation_describe(const cr_rules *rules, int version, int index,
                                         cr_observation_field *field);

/* Writes what a seat knows, in the layout of `version`. `seat` may be `CR_ON_TURN`. A full state
 * and that seat's view give the same bytes. Any other view returns `CR_ERR_HIDDEN`, and so does one
 * that was written with `?` for the seat's own cards. */
CR_API cr_status cr_observe(const cr_state *state, int seat, int version, uint8_t *observation,
                            size_t capacity, size_t *count);

/* Works as `cr_observe` does, and can also write version 3, which includes the seat's memory.
 * Without a memory that version returns `CR_ERR_NEEDS_MEMORY`. `memory` may be null. If it is not,
 * it must fit the seat's view, as for `cr_memory_recall`. Since 1.1. */
CR_API cr_status cr_observe_with_memory(const cr_state *state, int seat, const cr_memory *memory,
                                        int version, uint8_t *observation, size_t capacity,
                                        size_t *count);

/* How many actions a learner chooses from. An action is a move's number. If the rules let a seat
 * move out of turn, there is one more action, which is to wait. Its number is
 * `cr_rules_move_count`. */
CR_API int cr_action_count(const cr_rules *rules);

/* Writes an entry for each action: 1 if the seat may take it, and 0 if not. A seat may wait if it
 * is off turn and `cr_seats_to_ask` lists it. A view answers only for its own seat. */
CR_API cr_status cr_action_mask(const cr_state *state, int seat, int8_t *mask, size_t capacity,
                                size_t *count);

/* # Batches */

/* Many matches that are played side by side. Each is in a *slot*, which starts a new match when one
 * ends. A seat with no bot is a *learner*. The batch deals and makes the bots' moves by itself, and
 * stops when it has to ask a learner for an action. It asks in the order of `cr_seats_to_ask`.
 *
 * Sometimes a match would end before any learner is asked. Such a match waits in phase `deal`, with
 * `deal` as its only action, and the next step plays all of it. So every match is reported, and no
 * mask is ever empty.
 *
 * The cards in a slot depend only on the seed, the slot's number and how many matches it has
 * played. Unlike a state, a batch changes in place, so only one thread at a time may use it, except
 * as `cr_batch_step_range` says. */
typedef struct cr_batch cr_batch;

enum { CR_MAX_SLOTS = 1048576 };

/* What happens when a learner takes an action that its mask rules out. A number that is not an
 * action at all always fails the step. */
enum {
    CR_ILLEGAL_REFUSE = 0, /* the whole step fails */
    CR_ILLEGAL_FORFEIT = 1 /* the seat leaves its match */
};

/* Start from all zeros, and set `size`. */
typedef struct cr_batch_settings {
    uint32_t size;
    uint32_t slots;     /* from 1 to `CR_MAX_SLOTS` */
    uint32_t max_moves; /* from 1 to 10000000; deals and bots' moves count, and waits do not */
    int32_t version;    /* of the observations */
    int32_t on_illegal;
    int32_t reserved;
    const char *const *bots; /* null, or for each seat a bot's name, or null for a learner */

    /* The rest are new in 1.1. A line-up says who has each seat. If `line_ups` is more than 1, and
     * at most `slots`, then `bots` has that many rows, and slot `i` uses row `i % line_ups`. */
    uint32_t line_ups;

    /* If it is 1, the batch itself answers each question that has only one answer. Who is asked
     * then depends on hidden cards, so keep `seats` from the other seats. */
    uint32_t skip_forced;

    /* Null, or for each line-up a set of seats that have no bot, and yet are not learners. You play
     * these *opponents* with `cr_batch_step_opponents`. Their line-up must have a learner too. */
    const uint32_t *opponents;
} cr_batch_settings;

/* Starts a match in every slot. The caller frees `*batch` with `cr_batch_free`. */
CR_API cr_status cr_batch_new(const cr_rules *rules, const cr_batch_settings *settings,
                              const cr_seed *seed, cr_batch **batch, cr_error *error);

/* Frees a batch. Null is fine. */
CR_API void cr_batch_free(cr_batch *batch);

/* The caller's arrays, each with a row for every slot. Start from all zeros, and set `size`. Null
 * ones are skipped. */
typedef struct cr_batch_arrays {
    uint32_t size;
    uint32_t reserved;

    /* The next question: after a match has stopped, the first of the new one. */
    int32_t *seats;        /* who is asked; `CR_SEAT_NONE` if bots have every seat */
    uint8_t *observations; /* rows of `cr_observation_size`; zeros for `CR_SEAT_NONE` */
    int8_t *masks;         /* rows of `cr_action_count` */

    /* What the step came to. A seat gets one reward in a match: 1 as it wins, or -1 as it goes
     * out or another wins. The rest of the time it gets 0. */
    float *rewards;     /* rows with an entry for each seat */
    uint8_t *ended;     /* 1 if the match is over, or its last learner went out */
    uint8_t *truncated; /* 1 if instead it was stopped at `max_moves` */
    uint8_t *forfeited; /* 1 if the action was illegal, under `CR_ILLEGAL_FORFEIT` */

    /* How a match stopped. A row is written only where `ended` or `truncated` is 1. */
    uint8_t *final_observations; /* for the learner that gave the action */
    cr_state *final_states;      /* rows of `cr_state_size` bytes */

    /* Rows with `cr_memory_size` bytes for each seat. Only the seats that keep a memory are
     * written. Since 1.1. */
    cr_memory *final_memories;
} cr_batch_arrays;

/* Writes the question that each slot is waiting on to `seats`, `observations` and `masks`. No slot
 * moves. */
CR_API cr_status cr_batch_observe(const cr_batch *batch, const cr_batch_arrays *arrays);

/* Takes one action for each slot, plays on to each slot's next question, and fills in the arrays.
 * `count` must be the number of slots. It allocates nothing.
 *
 * If an action is refused, no slot moves and no array is written. The status says why, and
 * `*refused` is set to the first such slot, unless it is null. If bots have every seat, `actions`
 * is not read, and each step plays one whole match in every slot. */
CR_API cr_status cr_batch_step(cr_batch *batch, const int32_t *actions, size_t count,
                               const cr_batch_arrays *arrays, size_t *refused);

/* Works as `cr_batch_step` does, but only on the `count` slots from `first`. `actions`, the arrays
 * and `*refused` still count from slot 0. It reads and writes only the rows of its own slots, so
 * threads may step or check ranges at the same time if these do not overlap. However the slots are
 * shared out, the results are the same. Since 1.1. */
CR_API cr_status cr_batch_step_range(cr_batch *batch, size_t first, size_t count,
                                     const int32_t *actions, const cr_batch_arrays *arrays,
                                     size_t *refused);

/* Says whether `cr_batch_step_range` would take these actions, and moves no slot. Check every range
 * before you step any, if one refused action is to stop them all. The batch notes what has passed,
 * so the step does not spend that time again. Since 1.1. */
CR_API cr_status cr_batch_check_range(cr_batch *batch, size_t first, size_t count,
                                      const int32_t *actions, size_t *refused);

/* Works as `cr_batch_step` does, but moves only the slots that are asking an opponent, and reads
 * only their actions. An illegal one is always refused. It adds to the outcome of the last step.
 *
 * After making, stepping or setting a batch, call it until `seats` names no opponent. Until then
 * `cr_batch_step` gives `CR_ERR_NOT_YOUR_TURN`. If a match stops before any learner has answered in
 * it, it stays in its slot with `deal` as its only action, and the next step reports it.
 * Since 1.1. */
CR_API cr_status cr_batch_step_opponents(cr_batch *batch, const int32_t *actions, size_t count,
                                         const cr_batch_arrays *arrays, size_t *refused);

/* How far a slot has got, beyond what its state holds. Set `size` first. */
typedef struct cr_batch_progress {
    uint32_t size;
    uint32_t matches;  /* played before this one */
    uint32_t moves;    /* made in this one */
    uint32_t waits;    /* since the last move */
    uint32_t rewarded; /* the set of seats that have had their reward */
    uint32_t stopped;  /* 1 if the match has stopped, and is still to be reported. Since 1.1 */
} cr_batch_progress;

/* Writes a slot's full state, with every secret, and its progress. Either may be null. */
CR_API cr_status cr_batch_get(const cr_batch *batch, size_t slot, cr_state *state,
                              cr_batch_progress *progress);

/* Writes the memory of one seat in a slot. A batch keeps one for each bot that uses it, and for
 * each learner if the observations include it. Any other seat returns `CR_ERR_NEEDS_MEMORY`.
 * Since 1.1.
 */
CR_API cr_status cr_batch_get_memory(const cr_batch *batch, size_t slot, int seat,
                                     cr_memory *memory);

/* Replaces a slot's match with a full state, and plays on until a learner must be asked. It writes
 * that slot's row of `seats`, `observations` and `masks`.
 *
 * To restore a slot exactly, pass the `progress` that `cr_batch_get` gave, to a batch with the same
 * settings and seed. If `progress` is null, moves are counted from 0. A state with other rules
 * gives `CR_ERR_WRONG_GAME`. A match that is under way, but would stop before any learner is asked,
 * gives `CR_ERR_MATCH_OVER`. Each memory that the slot keeps starts afresh, from its seat's view.
 */
CR_API cr_status cr_batch_set(cr_batch *batch, size_t slot, const cr_state *state,
                              const cr_batch_progress *progress, const cr_batch_arrays *arrays);

/* Works as `cr_batch_set` does, and restores the slot's memories too. `memories` is null, or has an
 * entry for each seat: a memory that fits the seat's view, as for `cr_memory_recall`, or null to
 * start afresh. The memory of a seat that keeps none is checked, and then dropped. Since 1.1. */
CR_API cr_status cr_batch_set_with_memories(cr_batch *batch, size_t slot, const cr_state *state,
                                            const cr_batch_progress *progress,
                                            const cr_memory *const *memories,
                                            const cr_batch_arrays *arrays);

#ifdef __cplusplus
}
#endif

#endif
