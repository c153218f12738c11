/* A wrong call gets its own status, and changes nothing. */
#include <limits.h>

#include "support/suite.h"
#include "support/uno_tables.h"

/* Everything that a call might write to. */
static struct outputs {
    uint64_t state[STATE_WORDS];
    cr_state *made_state;
    cr_rules *made_rules;
    int32_t numbers[CR_MAX_MOVES];
    uint32_t winners;
    size_t count;
    char text[CR_MAX_SAVE];
    cr_event events[8];
    cr_seat_move moves[8];
    cr_claim_part parts[8];
    cr_option option;
    cr_move_info move;
    cr_card_info card;
    cr_game_info game;
    cr_claim_info claim;
} out;
static char untouched[sizeof out];

#define STATE ((cr_state *)out.state)
#define LIST out.numbers, COUNT(out.numbers), &out.count
#define TEXT out.text, sizeof out.text, &out.count
#define EVENTS out.events, COUNT(out.events), &out.count
#define MOVES out.moves, COUNT(out.moves), &out.count
#define PARTS out.parts, COUNT(out.parts), &out.count

static void check_refused(const char *call, cr_status got, cr_status wanted)
{
    ck_assert_msg(got == wanted, "%s gave %s", call, cr_status_name(got));
    ck_assert_msg(memcmp((const char *)&out, untouched, sizeof out) == 0, "%s wrote something",
                  call);
}

#define refuses(call, status) check_refused(#call, call, status)

static const cr_state *uno, *poker;
static const cr_rules *uno_rules, *poker_rules;
static const cr_seed seed;
static const cr_card cards[] = {5, 6, 7};
static const cr_event played = {.kind = CR_EVENT_PLAYED, .other = CR_SEAT_NONE, .card = 5};

static void set_up(void)
{
    static uint64_t room[2][STATE_WORDS];

    uno = load_into((cr_state *)room[0], THREE "hand0=R1,B2");
    poker = load_into((cr_state *)room[1], "blef players=3 hand0=Ks hand1=9c hand2=9d");
    uno_rules = cr_state_rules(uno);
    poker_rules = cr_state_rules(poker);
    memset(&out, '~', sizeof out);
    out.option.size = sizeof out.option;
    out.move.size = sizeof out.move;
    out.card.size = sizeof out.card;
    out.game.size = sizeof out.game;
    out.claim.size = sizeof out.claim;
    memcpy(untouched, &out, sizeof out);
}

static void check_every_use_of_a_state(const cr_state *bad, cr_status status)
{
    refuses(cr_state_clone(bad, &out.made_state), status);
    refuses(cr_state_copy(bad, STATE), status);
    refuses(cr_state_out(bad, LIST), status);
    refuses(cr_state_hand(bad, 0, LIST), status);
    refuses(cr_legal_moves(bad, 0, LIST), status);
    refuses(cr_check_move(bad, 0, 1), status);
    refuses(cr_apply(bad, 0, 1, STATE), status);
    refuses(cr_seats_to_move(bad, LIST), status);
    refuses(cr_seats_to_ask(bad, LIST), status);
    refuses(cr_asked_moves(bad, 0, LIST), status);
    refuses(cr_timeout_move(bad, 0, out.numbers), status);
    refuses(cr_state_view(bad, 0, STATE), status);
    refuses(cr_view_sample(bad, &seed, STATE), status);
    refuses(cr_move_events(bad, 0, 1, 0, EVENTS), status);
    refuses(cr_state_format(bad, TEXT), status);
    refuses(cr_uno_discards(bad, LIST), status);
    refuses(cr_uno_home(bad, LIST), status);
    refuses(cr_uno_backs(bad, 0, LIST), status);
    refuses(cr_uno_knocked_out(bad, LIST), status);
    refuses(cr_poker_claims(bad, MOVES), status);
    refuses(cr_poker_common(bad, LIST), status);
    refuses(cr_poker_showdown_cards(bad, LIST), status);
}

static void check_uno_queries_give_nothing(const cr_state *bad)
{
    ck_assert(!cr_uno_direction(bad) && !cr_uno_pending(bad) && !cr_uno_exposed(bad));
    ck_assert(cr_uno_top(bad) == CR_CARD_NONE && cr_uno_drawn(bad) == CR_CARD_NONE);
    ck_assert(cr_uno_color(bad) == CR_COLOR_NONE && cr_uno_prior_color(bad) == CR_COLOR_NONE);
    ck_assert(cr_uno_player(bad) == CR_SEAT_NONE && !cr_uno_score(bad, 0));
    ck_assert(cr_uno_called(bad) == CR_SEAT_NONE && !cr_uno_aside_size(bad));
    ck_assert(cr_uno_side(bad) == CR_SIDE_NONE && cr_uno_pile_back(bad) == CR_CARD_NONE);
}

