#include "turn.h"

#include <math.h>

#include "core/view.h"
#include "games/liars_poker/hooks.h"

/* Interest goes by aptness over this, but for a share that is spread evenly. */
static const float breadth = 5;
static const float even_interest = 0.1F;

/* A raise of less interest is listed only now and again, and then counts for more. */
static const float least_interest = 0.03F;

/* How far a turn's result goes by the raise that was tried, and not by the critic's guesses. */
static const float trust_in_play = 0.8F;

float interest_in_raising(const struct mix *mix)
{
    return mix->may_challenge ? 1 / (1 + expf(mix->doubt / breadth)) : 1;
}

static void list_raises(struct round *round, const struct poker *view, const struct survey *survey,
                        struct turn *turn)
{
    const struct network *critic = &pupil_at(round, turn->seat)->critic.network;
    const int count = survey->count - survey->first_raise;
    struct later later = {claim_count(&view->rules), 0, UINT8_MAX, false};
    float interests[MOST_PROSPECTS];

    for (int place = survey->first_raise; place < survey->count; place++) {
        interests[place] = turn->mix.aptness[place] / breadth;
    }
    cri_share_out(interests + survey->first_raise, count);
    for (int place = survey->count - 1; place >= survey->first_raise; place--) {
        const float interest =
            (1 - even_interest) * interests[place] + even_interest / (float)count;
        const float listing = fminf(1, interest / least_interest);
        struct raise *raise = &turn->raises[turn->count];

        if (roll_fraction(&round->school->dice) >= listing &&
            (turn->count > 0 || place > survey->first_raise)) {
            continue;
        }
        raise->claim = survey->prospects[place].claim;
        raise->aptness = turn->mix.aptness[place];
        raise->chance = turn->mix.raises[place] / listing;
        raise->interest = interest / listing;
        cri_describe_prospect(view, &round->bidding, survey, place, raise->features);
        describe_for_critic(round, view, raise->claim, &later, raise->features);
        raise->risk = cri_run_network(critic, raise->features);
        turn->count++;
    }
}

static void choose_raise(struct turn *turn, struct dice *dice)
{
    float mark = roll_fraction(dice);
    float chances = 0;
    float interests = 0;

    for (int i = 0; i < turn->count; i++) {
        chances += turn->raises[i].chance;
        interests += turn->raises[i].interest;
    }
    for (int i = 0; i < turn->count; i++) {
        turn->raises[i].chance /= chances;
        turn->raises[i].interest /= interests;
        turn->tried = mark >= 0 ? i : turn->tried;
        mark -= chance_of_trying(&turn->raises[i]);
    }
}

void size_up(struct round *round, const struct pupil *pupil, const struct poker *view, int deals,
             struct survey *survey, struct mix *mix)
{
    const struct judgement judgement = {pupil->reader.network, pupil->bidder.network,
                                        pupil->doubter.network};

    cri_hear_bidding(view, &judgement.reader, &round->bidding);
    cri_survey_claims(view, &round->bidding, deals, &round->school->dice, survey);
    cri_weigh_moves(&judgement, view, &round->bidding, survey, mix);
}

void think(struct round *round, const cr_state *state, struct turn *turn)
{
    struct survey survey;
    cr_state seen;

    cri_view(state, turn->seat, &seen);
    const struct poker *view = as_poker(&seen);
    size_up(round, pupil_at(round, turn->seat), view, EXPERT_DEALS, &survey, &turn->mix);
    turn->risk_of_challenge = survey.first_raise ? survey.ladder[0].odds : 1;
    teach_reader(round, as_poker(state), &survey, turn->reach);
    list_raises(round, view, &survey, turn);
    choose_raise(turn, &round->school->dice);
}

/* Each network is moved towards an aptness of minus the risk over the heat. The critic's guesses
 * stand in for the raises that were not tried, and its error on the one that was corrects them. */
float learn_from_turn(const struct round *round, const struct turn *turn, float risk)
{
    struct pupil *pupil = pupil_at(round, turn->seat);
    const float heat = pupil->heat;
    const struct raise *tried = &turn->raises[turn->tried];
    const float error = turn->onward > 0 ? risk - tried->risk : 0;
    const float surprise = turn->onward > 0 ? error / turn->onward / chance_of_trying(tried) : 0;
    const float challenge_risk = (float)(turn->loser == turn->seat);
    const float raising = interest_in_raising(&turn->mix);
    float raise_risk = trust_in_play * tried->chance * surprise;
    float mean_cost = tried->interest * surprise;

    for (const struct raise *raise = turn->raises; raise < turn->raises + turn->count; raise++) {
        raise_risk += raise->chance * raise->risk;
        mean_cost += raise->interest * (raise->risk + heat * raise->aptness);
    }
    for (const struct raise *raise = turn->raises; raise < turn->raises + turn->count; raise++) {
        const float cost = raise->risk + heat * raise->aptness + (raise == tried ? surprise : 0);
        const float slope = turn->reach * raising * raise->interest * (cost - mean_cost);
        add_slopes(&pupil->bidder, raise->features, slope);
    }
    if (turn->mix.may_challenge) {
        const float cost = challenge_risk - raise_risk + heat * turn->mix.doubt;
        const float slope = turn->reach * raising * (1 - raising) * cost;
        add_slopes(&pupil->doubter, turn->mix.last_claim, slope);
    }
    add_slopes(&pupil->critic, tried->features, -error);
    return turn->mix.challenge * challenge_risk + (1 - turn->mix.challenge) * raise_risk;
}
