/* Experiments: any split gives the same totals, and the totals are those of the games' records. */
#include <cardrules/bots.h>

#include "support/dice.h"
#include "support/suite.h"

#define PLAIN_DUEL "uno players=2 deck=classic target=0 draw_four=honest uno_call=auto"

static cr_experiment *experiment_with(const char *rules, const char *bots, uint32_t max_moves,
                                      uint32_t choices)
{
    const cr_seed seed = seed_of(9);
    cr_experiment *experiment = NULL;

    assert_ok(cr_experiment_new_with(rules_of(rules), bots, &seed, max_moves, choices, &experiment,
                                     NULL));
    return experiment;
}

static cr_experiment *experiment_of(const char *rules, const char *bots, uint32_t max_moves)
{
    return experiment_with(rules, bots, max_moves, 0);
}

static cr_totals totals_of(const char *rules, const char *bots, uint64_t games, uint32_t max_moves)
{
    cr_experiment *experiment = experiment_of(rules, bots, max_moves);
    cr_totals totals = {.size = sizeof totals};

    assert_ok(cr_simulate(experiment, 0, games, &totals, NULL));
    cr_experiment_free(experiment);
    return totals;
}

static cr_experiment *roll_experiment(struct dice *dice, cr_game game, uint32_t choices,
                                      int *players)
{
    static const char *const names[] = {"eager", "random", "eager", "heuristic"};
    const char *rules = roll_rules(dice, game);
    char *bots = new_string();

    *players = cr_rules_players(rules_of(rules));
    for (int seat = 0; seat < *players; seat++) {
        append(bots, "%s,", names[roll_below(dice, is_uno(game) ? 4 : 2)]);
    }
    return experiment_with(rules, bots, 400, choices);
}

static void add_totals(cr_totals *sum, const cr_totals *part)
{
    for (size_t at = offsetof(cr_totals, games); at < sizeof *sum; at += sizeof(uint64_t)) {
        *(uint64_t *)((char *)sum + at) += *(const uint64_t *)((const char *)part + at);
    }
}

TEST_EACH(any_split_of_the_games_gives_the_same_totals_and_rows, 16)
{
    enum { GAMES = 40 };
    struct dice dice = {(uint64_t)_i};
    int players;
    cr_experiment *experiment =
        roll_experiment(&dice, CR_GAME_UNO + _i % LAST_GAME, (uint32_t)(_i + _i / 4) % 4, &players);
    const uint64_t first = _i < 8 ? 0 : UINT64_MAX - GAMES;
    cr_totals whole = {.size = sizeof whole};
    cr_totals sum = whole;
    cr_totals part = whole;
    cr_game_row rows[GAMES];
    cr_game_row rows_in_parts[GAMES];

    assert_ok(cr_simulate(experiment, first, GAMES, &whole, rows));
    for (int done = 0; done < GAMES; done += (int)part.games) {
        const int count = roll_below(&dice, GAMES - done < 7 ? GAMES - done + 1 : 8);
        assert_ok(cr_simulate(experiment, first + (uint64_t)done, (uint64_t)count, &part,
                              rows_in_parts + done));
        add_totals(&sum, &part);
    }
    ck_assert_mem_eq(&sum, &whole, sizeof sum);
    ck_assert_mem_eq(rows_in_parts, rows, sizeof rows);
    cr_experiment_free(experiment);
}
END_TEST

