/* The deals that Liar's Poker's expert imagines, against the exact odds and common sense. */
#include "support/suite.h"
#include "support/surveyed.h"

/* The weights of the deals may add to their variance, but less than so many times. */
enum { DEALS = 16384, SPREAD = 4 };

static const char *const tables[] = {
    "liars_poker players=2",
    "liars_poker players=5 decks=2 jokers=3 blanks=2 ace_low=on exact=off",
    "blef players=3 cards=4 jokers=4 common_cards=3",
    "blef players=3 cards=5 jokers=6 exact=on",
    "blef players=4 cards=5 decks=2 low_rank=7 flush=top",
};

TEST_EACH(a_claim_is_true_in_as_many_deals_as_its_exact_odds_say, COUNT(tables))
{
    const cr_state *state = load(string_of("%s seed=1 moves deal, K, AA, QQQ", tables[_i]));
    const cr_state *view = view_of(state, cr_state_turn(state));
    struct surveyed claims[CR_MAX_MOVES];
    const int count = survey_view(view, DEALS, claims);
    double odds[CR_MAX_MOVES];
    size_t listed;

    assert_ok(cr_poker_odds(view, odds, CR_MAX_MOVES, &listed));
    ck_assert_int_gt(count, 10);
    for (int i = 0; i < count; i++) {
        const double exact = odds[claims[i].claim];
        const double error = claims[i].plain_odds - exact;
        ck_assert_double_le(error * error, 25 * SPREAD * exact * (1 - exact) / DEALS + 1e-9);
    }
}
END_TEST

/* Four cards out of 48 hold the three other nines, or wilds for them, once in 132 deals.
 * The 7 helpers give 35 sets of three, to go with 41 other cards, and 35 sets of four. */
TEST(a_few_deals_give_the_odds_of_a_bold_claim)
{
    const char *table =
        "liars_poker players=2 hand0=9s,4c,5d,6h hand1=Jc,Jd,Qh,As turn=0 claims=9999";
    struct surveyed claims[CR_MAX_MOVES];

    survey_view(view_of(load(table), 0), 1024, claims);
    ck_assert_double_eq_tol(claims[0].plain_odds, (35.0 * 41 + 35) / 194580, 0.001);
}
END_TEST

static struct surveyed last_claim_after(const char *bidding)
{
    const char *table = "blef players=2 hand0=Ks,9c,9d,Th hand1=Jc,Jd,Qh,As turn=0 claims=";
    struct surveyed claims[CR_MAX_MOVES];

    survey_view(view_of(load(string_of("%s%s", table, bidding)), 0), DEALS, claims);
    return claims[0];
}

TEST(a_claim_is_believed_above_its_odds_and_most_when_its_maker_keeps_to_one_rank)
{
    const struct surveyed kept = last_claim_after("KK,AA,KKK");
    const struct surveyed changed = last_claim_after("QQ,AA,KKK");

    ck_assert_float_gt(kept.belief, changed.belief);
    ck_assert_float_gt(kept.belief, kept.plain_odds + 0.1F);
}
END_TEST
