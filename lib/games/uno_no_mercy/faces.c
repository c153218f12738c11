/* The deck of UNO No Mercy, and what each card is worth. */
#include "games/uno_no_mercy/no_mercy.h"

/* The coloured faces fill the first word of a set. A number's spare copy is at its own bit of the
 * first spare word. The second has two bits for each action, and then four for each wild. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `letter` is a string that the number joins. */
#define MERCY_NUMBER(n, color, letter)                                                             \
    {                                                                                              \
        OF_RANK(MERCY_RANKS, n), SPARE(0, MERCY_RANKS *(color) + (n), 1), letter #n,               \
            MERCY_RANKS *(color) + (n), color, CR_SYMBOL_NUMBER, n, n                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define MERCY_ACTION(color, index, name, symbol, figure)                                           \
    {                                                                                              \
        OF_RANK(MERCY_RANKS, 10 + (index)), SPARE(1, 12 * (color) + 2 * (index), 2), name,         \
            MERCY_RANKS *(color) + 10 + (index), color, symbol, figure, 20                         \
    }
#define MERCY_WILD(index, name, symbol, figure)                                                    \
    {                                                                                              \
        0, SPARE(1, 48 + 4 * (index), 4), name, 64 + (index), CR_COLOR_NONE, symbol, figure, 50    \
    }

#define MERCY_COLOR(color, letter)                                                                 \
    MERCY_NUMBER(0, color, letter), ONE_TO_NINE(MERCY_NUMBER, color, letter),                      \
        MERCY_ACTION(color, 0, letter "S", CR_SYMBOL_SKIP, -1),                                    \
        MERCY_ACTION(color, 1, letter "R", CR_SYMBOL_REVERSE, -1),                                 \
        MERCY_ACTION(color, 2, letter "D", CR_SYMBOL_DRAW, 2),                                     \
        MERCY_ACTION(color, 3, letter "D4", CR_SYMBOL_DRAW, 4),                                    \
        MERCY_ACTION(color, 4, letter "A", CR_SYMBOL_DISCARD_ALL, -1),                             \
        MERCY_ACTION(color, 5, letter "E", CR_SYMBOL_SKIP_EVERYONE, -1)

const struct side cri_no_mercy_side = {
    .faces =
        {
            MERCY_COLOR(CR_COLOR_RED, "R"),
            MERCY_COLOR(CR_COLOR_GREEN, "G"),
            MERCY_COLOR(CR_COLOR_BLUE, "B"),
            MERCY_COLOR(CR_COLOR_YELLOW, "Y"),
            MERCY_WILD(0, "WR4", CR_SYMBOL_REVERSE_DRAW, 4),
            MERCY_WILD(1, "W6", CR_SYMBOL_DRAW, 6),
            MERCY_WILD(2, "W10", CR_SYMBOL_DRAW, 10),
            MERCY_WILD(3, "WC", CR_SYMBOL_ROULETTE, -1),
        },
    .count = MERCY_FACES,
    .ranks = MERCY_RANKS,
    .numbers = OF_RANKS_BELOW(MERCY_RANKS, 10),
    .draw_cards = OF_RANK(MERCY_RANKS, 12) | OF_RANK(MERCY_RANKS, 13),
    .sevens_and_zeros = OF_RANK(MERCY_RANKS, 7) | OF_RANK(MERCY_RANKS, 0),
};

#define TWICE(face) face, face
#define THRICE(face) face, face, face
#define TWICE_AFTER(n, first) TWICE((first) + (n))
#define MERCY_CARDS_FROM(first)                                                                    \
    TWICE(first), ONE_TO_NINE(TWICE_AFTER, first), THRICE((first) + 10), THRICE((first) + 11),     \
        THRICE((first) + 12), TWICE((first) + 13), THRICE((first) + 14), TWICE((first) + 15)
#define FOUR_TIMES(face) TWICE(face), TWICE(face)

int list_mercy_deck(int deck, uint8_t *cards)
{
    static const uint8_t all[MERCY_CARDS] = {
        MERCY_CARDS_FROM(0), MERCY_CARDS_FROM(16), MERCY_CARDS_FROM(32), MERCY_CARDS_FROM(48),
        FOUR_TIMES(64),      FOUR_TIMES(64),       FOUR_TIMES(65),       FOUR_TIMES(66),
        FOUR_TIMES(67),      FOUR_TIMES(67),
    };

    (void)deck;
    memcpy(cards, all, sizeof all);
    return MERCY_CARDS;
}
