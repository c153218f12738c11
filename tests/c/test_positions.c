/* Positions as text: what a key means when it is left out, and which positions are refused. */
#include "support/rule_rows.h"
#include "support/uno_tables.h"

#define POKER "liars_poker players=3 hand0=4d,Ks hand1=7c,8c hand2=9d,Kh "

static const struct row defaults[] = {
    {"with no hands a match is about to be dealt", "uno players=2",
     "phase=deal turn=0 dealer=none round=0 shuffles=0 out=none winners=none hand0=none "
     "discard=none color=none direction=left scores=0,0 pending=0 exposed=none drawn=none "
     "player=none prior_color=none bluff=off"},
    {"in phase deal the dealer is on turn", "uno dealer=2", "turn=2"},
    {"with hands the first round is under way", THREE "hand0=R1",
     "phase=play turn=0 dealer=2 round=1 shuffles=0 color=red direction=left scores=0,0,0"},
    {"the turn and the dealer are seats that are in",
     "uno players=4 out=3,0 hand1=R1 hand2=R2 discard=R5", "turn=1 dealer=2 out=3,0 hand0=none"},
    {"the order of a hand means nothing", TWO "hand0=W,B1,R9,R0", "hand0=R0,R9,B1,W"},
    {"the top of the pile is first and that of the discards last",
     "uno players=2 hand0=R1 hand1=R2 draw=G1,G2 discard=B1,Y2", "next=G1,G2 top=Y2 color=yellow"},
    {"fields come in any order", "uno discard=R5 hand1=G1 turn=1 hand0=R1 players=2", "turn=1"},
    {"a value ends before the next key or moves",
     "uno players=2 hand0=R1, R2 hand1=G1 discard=R5 "
     "moves R1",
     "hand0=R2"},
    {"a star stands for the cards named nowhere", TWO "hand0=R1 draw=B1,*,B2", "next=B1 last=B2"},
    {"in a hand", "uno players=2 hand0=R1,* hand1=G1 discard=R5 draw=B1", "sizes=109,1 draw=B1"},
    {"or in the discards", "uno players=2 hand0=R1 hand1=G1 discard=*,R5", "draw=none top=R5"},
    {"draw=none without a star still takes the rest", TWO "hand0=R1 draw=none", "legal=R1,draw"},
    {"a seed may be any 64-bit number", "uno seed=18446744073709551615", "phase=deal"},
    {"a drawn card", TWO "hand0=R1,R2 phase=drawn drawn=R2", "legal=R2,pass"},
    {"a card awaiting its target",
     "uno players=2 hand0=R1 hand1=G1 discard=WS phase=target player=0", "legal=pass,target1"},
    {"a dare",
     "uno players=2 custom1=dare:next:2 hand0=R1 hand1=G1 discard=C1 phase=dare "
     "player=0 turn=1 moves forfeit",
     "sizes=1,3 phase=color turn=0"},
    {"a bluff is as written, whatever the hand now holds",
     "uno players=2 hand0=B1,B2,B3 hand1=G1 discard=W4 color=blue phase=respond turn=1 player=0 "
     "pending=4 prior_color=blue bluff=off moves challenge",
     "sizes=3,7"},
    {"a round that has been scored",
     "uno players=2 phase=deal round=1 dealer=1 hand0=none "
     "hand1=G1 discard=R5 scores=1,0",
     "turn=1 legal=deal"},
    {"a later round is shuffled, however the pile lies",
     "uno players=2 round=3 dealer=0 scores=9,9 draw=R1,R2 moves deal", "round=4"},
    {"Liar's Poker starts from the starting count", "liars_poker players=2",
     "counts=9,9 claims=none challenger=none loser_seat=none out=none"},
    {"with hands it is bidding", POKER, "phase=bid turn=0 dealer=2 round=1 counts=2,2,2"},
    {"a count of 0 is out", "liars_poker players=3 counts=0,1,1 hand1=Ks hand2=Kh",
     "out=0 turn=1 hand0=none"},
    {"and a seat that is out has a count of 0", "liars_poker players=3 out=2 hand0=Ks hand1=Kh",
     "counts=1,1,0 dealer=1"},
    {"before the deal too", "liars_poker players=3 out=0", "counts=0,7,7 turn=1"},
    {"claims were made in turn", POKER "claims=3,AA turn=0 moves challenge", "loser_seat=2"},
    {"loser_seat decides the opener", "liars_poker round=1 dealer=0 loser_seat=2 moves deal",
     "turn=2"},
    {"a fan half picked",
     "liars_poker players=2 phase=pick counts=1,1 dealer=0 hand0=none "
     "hand1=Ks turn=0 moves pick0",
     "phase=bid sizes=1,1"},
};
TEST_OUTCOMES(defaults)

