#include "surveyed.h"

#include "games/liars_poker/expert/survey.h"

int survey_view(const cr_state *view, int deals, struct surveyed claims[CR_MAX_MOVES])
{
    struct dice dice = {1};
    struct bidding bidding;
    struct survey survey;

    cri_open_bidding(as_poker(view), &bidding);
    cri_hear_bidding(as_poker(view), &cri_poker_judgement.reader, &bidding);
    cri_survey_claims(as_poker(view), &bidding, deals, &dice, &survey);
    for (int i = 0; i < survey.count; i++) {
        const struct prospect *each = &survey.prospects[i];
        claims[i] = (struct surveyed){each->claim, each->plain_odds, each->findings[IS_TRUE]};
    }
    return survey.count;
}
