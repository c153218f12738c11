/* Liar's Poker: the deal, the bidding, what a challenge costs, and leaving. */
#include "support/rule_rows.h"

/* Seat 2 dealt, seat 0 opens, and there are two kings and no deuce. */
#define THREE "liars_poker players=3 hand0=4d,4h,Ks hand1=7c,8c,8d hand2=9d,9h,Kh "
#define PILE "draw=3c,4c,5c,6c,7c,8c,9c,Tc,Jc "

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

static const struct row deals[] = {
    {"a new match waits for seat 0 to cut", "liars_poker",
     "phase=deal turn=0 dealer=none round=0 counts=6,6,6,6 legal=deal 1:deal!not_your_turn "
     "K!wrong_phase challenge!wrong_phase pick0!wrong_phase"},
    {"the highest rank deals", "liars_poker players=3 draw=Ks,Ac,Qs moves deal",
     "dealer=1 round=1"},
    {"a deuce cuts low though it is wild", "liars_poker players=2 draw=2s,3c moves deal",
     "dealer=1"},
    {"suits break no tie", "liars_poker players=3 suit_order=on draw=Kc,3c,Ks,5d,4d moves deal",
     "dealer=0"},
    {"cards go one at a time from the dealer's left",
     "liars_poker players=3 cards=2 dealer=1 " PILE "moves deal",
     "hand2=3c,6c hand0=4c,7c hand1=5c,8c next=9c"},
    {"until each seat has its count",
     "liars_poker players=3 counts=2,4,2 dealer=0 " PILE "moves deal",
     "hand1=3c,6c,9c,Tc hand2=4c,7c hand0=5c,8c next=Jc"},
    {"a seat that is out gets none",
     "liars_poker players=3 counts=2,0,2 dealer=0 " PILE "moves deal",
     "hand2=3c,5c hand0=4c,6c hand1=none out=1"},
    {"a deal may take the whole deck", "liars_poker players=2 cards=26 moves deal",
     "sizes=26,26 draw=none"},
    {"the dealer opens the first round", "liars_poker dealer=2 moves deal", "phase=bid turn=2"},
    {"the last loser opens a later one", THREE "moves KK, challenge, deal",
     "turn=1 dealer=0 round=2 loser_seat=1 claims=none challenger=none sizes=3,2,3"},
    {"or the seat to its left if it is out",
     "liars_poker players=4 dealer=2 hand0=4d,4h hand1=7c hand2=9d,9h hand3=Jc,Jd "
     "moves 44, challenge, deal",
     "out=1 dealer=3 turn=2"},
};
TEST_OUTCOMES(deals)

#define TWO_PICK "liars_poker players=3 counts=1,2,1 dealer=1 " PILE

static const struct row fans[] = {
    {"a seat due one last card is not dealt to", TWO_PICK "moves deal",
     "phase=pick hand1=3c,4c sizes=0,2,0 legal_count=50 pick50!pick_past_fan K!wrong_phase "
     "challenge!wrong_phase deal!wrong_phase"},
    {"seats pick from the dealer's left", TWO_PICK "moves deal", "turn=2 0:pick0!not_your_turn"},
    {"a pick counts from the top", TWO_PICK "moves deal, pick1",
     "hand2=6c next=5c,7c,8c phase=pick turn=0 legal_count=49 pick49!pick_past_fan"},
    {"of what is left", TWO_PICK "moves deal, pick1, pick1", "hand0=7c next=5c,8c"},
    {"the foot of the fan can be picked",
     "liars_poker players=2 counts=1,2 dealer=0 draw=*,As moves deal, pick49", "hand0=As"},
    {"the bidding opens after the last pick", TWO_PICK "moves deal, pick0, pick0",
     "phase=bid turn=1 pick0!wrong_phase"},
    {"the dealer picks last", "liars_poker players=2 cards=1 dealer=0 moves deal, pick0",
     "phase=pick turn=0 sizes=0,1"},
    {"the loser opens after the picks",
     "liars_poker players=3 hand0=4d,Ks hand1=7c,8c hand2=9d,Kh moves KK, challenge, deal, pick3",
     "phase=bid turn=1 sizes=2,1,2"},
    {"a first card is picked too where the loser gains", TWO_PICK "loser=more moves deal",
     "phase=pick"},
    {"fan=off deals a last card like any other", TWO_PICK "fan=off moves deal",
     "phase=bid hand2=3c hand0=4c hand1=5c,6c"},
    {"a seat out of time picks a card", TWO_PICK "moves deal", "timeout=pick0"},
};
TEST_OUTCOMES(fans)

