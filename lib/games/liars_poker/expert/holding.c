#include "games/liars_poker/expert/holding.h"

struct card_rows cri_rows_of_card(const struct poker_rules *rules, int card)
{
    if (is_wild_card(rules, card)) {
        const bool is_private = card == CR_POKER_JOKER && rules->own_jokers;
        return (struct card_rows){is_private ? JOKER_ROW : WILD_ROW, IDLE_ROW, IDLE_ROW};
    }
    if (!is_suited(card)) {
        return (struct card_rows){IDLE_ROW, IDLE_ROW, IDLE_ROW};
    }
    return (struct card_rows){(uint8_t)card, (uint8_t)(RANK_ROWS + rank_of(card)),
                              (uint8_t)(SUIT_ROWS + suit_of(card))};
}

void cri_demand_of(const struct poker_rules *rules, cr_move move, struct demand *demand)
{
    const struct claim claim = cri_claim_of(rules, move);

    demand->move = move;
    demand->cards = claim.cards;
    demand->is_exact = must_be_exact(rules, &claim);
    demand->need_count = needs_of(&claim, demand->needs);
}

static inline uint8_t at_most(uint8_t count, uint8_t limit)
{
    return count < limit ? count : limit;
}

/* As `naturals_for`, in every lane. */
static inline void count_in_lanes(const struct holding *cards, struct need need,
                                  uint8_t naturals[LANES])
{
    const int row = need.suit == CR_SUIT_NONE   ? RANK_ROWS + need.rank
                    : need.ceiling              ? CR_POKER_CARD(need.ceiling, need.suit)
                    : need.rank == CR_RANK_NONE ? SUIT_ROWS + need.suit
                                                : CR_POKER_CARD(need.rank, need.suit);

    memcpy(naturals, cards->rows[row], LANES);
    if (need.ceiling) {
        FOR_EACH_LANE(lane) {
            naturals[lane] -= naturals[lane] > 0;
        }
        for (int lower = row - SUITS; lower >= 0; lower -= SUITS) {
            FOR_EACH_LANE(lane) {
                naturals[lane] += cards->rows[lower][lane];
            }
        }
    }
}

/* Counts the natural cards that serve a claim, those for its first need `first_worth` times each.
 * `spoiled` gets every bit where there are too many. */
static inline void serve_needs(const struct holding *cards, const struct demand *demand,
                               int first_worth, uint8_t served[LANES], uint8_t spoiled[LANES])
{
    for (int i = 0; i < demand->need_count; i++) {
        const uint8_t count = (uint8_t)demand->needs[i].count;
        const uint8_t most = demand->is_exact ? count : UINT8_MAX;
        const uint8_t worth = (uint8_t)(i == 0 ? first_worth : 1);
        uint8_t naturals[LANES];

        count_in_lanes(cards, demand->needs[i], naturals);
        FOR_EACH_LANE(lane) {
            served[lane] += (uint8_t)(worth * at_most(naturals[lane], count));
            spoiled[lane] |= naturals[lane] > most ? UINT8_MAX : 0;
        }
    }
}

/* Where a claim has two needs, a fit says how far each is met, as two digits of this base. */
static int base_of_fit(const struct demand *demand)
{
    return demand->need_count == 2 ? demand->needs[1].count + 1 : 1;
}

void cri_fit_hands(const struct holding *hands, const struct demand *demand, uint8_t fits[LANES])
{
    uint8_t served[LANES] = {0};
    uint8_t spoiled[LANES] = {0};

    serve_needs(hands, demand, base_of_fit(demand), served, spoiled);
    FOR_EACH_LANE(lane) {
        const uint8_t wilds = hands->rows[WILD_ROW][lane] + hands->rows[JOKER_ROW][lane];
        const uint8_t fit = at_most(wilds, MOST_FITTED_WILDS) * NATURAL_FITS +
                            at_most(served[lane], NATURAL_FITS - 1);
        served[lane] = (uint8_t)((fit + 1) & ~spoiled[lane]);
    }
    memcpy(fits, served, LANES);
}

float cri_guess_odds(const struct demand *demand, int fit)
{
    const int base = base_of_fit(demand);
    const int served = (fit - 1) % NATURAL_FITS;
    const int wanted = demand->cards - served / base - served % base - (fit - 1) / NATURAL_FITS;

    return fit == SPOILED ? 0 : wanted <= 0 ? 0.95F : 0.5F / (float)wanted;
}

void cri_find_shortfalls(const struct holding *cards, const struct demand *demand,
                         uint8_t shortfalls[LANES])
{
    const uint8_t wanted = (uint8_t)demand->cards;
    uint8_t served[LANES];
    uint8_t spoiled[LANES] = {0};

    memcpy(served, cards->rows[WILD_ROW], LANES);
    serve_needs(cards, demand, 1, served, spoiled);
    FOR_EACH_LANE(lane) {
        served[lane] = (uint8_t)(wanted - at_most(served[lane], wanted)) | spoiled[lane];
    }
    memcpy(shortfalls, served, LANES);
}
