#include "games/liars_poker/expert/clues.h"

/* A claim with less odds than these for a spectator is not among those that a hand passes over. */
static const float least_public_odds = 0.003F;

/* Sets three clues, from `CLUE_SUPPORT` or from `CLUE_SUPPORT_FOR_PASSED`. */
static void find_support(const struct holding *hands, const struct demand *demand,
                         uint8_t (*restrict counts)[LANES], uint8_t *restrict shortfalls)
{
    const uint8_t cards = demand->cards;

    cri_find_shortfalls(hands, hands->rows[JOKER_ROW], demand, shortfalls);
    FOR_EACH_LANE(lane) {
        counts[CLUE_SUPPORT][lane] = support_for(cards, shortfalls[lane]);
        counts[CLUE_IS_COMPLETE][lane] = shortfalls[lane] == 0;
        counts[CLUE_IS_SPOILED][lane] = shortfalls[lane] == SPOILED;
    }
}

static inline void keep_larger(uint8_t *restrict most, const uint8_t *restrict counts)
{
    FOR_EACH_LANE(lane) {
        most[lane] = counts[lane] > most[lane] ? counts[lane] : most[lane];
    }
}

static void find_other_cards(const struct holding *hands, const struct demand *made,
                             struct clues *restrict clues)
{
    int clue = CLUE_HIGHER_SET;

    for (int rank = CR_RANK_ACE; rank >= DEUCE; rank--) {
        if (has_bit(made->outline, CR_POKER_CARD(rank, 0))) {
            clue = CLUE_LOWER_SET;
        } else {
            keep_larger(clues->counts[clue], hands->rows[RANK_ROWS + rank]);
        }
    }
    for (int suit = 0; suit < SUITS; suit++) {
        keep_larger(clues->counts[CLUE_LONGEST_SUIT], hands->rows[SUIT_ROWS + suit]);
    }
    FOR_EACH_LANE(lane) {
        clues->counts[CLUE_WILDS][lane] =
            hands->rows[WILD_ROW][lane] + hands->rows[JOKER_ROW][lane];
    }
}

static inline void keep_smaller(uint8_t *restrict least, const uint8_t *restrict counts)
{
    FOR_EACH_LANE(lane) {
        least[lane] = at_most(counts[lane], least[lane]);
    }
}

/* Lowers `nearest` to the hands' distance from any claim between two others. */
static void approach_claims(const struct bidding *bidding, const struct holding *hands,
                            cr_move after, cr_move before, uint8_t nearest[LANES])
{
    uint8_t shortfalls[LANES];
    uint8_t distances[LANES];

    for (cr_move claim = after + 1; claim < before; claim++) {
        if (bidding->ladder[claim].odds > least_public_odds) {
            cri_find_shortfalls(hands, hands->rows[JOKER_ROW], &bidding->demands[claim],
                                shortfalls);
            find_distances(&bidding->demands[claim], shortfalls, distances);
            keep_smaller(nearest, distances);
        }
    }
}

void cri_find_clues(const struct bidding *bidding, int seat, const struct holding *hands,
                    struct clues clues[MOST_HEARD])
{
    cr_move approached = bidding->claim_count; /* `nearest` is for the claims from this one on */
    uint8_t nearest[LANES];
    uint8_t shortfalls[LANES];

    memset(nearest, OUT_OF_REACH, LANES);
    for (int age = 0; age < bidding->heard_count; age++) {
        const cr_move made = bidding->heard[age].move;
        const cr_move passed = bidding->heard[age + 1].move;
        const struct demand *demand = &bidding->demands[made];
        uint8_t(*counts)[LANES] = clues[age].counts;

        if (bidding->heard[age].maker != seat) {
            continue;
        }
        memset(&clues[age], 0, sizeof *clues);
        if (passed != CR_MOVE_NONE) {
            find_support(hands, &bidding->demands[passed], counts + CLUE_SUPPORT_FOR_PASSED,
                         shortfalls);
        }
        find_support(hands, demand, counts + CLUE_SUPPORT, shortfalls);
        find_distances(demand, shortfalls, counts[CLUE_DISTANCE]);
        memcpy(counts[CLUE_FIRST_NEED], hands->rows[demand->rows[0]], LANES);
        find_other_cards(hands, demand, &clues[age]);

        approach_claims(bidding, hands, made, approached, nearest);
        memcpy(counts[CLUE_DISTANCE_ABOVE], nearest, LANES);
        memset(counts[CLUE_DISTANCE_BELOW], OUT_OF_REACH, LANES);
        approach_claims(bidding, hands, passed, made, counts[CLUE_DISTANCE_BELOW]);
        keep_smaller(nearest, counts[CLUE_DISTANCE]);
        keep_smaller(nearest, counts[CLUE_DISTANCE_BELOW]);
        approached = passed + 1;
    }
}

static inline float input_of(int clue, uint8_t count)
{
    return clue < CLUE_DISTANCE ? 0.5F * (float)count : 2 * squash(count, 16);
}

void cri_describe_clues(const struct clues *clues, int lane, float inputs[CLUES])
{
    for (int clue = 0; clue < CLUES; clue++) {
        inputs[clue] = input_of(clue, clues->counts[clue][lane]);
    }
}

/* This is the reader's network, run a unit at a time so that the lanes go side by side. */
void cri_read_clues(const struct bidding *bidding, int age, const struct clues *clues,
                    float *restrict readings)
{
    const float(*weights)[HIDDEN_UNITS] = bidding->reader->weights + PUBLIC_FEATURES;
    float inputs[CLUES][LANES];

    for (int clue = 0; clue < CLUES; clue++) {
        FOR_EACH_LANE(lane) {
            inputs[clue][lane] = input_of(clue, clues->counts[clue][lane]);
        }
    }
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float weight = weights[CLUES][unit] / (WEIGHT_SCALE * WEIGHT_SCALE);

        FOR_EACH_LANE(lane) {
            float sum = bidding->heard[age].reading.sums[unit];
            for (int clue = 0; clue < CLUES; clue++) {
                sum += inputs[clue][lane] * weights[clue][unit];
            }
            readings[lane] += activity_of(sum) * weight;
        }
    }
}
