/* The Liar's Poker bot for beginners. It knows what its own cards make likely, but it reads nothing
 * into a claim, and its own claims give its hand away. */
#include "core/view.h"
#include "games/liars_poker/hooks.h"
#include "games/liars_poker/odds/odds.h"

/* It raises to any claim whose odds are at least this share of the best raise's. */
static const double near_enough = 0.8;

static int list_likely_raises(const struct poker *view, const double *odds, cr_move *raises)
{
    const cr_move weakest = cri_poker_legal_range(view).first;
    double best = 0;
    int count = 0;

    for (cr_move claim = weakest; claim < claim_count(&view->rules); claim++) {
        best = odds[claim] > best ? odds[claim] : best;
    }
    for (cr_move claim = weakest; claim < claim_count(&view->rules); claim++) {
        if (odds[claim] >= near_enough * best) {
            raises[count++] = claim;
        }
    }
    return count;
}

cr_move cri_poker_choose_simply(const cr_state *state, int seat, const struct bot *bot,
                                const cr_memory *memory, struct dice *dice)
{
    const struct poker *game = as_poker(state);
    const cr_move challenge = claim_count(&game->rules) + MOVE_CHALLENGE;
    double odds[MAX_CLAIMS];
    cr_move raises[MAX_CLAIMS];
    cr_state view;

    if (!is_bidding(state, seat)) {
        return cri_poker_choose_eagerly(state, seat, bot, memory, dice);
    }
    cri_view(state, seat, &view);
    cri_odds_of_view(as_poker(&view), odds);
    const int count = list_likely_raises(game, odds, raises);
    if (count == 0) {
        return challenge;
    }
    const cr_move raise = raises[roll_below(dice, count)];
    const bool is_safer =
        game->last_claim == CR_MOVE_NONE || odds[raise] > 1 - odds[game->last_claim];
    return is_safer ? raise : challenge;
}
