/* UNO: the cut, the deal and the opening card. */
#include "support/piles.h"
#include "support/rule_rows.h"
#include "support/uno_tables.h"

static const struct row cuts[] = {
    {"while there is no dealer seat 0 is on turn", "uno players=3",
     "phase=deal turn=0 dealer=none round=0 legal=deal legal1=none 1:deal!not_your_turn "
     "draw!wrong_phase sizes=0,0,0 discard=none color=none"},
    {"each seat in order takes the top card", "uno players=4 draw=R1,R2,R9,R3 moves deal",
     "dealer=2 round=1"},
    {"the first seat can win the cut", "uno players=3 draw=R9,R8,R0 moves deal", "dealer=0"},
    {"the last seat can win the cut", "uno players=3 draw=R0,R8,R9 moves deal", "dealer=2"},
    {"a symbol cuts higher than a 9", "uno players=2 draw=Y9,RS moves deal", "dealer=1"},
    {"a custom card cuts higher than a symbol", "uno players=2 draw=YD,C1 moves deal", "dealer=1"},
    {"the cut goes by points and not by card number", "uno players=2 draw=W,C3 moves deal",
     "dealer=0"},
    {"different cards of equal points tie", "uno players=2 draw=RS,YD,R2,R1 moves deal",
     "dealer=0"},
    {"only the tied seats cut again", "uno players=4 draw=R1,R7,R2,G7,B1,B2,W,W moves deal",
     "dealer=3"},
    {"a tie below the highest is no tie", "uno players=3 draw=R1,G1,R2,W,B1 moves deal",
     "dealer=2"},
    {"ties are cut until one seat is left",
     "uno players=3 draw=R5,G5,B5,R1,R8,G8,Y3,Y3,B2,B1 moves deal", "dealer=1"},
    {"a seat that left does not cut", "uno players=3 draw=R1,R9,W moves 1:leave, deal", "dealer=2"},
    {"a known dealer makes no cut", "uno players=3 dealer=1 draw=W,R1,R2 moves deal", "dealer=1"},
};
TEST_OUTCOMES(cuts)

/* Puts the cards of `first` on top of the pile, those of `last` at its foot, and the rest of the
 * deck between them in order of points, so that they tie two by two. */
static int dealer_after_a_long_cut(int players, const char *first, const char *last)
{
    const cr_rules *rules = rules_of("uno");
    const struct cards foot = cards_of(rules, last);
    const struct cards named = cards_of(rules, string_of("%s,%s", first, last));
    struct cards rest = deck_of(rules);
    struct cards pile = cards_of(rules, first);

    for (size_t i = 0; i < named.count; i++) {
        size_t place = 0;

        while (rest.at[place] != named.at[i]) {
            place++;
        }
        rest.at[place] = rest.at[--rest.count];
    }
    for (int32_t wanted = 0; wanted <= 50; wanted++) {
        for (size_t i = 0; i < rest.count; i++) {
            int32_t points;

            assert_ok(cr_uno_points(&rest.at[i], 1, &points));
            if (points == wanted) {
                pile.at[pile.count++] = rest.at[i];
            }
        }
    }
    for (size_t i = 0; i < foot.count; i++) {
        pile.at[pile.count++] = foot.at[i];
    }

    char *draw = new_string();
    write_pile(CR_GAME_UNO, pile.at, pile.count, draw);
    return cr_state_dealer(load(string_of("uno players=%d draw=%s moves deal", players, draw)));
}

TEST(the_lowest_tied_seat_deals_when_the_pile_is_too_short)
{
    ck_assert_int_eq(dealer_after_a_long_cut(2, "W,W", "R0,G0"), 0);
    ck_assert_int_eq(dealer_after_a_long_cut(3, "R0,W,W", "G0"), 1);
}

TEST(the_last_cards_of_the_pile_can_settle_the_cut)
{
    ck_assert_int_eq(dealer_after_a_long_cut(4, "R0,R1,W,W", "G0,G1"), 3);
}

TEST(the_deck_is_shuffled_after_the_cut)
{
    const char *stack = "W,R1,R2,R2,R3,R3,R4,R4,R5,R5,R6,R6,R7,R7,R8,R8,R9";
    const cr_state *state = load(string_of("uno players=2 draw=%s moves deal", stack));

    for (int seat = 0; seat < 2; seat++) {
        ck_assert_ptr_nonnull(strpbrk(field_of(state, string_of("hand%d", seat)), "GBY"));
    }
}

static const struct row deals[] = {
    {"seven cards each by default",
     "uno players=2 dealer=0 draw=R1,G1,R2,G2,R3,G3,R4,G4,R5,G5,R6,G6,R7,G7,B9 moves deal",
     "round=1 dealer=0 sizes=7,7 discard=B9"},
    {"cards go one at a time from the dealer's left",
     "uno players=3 hand_size=2 dealer=1 draw=R1,R2,R3,G1,G2,G3,B5,Y1 moves deal",
     "hand2=R1,G1 hand0=R2,G2 hand1=R3,G3 discard=B5 next=Y1 color=blue turn=2 direction=left"},
    {"only the dealer deals", "uno players=3 dealer=1",
     "turn=1 legal=deal legal0=none 0:deal!not_your_turn"},
    {"a seat that left is dealt nothing",
     "uno players=3 hand_size=2 dealer=0 draw=R1,R2,G1,G2,B5 moves 1:leave, deal",
     "hand2=R1,G1 hand0=R2,G2 hand1=none turn=2"},
    {"nobody deals in mid-round", TWO "hand0=R1,R2", "deal!wrong_phase"},
};
TEST_OUTCOMES(deals)