static void check_poker_queries_give_nothing(const cr_state *bad)
{
    ck_assert(cr_poker_challenger(bad) == CR_SEAT_NONE && cr_poker_loser(bad) == CR_SEAT_NONE);
    ck_assert(!cr_poker_count(bad, 0));
}

static void check_queries_give_nothing(const cr_state *bad)
{
    ck_assert(!cr_state_equal(bad, bad) && !cr_state_equal(uno, bad) && !cr_state_equal(bad, uno));
    ck_assert(!cr_state_hash(bad) && !cr_state_rules(bad) && cr_state_phase(bad) == CR_PHASE_NONE);
    ck_assert(cr_state_turn(bad) == CR_SEAT_NONE && cr_state_dealer(bad) == CR_SEAT_NONE);
    ck_assert(cr_state_viewer(bad) == CR_SEAT_NONE && !cr_state_round(bad));
    ck_assert(!cr_state_winners(bad) && !cr_state_hand_size(bad, 0) && !cr_state_draw_size(bad));
    ck_assert(!cr_state_score(bad, 0) && !cr_state_place(bad, 0));
    check_uno_queries_give_nothing(bad);
    check_poker_queries_give_nothing(bad);
}

TEST(a_null_state)
{
    set_up();
    check_every_use_of_a_state(NULL, CR_ERR_NULL);
    check_queries_give_nothing(NULL);
    cr_state_free(NULL);
}

TEST(memory_that_holds_no_state)
{
    set_up();
    check_every_use_of_a_state(BLANK_STATE, CR_ERR_NOT_A_STATE);
    check_every_use_of_a_state(STATE, CR_ERR_NOT_A_STATE);
    check_queries_give_nothing(BLANK_STATE);
}

TEST(null_rules)
{
    set_up();
    refuses(cr_rules_format(NULL, TEXT), CR_ERR_NULL);
    refuses(cr_rules_option(NULL, "players", TEXT), CR_ERR_NULL);
    refuses(cr_rules_deck(NULL, LIST), CR_ERR_NULL);
    refuses(cr_state_new(NULL, &seed, &out.made_state), CR_ERR_NULL);
    refuses(cr_state_init(NULL, &seed, STATE), CR_ERR_NULL);
    refuses(cr_move_describe(NULL, 0, &out.move), CR_ERR_NULL);
    refuses(cr_move_parse(NULL, "deal", out.numbers, NULL), CR_ERR_NULL);
    refuses(cr_move_format(NULL, 0, CR_STYLE_SHORT, TEXT), CR_ERR_NULL);
    refuses(cr_cards_parse(NULL, "R1", LIST, NULL), CR_ERR_NULL);
    refuses(cr_event_format(NULL, &played, NULL, TEXT), CR_ERR_NULL);
    refuses(cr_uno_deck_backs(NULL, LIST), CR_ERR_NULL);
    refuses(cr_uno_score_round(NULL, 0, cards, out.numbers, 3, &out.winners), CR_ERR_NULL);
    refuses(cr_claim_describe(NULL, 0, &out.claim), CR_ERR_NULL);
    refuses(cr_claim_compare(NULL, 0, 0, out.numbers), CR_ERR_NULL);
    refuses(cr_claim_check(NULL, 0, cards, 3, out.numbers, PARTS), CR_ERR_NULL);
    ck_assert(!cr_rules_game(NULL) && !cr_rules_players(NULL) && !cr_rules_move_count(NULL));
    ck_assert(!cr_claim_count(NULL) && !cr_poker_card_is_wild(NULL, 0));
    ck_assert(!cr_card_is_wild(NULL, CR_UNO_WILD));
    cr_rules_free(NULL);
}

