/* How the UNO bots bluff, challenge, and use what they remember. */
#include <cardrules/bots.h>

#include "support/harness.h"
#include "support/remembering.h"
#include "support/suite.h"

enum { SEEDS = 40 };

static cr_move choice_with(const char *bot, const cr_memory *memory, const cr_state *state,
                           uint64_t number)
{
    const cr_seed seed = seed_of(number);
    cr_move move = CR_MOVE_LEAVE;

    assert_ok(cr_bot_move_with_memory(state, cr_memory_viewer(memory), bot, memory, &seed, &move));
    return move;
}

/* For how many of the seeds seat 0 makes a move, once it has watched some others. */
static int times_made(const char *bot, const char *table, const char *moves, const char *move)
{
    cr_state *state = load(table);
    cr_memory *memory = memory_of(state, 0);
    int times = 0;

    if (moves) {
        watch(memory, state, moves);
    }
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        times +=
            choice_with(bot, memory, state, seed) == seat_move_of(cr_state_rules(state), move).move;
    }
    return times;
}

#define TWO_SEATS "uno players=2 target=0 uno_call=auto discard=R5 "
#define TEN_GREENS "G0,G1,G2,G3,G4,G6,G7,G8,G9,GS"

TEST(heuristic_bluffs_only_to_stop_a_seat_that_is_about_to_go_out)
{
    ck_assert_int_gt(times_made("heuristic", TWO_SEATS "hand0=W4,R1,B2 hand1=G1", NULL, "W4"),
                     SEEDS / 2);
    ck_assert_int_eq(times_made("heuristic", TWO_SEATS "hand0=W4,R1,B2 hand1=G1,G2", NULL, "W4"),
                     0);
}
END_TEST

TEST(but_not_from_a_hand_that_would_be_challenged_nor_against_the_rules)
{
    ck_assert_int_eq(
        times_made("heuristic", TWO_SEATS "hand0=W4,R1," TEN_GREENS " hand1=B1", NULL, "W4"), 0);
    ck_assert_int_eq(
        times_made("heuristic", TWO_SEATS "draw_four=honest hand0=W4,R1 hand1=B1", NULL, "W4"), 0);
}
END_TEST

TEST_EACH(heuristic_bluffs_with_either_wild_of_uno_flip, 2)
{
    static const char *const tables[] = {"hand0=W2,R1 hand1=G1 discard=R5",
                                         "side=dark hand0=WC,P1 hand1=T1 discard=P5"};
    cr_state *state = load(string_of("uno_flip players=2 seed=1 %s", tables[_i]));
    const cr_move bluff = seat_move_of(cr_state_rules(state), _i ? "WC" : "W2").move;

    ck_assert_int_eq(choice_with("heuristic", memory_of(state, 0), state, 1), bluff);
}
END_TEST

/* Ten cards lack a colour about one time in fourteen, and one card three times in four. */
TEST(heuristic_challenges_a_large_hand_that_had_cause_to_bluff)
{
    const char *large = TWO_SEATS "turn=1 hand1=W4," TEN_GREENS " hand0=";
    const char *small = TWO_SEATS "turn=1 hand1=W4,G1 hand0=B1";

    ck_assert_int_gt(times_made("heuristic", string_of("%sB1", large), "W4 green", "challenge"),
                     SEEDS * 3 / 4);
    ck_assert_int_lt(times_made("heuristic", string_of("%sB1,B2", large), "W4 green", "challenge"),
                     SEEDS / 2);
    ck_assert_int_eq(times_made("heuristic", small, "W4 green", "challenge"), 0);
}
END_TEST

TEST(search_believes_a_large_hand_that_has_just_drawn_on_the_color)
{
    const char *table = TWO_SEATS "turn=1 hand0=R1,B1 hand1=G1,G2,G3,G4,G6,G7,Y2,Y3,Y4 draw=W4";

    ck_assert_int_gt(times_made("heuristic", table, "draw pass R1 W4 green", "challenge"),
                     SEEDS * 3 / 4);
    ck_assert_int_eq(times_made("search:1", table, "draw pass R1 W4 green", "challenge"), 0);
}
END_TEST

/* The 0 gives seat 1 the hand that seat 0 had. */
TEST_EACH(search_knows_whether_a_hand_that_it_passed_on_is_bluffing, 2)
{
    const char *table =
        string_of(TWO_SEATS "seven_zero=on hand0=R0,W4,G1,%s hand1=B1,B2,B3", _i ? "R2" : "G2");

    ck_assert_int_eq(times_made("search:200", table, "R0 W4 green", "challenge"), SEEDS * _i);
}
END_TEST

/* Seat 0 can leave either colour in force, and its own last cards are alike in both. */
TEST_EACH(search_leaves_the_color_that_the_last_card_of_its_rival_lacks, 2)
{
    const char *drawn_on = _i ? "green" : "blue";
    const char *table = string_of("uno players=2 target=0 uno_call=auto deck=classic turn=1 "
                                  "discard=W color=%s hand0=W,B1,G1,R7 hand1=Y2 draw=Y3",
                                  drawn_on);

    ck_assert_int_gt(times_made("search:1500", table, "draw pass W", drawn_on), SEEDS * 3 / 4);
}
END_TEST

/* Seat 1 holds so much that playing on would seldom lose, and might score more. */
TEST(search_takes_a_sure_win_of_the_round)
{
    const char *table = "uno players=2 uno_call=auto discard=R5 hand1=" TEN_GREENS " hand0=";

    ck_assert_int_eq(times_made("search", string_of("%sW", table), NULL, "W"), SEEDS);
    ck_assert_int_eq(times_made("search:1", string_of("%sR1,RS", table), NULL, "RS"), SEEDS);
}
END_TEST

/* Unless it holds a 0, seat 1 would reach the target, and seat 2 would have the lowest score. */
TEST(unless_it_would_lose_the_match)
{
    const char *table = "uno players=3 scoring=lowest target=500 scores=100,499,0 uno_call=auto "
                        "discard=R5 hand0=R1 hand1=R2 hand2=B1";

    ck_assert_int_gt(times_made("search:400", table, NULL, "draw"), SEEDS * 3 / 4);
}
END_TEST

/* The memory has seen the match from its start, and so knows cards that the view does not. */
TEST_EACH(search_moves_legally_with_a_memory_under_any_rules, 3)
{
    static const cr_game games[] = {CR_GAME_UNO, CR_GAME_UNO_FLIP, CR_GAME_UNO_NO_MERCY};
    struct dice dice = {(uint64_t)_i};

    for (int match = 0; match < 12; match++) {
        cr_state *state = load(string_of("%s seed=%d", roll_rules(&dice, games[_i]), match));
        cr_memory *memory = memory_of(state, 0);
        const struct temper temper = roll_temper(&dice);
        for (int made = 0; made < 200 && cr_state_phase(state) != CR_PHASE_OVER; made++) {
            const cr_seat_move next = roll_move(&dice, state, temper);
            if (cr_state_turn(state) == 0) {
                assert_ok(cr_check_move(state, 0, choice_with("search:24", memory, state, 1)));
            }
            witness(memory, state, next);
            assert_ok(cr_apply(state, next.seat, next.move, state));
        }
    }
}
END_TEST