TEST_EACH(every_hand_size_is_dealt_to_every_table, 9)
{
    const int players = 2 + _i;

    for (int size = 2; size <= 20 && players * size <= 100; size++) {
        const cr_state *state =
            load(string_of("uno players=%d hand_size=%d dealer=0 moves deal", players, size));
        const int penalty = cr_uno_card_rank(cr_uno_top(state)) == CR_UNO_DRAW_TWO ? 2 : 0;

        for (int seat = 0; seat < players; seat++) {
            ck_assert_int_eq(cr_state_hand_size(state, seat), size + (seat == 1 ? penalty : 0));
        }
        ck_assert_int_eq(cr_state_draw_size(state), 112 - players * size - penalty - 1);
    }
}

static const struct row openings[] = {
    {"after a number the dealer's left starts", OPENING_FOR_FOUR "B5 moves deal",
     "phase=play turn=1 direction=left color=blue"},
    {"an opening Skip passes over the dealer's left", OPENING_FOR_FOUR "BS moves deal",
     "turn=2 direction=left sizes=2,2,2,2"},
    {"with two an opening Skip lets the dealer start", OPENING_FOR_TWO "BS moves deal", "turn=0"},
    {"an opening Reverse starts on the dealer's right", OPENING_FOR_FOUR "BR moves deal",
     "turn=3 direction=right"},
    {"also with two players", OPENING_FOR_TWO "BR moves deal", "turn=1 direction=right"},
    {"the dealer's right is a seat that is in",
     "uno players=4 hand_size=2 dealer=0 draw=R1,R2,R3,G1,G2,G3,BR moves 3:leave, deal", "turn=2"},
    {"opening_reverse=dealer has the dealer start",
     OPENING_FOR_FOUR "BR opening_reverse=dealer moves deal", "turn=0 direction=right"},
    {"and so with two players", OPENING_FOR_TWO "BR opening_reverse=dealer moves deal", "turn=0"},
    {"opening_reverse=dealer leaves other cards alone",
     OPENING_FOR_FOUR "B5 opening_reverse=dealer moves deal", "turn=1 direction=left"},
    {"an opening Draw Two hits the dealer's left", OPENING_FOR_FOUR "BD,Y1,Y2 moves deal",
     "hand1=R1,G1,Y1,Y2 turn=2 phase=play pending=0"},
    {"whatever stacking says", OPENING_FOR_FOUR "BD,Y1,Y2 stacking=any moves deal",
     "hand1=R1,G1,Y1,Y2 turn=2 phase=play pending=0"},
    {"an opening Wild Draw Four goes to the bottom", OPENING_FOR_FOUR "W4,B5,Y1 moves deal",
     "discard=B5 next=Y1 last=W4 turn=1 sizes=2,2,2,2"},
    {"and so do all four", OPENING_FOR_TWO "W4,W4,W4,W4,B5 moves deal",
     "discard=B5 last=W4,W4,W4,W4"},
    {"the card turned in its place acts", OPENING_FOR_FOUR "W4,BS moves deal", "discard=BS turn=2"},
    {"after an opening Wild the dealer's left names the colour", OPENING_FOR_FOUR "W moves deal",
     "phase=color turn=1 color=none player=none legal=red,green,blue,yellow"},
    {"and then takes its turn", OPENING_FOR_FOUR "W moves deal, green",
     "phase=play turn=1 color=green legal=G1,draw"},
    {"an opening Swap swaps nothing", OPENING_FOR_FOUR "WS moves deal, red",
     "phase=play turn=1 hand1=R1,G1"},
    {"an opening Shuffle shuffles nothing", OPENING_FOR_FOUR "WH deck=shuffle moves deal, red",
     "phase=play turn=1 hand1=R1,G1 hand2=R2,G2 hand3=R3,G3"},
    {"an opening custom card skips nobody",
     OPENING_FOR_FOUR "C2 custom2=reverse+draw:target:3+skip moves deal, red",
     "phase=play turn=1 direction=left sizes=2,2,2,2"},
    {"an opening 7 swaps nothing", OPENING_FOR_FOUR "B7 seven_zero=on moves deal",
     "phase=play turn=1"},
    {"an opening 0 rotates nothing", OPENING_FOR_FOUR "B0 seven_zero=on moves deal",
     "phase=play turn=1 hand1=R1,G1"},
};
TEST_OUTCOMES(openings)

TEST(a_new_round_goes_left_whichever_way_the_last_one_went)
{
    for (int seed = 0; seed < 20; seed++) {
        const cr_state *state =
            load(string_of(THREE "seed=%d direction=right hand0=R1 moves R1, deal", seed));
        const bool reversed = cr_uno_card_rank(cr_uno_top(state)) == CR_UNO_REVERSE;

        ck_assert_int_eq(cr_uno_direction(state), reversed ? -1 : 1);
    }
}

static const char *cards_dealt(const char *start)
{
    const cr_state *state = load(string_of("uno players=2 dealer=1 %s, deal", start));

    return string_of("%s %s", field_of(state, "hand0"), field_of(state, "draw"));
}

TEST(a_deal_depends_on_the_seed_and_round_and_not_on_earlier_play)
{
    const char *deal = cards_dealt("seed=5 round=2 hand0=R1 hand1=G1 discard=R5 moves R1");

    ck_assert_str_eq(
        cards_dealt("seed=5 round=2 shuffles=9 hand0=B1,W hand1=Y3 discard=Y9 turn=1 moves Y3"),
        deal);
    ck_assert_str_ne(cards_dealt("seed=5 round=3 hand0=R1 hand1=G1 discard=R5 moves R1"), deal);
    ck_assert_str_ne(cards_dealt("seed=6 round=2 hand0=R1 hand1=G1 discard=R5 moves R1"), deal);
}
