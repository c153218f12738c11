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
static void add_flip_card(struct uno *game, int seat, int card)
{
    const int face = flip_face_on(game, card);

    game->hands[seat].held |= face == UNSEEN ? 0 : BIT(face);
    if (is_view(&game->match)) {
        insert_in_order(game->piles + start_in_gap(game, seat), game->sizes[seat], card);
    } else {
        const int place = card + has_move(whole_cards(&game->hands[seat]), card);
        game->hands[seat].spare[place / 64] |= BIT(place % 64);
    }
}

void turn_hand(struct uno *game, int seat)
{
    uint64_t held = 0;

    FOR_EACH_MOVE(card, whole_cards(&game->hands[seat])) {
        held |= BIT(flip_face_on(game, card));
    }
    game->hands[seat].held = held;
}

/* Of two copies the first in the deck's order goes, unless the other was just drawn. */
static int remove_flip_face(struct uno *game, int seat, int face)
{
    struct hand *hand = &game->hands[seat];
    int played = game->drawn;
    int copies = 0;

    FOR_EACH_MOVE(card, whole_cards(hand)) {
        const bool has_face = flip_face_on(game, card) == face;
        played = has_face && played == CR_CARD_NONE ? card : played;
        copies += has_face;
    }
    const int place = played + (played == FIRST_TWIN && has_move(whole_cards(hand), SECOND_TWIN));
    hand->spare[place / 64] ^= BIT(place % 64);
    hand->held ^= (uint64_t)(copies == 1) << face;
    return played;
}

static int count_flip_copies(const struct uno *game, int seat, int face)
{
    struct pile hand;
    int copies = 0;

    list_flip_hand(game, seat, &hand);
    for (int i = 0; i < hand.size; i++) {
        copies += flip_face_on(game, hand.cards[i]) == face;
    }
    return copies;
}

const struct card_keeping cri_flip_keeping = {flip_face_on, add_flip_card, remove_flip_face,
                                              list_flip_hand, count_flip_copies};
