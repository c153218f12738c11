/* UNO: a turn, the pile running out, and what the printed cards do. */
#include "support/rule_rows.h"
#include "support/uno_tables.h"

static const struct row turns[] = {
    {"a seat plays a card that fits or draws", THREE "hand0=R1,G5,B7,W",
     "legal=R1,G5,W,draw B7!card_does_not_fit R2!card_not_held pass!must_draw"},
    {"other phases' moves wait for their phase", THREE "hand0=R1,B7",
     "red!wrong_phase accept!wrong_phase challenge!wrong_phase done!wrong_phase "
     "forfeit!wrong_phase target1!wrong_phase"},
    {"a seat off turn has no move", THREE "hand0=R1,R2 turn=1",
     "legal0=none 0:R1!not_your_turn 0:draw!not_your_turn 0:pass!not_your_turn movers=1 asked=1"},
    {"two copies of a card are one move", TWO "hand0=R1,R1,W,W", "legal=R1,W,draw"},
    {"a play takes one copy to the discards", THREE "hand0=R1,R1,B2 moves R1",
     "hand0=R1,B2 discard=R5,R1 turn=1 phase=play player=none"},
    {"a matching number changes the colour", THREE "hand0=B5,B1,B2 moves B5", "color=blue"},
    {"play goes round from the last seat", THREE "hand0=B1,B2 turn=2 moves draw, pass", "turn=0"},
    {"next means in the direction of play", THREE "hand0=R1,B1,B2 direction=right moves R1",
     "turn=2"},
    {"a seat that can play may still draw", THREE "hand0=R1,R2 draw=B9,B8 moves draw",
     "hand0=R1,R2,B9 phase=drawn drawn=B9 turn=0 next=B8"},
    {"then only that card may be played", THREE "hand0=R1,W draw=R9 moves draw",
     "legal=R9,pass R1!only_drawn_card W!only_drawn_card draw!wrong_phase"},
    {"a drawn card that does not fit needs a pass", THREE "hand0=R1,R2 draw=B9 moves draw",
     "phase=drawn legal=pass B9!card_does_not_fit"},
    {"a drawn card that fits may be kept", THREE "hand0=B1,B2 draw=R9 moves draw, pass",
     "hand0=R9,B1,B2 turn=1 phase=play drawn=none"},
    {"a drawn twin of a held card plays once", THREE "hand0=R9,B2 draw=R9 moves draw, R9",
     "hand0=R9,B2 turn=1 drawn=none"},
    {"a drawn Skip skips", THREE "hand0=B1,B2 draw=RS moves draw, RS", "turn=2"},
    {"a drawn Reverse reverses", THREE "hand0=B1,B2 draw=RR moves draw, RR",
     "turn=2 direction=right"},
    {"a drawn Draw Two makes the next seat draw", THREE "hand0=B1,B2 draw=RD moves draw, RD",
     "turn=2 sizes=2,4,2"},
    {"a drawn Wild names a colour", THREE "hand0=B1,B2 draw=W moves draw, W",
     "phase=color turn=0 drawn=none"},
    {"a drawn Swap swaps", THREE "hand0=B1,B2 draw=WS moves draw, WS, target2", "hand0=Y1,Y2"},
    {"a drawn custom card runs its steps",
     THREE "custom1=draw:next:3 hand0=B1,B2 draw=C1 moves draw, C1", "sizes=2,5,2"},
    {"a card matches the top card and none beneath",
     "uno players=2 hand0=G5,R1 hand1=G1,G2 discard=R5,B7", "legal=draw"},
};
TEST_OUTCOMES(turns)

