#include "games/liars_poker/expert/outlook.h"

/* The share of the average likelihood that any hand keeps, since it may be bluffing. */
static const float bluff_share = 0.05F;

static const float least_plausible = 0.03F;

void cri_hear_by_odds(struct ranges *ranges, cr_move claim, int deals)
{
    struct demand demand;
    float seen[FITS] = {0};
    float held[FITS] = {0};
    float likelihood[FITS];
    float average = 0;

    cri_demand_of(ranges->rules, claim, &demand);
    for (int batch = batches_for(deals); batch > 0; batch--) {
        uint8_t fits[LANES];
        uint8_t holds[LANES];

        cri_imagine_deals(ranges);
        cri_fit_hands(hands_after(ranges, 0), &demand, fits);
        cri_judge_claim(ranges, &demand, 0, holds);
        FOR_EACH_LANE(lane) {
            seen[fits[lane]]++;
            held[fits[lane]] += (float)holds[lane];
        }
    }
    for (int fit = 0; fit < FITS; fit++) {
        const float odds = (held[fit] + 2 * cri_guess_odds(&demand, fit)) / (seen[fit] + 2);
        likelihood[fit] = odds * odds * odds;
        average += likelihood[fit] * seen[fit] / (float)(batches_for(deals) * LANES);
    }
    for (int fit = 0; fit < FITS; fit++) {
        likelihood[fit] = likelihood[fit] / (average + 1e-6F) + bluff_share;
    }
    cri_hear_claim(ranges, &demand, likelihood);
}

/* How often a claim held, in the deals where the next seat had each shortfall. */
struct survey {
    float seen[SHORTFALLS];
    float held[SHORTFALLS];
};

static void survey_claim(const struct ranges *ranges, cr_move claim, struct survey *survey)
{
    struct demand demand;
    uint8_t shortfalls[LANES];
    uint8_t holds[LANES];

    cri_demand_of(ranges->rules, claim, &demand);
    if (demand.cards <= ranges->dealt + ranges->rules->common_cards) {
        cri_judge_claim(ranges, &demand, 1, holds);
        cri_find_shortfalls(hands_after(ranges, 1), &demand, shortfalls);
        FOR_EACH_LANE(lane) {
            survey->seen[capped_shortfall(shortfalls[lane])]++;
            survey->held[capped_shortfall(shortfalls[lane])] += (float)holds[lane];
        }
    }
}

static struct survey *survey_of_shape(struct survey (*shapes)[SHORTFALLS],
                                      const struct poker_rules *rules, cr_move move)
{
    const struct claim claim = cri_claim_of(rules, move);

    return &shapes[claim.kind][claim.cards % SHORTFALLS];
}

/* One claim has too few deals to go on, so it leans on all those of its kind and size. */
void cri_survey_outlook(struct ranges *ranges, cr_move weakest, int deals,
                        struct poker_outlook *outlook)
{
    const float lean = 30;
    const int claims = claim_count(ranges->rules);
    struct survey surveys[MAX_CLAIMS] = {{{0}, {0}}};
    struct survey shapes[CLAIM_KINDS][SHORTFALLS] = {{{{0}, {0}}}};

    for (int batch = batches_for(deals); batch > 0; batch--) {
        cri_imagine_deals(ranges);
        for (cr_move claim = weakest; claim < claims; claim++) {
            survey_claim(ranges, claim, &surveys[claim]);
        }
    }
    for (cr_move claim = weakest; claim < claims; claim++) {
        struct survey *shape = survey_of_shape(shapes, ranges->rules, claim);
        for (int i = 0; i < SHORTFALLS; i++) {
            shape->seen[i] += surveys[claim].seen[i];
            shape->held[i] += surveys[claim].held[i];
        }
    }
    for (cr_move claim = weakest; claim < claims; claim++) {
        const struct survey *shape = survey_of_shape(shapes, ranges->rules, claim);
        const struct survey *own = &surveys[claim];
        float guess = 1;
        float held = 0;

        for (int i = 0; i < SHORTFALLS; i++) {
            const float usual = (shape->held[i] + guess) / (shape->seen[i] + 1);
            outlook->odds[claim][i] = (own->held[i] + lean * usual) / (own->seen[i] + lean);
            guess = usual / 3;
            held += own->held[i];
        }
        outlook->is_plausible[claim] = held > least_plausible * (float)deals;
    }
}
