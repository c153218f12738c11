/* Starting and moving a batch's slots, and writing what they show to the caller's arrays. */
#include "sim/batch.h"

uint32_t cri_batch_keepers(const struct encoding *encoding, const struct bot *bots, int players)
{
    uint32_t keepers = cri_seats_that_remember(bots, players);

    for (int seat = 0; encoding->observer->of_memory && seat < players; seat++) {
        keepers |= (uint32_t)!bots[seat].choose << seat;
    }
    return keepers;
}

size_t cri_batch_size(const cr_batch_settings *settings, uint32_t keepers)
{
    const uint64_t memories = (uint64_t)count_bits(keepers) * sizeof(cr_memory);
    const uint64_t each_slot = sizeof(struct slot) + memories + sizeof(int32_t);
    const uint64_t size = sizeof(cr_batch) + settings->slots * each_slot +
                          (uint64_t)settings->line_ups * sizeof(struct line_up);

    return size == (size_t)size ? (size_t)size : 0;
}

void cri_batch_lay_out(cr_batch *batch, const cr_batch_settings *settings, uint32_t keepers)
{
    cr_memory *memories = (cr_memory *)(batch->slots + settings->slots);

    batch->count = settings->slots;
    for (uint32_t number = 0; number < settings->slots; number++) {
        batch->slots[number].number = number;
        batch->slots[number].kept.memories = memories;
        memories += count_bits(keepers);
    }
    batch->line_ups = (struct line_up *)memories;
    batch->passed = (int32_t *)(batch->line_ups + settings->line_ups);
}

void cri_batch_start(cr_batch *batch, const cr_state *rules, const cr_batch_settings *settings,
                     const cr_seed *seed)
{
    struct stream stream;

    cri_empty_table(rules, &batch->table);
    batch->game = game_of(rules);
    batch->moves = batch->game->move_count(rules);
    batch->actions = action_count(rules);
    batch->key = cri_key_from_seed(seed);
    cri_stream_open(&stream, &batch->key, 0, 0, FOR_BOTS);
    batch->luck = stream_word(&stream);
    cr_state undealt = batch->table;
    cri_start_match(&undealt, &batch->key);
    batch->deal = batch->game->timeout_move(&undealt);
    batch->max_moves = settings->max_moves;
    batch->forfeits = settings->on_illegal == CR_ILLEGAL_FORFEIT;
    batch->skips_forced = settings->skip_forced;
    for (struct slot *slot = batch->slots; slot < batch->slots + batch->count; slot++) {
        slot->line_up = &batch->line_ups[slot->number % settings->line_ups];
        slot->kept.seats = slot->line_up->keepers;
        batch->has_learners = batch->has_learners || slot->line_up->learners;
        batch->passed[slot->number] = CR_MOVE_NONE;
        cri_slot_start(batch, slot);
    }
}

static void write_observation(const cr_batch *batch, const struct slot *slot, int seat,
                              uint8_t *rows)
{
    encode(&batch->encoding, &slot->state, seat, memory_kept_by(&slot->kept, seat),
           rows + slot->number * (size_t)batch->encoding.size);
}

