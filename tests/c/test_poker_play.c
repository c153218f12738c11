/* Liar's Poker: the counts at every size of table, and who made each claim. */
#include "support/suite.h"

/* Seat 2 dealt, seat 0 opens, and there are two kings and no deuce. */
#define THREE "liars_poker players=3 hand0=4d,4h,Ks hand1=7c,8c,8d hand2=9d,9h,Kh "

TEST(the_starting_count_goes_by_the_size_of_the_table)
{
    static const int counts[] = {0, 0, 9, 7, 6, 5, 4, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};

    for (int players = 2; players <= 16; players++) {
        const cr_state *state = load(string_of("liars_poker players=%d moves deal", players));

        for (int seat = 0; seat < players; seat++) {
            ck_assert_int_eq(cr_poker_count(state, seat), counts[players]);
            ck_assert_int_eq(cr_state_hand_size(state, seat), counts[players]);
        }
    }
}

static const struct limit {
    const char *rules;
    int max_cards;
} limits[] = {
    {"blef players=2", 11},
    {"blef players=3", 8},
    {"blef players=5", 4},
    {"blef players=5 decks=2", 9},
    {"blef players=4 low_rank=2", 11},
    {"blef players=5 low_rank=2", 10},
};

TEST_EACH(max_cards_is_the_deck_divided_by_the_players_and_at_most_11, COUNT(limits))
{
    cr_state *state = load(string_of("%s dealer=0 hands=straight_flush", limits[_i].rules));
    const cr_rules *rules = cr_state_rules(state);
    int most = 0;

    while (cr_state_phase(state) != CR_PHASE_OVER) {
        assert_ok(cr_apply(state, CR_ON_TURN, CR_POKER_DEAL(rules), state));
        assert_ok(cr_apply(state, CR_ON_TURN, 0, state));
        assert_ok(cr_apply(state, CR_ON_TURN, CR_POKER_CHALLENGE(rules), state));
        if (cr_poker_count(state, cr_poker_loser(state)) > most) {
            most = cr_poker_count(state, cr_poker_loser(state));
        }
    }
    ck_assert_int_eq(most, limits[_i].max_cards);
}

static const char *const claims_and_makers[][2] = {
    {THREE "moves 3, 4, 5, 6", "0:3 1:4 2:5 0:6 "},
    {THREE "claims=3,4,5 turn=1", "1:3 2:4 0:5 "},
    {THREE "moves 3, 4, challenge", "0:3 1:4 "},
    {THREE "moves 3, 4, challenge, 1:leave", "0:3 1:4 "},
    {THREE "moves 3, 4, challenge, deal", ""},
    {"liars_poker players=3 counts=1,0,1 hand0=Ks hand2=9d moves 3, 4, 5", "0:3 2:4 0:5 "},
    {"liars_poker players=3 hand0=Ks hand1=7c hand2=9d moves 3, 4, 5, 6, challenge",
     "0:3 1:4 2:5 0:6 "},
    {"liars_poker players=3 round=1 dealer=0 counts=2,2,0 claims=K,A challenger=0 loser_seat=2",
     "1:K 2:A "},
};

TEST_EACH(claims_are_listed_with_their_makers_until_the_next_deal, COUNT(claims_and_makers))
{
    const cr_state *state = load(save_of(load(claims_and_makers[_i][0])));
    char listed[CR_MAX_SAVE] = "";
    cr_seat_move claims[8];
    size_t count;

    assert_ok(cr_poker_claims(state, claims, COUNT(claims), &count));
    for (size_t i = 0; i < count; i++) {
        append(listed, "%d:%s ", claims[i].seat, move_name(cr_state_rules(state), claims[i].move));
    }
    ck_assert_str_eq(listed, claims_and_makers[_i][1]);
}
