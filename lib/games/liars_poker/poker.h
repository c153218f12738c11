/* The options and the state of a match of Liar's Poker. */
#ifndef CRI_POKER_POKER_H
#define CRI_POKER_POKER_H

#include <cardrules/liars_poker.h>

#include "core/state.h"

enum {
    SUITS = 4,
    DEUCE = 2,
    SUITED_FACES = 52,
    POKER_FACES = CR_POKER_BLANK + 1,
    MAX_DECKS = 4,
    MOST_EXTRAS = 12, /* of jokers, of blanks and of common cards */
    CLAIM_KINDS = CR_CLAIM_MANY + 1,
    MAX_CLAIMS = 884
};

enum { LOSER_HAS_FEWER, LOSER_HAS_MORE };
enum { WILD_DEUCES, WILD_NONE };
enum { FLUSH_BY_SUIT, FLUSH_BY_TOP };

enum { ZONE_COMMON = FIRST_OWN_ZONE };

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
    uint8_t jokers;
    uint8_t own_jokers;
    uint8_t blanks;
    uint8_t common_cards;
    uint8_t flush;
    struct item hands[CLAIM_KINDS];

    /* What follows from the options. */
    uint8_t first_count;
    uint8_t count_limit;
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
    uint8_t common_size;

    /*  | hand 0, in number order | hand 1 | ... | common cards | draw pile, top to bottom | zeros |
     */
    uint8_t cards[CR_MAX_CARDS];

    /* Claims only rise, so the set of those made is also their order. */
    uint8_t claims[(MAX_CLAIMS + 7) / 8];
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

/* Only these have a rank and a suit. A joker, a blank and `UNSEEN` do not. */
static inline bool is_suited(int card)
{
    return card < SUITED_FACES;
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

static inline int suited_cards(const struct poker_rules *rules)
{
    return rules->decks * SUITS * rank_count(rules);
}

static inline int deck_size(const struct poker_rules *rules)
{
    return suited_cards(rules) + rules->jokers + rules->blanks;
}

static inline int copies_in_deck(const struct poker_rules *rules, int card)
{
    if (is_suited(card)) {
        return rank_of(card) >= rules->low_rank ? rules->decks : 0;
    }
    return card == CR_POKER_JOKER ? rules->jokers : rules->blanks;
}

static inline bool are_deuces_wild(const struct poker_rules *rules)
{
    return rules->wild == WILD_DEUCES && rules->low_rank == DEUCE;
}

static inline bool is_wild_card(const struct poker_rules *rules, int card)
{
    return card == CR_POKER_JOKER || (rank_of(card) == DEUCE && are_deuces_wild(rules));
}

/* One rank and all the wilds. */
static inline int most_of_a_rank(const struct poker_rules *rules)
{
    return rules->decks * SUITS * (are_deuces_wild(rules) ? 2 : 1) + rules->jokers;
}

static inline int claim_count(const struct poker_rules *rules)
{
    return rules->first_claim[CLAIM_KINDS];
}

/* The moves after the claims, counted from `claim_count`. */
enum { MOVE_CHALLENGE, MOVE_DEAL, MOVE_PICK };

/* Where a hand starts in `cards`. With `players` for the seat, where the last one ends. */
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

/* The hands and the common cards. The pile starts after them. */
static inline int cards_on_table(const struct poker *game)
{
    return cards_in_hands(game) + game->common_size;
}

static inline bool was_claimed(const struct poker *game, int claim)
{
    return has_bit(game->claims[claim / 8], claim % 8);
}

static inline cr_move claim_before(const struct poker *game, cr_move claim)
{
    do {
        claim--;
    } while (claim != CR_MOVE_NONE && !was_claimed(game, claim));
    return claim;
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

/* There must be a claim. */
static inline int last_maker(const struct poker *game)
{
    return previous_in_round(game,
                             is_mid_round(&game->match) ? game->match.turn : game->challenger);
}

static inline void add_claim(struct poker *game, int claim)
{
    game->claims[claim / 8] |= (uint8_t)BIT(claim % 8);
    game->last_claim = (int16_t)claim;
}

#endif