void cri_batch_ask(const cr_batch *batch, const struct slot *slot, const cr_batch_arrays *arrays)
{
    if (arrays->seats) {
        arrays->seats[slot->number] = slot->seat;
    }
    if (arrays->observations) {
        write_observation(batch, slot, slot->seat, arrays->observations);
    }
    if (arrays->masks) {
        const size_t width = (size_t)batch->actions;
        cri_slot_mark_actions(batch, slot, memset(arrays->masks + slot->number * width, 0, width));
    }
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

/* A seat that has finished cannot leave, so its one last move is made for it. */
static cr_move forfeit_move(const cr_batch *batch, const struct slot *slot)
{
    int seat = slot->seat;

    return check_move(batch->game, &slot->state, &seat, CR_MOVE_LEAVE) == CR_OK
               ? CR_MOVE_LEAVE
               : batch->game->timeout_move(&slot->state);
}

static void write_final_memories(const struct slot *slot, cr_memory *rows)
{
    FOR_EACH_BIT(seat, rows ? slot->kept.seats : 0) {
        rows[slot->number * (size_t)slot->state.match.players + (size_t)seat] =
            *memory_kept_by(&slot->kept, seat);
    }
}

/* Writes what an answer came to, and starts the next match if this one has stopped. */
static void report_outcome(const cr_batch *batch, struct slot *slot, enum outcome outcome,
                           const cr_batch_arrays *arrays)
{
    pay_rewards(slot, arrays->rewards);
    if (outcome != ASKING) {
        raise_flag(outcome == ENDED ? arrays->ended : arrays->truncated, slot);
        if (arrays->final_observations) {
            write_observation(batch, slot, slot->actor, arrays->final_observations);
        }
        if (arrays->final_states) {
            arrays->final_states[slot->number] = slot->state;
        }
        write_final_memories(slot, arrays->final_memories);
        slot->matches++;
        cri_slot_start(batch, slot);
    }
}

static void step_slot(const cr_batch *batch, struct slot *slot, int action,
                      const cr_batch_arrays *arrays)
{
    if (batch->forfeits && slot->line_up->learners && !slot->has_stopped &&
        cri_slot_check(batch, slot, action) != CR_OK) {
        action = forfeit_move(batch, slot);
        raise_flag(arrays->forfeited, slot);
    }
    slot->actor = slot->seat;
    report_outcome(batch, slot, cri_slot_answer(batch, slot, action), arrays);
    cri_batch_ask(batch, slot, arrays);
}

/* Until a learner has answered in a match, the arrays still tell of the match before. */
static void step_opponent(const cr_batch *batch, struct slot *slot, int action,
                          const cr_batch_arrays *arrays)
{
    const enum outcome outcome = cri_slot_answer(batch, slot, action);

    if (slot->actor != CR_SEAT_NONE) {
        report_outcome(batch, slot, outcome, arrays);
    } else if (outcome != ASKING) {
        cri_slot_hold(slot);
    }
    cri_batch_ask(batch, slot, arrays);
}

static cr_status check_learner(const cr_batch *batch, const struct slot *slot, int action)
{
    if (asks_opponent(slot) || !slot->line_up->learners) {
        return slot->line_up->learners ? CR_ERR_NOT_YOUR_TURN : CR_OK;
    }
    const cr_status status = cri_slot_check(batch, slot, action);
    return batch->forfeits && status != CR_ERR_NO_SUCH_MOVE ? CR_OK : status;
}

static cr_status refuse_action(cr_status status, size_t slot, size_t *refused)
{
    if (refused) {
        *refused = slot;
    }
    return status;
}

cr_status cri_batch_check(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                          size_t *refused)
{
    for (size_t i = first; batch->has_learners && i < first + count; i++) {
        if (batch->passed[i] == CR_MOVE_NONE || batch->passed[i] != actions[i]) {
            const cr_status status = check_learner(batch, &batch->slots[i], actions[i]);
            if (status != CR_OK) {
                return refuse_action(status, i, refused);
            }
            batch->passed[i] = actions[i];
        }
    }
    return CR_OK;
}

static void clear_rows(void *array, size_t first, size_t count, size_t row_size)
{
    if (array) {
        memset((char *)array + first * row_size, 0, count * row_size);
    }
}

cr_status cri_batch_step(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                         const cr_batch_arrays *arrays, size_t *refused)
{
    const cr_status status = cri_batch_check(batch, first, count, actions, refused);

    if (status != CR_OK) {
        return status;
    }
    clear_rows(arrays->rewards, first, count, batch->table.match.players * sizeof *arrays->rewards);
    clear_rows(arrays->ended, first, count, 1);
    clear_rows(arrays->truncated, first, count, 1);
    clear_rows(arrays->forfeited, first, count, 1);
    for (size_t i = first; i < first + count; i++) {
        struct slot *slot = &batch->slots[i];
        step_slot(batch, slot, slot->line_up->learners ? actions[i] : CR_MOVE_NONE, arrays);
        batch->passed[i] = CR_MOVE_NONE;
    }
    return CR_OK;
}

cr_status cri_batch_step_opponents(cr_batch *batch, const int32_t *actions,
                                   const cr_batch_arrays *arrays, size_t *refused)
{
    for (size_t i = 0; i < batch->count; i++) {
        const struct slot *slot = &batch->slots[i];
        const cr_status status =
            asks_opponent(slot) ? cri_slot_check(batch, slot, actions[i]) : CR_OK;
        if (status != CR_OK) {
            return refuse_action(status, i, refused);
        }
    }
    for (size_t i = 0; i < batch->count; i++) {
        if (asks_opponent(&batch->slots[i])) {
            step_opponent(batch, &batch->slots[i], actions[i], arrays);
        }
    }
    return CR_OK;
}
