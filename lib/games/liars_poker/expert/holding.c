#include "games/liars_poker/expert/holding.h"

int cri_row_of_card(const struct poker_rules *rules, int card)
{
    if (is_wild_card(rules, card)) {
        return card == CR_POKER_JOKER && rules->own_jokers ? JOKER_ROW : WILD_ROW;
    }
    return is_suited(card) ? card : IDLE_ROW;
}

static inline void add_lanes(uint8_t *restrict sums, const uint8_t *restrict counts)
{
    FOR_EACH_LANE(lane) {
        sums[lane] += counts[lane];
    }
}

void cri_total_holding(struct holding *holding)
{
    memset(holding->rows + SUITED_FACES, 0, (WILD_ROW - SUITED_FACES) * sizeof *holding->rows);
    for (int card = 0; card < SUITED_FACES; card++) {
        add_lanes(holding->rows[RANK_ROWS + rank_of(card)], holding->rows[card]);
        add_lanes(holding->rows[SUIT_ROWS + suit_of(card)], holding->rows[card]);
    }
}

static int row_of_need(struct need need)
{
    if (need.suit == CR_SUIT_NONE) {
        return RANK_ROWS + need.rank;
    }
    return need.rank == CR_RANK_NONE ? SUIT_ROWS + need.suit : CR_POKER_CARD(need.rank, need.suit);
}

/*  | four bits for each rank, one for each card named | three bits for each suit | */
static uint64_t outline_of_need(struct need need)
{
    const uint64_t copies = ((uint64_t)1 << smaller(need.count, SUITS)) - 1;

    return (need.rank == CR_RANK_NONE ? 0 : copies << CR_POKER_CARD(need.rank, 0)) |
           (need.suit == CR_SUIT_NONE ? 0 : (uint64_t)7 << (SUITED_FACES + 3 * need.suit));
}

void cri_demand_of(const struct poker_rules *rules, cr_move move, struct demand *demand)
{
    const struct claim claim = cri_claim_of(rules, move);
    struct need needs[MAX_NEEDS];

    *demand = (struct demand){.cards = (uint8_t)claim.cards,
                              .need_count = (uint8_t)needs_of(&claim, needs),
                              .is_exact = must_be_exact(rules, &claim),
                              .is_ranked_flush = is_ranked_flush(&claim)};
    for (int i = 0; i < demand->need_count; i++) {
        demand->outline |= outline_of_need(needs[i]);
        demand->rows[i] = (uint8_t)row_of_need(needs[i]);
        demand->counts[i] = (uint8_t)needs[i].count;
    }
}

/* The cards that may follow the top card of a ranked flush, as `naturals_for` counts them. */
static void count_under(const struct holding *cards, int top, uint8_t naturals[LANES])
{
    FOR_EACH_LANE(lane) {
        naturals[lane] = cards->rows[top][lane] - (cards->rows[top][lane] > 0);
    }
    for (int lower = top - SUITS; lower >= 0; lower -= SUITS) {
        add_lanes(naturals, cards->rows[lower]);
    }
}

void cri_find_shortfalls(const struct holding *cards, const uint8_t jokers[LANES],
                         const struct demand *demand, uint8_t shortfalls[LANES])
{
    const uint8_t wanted = demand->cards;
    uint8_t served[LANES];
    uint8_t spoiled[LANES];
    uint8_t under[LANES];

    FOR_EACH_LANE(lane) {
        served[lane] = cards->rows[WILD_ROW][lane] + jokers[lane];
        spoiled[lane] = 0;
    }
    for (int i = 0; i < demand->need_count; i++) {
        const uint8_t count = demand->counts[i];
        const uint8_t most = demand->is_exact ? count : UINT8_MAX;
        const uint8_t *naturals = cards->rows[demand->rows[i]];

        if (demand->is_ranked_flush && i > 0) {
            count_under(cards, demand->rows[0], under);
            naturals = under;
        }
        FOR_EACH_LANE(lane) {
            served[lane] += at_most(naturals[lane], count);
            spoiled[lane] |= naturals[lane] > most ? SPOILED : 0;
        }
    }
    FOR_EACH_LANE(lane) {
        shortfalls[lane] = (uint8_t)(wanted - at_most(served[lane], wanted)) | spoiled[lane];
    }
}
