/* The bots: legal under every option, blind to hidden cards, and true to their descriptions. */
#include <cardrules/bots.h>

#include "support/harness.h"
#include "support/suite.h"
#include "support/unviewed.h"

static cr_move choice_of(const char *bot, const cr_state *state, int seat, uint64_t number)
{
    const cr_seed seed = seed_of(number);
    cr_move move = CR_MOVE_LEAVE;

    assert_ok(cr_bot_move(state, seat, bot, &seed, &move));
    return move;
}

/* A search needs some budget before it differs from `heuristic`, so it is asked less often. */
static bool is_asked(const char *bot, struct dice *dice)
{
    const int one_in = strcmp(bot, "hard") == 0 ? 400 : strcmp(bot, "search") == 0 ? 20 : 1;

    return roll_below(dice, one_in) == 0;
}

static const char *quick_name(const char *bot)
{
    if (strcmp(bot, "expert") == 0) {
        return "expert:1";
    }
    return strcmp(bot, "search") == 0 ? "search:80" : bot;
}

/* `cr_bot_move` builds the view itself, but the simulator hands a bot the full state. */
static void check_bots(const struct step *step)
{
    const cr_state *state = step->before;
    const int seat =
        roll_below(step->dice, 2) ? step->seat : roll_below(step->dice, players_of(state));
    const cr_state *view = view_of(state, seat);
    const cr_state *twin = twin_of(state, seat, step->dice);
    const uint64_t luck = roll(step->dice);

    for (int i = 0; !is_out(state, seat) && cr_bot_name(game_of(state), i); i++) {
        const char *bot = quick_name(cr_bot_name(game_of(state), i));
        if (!is_asked(cr_bot_name(game_of(state), i), step->dice)) {
            continue;
        }
        const cr_move move = choice_of(bot, state, seat, luck);
        REQUIRE_IN(step, move == choice_of(bot, view, seat, luck));
        REQUIRE_IN(step, choose_unviewed(bot, state, seat, luck) ==
                             choose_unviewed(bot, view, seat, luck));
        REQUIRE_IN(step, choose_unviewed(bot, state, seat, luck) ==
                             choose_unviewed(bot, twin, seat, luck));
        REQUIRE_IN(step, move != CR_MOVE_LEAVE);
        REQUIRE_IN(step, move == CR_MOVE_NONE ? seat != cr_state_turn(state)
                                              : cr_check_move(state, seat, move) == CR_OK);
    }
}

TEST_EACH(every_bot_moves_legally_and_the_same_from_a_view_as_from_the_state, 2)
{
    play_every_game((uint64_t)_i, 2000, check_bots);
}
END_TEST

/* How often, out of 300 seeds, a bot makes a move. */
static int times_chosen(const char *bot, const char *text, const char *move)
{
    const cr_state *state = load(text);
    const cr_seat_move wanted = seat_move_of(cr_state_rules(state), move);
    int times = 0;

    for (uint64_t seed = 0; seed < 300; seed++) {
        times += choice_of(bot, state, wanted.seat, seed) == wanted.move;
    }
    return times;
}

/* Four standard deviations either side of 100. */
#define assert_one_time_in_three(times) ck_assert_double_eq_tol(times, 100, 33)

#define THREE_SEATS "uno players=3 hand1=G1,G2 hand2=Y1,Y2 discard=R5 "

TEST(random_picks_each_legal_move_equally_often)
{
    assert_one_time_in_three(times_chosen("random", THREE_SEATS "hand0=R1,R1,W,B2", "R1"));
    assert_one_time_in_three(times_chosen("random", THREE_SEATS "hand0=R1,R1,W,B2", "draw"));
}
END_TEST

TEST(eager_plays_a_random_face_and_never_bluffs)
{
    assert_one_time_in_three(times_chosen("eager", THREE_SEATS "hand0=R1,R1,G5,W,W4", "R1"));
    assert_one_time_in_three(times_chosen("eager", THREE_SEATS "hand0=R1,R1,G5,W,W4", "W"));
    ck_assert_int_eq(times_chosen("eager", THREE_SEATS "hand0=R1,W4", "R1"), 300);
    ck_assert_int_eq(times_chosen("eager", THREE_SEATS "hand0=B1,W4", "W4"), 300);
    ck_assert_int_eq(times_chosen("eager", THREE_SEATS "hand0=B1 draw=R9 moves draw", "R9"), 300);
}
END_TEST

