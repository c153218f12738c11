/* UNO: stacking, drawing until a card fits, having to play, seven-zero and jumping in. */
#include "support/rule_rows.h"
#include "support/uno_tables.h"

/* Seats 0 and 1 can each start or answer a stack. */
#define ARMED "uno players=3 discard=R5 hand0=RD,W4,B1 hand1=R1,GD,YD,W,W4 hand2=BD,Y1,Y2,W4 "

static const struct row stacks[] = {
    {"the next seat responds whatever it holds", THREE "stacking=same hand0=RD,B1,B2 moves RD",
     "phase=respond turn=1 pending=2 player=0 legal=accept challenge!cannot_challenge sizes=2,2,2"},
    {"accepting draws the total and misses the turn", ARMED "stacking=same moves RD, GD, accept",
     "sizes=2,4,8 turn=0 pending=0 phase=play color=green"},
    {"same puts only a Draw Two on a Draw Two", ARMED "stacking=same moves RD",
     "legal=GD,YD,accept W4!cannot_stack W!cannot_stack R1!cannot_stack BD!card_not_held "
     "draw!wrong_phase"},
    {"and only a Wild Draw Four on its like", ARMED "stacking=same moves W4, green",
     "legal=W4,accept,challenge GD!cannot_stack"},
    {"up adds a Wild Draw Four on a Draw Two", ARMED "stacking=up moves RD",
     "legal=GD,YD,W4,accept"},
    {"but no Draw Two on that", ARMED "stacking=up moves RD, W4, blue",
     "legal=W4,accept pending=6 BD!cannot_stack"},
    {"any adds every Draw Two on a Wild Draw Four", ARMED "stacking=any moves W4, blue",
     "legal=GD,YD,W4,accept,challenge W!cannot_stack"},
    {"and allows what up does", ARMED "stacking=any moves RD", "legal=GD,YD,W4,accept"},
    {"the total comes round", ARMED "stacking=any moves RD, W4, red, BD, W4, red",
     "pending=12 turn=1 phase=respond"},
    {"a stacked Wild Draw Four counts from its play", ARMED "stacking=up moves RD, W4",
     "phase=color pending=6 turn=1 player=1"},
    {"one that starts a stack can be challenged", ARMED "stacking=same moves W4, red, challenge",
     "sizes=6,5,4 turn=1 pending=0"},
    {"one added to a stack cannot", ARMED "stacking=same moves W4, red, W4, red",
     "legal=W4,accept challenge!cannot_challenge prior_color=none bluff=off pending=8"},
    {"nor can the one under a Draw Two", ARMED "stacking=any moves W4, red, GD",
     "challenge!cannot_challenge prior_color=none bluff=off"},
    {"one that starts a stack follows draw_four", ARMED "stacking=same draw_four=honest",
     "W4!bluff_forbidden"},
    {"one added to a stack is always allowed", ARMED "stacking=up draw_four=honest moves RD",
     "legal=GD,YD,W4,accept"},
    {"without a challenge there is still a response",
     ARMED "stacking=same draw_four=free moves W4, red",
     "phase=respond legal=W4,accept challenge!cannot_challenge"},
    {"a taken stack is over", ARMED "stacking=same moves RD, accept, BD", "pending=2"},
    {"a stack follows the direction of play", ARMED "stacking=same direction=right moves RD, BD",
     "turn=1 pending=4"},
    {"stacking to one card exposes",
     "uno players=2 stacking=same hand0=RD,B1 hand1=GD,G1 discard=R5 moves RD, GD", "exposed=1"},
};
TEST_OUTCOMES(stacks)

static const struct row draws[] = {
    {"draw_until goes on to a card that fits",
     THREE "draw_until=on hand0=B1,B2 draw=Y8,G9,B5,R9 moves draw",
     "hand0=G9,B1,B2,B5,Y8 drawn=B5 next=R9 legal=B5,pass"},
    {"a first card that fits is the only one", THREE "draw_until=on hand0=R1,B2 draw=W moves draw",
     "sizes=3,2,2 drawn=W"},
    {"a held card that fits does not stop it",
     THREE "draw_until=on hand0=R1,B2 draw=Y8,R9 moves draw", "drawn=R9 R1!only_drawn_card"},
    {"a bluff stops it", THREE "draw_until=on hand0=R1,B2 draw=Y8,W4,R9 moves draw", "drawn=W4"},
    {"unless bluffs are illegal",
     THREE "draw_until=on draw_four=honest hand0=R1,B2 draw=W4,R9 moves draw",
     "drawn=R9 sizes=4,2,2"},
    {"where an honest card still does",
     THREE "draw_until=on draw_four=honest hand0=B1,B2 draw=W4,R9 moves draw", "drawn=W4"},
    {"it goes on through a reshuffle",
     HOARD "draw_until=on hand0=B1,B2 draw=Y8 discard=R9,R5 moves draw", "hand0=R9,B1,B2,Y8"},
    {"with none left the last one is the drawn card",
     HOARD "draw_until=on hand0=B1,B2 draw=Y9,Y8 discard=R5 moves draw", "drawn=Y8 legal=pass"},
    {"a penalty is no longer for it", THREE "draw_until=on hand0=RD,B1,B2 draw=Y7,Y8,Y9 moves RD",
     "sizes=2,4,2"},
    {"must_play=drawn forbids keeping a card that fits",
     THREE "must_play=drawn hand0=B1,B2 draw=G5 moves draw", "legal=G5 pass!must_play"},
    {"but not one that does not", THREE "must_play=drawn hand0=R1,B2 draw=G9 moves draw",
     "legal=pass"},
    {"nor a draw while holding one", THREE "must_play=drawn hand0=R1,B2", "legal=R1,draw"},
    {"an honest Wild Draw Four must be played",
     THREE "must_play=drawn hand0=B1,B2 draw=W4 moves draw", "legal=W4"},
    {"one that would be a bluff may be kept",
     THREE "must_play=drawn hand0=R1,B2 draw=W4 moves draw", "legal=W4,pass"},
    {"also where it is free", THREE "must_play=drawn draw_four=free hand0=R1,B2 draw=W4 moves draw",
     "legal=W4,pass"},
    {"a drawn Wild must be played", THREE "must_play=drawn hand0=R1,B2 draw=W moves draw",
     "legal=W"},
    {"must_play=always forbids a draw while holding a legal card",
     THREE "must_play=always hand0=G5,B2", "legal=G5 draw!must_play"},
    {"a wild is one", THREE "must_play=always hand0=W4,B2", "legal=W4"},
    {"without one the seat draws", THREE "must_play=always hand0=B1,B2", "legal=draw"},
    {"and must play what fits", THREE "must_play=always hand0=B1,B2 draw=R9 moves draw",
     "legal=R9"},
    {"nobody must stack", ARMED "must_play=always stacking=same moves RD", "legal=GD,YD,accept"},
    {"or swap", THREE "must_play=always hand0=WS,B1,B2 moves WS", "legal=pass,target1,target2"},
};
TEST_OUTCOMES(draws)

