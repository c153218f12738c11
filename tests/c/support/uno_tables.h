/* The starts of UNO positions, to which a test adds `hand0` and whatever else it is about.
 * A red 5 is on top, seat 0 is on turn, the last seat dealt, and no other seat holds a red card. */
#ifndef TESTS_UNO_TABLES_H
#define TESTS_UNO_TABLES_H

#define TWO "uno players=2 discard=R5 hand1=G1,G2 "
#define THREE "uno players=3 discard=R5 hand1=G1,G2 hand2=Y1,Y2 "
#define FOUR "uno players=4 discard=R5 hand1=G1,G2 hand2=Y1,Y2 hand3=B8,B9 "

/* Seat 2 holds every card that is not named, so the pile is only what `draw` says. */
#define HOARD "uno players=3 hand1=G1,G2 hand2=* "

/* Seat 0 is about to deal two cards each, and the test goes on with the opening card. */
#define OPENING_FOR_TWO "uno players=2 hand_size=2 dealer=0 draw=R1,R2,G1,G2,"
#define OPENING_FOR_FOUR "uno players=4 hand_size=2 dealer=0 draw=R1,R2,R3,R4,G1,G2,G3,G4,"

#endif