TEST(a_null_input)
{
    set_up();
    refuses(cr_rules_parse(NULL, &out.made_rules, NULL), CR_ERR_NULL);
    refuses(cr_rules_option(uno_rules, NULL, TEXT), CR_ERR_NULL);
    refuses(cr_state_new(uno_rules, NULL, &out.made_state), CR_ERR_NULL);
    refuses(cr_state_init(uno_rules, NULL, STATE), CR_ERR_NULL);
    refuses(cr_view_sample(view_of(uno, 0), NULL, STATE), CR_ERR_NULL);
    refuses(cr_state_parse(NULL, 3, &seed, &out.made_state, NULL), CR_ERR_NULL);
    refuses(cr_record_parse(NULL, 3, &seed, STATE, MOVES, NULL), CR_ERR_NULL);
    refuses(cr_move_parse(uno_rules, NULL, out.numbers, NULL), CR_ERR_NULL);
    refuses(cr_game_cards_parse(CR_GAME_UNO, NULL, LIST, NULL), CR_ERR_NULL);
    refuses(cr_cards_parse(uno_rules, NULL, LIST, NULL), CR_ERR_NULL);
    refuses(cr_event_format(uno_rules, NULL, NULL, TEXT), CR_ERR_NULL);
    refuses(cr_event_format(uno_rules, &played, (const char *[3]){NULL}, TEXT), CR_ERR_NULL);
    refuses(cr_uno_points(NULL, 1, out.numbers), CR_ERR_NULL);
    refuses(cr_uno_score_round(uno_rules, 0, NULL, out.numbers, 3, &out.winners), CR_ERR_NULL);
    refuses(cr_claim_check(poker_rules, 0, NULL, 1, out.numbers, PARTS), CR_ERR_NULL);
}

TEST(a_null_output)
{
    int32_t zeros[3] = {0};

    set_up();
    refuses(cr_seed_from_number(1, NULL), CR_ERR_NULL);
    refuses(cr_option_describe(CR_GAME_UNO, 0, NULL), CR_ERR_NULL);
    refuses(cr_game_describe(CR_GAME_UNO, NULL), CR_ERR_NULL);
    refuses(cr_card_describe(CR_GAME_UNO, 0, NULL), CR_ERR_NULL);
    refuses(cr_rules_parse("uno", NULL, NULL), CR_ERR_NULL);
    refuses(cr_state_new(uno_rules, &seed, NULL), CR_ERR_NULL);
    refuses(cr_state_init(uno_rules, &seed, NULL), CR_ERR_NULL);
    refuses(cr_state_clone(uno, NULL), CR_ERR_NULL);
    refuses(cr_state_copy(uno, NULL), CR_ERR_NULL);
    refuses(cr_apply(uno, 0, 1, NULL), CR_ERR_NULL);
    refuses(cr_timeout_move(uno, 0, NULL), CR_ERR_NULL);
    refuses(cr_move_describe(uno_rules, 0, NULL), CR_ERR_NULL);
    refuses(cr_state_view(uno, 0, NULL), CR_ERR_NULL);
    refuses(cr_view_sample(view_of(uno, 0), &seed, NULL), CR_ERR_NULL);
    refuses(cr_state_parse("uno", 3, &seed, NULL, NULL), CR_ERR_NULL);
    refuses(cr_record_parse("uno", 3, &seed, NULL, MOVES, NULL), CR_ERR_NULL);
    refuses(cr_move_parse(uno_rules, "deal", NULL, NULL), CR_ERR_NULL);
    refuses(cr_uno_points(cards, 3, NULL), CR_ERR_NULL);
    refuses(cr_uno_score_round(uno_rules, 0, zeros, NULL, 3, &out.winners), CR_ERR_NULL);
    refuses(cr_uno_score_round(uno_rules, 0, zeros, zeros, 3, NULL), CR_ERR_NULL);
    refuses(cr_claim_describe(poker_rules, 0, NULL), CR_ERR_NULL);
    refuses(cr_claim_compare(poker_rules, 0, 0, NULL), CR_ERR_NULL);
    refuses(cr_claim_check(poker_rules, 0, NULL, 0, NULL, PARTS), CR_ERR_NULL);
}

static const int no_seats[] = {3, 16, 32, 256, INT_MAX, CR_SEAT_NONE, -5, -256, INT_MIN};

