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
#define FLIP_NUMBER(n, first, color, letter)                                                       \
    FLIP_FACE(first, color, (n)-1, letter #n, CR_SYMBOL_NUMBER, n, n)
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
    .wilds = FLIP_WILDS, .bluffs = BIT(FLIP_WILD_DRAW)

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

enum {
    DARK_1,
    DARK_2,
    DARK_3,
    DARK_4,
    DARK_5,
    DARK_6,
    DARK_7,
    DARK_8,
    DARK_9,
    DARK_D5,
    DARK_E,
    DARK_R,
    DARK_F,
    DARK_W = FLIP_WILD,
    DARK_WC
};

#define P(rank) DARK_##rank
#define T(rank) (FLIP_RANKS + DARK_##rank)
#define O(rank) (2 * FLIP_RANKS + DARK_##rank)
#define V(rank) (3 * FLIP_RANKS + DARK_##rank)

/* The dark face of each card, in the deck's order, beside its light one. Members of BoardGameGeek
 * read these from a printed deck, in thread 2731732. */
/* clang-format off */
static const uint8_t dark_faces[FLIP_CARDS] = {
    P(3), V(2),       /* R1  */   O(R), V(D5),      /* R2  */   DARK_WC, P(7),    /* R3  */
    O(F), V(D5),      /* R4  */   P(2), T(5),       /* R5  */   O(9), P(E),       /* R6  */
    O(1), V(5),       /* R7  */   V(R), T(7),       /* R8  */   V(5), T(R),       /* R9  */
    P(3), P(4),       /* RD1 */   DARK_W, O(D5),    /* RS  */   V(3), T(7),       /* RR  */
    P(8), V(3),       /* RF  */

    O(5), O(F),       /* G1  */   T(D5), T(E),      /* G2  */   P(F), V(2),       /* G3  */
    P(8), T(9),       /* G4  */   O(7), T(4),       /* G5  */   DARK_WC, P(5),    /* G6  */
    O(6), T(2),       /* G7  */   P(R), T(9),       /* G8  */   O(D5), P(R),      /* G9  */
    O(6), T(6),       /* GD1 */   O(9), V(4),       /* GS  */   O(1), P(7),       /* GR  */
    DARK_WC, T(3),    /* GF  */

    V(E), V(E),       /* B1  */   O(8), P(6),       /* B2  */   V(8), T(2),       /* B3  */
    V(1), T(D5),      /* B4  */   O(R), P(9),       /* B5  */   V(R), T(E),       /* B6  */
    O(3), O(E),       /* B7  */   T(4), T(R),       /* B8  */   O(5), V(F),       /* B9  */
    P(6), T(6),       /* BD1 */   P(9), T(1),       /* BS  */   DARK_W, O(4),     /* BR  */
    V(6), V(7),       /* BF  */

    DARK_W, P(E),     /* Y1  */   T(1), T(8),       /* Y2  */   P(D5), V(1),      /* Y3  */
    P(D5), V(F),      /* Y4  */   V(9), T(8),       /* Y5  */   DARK_WC, O(E),    /* Y6  */
    O(2), V(6),       /* Y7  */   O(2), P(1),       /* Y8  */   V(4), T(5),       /* Y9  */
    P(1), V(8),       /* YD1 */   O(3), T(F),       /* YS  */   DARK_W, T(F),     /* YR  */
    O(8), P(4),       /* YF  */

    P(5), P(F), V(7), T(3), /* W */
    O(4), O(7), P(2), V(9), /* W2 */
};
/* clang-format on */

#undef P
#undef T
#undef O
#undef V

/* The deck has two of each coloured light face, and then four of each wild. */
int face_on_side(int card, int side)
{
    if (card >= FLIP_CARDS) {
        const int face = card - half_known(side, 0);
        return face >= 0 && face < SIDE_FACES ? face : UNSEEN;
    }
    if (side == CR_SIDE_DARK) {
        return dark_faces[card];
    }
    return card < 2 * FLIP_WILD ? card / 2 : FLIP_WILD + (card - 2 * FLIP_WILD) / 4;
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
