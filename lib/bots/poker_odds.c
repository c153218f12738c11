/* The Liar's Poker bots that weigh each move by the exact odds. */
#include "bots/bot.h"
#include "liars_poker/hooks.h"
#include "liars_poker/odds.h"

#ifdef TUNE
extern int W[32];
#else
static const int W[32] = {50, 70, 20, 50, 10};
#endif

/* How often a claim is taken to rest on a card that its maker holds. */
#define TRUST (W[0] / 100.0)

/* The next seat is expected to let a claim pass if the table as a whole gives it these odds, and
 * to challenge it at these. */
#define SAFE_ODDS (W[1] / 100.0)
#define SUSPECT_ODDS (W[2] / 100.0)

/* How much a claim's worth is blurred, so that the same hand does not always make the same one. */
#define WHIM (W[4] / 100.0)

/* Moves from the pool to the table the natural card that a claim lacks most, if there is one. */
static void credit_claim(const struct poker_rules *rules, cr_move move, struct knowledge *knowledge,
                         struct dice *dice)
{
    const struct claim claim = cri_claim_of(rules, move);
    struct need needs[MAX_NEEDS];
    uint64_t cards = 0;

    for (int i = cri_needs_of(&claim, needs) - 1; i >= 0; i--) {
        const bool is_lacking = naturals_for(&knowledge->known, needs[i]) < needs[i].count;
        for (int card = 0; is_lacking && card < POKER_FACES; card++) {
            cards |= (uint64_t)(meets(needs[i], card) && knowledge->pool.faces[card] > 0) << card;
        }
    }
    if (cards && knowledge->unknown > 0) {
        cri_learn_card(roll_member(dice, cards, select_bit), knowledge);
    }
}

/* The odds of the claims from `first`, allowing that the latest claim of each other seat may rest
 * on a card. */
static void believe(const struct poker *view, cr_move first, struct dice *dice, double *odds)
{
    double if_sincere[MAX_CLAIMS];
    struct knowledge knowledge;
    int others = count_bits(view->match.seated) - 1;

    cri_knowledge_of(view, &knowledge);
    cri_odds_from(&view->rules, &knowledge, first, odds);
    if (view->last_claim == CR_MOVE_NONE) {
        return;
    }
    for (cr_move claim = view->last_claim; claim >= 0 && others > 0; claim--) {
        if (was_claimed(view, claim)) {
            credit_claim(&view->rules, claim, &knowledge, dice);
            others--;
        }
    }
    cri_odds_from(&view->rules, &knowledge, first, if_sincere);
    for (cr_move claim = first; claim < claim_count(&view->rules); claim++) {
        odds[claim] += TRUST * (if_sincere[claim] - odds[claim]);
    }
}

static double chance_of_challenge(double public_odds)
{
    const double chance = (SAFE_ODDS - public_odds) / (SAFE_ODDS - SUSPECT_ODDS);

    return chance < W[5] / 100.0 ? W[5] / 100.0 : chance > 1 ? 1 : chance;
}

/* A move's worth is the chance of not losing the round by it. A claim that is let pass has about
 * that of any other seat, whether or not it is true, and that is where bluffs come from. */
static cr_move bid(const cr_state *state, int seat, bool may_bluff, struct dice *dice)
{
    const struct poker *game = &state->poker;
    const int claims = claim_count(&game->rules);
    const cr_move weakest = cri_poker_legal_range(game).first;
    const bool is_opening = game->last_claim == CR_MOVE_NONE;
    const double if_let_pass = 1 - 2 * (1 - W[3] / 100.0) / count_bits(game->match.seated);
    double odds[MAX_CLAIMS];
    double public_odds[MAX_CLAIMS];
    struct knowledge knowledge;
    cr_state view;

    cr_state_view(state, seat, &view);
    believe(&view.poker, is_opening ? 0 : game->last_claim, dice, odds);
    cr_state_view(&view, CR_SPECTATOR, &view);
    cri_knowledge_of(&view.poker, &knowledge);
    cri_odds_from(&game->rules, &knowledge, weakest, public_odds);

    cr_move best = claims + MOVE_CHALLENGE;
    double most = is_opening ? -2 : 1 - odds[game->last_claim];
    for (cr_move claim = weakest; claim < claims; claim++) {
        const double doubted = chance_of_challenge(public_odds[claim]);
        const double whim = WHIM * (roll_below(dice, 1024) / 1024.0 - 1);
        const bool is_barred = !may_bluff && odds[claim] < 0.5;
        const double worth = is_barred ? odds[claim] - 1
                                       : doubted * odds[claim] + (1 - doubted) * if_let_pass + whim;
        if (worth > most) {
            most = worth;
            best = claim;
        }
    }
    return best;
}

static bool is_bidding(const cr_state *state, int seat)
{
    return seat == state->match.turn && state->match.phase == CR_PHASE_BID;
}

cr_move cri_poker_choose_by_odds(const cr_state *state, int seat, const struct bot *bot,
                                 struct dice *dice)
{
    return is_bidding(state, seat) ? bid(state, seat, true, dice)
                                   : cri_poker_choose_eagerly(state, seat, bot, dice);
}

cr_move cri_poker_choose_honestly(const cr_state *state, int seat, const struct bot *bot,
                                  struct dice *dice)
{
    return is_bidding(state, seat) ? bid(state, seat, false, dice)
                                   : cri_poker_choose_eagerly(state, seat, bot, dice);
}
