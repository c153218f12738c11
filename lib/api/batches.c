/* Making a batch, stepping it, and getting and setting its slots. */
#include <stdlib.h>

#include "api/caller.h"
#include "sim/batch.h"

static bool check_settings(struct reader *reader, const cr_state *rules,
                           const cr_batch_settings *settings, struct encoding *encoding)
{
    return is_in_range(reader, "slots", settings->slots, 1, CR_MAX_SLOTS) &&
           is_in_range(reader, "max_moves", settings->max_moves, 1, CR_MAX_MOVE_LIMIT) &&
           is_in_range(reader, "version", settings->version, 1, game_of(rules)->observer_count) &&
           is_in_range(reader, "on_illegal", settings->on_illegal, 0, CR_ILLEGAL_FORFEIT) &&
           is_in_range(reader, "reserved", settings->reserved, 0, 0) &&
           is_in_range(reader, "line_ups", settings->line_ups, 1, (int)settings->slots) &&
           is_in_range(reader, "skip_forced", settings->skip_forced, 0, 1) &&
           (find_encoding(rules, settings->version, encoding) ||
            cri_fail(reader, CR_ERR_RANGE, NULL, "version",
                     "observation version %d cannot describe these rules; use a later one",
                     (int)settings->version));
}

static bool read_seated_bots(struct reader *reader, const cr_state *rules, const char *const *names,
                             struct bot *bots)
{
    for (int seat = 0; names && seat < rules->match.players; seat++) {
        if (names[seat] && !cri_read_bot(game_of(rules), names[seat], &bots[seat])) {
            return cri_open_string(reader, names[seat]) &&
                   cri_refuse_bot(reader, game_of(rules), whole_text(reader));
        }
    }
    return true;
}

static bool read_batch_line_up(struct reader *reader, const cr_state *rules,
                               const cr_batch_settings *settings, const struct encoding *encoding,
                               size_t row, struct line_up *line_up)
{
    const int players = rules->match.players;
    const char *const *names = settings->bots ? settings->bots + row * (size_t)players : NULL;
    uint32_t without_bots = 0;

    *line_up = (struct line_up){.opponents = settings->opponents ? settings->opponents[row] : 0};
    if (!read_seated_bots(reader, rules, names, line_up->bots)) {
        return false;
    }
    for (int seat = 0; seat < players; seat++) {
        without_bots |= (uint32_t)!line_up->bots[seat].choose << seat;
    }
    line_up->learners = without_bots & ~line_up->opponents;
    line_up->keepers = cri_batch_keepers(encoding, line_up->bots, players);
    return !line_up->opponents || (line_up->learners && !(line_up->opponents & ~without_bots)) ||
           cri_fail(reader, CR_ERR_RANGE, NULL, "opponents",
                    "opponents must be seats with no bot, and must leave one to a learner");
}

cr_status cr_batch_new(const cr_rules *rules, const cr_batch_settings *settings,
                       const cr_seed *seed, cr_batch **batch, cr_error *error)
{
    const cr_status status = seed && batch ? CHECK_SIZED(cr_batch_settings, settings) : CR_ERR_NULL;
    cr_batch_settings wanted = {0};
    uint32_t keepers = 0;
    struct encoding encoding;
    struct reader reader;

    if (!can_report(&reader, error) || !cri_require(&reader, status) ||
        !cri_require(&reader, check_state(as_state(rules)))) {
        return close_text(&reader, error);
    }
    TAKE_SIZED(&wanted, settings);
    wanted.line_ups += wanted.line_ups == 0;
    if (!check_settings(&reader, as_state(rules), &wanted, &encoding)) {
        return close_text(&reader, error);
    }
    /* The line-ups are read twice, since they decide how much room there must be for them. */
    for (size_t row = 0; row < wanted.line_ups; row++) {
        struct line_up line_up;
        if (!read_batch_line_up(&reader, as_state(rules), &wanted, &encoding, row, &line_up)) {
            return close_text(&reader, error);
        }
        keepers |= line_up.keepers;
    }
    const size_t size = cri_batch_size(&wanted, keepers);
    cr_batch *made = size > 0 ? calloc(1, size) : NULL;
    if (made) {
        cri_batch_lay_out(made, &wanted, keepers);
        for (size_t row = 0; row < wanted.line_ups; row++) {
            read_batch_line_up(&reader, as_state(rules), &wanted, &encoding, row,
                               &made->line_ups[row]);
        }
        made->encoding = encoding;
        cri_batch_start(made, as_state(rules), &wanted, seed);
        *batch = made;
    }
    cri_require(&reader, made ? CR_OK : CR_ERR_MEMORY);
    return close_text(&reader, error);
}