static const struct row bids[] = {
    {"the opener must claim", THREE, "phase=bid turn=0 legal_count=563 challenge!cannot_challenge"},
    {"play goes left", THREE "moves 3, 4, 5", "turn=0 claims=3,4,5"},
    {"past a seat that is out", "liars_poker players=3 counts=1,0,1 hand0=Ks hand2=9d moves 3",
     "turn=2 legal1=none 1:4!seat_out"},
    {"a claim must be stronger than the last", THREE "moves KK",
     "KK!claim_too_weak QQ!claim_too_weak A!claim_too_weak AA!ok 3322!ok challenge!ok"},
    {"only the seat on turn claims or challenges", THREE "moves KK",
     "2:AA!not_your_turn 2:challenge!not_your_turn 0:challenge!not_your_turn movers=1 asked=1"},
    {"a claim that cannot be true is still legal", THREE "moves 2-As, 8x2", "claims=2-As,8x2"},
    {"suits do not rank", THREE "moves 5-9d", "5-9h!claim_too_weak 5-9s!claim_too_weak 4-9c!ok"},
    {"unless suit_order is on", THREE "suit_order=on moves 5-9d",
     "5-9c!claim_too_weak 5-9d!claim_too_weak 5-9h!ok"},
    {"flushes are equal too", THREE "hands=flush,four moves flush-c",
     "flush-s!claim_too_weak 2222!ok"},
    {"the strongest claim can only be challenged", THREE "moves 8xA", "legal=challenge"},
    {"and so can any of the strongest that are equal", THREE "wild=none moves 2-Ac",
     "legal=challenge"},
    {"hands sets the order of the kinds", THREE "hands=pair,single moves AA",
     "2!ok legal_count=14"},
    {"an opener out of time makes the weakest claim", THREE, "timeout=2"},
    {"any other seat challenges", THREE "moves KK", "timeout=challenge"},
};
TEST_OUTCOMES(bids)

static const struct row challenges[] = {
    {"a true claim costs the challenger a card", THREE "moves KK, challenge",
     "counts=3,2,3 loser_seat=1 challenger=1 claims=KK"},
    {"a false one costs its maker", THREE "moves 3, AA, challenge",
     "counts=3,2,3 loser_seat=1 challenger=2"},
    {"only the last claim is judged", THREE "moves A, 99, challenge", "loser_seat=2"},
    {"it is made from all hands together", THREE "moves KK99, challenge", "loser_seat=1"},
    {"and not from the pile", THREE "draw=Ac,Ad,2c moves A, challenge", "loser_seat=0"},
    {"a spare card in any hand spoils it", THREE "moves K, challenge", "loser_seat=0"},
    {"unless exact is off", THREE "exact=off moves K, challenge", "loser_seat=1"},
    {"another seat's deuce is wild",
     "liars_poker players=2 hand0=Ks,4d hand1=2c,9d "
     "moves KK, challenge",
     "loser_seat=1"},
    {"unless wild is none",
     "liars_poker players=2 wild=none hand0=Ks,4d hand1=2c,9d "
     "moves KK, challenge",
     "loser_seat=0"},
    {"the maker may sit beyond a seat that is out",
     "liars_poker players=3 counts=2,2,0 hand0=Ks,4d hand1=7c,9d turn=1 moves AA, challenge",
     "loser_seat=1 challenger=0"},
    {"then the deal moves left, with hands on the table", THREE "dealer=0 moves KK, challenge",
     "phase=deal dealer=1 turn=1 legal=deal sizes=3,3,3 hand1=7c,8c,8d"},
    {"at no cards the loser is out",
     "liars_poker players=3 hand0=Ks hand1=7c hand2=9d moves AA, challenge",
     "counts=0,1,1 out=0 hand0=Ks dealer=1 phase=deal legal0=none 0:leave!seat_out"},
    {"seats are out in the order they went",
     "liars_poker players=4 counts=1,1,1,0 hand0=Ks hand1=7c hand2=9d moves AA, challenge",
     "out=3,0"},
    {"the last seat with cards wins",
     "liars_poker players=2 hand0=Ks,4d hand1=7c "
     "moves K, challenge",
     "phase=over winners=0 turn=none counts=2,0 0:deal!match_over "
     "0:leave!match_over claims=K challenger=1"},
    {"loser=more raises the loser's count", THREE "loser=more cards=1 moves KK, challenge, deal",
     "counts=3,4,3 sizes=3,4,3"},
    {"up to max_cards", THREE "loser=more cards=1 max_cards=4 moves KK, challenge", "counts=3,4,3"},
    {"above which it is out", THREE "loser=more cards=1 max_cards=3 moves KK, challenge",
     "counts=3,0,3 out=1"},
};
TEST_OUTCOMES(challenges)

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

static const struct row departures[] = {
    {"leaving voids the round", THREE "dealer=0 moves 3, 4, 2:leave",
     "counts=3,3,0 out=2 claims=none challenger=none loser_seat=none phase=deal dealer=1 turn=1"},
    {"its hands go back unseen", THREE "moves leave", "sizes=0,0,0"},
    {"the deal moves past the leaver", THREE "dealer=0 moves 1:leave", "dealer=2"},
    {"a round that is being picked is void too", TWO_PICK "moves deal, pick0, 1:leave",
     "phase=deal dealer=2 counts=1,0,1 sizes=0,0,0"},
    {"with no loser yet the new dealer opens", THREE "dealer=0 moves 2:leave, deal", "turn=1"},
    {"else the last loser still does", THREE "moves KK, challenge, deal, 0:leave, deal",
     "loser_seat=1 turn=1 round=3"},
    {"or the left of a loser that left", THREE "moves KK, challenge, 1:leave, deal", "turn=2"},
    {"between rounds the deal stays", THREE "moves KK, challenge, 2:leave",
     "dealer=0 turn=0 counts=3,2,0 claims=KK challenger=1 hand2=9d,9h,Kh"},
    {"unless it was the leaver's", THREE "moves KK, challenge, leave", "dealer=1 turn=1"},
    {"before the cut the next seat starts it", "liars_poker moves leave", "dealer=none turn=1"},
    {"the last seat in wins", THREE "moves 0:leave, 2:leave", "phase=over winners=1 out=0,2"},
    {"with no hand shown", "liars_poker players=2 hand0=Ks hand1=7c moves K, leave",
     "phase=over winners=0 sizes=0,0 claims=none"},
};
TEST_OUTCOMES(departures)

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
