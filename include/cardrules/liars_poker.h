/* Liar's Poker: its cards and claims, what lies on its table, and settling a bluff.
 *
 * A claim is the move that makes it. Claims count from 0, weakest first, and after them come
 * `challenge`, `deal` and one `pick` for each card of the deck.
 */
#ifndef CARDRULES_LIARS_POKER_H
#define CARDRULES_LIARS_POKER_H

#include <cardrules/cardrules.h>
#include <cardrules/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Cards and moves */

/* Suits. */
enum {
    CR_SUIT_NONE = -1,
    CR_SUIT_CLUBS = 0,
    CR_SUIT_DIAMONDS = 1,
    CR_SUIT_HEARTS = 2,
    CR_SUIT_SPADES = 3
};

/* Ranks are 2 to 10, and then these. */
enum {
    CR_RANK_NONE = -1,
    CR_RANK_JACK = 11,
    CR_RANK_QUEEN = 12,
    CR_RANK_KING = 13,
    CR_RANK_ACE = 14
};

/* The number of a card. */
#define CR_POKER_CARD(rank, suit) (4 * (rank) + (suit)-8)

/* The two cards that have no rank or suit. The options `jokers` and `blanks` add them. Since 1.1.
 */
enum { CR_POKER_JOKER = 52, CR_POKER_BLANK = 53 };

/* A card's rank and its suit; -1 for a joker, a blank or a number that is no card. */
CR_API int cr_poker_card_rank(cr_card card);
CR_API int cr_poker_card_suit(cr_card card);

/* 1 if the card is wild under these rules, else 0. */
CR_API int cr_poker_card_is_wild(const cr_rules *rules, cr_card card);

/* How many claims these rules have: 563 by default, and at most 884. */
CR_API int cr_claim_count(const cr_rules *rules);

/* The moves that follow the claims. The place of a pick counts from 0. */
#define CR_POKER_CHALLENGE(rules) (cr_claim_count(rules))
#define CR_POKER_DEAL(rules) (cr_claim_count(rules) + 1)
#define CR_POKER_PICK(rules, place) (cr_claim_count(rules) + 2 + (place))

/* # The table */

/* A seat's count: how many cards it is dealt each round. It is 0 once the seat is out. */
CR_API int cr_poker_count(const cr_state *state, int seat);

/* Lists this round's claims in order, with who made them. They stay until the next deal. */
CR_API cr_status cr_poker_claims(const cr_state *state, cr_seat_move *claims, size_t capacity,
                                 size_t *count);

/* Lists the common cards in the order that they were turned up. Every view sees them, and they stay
 * until the next deal. Since 1.1. */
CR_API cr_status cr_poker_common(const cr_state *state, cr_card *cards, size_t capacity,
                                 size_t *count);

/* Lists the cards that settled the last challenge: the hands in seat order, and then the common
 * cards. Jokers that `own_jokers` rules out are left off, so `cr_claim_check` gives the same
 * verdict for this list as the game did. It is empty except between a challenge and the next deal.
 * A view that was written with `?` in a hand gives `CR_ERR_HIDDEN`. Since 1.1. */
CR_API cr_status cr_poker_showdown_cards(const cr_state *state, cr_card *cards, size_t capacity,
                                         size_t *count);

/* Who challenged the last claim, until the next deal. */
CR_API int cr_poker_challenger(const cr_state *state);

/* Who lost the last challenge. */
CR_API int cr_poker_loser(const cr_state *state);

/* # Claims */

/* The kinds of claim, in their default order. A flush is claimed only where `hands` lists it. */
enum {
    CR_CLAIM_SINGLE = 0,
    CR_CLAIM_PAIR = 1,
    CR_CLAIM_TWO_PAIR = 2,
    CR_CLAIM_THREE = 3,
    CR_CLAIM_STRAIGHT = 4,
    CR_CLAIM_FLUSH = 5,
    CR_CLAIM_FULL_HOUSE = 6,
    CR_CLAIM_FOUR = 7,
    CR_CLAIM_STRAIGHT_FLUSH = 8,
    CR_CLAIM_MANY = 9
};