TEST(eager_challenges_one_time_in_three_and_else_raises_least)
{
    const char *table = "liars_poker players=2 hand0=As hand1=Kd claims=5-9h";

    assert_one_time_in_three(times_chosen("eager", table, "challenge"));
    assert_one_time_in_three(300 - times_chosen("eager", table, "4-9c"));
}
END_TEST

static const char *const sensible_bots[] = {"eager", "heuristic", "search:20"};

TEST_EACH(bots_call_catch_and_jump_in_but_spare_a_partner, COUNT(sensible_bots))
{
    const char *bot = sensible_bots[_i];
    const cr_state *teams = load("uno teams=on hand0=R1,B1 hand1=G1,G2 hand2=Y1,Y2 hand3=B2,B3 "
                                 "discard=R5 moves R1");

    ck_assert_int_eq(choice_of(bot, teams, 0, 1), CR_UNO_CALL);
    ck_assert_int_eq(choice_of(bot, teams, 1, 1), CR_UNO_CATCH);
    ck_assert_int_eq(choice_of(bot, teams, 2, 1), CR_MOVE_NONE);
    ck_assert_int_eq(choice_of(bot, teams, 3, 1), CR_UNO_CATCH);
    ck_assert_int_eq(times_chosen(bot, THREE_SEATS "hand0=R5,B1 jump_in=on turn=1", "0:R5"), 300);
}
END_TEST

TEST_EACH(bots_call_early_when_they_have_a_card_to_play, COUNT(sensible_bots))
{
    const char *bot = sensible_bots[_i];

    ck_assert_int_eq(times_chosen(bot, THREE_SEATS "uno_call=early hand0=R1,B2", "uno"), 300);
    ck_assert_int_eq(times_chosen(bot, THREE_SEATS "uno_call=early hand0=B1,B2", "draw"), 300);
}
END_TEST

TEST_EACH(bots_lay_all_their_cards_of_a_number_to_go_out, COUNT(sensible_bots))
{
    const char *table = THREE_SEATS "target=0 multi_play=on uno_call=auto hand0=R4,G4 moves R4";

    ck_assert_int_eq(times_chosen(sensible_bots[_i], table, "G4"), 300);
}
END_TEST

TEST(heuristic_leads_with_its_set_and_ends_it_on_its_longest_color)
{
    const char *table = THREE_SEATS "multi_play=on hand0=R4,G4,B4,R8,G8,G9";

    ck_assert_int_eq(times_chosen("heuristic", table, "R4"), 300);
    ck_assert_int_eq(times_chosen("heuristic", string_of("%s moves R4", table), "B4"), 300);
    ck_assert_int_eq(times_chosen("heuristic", string_of("%s moves R4, B4", table), "G4"), 300);
}
END_TEST

TEST(heuristic_does_not_keep_for_last_a_card_that_cannot_be_last)
{
    ck_assert_int_eq(times_chosen("heuristic", THREE_SEATS "hand0=R1,W", "R1"), 300);
    ck_assert_int_eq(times_chosen("heuristic", THREE_SEATS "last_card=colored hand0=R1,W", "W"),
                     300);
    ck_assert_int_eq(times_chosen("heuristic", THREE_SEATS "last_card=number hand0=R1,RR", "RR"),
                     300);
}
END_TEST

TEST(nor_does_search)
{
    const char *table =
        "uno players=2 target=0 last_card=number uno_call=auto hand0=R1,RS hand1=W discard=R5";

    ck_assert_int_eq(times_chosen("search:60", table, "RS"), 300);
}
END_TEST

TEST(heuristic_names_the_color_of_a_partner_only_if_it_can_see_it)
{
    const char *table = "uno teams=on hand0=W,G1,Y2,Y3 hand1=R1 hand2=B1,B2,B3 hand3=R2 discard=R5";

    ck_assert_int_eq(times_chosen("heuristic", string_of("%s moves W", table), "yellow"), 300);
    ck_assert_int_eq(
        times_chosen("heuristic", string_of("%s open_partners=on moves W", table), "blue"), 300);
}
END_TEST

/* Seat 1 has the same fronts at both tables. */
TEST(heuristic_flips_only_if_the_backs_of_the_next_seat_are_harmless)
{
    const char *table = "uno_flip players=2 hand0=RF/P8,R9/V5,G4/T9 discard=R5/P2 hand1=";

    ck_assert_int_eq(times_chosen("heuristic", string_of("%sG6/P5,Y6/OE,B4/V1,Y3/V1", table), "RF"),
                     300);
    ck_assert_int_eq(
        times_chosen("heuristic", string_of("%sG6/WC,Y6/WC,B4/TD5,Y3/PD5", table), "RF"), 0);
}
END_TEST