void cr_batch_free(cr_batch *batch)
{
    free(batch);
}

/* An array that the caller's struct has no field for is null, and so is skipped. */
static cr_status take_arrays(cr_batch_arrays *ours, const cr_batch_arrays *theirs)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): its first layout does end in a pointer. */
    const cr_status status = CHECK_SIZED(cr_batch_arrays, theirs);

    *ours = (cr_batch_arrays){0};
    if (status == CR_OK) {
        TAKE_SIZED(ours, theirs);
    }
    return status;
}

cr_status cr_batch_observe(const cr_batch *batch, const cr_batch_arrays *arrays)
{
    cr_batch_arrays rows;
    const cr_status status = batch ? take_arrays(&rows, arrays) : CR_ERR_NULL;

    for (size_t i = 0; status == CR_OK && i < batch->count; i++) {
        cri_batch_ask(batch, &batch->slots[i], &rows);
    }
    return status;
}

static bool can_step(const cr_batch *batch, const int32_t *actions)
{
    return batch && (actions || !batch->has_learners);
}

static bool has_slots(const cr_batch *batch, size_t first, size_t count)
{
    return first <= batch->count && count <= batch->count - first;
}

cr_status cr_batch_step(cr_batch *batch, const int32_t *actions, size_t count,
                        const cr_batch_arrays *arrays, size_t *refused)
{
    cr_batch_arrays rows;
    const cr_status status = can_step(batch, actions) ? take_arrays(&rows, arrays) : CR_ERR_NULL;

    if (status != CR_OK || count != batch->count) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    return cri_batch_step(batch, 0, count, actions, &rows, refused);
}

cr_status cr_batch_step_range(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                              const cr_batch_arrays *arrays, size_t *refused)
{
    cr_batch_arrays rows;
    const cr_status status = can_step(batch, actions) ? take_arrays(&rows, arrays) : CR_ERR_NULL;

    if (status != CR_OK || !has_slots(batch, first, count)) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    return cri_batch_step(batch, first, count, actions, &rows, refused);
}

cr_status cr_batch_check_range(cr_batch *batch, size_t first, size_t count, const int32_t *actions,
                               size_t *refused)
{
    if (!can_step(batch, actions)) {
        return CR_ERR_NULL;
    }
    return has_slots(batch, first, count) ? cri_batch_check(batch, first, count, actions, refused)
                                          : CR_ERR_RANGE;
}

cr_status cr_batch_step_opponents(cr_batch *batch, const int32_t *actions, size_t count,
                                  const cr_batch_arrays *arrays, size_t *refused)
{
    cr_batch_arrays rows;
    const cr_status status = batch && actions ? take_arrays(&rows, arrays) : CR_ERR_NULL;

    if (status != CR_OK || count != batch->count) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    return cri_batch_step_opponents(batch, actions, &rows, refused);
}

static cr_status check_slot(const cr_batch *batch, size_t slot, const cr_batch_progress *progress)
{
    if (!batch || slot >= batch->count) {
        return batch ? CR_ERR_RANGE : CR_ERR_NULL;
    }
    return progress ? CHECK_SIZED(cr_batch_progress, progress) : CR_OK;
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
        const cr_batch_progress made = {.matches = found->matches,
                                        .moves = found->moves,
                                        .waits = found->waits,
                                        .rewarded = found->rewarded,
                                        .stopped = found->has_stopped};
        GIVE_SIZED(progress, &made);
    }
    return state ? cr_state_copy(&found->state, state) : CR_OK;
}

