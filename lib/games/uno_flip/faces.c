/* The two sides of UNO Flip's deck, and which faces are back to back. */
#include "games/uno_flip/flip.h"

#define FLIP_WILDS (BIT(FLIP_WILD) | BIT(FLIP_WILD_DRAW))

/* `first` is the number of the side's first face. Hands are kept in rules/hands.c, with no spares.
 */
#define FLIP_FACE(first, color, rank, name, symbol, figure, points)                                \
    {                                                                                              \
        OF_RANK(FLIP_RANKS, rank) | FLIP_WILDS, SPARE(0, 0, 0), name,                              \
            (first) + FLIP_RANKS *(color) + (rank), color, symbol, figure, points                  \
    }
/* NOLINTBEGIN(bugprone-macro-parentheses): `letter` is a string that the number joins. */
#define FLIP_NUMBER(n, first, color, letter)                                                       \
    FLIP_FACE(first, color, (n)-1, letter #n, CR_SYMBOL_NUMBER, n, n)
/* NOLINTEND(bugprone-macro-parentheses) */
#define FLIP_WILD_FACE(name, number, symbol, figure, points)                                       \
    {                                                                                              \
        FLIP_WILDS, SPARE(0, 0, 0), name, number, CR_COLOR_NONE, symbol, figure, points            \
    }

#define LIGHT_COLOR(color, letter)                                                                 \
    ONE_TO_NINE(FLIP_NUMBER, 0, color, letter),                                                    \
        FLIP_FACE(0, color, 9, letter "D1", CR_SYMBOL_DRAW, 1, 10),                                \
        FLIP_FACE(0, color, 10, letter "S", CR_SYMBOL_SKIP, -1, 20),                               \
        FLIP_FACE(0, color, 11, letter "R", CR_SYMBOL_REVERSE, -1, 20),                            \
        FLIP_FACE(0, color, 12, letter "F", CR_SYMBOL_FLIP, -1, 20)

#define DARK_COLOR(color, letter)                                                                  \
    ONE_TO_NINE(FLIP_NUMBER, 52, color, letter),                                                   \
        FLIP_FACE(52, color, 9, letter "D5", CR_SYMBOL_DRAW, 5, 20),                               \
        FLIP_FACE(52, color, 10, letter "E", CR_SYMBOL_SKIP_EVERYONE, -1, 30),                     \
        FLIP_FACE(52, color, 11, letter "R", CR_SYMBOL_REVERSE, -1, 20),                           \
        FLIP_FACE(52, color, 12, letter "F", CR_SYMBOL_FLIP, -1, 20)

#define EITHER_SIDE                                                                                \
    .count = SIDE_FACES, .ranks = FLIP_RANKS, .numbers = OF_RANKS_BELOW(FLIP_RANKS, 9),            \
    .draw_cards = OF_RANK(FLIP_RANKS, 9) | BIT(FLIP_WILD_DRAW), .wilds = FLIP_WILDS,               \
    .bluffs = BIT(FLIP_WILD_DRAW)

const struct side cri_flip_sides[2] = {
    {
        .faces = {LIGHT_COLOR(0, "R"), LIGHT_COLOR(1, "G"), LIGHT_COLOR(2, "B"),
                  LIGHT_COLOR(3, "Y"), FLIP_WILD_FACE("W", 104, CR_SYMBOL_WILD, -1, 40),
                  FLIP_WILD_FACE("W2", 105, CR_SYMBOL_DRAW, 2, 50)},
        .first_color = CR_COLOR_RED,
        EITHER_SIDE,
    },
    {
        .faces = {DARK_COLOR(0, "P"), DARK_COLOR(1, "T"), DARK_COLOR(2, "O"), DARK_COLOR(3, "V"),
                  FLIP_WILD_FACE("W", 104, CR_SYMBOL_WILD, -1, 40),
                  FLIP_WILD_FACE("WC", 106, CR_SYMBOL_DRAW_COLOR, -1, 60)},
        .first_color = CR_COLOR_PINK,
        EITHER_SIDE,
    },
};

/* clang-format off */
enum { LIGHT_1, LIGHT_2, LIGHT_3, LIGHT_4, LIGHT_5, LIGHT_6, LIGHT_7, LIGHT_8, LIGHT_9, LIGHT_D1,
       LIGHT_S, LIGHT_R, LIGHT_F };
enum { DARK_1, DARK_2, DARK_3, DARK_4, DARK_5, DARK_6, DARK_7, DARK_8, DARK_9, DARK_D5,
       DARK_E, DARK_R, DARK_F, DARK_W = FLIP_WILD, DARK_WC };

#define P(rank) DARK_##rank
#define T(rank) (FLIP_RANKS + DARK_##rank)
#define O(rank) (2 * FLIP_RANKS + DARK_##rank)
#define V(rank) (3 * FLIP_RANKS + DARK_##rank)

#define PAIR(place, light, first, second) [place] = {light, first}, {light, second}
#define BOTH_COPIES(light, first, second) PAIR(2 * (light), light, first, second)
#define ROW(rank, r1, r2, g1, g2, b1, b2, y1, y2)                                                  \
    BOTH_COPIES(rank, r1, r2),        BOTH_COPIES(13 + (rank), g1, g2),                            \
    BOTH_COPIES(26 + (rank), b1, b2), BOTH_COPIES(39 + (rank), y1, y2)

/* The backs of the two copies of each light face, in red, green, blue and yellow. Members of
 * BoardGameGeek read these from a printed deck, in thread 2731732. */
static const uint8_t faces_of_cards[FLIP_CARDS][2] = {
    ROW(LIGHT_1,  P(3), V(2),     O(5), O(F),     V(E), V(E),     DARK_W, P(E)),
    ROW(LIGHT_2,  O(R), V(D5),    T(D5), T(E),    O(8), P(6),     T(1), T(8)),
    ROW(LIGHT_3,  DARK_WC, P(7),  P(F), V(2),     V(8), T(2),     P(D5), V(1)),
    ROW(LIGHT_4,  O(F), V(D5),    P(8), T(9),     V(1), T(D5),    P(D5), V(F)),
    ROW(LIGHT_5,  P(2), T(5),     O(7), T(4),     O(R), P(9),     V(9), T(8)),
    ROW(LIGHT_6,  O(9), P(E),     DARK_WC, P(5),  V(R), T(E),     DARK_WC, O(E)),
    ROW(LIGHT_7,  O(1), V(5),     O(6), T(2),     O(3), O(E),     O(2), V(6)),
    ROW(LIGHT_8,  V(R), T(7),     P(R), T(9),     T(4), T(R),     O(2), P(1)),
    ROW(LIGHT_9,  V(5), T(R),     O(D5), P(R),    O(5), V(F),     V(4), T(5)),
    ROW(LIGHT_D1, P(3), P(4),     O(6), T(6),     P(6), T(6),     P(1), V(8)),
    ROW(LIGHT_S,  DARK_W, O(D5),  O(9), V(4),     P(9), T(1),     O(3), T(F)),
    ROW(LIGHT_R,  V(3), T(7),     O(1), P(7),     DARK_W, O(4),   DARK_W, T(F)),
    ROW(LIGHT_F,  P(8), V(3),     DARK_WC, T(3),  V(6), V(7),     O(8), P(4)),
    PAIR(104, FLIP_WILD, P(5), P(F)),      PAIR(106, FLIP_WILD, V(7), T(3)),
    PAIR(108, FLIP_WILD_DRAW, O(4), O(7)), PAIR(110, FLIP_WILD_DRAW, P(2), V(9)),
};

#define IN_WORD(word, place) ((uint64_t)((place) / 64 == (word)) << (place) % 64)
#define BOTH_IN(word, a, b) (IN_WORD(word, a) | IN_WORD(word, b))
#define TWO(a, b) {BOTH_IN(0, a, b), BOTH_IN(1, a, b)}
#define FOUR(a, b, c, d) {BOTH_IN(0, a, b) | BOTH_IN(0, c, d), BOTH_IN(1, a, b) | BOTH_IN(1, c, d)}
#define LIGHT(n, first) TWO(2 * ((first) + (n) - 1), 2 * ((first) + (n)) - 1)
#define THIRTEEN(first)                                                                            \
    ONE_TO_NINE(LIGHT, first), LIGHT(10, first), LIGHT(11, first), LIGHT(12, first),               \
    LIGHT(13, first)

/* An index to that list: the places in it of each face, as bits. */
const uint64_t cri_flip_places[2][SIDE_FACES][2] = {
    {THIRTEEN(0), THIRTEEN(13), THIRTEEN(26), THIRTEEN(39),
     FOUR(104, 105, 106, 107), FOUR(108, 109, 110, 111)},
    {TWO(93, 96), TWO(8, 110), TWO(0, 18), TWO(19, 103), TWO(37, 104), TWO(55, 70), TWO(5, 49),
     TWO(24, 32), TWO(61, 72), TWO(82, 84), TWO(11, 79), TWO(40, 43), TWO(30, 105),  /* pink */
     TWO(73, 80), TWO(39, 57), TWO(51, 107), TWO(35, 66), TWO(9, 95), TWO(45, 71), TWO(15, 23),
     TWO(81, 87), TWO(33, 41), TWO(28, 59), TWO(29, 63), TWO(17, 67), TWO(99, 101),  /* teal */
     TWO(12, 48), TWO(90, 92), TWO(64, 98), TWO(75, 108), TWO(26, 68), TWO(38, 44), TWO(34, 109),
     TWO(54, 102), TWO(10, 46), TWO(21, 42), TWO(65, 89), TWO(2, 60), TWO(6, 27),  /* orange */
     TWO(58, 83), TWO(1, 31), TWO(22, 25), TWO(47, 94), TWO(13, 16), TWO(76, 91), TWO(77, 106),
     TWO(56, 97), TWO(86, 111), TWO(3, 7), TWO(52, 53), TWO(14, 62), TWO(69, 85),  /* purple */
     FOUR(20, 74, 78, 100), FOUR(4, 36, 50, 88)},
};
/* clang-format on */

#undef P
#undef T
#undef O
#undef V
#undef ROW
#undef PAIR
#undef TWO
#undef FOUR
#undef LIGHT

int face_on_side(int card, int side)
{
    if (RARELY(card >= FLIP_CARDS)) {
        const int face = card - half_known(side, 0);
        return face >= 0 && face < SIDE_FACES ? face : UNSEEN;
    }
    return faces_of_cards[card][side];
}

int list_flip_deck(int deck, uint8_t *cards)
{
    (void)deck;
    for (int card = 0; card < FLIP_CARDS; card++) {
        cards[card] = (uint8_t)card_at_place(card);
    }
    return FLIP_CARDS;
}

/* To a caller, each side is a deck of faces. */
bool cri_flip_any_deck(const struct game *game, int index, struct pile *deck)
{
    (void)game;
    deck->size = 0;
    for (int card = 0; index <= CR_SIDE_DARK && card < FLIP_CARDS; card++) {
        add_to_pile(deck, cri_flip_sides[index].faces[face_on_side(card, index)].number);
    }
    return deck->size > 0;
}