/* The position's one move is counted as {turns, cards played, cards drawn}. */
TEST(a_turn_is_counted_where_it_starts_and_cards_as_they_move)
{
    static const struct {
        const char *position;
        const char *move;
        int32_t counts[CR_COUNTS];
    } cases[] = {
        {"uno players=2 seed=1", "deal", {0, 0, 0}},
        {"uno players=2 hand0=R5,G1,G2 hand1=Y1,Y2 discard=R3", "R5", {1, 1, 0}},
        {"uno players=2 hand0=R+2,G1,G2 hand1=Y1,Y2 discard=R3", "R+2", {1, 1, 2}},
        {"uno players=2 hand0=G1,G2 hand1=Y1,Y2 discard=R3 draw=R7", "draw", {1, 0, 1}},
        {"uno players=2 hand0=G1,G2 hand1=Y1,Y2 discard=R3 draw=R7 moves draw", "R7", {0, 1, 0}},
        {"uno players=2 hand0=G1,G2 hand1=Y1,Y2 discard=R3 draw=R7 moves draw", "pass", {0, 0, 0}},
        {"uno players=2 hand0=W,G1,G2 hand1=Y1,Y2 discard=R3 moves W", "green", {0, 0, 0}},
        {"uno players=2 hand0=W4,G1,G2 hand1=Y1,Y2 discard=R3 moves W4, green",
         "accept",
         {0, 0, 4}},
        {"uno players=2 hand0=W4,G1,G2 hand1=Y1,Y2 discard=R3 moves W4, green",
         "challenge",
         {0, 0, 6}},
        {"uno players=2 stacking=same hand0=R+2,G1,G2 hand1=B+2,B1,B2 discard=R3 moves R+2",
         "B+2",
         {1, 1, 0}},
        {"uno players=2 multi_play=on hand0=R5,G5,G1,G2 hand1=Y1,Y2 discard=R3 moves R5",
         "G5",
         {0, 1, 0}},
        {"uno_no_mercy players=2 hand0=red discard all,R1,R2,G1,G2 hand1=Y1,Y2 discard=R3",
         "red discard all",
         {1, 3, 0}},
        {"blef players=2 seed=1 moves deal", "K", {1, 0, 0}},
        {"blef players=2 seed=1 moves deal, K", "challenge", {1, 0, 0}},
        {"blef players=2 seed=1 moves deal, K", "leave", {0, 0, 0}},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        const cr_state *state = load(cases[i].position);
        int32_t counts[CR_COUNTS] = {0};
        cr_move move = 0;
        assert_ok(cr_move_parse(cr_state_rules(state), cases[i].move, &move, NULL));
        assert_ok(cr_count_move(state, CR_ON_TURN, move, counts));
        ck_assert_msg(memcmp(counts, cases[i].counts, sizeof counts) == 0, "case %zu", i);
    }
}
END_TEST

TEST(a_count_that_cannot_be_made_changes_nothing)
{
    const cr_state *state = load("uno players=2 hand0=R0,G1,G2 hand1=Y1,Y2 discard=R3");
    int32_t counts[CR_COUNTS] = {7, INT32_MAX, 7};

    ck_assert_int_eq(cr_count_move(state, 0, 0, counts), CR_ERR_RANGE);
    ck_assert_int_ne(cr_count_move(state, 1, 0, counts), CR_OK);
    ck_assert_int_eq(cr_count_move(state, 0, 0, NULL), CR_ERR_NULL);
    ck_assert_int_eq(counts[CR_COUNT_TURNS], 7);
}
END_TEST

/* Replays a game's record through the parser, which checks every move. It adds the places to
 * `totals`, where bot `b` has seat `b + game`. */
static cr_game_row replay(const cr_experiment *experiment, uint64_t game, cr_totals *totals)
{
    static char text[1 << 16];
    cr_state *start = BLANK_STATE;
    cr_state *given_start = BLANK_STATE;
    cr_seat_move moves[1024];
    size_t length = 0;
    size_t count = 0;

    assert_ok(cr_experiment_record(experiment, game, text, sizeof text, &length));
    assert_ok(cr_record_parse(text, length, NULL, start, moves, COUNT(moves), &count, NULL));
    assert_ok(cr_experiment_start(experiment, game, given_start));
    ck_assert(cr_state_equal(start, given_start));
    const cr_state *end = load(text);
    cr_game_row row = {
        game, cr_state_winners(end), (uint32_t)cr_state_round(end), (uint32_t)count, {0}, {0}};
    for (int seat = 0; seat < players_of(end); seat++) {
        row.scores[seat] = cr_state_score(end, seat);
        totals->seat_places[seat] += (uint64_t)cr_state_place(end, seat);
        totals->bot_places[seat] +=
            (uint64_t)cr_state_place(end, (seat + (int)game) % players_of(end));
    }
    return row;
}

