/* UNO: the end of a round and of a match, at the table and on a score sheet. */
#include "support/rule_rows.h"
#include "support/uno_tables.h"

static const struct row rounds[] = {
    {"the winner scores all other hands", FOUR "scores=10,20,30,40 hand0=R1 moves R1",
     "scores=33,20,30,40 phase=deal winners=none round=1"},
    {"any seat can win", "uno players=3 hand0=W,C1 hand1=R1 hand2=BS discard=R5 turn=1 moves R1",
     "scores=0,110,0"},
    {"a drawn card does not end the round", THREE "hand0=B1 draw=R1 moves draw, R1", "phase=play"},
    {"the deal moves left", FOUR "dealer=1 hand0=R1 moves R1", "dealer=2 turn=2 legal=deal"},
    {"whichever way play went", FOUR "dealer=1 direction=right hand0=R1 moves R1", "dealer=2"},
    {"past a seat that left", FOUR "dealer=1 hand0=R1 moves 2:leave, R1", "dealer=3 turn=3"},
    {"and from a dealer that left", FOUR "dealer=1 hand0=R1 moves 1:leave, R1", "dealer=2"},
    {"hands stay on the table", THREE "hand0=R1 moves R1",
     "hand0=none hand1=G1,G2 hand2=Y1,Y2 discard=R5,R1"},
    {"until the new dealer deals", THREE "scores=1,2,3 hand0=R1 moves R1, deal",
     "round=2 dealer=0 scores=7,2,3"},
    {"a last Draw Two is drawn before scoring", THREE "hand0=RD draw=W,B7,B9 moves RD",
     "hand1=G1,G2,B7,W scores=63,0,0 pending=0"},
    {"by the next seat in the direction of play",
     THREE "direction=right hand0=RD draw=W,B7 moves RD", "sizes=0,2,4"},
    {"with no response under stacking",
     "uno players=2 stacking=any hand0=RD hand1=GD discard=R5 draw=B1,B2 moves RD",
     "phase=deal scores=23,0"},
    {"a last Wild Draw Four needs no colour and has no challenge",
     THREE "hand0=W4 draw=B1,B2,B3,B4 moves W4",
     "phase=deal scores=16,0,0 sizes=0,6,2 pending=0 prior_color=none player=none"},
    {"the stack under a last card is drawn too",
     "uno players=3 stacking=up hand0=RD,B1 hand1=W4 hand2=Y1 discard=R5 "
     "draw=G1,G1,G2,G2,G3,G3 moves RD, W4",
     "sizes=1,0,7 scores=0,14,0"},
    {"a last Draw Two can reshuffle", HOARD "target=9999 hand0=RD draw=none discard=R5 moves RD",
     "hand1=R5,G1,G2 scores=1380,0,0"},
    {"a last Reverse lapses", THREE "hand0=RR moves RR", "direction=left phase=deal dealer=0"},
    {"a last Skip does not move the deal", THREE "hand0=RS moves RS", "dealer=0 turn=0"},
    {"a last Wild needs no colour", THREE "hand0=W moves W", "phase=deal color=none scores=6,0,0"},
    {"a last Swap lapses", THREE "hand0=WS moves WS", "phase=deal sizes=0,2,2"},
    {"a last Shuffle lapses", THREE "deck=shuffle hand0=WH moves WH", "phase=deal sizes=0,2,2"},
    {"a last custom card lapses",
     THREE "custom1=draw:self:2+draw:others:2+reverse+dare:next:1 hand0=C1 moves C1",
     "phase=deal sizes=0,2,2 direction=left"},
    {"a last 7 lapses", THREE "seven_zero=on hand0=R7 moves R7", "phase=deal scores=6,0,0"},
    {"a last 0 lapses", THREE "seven_zero=on hand0=R0 moves R0", "phase=deal hand1=G1,G2"},
    {"a seat can jump in to go out",
     "uno players=3 jump_in=on hand0=B1 hand1=G2 hand2=R5 discard=R5 moves 2:R5", "scores=0,0,3"},
    {"an exposed seat can go out", TWO "hand0=RS,R1 moves RS, R1", "scores=3,0"},
};
TEST_OUTCOMES(rounds)

