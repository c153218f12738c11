/* Plays random matches, and checks after each move what must always hold. */
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "dice.h"

/* One legal move. A check that cannot afford every seat or viewer rolls for one. */
struct step {
    const cr_state *before;
    int seat;
    cr_move move;
    const cr_state *after;
    struct dice *dice;
};

typedef void step_check(const struct step *step);

/* The step as a record, for the message of a failure. */
char *record_of(const struct step *step);

#define REQUIRE_IN(step, condition) REQUIRE(condition, "%s\n%s", #condition, record_of(step))

/* Makes a move in place, and checks it. */
void take_step(cr_state *state, cr_seat_move made, struct dice *dice, step_check *check);

/* Makes random moves, up to `limit` or the end of the match, and says how many. */
long play_on(cr_state *state, struct dice *dice, long limit, step_check *check);

/* Plays exactly `moves` moves, in matches under random options. */
void play_matches(cr_game game, uint64_t seed, long moves, step_check *check);

/* The same for every game: `moves` of UNO, and fewer of each of the others. */
void play_every_game(uint64_t seed, long moves, step_check *check);

/* Saves, views and samples a state or view that was written by hand, and plays on from it. */
void check_safe_to_play_on(cr_state *state, struct dice *dice, long moves);

/* invariants.c */
step_check check_no_card_is_lost;
step_check check_listed_moves_alone_apply;
step_check check_host_moves;
step_check check_save_loads_back;
step_check check_who_may_move;
step_check check_timeout_move;

/* places.c */
step_check check_places;

/* client.c */
step_check check_client_keeps_up;

/* secrecy.c */
step_check check_events_keep_secrets;
step_check check_twins_look_alike;
step_check check_sample_fits_view;

/* twin.c: a state that differs from `state` only in what `viewer` cannot know. It is made by
 * editing a save, so that it owes nothing to the library's views or samples. */
#define twin_of(state, viewer, dice) twin_into(BLANK_STATE, state, viewer, dice)
cr_state *twin_into(cr_state *twin, const cr_state *state, int viewer, struct dice *dice);

/* The checks that neither write nor read a save. The others take twenty times as long. */
step_check check_without_saves;
step_check check_everything;

#endif
