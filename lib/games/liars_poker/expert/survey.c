#include "games/liars_poker/expert/survey.h"

#include "games/liars_poker/odds/odds.h"

/* A raise is worth a thought if it has this share of the best raise's odds, for the bot or, as a
 * bluff, for a spectator. */
static const float least_own_share = 0.08F;
static const float least_public_share = 0.4F;

/* A hand that is this many cards short of a claim gives no hint of it. */
enum { FAR_SHORT = 5 };

double cri_odds_of_last_claim(const struct poker *view)
{
    struct knowledge knowledge;

    if (view->last_claim == CR_MOVE_NONE) {
        return 1;
    }
    cri_knowledge_of(view, last_maker(view), &knowledge);
    return cri_odds_of(&view->rules, &knowledge, view->last_claim);
}

/* Likelihoods as small whole numbers, which are quicker to add up, and what one of them is worth.
 */
struct lane_weights {
    int16_t of[LANES];
    double unit;
    int32_t total;
    double so_far; /* the worth of these deals and all the earlier ones */
    float share;   /* what these make up of it */
};

static void round_weights(const double likelihood[LANES], struct lane_weights *weights)
{
    double most = likelihood[0];

    FOR_EACH_LANE(lane) {
        most = likelihood[lane] > most ? likelihood[lane] : most;
    }
    weights->unit = most / (INT16_MAX - 1);
    weights->total = 0;
    FOR_EACH_LANE(lane) {
        weights->of[lane] = (int16_t)(likelihood[lane] / weights->unit);
        weights->total += weights->of[lane];
    }
    weights->so_far += weights->unit * weights->total;
    weights->share = (float)(weights->unit * weights->total / weights->so_far);
}

static inline float weigh_lanes(const struct lane_weights *weights, const uint8_t values[LANES])
{
    int32_t sum = 0;

    FOR_EACH_LANE(lane) {
        sum += weights->of[lane] * (int16_t)values[lane];
    }
    return (float)sum / (float)weights->total;
}

static void add_prospect(const struct bidding *bidding, const struct holding *hand, cr_move claim,
                         struct survey *survey)
{
    uint8_t shortfalls[LANES];

    cri_find_shortfalls(hand, hand->rows[JOKER_ROW], &bidding->demands[claim], shortfalls);
    survey->prospects[survey->count++] = (struct prospect){claim, shortfalls[0], 0, {0}};
}

/* Picks the prospects by the first deals. */
static void list_prospects(const struct poker *view, const struct bidding *bidding,
                           const struct holding *hand, const struct lane_weights *weights,
                           struct survey *survey)
{
    const cr_move weakest = cri_next_claim(&view->rules, view->last_claim);
    const int claims = claim_count(&view->rules);
    const float best_in_public = bidding->ladder[weakest].best_above;
    float odds[MAX_CLAIMS];
    float best = 0;

    survey->count = 0;
    if (view->last_claim != CR_MOVE_NONE) {
        add_prospect(bidding, hand, view->last_claim, survey);
    }
    survey->first_raise = survey->count;
    for (cr_move claim = weakest; claim < claims; claim++) {
        uint8_t holds[LANES];

        cri_find_shortfalls(&survey->deals.table, hand->rows[JOKER_ROW], &bidding->demands[claim],
                            holds);
        FOR_EACH_LANE(lane) {
            holds[lane] = holds[lane] == 0;
        }
        odds[claim] = weigh_lanes(weights, holds);
        best = odds[claim] > best ? odds[claim] : best;
    }
    for (cr_move claim = weakest; claim < claims && survey->count < MOST_PROSPECTS; claim++) {
        if (claim == weakest || odds[claim] > least_own_share * best ||
            bidding->ladder[claim].odds > least_public_share * best_in_public) {
            add_prospect(bidding, hand, claim, survey);
        }
    }
}

/* What each deal makes of the claims after the one in hand. */
struct later_claims {
    uint8_t way_up[LANES]; /* 0 if none is true */
    uint8_t answers_distance[LANES];
    uint8_t answer_is_true[LANES];
};