static const struct row empty_piles[] = {
    {"the last card of the pile is drawn without a shuffle",
     HOARD "hand0=B1,B2 draw=Y8 discard=Y9,R5 moves draw", "draw=none discard=Y9,R5 shuffles=0"},
    {"all discards but the top become the pile",
     HOARD "hand0=B1,B2 draw=none discard=Y9,Y9,R5 moves draw",
     "hand0=B1,B2,Y9 draw=Y9 discard=R5 shuffles=1"},
    {"a wild comes back with no colour", HOARD "hand0=B1,B2 draw=none discard=W,R5 moves draw, W",
     "phase=color color=none"},
    {"the colour in force survives a reshuffle",
     HOARD "hand0=B1,B2 draw=none discard=Y9,W color=green moves draw", "color=green discard=W"},
    {"a Draw Two runs on through a reshuffle", HOARD "hand0=RD,B1,B2 draw=Y8 discard=R5 moves RD",
     "hand1=R5,G1,G2,Y8 discard=RD"},
    {"what is still owed is forgiven", HOARD "hand0=RD,B1,B2 draw=none discard=R5 moves RD",
     "hand1=R5,G1,G2 pending=0 turn=2 draw=none"},
    {"and is not collected later",
     HOARD "hand0=RD,B1,B2 draw=none discard=R5 moves RD, R9, draw, pass", "hand1=R5,G1,G2"},
    {"a failed challenge is forgiven too",
     HOARD "hand0=W4,B1,B2 draw=none discard=R5 moves W4, red, challenge", "hand1=R5,G1,G2 turn=2"},
    {"with no card to be had a seat that can play must", HOARD "hand0=R1,B2 draw=none discard=R5",
     "legal=R1 draw!nothing_to_draw pass!must_play"},
    {"and one that cannot play passes", HOARD "hand0=B1,B2 draw=none discard=R5",
     "legal=pass draw!nothing_to_draw"},
    {"which gives the turn on", HOARD "hand0=B1,B2 draw=none discard=R5 moves pass",
     "turn=1 phase=play"},
    {"one spare discard is a card to be had", HOARD "hand0=B1,B2 draw=none discard=Y9,R5",
     "legal=draw"},
    {"a bluff is a legal card when nothing can be drawn", HOARD "hand0=W4,R1 draw=none discard=R5",
     "legal=R1,W4"},
};
TEST_OUTCOMES(empty_piles)

TEST(a_reshuffle_mixes_the_discards_anew_each_time)
{
    const char *table = HOARD "hand0=B1,B2 draw=none discard=Y1,Y2,Y3,Y4,Y5,Y6,Y7,Y8,Y9,YS,YR,R5";
    const char *first = field_of(load(string_of("%s moves draw", table)), "draw");

    ck_assert_str_ne(field_of(load(string_of("%s shuffles=1 moves draw", table)), "draw"), first);
    ck_assert_str_ne(field_of(load(string_of("%s round=2 moves draw", table)), "draw"), first);
    ck_assert_str_ne(field_of(load(string_of("%s seed=2 moves draw", table)), "draw"), first);
}

static const struct row symbols[] = {
    {"Skip makes the next seat miss its turn", FOUR "hand0=RS,B1,B2 moves RS",
     "turn=2 sizes=2,2,2,2"},
    {"Skip follows the direction of play", FOUR "hand0=RS,B1,B2 turn=0 direction=right moves RS",
     "turn=2 direction=right"},
    {"Skip to the right of three", THREE "hand0=RS,B1,B2 direction=right moves RS", "turn=1"},
    {"with two a Skip comes back", TWO "hand0=RS,B1,B2 moves RS", "turn=0"},
    {"a Skip acts once", THREE "hand0=RS,B1,B2 moves RS, draw, pass", "turn=0"},
    {"Reverse turns the direction", FOUR "hand0=RR,B1,B2 moves RR", "turn=3 direction=right"},
    {"and turns it back", FOUR "hand0=RR,B1,B2 direction=right moves RR", "turn=1 direction=left"},
    {"with two the player also goes again", TWO "hand0=RR,B1,B2 moves RR",
     "turn=0 direction=right"},
    {"two means two seats in the game", FOUR "hand0=RR,B1,B2 moves 1:leave, 3:leave, RR", "turn=0"},
    {"two_player_reverse=plain only turns the direction",
     TWO "two_player_reverse=plain hand0=RR,B1,B2 moves RR", "turn=1 direction=right"},
    {"Draw Two makes the next seat draw and miss its turn",
     FOUR "hand0=RD,B1,B2 draw=R8,R9,Y7 moves RD",
     "hand1=R8,R9,G1,G2 turn=2 phase=play pending=0 next=Y7"},
    {"Draw Two follows the direction of play", FOUR "hand0=RD,B1,B2 direction=right moves RD",
     "sizes=2,2,2,4 turn=2"},
    {"Draw Two cannot be answered",
     "uno players=3 hand0=RD,B1,B2 hand1=GD,W4 hand2=Y1 discard=R5 "
     "moves RD",
     "legal1=none 1:GD!not_your_turn"},
    {"a Draw Two acts once", THREE "hand0=RD,B1,B2 moves RD, draw, pass", "sizes=2,4,3 turn=0"},
    {"a Draw Two played on a spent one costs only two",
     "uno players=2 hand0=GD,B1,B2 hand1=G1,G2 discard=RD moves GD", "sizes=2,4"},
};
TEST_OUTCOMES(symbols)

