#include "games/liars_poker/expert/mix.h"

static void describe_raises(const struct poker *view, const struct bidding *bidding,
                            const struct survey *survey, const float *raises, float *averages)
{
    const float least_chance = 0.005F;

    memset(averages, 0, (FEATURES - RAISE_FEATURES) * sizeof *averages);
    for (int place = survey->first_raise; place < survey->count; place++) {
        float features[RAISE_FEATURES];

        if (raises[place] > least_chance) {
            cri_describe_prospect(view, bidding, survey, place, features);
            for (int i = F_CARDS; i < RAISE_FEATURES; i++) {
                averages[i - F_CARDS] += raises[place] * features[i];
            }
        }
    }
}

void cri_weigh_moves(const struct judgement *judgement, const struct poker *view,
                     const struct bidding *bidding, const struct survey *survey, struct mix *mix)
{
    for (int place = survey->first_raise; place < survey->count; place++) {
        float features[RAISE_FEATURES];
        cri_describe_prospect(view, bidding, survey, place, features);
        mix->raises[place] = mix->aptness[place] = cri_run_network(&judgement->bidder, features);
    }
    cri_share_out(mix->raises + survey->first_raise, survey->count - survey->first_raise);

    mix->challenge = 0;
    mix->may_challenge = cri_odds_of_last_claim(view) < 1;
    if (mix->may_challenge) {
        cri_describe_prospect(view, bidding, survey, 0, mix->last_claim);
        describe_raises(view, bidding, survey, mix->raises, mix->last_claim + RAISE_FEATURES);
        mix->doubt = cri_run_network(&judgement->doubter, mix->last_claim);
        mix->challenge = (float)(1 / (1 + exponential(-mix->doubt)));
    }
}
