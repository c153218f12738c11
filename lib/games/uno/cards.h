/* The faces of the UNO deck, and a hand of them. */
#ifndef CRI_UNO_CARDS_H
#define CRI_UNO_CARDS_H

#include <cardrules/uno.h>

#include "core/zones.h"

enum {
    UNO_COLORS = 4,
    UNO_RANKS = 13,
    UNO_CUSTOMS = 3,
    UNO_FACES = CR_UNO_WILD_CUSTOM + UNO_CUSTOMS,
    UNO_CARDS = 112,
    UNO_DECK_POINTS = 1400
};

enum { DECK_SWAP, DECK_SHUFFLE, DECK_CLASSIC };

/* A set of faces has a bit for each card number:
 *
 *     58  56   55   54   53  52  51    39  38    26  25    13  12     0
 *     C3..C1   WH   WS   W4   W   yellow     blue      green      red    */
#define ALL_FACES (BIT(UNO_FACES) - 1)
#define WILD_FACES (ALL_FACES & ~(BIT(CR_UNO_WILD) - 1))
#define FACES_OF_COLOR(color) ((BIT(UNO_RANKS) - 1) << UNO_RANKS * (color))
#define FACES_OF_RANK(rank) ((BIT(0) | BIT(13) | BIT(26) | BIT(39)) << (rank))

#define ACTION_FACES                                                                               \
    (FACES_OF_RANK(CR_UNO_SKIP) | FACES_OF_RANK(CR_UNO_REVERSE) | FACES_OF_RANK(CR_UNO_DRAW_TWO))
#define NUMBER_FACES (ALL_FACES & ~ACTION_FACES & ~WILD_FACES)

/* `spare` counts the copies beyond the first: one bit for a coloured card, at its number, and two
 * each for W and W4, at bits 60 and 62. */
struct hand {
    uint64_t held;
    uint64_t spare;
};

struct face {
    uint64_t fits_on_it; /* whatever the colour in force */
    uint64_t spare_unit;
    uint64_t spare_mask;
    int8_t color;
    uint8_t symbol; /* a coloured card's rank, or a wild's own number */
    uint8_t points;
};

extern const struct face cri_uno_faces[UNO_FACES];

static inline const struct face *face_of(int card)
{
    return &cri_uno_faces[card];
}

static inline bool is_wild(int card)
{
    return card >= CR_UNO_WILD;
}

static inline bool is_custom(int card)
{
    return card >= CR_UNO_WILD_CUSTOM;
}

static inline bool is_draw_two(int card)
{
    return face_of(card)->symbol == CR_UNO_DRAW_TWO;
}

/* Whether a hand has a twin is a toss-up, so these two do without a branch. */
static inline void add_card(struct hand *hand, int card)
{
    hand->spare += face_of(card)->spare_unit & (0 - (hand->held >> card & 1));
    hand->held |= BIT(card);
}

static inline void remove_card(struct hand *hand, int card)
{
    const uint64_t is_last = (hand->spare & face_of(card)->spare_mask) == 0;

    hand->spare -= face_of(card)->spare_unit & (is_last - 1);
    hand->held ^= is_last << card;
}

/* The hand must hold the card. */
static inline int copies_held(const struct hand *hand, int card)
{
    const struct face *face = face_of(card);

    return 1 + (int)((hand->spare & face->spare_mask) >> lowest_bit(face->spare_unit));
}

#endif
