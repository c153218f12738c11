/* The Liar's Poker bot that reasons about the hands behind claims.
 *
 * A round of one card against one is solved. The bot works out how every hand should play from
 * public facts alone, and only then looks at its own, so its bluffs balance its true claims.
 * A larger round has too many hands for that, and there it looks ahead from its own. */
#include "core/view.h"
#include "games/liars_poker/expert/lookahead.h"
#include "games/liars_poker/expert/solver.h"
#include "games/liars_poker/hooks.h"
#include "games/liars_poker/odds/odds.h"

/* The claims that are heeded, latest first, and then the one before them or `CR_MOVE_NONE`. */
struct bidding {
    int count;
    int first_seat;
    cr_move claims[MOST_HEARD + 1];
};

/* What follows from the public facts, and so serves for any hand. */
struct plan {
    bool is_solved;
    struct bidding bidding;
    struct ranges ranges;
    struct heard_claim heard[MOST_HEARD];
    union {
        struct strategy strategy;
        struct poker_outlook outlook;
    };
};

static struct bidding latest_bidding(const struct poker *game)
{
    struct bidding bidding = {0, game->match.turn, {game->last_claim}};

    for (; bidding.count < MOST_HEARD && bidding.claims[bidding.count] != CR_MOVE_NONE;
         bidding.count++) {
        bidding.claims[bidding.count + 1] = claim_before(game, bidding.claims[bidding.count]);
        bidding.first_seat = previous_in_round(game, bidding.first_seat);
    }
    return bidding;
}

/* The budget is shared out by how much each step gains from more deals. */
static void make_plan(const struct poker *game, int deals, struct plan *plan)
{
    struct ranges *ranges = &plan->ranges;

    plan->is_solved = cri_is_solvable(game);
    if (plan->is_solved) {
        cri_solve_round(game, deals, &plan->strategy);
        return;
    }
    plan->bidding = latest_bidding(game);
    cri_open_ranges(ranges, game, plan->bidding.first_seat, CR_SEAT_NONE);
    for (int i = plan->bidding.count - 1; i >= 0; i--) {
        cri_hear_by_odds(ranges, plan->bidding.claims[i], deals / 8);
    }
    memcpy(plan->heard, ranges->heard, sizeof plan->heard);
    cri_survey_outlook(ranges, cri_poker_legal_range(game).first, deals / 12, &plan->outlook);
}

static void follow_plan(struct plan *plan, const struct poker *view, int deals, bool may_challenge,
                        double *weights)
{
    if (plan->is_solved) {
        cri_follow_strategy(&plan->strategy, view, may_challenge, weights);
        return;
    }
    cri_open_ranges(&plan->ranges, view, plan->bidding.first_seat, view->match.turn);
    for (int i = 0; i < plan->bidding.count; i++) {
        cri_hear_claim(&plan->ranges, &plan->heard[i].demand, plan->heard[i].likelihood);
    }
    cri_look_ahead(&plan->ranges, &plan->outlook, view, deals / 3, may_challenge, weights);
}

/* Makes weights into chances. A move that is far behind the best is a blunder, and gets none. */
static void settle_chances(struct move_range legal, double *weights)
{
    const double least_share = 0.005;
    double most = 0;
    double total = 0;

    for (cr_move move = legal.first; move < legal.end; move++) {
        most = weights[move] > most ? weights[move] : most;
    }
    for (cr_move move = legal.first; move < legal.end; move++) {
        weights[move] = weights[move] < least_share * most ? 0 : weights[move];
        total += weights[move];
    }
    for (cr_move move = legal.first; move < legal.end; move++) {
        weights[move] /= total;
    }
}

/* With no claim to challenge, it is as if one were certain. */
static double odds_of_last_claim(const struct poker *view)
{
    struct knowledge knowledge;

    if (view->last_claim == CR_MOVE_NONE) {
        return 1;
    }
    cri_knowledge_of(view, last_maker(view), &knowledge);
    return cri_odds_of(&view->rules, &knowledge, view->last_claim);
}

void cri_poker_expert_policy(const cr_state *states, size_t count, int seat, const struct bot *bot,
                             double *chances)
{
    const struct move_range legal = cri_poker_legal_range(as_poker(states));
    const cr_move challenge = claim_count(&as_poker(states)->rules) + MOVE_CHALLENGE;
    const int deals = bot->budget > 0 ? bot->budget : EXPERT_DEALS;
    bool has_plan = false;
    struct plan plan;
    cr_state view;

    if (!is_bidding(states, seat)) {
        cri_uniform_policy(states, count, seat, bot, chances);
        return;
    }
    for (size_t i = 0; i < count; i++, chances += game_of(states)->move_count(states)) {
        cri_view(&states[i], seat, &view);
        const double odds = odds_of_last_claim(as_poker(&view));
        if (odds == 0 || legal.first == challenge) {
            chances[challenge] = 1;
            continue;
        }
        if (!has_plan) {
            make_plan(as_poker(&view), deals, &plan);
            has_plan = true;
        }
        follow_plan(&plan, as_poker(&view), deals, odds < 1, chances);
        settle_chances(legal, chances);
    }
}
