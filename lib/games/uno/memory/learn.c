/* What each event of an UNO game does to a memory. */
#include "games/uno/memory/memory.h"

/* The top card's face, if it is known. */
static cr_card remembered_top(const cr_memory *memory)
{
    struct pile discards;

    cri_get_zone(&memory->known, ZONE_DISCARD, &discards);
    const int face =
        discards.size > 0 ? face_on(table_of(memory), discards.cards[discards.size - 1]) : UNSEEN;
    return face == UNSEEN ? CR_CARD_NONE : face_at(table_of(memory), face)->number;
}

static cr_status note_color(cr_memory *memory, int color)
{
    edit_uno_notes(memory)->color = (int16_t)color;
    return color >= CR_COLOR_NONE && color < 2 * UNO_COLORS ? CR_OK : CR_ERR_RANGE;
}

static void note_choice_to_draw(cr_memory *memory, int seat, int card)
{
    struct uno_notes *notes = edit_uno_notes(memory);
    struct pile pile;

    cri_get_zone(&memory->known, ZONE_DRAW, &pile);
    notes->drawn = (int16_t)cri_join_cards(game_of(&memory->table), card,
                                           pile.size > 0 ? pile.cards[0] : NO_SUCH_CARD);
    notes->drew_on[seat] = (int16_t)remembered_top(memory);
    if (notes->color != CR_COLOR_NONE) {
        notes->held_since[seat][notes->color] = memory->known.sizes[seat];
    }
}

static cr_status learn_taken_card(struct lesson *lesson)
{
    const cr_event *event = lesson->event;
    const int reason = event->kind == CR_EVENT_DREW ? event->value : 0;
    const int card = card_showing(lesson->memory, event->card, false);

    if ((reason == CR_DRAW_ROULETTE || is_seen_by_owner(lesson->memory, event->seat)) !=
        (event->card >= 0)) {
        return CR_ERR_OTHER_VIEWER;
    }
    if (reason == CR_DRAW_CHOICE) {
        note_choice_to_draw(lesson->memory, event->seat, card);
    }
    count_moved_card(lesson->memory, card, 1);
    const cr_status status = cri_learn_draw(lesson, 0, card, event->seat);
    if (status == CR_OK && lesson->memory->known.sizes[ZONE_DRAW] == 0) {
        count_the_cards(lesson);
    }
    return status;
}

/* If the hand was known to have such a card, this may have been it, so it is known no longer. */
static int take_played_card(struct lesson *lesson, int card)
{
    cr_memory *memory = lesson->memory;
    const int seat = lesson->event->seat;
    const int drawn = has_just_drawn(memory, seat) ? uno_notes(memory)->drawn : NO_SUCH_CARD;
    struct pile hand;

    cri_get_zone(&memory->known, seat, &hand);
    const bool was_held = drawn == NO_SUCH_CARD
                              ? cri_strike_card(&hand, card) || cri_strike_card(&hand, UNSEEN)
                              : cri_strike_card(&hand, drawn);
    cri_set_zone(&memory->known, seat, &hand);
    return was_held ? cri_join_cards(lesson->game, card, drawn < 0 ? UNSEEN : drawn) : NO_SUCH_CARD;
}

/* Whether the hand is known to have the colour in force: 1, 0, or -1 if it cannot be told. */
static int recall_bluff(const cr_memory *memory, int seat)
{
    const struct uno *table = table_of(memory);
    struct pile hand;
    int bluff = false;

    cri_get_zone(&memory->known, seat, &hand);
    for (int i = 0; i < hand.size; i++) {
        const int face = face_on(table, hand.cards[i]);
        if (face == UNSEEN) {
            bluff = -1;
        } else if (public_color(table, face_at(table, face)->color) == uno_notes(memory)->color) {
            return true;
        }
    }
    return bluff;
}

/* `depth` is how many discards end up above the card. */
static cr_status learn_discard(struct lesson *lesson, int depth)
{
    cr_memory *memory = lesson->memory;
    const struct face_memory *faces = edition_of(table_of(memory))->face_memory;
    const int seat = lesson->event->seat;
    const int place = memory->known.sizes[ZONE_DISCARD] - depth;
    int card = card_showing(memory, lesson->event->card, false);

    if (card == UNSEEN || card == NO_SUCH_CARD || place < 0) {
        return CR_ERR_OUT_OF_STEP;
    }
    card = (faces ? faces->take_played : take_played_card)(lesson, card);
    if (card == NO_SUCH_CARD) {
        return CR_ERR_OUT_OF_STEP;
    }
    cri_put_into(&memory->known, ZONE_DISCARD, place, card);
    count_moved_card(memory, card, -1);
    for (int color = 0; color < 2 * UNO_COLORS; color++) {
        int16_t *held = &edit_uno_notes(memory)->held_since[seat][color];
        const bool may_be_one = *held > 0 && (depth > 0 || !has_just_drawn(memory, seat));
        *held = (int16_t)smaller(*held - may_be_one, memory->known.sizes[seat]);
    }
    return CR_OK;
}

static cr_status learn_play(struct lesson *lesson)
{
    cr_memory *memory = lesson->memory;
    const cr_status status = learn_discard(lesson, 0);

    if (status != CR_OK) {
        return status;
    }
    const int face = own_move(table_of(memory), lesson->event->card);
    const bool can_bluff = face < 64 && has_bit(side_up(table_of(memory))->bluffs, face);
    edit_uno_notes(memory)->bluff =
        (int16_t)(can_bluff ? recall_bluff(memory, lesson->event->seat) : -1);
    edit_uno_notes(memory)->drawn = NO_SUCH_CARD;
    return note_color(memory, lesson->event->value);
}

