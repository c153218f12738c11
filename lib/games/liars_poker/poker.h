/* The options and the state of a match of Liar's Poker. */
#ifndef CRI_POKER_POKER_H
#define CRI_POKER_POKER_H

#include <cardrules/liars_poker.h>

#include "core/state.h"

enum {
    SUITS = 4,
    DEUCE = 2,
    POKER_FACES = 52,
    MAX_DECKS = 4,
    CLAIM_KINDS = CR_CLAIM_MANY + 1,
    MAX_CLAIMS = 884
};

enum { LOSER_HAS_FEWER, LOSER_HAS_MORE };
enum { WILD_DEUCES, WILD_NONE };

struct poker_rules {
    uint8_t decks;
    uint8_t low_rank;
    uint8_t cards; /* 0 for auto, as is `max_cards` */
    uint8_t loser;
    uint8_t max_cards;
    uint8_t wild;
    uint8_t exact;
    uint8_t long_runs;
    uint8_t ace_low;
    uint8_t suit_order;
    uint8_t fan;
    struct item hands[CLAIM_KINDS];

    /* What follows from the options. */
    uint8_t first_count;
    uint8_t count_limit;
    uint8_t padding;
    uint16_t first_claim[CLAIM_KINDS + 1]; /* for each entry of `hands`; the last is the total */
};

struct poker {
    struct match match;
    struct poker_rules rules;

    int16_t last_claim;
    int8_t challenger;
    int8_t loser;
    uint8_t counts[CR_MAX_SEATS];
    uint8_t sizes[CR_MAX_SEATS];

    /*  | hand 0, in number order | hand 1 | ... | draw pile, top to bottom | zeros | */
    uint8_t cards[CR_MAX_CARDS];

    /* Claims only rise, so the set of those made is also their order. */
    uint8_t claims[(MAX_CLAIMS + 7) / 8];
    uint8_t padding;
};

_Static_assert(sizeof(struct poker) <= sizeof(cr_state), "a state has room for it");

static inline const struct poker *as_poker(const cr_state *state)
{
    return (const struct poker *)state;
}

static inline struct poker *edit_poker(cr_state *state)
{
    return (struct poker *)state;
}

static inline int rank_of(int card)
{
    return card / SUITS + DEUCE;
}

static inline int suit_of(int card)
{
    return card % SUITS;
}

static inline int rank_count(const struct poker_rules *rules)
{
    return CR_RANK_ACE + 1 - rules->low_rank;
}

static inline int deck_size(const struct poker_rules *rules)
{
    return rules->decks * SUITS * rank_count(rules);
}

static inline bool has_wilds(const struct poker_rules *rules)
{
    return rules->wild == WILD_DEUCES && rules->low_rank == DEUCE;
}

static inline bool is_wild_card(const struct poker_rules *rules, int card)
{
    return rank_of(card) == DEUCE && has_wilds(rules);
}

static inline int claim_count(const struct poker_rules *rules)
{
    return rules->first_claim[CLAIM_KINDS];
}

/* The moves after the claims, counted from `claim_count`. */
enum { MOVE_CHALLENGE, MOVE_DEAL, MOVE_PICK };

/* Where a hand starts in `cards`. With `players` for the seat, where the pile does. */
static inline int hand_start(const struct poker *game, int seat)
{
    int start = 0;

    for (int before = 0; before < seat; before++) {
        start += game->sizes[before];
    }
    return start;
}

static inline int cards_in_hands(const struct poker *game)
{
    return hand_start(game, game->match.players);
}

static inline bool was_claimed(const struct poker *game, int claim)
{
    return has_bit(game->claims[claim / 8], claim % 8);
}

/* A seat that has gone out since the round still has its hand on the table. A written position may
 * leave the hands out, but its loser took part all the same. */
static inline int previous_in_round(const struct poker *game, int seat)
{
    const int players = game->match.players;
    const int loser = game->challenger == CR_SEAT_NONE ? CR_SEAT_NONE : game->loser;

    do {
        seat = (seat + players - 1) % players;
    } while (!is_in(&game->match, seat) && game->sizes[seat] == 0 && seat != loser);
    return seat;
}

static inline void add_claim(struct poker *game, int claim)
{
    game->claims[claim / 8] |= (uint8_t)BIT(claim % 8);
    game->last_claim = (int16_t)claim;
}

#endif
