/* A bot's policy: the chance of each move, for one state or for many. */
#include <cardrules/bots.h>

#include "support/harness.h"
#include "support/suite.h"

static double chance_of(const char *bot, const char *text, const char *move)
{
    const cr_state *state = load(text);
    const cr_seed seed = seed_of(1);
    double chances[CR_MAX_MOVES];
    size_t count;

    assert_ok(cr_bot_policy(state, CR_ON_TURN, bot, &seed, 900, chances, CR_MAX_MOVES, &count));
    ck_assert_uint_eq(count, cr_rules_move_count(cr_state_rules(state)));
    return chances[seat_move_of(cr_state_rules(state), move).move];
}

TEST(a_policy_is_exact_where_it_can_be_and_else_close)
{
    const char *uno = "uno players=2 hand0=R1,R1,G5,W hand1=G1,G2 discard=R5";
    const char *blef = "blef players=2 hand0=As hand1=Kd claims=K";

    ck_assert_double_eq(chance_of("random", uno, "draw"), 0.25);
    ck_assert_double_eq_tol(chance_of("eager", blef, "challenge"), 1.0 / 3, 1e-15);
    ck_assert_double_eq_tol(chance_of("eager", uno, "W"), 1.0 / 3, 0.063); /* four deviations */
}
END_TEST

static const char *const poker_thinkers[] = {"easy", "expert"};

TEST_EACH(what_is_certain_settles_a_challenge, COUNT(poker_thinkers))
{
    const char *bot = poker_thinkers[_i];
    const char *kings = "liars_poker players=2 hand0=Ks,Kh,Kd,Kc hand1=3c,4c,5d,9s turn=0 claims=";

    ck_assert_double_eq(chance_of(bot, string_of("%sKK", kings), "challenge"), 1);
    ck_assert_double_eq(
        chance_of(bot, "blef players=2 hand0=Ks hand1=9c turn=0 claims=K", "challenge"), 0);
}
END_TEST

static void check_expert(const struct step *step)
{
    const cr_seed seed = seed_of(roll(step->dice));
    double chances[CR_MAX_MOVES];
    double total = 0;
    size_t count;
    cr_move chosen;

    REQUIRE_OK(cr_bot_policy(step->before, CR_ON_TURN, "expert:1", &seed, 1, chances, CR_MAX_MOVES,
                             &count));
    REQUIRE_OK(cr_bot_move(step->before, CR_ON_TURN, "expert:1", &seed, &chosen));
    for (cr_move move = 0; move < (cr_move)count; move++) {
        REQUIRE_IN(step,
                   chances[move] == 0 || cr_check_move(step->before, CR_ON_TURN, move) == CR_OK);
        total += chances[move];
    }
    REQUIRE_IN(step, total > 1 - 1e-9 && total < 1 + 1e-9 && chances[chosen] > 0);
}

TEST(under_any_options_the_expert_shares_all_its_chances_among_legal_moves)
{
    play_matches(CR_GAME_LIARS_POKER, 7, 600, check_expert);
}
END_TEST

static cr_status ask_about_two(const char *first, const char *second, double *chances,
                               size_t *count)
{
    uint64_t block[2 * 1024 / sizeof(uint64_t)];
    const cr_seed seed = seed_of(1);

    memcpy(block, load(first), cr_state_size());
    memcpy((char *)block + cr_state_size(), load(second), cr_state_size());
    return cr_bot_policies((const cr_state *)block, 2, CR_ON_TURN, "expert", &seed, 1, chances,
                           (size_t)2 * CR_MAX_MOVES, count);
}

static const char *const hand_pairs[][2] = {{"hand0=9c hand1=Kd", "hand0=Ks hand1=Td"},
                                            {"hand0=9c,Tc hand1=Kd,Ad", "hand0=Ks,Kh hand1=Td,9d"}};

TEST_EACH(a_row_is_the_policy_of_its_own_state, COUNT(hand_pairs))
{
    const char *first = string_of("blef players=2 turn=0 claims=K %s", hand_pairs[_i][0]);
    const char *second = string_of("blef players=2 turn=0 claims=K %s", hand_pairs[_i][1]);
    const cr_seed seed = seed_of(2);
    double rows[2 * CR_MAX_MOVES];
    double alone[CR_MAX_MOVES];
    size_t count;

    assert_ok(ask_about_two(first, second, rows, &count));
    assert_ok(cr_bot_policy(load(second), 0, "expert", &seed, 1, alone, CR_MAX_MOVES, &count));
    ck_assert_mem_eq(rows + count, alone, count * sizeof *alone);
    ck_assert_mem_ne(rows, alone, count * sizeof *alone);
}
END_TEST

TEST(a_bad_request_for_a_policy_is_refused)
{
    const cr_state *state = load("uno");
    const cr_seed seed = seed_of(1);
    double chances[2 * CR_MAX_MOVES];
    size_t count = 0;

    assert_status(cr_bot_policy(state, 0, "eager", &seed, 0, chances, 91, &count), CR_ERR_RANGE);
    assert_status(cr_bot_policy(state, 0, "odds", &seed, 1, chances, 91, &count),
                  CR_ERR_NO_SUCH_BOT);
    assert_status(cr_bot_policy(state, 0, "eager", NULL, 1, chances, 91, &count), CR_ERR_NULL);
    assert_status(cr_bot_policy(view_of(state, 1), 0, "eager", &seed, 1, chances, 91, &count),
                  CR_ERR_HIDDEN);
    assert_status(cr_bot_policy(state, 0, "eager", &seed, 1, NULL, 0, &count), CR_ERR_BUFFER);
    ck_assert_uint_eq(count, cr_rules_move_count(cr_state_rules(state)));
    assert_status(ask_about_two("blef players=2 hand0=9c hand1=Kd claims=K",
                                "blef players=2 hand0=9c hand1=Kd claims=A", chances, &count),
                  CR_ERR_RANGE);
}
END_TEST