/* A claim taken apart. Set `size` first. Fields that do not apply are -1. */
typedef struct cr_claim_info {
    uint32_t size;
    int32_t kind;
    int32_t cards;       /* how many cards it names */
    int32_t rank;        /* the only rank, the high pair, the three, or the top of a run or flush */
    int32_t second_rank; /* the low pair, the pair, or the foot of a run: the ace in A-5 */
    int32_t suit;
} cr_claim_info;

/* Fills in `info` with the kind, ranks and suit of a claim. */
CR_API cr_status cr_claim_describe(const cr_rules *rules, cr_move claim, cr_claim_info *info);

/* Compares two claims. It sets `*order` to -1 if `a` is weaker than `b`, 0 if they are equal, and 1
 * if `a` is stronger. */
CR_API cr_status cr_claim_compare(const cr_rules *rules, cr_move a, cr_move b, int32_t *order);

/* What a card does for a claim. */
enum {
    CR_PART_NATURAL = 1, /* it is a card that the claim names */
    CR_PART_WILD = 2,    /* it stands for one */
    CR_PART_MISSING = 3, /* a named card that is not there, with no wild left for it */
    CR_PART_SPARE = 4    /* one too many of a named rank, which spoils an exact claim */
};

/* The most parts that `cr_claim_check` can list. */
enum { CR_MAX_CLAIM_PARTS = 32 };

/* One card of a verdict. `rank` and `suit` say what is named, and are -1 where any will do.
 * The four lower cards of a ranked flush have a `rank` of -1 too. */
typedef struct cr_claim_part {
    int32_t role;
    int32_t index; /* the card's place among those given; -1 if it is missing */
    cr_card card;
    int32_t rank;
    int32_t suit;
    int32_t reserved[3];
} cr_claim_part;

/* Says whether a claim is true. `cards` has all `card_count` cards on the table, and `*holds` is
 * set to 1 or 0. Every joker among the cards counts, even under `own_jokers`.
 *
 * `parts` is filled with the reasons: an entry for each card that the claim names, and then one for
 * each card too many that spoils it. If you want only the verdict, pass a null `count`. */
CR_API cr_status cr_claim_check(const cr_rules *rules, cr_move claim, const cr_card *cards,
                                size_t card_count, int32_t *holds, cr_claim_part *parts,
                                size_t capacity, size_t *count);

/* Sets `*odds` to the chance that a claim is true. The table is taken to have the `known_count`
 * cards in `known`, and `unknown` more that are drawn from the rest of the deck. The chance is
 * counted, not sampled, and is exactly 0 or 1 when the answer is certain. Under `own_jokers` the
 * known jokers count and the unknown ones do not. */
CR_API cr_status cr_claim_odds(const cr_rules *rules, cr_move claim, const cr_card *known,
                               size_t known_count, int unknown, double *odds);

/* Lists the chance of every claim, by move number, from the cards that a view sees. Under
 * `own_jokers` the last claim made counts its maker's jokers, and any other counts the viewer's. */
CR_API cr_status cr_poker_odds(const cr_state *view, double *odds, size_t capacity, size_t *count);

/* # Memory */

/* A seat's latest claim of this round, or `CR_MOVE_NONE`. Since 1.1. */
CR_API cr_move cr_poker_claimed(const cr_memory *memory, int seat);

/* How a challenge came out. Set `size` first. Since 1.1. */
typedef struct cr_showdown {
    uint32_t size;
    cr_move claim; /* the one that was challenged */
    int32_t maker;
    int32_t challenger;
    int32_t loser;
    cr_move claimed[CR_MAX_SEATS]; /* each seat's latest claim of that round, if it made one */
} cr_showdown;

/* Describes the last showdown that a memory saw, which it keeps through later deals. Before the
 * first, every field but `size` is -1. Since 1.1. */
CR_API cr_status cr_poker_last_showdown(const cr_memory *memory, cr_showdown *showdown);

/* Lists the cards that a seat showed then, or for `CR_SEAT_NONE` the common cards. Since 1.1. */
CR_API cr_status cr_poker_last_shown(const cr_memory *memory, int seat, cr_card *cards,
                                     size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
