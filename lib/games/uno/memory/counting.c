/* Counting cards: those that must be in some hand, though it may not be known in whose. */
#include "base/shuffle.h"
#include "games/uno/memory/memory.h"

static void tally_known_hands(const struct layout *layout, int copies[CARD_CODES])
{
    memset(copies, 0, CARD_CODES * sizeof *copies);
    for (const struct pile *hand = layout->zones; hand < layout->zones + UNO_SEATS; hand++) {
        for (int i = 0; i < hand->size; i++) {
            copies[hand->cards[i]]++;
        }
    }
}

/* Notes that these cards are all in the hands. */
void note_cards_in_hands(cr_memory *memory, const struct pile *cards)
{
    int16_t *in_hands = edit_uno_notes(memory)->in_hands;
    int copies[CARD_CODES];

    cri_tally(cards, copies);
    for (int card = 0; card < MOST_FACES; card++) {
        in_hands[card] = (int16_t)(copies[card] > in_hands[card] ? copies[card] : in_hands[card]);
    }
}

/* Keeps a count up as a card comes to the hands or leaves them. A hidden card that leaves may have
 * been any of those that were counted. */
void count_moved_card(cr_memory *memory, int card, int change)
{
    int16_t *in_hands = edit_uno_notes(memory)->in_hands;

    for (int face = 0; face < MOST_FACES; face++) {
        if (in_hands[face] > 0 && (face == card || (card == UNSEEN && change < 0))) {
            in_hands[face] = (int16_t)smaller(in_hands[face] + change, UINT8_MAX);
        }
    }
}

/* Once every card outside the hands is known, they hold the rest of the deck. If only one hand is
 * not wholly known, it can be named. */
void count_the_cards(struct lesson *lesson)
{
    cr_memory *memory = lesson->memory;
    struct layout layout;
    struct pile deck;
    struct pile rest;
    struct pile held = {0};
    int vague = 0;

    cri_unpack(&memory->known, &layout);
    cri_uno_deck(&memory->table, &deck);
    cri_unnamed_cards(&deck, &layout, &rest);
    for (int seat = 0; seat < memory->table.match.players; seat++) {
        struct pile *hand = &layout.zones[seat];
        int sure = 0;
        while (sure < hand->size && is_wholly_known(lesson->game, hand->cards[sure])) {
            add_to_pile(&held, hand->cards[sure++]);
        }
        if (hand->size - sure == rest.size) {
            memcpy(hand->cards + sure, rest.cards, (size_t)rest.size);
            cri_set_zone(&memory->known, seat, hand);
            return;
        }
        vague += hand->size - sure;
    }
    if (vague == rest.size && !lesson->game->two_faced) {
        memcpy(held.cards + held.size, rest.cards, (size_t)rest.size);
        held.size += rest.size;
        note_cards_in_hands(memory, &held);
    }
}

bool has_counted_cards(const cr_memory *memory)
{
    static const int16_t none_counted[MOST_FACES];

    return memcmp(uno_notes(memory)->in_hands, none_counted, sizeof none_counted) != 0;
}

/* Gives the counted cards that no hand is known to hold to unseen places in the hands, by chance.
 * The place of a card that was just drawn is the last to be used. */
void scatter_counted_cards(const cr_memory *memory, struct layout *layout, struct stream *stream)
{
    const struct uno_notes *notes = uno_notes(memory);
    int known[CARD_CODES];
    struct pile deck;
    struct pile unnamed;
    struct pile cards = {0};

    if (!has_counted_cards(memory)) {
        return;
    }
    tally_known_hands(layout, known);
    cri_uno_deck(&memory->table, &deck);
    cri_unnamed_cards(&deck, layout, &unnamed);
    for (int card = 0; card < MOST_FACES; card++) {
        for (int copies = known[card];
             copies < notes->in_hands[card] && cri_strike_card(&unnamed, card); copies++) {
            add_to_pile(&cards, card);
        }
    }
    const bool spares_drawn = notes->drawn == UNSEEN && cards.size < known[UNSEEN];
    while (cards.size < known[UNSEEN] - spares_drawn) {
        add_to_pile(&cards, UNSEEN);
    }
    cri_shuffle(stream, cards.cards, cards.size);
    for (int seat = 0; seat < UNO_SEATS; seat++) {
        struct pile *hand = &layout->zones[seat];
        const int open = hand->size - (spares_drawn && seat == memory->table.match.turn);
        for (int i = 0; i < open && cards.size > 0; i++) {
            if (hand->cards[i] == UNSEEN) {
                hand->cards[i] = cards.cards[--cards.size];
            }
        }
    }
}
