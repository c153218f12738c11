/* The decks, and what each card is worth. */
#include "games/uno/rules/rules.h"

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

/* Writes a deck in number order, and returns its size. */
int list_deck(int deck, uint8_t *cards)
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

void list_hand(const struct hand *hand, struct pile *pile)
{
    pile->size = 0;
    FOR_EACH_BIT(card, hand->held) {
        for (int copies = copies_held(hand, card); copies > 0; copies--) {
            add_to_pile(pile, card);
        }
    }
}

int hand_points(const struct hand *hand)
{
    int points = 0;

    FOR_EACH_BIT(card, hand->held) {
        points += copies_held(hand, card) * face_of(card)->points;
    }
    return points;
}

void cri_uno_deck(const cr_state *rules, struct pile *deck)
{
    deck->size = list_deck(as_uno(rules)->rules.deck, deck->cards);
}

/* The classic deck is a part of both the others. */
bool cri_uno_any_deck(int index, struct pile *deck)
{
    deck->size = list_deck(index, deck->cards);
    return index < DECK_CLASSIC;
}

void cri_uno_describe_card(cr_card card, cr_card_info *info)
{
    static const int8_t actions[][2] = {
        {CR_SYMBOL_SKIP, -1},    {CR_SYMBOL_REVERSE, -1}, {CR_SYMBOL_DRAW, 2},
        {CR_SYMBOL_WILD, -1},    {CR_SYMBOL_DRAW, 4},     {CR_SYMBOL_SWAP, -1},
        {CR_SYMBOL_SHUFFLE, -1}, {CR_SYMBOL_CUSTOM, 1},   {CR_SYMBOL_CUSTOM, 2},
        {CR_SYMBOL_CUSTOM, 3},
    };
    const struct face *face = face_of(card);
    const int action = is_wild(card) ? card - CR_UNO_WILD + 3 : face->symbol - CR_UNO_SKIP;

    info->symbol = action < 0 ? CR_SYMBOL_NUMBER : actions[action][0];
    info->number = action < 0 ? face->symbol : actions[action][1];
    info->rank = is_wild(card) ? -1 : face->symbol;
    info->color = face->color;
    info->points = face->points;
}

bool cri_uno_is_wild(const cr_state *rules, cr_card card)
{
    (void)rules;
    return is_wild(card);
}

/* The faces that `opening_card` or `last_card` allows. */
uint64_t faces_allowed_by(int option)
{
    return option == NUMBER_CARD ? NUMBER_FACES : option == COLORED_CARD ? ~WILD_FACES : ALL_FACES;
}