static const struct row sevens_and_zeros[] = {
    {"a 7 is plain by default", THREE "hand0=R7,B1,B2 moves R7", "phase=play turn=1"},
    {"and so is a 0", THREE "hand0=R0,B1,B2 moves R0", "hand0=B1,B2 turn=1"},
    {"a 7 must name a target", THREE "seven_zero=on hand0=R7,B1,B2 moves R7",
     "phase=target color=red player=0 legal=target1,target2 pass!bad_target"},
    {"swaps with it and names no colour", THREE "seven_zero=on hand0=R7,B1,B2 moves R7, target2",
     "hand0=Y1,Y2 hand2=B1,B2 phase=play turn=1 color=red"},
    {"a 0 rotates all hands", THREE "seven_zero=on hand0=R0,B1,B2 moves R0",
     "hand1=B1,B2 hand2=G1,G2 hand0=Y1,Y2 phase=play turn=1"},
    {"in any colour", "uno players=2 seven_zero=on hand0=Y0,B1,B2 hand1=G1 discard=R0 moves Y0",
     "hand0=G1 exposed=0"},
    {"a drawn 7 swaps too", THREE "seven_zero=on hand0=B1,B2 draw=R7 moves draw, R7, target1",
     "hand0=G1,G2"},
    {"other numbers stay plain", THREE "seven_zero=on hand0=R8,B1,B2 moves R8",
     "hand0=B1,B2 turn=1"},
};
TEST_OUTCOMES(sevens_and_zeros)

/* Seat 0 is on turn, and seat 2 holds the twin of the top card. */
#define TWIN(card)                                                                                 \
    "uno players=4 jump_in=on hand0=B1,B2 hand1=G1,G2 hand3=B8,B9 hand2=Y1,Y2," card               \
    " discard=" card " "

static const struct row jump_ins[] = {
    {"nobody jumps in by default", "uno players=3 hand0=B1 hand1=G1 hand2=R5,Y1 discard=R5",
     "legal2=none 2:R5!not_your_turn"},
    {"any seat may play the top card's twin", TWIN("R5"), "legal2=R5 legal1=none legal=draw"},
    {"and no other card that fits", "uno players=2 jump_in=on hand0=B1 hand1=R1,G5,W discard=R5",
     "legal1=none 1:R1!not_your_turn 1:G5!not_your_turn 1:W!not_your_turn 1:R5!card_not_held "
     "1:draw!not_your_turn"},
    {"play goes on from that seat", TWIN("R5") "moves 2:R5", "turn=3 hand2=Y1,Y2 discard=R5,R5"},
    {"the seat that just played may jump in", THREE "jump_in=on hand0=R1,R1,B1,B2 moves R1, 0:R1",
     "turn=1 hand0=B1,B2"},
    {"a wild has no twin", TWIN("W") "color=red", "legal2=none"},
    {"nor has a Wild Draw Four", TWIN("W4") "color=red", "legal2=none"},
    {"a jumped Skip skips", TWIN("RS") "moves 2:RS", "turn=0"},
    {"a jumped Reverse reverses", TWIN("RR") "moves 2:RR", "turn=1 direction=right"},
    {"a jumped Draw Two is drawn", TWIN("RD") "moves 2:RD", "sizes=2,2,2,4 turn=0"},
    {"or starts a stack", TWIN("RD") "stacking=same moves 2:RD",
     "phase=respond turn=3 pending=2 player=2"},
    {"a jumped 7 names a target", TWIN("R7") "seven_zero=on moves 2:R7",
     "phase=target turn=2 player=2"},
    {"nobody jumps in on a drawn card's turn", TWIN("R5") "moves draw", "legal2=none"},
    {"but may once it is over", TWIN("R5") "moves draw, pass", "legal2=R5"},
    {"nobody jumps into a stack",
     "uno players=3 jump_in=on stacking=same hand0=RD,B1,B2 hand1=G1 hand2=RD,Y1 discard=R5 "
     "moves RD",
     "legal2=none"},
    {"or on a 7 that has yet to swap", THREE "jump_in=on seven_zero=on hand0=R7,R7,B1 moves R7",
     "legal=target1,target2"},
    {"or once the round is over",
     "uno players=2 jump_in=on hand0=R1 hand1=R1,G1 discard=R5 moves R1", "legal1=none"},
};
TEST_OUTCOMES(jump_ins)