/* The new pile is in no known order, unless its cards are all alike. */
static cr_status learn_reshuffle(struct lesson *lesson)
{
    struct whereabouts *known = &lesson->memory->known;
    struct pile pile = {0};

    count_the_cards(lesson);
    while (known->sizes[ZONE_DISCARD] > 1) {
        add_to_pile(&pile, cri_take_from(known, ZONE_DISCARD, 0));
    }
    while (known->sizes[ZONE_ASIDE] > 0) {
        add_to_pile(&pile, cri_take_from(known, ZONE_ASIDE, 0));
    }
    if (known->sizes[ZONE_DRAW] > 0 || pile.size == 0 || pile.size != lesson->event->value) {
        return CR_ERR_OUT_OF_STEP;
    }
    if (memcmp(pile.cards, pile.cards + 1, (size_t)pile.size - 1) != 0) {
        memset(pile.cards, UNSEEN, (size_t)pile.size);
    }
    cri_set_zone(known, ZONE_DRAW, &pile);
    return CR_OK;
}

/* For a seat that leaves, or is knocked out. */
static cr_status learn_lost_hand(struct lesson *lesson)
{
    struct whereabouts *known = &lesson->memory->known;
    const int seat = lesson->event->seat;
    const bool is_set_aside = lesson->event->kind == CR_EVENT_KNOCKED_OUT;
    struct pile hand;

    if (lesson->event->value != known->sizes[seat] ||
        (is_set_aside && !has_zone(&lesson->memory->table, ZONE_ASIDE))) {
        return CR_ERR_OUT_OF_STEP;
    }
    cri_get_zone(known, seat, &hand);
    for (int i = 0; i < hand.size; i++) {
        count_moved_card(lesson->memory, hand.cards[i], -1);
    }
    while (is_set_aside && known->sizes[seat] > 0) {
        cri_put_into(known, ZONE_ASIDE, known->sizes[ZONE_ASIDE], cri_take_from(known, seat, 0));
    }
    cri_return_to_pile(lesson->game, known, seat);
    forget_draws(lesson->memory, seat);
    return CR_OK;
}

static void learn_new_round(cr_memory *memory)
{
    edit_uno(&memory->table)->side = 0;
    edit_uno_notes(memory)->bluff = -1;
    memset(edit_uno_notes(memory)->in_hands, 0, sizeof uno_notes(memory)->in_hands);
    for (int seat = 0; seat < UNO_SEATS; seat++) {
        forget_draws(memory, seat);
    }
}

static cr_status learn_of_seat(struct lesson *lesson)
{
    const cr_event *event = lesson->event;
    const cr_memory *memory = lesson->memory;

    switch (event->kind) {
    case CR_EVENT_DEALT:
    case CR_EVENT_DREW:
        return learn_taken_card(lesson);
    case CR_EVENT_PLAYED:
        return learn_play(lesson);
    case CR_EVENT_DISCARDED:
        return learn_discard(lesson, 1);
    case CR_EVENT_HAND_MOVED:
        return learn_moved_hands(lesson);
    case CR_EVENT_RECEIVED:
        return learn_whole_hand(lesson, is_seen_by_owner(memory, event->seat));
    case CR_EVENT_SHOWN:
        return learn_whole_hand(lesson, is_seen_by_owner(memory, event->seat) || event->other < 0 ||
                                            event->other == owner_of(memory));
    case CR_EVENT_RETURNED:
    case CR_EVENT_KNOCKED_OUT:
        return learn_lost_hand(lesson);
    default:
        return CR_OK;
    }
}

static cr_status learn_of_table(struct lesson *lesson)
{
    const cr_event *event = lesson->event;
    cr_memory *memory = lesson->memory;
    cr_status status = CR_OK;

    switch (event->kind) {
    case CR_EVENT_ROUND:
        learn_new_round(memory);
        return CR_OK;
    case CR_EVENT_TURNED:
        status = cri_learn_draw(lesson, 0, card_showing(memory, event->card, false), ZONE_DISCARD);
        return status == CR_OK ? note_color(memory, event->value) : status;
    case CR_EVENT_PUT_BACK:
        status = in_step_if(memory->known.sizes[ZONE_DISCARD] == 1);
        cri_return_to_pile(lesson->game, &memory->known, ZONE_DISCARD);
        return status;
    case CR_EVENT_COLOR:
    case CR_EVENT_FLIPPED:
        return note_color(memory, event->value);
    case CR_EVENT_RESHUFFLED:
        return learn_reshuffle(lesson);
    default:
        return event->seat == CR_SEAT_NONE ? CR_OK : learn_of_seat(lesson);
    }
}

/* The entry that stood for the drawn card is gone if more has been learnt of its hand. */
static void check_drawn_entry(cr_memory *memory, const cr_event *event)
{
    const int seat = event->kind == CR_EVENT_DREW && event->value == CR_DRAW_CHOICE ? event->seat
                     : memory->table.match.phase == CR_PHASE_DRAWN ? memory->table.match.turn
                                                                   : CR_SEAT_NONE;
    struct pile hand = {0};

    if (seat != CR_SEAT_NONE) {
        cri_get_zone(&memory->known, seat, &hand);
    }
    if (!cri_strike_card(&hand, uno_notes(memory)->drawn)) {
        edit_uno_notes(memory)->drawn = NO_SUCH_CARD;
    }
}

cr_status learn_uno_event(struct lesson *lesson)
{
    const struct face_memory *faces = edition_of(table_of(lesson->memory))->face_memory;
    cr_status status = learn_of_table(lesson);

    if (status == CR_OK && faces) {
        status = faces->learn(lesson);
    }
    if (status == CR_OK && uno_notes(lesson->memory)->drawn != NO_SUCH_CARD) {
        check_drawn_entry(lesson->memory, lesson->event);
    }
    return status;
}