TEST_EACH(a_seat_that_the_table_lacks, 2 * COUNT(no_seats))
{
    set_up();
    const cr_state *state = _i % 2 ? poker : uno;
    const int seat = no_seats[_i / 2];

    refuses(cr_state_hand(state, seat, LIST), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_legal_moves(state, seat, LIST), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_check_move(state, seat, 1), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_apply(state, seat, CR_MOVE_LEAVE, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_timeout_move(state, seat, out.numbers), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_state_view(state, seat, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_move_events(state, seat, 1, 0, EVENTS), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_move_events(state, 0, 1, seat, EVENTS), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_uno_backs(load("uno_flip players=3 moves deal"), seat, LIST), CR_ERR_NO_SUCH_SEAT);
    ck_assert(!cr_state_hand_size(state, seat) && !cr_uno_score(state, seat));
    ck_assert(!cr_poker_count(state, seat) && !cr_state_score(state, seat));
    ck_assert(!cr_state_place(load("uno players=2 moves leave"), seat));
}

TEST(a_viewer_is_no_mover_and_a_mover_no_viewer)
{
    set_up();
    refuses(cr_apply(uno, CR_SPECTATOR, 1, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_apply(uno, CR_ALL_SEEING, 1, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_state_view(uno, CR_ON_TURN, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_state_view(uno, CR_ALL_SEEING, STATE), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_move_events(uno, 0, 1, CR_ON_TURN, EVENTS), CR_ERR_NO_SUCH_SEAT);
}

static const cr_move no_moves[] = {
    -1,           114,       256 + 1,   CR_MOVE_STOP - 1, CR_MOVE_STOP, CR_MOVE_PENALTY,
    CR_MOVE_JOIN, 65536 + 1, INT32_MAX, INT32_MIN};

TEST_EACH(a_number_that_is_no_move, 2 * COUNT(no_moves))
{
    set_up();
    const cr_state *state = _i % 2 ? poker : uno;
    const cr_move move = no_moves[_i / 2];

    refuses(cr_check_move(state, 0, move), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_apply(state, 0, move, STATE), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_move_events(state, 0, move, 0, EVENTS), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_move_describe(cr_state_rules(state), move, &out.move), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_move_format(cr_state_rules(state), move, 0, TEXT), CR_ERR_NO_SUCH_MOVE);
}

static const cr_move no_claims[] = {-1, 88, 89, CR_MOVE_LEAVE, INT32_MAX};

TEST_EACH(a_move_that_is_no_claim, COUNT(no_claims))
{
    set_up();
    refuses(cr_claim_describe(poker_rules, no_claims[_i], &out.claim), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_claim_compare(poker_rules, no_claims[_i], 0, out.numbers), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_claim_compare(poker_rules, 0, no_claims[_i], out.numbers), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_claim_check(poker_rules, no_claims[_i], NULL, 0, out.numbers, PARTS),
            CR_ERR_NO_SUCH_MOVE);
}

static const cr_card no_cards[] = {CR_CARD_NONE, -3, 59, 256 + 50, INT32_MAX, INT32_MIN};

TEST_EACH(a_number_that_is_no_card, COUNT(no_cards))
{
    const cr_card *card = &no_cards[_i];

    set_up();
    refuses(cr_card_format(CR_GAME_UNO, *card, CR_STYLE_SHORT, TEXT), CR_ERR_NO_SUCH_CARD);
    refuses(cr_card_format(CR_GAME_LIARS_POKER, *card, CR_STYLE_SHORT, TEXT), CR_ERR_NO_SUCH_CARD);
    refuses(cr_card_describe(CR_GAME_UNO, *card, &out.card), CR_ERR_NO_SUCH_CARD);
    refuses(cr_card_describe(CR_GAME_LIARS_POKER, *card, &out.card), CR_ERR_NO_SUCH_CARD);
    ck_assert(!cr_card_is_wild(uno_rules, *card));
    refuses(cr_uno_points(card, 1, out.numbers), CR_ERR_NO_SUCH_CARD);
    refuses(cr_claim_check(poker_rules, 0, card, 1, out.numbers, PARTS), CR_ERR_NO_SUCH_CARD);
    ck_assert(cr_poker_card_rank(*card) == -1 && cr_poker_card_suit(*card) == -1);
    ck_assert(!cr_poker_card_is_wild(rules_of("liars_poker"), *card));
}

TEST(cards_that_the_deck_cannot_supply)
{
    static const cr_card twins[CR_MAX_CARDS + 1] = {50, 50};

    set_up();
    refuses(cr_claim_check(poker_rules, 0, cards, 3, out.numbers, PARTS), CR_ERR_NO_SUCH_CARD);
    refuses(cr_claim_check(poker_rules, 0, twins, 2, out.numbers, PARTS), CR_ERR_TOO_MANY_CARDS);
    refuses(cr_claim_check(poker_rules, 0, twins, COUNT(twins), out.numbers, PARTS),
            CR_ERR_TOO_MANY_CARDS);
    refuses(cr_uno_points(twins, COUNT(twins), out.numbers), CR_ERR_TOO_MANY_CARDS);
}

TEST(a_call_for_the_other_game)
{
    set_up();
    refuses(cr_uno_discards(poker, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_uno_home(poker, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_uno_backs(poker, 0, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_uno_deck_backs(poker_rules, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_uno_knocked_out(poker, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_poker_claims(uno, MOVES), CR_ERR_WRONG_GAME);
    refuses(cr_poker_common(uno, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_poker_showdown_cards(uno, LIST), CR_ERR_WRONG_GAME);
    refuses(cr_claim_describe(uno_rules, 0, &out.claim), CR_ERR_WRONG_GAME);
    refuses(cr_claim_compare(uno_rules, 0, 0, out.numbers), CR_ERR_WRONG_GAME);
    refuses(cr_claim_check(uno_rules, 0, cards, 3, out.numbers, PARTS), CR_ERR_WRONG_GAME);
    ck_assert(!cr_claim_count(uno_rules) && !cr_poker_card_is_wild(uno_rules, 0));
    check_uno_queries_give_nothing(poker);
    check_poker_queries_give_nothing(uno);
}

TEST(a_number_or_name_out_of_range)
{
    set_up();
    refuses(cr_option_describe(CR_GAME_UNO, -1, &out.option), CR_ERR_RANGE);
    refuses(cr_option_describe(CR_GAME_UNO, cr_option_count(CR_GAME_UNO), &out.option),
            CR_ERR_RANGE);
    refuses(cr_option_describe(LAST_GAME + 1, 0, &out.option), CR_ERR_RANGE);
    refuses(cr_game_describe(CR_GAME_NONE, &out.game), CR_ERR_RANGE);
    refuses(cr_game_describe(99, &out.game), CR_ERR_RANGE);
    refuses(cr_card_describe(CR_GAME_NONE, 0, &out.card), CR_ERR_RANGE);
    refuses(cr_game_cards_parse(CR_GAME_NONE, "R1", LIST, NULL), CR_ERR_RANGE);
    refuses(cr_asked_moves(uno, -1, LIST), CR_ERR_RANGE);
    refuses(cr_asked_moves(uno, 1, LIST), CR_ERR_RANGE);
    refuses(cr_card_format(CR_GAME_NONE, 0, CR_STYLE_SHORT, TEXT), CR_ERR_RANGE);
    refuses(cr_card_format(CR_GAME_UNO, 0, 2, TEXT), CR_ERR_RANGE);
    refuses(cr_move_format(uno_rules, 0, -1, TEXT), CR_ERR_RANGE);
    refuses(cr_rules_option(uno_rules, "fan", TEXT), CR_ERR_UNKNOWN_KEY);
    ck_assert(!cr_game_name(CR_GAME_NONE) && !cr_game_name(LAST_GAME + 1) && !cr_option_count(-1));
    ck_assert(!cr_phase_name(CR_PHASE_NONE) && !cr_phase_name(99) && !cr_phase_name(-1));
}

TEST(an_event_that_no_move_brings_about)
{
    const cr_event claimed = {.kind = CR_EVENT_CLAIMED, .value = -1};
    const cr_event unknown = {.kind = 99};
    const cr_event unseated = {.kind = CR_EVENT_WON, .seat = 3};
    const cr_event no_card = {.kind = CR_EVENT_PLAYED, .card = UNO_FACES};

    set_up();
    refuses(cr_event_format(poker_rules, &claimed, NULL, TEXT), CR_ERR_NO_SUCH_MOVE);
    refuses(cr_event_format(uno_rules, &unknown, NULL, TEXT), CR_ERR_RANGE);
    refuses(cr_event_format(uno_rules, &unseated, NULL, TEXT), CR_ERR_NO_SUCH_SEAT);
    refuses(cr_event_format(uno_rules, &no_card, NULL, TEXT), CR_ERR_NO_SUCH_CARD);
}

TEST(a_name_of_more_than_256_bytes)
{
    const char *names[] = {string_of("%257s", "x"), "", ""};

    set_up();
    refuses(cr_event_format(uno_rules, &played, names, TEXT), CR_ERR_RANGE);
    names[0]++;
    assert_ok(cr_event_format(uno_rules, &played, names, TEXT));
}

TEST(a_call_that_the_state_rules_out)
{
    set_up();
    refuses(cr_view_sample(uno, &seed, STATE), CR_ERR_NOT_A_VIEW);
    refuses(cr_card_describe(CR_GAME_UNO, CR_CARD_HIDDEN, &out.card), CR_ERR_NO_SUCH_CARD);
    refuses(cr_asked_moves(view_of(uno, 1), 0, LIST), CR_ERR_HIDDEN);
    refuses(cr_asked_moves(load("uno players=2 moves leave"), 0, LIST), CR_ERR_RANGE);
    refuses(cr_timeout_move(uno, 1, out.numbers), CR_ERR_NOT_YOUR_TURN);
    refuses(cr_timeout_move(load("uno players=2 moves leave"), CR_ON_TURN, out.numbers),
            CR_ERR_MATCH_OVER);
    refuses(cr_move_events(uno, 0, CR_UNO_WILD, 0, EVENTS), CR_ERR_CARD_NOT_HELD);
    refuses(cr_state_parse("uno moves deal, deal", 20, &seed, &out.made_state, NULL),
            CR_ERR_WRONG_PHASE);
    refuses(cr_record_parse("uno moves deal, deal", 20, &seed, STATE, MOVES, NULL),
            CR_ERR_WRONG_PHASE);
}

TEST(a_struct_whose_size_was_not_set)
{
    cr_error error = {0};

    set_up();
    out.option.size = out.move.size = out.claim.size = out.card.size = out.game.size = 0;
    memcpy(untouched, &out, sizeof out);
    refuses(cr_option_describe(CR_GAME_UNO, 0, &out.option), CR_ERR_STRUCT_SIZE);
    refuses(cr_move_describe(uno_rules, 0, &out.move), CR_ERR_STRUCT_SIZE);
    refuses(cr_claim_describe(poker_rules, 0, &out.claim), CR_ERR_STRUCT_SIZE);
    refuses(cr_card_describe(CR_GAME_UNO, 0, &out.card), CR_ERR_STRUCT_SIZE);
    refuses(cr_game_describe(CR_GAME_UNO, &out.game), CR_ERR_STRUCT_SIZE);
    refuses(cr_game_cards_parse(CR_GAME_UNO, "x", LIST, &error), CR_ERR_STRUCT_SIZE);
    refuses(cr_rules_parse("rummy", &out.made_rules, &error), CR_ERR_STRUCT_SIZE);
    refuses(cr_state_parse("rummy", 5, &seed, &out.made_state, &error), CR_ERR_STRUCT_SIZE);
    refuses(cr_record_parse("rummy", 5, &seed, STATE, MOVES, &error), CR_ERR_STRUCT_SIZE);
    refuses(cr_move_parse(uno_rules, "x", out.numbers, &error), CR_ERR_STRUCT_SIZE);
    refuses(cr_cards_parse(uno_rules, "x", LIST, &error), CR_ERR_STRUCT_SIZE);
    ck_assert_mem_eq(&error, &(cr_error){0}, sizeof error);
}

TEST(a_struct_from_a_later_header_keeps_its_size_and_its_later_fields)
{
    struct {
        cr_move_info known;
        int32_t later;
    } grown = {.known.size = sizeof grown, .later = 7};

    assert_ok(cr_move_describe(rules_of("uno"), CR_UNO_DRAW, &grown.known));
    ck_assert(grown.known.kind == CR_KIND_DRAW && grown.known.size == sizeof grown);
    ck_assert_int_eq(grown.later, 7);
}

TEST(a_state_is_a_flat_value_under_a_kibibyte)
{
    cr_state *clone;

    set_up();
    ck_assert(cr_state_size() % 8 == 0 && cr_state_size() < 1024);
    assert_ok(cr_state_clone(uno, &clone));
    memcpy(STATE, clone, cr_state_size());
    cr_state_free(clone);
    ck_assert_str_eq(save_of(STATE), save_of(uno));
    ck_assert_str_eq(cr_version(), CR_VERSION);
    ck_assert_str_eq(cr_version(),
                     string_of("%d.%d.%d", CR_VERSION_MAJOR, CR_VERSION_MINOR, CR_VERSION_PATCH));
}
