/* The odds of claims, against published counts and against trying every way the cards can fall. */
#include "support/dice.h"
#include "support/suite.h"

static double odds_of(const cr_rules *rules, cr_move claim, const struct cards *known, int unknown)
{
    double odds = -1;

    assert_ok(cr_claim_odds(rules, claim, known->at, known->count, unknown, &odds));
    return odds;
}

static double five_card_hands(const char *text, int kind, int cards)
{
    const cr_rules *rules = rules_of(text);
    const struct cards none = {0};
    double hands = 0;

    for (cr_move claim = 0; claim < cr_claim_count(rules); claim++) {
        cr_claim_info info = {.size = sizeof info};
        assert_ok(cr_claim_describe(rules, claim, &info));
        if (info.kind == kind && info.cards == cards) {
            hands += 2598960 * odds_of(rules, claim, &none, 5);
        }
    }
    return hands;
}

TEST(with_deuces_wild_672_hands_are_five_of_a_kind)
{
    ck_assert_double_eq_tol(five_card_hands("liars_poker", CR_CLAIM_MANY, 5), 672, 1e-7);
}
END_TEST

TEST(with_no_wilds_3744_hands_are_full_houses)
{
    ck_assert_double_eq_tol(five_card_hands("liars_poker wild=none", CR_CLAIM_FULL_HOUSE, 5), 3744,
                            1e-7);
}
END_TEST

TEST(with_no_wilds_5148_hands_are_of_one_suit_and_10240_are_runs)
{
    const char *rules = "liars_poker wild=none ace_low=on hands=straight,flush";

    ck_assert_double_eq_tol(five_card_hands(rules, CR_CLAIM_FLUSH, 5), 5148, 1e-7);
    ck_assert_double_eq_tol(five_card_hands(rules, CR_CLAIM_STRAIGHT, 5), 10240, 1e-7);
}
END_TEST

TEST(of_the_5148_flushes_495_in_each_suit_are_ace_high)
{
    const cr_rules *rules = rules_of("liars_poker wild=none hands=flush flush=top");
    const struct cards none = {0};

    ck_assert_double_eq_tol(2598960 * odds_of(rules, move_of(rules, "flush-As"), &none, 5), 495,
                            1e-7);
    ck_assert_double_eq_tol(
        five_card_hands("liars_poker wild=none hands=flush flush=top", CR_CLAIM_FLUSH, 5), 5148,
        1e-7);
}
END_TEST

/* Moves on to the next way of choosing `count` places out of `size`; false after the last. */
static bool choose_next(size_t *chosen, size_t count, size_t size)
{
    size_t moved = count;

    while (moved > 0 && chosen[moved - 1] == size - count + moved - 1) {
        moved--;
    }
    for (size_t i = moved; moved > 0 && i <= count; i++) {
        chosen[i - 1] = i == moved ? chosen[i - 1] + 1 : chosen[i - 2] + 1;
    }
    return moved > 0;
}

/* The share of all ways to draw `unknown` cards of the pool in which the claim holds. Under
 * `own_jokers` they are not the maker's, so a joker among them is left out. */
static double enumerate(const cr_rules *rules, cr_move claim, const struct cards *known,
                        const struct cards *pool, size_t unknown)
{
    const bool own_jokers = has_option(rules, "own_jokers", "on");
    struct cards table = *known;
    size_t chosen[CR_MAX_CARDS];
    long holding = 0;
    long ways = 0;

    for (size_t i = 0; i < unknown; i++) {
        chosen[i] = i;
    }
    do {
        int32_t holds = 0;
        table.count = known->count;
        for (size_t i = 0; i < unknown; i++) {
            table.at[table.count] = pool->at[chosen[i]];
            table.count += !own_jokers || pool->at[chosen[i]] != CR_POKER_JOKER;
        }
        REQUIRE(cr_claim_check(rules, claim, table.at, table.count, &holds, NULL, 0, NULL) == CR_OK,
                "the claim was not checked");
        holding += holds;
        ways++;
    } while (choose_next(chosen, unknown, pool->count));
    return (double)holding / (double)ways;
}