static const struct row matches[] = {
    {"one short of the target plays on", TWO "scores=496,0 hand0=R1 moves R1", "phase=deal"},
    {"the target ends the match", TWO "scores=497,499 hand0=R1 moves R1",
     "phase=over winners=0 turn=none scores=500,499 legal=none legal0=none legal1=none "
     "0:deal!match_over 1:G1!match_over 1:leave!match_over deal!match_over"},
    {"as does passing it", TWO "target=2 hand0=R1 moves R1", "phase=over scores=3,0"},
    {"target=0 is one scored round", THREE "target=0 hand0=R1 moves R1",
     "phase=over winners=0 scores=6,0,0"},
    {"which whoever goes out wins under lowest too",
     "uno players=3 target=0 scoring=lowest hand0=G0 hand1=R1 hand2=B2 discard=R5 turn=1 moves R1",
     "phase=over winners=1 scores=0,0,2"},
    {"lowest has each seat add its own hand",
     FOUR "scoring=lowest scores=1,2,3,4 hand0=R1 moves R1", "scores=1,5,6,21 phase=deal"},
    {"until a total reaches the target", THREE "scoring=lowest scores=9,497,0 hand0=R1 moves R1",
     "phase=over winners=2 scores=9,500,3"},
    {"one short of it is not enough", THREE "scoring=lowest scores=9,496,0 hand0=R1 moves R1",
     "phase=deal"},
    {"equal lowest totals all win", THREE "scoring=lowest scores=3,499,0 hand0=R1 moves R1",
     "winners=0,2"},
    {"a seat that left cannot be lowest",
     THREE "scoring=lowest scores=9,499,0 hand0=R1 moves 2:leave, R1", "winners=0 scores=9,502,0"},
    {"partners sit opposite and share a score", FOUR "teams=on scores=5,7,5,7 hand0=R1 moves R1",
     "scores=25,7,25,7"},
    {"and win together", FOUR "teams=on target=20 hand0=R1 moves R1", "phase=over winners=0,2"},
    {"a single round too", FOUR "teams=on target=0 hand0=R1 moves R1", "winners=0,2"},
    {"six seats are three pairs",
     "uno players=6 teams=on hand0=G1 hand1=G2 hand2=G3 hand3=G4 hand4=R1 hand5=G6 discard=R5 "
     "turn=4 moves R1",
     "scores=0,14,0,0,14,0"},
};
TEST_OUTCOMES(matches)

enum { LEFT = CR_UNO_SEAT_LEFT };

static const struct sheet {
    const char *rules;
    int went_out;
    int32_t hands[4];
    int32_t before[4];
    int32_t after[4];
    uint32_t winners;
    cr_status status;
} sheets[] = {
    {"uno", 1, {5, 0, 20, 50}, {1, 2, 3, 4}, {1, 77, 3, 4}, 0, CR_OK},
    {"uno", 1, {5, 0, 0, 0}, {0, 494, 0, 0}, {0, 499, 0, 0}, 0, CR_OK},
    {"uno", 1, {6, 0, 0, 0}, {0, 494, 0, 0}, {0, 500, 0, 0}, 2, CR_OK},
    {"uno target=0", 3, {0, 0, 0, 0}, {0}, {0}, 8, CR_OK},
    {"uno", 0, {0, LEFT, 7, 8}, {0, 90, 0, 0}, {15, 90, 0, 0}, 0, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, 2, 3}, {9, 9, 9, 9}, {9, 10, 11, 12}, 0, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, 2, 3}, {9, 499, 1, 0}, {9, 500, 3, 3}, 12, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, LEFT, 3}, {9, 499, 0, 9}, {9, 500, 0, 12}, 1, CR_OK},
    {"uno teams=on", 3, {1, 50, 2, 0}, {0, 497, 0, 497}, {0, 500, 0, 500}, 10, CR_OK},

    {"uno", 4, {0, 0, 0, 0}, {0}, {0}, 0, CR_ERR_NO_SUCH_SEAT},
    {"uno", -1, {0, 0, 0, 0}, {0}, {0}, 0, CR_ERR_NO_SUCH_SEAT},
    {"uno", 0, {1, 0, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, -2, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1401, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, INT32_MAX, INT32_MAX, 2}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1, 1, 1}, {0, -1, 0, 0}, {0}, 0, CR_ERR_RANGE},
    {"uno teams=on", 0, {0, 1, 1, 1}, {5, 0, 6, 0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1, 1, 1}, {0, 500, 0, 0}, {0}, 0, CR_ERR_MATCH_OVER},
    {"blef", 0, {0, 1, 1, 1}, {0}, {0}, 0, CR_ERR_WRONG_GAME},
};

TEST_EACH(a_score_sheet_follows_the_table_and_a_refusal_leaves_it_alone, COUNT(sheets))
{
    const struct sheet *sheet = &sheets[_i];
    const bool refused = sheet->status != CR_OK;
    int32_t scores[4];
    uint32_t winners = 99;

    memcpy(scores, sheet->before, sizeof scores);
    assert_status(cr_uno_score_round(rules_of(sheet->rules), sheet->went_out, sheet->hands, scores,
                                     4, &winners),
                  sheet->status);
    ck_assert_mem_eq(scores, refused ? sheet->before : sheet->after, sizeof scores);
    ck_assert_uint_eq(winners, refused ? 99 : sheet->winners);
}

TEST(a_score_sheet_has_one_entry_for_each_seat)
{
    const int32_t hands[4] = {0};
    int32_t scores[4] = {0};
    uint32_t winners;

    assert_status(cr_uno_score_round(rules_of("uno"), 0, hands, scores, 3, &winners), CR_ERR_RANGE);
    assert_status(cr_uno_score_round(rules_of("uno players=3"), 0, hands, scores, 4, &winners),
                  CR_ERR_RANGE);
}
