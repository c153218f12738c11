#include "uno/cards.h"

#include <string.h>

#define COLORED(color, rank)                                                                       \
    {                                                                                              \
        FACES_OF_RANK(rank) | WILD_FACES, BIT(CR_UNO_CARD(color, rank)),                           \
            BIT(CR_UNO_CARD(color, rank)), color, rank, (rank) < CR_UNO_SKIP ? (rank) : 20         \
    }

#define WILD(card, spare_at, spare_bits, points)                                                   \
    {                                                                                              \
        WILD_FACES, BIT(spare_at), (BIT(spare_bits) - 1) << (spare_at), CR_COLOR_NONE, card,       \
            points                                                                                 \
    }

#define ONE_TO_DRAW_TWO(EACH, color)                                                               \
    EACH(color, 1), EACH(color, 2), EACH(color, 3), EACH(color, 4), EACH(color, 5),                \
        EACH(color, 6), EACH(color, 7), EACH(color, 8), EACH(color, 9), EACH(color, 10),           \
        EACH(color, 11), EACH(color, 12)

#define FACES_IN(color) COLORED(color, 0), ONE_TO_DRAW_TWO(COLORED, color)

const struct face cri_uno_faces[UNO_FACES] = {
    FACES_IN(CR_COLOR_RED),
    FACES_IN(CR_COLOR_GREEN),
    FACES_IN(CR_COLOR_BLUE),
    FACES_IN(CR_COLOR_YELLOW),
    WILD(CR_UNO_WILD, 60, 2, 50),
    WILD(CR_UNO_WILD_DRAW_FOUR, 62, 2, 50),
    WILD(CR_UNO_WILD_SWAP, 0, 0, 40),
    WILD(CR_UNO_WILD_SHUFFLE, 0, 0, 40),
    WILD(CR_UNO_WILD_CUSTOM, 0, 0, 40),
    WILD(CR_UNO_WILD_CUSTOM + 1, 0, 0, 40),
    WILD(CR_UNO_WILD_CUSTOM + 2, 0, 0, 40),
};

#define TWO_OF(color, rank) CR_UNO_CARD(color, rank), CR_UNO_CARD(color, rank)
#define FOUR_OF(card) card, card, card, card
#define CARDS_IN(color) CR_UNO_CARD(color, 0), ONE_TO_DRAW_TWO(TWO_OF, color)

int cri_uno_list_deck(int deck, uint8_t *cards)
{
    static const uint8_t classic[] = {
        CARDS_IN(CR_COLOR_RED),    CARDS_IN(CR_COLOR_GREEN), CARDS_IN(CR_COLOR_BLUE),
        CARDS_IN(CR_COLOR_YELLOW), FOUR_OF(CR_UNO_WILD),     FOUR_OF(CR_UNO_WILD_DRAW_FOUR),
    };
    int size = COUNT_OF(classic);

    memcpy(cards, classic, sizeof classic);
    if (deck != DECK_CLASSIC) {
        cards[size++] = deck == DECK_SWAP ? CR_UNO_WILD_SWAP : CR_UNO_WILD_SHUFFLE;
        for (int custom = 0; custom < UNO_CUSTOMS; custom++) {
            cards[size++] = (uint8_t)(CR_UNO_WILD_CUSTOM + custom);
        }
    }
    return size;
}

void cri_uno_list_hand(const struct hand *hand, struct pile *pile)
{
    pile->size = 0;
    FOR_EACH_BIT(card, hand->held) {
        for (int copies = copies_held(hand, card); copies > 0; copies--) {
            add_to_pile(pile, card);
        }
    }
}

int cri_uno_hand_points(const struct hand *hand)
{
    int points = 0;

    FOR_EACH_BIT(card, hand->held) {
        points += copies_held(hand, card) * face_of(card)->points;
    }
    return points;
}

static bool is_face(cr_card card)
{
    return card >= 0 && card < UNO_FACES;
}

int cr_uno_card_color(cr_card card)
{
    return is_face(card) ? face_of(card)->color : CR_COLOR_NONE;
}

int cr_uno_card_rank(cr_card card)
{
    return is_face(card) && !is_wild(card) ? face_of(card)->symbol : -1;
}

cr_status cr_uno_points(const cr_card *cards, size_t count, int32_t *points)
{
    int32_t sum = 0;

    if (!points || (!cards && count > 0)) {
        return CR_ERR_NULL;
    }
    if (count > CR_MAX_CARDS) {
        return CR_ERR_TOO_MANY_CARDS;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_face(cards[i])) {
            return CR_ERR_NO_SUCH_CARD;
        }
        sum += face_of(cards[i])->points;
    }
    *points = sum;
    return CR_OK;
}