static void assert_same_odds(double counted, double enumerated)
{
    ck_assert_double_eq_tol(counted, enumerated, 1e-12);
    ck_assert_int_eq(counted == 0, enumerated == 0);
    ck_assert_int_eq(counted == 1, enumerated == 1);
}

static struct cards take_cards(struct cards *from, size_t count)
{
    struct cards taken = {count, {0}};

    from->count -= count;
    memcpy(taken.at, from->at + from->count, count * sizeof *taken.at);
    return taken;
}

TEST_EACH(odds_equal_full_enumeration_under_random_options, 24)
{
    struct dice dice = {(uint64_t)_i};
    const cr_rules *rules = rules_of(roll_rules(&dice, CR_GAME_LIARS_POKER));

    for (int trial = 0; trial < 12; trial++) {
        struct cards pool = deck_of(rules);
        roll_order(&dice, &pool);
        const struct cards known = take_cards(&pool, (size_t)roll_below(&dice, 15));
        const int unknown = roll_below(&dice, pool.count <= 26 ? 5 : pool.count <= 52 ? 4 : 3);
        const cr_move claim = roll_below(&dice, cr_claim_count(rules));
        assert_same_odds(odds_of(rules, claim, &known, unknown),
                         enumerate(rules, claim, &known, &pool, (size_t)unknown));
    }
}
END_TEST

static char *names_of(const struct cards *cards)
{
    char *names = new_string();
    char name[CR_MAX_NAME];
    size_t length;

    for (size_t i = 0; i < cards->count; i++) {
        assert_ok(cr_card_format(CR_GAME_LIARS_POKER, cards->at[i], CR_STYLE_SHORT, name,
                                 sizeof name, &length));
        append(names, "%s,", name);
    }
    return names;
}

static const char *const small_tables[] = {
    "ace_low=on hands=single,pair,two_pair,three,straight,flush,full_house,straight_flush,many",
    "exact=off",
    "decks=2 hands=flush,straight_flush,four,many,two_pair",
    "wild=none long_runs=off",
    "jokers=6 blanks=4 hands=flush,pair,straight,full_house,many flush=top",
    "decks=4 low_rank=9 jokers=12 hands=flush flush=top",
    "low_rank=9 decks=2 jokers=9 own_jokers=on",
};

/* A view that names most of the pile leaves a pool small enough to try every claim against. */
TEST_EACH(a_views_odds_for_every_claim_equal_full_enumeration, 2 * COUNT(small_tables))
{
    struct dice dice = {(uint64_t)_i};
    const char *options = small_tables[_i / 2];
    const cr_rules *rules = rules_of(string_of("liars_poker players=2 %s", options));
    struct cards pile = deck_of(rules);
    double odds[CR_MAX_MOVES];
    size_t count = 0;

    roll_order(&dice, &pile);
    const struct cards known = take_cards(&pile, 6);
    const struct cards pool = take_cards(&pile, 10);
    const cr_state *view =
        load(string_of("liars_poker players=2 %s viewer=0 hand0=%s hand1=?,?,?,?,?,? draw=%s",
                       options, names_of(&known), names_of(&pile)));
    assert_ok(cr_poker_odds(view, odds, COUNT(odds), &count));
    ck_assert_int_eq((int)count, cr_claim_count(rules));
    for (cr_move claim = 0; claim < (cr_move)count; claim++) {
        assert_same_odds(odds[claim], enumerate(rules, claim, &known, &pool, 6));
    }
}
END_TEST

/* As `enumerate`, when the claim's maker holds `held` more of the pool's cards. */
static double enumerate_with_maker(const cr_rules *rules, cr_move claim, const struct cards *known,
                                   const struct cards *pool, size_t held, size_t unknown)
{
    size_t chosen[] = {0, 1, 2};
    double total = 0;
    int hands = 0;

    do {
        struct cards table = *known;
        struct cards rest = {0};
        for (size_t i = 0, taken = 0; i < pool->count; i++) {
            const bool is_held = taken < held && chosen[taken] == i;
            struct cards *to = is_held ? &table : &rest;
            to->at[to->count++] = pool->at[i];
            taken += is_held;
        }
        total += enumerate(rules, claim, &table, &rest, unknown);
        hands++;
    } while (choose_next(chosen, held, pool->count));
    return total / hands;
}

