/* The decks of classic UNO, and what each card is worth. */
#include "games/uno/hooks.h"

/* A set of faces has a bit for each card number:
 *
 *     58  56   55   54   53  52  51    39  38    26  25    13  12     0
 *     C3..C1   WH   WS   W4   W   yellow     blue      green      red
 *
 * A coloured card's spare copy is at the same bit, and those of W and W4 are at bits 60 and 62. */
#define CLASSIC_WILDS (BIT(UNO_FACES) - BIT(CR_UNO_WILD))

#define CLASSIC(color, rank, name, symbol, figure, points)                                         \
    {                                                                                              \
        OF_RANK(13, rank) | CLASSIC_WILDS, SPARE(0, CR_UNO_CARD(color, rank), 1), name,            \
            CR_UNO_CARD(color, rank), color, symbol, figure, points                                \
    }
/* NOLINTBEGIN(bugprone-macro-parentheses): `letter` is a string that the number joins. */
#define CLASSIC_NUMBER(n, color, letter) CLASSIC(color, n, letter #n, CR_SYMBOL_NUMBER, n, n)
/* NOLINTEND(bugprone-macro-parentheses) */
#define CLASSIC_COLOR(color, letter)                                                               \
    CLASSIC_NUMBER(0, color, letter), ONE_TO_NINE(CLASSIC_NUMBER, color, letter),                  \
        CLASSIC(color, CR_UNO_SKIP, letter "S", CR_SYMBOL_SKIP, -1, 20),                           \
        CLASSIC(color, CR_UNO_REVERSE, letter "R", CR_SYMBOL_REVERSE, -1, 20),                     \
        CLASSIC(color, CR_UNO_DRAW_TWO, letter "D", CR_SYMBOL_DRAW, 2, 20)

const struct side cri_uno_side = {
    .faces =
        {
            CLASSIC_COLOR(CR_COLOR_RED, "R"),
            CLASSIC_COLOR(CR_COLOR_GREEN, "G"),
            CLASSIC_COLOR(CR_COLOR_BLUE, "B"),
            CLASSIC_COLOR(CR_COLOR_YELLOW, "Y"),
            {CLASSIC_WILDS, SPARE(0, 60, 2), "W", 52, CR_COLOR_NONE, CR_SYMBOL_WILD, -1, 50},
            {CLASSIC_WILDS, SPARE(0, 62, 2), "W4", 53, CR_COLOR_NONE, CR_SYMBOL_DRAW, 4, 50},
            {CLASSIC_WILDS, SPARE(0, 0, 0), "WS", 54, CR_COLOR_NONE, CR_SYMBOL_SWAP, -1, 40},
            {CLASSIC_WILDS, SPARE(0, 0, 0), "WH", 55, CR_COLOR_NONE, CR_SYMBOL_SHUFFLE, -1, 40},
            {CLASSIC_WILDS, SPARE(0, 0, 0), "C1", 56, CR_COLOR_NONE, CR_SYMBOL_CUSTOM, 1, 40},
            {CLASSIC_WILDS, SPARE(0, 0, 0), "C2", 57, CR_COLOR_NONE, CR_SYMBOL_CUSTOM, 2, 40},
            {CLASSIC_WILDS, SPARE(0, 0, 0), "C3", 58, CR_COLOR_NONE, CR_SYMBOL_CUSTOM, 3, 40},
        },
    .count = UNO_FACES,
    .ranks = 13,
    .numbers = OF_RANKS_BELOW(13, 10),
    .sevens_and_zeros = OF_RANK(13, 7) | OF_RANK(13, 0),
    .draw_cards = OF_RANK(13, CR_UNO_DRAW_TWO) | BIT(CR_UNO_WILD_DRAW_FOUR),
    .wilds = CLASSIC_WILDS,
    .bluffs = BIT(CR_UNO_WILD_DRAW_FOUR),
};

#define TWO_OF(rank, color) CR_UNO_CARD(color, rank), CR_UNO_CARD(color, rank)
#define FOUR_OF(card) card, card, card, card
#define CARDS_IN(color)                                                                            \
    CR_UNO_CARD(color, 0), ONE_TO_NINE(TWO_OF, color), TWO_OF(CR_UNO_SKIP, color),                 \
        TWO_OF(CR_UNO_REVERSE, color), TWO_OF(CR_UNO_DRAW_TWO, color)

static int list_classic_deck(int deck, uint8_t *cards)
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

const struct edition cri_uno_edition = {
    .sides = {&cri_uno_side},
    .most_cards = 112,
    .most_copies = 4,
    .most_points = 1400,
    .list_deck = list_classic_deck,
};