static const struct row wilds[] = {
    {"there is no colour between a wild and naming one", THREE "hand0=W,R1,B2 moves W",
     "phase=color color=none turn=0 player=0 legal=red,green,blue,yellow R1!wrong_phase "
     "draw!wrong_phase pass!wrong_phase 1:red!not_your_turn"},
    {"the named colour is in force for the next seat", THREE "hand0=W,B1,B2 moves W, green",
     "phase=play turn=1 color=green top=W player=none legal=G1,G2,draw"},
    {"the colour in force may be named again", THREE "hand0=W,B1,B2 moves W, red", "color=red"},
    {"the colour lasts through draws", THREE "hand0=W,B1,B2 moves W, blue, draw, pass, draw, pass",
     "color=blue turn=0 legal=B1,B2,draw"},
    {"Swap offers every other seat or a pass", FOUR "hand0=WS,B1,B2 moves WS",
     "phase=target color=none player=0 legal=pass,target1,target2,target3 target0!bad_target "
     "target4!bad_target red!wrong_phase"},
    {"a phase with one legal move is not skipped", TWO "custom1=swap hand0=C1,B1,B2 moves C1",
     "phase=target legal=target1"},
    {"hands are swapped and then the colour is named", THREE "hand0=WS,B1,B2,B3 moves WS, target2",
     "hand0=Y1,Y2 hand1=G1,G2 hand2=B1,B2,B3 phase=color turn=0"},
    {"after a swap play goes on from the player", FOUR "hand0=WS,B1,B2 moves WS, target2, yellow",
     "turn=1 color=yellow phase=play"},
    {"a swap may be declined", THREE "hand0=WS,B1,B2 moves WS, pass",
     "hand0=B1,B2 phase=color turn=0"},
    {"Shuffle Hands deals from the player's left",
     FOUR "deck=shuffle hand0=WH,B1,B2,B3,B4 draw=R9 moves WH",
     "sizes=2,3,3,2 phase=color turn=0 next=R9 discard=R5,WH shuffles=1"},
    {"leftwards whichever way play goes",
     FOUR "deck=shuffle direction=right hand0=WH,B1,B2,B3 moves WH, red", "sizes=2,3,2,2 turn=3"},
    {"and to no seat that left", FOUR "deck=shuffle hand0=WH,B1,B2,B3 moves 1:leave, WH",
     "sizes=2,0,3,2"},
};
TEST_OUTCOMES(wilds)

TEST(shuffle_hands_can_give_any_card_to_any_seat)
{
    uint32_t holders = 0;

    for (int seed = 0; seed < 60; seed++) {
        const cr_state *state =
            load(string_of(THREE "deck=shuffle seed=%d hand0=WH,R0,B2 moves WH", seed));

        for (int seat = 0; seat < 3; seat++) {
            holders |= (uint32_t)(hand_of(state, seat).at[0] == CR_UNO_CARD(0, 0)) << seat;
        }
    }
    ck_assert_uint_eq(holders, 7);
}

