/* One slot of a batch: a match that is played until the caller must be asked. */
#include "sim/batch.h"

static void move_in_slot(const cr_batch *batch, struct slot *slot, int seat, cr_move move)
{
    if (RARELY(slot->kept.seats)) {
        cri_witness_move(&slot->kept, &slot->state, seat, move);
    }
    apply_move(batch->game, &slot->state, seat, move, NULL);
    slot->moves++;
    slot->waits = 0;
}

static void find_question(const cr_batch *batch, struct slot *slot)
{
    const bool has_waits = batch->actions > batch->moves;
    int32_t seats[CR_MAX_SEATS];

    slot->may_wait = has_waits && slot->waits < batch->game->interrupters(&slot->state, seats);
    slot->seat = slot->may_wait ? seats[slot->waits] : slot->state.match.turn;
}

/* The dice follow from a slot's progress, so that saving it need not save them. */
static void ask_bot(const cr_batch *batch, struct slot *slot)
{
    const struct bot *bot = &slot->line_up->bots[slot->seat];
    const uint64_t match = scramble(batch->luck + ((uint64_t)slot->number << 32 | slot->matches));
    struct dice dice = {scramble(match + (uint64_t)slot->moves * CR_MAX_SEATS + slot->waits)};
    const cr_move move =
        bot->choose(&slot->state, slot->seat, bot, memory_kept_by(&slot->kept, slot->seat), &dice);

    if (slot->may_wait && !may_interrupt_with(&slot->state, slot->seat, move)) {
        slot->waits++;
    } else {
        move_in_slot(batch, slot, slot->seat, move);
    }
}

/* The only action that is open to the seat that is asked, or `CR_MOVE_NONE` if it has a choice. */
static int forced_action(const cr_batch *batch, const struct slot *slot)
{
    const struct game *game = batch->game;
    cr_move only = CR_MOVE_NONE;

    if (slot->may_wait && slot->seat == slot->state.match.turn) {
        return game->check_move(&slot->state, slot->seat, game->early_move) == CR_OK ? CR_MOVE_NONE
                                                                                     : batch->moves;
    }
    const size_t count = game->legal_moves(&slot->state, slot->seat, &only, 1);
    if (slot->may_wait) {
        return count == 0 ? batch->moves : CR_MOVE_NONE;
    }
    return count == 1 ? only : CR_MOVE_NONE;
}

static void take_action(const cr_batch *batch, struct slot *slot, int action)
{
    if (action == batch->moves) {
        slot->waits++;
    } else {
        move_in_slot(batch, slot, slot->seat, action);
    }
}

/* Each pass makes a move or goes down a list of seats, so `max_moves` bounds the loop. */
static enum outcome play_on(const cr_batch *batch, struct slot *slot)
{
    const struct match *match = &slot->state.match;
    const uint32_t learners = slot->line_up->learners;

    while (match->phase != CR_PHASE_OVER && (learners & match->seated || !learners)) {
        if (slot->moves >= batch->max_moves) {
            return TRUNCATED;
        }
        if (match->phase == CR_PHASE_DEAL) {
            move_in_slot(batch, slot, match->turn, batch->deal);
            continue;
        }
        find_question(batch, slot);
        if (slot->line_up->bots[slot->seat].choose) {
            ask_bot(batch, slot);
            continue;
        }
        const int action = batch->skips_forced ? forced_action(batch, slot) : CR_MOVE_NONE;
        if (action == CR_MOVE_NONE) {
            return ASKING;
        }
        take_action(batch, slot, action);
    }
    return ENDED;
}

void cri_slot_hold(struct slot *slot)
{
    slot->has_stopped = true;
    slot->may_wait = false;
    slot->seat = lowest_bit(slot->line_up->learners);
}

bool cri_slot_enter(const cr_batch *batch, struct slot *slot)
{
    const uint32_t learners = slot->line_up->learners & slot->state.match.seated;
    const struct slot start = *slot;
    cr_memory at_start[CR_MAX_SEATS];

    copy_memories(&slot->kept, at_start, slot->kept.memories);
    if (learners && play_on(batch, slot) == ASKING) {
        return true;
    }
    *slot = start;
    copy_memories(&slot->kept, slot->kept.memories, at_start);
    slot->may_wait = false;
    slot->seat = learners ? lowest_bit(learners) : CR_SEAT_NONE;
    return is_held(slot) && (learners || !slot->line_up->learners);
}

void cri_slot_start(const cr_batch *batch, struct slot *slot)
{
    struct stream stream;

    cri_stream_open(&stream, &batch->key, slot->number, slot->matches, FOR_SLOT);
    const struct key key = cri_stream_key(&stream);
    slot->moves = 0;
    slot->rewarded = 0;
    slot->waits = 0;
    slot->has_stopped = false;
    slot->actor = CR_SEAT_NONE;
    slot->state = batch->table;
    cri_start_match(&slot->state, &key);
    cri_start_memories(&slot->kept, &slot->state);
    cri_slot_enter(batch, slot);
}

cr_status cri_slot_check(const cr_batch *batch, const struct slot *slot, int action)
{
    if (action < 0 || action >= batch->actions) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    if (is_held(slot)) {
        return action == batch->deal ? CR_OK : CR_ERR_WRONG_PHASE;
    }
    if (action == batch->moves) {
        return slot->may_wait ? CR_OK : CR_ERR_WRONG_PHASE;
    }
    if (slot->may_wait && !may_interrupt_with(&slot->state, slot->seat, action)) {
        return CR_ERR_NOT_YOUR_TURN;
    }
    return batch->game->check_move(&slot->state, slot->seat, action);
}

enum outcome cri_slot_answer(const cr_batch *batch, struct slot *slot, int action)
{
    if (action == CR_MOVE_LEAVE || !is_held(slot)) {
        take_action(batch, slot, action);
    }
    slot->has_stopped = false;
    return play_on(batch, slot);
}

void cri_slot_mark_actions(const cr_batch *batch, const struct slot *slot, int8_t *mask)
{
    const int moves = batch->moves;

    if (is_held(slot)) {
        mask[batch->deal] = 1;
        return;
    }
    batch->game->mark_moves(&slot->state, slot->seat, mask);
    if (!slot->may_wait) {
        return;
    }
    mask[moves] = 1;
    for (cr_move move = 0; slot->seat == slot->state.match.turn && move < moves; move++) {
        mask[move] = (int8_t)(mask[move] && may_interrupt_with(&slot->state, slot->seat, move));
    }
}
