/* Moving a batch's slots, and writing what they show to the caller's arrays. */
#include "batch/slot.h"
#include "output.h"

static void write_observation(const cr_batch *batch, const struct slot *slot, int seat,
                              uint8_t *rows)
{
    const struct encoding *encoding = &batch->encoding;
    uint8_t *row = rows + slot->number * (size_t)encoding->size;

    memset(row, 0, (size_t)encoding->size);
    if (seat != CR_SEAT_NONE) {
        encoding->observer->observe(&slot->state, seat, encoding->at, row);
    }
}

static void write_question(const cr_batch *batch, const struct slot *slot,
                           const cr_batch_arrays *arrays)
{
    if (arrays->seats) {
        arrays->seats[slot->number] = slot->seat;
    }
    if (arrays->observations) {
        write_observation(batch, slot, slot->seat, arrays->observations);
    }
    if (arrays->masks) {
        const size_t width = (size_t)batch->encoding.actions;
        cri_slot_mark_actions(batch, slot, memset(arrays->masks + slot->number * width, 0, width));
    }
}

cr_status cr_batch_observe(const cr_batch *batch, const cr_batch_arrays *arrays)
{
    const cr_status status = batch ? CHECK_SIZED(arrays) : CR_ERR_NULL;

    for (size_t i = 0; status == CR_OK && i < batch->count; i++) {
        write_question(batch, &batch->slots[i], arrays);
    }
    return status;
}

static uint32_t everyone(const struct match *match)
{
    return (uint32_t)BIT(match->players) - 1;
}

/* The seats whose win or loss is certain. */
static uint32_t decided_seats(const struct match *match)
{
    return everyone(match) & ~(match->phase == CR_PHASE_OVER ? 0U : match->seated);
}

static void pay_rewards(struct slot *slot, float *rewards)
{
    const struct match *match = &slot->state.match;
    const uint32_t decided = decided_seats(match);

    FOR_EACH_BIT(seat, rewards ? decided & ~(uint32_t)slot->rewarded : 0) {
        rewards[slot->number * (size_t)match->players + (size_t)seat] =
            has_bit(match->winners, seat) ? 1.0F : -1.0F;
    }
    slot->rewarded |= (uint16_t)decided;
}

static void raise_flag(uint8_t *flags, const struct slot *slot)
{
    if (flags) {
        flags[slot->number] = 1;
    }
}

static void step_slot(const cr_batch *batch, struct slot *slot, int action,
                      const cr_batch_arrays *arrays)
{
    const int seat = slot->seat;

    if (batch->forfeits && batch->learners && cri_slot_check(batch, slot, action) != CR_OK) {
        action = CR_MOVE_LEAVE;
        raise_flag(arrays->forfeited, slot);
    }
    const enum outcome outcome = cri_slot_answer(batch, slot, action);
    pay_rewards(slot, arrays->rewards);
    if (outcome != ASKING) {
        raise_flag(outcome == ENDED ? arrays->ended : arrays->truncated, slot);
        if (arrays->final_observations) {
            write_observation(batch, slot, seat, arrays->final_observations);
        }
        if (arrays->final_states) {
            arrays->final_states[slot->number] = slot->state;
        }
        slot->matches++;
        cri_slot_start(batch, slot);
    }
    write_question(batch, slot, arrays);
}

static cr_status check_actions(const cr_batch *batch, const int32_t *actions, size_t *refused)
{
    for (size_t i = 0; i < batch->count; i++) {
        const cr_status status = cri_slot_check(batch, &batch->slots[i], actions[i]);
        if (status != CR_OK && (!batch->forfeits || status == CR_ERR_NO_SUCH_MOVE)) {
            if (refused) {
                *refused = i;
            }
            return status;
        }
    }
    return CR_OK;
}

static void clear(void *array, size_t bytes)
{
    if (array) {
        memset(array, 0, bytes);
    }
}

cr_status cr_batch_step(cr_batch *batch, const int32_t *actions, size_t count,
                        const cr_batch_arrays *arrays, size_t *refused)
{
    cr_status status = batch && (actions || !batch->learners) ? CHECK_SIZED(arrays) : CR_ERR_NULL;

    if (status != CR_OK || count != batch->count) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    const bool has_actions = actions && batch->learners;
    status = has_actions ? check_actions(batch, actions, refused) : CR_OK;
    if (status != CR_OK) {
        return status;
    }
    clear(arrays->rewards, count * batch->table.match.players * sizeof *arrays->rewards);
    clear(arrays->ended, count);
    clear(arrays->truncated, count);
    clear(arrays->forfeited, count);
    for (size_t i = 0; i < count; i++) {
        step_slot(batch, &batch->slots[i], has_actions ? actions[i] : CR_MOVE_NONE, arrays);
    }
    return CR_OK;
}

static cr_status check_slot(const cr_batch *batch, size_t slot, const cr_batch_progress *progress)
{
    if (!batch || slot >= batch->count) {
        return batch ? CR_ERR_RANGE : CR_ERR_NULL;
    }
    return progress && progress->size < sizeof *progress ? CR_ERR_STRUCT_SIZE : CR_OK;
}

cr_status cr_batch_get(const cr_batch *batch, size_t slot, cr_state *state,
                       cr_batch_progress *progress)
{
    const cr_status status = check_slot(batch, slot, progress);

    if (status != CR_OK) {
        return status;
    }
    const struct slot *found = &batch->slots[slot];
    if (progress) {
        *progress = (cr_batch_progress){progress->size, found->matches, found->moves, found->waits,
                                        found->rewarded};
    }
    return state ? cr_state_copy(&found->state, state) : CR_OK;
}

static cr_status check_entrant(const cr_batch *batch, const cr_state *state,
                               const cr_batch_progress *progress)
{
    cr_state table;

    if (!game_of(state)) {
        return state_fault(state);
    }
    cri_empty_table(state, &table);
    if (!cr_state_equal(&table, &batch->table)) {
        return CR_ERR_WRONG_GAME;
    }
    if (progress && (progress->moves >= batch->max_moves || progress->waits >= CR_MAX_SEATS ||
                     progress->rewarded & ~decided_seats(&state->match))) {
        return CR_ERR_RANGE;
    }
    return is_view(&state->match) ? CR_ERR_HIDDEN : CR_OK;
}

cr_status cr_batch_set(cr_batch *batch, size_t slot, const cr_state *state,
                       const cr_batch_progress *progress, const cr_batch_arrays *arrays)
{
    cr_status status = check_slot(batch, slot, progress);

    if (status == CR_OK) {
        status = CHECK_SIZED(arrays);
    }
    if (status == CR_OK) {
        status = check_entrant(batch, state, progress);
    }
    if (status != CR_OK) {
        return status;
    }
    struct slot entrant = {
        .number = (uint32_t)slot,
        .matches = progress ? progress->matches : batch->slots[slot].matches,
        .moves = progress ? progress->moves : 0,
        .rewarded = (uint16_t)(progress ? progress->rewarded : decided_seats(&state->match)),
        .waits = (uint8_t)(progress ? progress->waits : 0),
        .state = *state,
    };
    if (!cri_slot_enter(batch, &entrant)) {
        return CR_ERR_MATCH_OVER;
    }
    batch->slots[slot] = entrant;
    write_question(batch, &entrant, arrays);
    return CR_OK;
}
