/* One slot of a batch: a match that is played until a learner must be asked. */
#include "sim/batch.h"

/* In phase `deal` there is only one move to make. */
static cr_move deal_move(const cr_batch *batch, const struct slot *slot)
{
    return batch->game->timeout_move(&slot->state);
}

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
    const struct bot *bot = &batch->bots[slot->seat];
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

/* Each pass makes a move or goes down a list of seats, so `max_moves` bounds the loop. */
static enum outcome play_on(const cr_batch *batch, struct slot *slot)
{
    const struct match *match = &slot->state.match;

    while (match->phase != CR_PHASE_OVER && (batch->learners & match->seated || !batch->learners)) {
        if (slot->moves >= batch->max_moves) {
            return TRUNCATED;
        }
        if (match->phase == CR_PHASE_DEAL) {
            move_in_slot(batch, slot, match->turn, deal_move(batch, slot));
            continue;
        }
        find_question(batch, slot);
        if (has_bit(batch->learners, slot->seat)) {
            return ASKING;
        }
        ask_bot(batch, slot);
    }
    return ENDED;
}

bool cri_slot_enter(const cr_batch *batch, struct slot *slot)
{
    const uint32_t learners = batch->learners & slot->state.match.seated;
    const struct slot start = *slot;

    copy_memories(&slot->kept, batch->spare, slot->kept.memories);
    if (learners && play_on(batch, slot) == ASKING) {
        return true;
    }
    *slot = start;
    copy_memories(&slot->kept, slot->kept.memories, batch->spare);
    slot->may_wait = false;
    slot->seat = learners ? lowest_bit(learners) : CR_SEAT_NONE;
    return is_held(slot) && (learners || !batch->learners);
}

void cri_slot_start(const cr_batch *batch, struct slot *slot)
{
    struct stream stream;

    cri_stream_open(&stream, &batch->key, slot->number, slot->matches, FOR_SLOT);
    const struct key key = cri_stream_key(&stream);
    slot->moves = 0;
    slot->rewarded = 0;
    slot->waits = 0;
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
        return action == deal_move(batch, slot) ? CR_OK : CR_ERR_WRONG_PHASE;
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
    if (action == batch->moves) {
        slot->waits++;
    } else if (action == CR_MOVE_LEAVE || !is_held(slot)) {
        move_in_slot(batch, slot, slot->seat, action);
    }
    return play_on(batch, slot);
}

void cri_slot_mark_actions(const cr_batch *batch, const struct slot *slot, int8_t *mask)
{
    const int moves = batch->moves;

    if (is_held(slot)) {
        mask[deal_move(batch, slot)] = 1;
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