/* The common cards, with those of the viewer's hand that count for a claim. */
static struct cards known_for(const struct cards *common, const struct cards *hand, bool is_maker)
{
    struct cards known = *common;

    for (size_t i = 0; i < hand->count; i++) {
        if (is_maker || hand->at[i] != CR_POKER_JOKER) {
            known.at[known.count++] = hand->at[i];
        }
    }
    return known;
}

static const char *const own_joker_tables[] = {
    "low_rank=9 jokers=5 blanks=2 hands=pair,straight,flush,full_house,many",
    "low_rank=9 decks=2 jokers=12 exact=off hands=two_pair,flush,straight_flush,many",
    "jokers=12 hands=three,straight,flush,many",
};

TEST_EACH(the_standing_claim_counts_its_makers_jokers_and_any_other_the_viewers,
          3 * COUNT(own_joker_tables))
{
    struct dice dice = {(uint64_t)_i};
    const char *options =
        string_of("liars_poker players=3 own_jokers=on common_cards=2 flush=top %s",
                  own_joker_tables[_i / 3]);
    const cr_rules *rules = rules_of(options);
    struct cards pile = deck_of(rules);
    char table[CR_MAX_SAVE] = "";

    roll_order(&dice, &pile);
    const struct cards hand = take_cards(&pile, 3);
    const struct cards common = take_cards(&pile, 2);
    const struct cards pool = take_cards(&pile, 9);
    const struct cards mine = known_for(&common, &hand, true);
    const struct cards theirs = known_for(&common, &hand, false);
    append(table, "%s viewer=0 hand0=%s hand1=?,? hand2=?,?,? common=%s draw=%s", options,
           names_of(&hand), names_of(&common), names_of(&pile));
    for (cr_move claim = 0; claim < cr_claim_count(rules); claim++) {
        const cr_move other = (claim + 1) % cr_claim_count(rules);
        const cr_state *view = load(string_of("%s claims=%s", table, move_name(rules, claim)));
        double odds[CR_MAX_MOVES];
        size_t count;
        assert_ok(cr_poker_odds(view, odds, COUNT(odds), &count));
        assert_same_odds(odds[claim], enumerate_with_maker(rules, claim, &theirs, &pool, 3, 2));
        assert_same_odds(odds[other], enumerate(rules, other, &mine, &pool, 5));
    }
}
END_TEST

static const struct {
    const char *view;
    double odds;
} pairs_of_kings[] = {
    /* Of 25 unseen cards three are kings and two are jokers. */
    {"viewer=0 phase=pick turn=0 hand0=none hand1=Ks", 5.0 / 25},
    {"viewer=1 phase=pick turn=0 hand0=none hand1=Ks", 3.0 / 25},
    {"viewer=0 hand0=Ks hand1=? turn=0 claims=KK", 5.0 / 25},
    {"viewer=0 hand0=Ks hand1=? turn=1 claims=KK", 3.0 / 25},
    {"viewer=none hand0=Ks hand1=joker", 0},
    {"viewer=0 hand0=Ks hand1=joker", 0},
    {"viewer=0 phase=deal round=1 hand0=Ks hand1=joker claims=KK challenger=0", 1},
    {"viewer=1 phase=deal round=1 hand0=Ks hand1=joker claims=KK challenger=1", 0},
};

TEST_EACH(a_joker_counts_for_the_seat_that_holds_or_may_pick_it, COUNT(pairs_of_kings))
{
    const cr_state *view =
        load(string_of("blef players=2 jokers=2 fan=on %s", pairs_of_kings[_i].view));
    double odds[CR_MAX_MOVES];
    size_t count;

    assert_ok(cr_poker_odds(view, odds, COUNT(odds), &count));
    assert_same_odds(odds[move_of(cr_state_rules(view), "KK")], pairs_of_kings[_i].odds);
}
END_TEST

