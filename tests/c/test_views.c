/* A spectator's view, what a view refuses to tell, and views written by hand. */
#include "support/suite.h"
#include "support/uno_tables.h"

#define POKER "liars_poker players=3 hand0=4d,Ks hand1=7c,8c hand2=9d,Kh "

TEST(a_spectator_sees_no_hand)
{
    const cr_state *view = view_of(load(TWO "hand0=W4,R1 moves W4"), CR_SPECTATOR);

    ck_assert_int_eq(cr_state_viewer(view), CR_SPECTATOR);
    ck_assert_str_eq(field_of(view, "viewer"), "none");
    ck_assert_str_eq(field_of(view, "hand0"), "?");
    ck_assert_str_eq(field_of(view, "hand1"), "?,?");
    ck_assert_str_eq(field_of(view, "bluff"), "?");
    ck_assert_str_eq(field_of(view, "exposed"), "0");
    ck_assert_str_eq(seats_of(view, cr_seats_to_ask), "0,1,0");
}

TEST(a_view_gives_one_constant_error_for_whatever_it_cannot_tell)
{
    const cr_state *view = view_of(load(THREE "hand0=R1,B2 draw=R9 moves draw"), 1);
    struct cards cards;
    size_t count;

    for (cr_move move = 0; move < 91; move++) {
        for (int seat = 0; seat < 3; seat++) {
            REQUIRE(cr_apply(view, seat, move, BLANK_STATE) == CR_ERR_HIDDEN, "move %d", move);
            REQUIRE(cr_move_events(view, seat, move, 1, NULL, 0, &count) == CR_ERR_HIDDEN,
                    "move %d", move);
            REQUIRE((cr_check_move(view, seat, move) == CR_ERR_HIDDEN) == (seat != 1), "move %d",
                    move);
        }
    }
    assert_status(cr_state_hand(view, 0, cards.at, CR_MAX_CARDS, &count), CR_ERR_HIDDEN);
    assert_status(cr_legal_moves(view, 0, cards.at, CR_MAX_CARDS, &count), CR_ERR_HIDDEN);
    assert_status(cr_legal_moves(view, CR_ON_TURN, NULL, 0, &count), CR_ERR_HIDDEN);
    assert_status(cr_seats_to_move(view, cards.at, CR_MAX_SEATS, &count), CR_ERR_HIDDEN);
    assert_status(cr_timeout_move(view, 0, cards.at), CR_ERR_HIDDEN);
    ck_assert_int_eq(cr_uno_drawn(view), CR_CARD_HIDDEN);
}

TEST(a_view_settles_no_challenge)
{
    const cr_state *view = view_of(load(POKER "moves K"), 1);
    const cr_move challenge = CR_POKER_CHALLENGE(cr_state_rules(view));

    assert_status(cr_apply(view, CR_ON_TURN, challenge, BLANK_STATE), CR_ERR_HIDDEN);
}

static const char *const tables[] = {THREE "hand0=W4,R1,R2 moves W4", POKER "moves K",
                                     THREE "hand0=R1 moves draw"};

TEST_EACH(a_view_yields_only_itself_and_the_spectators, COUNT(tables))
{
    const cr_state *state = load(tables[_i]);
    const cr_state *view = view_of(state, 0);
    const cr_state *spectator = view_of(state, CR_SPECTATOR);

    ck_assert_int_eq(cr_state_viewer(state), CR_ALL_SEEING);
    ck_assert_mem_eq(view_of(view, 0), view, cr_state_size());
    ck_assert_mem_eq(view_of(view, CR_SPECTATOR), spectator, cr_state_size());
    assert_status(cr_state_view(view, 1, BLANK_STATE), CR_ERR_HIDDEN);
    assert_status(cr_state_view(spectator, 0, BLANK_STATE), CR_ERR_HIDDEN);
    ck_assert(!cr_state_equal(view, state) && !cr_state_equal(view, spectator));
}

TEST(a_written_view_may_mix_cards_and_question_marks_and_needs_no_seed)
{
    const char *text = "uno players=2 viewer=0 hand0=R1,B2 hand1=?,W,? discard=R5";
    cr_state *view;
    size_t count;

    assert_ok(cr_state_parse(text, strlen(text), NULL, &view, NULL));
    ck_assert_str_eq(field_of(view, "hand1"), "W,?,?");
    ck_assert_str_eq(hand_sizes_of(view), "2,3");
    ck_assert_str_eq(legal_moves_of(view, CR_ON_TURN), "R1 draw");
    ck_assert_int_eq(field_of(view, "draw")[0], '?');
    ck_assert_int_eq(cr_state_draw_size(view), 112 - 6);
    assert_status(cr_state_hand(view, 1, NULL, 0, &count), CR_ERR_HIDDEN);
    ck_assert(cr_state_equal(load(save_of(view)), view));
    cr_state_free(view);
}

static const char *const half_blind[] = {
    "uno players=2 viewer=0 hand0=R1,? hand1=? discard=R5",
    "uno players=2 viewer=0 hand0=R1,R2 hand1=? discard=R5 phase=drawn drawn=?",
};

TEST_EACH(a_written_view_that_hides_its_own_cards_cannot_tell_its_moves, COUNT(half_blind))
{
    size_t count;

    assert_status(cr_legal_moves(load(half_blind[_i]), 0, NULL, 0, &count), CR_ERR_HIDDEN);
    assert_status(cr_check_move(load(half_blind[_i]), 0, 1), CR_ERR_HIDDEN);
}
