/* Every call that fills the caller's buffer keeps one contract when it is short or null. */
#include <cardrules/bots.h>
#include <stdlib.h>

#include "support/suite.h"
#include "support/uno_tables.h"

#define RECORD FOUR "seed=1 hand0=R1,B2 moves 3:leave, R1"
#define BIDDING "liars_poker players=2 hand0=Ks hand1=7c moves K, A"

static cr_status fill_list(int call, void *room, size_t capacity, size_t *count)
{
    const cr_state *uno = load(RECORD);
    const cr_state *poker = load(BIDDING);
    const cr_card kings[] = {44, 45, 46};
    int32_t holds;

    switch (call) {
    case 0:
        return cr_rules_deck(cr_state_rules(uno), room, capacity, count);
    case 1:
        return cr_state_out(uno, room, capacity, count);
    case 2:
        return cr_state_hand(uno, 1, room, capacity, count);
    case 3:
        return cr_state_hand(poker, 1, room, capacity, count);
    case 4:
        return cr_legal_moves(uno, CR_ON_TURN, room, capacity, count);
    case 5:
        return cr_legal_moves(poker, CR_ON_TURN, room, capacity, count);
    case 6:
        return cr_seats_to_move(uno, room, capacity, count);
    case 7:
        return cr_seats_to_ask(uno, room, capacity, count);
    case 8:
        return cr_uno_discards(uno, room, capacity, count);
    case 9:
        return cr_cards_parse(cr_state_rules(uno), "R1 W", room, capacity, count, NULL);
    case 10:
        return cr_move_events(uno, 2, CR_UNO_CATCH, 0, room, capacity, count);
    case 11:
        return cr_record_parse(RECORD, strlen(RECORD), NULL, BLANK_STATE, room, capacity, count,
                               NULL);
    case 12:
        return cr_poker_claims(poker, room, capacity, count);
    case 13:
        return cr_poker_odds(view_of(poker, 0), room, capacity, count);
    default:
        return cr_claim_check(cr_state_rules(poker), 24, kings, 3, &holds, room, capacity, count);
    }
}

static const size_t item_sizes[] = {4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    4,
                                    sizeof(cr_event),
                                    sizeof(cr_seat_move),
                                    sizeof(cr_seat_move),
                                    sizeof(double),
                                    sizeof(cr_claim_part)};

enum { TEXT_CALLS = 7 };

static cr_status fill_text(int call, void *room, size_t capacity, size_t *length)
{
    const cr_state *uno = load("uno players=2 target=0");
    const cr_rules *rules = cr_state_rules(uno);
    const cr_event won = {.kind = CR_EVENT_WON, .other = CR_SEAT_NONE, .card = CR_CARD_NONE};
    const cr_seed seed = seed_of(1);
    cr_experiment *experiment;

    switch (call) {
    case 0:
        return cr_rules_format(rules, room, capacity, length);
    case 1:
        return cr_rules_option(rules, "deck", room, capacity, length);
    case 2:
        return cr_state_format(uno, room, capacity, length);
    case 3:
        return cr_move_format(rules, CR_UNO_DRAW, CR_STYLE_SHORT, room, capacity, length);
    case 4:
        return cr_card_format(CR_GAME_UNO, 5, CR_STYLE_ENGLISH, room, capacity, length);
    case 5:
        return cr_event_format(rules, &won, NULL, room, capacity, length);
    default:
        REQUIRE_OK(cr_experiment_new(rules, "random,random", &seed, 20, &experiment, NULL));
        const cr_status status = cr_experiment_record(experiment, 0, room, capacity, length);
        cr_experiment_free(experiment);
        return status;
    }
}

typedef cr_status filler(int call, void *room, size_t capacity, size_t *count);

/* The buffer is on the heap and no longer than needed, so the sanitizer sees any write past it. */
static void check_contract(filler *fill, int call, size_t item_size, size_t terminator)
{
    size_t needed = 0;
    size_t count = 0;

    assert_status(fill(call, NULL, 0, &needed), CR_ERR_BUFFER);
    ck_assert_uint_gt(needed, 0);

    const size_t capacity = needed + terminator;
    char *room = memset(malloc(capacity * item_size), '~', capacity * item_size);

    assert_status(fill(call, room, capacity - 1, &count), CR_ERR_BUFFER);
    ck_assert_uint_eq(count, needed);
    assert_status(fill(call, NULL, capacity, &count), CR_ERR_NULL);
    if (item_size != sizeof(cr_claim_part) || fill(call, room, 0, NULL) != CR_OK) {
        assert_status(fill(call, room, capacity, NULL), CR_ERR_NULL);
    }
    for (size_t i = 0; i < capacity * item_size; i++) {
        REQUIRE(room[i] == '~', "a call that failed wrote byte %zu", i);
    }

    count = 0;
    assert_ok(fill(call, room, capacity, &count));
    ck_assert_uint_eq(count, needed);
    if (terminator) {
        ck_assert_uint_eq(strlen(room), needed);
    }
    free(room);
}

TEST_EACH(a_short_list_gets_only_the_count, COUNT(item_sizes))
{
    check_contract(fill_list, _i, item_sizes[_i], 0);
}

TEST_EACH(a_short_string_gets_only_the_length_without_the_nul, TEXT_CALLS)
{
    check_contract(fill_text, _i, 1, 1);
}

static cr_status fill_numbers(int call, void *room, size_t capacity, size_t *count)
{
    const cr_state *uno = load(FOUR "target=0 places=on hand0=R1 moves R1");

    switch (call) {
    case 0:
        return cr_uno_home(uno, room, capacity, count);
    case 1:
        return cr_asked_moves(uno, 0, room, capacity, count);
    case 2:
        return cr_uno_backs(load("uno_flip moves deal"), 1, room, capacity, count);
    case 3:
        return cr_uno_deck_backs(rules_of("uno_flip"), room, capacity, count);
    case 4:
        return cr_uno_knocked_out(
            load("uno_no_mercy players=3 knocked_out=2 hand0=R1 hand1=R2 discard=R5"), room,
            capacity, count);
    default:
        return cr_game_cards_parse(CR_GAME_UNO, "R1 W", room, capacity, count, NULL);
    }
}

TEST_EACH(a_short_list_of_numbers_gets_only_the_count, 6)
{
    check_contract(fill_numbers, _i, sizeof(int32_t), 0);
}

TEST(an_empty_list_needs_no_buffer)
{
    size_t count = 9;

    assert_ok(cr_legal_moves(load("uno"), 1, NULL, 0, &count));
    ck_assert_uint_eq(count, 0);
}

TEST(a_record_too_long_for_its_buffer_leaves_the_start_alone)
{
    cr_state *start = BLANK_STATE;
    size_t count;

    assert_status(cr_record_parse(RECORD, strlen(RECORD), NULL, start, NULL, 0, &count, NULL),
                  CR_ERR_BUFFER);
    ck_assert_mem_eq(start, BLANK_STATE, cr_state_size());
}