/* Sets each finding of a claim in each deal, and then counts the claim among the `later` ones. */
static void examine(const struct deals *deals, const uint8_t jokers[LANES],
                    const struct demand *demand, struct later_claims *restrict later,
                    uint8_t (*restrict found)[LANES])
{
    const uint8_t cards = demand->cards;
    uint8_t missing[LANES];
    uint8_t next_lacks[LANES];
    uint8_t distances[LANES];

    cri_find_shortfalls(&deals->table, jokers, demand, missing);
    cri_find_shortfalls(&deals->next_hand, deals->next_hand.rows[JOKER_ROW], demand, next_lacks);
    find_distances(demand, next_lacks, distances);
    FOR_EACH_LANE(lane) {
        const uint8_t lacks = next_lacks[lane];
        const uint8_t is_true = missing[lane] == 0;
        const uint8_t if_true = (uint8_t)-is_true;
        const uint8_t support = support_for(cards, lacks);
        const uint8_t way_up = later->way_up[lane];
        const uint8_t nearness = (FAR_SHORT + 1 - at_most(lacks, FAR_SHORT)) & if_true;
        const uint8_t distance = distances[lane];
        const uint8_t to_beat = later->answers_distance[lane];
        const uint8_t answer_is_true = later->answer_is_true[lane];

        found[IS_TRUE][lane] = is_true;
        found[IS_TOPPED][lane] = way_up != 0;
        found[IS_HIGHEST_TRUE][lane] = is_true & (way_up == 0);
        found[NEXT_SUPPORT][lane] = support;
        found[NEXT_SUPPORT_IF_TRUE][lane] = support & if_true;
        found[NEXT_KNOWS_TRUE][lane] = lacks == 0;
        found[NEXT_KNOWS_FALSE][lane] = lacks == SPOILED;
        found[NEXT_WAY_UP][lane] = way_up;
        found[ANSWERS_DISTANCE][lane] = to_beat;
        found[ANSWER_IS_TRUE][lane] = answer_is_true;
        later->way_up[lane] = nearness > way_up ? nearness : way_up;
        later->answers_distance[lane] = at_most(distance, to_beat);
        later->answer_is_true[lane] = distance <= to_beat ? is_true : answer_is_true;
    }
}

/* Takes the deals in hand into the findings. */
static void add_findings(const struct bidding *bidding, const uint8_t own_jokers[LANES],
                         const struct lane_weights *weights, const struct lane_weights *fair,
                         struct survey *survey)
{
    struct later_claims later = {{0}, {0}, {0}};
    uint8_t found[FINDINGS][LANES];

    memset(later.answers_distance, OUT_OF_REACH, LANES);
    for (int place = survey->count - 1; place >= 0; place--) {
        struct prospect *prospect = &survey->prospects[place];
        const uint8_t *jokers =
            place < survey->first_raise ? survey->deals.last_makers_jokers : own_jokers;

        examine(&survey->deals, jokers, &bidding->demands[prospect->claim], &later, found);
        for (int i = 0; i < FINDINGS; i++) {
            prospect->findings[i] +=
                weights->share * (weigh_lanes(weights, found[i]) - prospect->findings[i]);
        }
        prospect->plain_odds +=
            fair->share * (weigh_lanes(fair, found[IS_TRUE]) - prospect->plain_odds);
    }
}

void cri_survey_claims(const struct poker *view, const struct bidding *bidding, int count,
                       struct dice *dice, struct survey *survey)
{
    struct holding hand;
    struct lane_weights weights = {.so_far = 0};
    struct lane_weights fair = {.so_far = 0};

    cri_hold_own_hand(view, &hand);
    cri_take_stock(view, last_demand(bidding), &survey->stock);
    survey->own_wilds = hand.rows[WILD_ROW][0] + hand.rows[JOKER_ROW][0];
    for (int imagined = 0; imagined < count; imagined += LANES) {
        cri_imagine_deals(view, bidding, &survey->stock, dice, &survey->deals);
        round_weights(survey->deals.likelihood, &weights);
        round_weights(survey->deals.weight, &fair);
        if (imagined == 0) {
            list_prospects(view, bidding, &hand, &weights, survey);
        }
        add_findings(bidding, hand.rows[JOKER_ROW], &weights, &fair, survey);
    }
    for (int place = 0; place < survey->count; place++) {
        survey->ladder[place].odds = survey->prospects[place].findings[IS_TRUE];
    }
    cri_finish_ladder(survey->ladder, survey->count);
}

