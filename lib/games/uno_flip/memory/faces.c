/* Remembering two-faced cards. Few cards share a face, so two lists of a hand's faces, one from
 * each side, nearly always say which cards it holds. Where they do not, one list is kept. */
#include "games/uno/memory/memory.h"
#include "games/uno_flip/flip.h"

static int side_known(int half)
{
    return (half - FLIP_CARDS) / SIDE_FACES;
}

static int half_of(int card, int side)
{
    return half_known(side, face_on_side(card, side));
}

int cri_flip_join(int one, int other)
{
    const int first = smaller(one, other);
    const int half = one + other - first;

    if (half < FLIP_CARDS) {
        return NO_SUCH_CARD;
    }
    if (first < FLIP_CARDS) {
        return half_of(first, side_known(half)) == half ? first : NO_SUCH_CARD;
    }
    for (int card = 0; card < FLIP_CARDS; card++) {
        if (half_of(card, CR_SIDE_LIGHT) == first && half_of(card, CR_SIDE_DARK) == half) {
            return card;
        }
    }
    return NO_SUCH_CARD;
}

static int flip_card_showing(const struct uno *table, cr_card face, bool is_back)
{
    const int side = table->side ^ is_back;

    for (int place = 0; place < SIDE_FACES; place++) {
        if (cri_flip_sides[side].faces[place].number == face) {
            return half_known(side, place);
        }
    }
    return NO_SUCH_CARD;
}

/* The cards of the deck that the memory does not know whole anywhere. */
static void list_loose_cards(const cr_memory *memory, struct pile *loose)
{
    struct layout layout;
    struct pile deck;

    cri_unpack(&memory->known, &layout);
    cri_uno_deck(&memory->table, &deck);
    cri_unnamed_cards(&deck, &layout, loose);
}

static int copies_in(const struct pile *pile, int card)
{
    int copies = 0;

    for (int i = 0; i < pile->size; i++) {
        copies += pile->cards[i] == card;
    }
    return copies;
}

/* A card that must be among those of a hand that show `half`, or `NO_SUCH_CARD` if none must.
 * `others` lists the hand's other faces, or is null if they are not known. */
static int forced_card(const struct pile *loose, const struct pile *halves, int half,
                       const struct pile *others)
{
    const int side = side_known(half);
    struct pile fits = {0};

    for (int i = 0; i < loose->size; i++) {
        const int card = loose->cards[i];
        if (half_of(card, side) == half && (!others || copies_in(others, half_of(card, !side)))) {
            add_to_pile(&fits, card);
        }
    }
    return fits.size > 0 && (fits.size <= copies_in(halves, half) ||
                             fits.cards[0] == fits.cards[fits.size - 1])
               ? fits.cards[0]
               : NO_SUCH_CARD;
}

/* Finds one card that two lists of a hand's faces force, and moves it from them to `hand`. */
static bool tie_faces(struct pile *loose, struct pile *halves, struct pile *others,
                      struct pile *hand)
{
    for (int i = 0; i < halves->size; i++) {
        const int half = halves->cards[i];
        const int card = half == UNSEEN ? NO_SUCH_CARD : forced_card(loose, halves, half, others);
        if (card != NO_SUCH_CARD) {
            cri_strike_card(halves, half);
            cri_strike_card(others, half_of(card, !side_known(half)));
            cri_strike_card(loose, card);
            add_to_pile(hand, card);
            return true;
        }
    }
    return false;
}

/* The faces that are kept untied are those that the viewer goes on seeing: the new ones, unless
 * they were only shown. */
