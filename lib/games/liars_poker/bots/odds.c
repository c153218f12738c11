/* The Liar's Poker bots that weigh each move by the exact odds. */
#include "games/liars_poker/odds/odds.h"
#include "core/view.h"
#include "games/liars_poker/hooks.h"

/* These were tuned in play against other settings of themselves. */

/* How often a claim is taken to rest on cards that its maker holds: one for every three. */
static const double trust = 0.7;
enum { HELD_PER_CREDITED = 3 };

/* The next seat is expected to let a claim pass if the table as a whole gives it the safe odds, and
 * to challenge it at the suspect odds. */
static const double safe_odds = 0.9;
static const double suspect_odds = 0.2;
static const double least_doubt = 0.1;

/* A claim that is let pass leaves this share of an even risk, and less if it misleads. */
static const double risk_after_passing = 0.8;
static const double for_misleading = 0.4;

/* A true claim that looks false draws a challenge, and a raise keeps later chances open. */
static const double for_baiting = 0.1;
static const double for_raising = 0.1;

/* How much a claim's worth is blurred, so that the same hand does not always make the same one. */
static const double whim = 0.05;

/* Moves from the pool to the table the natural card that a claim lacks most, if there is one. */
static void credit_claim(const struct poker_rules *rules, cr_move move, struct knowledge *knowledge,
                         struct dice *dice)
{
    const struct claim claim = cri_claim_of(rules, move);
    struct need needs[MAX_NEEDS];
    uint64_t cards = 0;

    for (int i = needs_of(&claim, needs) - 1; i >= 0; i--) {
        const bool is_lacking = naturals_for(&knowledge->known, needs[i]) < needs[i].count;
        for (int card = 0; is_lacking && card < SUITED_FACES; card++) {
            cards |= (uint64_t)(meets(needs[i], card) && knowledge->pool.faces[card] > 0) << card;
        }
    }
    if (cards && knowledge->unknown > 0) {
        cri_learn_card(roll_member(dice, cards, select_bit), knowledge);
    }
}

/* The odds of the claims from `first` if `claimant` makes them, allowing that the latest claim of
 * each other seat may rest on its cards. The smallest raise tells nothing of them. `if_sincere` is
 * room to work in. */
static void believe(const struct poker *view, int claimant, cr_move first, struct dice *dice,
                    double *odds, double *if_sincere)
{
    struct knowledge knowledge;
    int maker = previous_in_round(view, view->match.turn);

    cri_knowledge_of(view, claimant, &knowledge);
    cri_odds_from(&view->rules, &knowledge, first, odds);
    const int unknown = knowledge.unknown;
    for (cr_move claim = view->last_claim; claim != CR_MOVE_NONE && maker != view->match.turn;
         maker = previous_in_round(view, maker)) {
        const cr_move before = claim_before(view, claim);
        const bool was_chosen = claim != cri_next_claim(&view->rules, before);
        for (int held = view->sizes[maker]; was_chosen && held > 0; held -= HELD_PER_CREDITED) {
            credit_claim(&view->rules, claim, &knowledge, dice);
        }
        claim = before;
    }
    if (knowledge.unknown == unknown) {
        return;
    }
    cri_odds_from(&view->rules, &knowledge, first, if_sincere);
    for (cr_move claim = first; claim < claim_count(&view->rules); claim++) {
        odds[claim] += trust * (if_sincere[claim] - odds[claim]);
    }
}

/* Under `own_jokers` the last claim has its maker's jokers to help it, and not the bot's. */
static void believe_all(const struct poker *view, struct dice *dice, double *odds, double *scratch)
{
    const cr_move last = view->last_claim;

    if (last == CR_MOVE_NONE || !view->rules.own_jokers) {
        believe(view, view->match.viewer, last == CR_MOVE_NONE ? 0 : last, dice, odds, scratch);
        return;
    }
    believe(view, last_maker(view), last, dice, odds, scratch);
    const double standing = odds[last];
    believe(view, view->match.viewer, last, dice, odds, scratch);
    odds[last] = standing;
}

/* A move's worth is about the chance of not losing the round by it. A claim that is let pass is as
 * good false as true, and that is where bluffs come from. */
static double worth_of_claim(double odds, double public_odds, int seats)
{
    const double doubt = (safe_odds - public_odds) / (safe_odds - suspect_odds);
    const double challenged = doubt < least_doubt ? least_doubt : doubt > 1 ? 1 : doubt;
    const double if_passed = 1 - risk_after_passing / seats + for_misleading * (public_odds - odds);

    return challenged * odds + (1 - challenged) * if_passed +
           for_baiting * odds * (1 - public_odds) + for_raising;
}

static cr_move bid(const cr_state *state, int seat, bool may_bluff, struct dice *dice)
{
    const struct poker *game = as_poker(state);
    const int claims = claim_count(&game->rules);
    const cr_move weakest = cri_poker_legal_range(game).first;
    const bool is_opening = game->last_claim == CR_MOVE_NONE;
    const int seats = count_bits(game->match.seated);
    double odds[MAX_CLAIMS];
    double public_odds[MAX_CLAIMS];
    struct knowledge knowledge;
    cr_state view;

    cri_view(state, seat, &view);
    believe_all(as_poker(&view), dice, odds, public_odds);
    /* With its bonuses a claim can be worth more than 1, but nothing beats a sure win. */
    if (!is_opening && odds[game->last_claim] == 0) {
        return claims + MOVE_CHALLENGE;
    }
    cri_view(state, CR_SPECTATOR, &view);
    cri_knowledge_of(as_poker(&view), seat, &knowledge);
    cri_odds_from(&game->rules, &knowledge, weakest, public_odds);

    cr_move best = claims + MOVE_CHALLENGE;
    double most = is_opening ? -2 : 1 - odds[game->last_claim];
    for (cr_move claim = weakest; claim < claims; claim++) {
        const double blur = whim * roll_below(dice, 1024) / 1024;
        const bool is_barred = !may_bluff && odds[claim] < 0.5;
        const double worth = is_barred
                                 ? odds[claim] - 1
                                 : worth_of_claim(odds[claim], public_odds[claim], seats) - blur;
        if (worth > most) {
            most = worth;
            best = claim;
        }
    }
    return best;
}

cr_move cri_poker_choose_by_odds(const cr_state *state, int seat, const struct bot *bot,
                                 const cr_memory *memory, struct dice *dice)
{
    return is_bidding(state, seat) ? bid(state, seat, true, dice)
                                   : cri_poker_choose_eagerly(state, seat, bot, memory, dice);
}

cr_move cri_poker_choose_honestly(const cr_state *state, int seat, const struct bot *bot,
                                  const cr_memory *memory, struct dice *dice)
{
    return is_bidding(state, seat) ? bid(state, seat, false, dice)
                                   : cri_poker_choose_eagerly(state, seat, bot, memory, dice);
}