TEST(cards_named_nowhere_are_shuffled_by_the_seed)
{
    const char *pile = field_of(load(TWO "hand0=R1 seed=7"), "draw");

    ck_assert_str_eq(field_of(load(TWO "hand0=R1 seed=7"), "draw"), pile);
    ck_assert_str_ne(field_of(load(TWO "hand0=R1 seed=8"), "draw"), pile);
}

TEST(only_the_first_deal_can_be_stacked)
{
    const char *stack = "uno players=2 hand_size=2 dealer=0 draw=R1,R2,G1,G2,B5";

    ck_assert_str_eq(field_of(load(string_of("%s moves deal", stack)), "hand1"), "R1,G1");
    ck_assert_str_ne(field_of(load(string_of("%s round=1 moves deal", stack)), "hand1"), "R1,G1");
}

TEST(a_text_without_a_seed_takes_the_callers_and_needs_one)
{
    const cr_seed seed = seed_of(42);
    const cr_state *seeded = load("uno seed=42");
    cr_state *state = NULL;

    assert_status(cr_state_parse("uno", 3, NULL, &state, NULL), CR_ERR_NO_SEED);
    assert_ok(cr_state_parse("uno", 3, &seed, &state, NULL));
    ck_assert(cr_state_equal(state, seeded));
    cr_state_free(state);
    assert_ok(cr_state_new(cr_state_rules(seeded), &seed, &state));
    ck_assert(cr_state_equal(state, seeded));
    cr_state_free(state);
}

TEST(a_seed_of_64_hex_digits_is_the_32_bytes_in_order)
{
    char *text = string_of("uno seed=");
    cr_state *state = BLANK_STATE;
    cr_seed seed;

    for (int i = 0; i < 32; i++) {
        seed.bytes[i] = (uint8_t)(7 * i + 3);
        append(text, i % 2 ? "%02x" : "%02X", seed.bytes[i]);
    }
    assert_ok(cr_state_init(rules_of("uno"), &seed, state));
    ck_assert(cr_state_equal(load(text), state));
}

#define DIGITS_32 "0123456789abcdef0123456789abcdef"

static const struct row bad_values[] = {
    {"a seed past 64 bits", "uno seed=18446744073709551616", "bad_value key=seed"},
    {"a negative seed", "uno seed=-1", "bad_value key=seed"},
    {"a short hex seed", "uno seed=" DIGITS_32, "bad_value key=seed"},
    {"a long hex seed", "uno seed=" DIGITS_32 DIGITS_32 "0", "bad_value key=seed"},
    {"an unknown phase", "uno phase=lunch", "bad_value key=phase word=lunch"},
    {"an unknown colour", TWO "hand0=R1 color=pink", "bad_value key=color word=pink"},
    {"an unknown direction", TWO "hand0=R1 direction=up", "bad_value key=direction"},
    {"a negative score", "uno players=2 scores=-1,0", "bad_value key=scores"},
    {"a score past any integer", "uno players=2 scores=4294967297,0", "bad_value key=scores"},
    {"a round past any integer", "uno round=2147483648", "bad_value key=round"},
    {"shuffles past any integer", "uno shuffles=4294967296", "bad_value key=shuffles"},
    {"a count that would wrap", "liars_poker players=2 counts=257,1", "bad_value key=counts"},
    {"a seat that would wrap", "uno dealer=256", "bad_value key=dealer"},
    {"each seat needs a hand once one has", "uno players=2 hand0=R1 discard=R5",
     "missing_key key=hand1"},
    {"hands need a discard", "uno players=2 hand0=R1 hand1=G1", "missing_key key=discard"},
    {"a wild on top needs a colour", "uno players=2 hand0=R1 hand1=G1 discard=W",
     "missing_key key=color"},
};
TEST_REFUSALS(bad_values)