static bool learn_flip_hand(struct lesson *lesson, int seat, const struct pile *faces)
{
    const int side = side_known(faces->cards[0]);
    struct pile told = *faces;
    struct pile before;
    struct pile hand = {0};
    struct pile turned = {0}; /* the cards whose face on this side is not known */
    struct pile loose;

    cri_get_zone(&lesson->memory->known, seat, &before);
    for (int i = 0; i < before.size; i++) {
        const int half = half_of(before.cards[i], side);
        if (half != UNSEEN && !cri_strike_card(&told, half)) {
            return false;
        }
        add_to_pile(half == UNSEEN ? &turned : &hand, before.cards[i]);
    }
    const bool is_complete = copies_in(&turned, UNSEEN) == 0;
    if (copies_in(&turned, UNSEEN) < turned.size) {
        list_loose_cards(lesson->memory, &loose);
        while (tie_faces(&loose, &turned, &told, &hand) ||
               (is_complete && tie_faces(&loose, &told, &turned, &hand))) {
        }
    }
    const struct pile *kept =
        lesson->event->kind == CR_EVENT_SHOWN && is_complete ? &turned : &told;
    for (int i = 0; i < kept->size; i++) {
        add_to_pile(&hand, kept->cards[i]);
    }
    cri_set_zone(&lesson->memory->known, seat, &hand);
    return true;
}

/* Later in the move the backs of the player's other cards are listed, and they say which one went.
 * After a Flip they are the old fronts. Returns what is then known of the card. */
static int look_at_backs(struct lesson *lesson, int card)
{
    const struct uno *table = table_of(lesson->memory);
    const int seat = lesson->event->seat;
    const cr_event *event = lesson->event;
    bool has_flipped = false;
    struct pile hand;
    struct pile backs;

    cri_get_zone(&lesson->memory->known, seat, &hand);
    for (; event < lesson->end && (event->kind != CR_EVENT_BACK || event->seat != seat); event++) {
        has_flipped = has_flipped || event->kind == CR_EVENT_FLIPPED;
    }
    if (!cri_read_run(lesson, event, hand.size - 1, &backs) || event->card < 0) {
        return card;
    }
    for (int i = 0; i < hand.size; i++) {
        hand.cards[i] = (uint8_t)half_of(hand.cards[i], !table->side);
    }
    for (int i = 0; i < backs.size; i++) {
        const int half = flip_card_showing(table, backs.cards[i], !has_flipped);
        if (half == NO_SUCH_CARD) {
            return NO_SUCH_CARD;
        }
        backs.cards[i] = (uint8_t)half;
        cri_strike_card(&hand, half);
    }
    if (has_flipped) {
        add_to_pile(&backs, card);
        return learn_flip_hand(lesson, seat, &backs) ? card : NO_SUCH_CARD;
    }
    return hand.size == 1 ? cri_join_cards(lesson->game, card, hand.cards[0]) : card;
}

/* Names in full those of a hand's cards with this face that can be only one card. */
static void narrow_down(const cr_memory *memory, struct pile *hand, int half)
{
    struct pile loose;

    list_loose_cards(memory, &loose);
    while (copies_in(hand, half) > 0) {
        const int card = forced_card(&loose, hand, half, NULL);
        if (card == NO_SUCH_CARD) {
            return;
        }
        cri_strike_card(hand, half);
        cri_strike_card(&loose, card);
        add_to_pile(hand, card);
    }
}

/* The entry of a hand that stands for a played card, or `NO_SUCH_CARD` if several might. Of two
 * copies the first in the deck's order goes, unless one was just drawn. */
static int entry_played(const struct lesson *lesson, const struct pile *hand, int card)
{
    const bool was_drawn = has_just_drawn(lesson->memory, lesson->event->seat);
    const int drawn = uno_notes(lesson->memory)->drawn;
    int first = UNSEEN;
    int last = NO_SUCH_CARD;

    if (card < FLIP_CARDS && copies_in(hand, card) > 0) {
        return card;
    }
    if (was_drawn && copies_in(hand, drawn) > 0) {
        return drawn;
    }
    for (int i = 0; i < hand->size; i++) {
        if (cri_join_cards(lesson->game, hand->cards[i], card) != NO_SUCH_CARD) {
            first = smaller(first, hand->cards[i]);
            last = hand->cards[i] > last ? hand->cards[i] : last;
        }
    }
    return first == last || (last >= 0 && last < FLIP_CARDS && !was_drawn) ? first : NO_SUCH_CARD;
}