/* The totals of the games on one deal, in which bot `b` has seat `b + game`. */
static cr_totals add_up_deal(const cr_game_row *rows, int players)
{
    cr_totals deal = {.games = (uint64_t)players};

    for (int game = 0; game < players; game++) {
        const cr_game_row *row = &rows[game];
        deal.unfinished += row->winners == 0;
        deal.shared += __builtin_popcount(row->winners) > 1;
        deal.rounds += row->rounds;
        deal.moves += row->moves;
        for (int bot = 0; bot < players; bot++) {
            deal.seat_wins[bot] += row->winners >> bot & 1;
            deal.bot_wins[bot] += row->winners >> (bot + game) % players & 1;
            deal.bot_scores[bot] += (uint64_t)row->scores[(bot + game) % players];
        }
    }
    deal.moves_squared = deal.moves * deal.moves;
    for (int i = 0; i < players; i++) {
        deal.bot_wins_squared[i] = deal.bot_wins[i] * deal.bot_wins[i];
        deal.seat_wins_squared[i] = deal.seat_wins[i] * deal.seat_wins[i];
    }
    return deal;
}

/* A record is written move by move, so this also holds the simulator's short cut to the rules. */
static void check_against_records(cr_experiment *experiment, int players)
{
    enum { DEALS = 3 };
    cr_totals totals = {.size = sizeof totals};
    cr_totals sum = totals;
    cr_game_row rows[DEALS * CR_MAX_SEATS];

    assert_ok(cr_simulate(experiment, 0, DEALS * (uint64_t)players, &totals, rows));
    for (int game = 0; game < DEALS * players; game++) {
        const cr_game_row replayed = replay(experiment, (uint64_t)game, &sum);
        ck_assert_mem_eq(&rows[game], &replayed, sizeof replayed);
        if (game % players == 0) {
            const cr_totals deal = add_up_deal(&rows[game], players);
            add_totals(&sum, &deal);
        }
    }
    ck_assert_mem_eq(&totals, &sum, sizeof sum);
    cr_experiment_free(experiment);
}

TEST_EACH(rows_and_totals_are_those_of_the_replayed_records, 36)
{
    struct dice dice = {100 + (uint64_t)_i};
    int players = 2;
    cr_experiment *experiment =
        _i == 0 ? experiment_of(PLAIN_DUEL, "eager,eager", 1000)
                : roll_experiment(&dice, CR_GAME_UNO + (_i < 12 ? 0 : _i % LAST_GAME), 0, &players);

    check_against_records(experiment, players);
}
END_TEST

static const char *const house_rules[] = {
    "opening_card=number last_card=number",
    "uno_call=early",
    "stacking=twos",
    "multi_play=on seven_zero=on",
    "places=on",
    "places=on multi_play=on last_card=colored stacking=any uno_call=auto",
    "teams=on open_partners=on"};

TEST_EACH(the_bots_take_their_short_cuts_by_the_house_rules, COUNT(house_rules))
{
    const char *rules = string_of("uno target=0 %s", house_rules[_i]);

    check_against_records(experiment_of(rules, "eager,eager,eager,eager", 1000), 4);
    check_against_records(experiment_of(rules, "heuristic,eager,normal,random", 1000), 4);
}
END_TEST

static const char *const editions[] = {
    "uno_flip target=0",
    "uno_flip target=100 stacking=same draw_until=on must_play=always uno_call=auto",
    "uno_no_mercy", "uno_no_mercy target=300 mercy=10 scoring=lowest uno_call=auto"};