static const struct row draw_fours[] = {
    {"a bluff is a legal move", THREE "hand0=W4,R1,B2", "legal=R1,W4,draw"},
    {"four are owed from the play", THREE "hand0=W4,R1,B2 moves W4",
     "phase=color pending=4 prior_color=red bluff=on player=0 sizes=2,2,2"},
    {"the next seat responds", THREE "hand0=W4,B1,B2 moves W4, green",
     "phase=respond turn=1 legal=accept,challenge draw!wrong_phase pass!wrong_phase "
     "2:challenge!not_your_turn 0:accept!not_your_turn bluff=off"},
    {"and cannot answer with a card",
     "uno players=2 hand0=W4,B1,B2 hand1=W4,GD,G1 discard=R5 moves W4, green",
     "W4!cannot_stack GD!cannot_stack G1!cannot_stack"},
    {"accepting draws four and misses the turn", THREE "hand0=W4,R1,B2 moves W4, green, accept",
     "sizes=2,6,2 turn=2 phase=play pending=0 prior_color=none bluff=off player=none color=green"},
    {"a challenged bluffer draws four", THREE "hand0=W4,R1,B2 moves W4, green, challenge",
     "sizes=6,2,2 top=W4 color=green pending=0 prior_color=none bluff=off"},
    {"and the challenger takes an ordinary turn", THREE "hand0=W4,R1,B2 moves W4, green, challenge",
     "turn=1 phase=play legal=G1,G2,draw"},
    {"challenging an honest card draws six", THREE "hand0=W4,B1,B2 moves W4, green, challenge",
     "sizes=2,8,2 turn=2 phase=play pending=0"},
    {"the response follows the direction of play",
     FOUR "direction=right hand0=W4,B1,B2 moves W4, green, challenge", "sizes=2,2,2,8 turn=2"},
    {"a matching number is no guilt", THREE "hand0=W4,B5,G5 moves W4", "bluff=off"},
    {"a matching symbol is no guilt", "uno players=2 hand0=W4,BS,B1 hand1=G1 discard=RS moves W4",
     "bluff=off"},
    {"other wilds are no guilt", THREE "hand0=W4,W4,W,WS,C1 moves W4", "bluff=off"},
    {"a zero of the colour is guilt", THREE "hand0=W4,R0,B1 moves W4", "bluff=on"},
    {"and so is a Draw Two", THREE "hand0=W4,RD,B1 moves W4", "bluff=on"},
    {"the colour named for it is no guilt", THREE "hand0=W4,B1,B2 moves W4, blue, challenge",
     "sizes=2,8,2"},
    {"guilt goes by the colour named for the wild beneath",
     "uno players=2 hand0=W4,YD,B1 hand1=G1 discard=R5,W color=yellow moves W4",
     "bluff=on prior_color=yellow"},
    {"and not by the card beneath that",
     "uno players=2 hand0=W4,R1,B1 hand1=G1 discard=R5,W color=yellow moves W4", "bluff=off"},
    {"a drawn one is a bluff like any other", THREE "hand0=R1,B2 draw=W4 moves draw, W4",
     "bluff=on"},
    {"guilt is fixed at the moment of play",
     THREE "hand0=W4,B1 draw=R1,R2 moves W4, 2:catch0, blue, challenge", "sizes=3,8,2"},
    {"a spent one cannot be challenged", THREE "hand0=W4,R1,B2 moves W4, green, accept",
     "challenge!wrong_phase"},
    {"draw_four=honest makes a bluff illegal", THREE "draw_four=honest hand0=W4,R1,B2",
     "legal=R1,draw W4!bluff_forbidden"},
    {"also for a drawn card", THREE "draw_four=honest hand0=R1,B2 draw=W4 moves draw",
     "legal=pass W4!bluff_forbidden"},
    {"but not an honest card", THREE "draw_four=honest hand0=W4,B5,W", "legal=B5,W,W4,draw"},
    {"an honest table draws as the colour is named",
     THREE "draw_four=honest hand0=W4,B1,B2 moves W4, red", "sizes=2,6,2 turn=2 phase=play"},
    {"and not before", THREE "draw_four=honest hand0=W4,B1,B2 moves W4",
     "sizes=2,2,2 pending=4 prior_color=none"},
    {"draw_four=free always allows it, with no challenge",
     THREE "draw_four=free hand0=W4,R1,B2 moves W4, red", "sizes=2,6,2 turn=2 phase=play"},
    {"and keeps no guilt", THREE "draw_four=free hand0=W4,R1,B2 moves W4",
     "bluff=off prior_color=none"},
};
TEST_OUTCOMES(draw_fours)
