/* The faces of a deck of any UNO game, and the moves as its rules number them. */
#ifndef CRI_UNO_FACES_H
#define CRI_UNO_FACES_H

#include <cardrules/uno.h>

#include "core/zones.h"

enum { UNO_SEATS = 10, UNO_COLORS = 4, MOST_FACES = 68, MOST_UNO_CARDS = 168 };

/* The rules know a face by its place on its side of the deck: the four colours in turn, and then
 * the wilds. That is also the move that plays it. The other moves follow, and are the same in
 * every edition. numbering.c turns all these into the numbers that callers see. */
enum {
    ACT_COLOR = MOST_FACES, /* plus the colour */
    ACT_DRAW = ACT_COLOR + UNO_COLORS,
    ACT_PASS,
    ACT_ACCEPT,
    ACT_CHALLENGE,
    ACT_DONE,
    ACT_FORFEIT,
    ACT_DEAL,
    ACT_CALL,
    ACT_TARGET,                         /* plus the seat */
    ACT_CATCH = ACT_TARGET + UNO_SEATS, /* plus the seat */
    ACTS_END = ACT_CATCH + UNO_SEATS
};

/* A bit for each move. `low` has the first 64 faces, which in most decks is all of them. Any
 * further faces are wilds. */
struct move_set {
    uint64_t low;
    uint64_t high;
};

#define HIGH(move) BIT((move)-64)
#define HIGH_FACES (HIGH(MOST_FACES) - 1)

static inline bool has_move(struct move_set set, int move)
{
    return has_bit(move < 64 ? set.low : set.high, move & 63);
}

static inline bool has_any(struct move_set set)
{
    return (set.low | set.high) != 0;
}

static inline struct move_set common_moves(struct move_set one, struct move_set other)
{
    return (struct move_set){one.low & other.low, one.high & other.high};
}

static inline struct move_set just(int move)
{
    return move < 64 ? (struct move_set){BIT(move), 0} : (struct move_set){0, HIGH(move)};
}

/* The set must not be empty. */
static inline int first_move(struct move_set set)
{
    return set.low ? lowest_bit(set.low) : 64 + lowest_bit(set.high);
}

static inline struct move_set after_first(struct move_set set)
{
    return set.low ? (struct move_set){set.low & (set.low - 1), set.high}
                   : (struct move_set){0, set.high & (set.high - 1)};
}

/* Runs a statement with `move` set to each member of a set, lowest first. */
#define FOR_EACH_MOVE(move, set)                                                                   \
    for (struct move_set move##_rest = (set); has_any(move##_rest);                                \
         move##_rest = after_first(move##_rest))                                                   \
        for (int(move) = first_move(move##_rest), move##_once = 1; move##_once; move##_once = 0)

/* `held` has a bit for each of the first 64 faces. `spare` counts the copies beyond the one that
 * the bit stands for, in the place that each face gives. */
struct hand {
    uint64_t held;
    uint64_t spare[2];
};

struct face {
    uint64_t fits_on_it; /* whatever the colour in force */
    uint64_t spare_mask;
    uint8_t spare_word;
    char name[4];
    uint8_t number; /* as callers know it */
    int8_t color;   /* from 0 on each side of the deck */
    uint8_t symbol; /* a `CR_SYMBOL_` constant */
    int8_t figure;  /* the number on it, or -1 */
    uint8_t points;
};

/* What one more spare copy adds to its word. */
static inline uint64_t spare_unit(const struct face *face)
{
    return face->spare_mask & (0 - face->spare_mask);
}

/* The faces that are in play together. The sets are of the first 64. */
struct side {
    struct face faces[MOST_FACES];
    int count;
    int ranks;       /* in each colour */
    int first_color; /* as callers know it */
    uint64_t numbers;
    uint64_t sevens_and_zeros;
    uint64_t draw_cards;
    uint64_t wilds;
    uint64_t bluffs; /* the wild that is a bluff while its player holds the colour in force */
};

/* For writing a table of faces. `SPARE` gives the word, the first bit and the count of bits. */
#define SPARE(word, at, bits) (BIT(bits) - 1) << (at), word
#define OF_RANK(ranks, rank) ((BIT(0) | BIT(ranks) | BIT(2 * (ranks)) | BIT(3 * (ranks))) << (rank))
#define OF_RANKS_BELOW(ranks, end) (OF_RANK(ranks, 0) * (BIT(end) - 1))
#define ONE_TO_NINE(EACH, ...)                                                                     \
    EACH(1, __VA_ARGS__), EACH(2, __VA_ARGS__), EACH(3, __VA_ARGS__), EACH(4, __VA_ARGS__),        \
        EACH(5, __VA_ARGS__), EACH(6, __VA_ARGS__), EACH(7, __VA_ARGS__), EACH(8, __VA_ARGS__),    \
        EACH(9, __VA_ARGS__)

static inline bool is_wild(const struct face *face)
{
    return face->color == CR_COLOR_NONE;
}

/* Whether it makes the next seat take as many cards as its figure says. */
static inline bool is_draw_card(const struct face *face)
{
    return face->symbol == CR_SYMBOL_DRAW || face->symbol == CR_SYMBOL_REVERSE_DRAW;
}

static inline int penalty_of(const struct face *face)
{
    return is_draw_card(face) ? face->figure : 0;
}

static inline bool is_number(const struct face *face, int number)
{
    return face->symbol == CR_SYMBOL_NUMBER && face->figure == number;
}

#endif
