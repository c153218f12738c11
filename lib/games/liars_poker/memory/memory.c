#include "games/liars_poker/memory/memory.h"

static struct poker_notes *edit_poker_notes(cr_memory *memory)
{
    return (struct poker_notes *)memory->notes;
}

static void clear_notes(int16_t *notes, int count)
{
    for (int i = 0; i < count; i++) {
        notes[i] = -1;
    }
}

void cri_poker_list_shown(const cr_memory *memory, int seat, struct pile *cards)
{
    const struct poker_notes *notes = poker_notes(memory);
    const int16_t *card = notes->shown;

    for (int before = 0; before < seat; before++) {
        card += notes->shown_sizes[before];
    }
    for (cards->size = 0; cards->size < notes->shown_sizes[seat]; card++) {
        add_to_pile(cards, *card < 0 ? UNSEEN : *card);
    }
}

static void note_showdown(cr_memory *memory, int challenger, int maker, int loser)
{
    struct poker_notes *notes = edit_poker_notes(memory);
    int16_t *next = notes->shown;
    struct pile cards;

    notes->challenger = (int16_t)challenger;
    notes->maker = (int16_t)maker;
    notes->loser_seat = (int16_t)loser;
    memcpy(notes->shown_claims, notes->claimed, sizeof notes->claimed);
    clear_notes(notes->shown, CR_MAX_CARDS);
    for (int seat = 0; seat <= SHOWN_COMMON; seat++) {
        cri_get_zone(&memory->known, seat == SHOWN_COMMON ? ZONE_COMMON : seat, &cards);
        notes->shown_sizes[seat] = (int16_t)cards.size;
        for (int i = 0; i < cards.size; i++) {
            *next++ = (int16_t)(cards.cards[i] == UNSEEN ? -1 : cards.cards[i]);
        }
    }
}

/* The claims were made in turn, so their makers follow from the last one's. */
static void begin_poker_memory(cr_memory *memory, const cr_state *view)
{
    const struct poker *game = as_poker(view);
    int16_t *claimed = edit_poker_notes(memory)->claimed;

    if (game->last_claim == CR_MOVE_NONE) {
        return;
    }
    for (int claim = game->last_claim, maker = last_maker(game); claim >= 0; claim--) {
        if (was_claimed(game, claim)) {
            claimed[maker] = (int16_t)(claimed[maker] < 0 ? claim : claimed[maker]);
            maker = previous_in_round(game, maker);
        }
    }
    if (game->challenger != CR_SEAT_NONE) {
        note_showdown(memory, game->challenger, last_maker(game), game->loser);
    }
}

static cr_move highest_claim(const int16_t *claims)
{
    cr_move highest = CR_MOVE_NONE;

    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        highest = claims[seat] > highest ? claims[seat] : highest;
    }
    return highest;
}

