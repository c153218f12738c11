/* Claims: their numbers, their order, and the cards that they name. */
#ifndef CRI_POKER_CLAIM_H
#define CRI_POKER_CLAIM_H

#include "games/liars_poker/poker.h"

enum { SHORTEST_RUN = 5, FLUSH_CARDS = 5, FEWEST_OF_MANY = 5, MAX_NEEDS = 13 };

/* As in `cr_claim_info`. */
struct claim {
    int kind;
    int cards;
    int rank;
    int second_rank;
    int suit;
};

/* So many cards of one rank, one suit or one face. No card meets two needs of one claim, except
 * that a ranked flush needs its top card first, and then four of that suit up to the `ceiling`. */
struct need {
    int count;
    int rank;
    int suit;
    int ceiling; /* 0 for none */
};

/* The cards on a table, or anywhere else, counted for meeting needs. Wilds count only as such,
 * and blanks not at all. */
struct tally {
    uint8_t faces[POKER_FACES];
    uint8_t wilds;
};

static inline void count_natural(struct tally *tally, int card, int copies)
{
    tally->faces[card] += (uint8_t)copies;
}

/* Whether a natural card is one of those that a need names. */
static inline bool meets(struct need need, int card)
{
    return (need.rank == CR_RANK_NONE || need.rank == rank_of(card)) &&
           (need.suit == CR_SUIT_NONE || need.suit == suit_of(card)) &&
           (!need.ceiling || rank_of(card) <= need.ceiling);
}

/* The natural cards of a suit that rank no higher than `top`. */
static inline int naturals_up_to(const struct tally *tally, int top, int suit)
{
    int count = 0;

    for (int rank = DEUCE; rank <= top; rank++) {
        count += tally->faces[CR_POKER_CARD(rank, suit)];
    }
    return count;
}

static inline int naturals_for(const struct tally *tally, struct need need)
{
    if (need.suit == CR_SUIT_NONE) {
        const uint8_t *suits = &tally->faces[CR_POKER_CARD(need.rank, 0)];
        return suits[0] + suits[1] + suits[2] + suits[3];
    }
    if (need.rank != CR_RANK_NONE) {
        return tally->faces[CR_POKER_CARD(need.rank, need.suit)];
    }
    if (!need.ceiling) {
        return naturals_up_to(tally, CR_RANK_ACE, need.suit);
    }
    const bool has_top = tally->faces[CR_POKER_CARD(need.ceiling, need.suit)] > 0;
    return naturals_up_to(tally, need.ceiling, need.suit) - has_top;
}

static inline bool is_run(int kind)
{
    return kind == CR_CLAIM_STRAIGHT || kind == CR_CLAIM_STRAIGHT_FLUSH;
}

static inline bool is_ranked_flush(const struct claim *claim)
{
    return claim->kind == CR_CLAIM_FLUSH && claim->rank != CR_RANK_NONE;
}

static inline bool must_be_exact(const struct poker_rules *rules, const struct claim *claim)
{
    return rules->exact && !is_run(claim->kind) && claim->kind != CR_CLAIM_FLUSH;
}

/* Returns how many needs there are. */
static inline int needs_of(const struct claim *claim, struct need needs[MAX_NEEDS])
{
    if (is_run(claim->kind)) {
        needs[0] = (struct need){1, claim->second_rank, claim->suit, 0};
        for (int i = 1; i < claim->cards; i++) {
            needs[i] = (struct need){1, claim->rank + 1 - claim->cards + i, claim->suit, 0};
        }
        return claim->cards;
    }
    if (is_ranked_flush(claim)) {
        needs[0] = (struct need){1, claim->rank, claim->suit, 0};
        needs[1] = (struct need){FLUSH_CARDS - 1, CR_RANK_NONE, claim->suit, claim->rank};
        return 2;
    }
    if (claim->second_rank == CR_RANK_NONE) {
        needs[0] = (struct need){claim->cards, claim->rank, claim->suit, 0};
        return 1;
    }
    needs[0] = (struct need){claim->cards - 2, claim->rank, CR_SUIT_NONE, 0};
    needs[1] = (struct need){2, claim->second_rank, CR_SUIT_NONE, 0};
    return 2;
}

/* How many claims of a kind these options give. */
int cri_claims_of_kind(const struct poker_rules *rules, int kind);

struct claim cri_claim_of(const struct poker_rules *rules, cr_move move);

/* `CR_MOVE_NONE` if the rules do not offer it. */
cr_move cri_move_of(const struct poker_rules *rules, const struct claim *claim);

/* The weakest claim that may follow one, or follow `CR_MOVE_NONE`; `claim_count` if none can. */
cr_move cri_next_claim(const struct poker_rules *rules, cr_move last);

/* Finishes a tally in whose `faces` any cards at all have been counted. */
void cri_set_wilds_apart(const struct poker_rules *rules, struct tally *tally);

/* Adds cards to a tally. Those that are `UNSEEN` are passed over. */
void cri_add_to_tally(const struct poker_rules *rules, const uint8_t *cards, int count,
                      struct tally *tally);

/* Lists the cards of the table that count for a claim by `maker`, who may be no seat. */
void cri_pool_cards(const struct poker *game, int maker, struct pile *pool);

/* Adds those same cards to a tally, without copying them where they all count. */
void cri_tally_pool(const struct poker *game, int maker, struct tally *tally);

bool cri_claim_holds(const struct poker_rules *rules, const struct claim *claim,
                     const struct tally *table);

/* Gives each card its part, as `cr_claim_check` lists them, and returns how many parts there are.
 */
size_t cri_explain_claim(const struct poker_rules *rules, const struct claim *claim,
                         const struct pile *table, cr_claim_part parts[CR_MAX_CLAIM_PARTS]);

#endif
