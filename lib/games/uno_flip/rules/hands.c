/* A hand of two-faced cards. In a full state the two `spare` words have a bit for each card of the
 * deck. A view may know only half of a card, so it lists its hands in the gap between the piles. */
#include "games/uno_flip/flip.h"

static int flip_face_on(const struct uno *game, int card)
{
    return face_on_side(card, game->side);
}

static int start_in_gap(const struct uno *game, int seat)
{
    int start = game->discard_size;

    for (int before = 0; before < seat; before++) {
        start += game->sizes[before];
    }
    return start;
}

static struct move_set whole_cards(const struct hand *hand)
{
    return (struct move_set){hand->spare[0], hand->spare[1]};
}

static void list_flip_hand(const struct uno *game, int seat, struct pile *cards)
{
    cards->size = 0;
    if (is_view(&game->match)) {
        cards->size = game->sizes[seat];
        memcpy(cards->cards, game->piles + start_in_gap(game, seat), game->sizes[seat]);
    }
    FOR_EACH_MOVE(card, whole_cards(&game->hands[seat])) {
        add_to_pile(cards, card_at_place(card));
    }
}

/* A view is given its hands seat by seat, and keeps each in an order that tells nothing. */
COLD static void add_to_view(struct uno *game, int seat, int card)
{
    const int face = flip_face_on(game, card);

    game->hands[seat].held |= face == UNSEEN ? 0 : BIT(face);
    insert_in_order(game->piles + start_in_gap(game, seat), game->sizes[seat], card);
}

static void add_flip_card(struct uno *game, int seat, int card)
{
    struct hand *hand = &game->hands[seat];
    const unsigned word = (unsigned)card / 64;

    if (is_view(&game->match)) {
        add_to_view(game, seat, card);
        return;
    }
    /* The second of the twins finds its bit taken, and has the next. */
    hand->spare[word] |= BIT(card & 63) << has_bit(hand->spare[word], card & 63);
    hand->held |= BIT(flip_face_on(game, card));
}

void turn_hand(struct uno *game, int seat)
{
    uint64_t held = 0;

    for (int word = 0; word < 2; word++) {
        FOR_EACH_BIT(place, game->hands[seat].spare[word]) {
            held |= BIT(flip_face_on(game, 64 * word + place));
        }
    }
    game->hands[seat].held = held;
}

/* The places in the deck of a hand's cards that have a face, in one word of the hand. */
static uint64_t places_with(const struct uno *game, const struct hand *hand, int word, int face)
{
    return hand->spare[word] & cri_flip_places[game->side][face][word];
}

/* Of two copies the first in the deck's order goes, unless the other was just drawn. */
static int remove_flip_face(struct uno *game, int seat, int face)
{
    struct hand *hand = &game->hands[seat];
    const struct move_set copies = {places_with(game, hand, 0, face),
                                    places_with(game, hand, 1, face)};
    const uint64_t is_high = copies.low == 0;
    const int first = 64 * (int)is_high + lowest_bit(copies.low | (copies.high & (0 - is_high)));
    const int played = game->drawn == CR_CARD_NONE ? first : game->drawn;
    const unsigned place =
        (unsigned)played + ((played == FIRST_TWIN) & has_bit(copies.low, SECOND_TWIN));
    const uint64_t high = (uint64_t)(place / 64) << place % 64;
    const uint64_t low = BIT(place % 64) ^ high;

    hand->spare[0] ^= low;
    hand->spare[1] ^= high;
    hand->held ^= (uint64_t)(((copies.low ^ low) | (copies.high ^ high)) == 0) << face;
    return played;
}

static int count_flip_copies(const struct uno *game, int seat, int face)
{
    struct pile hand;
    int copies = 0;

    if (!is_view(&game->match)) {
        return count_bits(places_with(game, &game->hands[seat], 0, face)) +
               count_bits(places_with(game, &game->hands[seat], 1, face));
    }
    list_flip_hand(game, seat, &hand);
    for (int i = 0; i < hand.size; i++) {
        copies += flip_face_on(game, hand.cards[i]) == face;
    }
    return copies;
}

const struct card_keeping cri_flip_keeping = {flip_face_on, add_flip_card, remove_flip_face,
                                              list_flip_hand, count_flip_copies};