TEST(search_finds_the_only_order_that_goes_out)
{
    const char *table = "uno players=2 uno_call=auto hand0=RS,RD,BD,B3 hand1=W discard=R5";

    ck_assert_int_eq(times_chosen("search:60", table, "RS"), 300);
}
END_TEST

TEST(easy_plays_whenever_it_can_and_names_its_longest_color)
{
    const char *table = THREE_SEATS "hand0=W,B1,B2,B3,B4,B6,B7,G1";

    ck_assert_int_eq(times_chosen("easy", table, "W"), 300);
    ck_assert_int_eq(times_chosen("easy", string_of("%s moves W", table), "blue"), 300);
}
END_TEST

TEST(easy_misses_one_call_or_catch_in_four)
{
    const char *table = THREE_SEATS "hand0=R1,B1 moves R1";

    ck_assert_double_eq_tol(times_chosen("easy", table, "0:uno"), 225, 30);
    ck_assert_double_eq_tol(times_chosen("easy", table, "2:catch0"), 225, 30);
}
END_TEST

TEST(odds_challenges_what_cannot_be_true_and_not_what_it_can_beat_for_certain)
{
    const char *table = "liars_poker players=2 hand0=Ks,Kh,Kd,Kc hand1=3c,4c,5d,9s claims=";

    ck_assert_int_eq(times_chosen("odds", string_of("%sKK", table), "challenge"), 300);
    ck_assert_int_eq(times_chosen("odds", string_of("%s3", table), "challenge"), 0);
}
END_TEST

TEST(odds_knows_whose_jokers_count_and_sees_the_common_cards)
{
    const char *jokers = "blef players=2 jokers=2 hand0=joker,joker,9c hand1=Kd claims=KK";
    const char *common = "blef players=2 common_cards=2 hand0=9c hand1=Td claims=KK common=";

    ck_assert_int_eq(times_chosen("odds", jokers, "challenge"), 300);
    ck_assert_int_eq(times_chosen("odds", string_of("%s own_jokers=off", jokers), "challenge"), 0);
    ck_assert_int_eq(times_chosen("odds", string_of("%sQs,Js", common), "challenge"), 300);
    ck_assert_int_eq(times_chosen("odds", string_of("%sKs,Kh", common), "challenge"), 0);
}
END_TEST

TEST(a_seat_with_no_move_gets_none)
{
    const cr_state *over = load("uno players=2 moves 0:leave");

    ck_assert_int_eq(choice_of("eager", over, CR_ON_TURN, 1), CR_MOVE_NONE);
    ck_assert_int_eq(choice_of("eager", load("uno players=3 moves 0:leave"), 0, 1), CR_MOVE_NONE);
}
END_TEST

static const char *const no_uno_bots[] = {
    "", "odds", "eagerly", "eager:5", "search:0", "search:1000001", "search:ten", "eager,eager"};

TEST_EACH(a_name_that_is_no_bot_of_the_game_is_refused, COUNT(no_uno_bots))
{
    const cr_seed seed = seed_of(1);
    cr_move move = 5;

    assert_status(cr_bot_move(load("uno"), 0, no_uno_bots[_i], &seed, &move), CR_ERR_NO_SUCH_BOT);
    ck_assert_int_eq(move, 5);
}
END_TEST

TEST(a_view_gives_hints_only_to_its_own_seat)
{
    const cr_seed seed = seed_of(1);
    cr_move move;

    assert_status(cr_bot_move(view_of(load("uno"), 1), 0, "eager", &seed, &move), CR_ERR_HIDDEN);
    assert_status(cr_bot_move(load("uno"), 4, "eager", &seed, &move), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_bot_move(load("uno"), 0, "eager", NULL, &move), CR_ERR_NULL);
}
END_TEST

#define UNO_BOTS "random eager heuristic search easy normal hard "

TEST(each_game_lists_its_bots_with_a_line_of_help)
{
    char *names = new_string();

    for (cr_game game = CR_GAME_NONE; game <= LAST_GAME + 1; game++) {
        for (int i = 0; cr_bot_name(game, i); i++) {
            append(names, "%s ", cr_bot_name(game, i));
            ck_assert_uint_gt(strlen(cr_bot_help(game, i)), 20);
        }
    }
    ck_assert_str_eq(names, UNO_BOTS
                     "random eager odds honest expert easy normal hard " UNO_BOTS UNO_BOTS);
    ck_assert_ptr_null(cr_bot_help(CR_GAME_UNO, -1));
}
END_TEST
