/* In each imagined deal the next seat answers a raise as its own cards suggest: it challenges, or
 * makes the likeliest raise that it has. */
#include "games/liars_poker/expert/lookahead.h"

#include "games/liars_poker/odds/odds.h"

/* These were chosen in play against `odds`. */

/* What is expected of the next seat. */
struct temper {
    float credulity;  /* how far it believes that a claim rests on cards that its maker holds */
    float reluctance; /* how much safer than its best raise a challenge must look */
};

/* At a larger table one hand counts for less, and the outlook already allows for the others. */
static const struct temper temper_in_duel = {0.7F, 0.1F};
static const struct temper temper_in_company = {0.1F, 0};
static const float challenge_blur = 0.4F;

/* It credits us with one card for every three, and its own raise counts on two at most. */
enum { CARDS_PER_CREDIT = 3, MOST_BUILT_ON = 2 };

/* A true claim that is made to escape from its raise wins the round this often. */
static const float second_wind = 0.5F;

/* At a larger table, a claim that is let pass leaves this share of an even risk. */
static const float comeback = 0.5F;

/* A claim that a spectator finds implausible is still weighed if our own hand gives it these odds.
 */
static const double least_own_odds = 0.09;

static inline float within_unit(float number)
{
    const float positive = number > 0 ? number : 0;

    return positive < 1 ? positive : 1;
}

/* The next seat's likeliest raise among the claims passed so far, from the strongest down. */
struct answers {
    float odds[LANES];     /* as it sees them */
    float survival[LANES]; /* our chance of not losing the round if it makes that raise */
};

/* The walk down the claims, in one batch of deals. */
struct descent {
    const struct ranges *ranges;
    struct temper temper;
    int credit;   /* how many cards of a claim the next seat takes us to hold */
    float escape; /* the odds of our own best raise so far */
    struct answers answers;
    struct answers building_on[CR_RANK_ACE + 1]; /* those that a claim of each rank would suggest */
};

/* A claim in the deals in hand. */
struct prospect {
    struct demand demand;
    const float *odds; /* by shortfall */
    uint8_t holds[LANES];
    uint8_t shortfalls[LANES]; /* of the next seat */
};

/* The odds that the next seat gives a claim, if it half counts on so many cards from us. */
static void believe_with(const struct prospect *claim, float credulity,
                         const uint8_t credits[LANES], float beliefs[LANES])
{
    FOR_EACH_LANE(lane) {
        const int shortfall = capped_shortfall(claim->shortfalls[lane]);
        const int eased = shortfall < SHORTFALLS - 1 ? smaller(shortfall, credits[lane]) : 0;
        beliefs[lane] =
            (1 - credulity) * claim->odds[shortfall] + credulity * claim->odds[shortfall - eased];
    }
}

static void offer_answer(struct answers *restrict answers, const float *restrict odds,
                         const float *restrict survival)
{
    FOR_EACH_LANE(lane) {
        const float is_better = (float)(odds[lane] > answers->odds[lane]);
        answers->odds[lane] += is_better * (odds[lane] - answers->odds[lane]);
        answers->survival[lane] += is_better * (survival[lane] - answers->survival[lane]);
    }
}

/* Whether a need is for several cards of one rank, such as the next seat might build on. */
static bool is_set(struct need need)
{
    return need.suit == CR_SUIT_NONE && need.count > 1;
}

/* Adds up what a raise wins. */
static float try_raise(const struct descent *descent, const struct prospect *claim)
{
    struct answers answers = descent->answers;
    uint8_t credits[LANES];
    float beliefs[LANES];
    float total = 0;

    for (int i = 0; claim->demand.need_count <= 2 && i < claim->demand.need_count; i++) {
        if (claim->demand.needs[i].suit == CR_SUIT_NONE) {
            const struct answers *suggested = &descent->building_on[claim->demand.needs[i].rank];
            offer_answer(&answers, suggested->odds, suggested->survival);
        }
    }
    memset(credits, descent->credit, LANES);
    believe_with(claim, descent->temper.credulity, credits, beliefs);
    FOR_EACH_LANE(lane) {
        const float edge = 1 - beliefs[lane] - answers.odds[lane] - descent->temper.reluctance;
        const float doubt = within_unit(0.5F + edge / challenge_blur);
        total += doubt * (float)claim->holds[lane] + (1 - doubt) * answers.survival[lane];
    }
    return total;
}

