/* Cards in many imagined deals at once, and how well they fit a claim. Each deal is a lane of
 * every array, so that the compiler can work on several with one instruction. */
#ifndef CRI_POKER_HOLDING_H
#define CRI_POKER_HOLDING_H

#include "games/liars_poker/rules/claim.h"

enum { LANES = 32 };

#define FOR_EACH_LANE(lane) for (int(lane) = 0; (lane) < LANES; (lane)++)

/* How many batches of lanes it takes to see so many deals: at least one. */
static inline int batches_for(int deals)
{
    return deals / LANES + 1;
}

/* A holding has a row for each natural face, and then these. */
enum {
    RANK_ROWS = SUITED_FACES - DEUCE,
    SUIT_ROWS = RANK_ROWS + CR_RANK_ACE + 1,
    WILD_ROW = SUIT_ROWS + SUITS,
    JOKER_ROW, /* only under `own_jokers`; other jokers are in the row above */
    IDLE_ROW,
    HOLDING_ROWS
};

struct holding {
    uint8_t rows[HOLDING_ROWS][LANES];
};

/* The rows that a card counts in. */
struct card_rows {
    uint8_t face;
    uint8_t rank;
    uint8_t suit;
};

static inline void hold_card(struct holding *holding, int lane, struct card_rows card, int copies)
{
    holding->rows[card.face][lane] += (uint8_t)copies;
    holding->rows[card.rank][lane] += (uint8_t)copies;
    holding->rows[card.suit][lane] += (uint8_t)copies;
}

/* A claim, taken apart once. */
struct demand {
    cr_move move;
    int cards;
    bool is_exact;
    int need_count;
    struct need needs[MAX_NEEDS];
};

/* A claim is read as telling only of its maker's *fit* to it: how many of the cards that it names
 * the hand holds, and how many wilds. A hand that has too many for an exact claim has `SPOILED` it.
 */
enum {
    NATURAL_FITS = 12,
    MOST_FITTED_WILDS = 2,
    SPOILED = 0,
    FITS = NATURAL_FITS * (MOST_FITTED_WILDS + 1) + 1
};

struct card_rows cri_rows_of_card(const struct poker_rules *rules, int card);
void cri_demand_of(const struct poker_rules *rules, cr_move move, struct demand *demand);
void cri_fit_hands(const struct holding *hands, const struct demand *demand, uint8_t fits[LANES]);

/* A rough idea of a claim's odds for a hand of this fit, to stand until deals have been seen. */
float cri_guess_odds(const struct demand *demand, int fit);

/* How many cards the claim wants beyond these and their wilds, leaving `JOKER_ROW` aside. It is
 * `UINT8_MAX` if they spoil it. */
void cri_find_shortfalls(const struct holding *cards, const struct demand *demand,
                         uint8_t shortfalls[LANES]);

#endif
