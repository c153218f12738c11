/* The Liar's Poker bot that reasons about the hands behind claims.
 *
 * A round of one card against one is solved. A larger round has too many hands for that. There the
 * bot imagines deals, weighs them by the claims that it has heard, and sees how each claim fares in
 * them. Networks that were trained in play turn those findings into a mix of moves. */
#include "core/view.h"
#include "games/liars_poker/expert/mix.h"
#include "games/liars_poker/expert/solver.h"
#include "games/liars_poker/hooks.h"

/* The `strategy` or the `bidding` follows from the public facts, and so serves for any hand. The
 * rest is room to work in, which the two ways of playing share to spare the stack. */
struct plan {
    bool is_solved;
    union {
        struct {
            struct strategy strategy;
            struct solver solver;
        };
        struct {
            struct bidding bidding;
            struct survey survey;
        };
    };
};

static void make_plan(const struct poker *game, int deals, struct plan *plan)
{
    plan->is_solved = cri_is_solvable(game);
    if (plan->is_solved) {
        cri_solve_round(game, deals, &plan->solver, &plan->strategy);
    } else {
        cri_open_bidding(game, &plan->bidding);
        cri_hear_bidding(game, &cri_poker_judgement.reader, &plan->bidding);
    }
}

/* The deals hang on the position alone, so the chances are exact and need no seed. The hand is part
 * of it, so that the luck of one sample does not mislead every hand alike. */
static struct dice dice_for(const struct poker *view)
{
    const uint8_t *hand = view->cards + hand_start(view, view->match.turn);
    struct dice dice = {(uint64_t)view->match.round << 16 | (uint16_t)view->last_claim};

    for (int i = 0; i < view->sizes[view->match.turn]; i++) {
        dice.state = scramble(dice.state + hand[i]);
    }
    return dice;
}

static void judge_moves(const struct poker *view, const struct bidding *bidding, int deals,
                        struct survey *survey, double *weights)
{
    struct dice dice = dice_for(view);
    struct mix mix;

    cri_survey_claims(view, bidding, deals, &dice, survey);
    cri_weigh_moves(&cri_poker_judgement, view, bidding, survey, &mix);
    weights[claim_count(&view->rules) + MOVE_CHALLENGE] = mix.challenge;
    for (int place = survey->first_raise; place < survey->count; place++) {
        weights[survey->prospects[place].claim] = (1 - mix.challenge) * mix.raises[place];
    }
}

/* Makes weights into chances. A move that is far behind the best is a blunder, and gets none. */
static void settle_chances(struct move_range legal, double *weights)
{
    const double least_share = 0.001;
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
        const double odds = cri_odds_of_last_claim(as_poker(&view));
        if (odds == 0 || legal.first == challenge) {
            chances[challenge] = 1;
            continue;
        }
        if (!has_plan) {
            make_plan(as_poker(&view), deals, &plan);
            has_plan = true;
        }
        if (plan.is_solved) {
            cri_follow_strategy(&plan.strategy, as_poker(&view), odds < 1, chances);
        } else {
            judge_moves(as_poker(&view), &plan.bidding, deals, &plan.survey, chances);
        }
        settle_chances(legal, chances);
    }
}