TEST_EACH(and_by_the_rules_of_the_editions, COUNT(editions))
{
    check_against_records(experiment_of(editions[_i], "eager,eager,eager,eager", 1000), 4);
    check_against_records(
        experiment_of(string_of("%s players=2", editions[_i]), "eager,eager", 1000), 2);
}
END_TEST

/* The games on a deal share the decks of their first rounds only. The last of these matches
 * has more rounds than that. */
static const char *const matches_of_many_rounds[] = {"uno target=300",
                                                     "blef jokers=2 common_cards=2", "liars_poker",
                                                     "liars_poker decks=2 cards=12"};

TEST_EACH(games_that_share_their_shuffles_go_as_they_would_alone, COUNT(matches_of_many_rounds))
{
    const char *rules = string_of("%s players=4", matches_of_many_rounds[_i]);

    check_against_records(experiment_of(rules, "eager,eager,eager,eager", 1000), 4);
    check_against_records(experiment_of(rules, "eager,random,eager,random", 1000), 4);
}
END_TEST

TEST_EACH(heuristic_wins_three_rounds_in_five_against_eager_in_each_edition, 2)
{
    const char *rules = string_of("%s players=2 target=0", cr_game_name(CR_GAME_UNO_FLIP + _i));

    ck_assert_uint_ge(totals_of(rules, "heuristic,eager", 5000, 10000).bot_wins[0], 3000);
}
END_TEST

TEST_EACH(normal_beats_easy_and_easy_beats_random_in_each_uno_game, 3)
{
    static const char *const games[] = {"uno", "uno_flip", "uno_no_mercy"};
    const char *rules = string_of("%s players=2 target=0", games[_i]);

    ck_assert_uint_ge(totals_of(rules, "easy,random", 1000, 10000).bot_wins[0], 560);
    ck_assert_uint_ge(totals_of(rules, "normal,easy", 1000, 10000).bot_wins[0], 560);
}
END_TEST

TEST(search_on_a_small_budget_is_no_worse_than_heuristic)
{
    ck_assert_uint_ge(totals_of(PLAIN_DUEL, "search:20,heuristic", 200, 9999).bot_wins[0], 96);
}
END_TEST

TEST(each_finished_game_for_places_gives_out_every_place_once)
{
    const cr_totals totals =
        totals_of("uno players=3 target=0 places=on", "heuristic,eager,random", 60, 99999);
    const uint64_t all_places = (1 + 2 + 3) * (totals.games - totals.unfinished);

    ck_assert_uint_eq(totals.bot_places[0] + totals.bot_places[1] + totals.bot_places[2],
                      all_places);
    ck_assert_uint_eq(totals.seat_places[0] + totals.seat_places[1] + totals.seat_places[2],
                      all_places);
    ck_assert_uint_lt(totals.bot_places[0], totals.bot_places[2]);
}
END_TEST

TEST(totals_of_the_size_that_they_had_in_1_0_get_no_places)
{
    cr_experiment *experiment = experiment_of(PLAIN_DUEL, "eager,eager", 999);
    cr_totals totals = {.size = offsetof(cr_totals, bot_places), .bot_places = {77}};

    assert_ok(cr_simulate(experiment, 0, 4, &totals, NULL));
    ck_assert_uint_eq(totals.games, 4);
    ck_assert(totals.bot_places[0] == 77 && !totals.bot_places[1] && !totals.seat_places[0]);
    cr_experiment_free(experiment);
}
END_TEST

TEST(the_games_on_a_deal_start_alike_and_seat_0_leads)
{
    cr_experiment *experiment = experiment_of("liars_poker players=3", "eager,eager,eager", 10);
    cr_state *starts[] = {BLANK_STATE, BLANK_STATE, BLANK_STATE, BLANK_STATE};

    for (uint64_t game = 0; game < COUNT(starts); game++) {
        assert_ok(cr_experiment_start(experiment, game, starts[game]));
    }
    ck_assert(cr_state_equal(starts[0], starts[2]));
    ck_assert(!cr_state_equal(starts[2], starts[3]));
    assert_ok(cr_apply(starts[0], CR_ON_TURN, CR_POKER_DEAL(cr_state_rules(starts[0])), starts[0]));
    ck_assert_int_eq(cr_state_turn(starts[0]), 0);
    cr_experiment_free(experiment);
}
END_TEST

