/* Cards in many imagined deals at once, and how far they go to meet a claim. Each deal is a lane of
 * every array, so that the compiler can work on many with one instruction. */
#ifndef CRI_POKER_HOLDING_H
#define CRI_POKER_HOLDING_H

#include "games/liars_poker/rules/claim.h"

enum { LANES = 128 };

#define FOR_EACH_LANE(lane) for (int(lane) = 0; (lane) < LANES; (lane)++)

/* A holding has a row for each natural face, and then these. */
enum {
    RANK_ROWS = SUITED_FACES - DEUCE,
    SUIT_ROWS = RANK_ROWS + CR_RANK_ACE + 1,
    WILD_ROW = SUIT_ROWS + SUITS,
    JOKER_ROW, /* for jokers that count only in their holder's claims; the rest are wilds */
    IDLE_ROW,
    HOLDING_ROWS
};

struct holding {
    uint8_t rows[HOLDING_ROWS][LANES];
};

/* A claim's needs, as rows of a holding. */
struct demand {
    uint64_t outline; /* the more cards two claims share, the more bits of this they share */
    uint8_t cards;
    uint8_t step; /* how hard it is to find one of them at this table */
    uint8_t need_count;
    bool is_exact;
    bool is_ranked_flush;
    uint8_t rows[MAX_NEEDS];
    uint8_t counts[MAX_NEEDS];
};

/* The shortfall of cards that have too many of a rank for an exact claim. */
enum { SPOILED = UINT8_MAX };

static inline uint8_t at_most(uint8_t count, uint8_t limit)
{
    return count < limit ? count : limit;
}

/* How many of a claim's cards a hand supplies, given its shortfall. */
static inline uint8_t support_for(uint8_t cards, uint8_t shortfall)
{
    return (uint8_t)(cards - at_most(shortfall, cards));
}

/* A hand's *distance* from a claim. Each 12 of it about halve the odds. */
enum { OUT_OF_REACH = 100 };

static inline void find_distances(const struct demand *demand, const uint8_t shortfalls[LANES],
                                  uint8_t *restrict distances)
{
    const uint8_t step = demand->step;
    const uint8_t most = (uint8_t)(OUT_OF_REACH / (step + 1));

    FOR_EACH_LANE(lane) {
        const uint8_t beyond = shortfalls[lane] > most ? UINT8_MAX : 0;
        distances[lane] = at_most((uint8_t)(shortfalls[lane] * step) | beyond, OUT_OF_REACH);
    }
}

/* The row that a card in a hand counts in. */
int cri_row_of_card(const struct poker_rules *rules, int card);

/* Fills in the rows of ranks and suits from those of the faces. */
void cri_total_holding(struct holding *holding);

void cri_demand_of(const struct poker_rules *rules, cr_move move, struct demand *demand);

/* How many cards a claim wants beyond these, their wilds and its maker's `jokers`. */
void cri_find_shortfalls(const struct holding *cards, const uint8_t jokers[LANES],
                         const struct demand *demand, uint8_t shortfalls[LANES]);

#endif
