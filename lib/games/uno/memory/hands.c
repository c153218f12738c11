/* Remembering whole hands: those that are shown, passed on, or shuffled together. */
#include "games/uno/memory/memory.h"

/* What is known of a card from one face, which may be hidden. */
int card_showing(const cr_memory *memory, cr_card face, bool is_back)
{
    const struct face_memory *faces = edition_of(table_of(memory))->face_memory;

    if (face < 0 || face == UNSEEN) {
        return UNSEEN;
    }
    return faces ? faces->card_showing(table_of(memory), face, is_back) : face;
}

bool is_seen_by_owner(const cr_memory *memory, int seat)
{
    return sees_hand_of(table_of(memory), owner_of(memory), seat);
}

void forget_draws(cr_memory *memory, int seat)
{
    struct uno_notes *notes = edit_uno_notes(memory);

    notes->drew_on[seat] = CR_CARD_NONE;
    memset(notes->held_since[seat], 0, sizeof notes->held_since[seat]);
}

/* Reads the events that tell of each card of a hand, which are all hidden or none of them. */
bool read_hand_told(const struct lesson *lesson, const cr_event *first, int size, struct pile *hand)
{
    bool is_fine = cri_read_run(lesson, first, size, hand);

    for (int i = 0; is_fine && i < size; i++) {
        const int card = card_showing(lesson->memory, hand->cards[i], first->kind == CR_EVENT_BACK);
        is_fine = card != NO_SUCH_CARD && (card == UNSEEN) == (first->card < 0);
        hand->cards[i] = (uint8_t)card;
    }
    return is_fine;
}

/* For events that list a seat's hand. `is_seen` says whether the memory's owner should see it. */
cr_status learn_whole_hand(struct lesson *lesson, bool is_seen)
{
    const struct face_memory *faces = edition_of(table_of(lesson->memory))->face_memory;
    struct whereabouts *known = &lesson->memory->known;
    const int seat = lesson->event->seat;
    struct pile told;
    struct pile hand;
    bool is_fine = read_hand_told(lesson, lesson->event, known->sizes[seat], &told);

    if (is_seen != (lesson->event->card >= 0)) {
        return CR_ERR_OTHER_VIEWER;
    }
    if (is_fine && is_seen && faces) {
        is_fine = faces->learn_hand(lesson, seat, &told);
    } else if (is_fine && is_seen) {
        cri_get_zone(known, seat, &hand);
        is_fine = cri_join_hands(lesson->game, &told, &hand);
        cri_set_zone(known, seat, &hand);
    }
    lesson->event += is_fine ? told.size - 1 : 0;
    return in_step_if(is_fine);
}

/* Takes up the hands that a run of events moves, and returns the set of their seats. It is empty if
 * they are not the hands that are remembered. */
static uint32_t lift_hands(struct lesson *lesson, struct pile *hands, int *takers)
{
    static const struct pile no_cards;
    struct whereabouts *known = &lesson->memory->known;
    uint32_t givers = 0;

    for (; lesson->event < lesson->end && lesson->event->kind == CR_EVENT_HAND_MOVED;
         lesson->event++) {
        const int seat = lesson->event->seat;
        if (seat < 0 || has_bit(givers, seat) || lesson->event->value != known->sizes[seat]) {
            return 0;
        }
        givers |= (uint32_t)BIT(seat);
        takers[seat] = lesson->event->other;
        cri_get_zone(known, seat, &hands[seat]);
        cri_set_zone(known, seat, &no_cards);
    }
    lesson->event--;
    return givers;
}

static cr_status pass_known_hands(cr_memory *memory, uint32_t givers, const struct pile *hands,
                                  const int *takers)
{
    const struct uno_notes before = *uno_notes(memory);
    struct uno_notes *notes = edit_uno_notes(memory);
    uint64_t waiting = givers;

    FOR_EACH_BIT(seat, givers) {
        const int taker = takers[seat];
        if (taker < 0 || !has_bit(waiting, taker)) {
            return CR_ERR_OUT_OF_STEP;
        }
        waiting ^= BIT(taker);
        cri_set_zone(&memory->known, taker, &hands[seat]);
        notes->drew_on[taker] = before.drew_on[seat];
        memcpy(notes->held_since[taker], before.held_since[seat], sizeof before.held_since[seat]);
    }
    return CR_OK;
}

/* The known cards that the viewer does not see again can be placed only if all went to one seat. */
static cr_status deal_pooled_cards(struct lesson *lesson, struct pile *pool)
{
    struct whereabouts *known = &lesson->memory->known;
    uint64_t unseen_hands = 0;
    int unseen = 0;

    for (int left = pool->size; left > 0; left--) {
        const cr_event *event = ++lesson->event;
        if (event == lesson->end || event->kind != CR_EVENT_RECEIVED || event->seat < 0) {
            return CR_ERR_OUT_OF_STEP;
        }
        if (is_seen_by_owner(lesson->memory, event->seat) != (event->card >= 0)) {
            return CR_ERR_OTHER_VIEWER;
        }
        if (event->card < 0) {
            unseen_hands |= BIT(event->seat);
            unseen++;
        } else if (!cri_strike_card(pool, event->card) && !cri_strike_card(pool, UNSEEN)) {
            return CR_ERR_OUT_OF_STEP;
        }
        cri_put_into(known, event->seat, 0, event->card < 0 ? UNSEEN : event->card);
    }
    if (count_bits(unseen_hands) == 1 && known->sizes[lowest_bit(unseen_hands)] == unseen) {
        cri_set_zone(known, lowest_bit(unseen_hands), pool);
    }
    return CR_OK;
}

cr_status learn_moved_hands(struct lesson *lesson)
{
    struct pile hands[UNO_SEATS];
    struct pile pool = {0};
    int takers[UNO_SEATS];
    const uint32_t givers = lift_hands(lesson, hands, takers);

    if (!givers || lesson->game->two_faced) {
        return CR_ERR_OUT_OF_STEP;
    }
    if (takers[lowest_bit(givers)] != CR_SEAT_NONE) {
        return pass_known_hands(lesson->memory, givers, hands, takers);
    }
    FOR_EACH_BIT(seat, givers) {
        forget_draws(lesson->memory, seat);
        for (int i = 0; i < hands[seat].size; i++) {
            add_to_pile(&pool, hands[seat].cards[i]);
        }
    }
    note_cards_in_hands(lesson->memory, &pool);
    return deal_pooled_cards(lesson, &pool);
}