/* Each sequel counts by its odds for a spectator. */
static void describe_sequels(const struct bidding *bidding, const struct survey *survey, int place,
                             float *features)
{
    const float least = 0.001F;
    const cr_move claim = survey->prospects[place].claim;
    const uint64_t outline = bidding->demands[claim].outline;
    float sequels = 0;
    float true_sequels = 0;

    for (int later = place + 1; later < survey->count; later++) {
        const cr_move sequel = survey->prospects[later].claim;
        if ((outline & ~bidding->demands[sequel].outline) == 0) {
            sequels += bidding->ladder[sequel].odds;
            true_sequels += bidding->ladder[sequel].odds * survey->ladder[later].odds;
        }
    }
    features[F_SEQUELS] = 2 * squash(sequels, bidding->ladder[claim].odds + least);
    features[F_ODDS_OF_SEQUELS] = 2 * squash(true_sequels, 0.3F * sequels + least);
}

void cri_describe_prospect(const struct poker *view, const struct bidding *bidding,
                           const struct survey *survey, int place, float features[RAISE_FEATURES])
{
    const struct prospect *prospect = &survey->prospects[place];
    const struct rung *rung = &survey->ladder[place];
    const struct rung *weakest = &survey->ladder[survey->first_raise];
    const uint8_t cards = bidding->demands[prospect->claim].cards;
    const float *found = prospect->findings;

    cri_describe_in_public(view, bidding, prospect->claim, place < survey->first_raise ? 0 : UNMADE,
                           features);
    features[F_PLAIN_ODDS] = prospect->plain_odds;
    features[F_OWN_SUPPORT] = 2 * squash(support_for(cards, (uint8_t)prospect->own_shortfall), 4);
    features[F_OWN_SHORTFALL] = (float)smaller(prospect->own_shortfall, FAR_SHORT) / 3;
    features[F_IS_SPOILED] = (float)(prospect->own_shortfall == SPOILED);
    features[F_OWN_WILDS] = squash((float)survey->own_wilds, 1);
    features[F_ODDS] = rung->odds;
    features[F_LONG_ODDS] = squash(rung->odds, 0.1F);
    features[F_BEST_ODDS_ABOVE] = rung->best_above;
    features[F_ROOM_ABOVE] = squash(rung->room_above, 3);
    features[F_ODDS_OF_BEST_RAISE] =
        weakest->odds > weakest->best_above ? weakest->odds : weakest->best_above;
    features[F_ODDS_OF_THE_LAST] = survey->first_raise ? survey->ladder[0].odds : 1;
    features[F_TOPPED] = found[IS_TOPPED];
    features[F_HIGHEST_TRUE] = 2 * squash(found[IS_HIGHEST_TRUE], 0.3F);
    features[F_NEXT_SEATS_SUPPORT] = 2 * squash(found[NEXT_SUPPORT], 3);
    features[F_NEXT_SEATS_SUPPORT_IF_TRUE] =
        2 * squash(found[NEXT_SUPPORT_IF_TRUE] / (rung->odds + 0.03F), 3);
    features[F_NEXT_SEAT_KNOWS_TRUE] = found[NEXT_KNOWS_TRUE];
    features[F_NEXT_SEAT_KNOWS_FALSE] = found[NEXT_KNOWS_FALSE];
    features[F_NEXT_SEATS_WAY_UP] = found[NEXT_WAY_UP] / FAR_SHORT;
    features[F_ANSWERS_DISTANCE] = squash(found[ANSWERS_DISTANCE], 12);
    features[F_ANSWER_IS_TRUE] = found[ANSWER_IS_TRUE];
    describe_sequels(bidding, survey, place, features);
}