/* When any of several cards may have gone, their backs are no longer certain to be in the hand. */
static int blur_candidates(const struct lesson *lesson, struct pile *hand, int card)
{
    const int side = table_of(lesson->memory)->side;

    for (int i = 0; i < hand->size; i++) {
        if (cri_join_cards(lesson->game, hand->cards[i], card) != NO_SUCH_CARD) {
            hand->cards[i] = (uint8_t)half_of(hand->cards[i], side);
        }
    }
    return copies_in(hand, half_of(card, side)) > 0 ? half_of(card, side) : UNSEEN;
}

static int take_played_flip_card(struct lesson *lesson, int front)
{
    struct whereabouts *known = &lesson->memory->known;
    const int card = look_at_backs(lesson, front);
    struct pile hand;

    if (card == NO_SUCH_CARD) {
        return NO_SUCH_CARD;
    }
    cri_get_zone(known, lesson->event->seat, &hand);
    int entry = entry_played(lesson, &hand, card);
    if (entry == NO_SUCH_CARD) {
        narrow_down(lesson->memory, &hand, front);
        entry = entry_played(lesson, &hand, card);
    }
    if (entry == NO_SUCH_CARD) {
        entry = blur_candidates(lesson, &hand, card);
    }
    if (!cri_strike_card(&hand, entry)) {
        return NO_SUCH_CARD;
    }
    cri_set_zone(known, lesson->event->seat, &hand);
    return cri_join_cards(lesson->game, card, entry);
}

/* Takes in the face that the card at a place in a pile shows. */
static cr_status learn_face_at(struct lesson *lesson, int zone, int place, bool is_back)
{
    struct whereabouts *known = &lesson->memory->known;
    const int card = cri_join_cards(lesson->game, cri_take_from(known, zone, place),
                                    card_showing(lesson->memory, lesson->event->card, is_back));

    if (card != NO_SUCH_CARD) {
        cri_put_into(known, zone, place, card);
    }
    return in_step_if(card != NO_SUCH_CARD);
}

static cr_status learn_flip(struct lesson *lesson)
{
    struct whereabouts *known = &lesson->memory->known;
    struct pile pile;

    edit_uno(&lesson->memory->table)->side ^= 1;
    for (int zone = ZONE_DRAW; zone <= ZONE_DISCARD; zone++) {
        cri_get_zone(known, zone, &pile);
        reverse_cards(pile.cards, pile.size);
        cri_set_zone(known, zone, &pile);
    }
    return learn_face_at(lesson, ZONE_DISCARD, known->sizes[ZONE_DISCARD] - 1, false);
}

static cr_status learn_flip_event(struct lesson *lesson)
{
    const cr_event *event = lesson->event;
    const int owner = owner_of(lesson->memory);
    const bool is_face_up = !is_mid_round(&lesson->memory->table.match);

    if (event->kind == CR_EVENT_FLIPPED) {
        return learn_flip(lesson);
    }
    if (event->kind == CR_EVENT_PILE_BACK && event->card != CR_CARD_NONE) {
        return learn_face_at(lesson, ZONE_DRAW, 0, true);
    }
    if (event->kind == CR_EVENT_FACE && event->seat >= 0) {
        return learn_whole_hand(lesson, event->seat == owner);
    }
    if (event->kind == CR_EVENT_BACK && event->seat >= 0) {
        return learn_whole_hand(lesson, is_face_up || (owner >= 0 && event->seat != owner));
    }
    return CR_OK;
}

const struct face_memory cri_flip_face_memory = {flip_card_showing, learn_flip_hand,
                                                 take_played_flip_card, learn_flip_event};