#define SPENT(card) "uno players=3 hand0=R1,R2 hand1=G1,G2 hand2=Y1,Y2 discard=R5," card " "
#define RESPONDING SPENT("W4") "color=red phase=respond turn=1 "
#define CHALLENGED POKER "phase=deal round=1 dealer=0 "

/* Each is refused with a message that holds the word beside it. */
static const char *const impossible[][2] = {
    {TWO "hand0=R5,R5", "R5"},
    {TWO "hand0=R0 draw=R0", "R0"},
    {TWO "hand0=W,W,W draw=W,W", "W"},
    {TWO "hand0=C1,C1", "C1"},
    {TWO "hand0=WH", "WH"},
    {TWO "deck=shuffle hand0=WS", "WS"},
    {TWO "deck=classic hand0=C2", "C2"},
    {TWO "hand0=As", "As"},
    {TWO "hand0=* draw=*", "*"},
    {TWO "hand0=R1,?", "?"},
    {TWO "hand0=R1 hand2=R2", "hand2"},
    {TWO "hand0=R1 turn=2", "turn"},
    {TWO "hand0=R1 turn=none", "turn"},
    {TWO "hand0=R1 dealer=2", "dealer"},
    {TWO "hand0=R1 dealer=none", "dealer"},
    {TWO "hand0=R1 exposed=2", "exposed"},
    {TWO "hand0=R1 out=2", "out"},
    {TWO "hand0=R1 round=0", "round"},
    {TWO "hand0=R1 phase=deal round=0", "round"},
    {TWO "hand0=R1 phase=bid", "phase"},
    {TWO "hand0=none", "hand0"},
    {"uno players=2 hand0=R1 hand1=G1 discard=none", "discard"},
    {"uno phase=play", "hand"},
    {"uno dealer=1 turn=2", "turn"},
    {"uno turn=2", "turn"},
    {"uno out=1 dealer=1", "dealer"},
    {"uno out=1,1", "out"},
    {"uno players=2 out=1", "out"},
    {"uno players=6 teams=on out=1", "out"},
    {"uno teams=on scores=1,2,3,2", "score"},
    {"uno players=2 scores=1", "scores"},
    {"uno players=2 scores=1,2,3", "scores"},
    {"uno players=2 scores=0,500", "target"},
    {TWO "hand0=R1 target=9 scoring=lowest scores=9,0", "target"},
    {TWO "hand0=R1 winners=0", "winners"},
    {TWO "hand0=R1 phase=over", "winners"},
    {"uno players=2 phase=over out=1 winners=1", "winners"},
    {"uno players=2 phase=over out=1 winners=0 turn=0", "turn"},
    {THREE "hand0=R1 out=1", "hand1"},
    {THREE "hand0=none out=0 turn=0", "turn"},
    {TWO "hand0=R1,R2 exposed=0", "exposed"},
    {TWO "hand0=R1 exposed=0 uno_call=auto", "exposed"},
    {TWO "hand0=R1 color=blue", "color"},
    {TWO "hand0=R1 color=none", "color"},
    {SPENT("W") "color=none", "color"},
    {SPENT("W") "phase=color color=red player=0", "color"},
    {SPENT("W") "phase=color player=1 turn=0", "player"},
    {SPENT("B5") "phase=color player=0", "phase"},
    {TWO "hand0=R1 pending=2", "pending"},
    {SPENT("RD") "pending=2", "pending"},
    {SPENT("W") "phase=color player=0 pending=4", "pending"},
    {SPENT("RD") "phase=respond player=0 turn=1 pending=2", "phase"},
    {SPENT("RD") "stacking=same phase=respond player=0 turn=1 pending=3", "pending"},
    {SPENT("RD") "stacking=same phase=respond player=0 turn=1 pending=0", "pending"},
    {SPENT("RD") "stacking=same phase=respond player=0 turn=1 pending=65538", "pending"},
    {SPENT("B5") "phase=respond player=0 turn=1 pending=4", "phase"},
    {RESPONDING "player=0 pending=8 prior_color=red", "pending"},
    {RESPONDING "player=1 pending=4 prior_color=red", "player"},
    {RESPONDING "pending=4 prior_color=red", "prior_color"},
    {RESPONDING "pending=4 bluff=on", "bluff"},
    {RESPONDING "player=0 pending=4 draw_four=free", "phase"},
    {RESPONDING "player=0 pending=4 stacking=same draw_four=free prior_color=red", "prior_color"},
    {TWO "hand0=R1 prior_color=red", "prior_color"},
    {TWO "hand0=R1 bluff=on", "bluff"},
    {TWO "hand0=R1 player=1", "player"},
    {TWO "hand0=R1 drawn=R1", "drawn"},
    {TWO "hand0=R1,R2 phase=drawn", "drawn"},
    {TWO "hand0=R1,R2 phase=drawn drawn=G1", "drawn"},
    {SPENT("W") "phase=target player=0", "phase"},
    {SPENT("R7") "phase=target player=0", "phase"},
    {SPENT("C1") "custom1=skip phase=target player=0", "phase"},
    {SPENT("WS") "phase=target", "player"},
    {SPENT("WS") "phase=target player=1 turn=0", "player"},
    {SPENT("C1") "custom1=swap phase=dare player=0 turn=1", "phase"},
    {SPENT("C1") "custom1=dare:target:1 phase=dare player=0 turn=0", "player"},
    {SPENT("C1") "custom1=dare:next:1 phase=dare turn=1", "player"},

    {POKER "draw=Ks", "Ks"},
    {POKER "decks=2 draw=Ks,Ks", "Ks"},
    {POKER "low_rank=5", "4d"},
    {POKER "draw=R5", "R5"},
    {POKER "phase=play", "phase"},
    {POKER "counts=2,2,3", "count"},
    {POKER "counts=2,2", "counts"},
    {POKER "out=1", "hand1"},
    {POKER "claims=KK,QQ", "claims"},
    {POKER "claims=KK,KK", "claims"},
    {POKER "claims=5-9h,5-9s", "claims"},
    {POKER "claims=challenge", "challenge"},
    {POKER "claims=flush-h", "flush"},
    {POKER "claims=KK challenger=1", "challenger"},
    {POKER "loser_seat=3", "loser_seat"},
    {POKER "phase=pick", "pick"},
    {POKER "loser=more cards=1 max_cards=1", "count"},
    {CHALLENGED "challenger=1", "challenger"},
    {CHALLENGED "claims=KK", "challenger"},
    {"liars_poker players=2 counts=1,1 hand0=Ks hand1=none", "hand1"},
    {"liars_poker players=2 counts=26,27", "count"},
    {"liars_poker players=2 counts=0,3", "out"},
    {"liars_poker players=3 counts=0,3,3 out=1", "out"},
    {"liars_poker players=2 claims=K", "claims"},
    {"liars_poker players=2 phase=over counts=1,1 winners=0", "over"},
    {"liars_poker players=2 phase=pick counts=1,1 hand0=none hand1=Ks turn=1", "turn"},
    {"liars_poker players=2 phase=pick counts=1,1 hand0=none hand1=Ks fan=off", "pick"},
    {"liars_poker players=2 phase=pick counts=1,1 hand0=none hand1=Ks claims=K", "claims"},
};

TEST_EACH(a_position_that_the_rules_rule_out_is_refused_with_the_reason, COUNT(impossible))
{
    const char *text = impossible[_i][0];
    const cr_error error = refusal_of(text, strlen(text));

    ck_assert_msg(error.status != CR_OK, "this loads: %s", text);
    ck_assert_msg(strstr(error.message, impossible[_i][1]), "%s: %s", text, error.message);
}