cr_status cr_batch_get_memory(const cr_batch *batch, size_t slot, int seat, cr_memory *memory)
{
    const cr_status status = memory ? check_slot(batch, slot, NULL) : CR_ERR_NULL;

    if (status != CR_OK || !is_seat(&batch->table.match, seat)) {
        return status != CR_OK ? status : CR_ERR_NO_SUCH_SEAT;
    }
    const cr_memory *kept = memory_kept_by(&batch->slots[slot].kept, seat);
    if (kept) {
        memcpy(memory, kept, sizeof *kept);
    }
    return kept ? CR_OK : CR_ERR_NEEDS_MEMORY;
}

/* Gives a slot the caller's memories in place of fresh ones. */
static cr_status take_memories(struct slot *slot, const cr_memory *const *memories)
{
    cri_start_memories(&slot->kept, &slot->state);
    for (int seat = 0; memories && seat < slot->state.match.players; seat++) {
        const cr_status status =
            memories[seat] ? check_memory_fits(memories[seat], &slot->state, seat) : CR_OK;
        cr_memory *kept = memory_kept_by(&slot->kept, seat);
        if (status != CR_OK) {
            return status;
        }
        if (memories[seat] && kept) {
            *kept = *memories[seat];
        }
    }
    return CR_OK;
}

static cr_status check_entrant(const cr_batch *batch, size_t slot, const cr_state *state,
                               const cr_batch_progress *progress)
{
    if (!cri_has_same_rules(state, &batch->table)) {
        return CR_ERR_WRONG_GAME;
    }
    if (progress->stopped > (batch->slots[slot].line_up->opponents ? 1U : 0U) ||
        progress->moves >= batch->max_moves + progress->stopped ||
        progress->waits >= CR_MAX_SEATS || progress->rewarded & ~decided_seats(&state->match)) {
        return CR_ERR_RANGE;
    }
    return is_view(&state->match) ? CR_ERR_HIDDEN : CR_OK;
}

cr_status cr_batch_set(cr_batch *batch, size_t slot, const cr_state *state,
                       const cr_batch_progress *progress, const cr_batch_arrays *arrays)
{
    return cr_batch_set_with_memories(batch, slot, state, progress, NULL, arrays);
}

cr_status cr_batch_set_with_memories(cr_batch *batch, size_t slot, const cr_state *state,
                                     const cr_batch_progress *progress,
                                     const cr_memory *const *memories,
                                     const cr_batch_arrays *arrays)
{
    cr_status status = check_slot(batch, slot, progress);
    cr_memory room[CR_MAX_SEATS];
    cr_batch_arrays rows;

    if (status == CR_OK) {
        status = take_arrays(&rows, arrays);
    }
    if (status != CR_OK || !game_of(state)) {
        return status != CR_OK ? status : state_fault(state);
    }
    cr_batch_progress made = {.matches = batch->slots[slot].matches,
                              .rewarded = decided_seats(&state->match)};
    if (progress) {
        TAKE_SIZED(&made, progress);
    }
    status = check_entrant(batch, slot, state, &made);
    if (status != CR_OK) {
        return status;
    }
    const struct recollection kept = batch->slots[slot].kept;
    struct slot entrant = {
        .line_up = batch->slots[slot].line_up,
        .number = (uint32_t)slot,
        .matches = made.matches,
        .moves = made.moves,
        .rewarded = (uint16_t)made.rewarded,
        .waits = (uint8_t)made.waits,
        .actor = CR_SEAT_NONE,
        .kept = {kept.seats, room},
        .state = *state,
    };
    status = take_memories(&entrant, memories);
    if (made.stopped) {
        cri_slot_hold(&entrant);
    }
    if (status != CR_OK || !(made.stopped || cri_slot_enter(batch, &entrant))) {
        return status != CR_OK ? status : CR_ERR_MATCH_OVER;
    }
    copy_memories(&kept, kept.memories, room);
    entrant.kept = kept;
    batch->slots[slot] = entrant;
    batch->passed[slot] = CR_MOVE_NONE;
    cri_batch_ask(batch, &entrant, &rows);
    return CR_OK;
}