static cr_status learn_claim(cr_memory *memory, const cr_event *event)
{
    int16_t *claimed = edit_poker_notes(memory)->claimed;

    if (event->value < 0 || event->value >= claim_count(&as_poker(&memory->table)->rules)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    const bool follows = memory->table.match.phase == CR_PHASE_BID &&
                         memory->table.match.turn == event->seat &&
                         event->value > highest_claim(claimed);
    claimed[event->seat] = (int16_t)event->value;
    return in_step_if(follows);
}

static cr_status learn_shown_hand(struct lesson *lesson)
{
    const int seat = lesson->event->seat;
    struct pile hand;
    struct pile told;

    cri_get_zone(&lesson->memory->known, seat, &hand);
    if (!cri_read_run(lesson, lesson->event, hand.size, &told) ||
        !cri_join_hands(lesson->game, &told, &hand)) {
        return CR_ERR_OUT_OF_STEP;
    }
    cri_set_zone(&lesson->memory->known, seat, &hand);
    lesson->event += told.size - 1;
    return CR_OK;
}

/* The maker of a bluff loses to the challenger, and the challenger of a true claim to its maker. */
static cr_status learn_verdict(cr_memory *memory, const cr_event *event)
{
    const int maker = event->value ? event->seat : event->other;

    if (event->other == CR_SEAT_NONE || poker_notes(memory)->claimed[maker] < 0) {
        return CR_ERR_OUT_OF_STEP;
    }
    note_showdown(memory, event->seat + event->other - maker, maker, event->seat);
    return CR_OK;
}

static cr_status learn_of_poker_seat(struct lesson *lesson)
{
    const cr_event *event = lesson->event;

    switch (event->kind) {
    case CR_EVENT_DEALT:
    case CR_EVENT_PICKED:
        if ((event->seat == owner_of(lesson->memory)) != (event->card >= 0)) {
            return CR_ERR_OTHER_VIEWER;
        }
        return cri_learn_draw(lesson, event->value, event->card < 0 ? UNSEEN : event->card,
                              event->seat);
    case CR_EVENT_CLAIMED:
        return learn_claim(lesson->memory, event);
    case CR_EVENT_SHOWN:
        return learn_shown_hand(lesson);
    case CR_EVENT_VERDICT:
        return learn_verdict(lesson->memory, event);
    default:
        return CR_OK;
    }
}

static cr_status learn_poker_event(struct lesson *lesson)
{
    const cr_event *event = lesson->event;
    cr_memory *memory = lesson->memory;

    if (event->kind == CR_EVENT_ROUND || event->kind == CR_EVENT_VOIDED) {
        clear_notes(edit_poker_notes(memory)->claimed, CR_MAX_SEATS);
        for (int seat = 0; seat < memory->table.match.players; seat++) {
            cri_return_to_pile(lesson->game, &memory->known, seat);
        }
        cri_return_to_pile(lesson->game, &memory->known, ZONE_COMMON);
        return CR_OK;
    }
    if (event->kind == CR_EVENT_COMMON) {
        return cri_learn_draw(lesson, 0, event->card < 0 ? NO_SUCH_CARD : event->card, ZONE_COMMON);
    }
    return event->seat == CR_SEAT_NONE ? CR_OK : learn_of_poker_seat(lesson);
}

static bool recall_poker_notes(const cr_memory *memory, cr_state *view)
{
    return highest_claim(poker_notes(memory)->claimed) == as_poker(view)->last_claim;
}

static bool are_poker_notes_sound(const cr_memory *memory)
{
    const struct poker_rules *rules = &as_poker(&memory->table)->rules;
    const struct poker_notes *notes = poker_notes(memory);
    const bool was_shown = notes->challenger != CR_SEAT_NONE;
    int shown = 0;

    for (int seat = 0; seat <= SHOWN_COMMON; seat++) {
        shown += notes->shown_sizes[seat];
    }
    return shown <= (was_shown ? deck_size(rules) : 0) &&
           highest_claim(notes->claimed) < claim_count(rules) &&
           highest_claim(notes->shown_claims) < (was_shown ? claim_count(rules) : 0) &&
           was_shown == (notes->maker >= 0) &&
           (!was_shown || notes->shown_claims[notes->maker] >= 0);
}

static const struct note poker_note_keys[] = {
    NOTE(struct poker_notes, claimed, NOTE_MOVE),
    NOTE(struct poker_notes, challenger, NOTE_SEAT),
    NOTE(struct poker_notes, maker, NOTE_SEAT),
    NOTE(struct poker_notes, loser_seat, NOTE_SEAT),
    NOTE(struct poker_notes, shown_claims, NOTE_MOVE),
    NOTE(struct poker_notes, shown_sizes, NOTE_COUNT),
    NOTE(struct poker_notes, shown, NOTE_CARD),
};

const struct remembering cri_poker_remembering = {
    .notes = poker_note_keys,
    .note_count = COUNT_OF(poker_note_keys),
    .begin = begin_poker_memory,
    .learn = learn_poker_event,
    .recall = recall_poker_notes,
    .is_sound = are_poker_notes_sound,
};