/* Makes a claim one of the next seat's answers to those that are weaker. */
static void offer_as_answer(struct descent *descent, const struct prospect *claim)
{
    const int seats = descent->ranges->seats;
    const float risk_share = seats == 2 ? 1 : comeback / (float)(seats - 1);
    const float escaping = within_unit(2 * descent->escape - 0.6F); /* rather than challenging */
    const float if_true = 1 - risk_share * (1 - escaping * descent->escape * second_wind);
    const float if_false = if_true + risk_share * (1 - escaping);
    uint8_t credits[LANES] = {0};
    float beliefs[LANES];
    float survival[LANES];

    FOR_EACH_LANE(lane) {
        survival[lane] = if_false + (float)claim->holds[lane] * (if_true - if_false);
    }
    believe_with(claim, descent->temper.credulity, credits, beliefs);
    offer_answer(&descent->answers, beliefs, survival);
    for (int i = 0; i < claim->demand.need_count && is_set(claim->demand.needs[i]); i++) {
        const struct need need = claim->demand.needs[i];
        const uint8_t *held = hands_after(descent->ranges, 1)->rows[RANK_ROWS + need.rank];
        FOR_EACH_LANE(lane) {
            const int lacking = need.count - smaller(held[lane], need.count);
            credits[lane] = (uint8_t)smaller(lacking, smaller(descent->credit, MOST_BUILT_ON));
        }
        believe_with(claim, descent->temper.credulity, credits, beliefs);
        offer_answer(&descent->building_on[need.rank], beliefs, survival);
    }
}

/* Adds to `wins` what each raise wins in the deals in hand. */
static void try_raises(const struct ranges *ranges, const struct poker_outlook *outlook,
                       const struct poker *view, const double *own_odds, float *wins)
{
    const cr_move weakest = cri_next_claim(&view->rules, view->last_claim);
    struct descent descent = {.ranges = ranges,
                              .temper = ranges->seats == 2 ? temper_in_duel : temper_in_company,
                              .credit = 1 + (view->sizes[view->match.turn] - 1) / CARDS_PER_CREDIT};

    FOR_EACH_LANE(lane) {
        descent.answers.survival[lane] = 1;
    }
    for (cr_move move = claim_count(&view->rules) - 1; move >= weakest; move--) {
        struct prospect claim;

        if (!outlook->is_plausible[move] && own_odds[move] < least_own_odds && move != weakest) {
            continue;
        }
        claim.odds = outlook->odds[move];
        cri_demand_of(&view->rules, move, &claim.demand);
        cri_judge_claim(ranges, &claim.demand, 0, claim.holds);
        cri_find_shortfalls(hands_after(ranges, 1), &claim.demand, claim.shortfalls);
        wins[move] += try_raise(&descent, &claim);
        offer_as_answer(&descent, &claim);
        descent.escape = own_odds[move] > descent.escape ? (float)own_odds[move] : descent.escape;
    }
}

static float try_challenge(const struct ranges *ranges, cr_move claim)
{
    struct demand demand;
    uint8_t holds[LANES];
    int wins = 0;

    cri_demand_of(ranges->rules, claim, &demand);
    cri_judge_claim(ranges, &demand, -1, holds);
    FOR_EACH_LANE(lane) {
        wins += !holds[lane];
    }
    return (float)wins;
}

/* A move that is one part in a hundred worse is made about half as often. */
static double weight_of_worth(float worth)
{
    double weight = worth + 0.001;

    for (int squarings = 0; squarings < 6; squarings++) {
        weight *= weight;
    }
    return weight;
}

void cri_look_ahead(struct ranges *ranges, const struct poker_outlook *outlook,
                    const struct poker *view, int deals, bool may_challenge, double *weights)
{
    const cr_move challenge = claim_count(&view->rules) + MOVE_CHALLENGE;
    const int batches = batches_for(deals);
    double own_odds[MAX_CLAIMS];
    float wins[MAX_CLAIMS + 1] = {0};

    cri_odds_of_view(view, own_odds);
    for (int batch = 0; batch < batches; batch++) {
        cri_imagine_deals(ranges);
        try_raises(ranges, outlook, view, own_odds, wins);
        wins[challenge] += may_challenge ? try_challenge(ranges, view->last_claim) : 0;
    }
    for (cr_move move = cri_next_claim(&view->rules, view->last_claim);
         move < challenge + may_challenge; move++) {
        weights[move] = weight_of_worth(wins[move] / (float)(batches * LANES));
    }
}
