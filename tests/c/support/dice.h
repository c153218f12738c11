/* Seeded chance for tests: numbers, options and moves. It owes nothing to the library's shuffle. */
#ifndef TESTS_DICE_H
#define TESTS_DICE_H

#include "table.h"

struct dice {
    uint64_t counter;
};

uint64_t roll(struct dice *dice);

/* A number from 0 up to `bound`. */
int roll_below(struct dice *dice, int bound);

void roll_order(struct dice *dice, struct cards *cards);

/* The text of valid rules, drawn from the game's option table. */
char *roll_rules(struct dice *dice, cr_game game);

/* Any seat, or the spectator. */
int roll_viewer(struct dice *dice, const cr_state *state);

/* How a random table behaves, as chances in a thousand. */
struct temper {
    int careless; /* any legal move, rather than one that brings the round's end nearer */
    int leaving;
    int hosting; /* a `join`, `penalty` or `stop`, where the rules allow it */
};

struct temper roll_temper(struct dice *dice);

/* A move that can be made in a live match, by any seat or by the host for it. */
cr_seat_move roll_move(struct dice *dice, const cr_state *state, struct temper temper);

#endif