TEST(a_game_stops_unfinished_at_the_move_cap)
{
    const cr_totals totals = totals_of("uno players=2", "eager,eager", 10, 12);

    ck_assert_uint_eq(totals.unfinished, 10);
    ck_assert_uint_eq(totals.moves, 120);
    ck_assert_uint_eq(totals.bot_wins[0] + totals.bot_wins[1], 0);
    ck_assert_uint_eq(totals.bot_places[0] + totals.seat_places[0], 0);
}
END_TEST

TEST(partners_share_every_win)
{
    const cr_totals totals =
        totals_of("uno teams=on target=0", "eager,eager,eager,eager", 20, 9999);

    ck_assert_uint_eq(totals.shared, 20);
    ck_assert_uint_eq(totals.bot_wins[0], totals.bot_wins[2]);
}
END_TEST

TEST(heuristic_wins_62_percent_against_eager)
{
    ck_assert_uint_ge(totals_of(PLAIN_DUEL, "heuristic,eager", 5000, 9999).bot_wins[0], 3100);
}
END_TEST

TEST(odds_wins_95_percent_against_eager)
{
    ck_assert_uint_ge(totals_of("liars_poker players=2", "odds,eager", 40, 9999).bot_wins[0], 38);
}
END_TEST

static cr_error refusal(const char *bots, uint32_t max_moves)
{
    const cr_seed seed = seed_of(1);
    cr_error error = CR_ERROR_INIT;
    cr_experiment *experiment = NULL;

    cr_experiment_new(rules_of("uno players=2"), bots, &seed, max_moves, &experiment, &error);
    ck_assert_ptr_null(experiment);
    return error;
}

TEST(an_experiment_that_cannot_be_run_is_refused_with_the_cause)
{
    const cr_error unknown = refusal("eager,odds", 10);

    assert_status(unknown.status, CR_ERR_NO_SUCH_BOT);
    ck_assert_ptr_nonnull(strstr(unknown.message, "'odds'; choose random, eager, heuristic,"));
    assert_status(refusal("eager", 10).status, CR_ERR_RANGE);
    assert_status(refusal("eager,eager,eager", 10).status, CR_ERR_RANGE);
    assert_status(refusal("eager,eager", 0).status, CR_ERR_RANGE);
    assert_status(refusal("eager,eager", 10000001).status, CR_ERR_RANGE);
    assert_status(refusal(NULL, 10).status, CR_ERR_NULL);
}
END_TEST

TEST(a_bad_call_changes_nothing)
{
    cr_experiment *experiment = experiment_of(PLAIN_DUEL, "eager,eager", 999);
    cr_totals totals = {.size = sizeof totals, .games = 7};
    char text[4] = "old";
    size_t length = 0;

    assert_status(cr_simulate(experiment, UINT64_MAX, 1, &totals, NULL), CR_ERR_RANGE);
    assert_status(cr_simulate(NULL, 0, 1, &totals, NULL), CR_ERR_NULL);
    assert_status(cr_simulate(experiment, 0, 1, &(cr_totals){0}, NULL), CR_ERR_STRUCT_SIZE);
    assert_status(cr_experiment_start(experiment, 0, NULL), CR_ERR_NULL);
    assert_status(cr_experiment_record(experiment, 0, text, sizeof text, NULL), CR_ERR_NULL);
    assert_status(cr_experiment_record(experiment, 0, text, sizeof text, &length), CR_ERR_BUFFER);
    ck_assert_uint_eq(totals.games, 7);
    ck_assert_uint_gt(length, 100);
    ck_assert_str_eq(text, "old");
    cr_experiment_free(experiment);
}
END_TEST