TEST_EACH(a_views_odds_are_those_of_its_hand_and_the_number_of_other_cards, 12)
{
    struct dice dice = {(uint64_t)_i};
    const cr_state *state =
        load(string_of("%s fan=off moves deal", _i % 2 ? "liars_poker decks=4 cards=26 players=7"
                                                       : "liars_poker players=5"));
    const int seat = roll_below(&dice, players_of(state));
    const struct cards hand = hand_of(state, seat);
    const int unknown = (int)hand.count * (players_of(state) - 1);
    double odds[CR_MAX_MOVES];
    size_t count = 0;

    assert_ok(cr_poker_odds(view_of(state, seat), odds, COUNT(odds), &count));
    for (cr_move claim = 0; claim < (cr_move)count; claim++) {
        assert_same_odds(odds[claim], odds_of(cr_state_rules(state), claim, &hand, unknown));
    }
}
END_TEST

static const char *const largest_decks[] = {
    "liars_poker decks=4",
    "liars_poker decks=3 jokers=12 blanks=12 hands=straight,flush,full_house flush=top",
    "liars_poker decks=4 low_rank=3 jokers=12 blanks=4",
};

TEST_EACH(with_the_whole_deck_on_the_table_every_claim_is_settled, COUNT(largest_decks))
{
    const cr_rules *rules = rules_of(largest_decks[_i]);
    const struct cards deck = deck_of(rules);
    const struct cards none = {0};

    for (cr_move claim = 0; claim < cr_claim_count(rules); claim += 7) {
        assert_same_odds(odds_of(rules, claim, &none, (int)deck.count),
                         enumerate(rules, claim, &deck, &none, 0));
    }
}
END_TEST

TEST(a_card_still_to_be_picked_counts_as_on_the_table)
{
    const cr_state *view =
        load("liars_poker players=2 wild=none viewer=0 phase=pick turn=1 hand0=Ks,3c hand1=none");
    double odds[CR_MAX_MOVES];
    size_t count;

    assert_ok(cr_poker_odds(view, odds, COUNT(odds), &count));
    ck_assert_double_eq_tol(odds[move_of(cr_state_rules(view), "KK")], 3.0 / 50, 1e-15);
}
END_TEST

TEST(questions_that_no_table_can_pose_are_refused)
{
    const cr_state *state = load("liars_poker players=2 moves deal");
    const cr_rules *rules = cr_state_rules(state);
    const cr_card twins[] = {51, 51};
    double odds = -1;
    size_t count = 0;

    assert_status(cr_claim_odds(rules, 0, twins, 1, 52, &odds), CR_ERR_TOO_MANY_CARDS);
    assert_status(cr_claim_odds(rules, 0, twins, 2, 1, &odds), CR_ERR_TOO_MANY_CARDS);
    assert_status(cr_claim_odds(rules, 0, twins, 1, -1, &odds), CR_ERR_RANGE);
    assert_status(cr_claim_odds(rules, 563, twins, 1, 1, &odds), CR_ERR_NO_SUCH_MOVE);
    assert_status(cr_claim_odds(rules, 0, twins, 1, 1, NULL), CR_ERR_NULL);
    assert_status(cr_claim_odds(rules_of("uno"), 0, twins, 1, 1, &odds), CR_ERR_WRONG_GAME);
    assert_status(cr_poker_odds(state, &odds, 1, &count), CR_ERR_NOT_A_VIEW);
    assert_status(cr_poker_odds(load("uno"), &odds, 1, &count), CR_ERR_WRONG_GAME);
    assert_status(cr_poker_odds(view_of(state, 0), &odds, 1, &count), CR_ERR_BUFFER);
    ck_assert_uint_eq(count, 563);
    ck_assert_double_eq(odds, -1);
}
END_TEST
