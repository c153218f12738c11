/* What a view shows, what it refuses to tell, and views written by hand. */
#include "support/rule_rows.h"
#include "support/uno_tables.h"

#define POKER "liars_poker players=3 hand0=4d,Ks hand1=7c,8c hand2=9d,Kh "

static void check_view_of_seat_1(const struct row *row)
{
    const cr_state *view = view_of(load(row->text), 1);

    check_facts(view, row->expect);
    check_facts(load(save_of(view)), row->expect);
}

static const struct row views[] = {
    {"a seat sees its hand, the table and how many cards the rest hold",
     THREE "scores=1,2,3 hand0=R1,B1,B2,W moves R1",
     "viewer=1 hand0=?,?,? hand1=G1,G2 hand2=?,? next=?,? discard=R5,R1 color=red scores=1,2,3 "
     "sizes=3,2,2 seed= legal=G1,draw"},
    {"not the card that another drew", THREE "hand0=R1 moves draw", "drawn=? hand0=?,?"},
    {"but its own", THREE "hand0=R1 turn=1 draw=R9 moves draw", "drawn=R9 legal=R9,pass"},
    {"not whether it faces a bluff", THREE "hand0=W4,R1,R2 moves W4, red",
     "bluff=? prior_color=red player=0 pending=4 legal=accept,challenge"},
    {"or an honest card", THREE "hand0=W4,B1,B2 moves W4, red", "bluff=?"},
    {"but whether it bluffed", "uno players=2 hand0=G1 hand1=W4,R1 discard=R5 turn=1 moves W4",
     "bluff=on"},
    {"a hand shown in a challenge is not remembered",
     THREE "hand0=W4,B1,B2 moves W4, red, challenge", "hand0=?,?"},
    {"nor is one swapped away", THREE "hand0=WS,B1,B2 moves WS, target1", "hand0=?,? hand1=B1,B2"},
    {"nor a partner's", FOUR "teams=on hand0=R1", "hand3=?,?"},
    {"a stacked pile is hidden", "uno draw=R1,R2", "next=?,?"},
    {"and so are the cards of a seat that left", THREE "hand0=R1 moves 2:leave", "last=?,?"},
    {"hands lie face up between rounds", THREE "hand0=R1 moves R1", "hand2=Y1,Y2 next=?"},
    {"and once the match is over", THREE "target=0 hand0=R1 moves R1", "hand2=Y1,Y2"},
    {"in Liar's Poker a seat sees the claims", POKER "moves K",
     "hand0=?,? hand1=7c,8c claims=K counts=2,2,2 challenge!hidden"},
    {"and every hand after a challenge", POKER "moves K, challenge",
     "hand0=4d,Ks hand2=9d,Kh next=?"},
    {"but none after a void round", POKER "moves K, 2:leave", "hand0=none hand2=none"},
    {"the fan is face down", "liars_poker players=2 cards=1 dealer=0 moves deal",
     "next=?,? legal_count=52"},
};
TEST_ROWS(views, check_view_of_seat_1)

TEST(a_spectator_sees_no_hand)
{
    const cr_state *view = view_of(load(TWO "hand0=W4,R1 moves W4"), CR_SPECTATOR);

    ck_assert_int_eq(cr_state_viewer(view), CR_SPECTATOR);
    check_facts(view, "viewer=none hand0=? hand1=?,? bluff=? exposed=0 asked=0,1,0");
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
    check_facts(view, "hand1=W,?,? sizes=2,3 legal=R1,draw next=?");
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

static const char *const bad_views[] = {
    "uno players=2 viewer=2",
    "uno players=2 viewer=0 hand0=R1 hand1=? discard=?",
    "uno players=2 viewer=0 hand0=R0 hand1=R0,? discard=R5",
    "uno players=2 viewer=0 hand0=R1 hand1=G1 discard=R5 phase=drawn turn=1 drawn=G2",
    "uno players=2 hand0=R1 hand1=G1 discard=R5 phase=drawn drawn=?",
    "uno players=2 hand0=R1 hand1=G1 discard=R5 bluff=?",
    "blef players=2 viewer=0 hand0=As hand1=? draw=?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?",
};

TEST_EACH(a_view_that_no_state_fits_or_a_state_with_a_gap_is_refused, COUNT(bad_views))
{
    ck_assert_int_ne(refusal_of(bad_views[_i], strlen(bad_views[_i])).status, CR_OK);
}
