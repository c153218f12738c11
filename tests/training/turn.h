/* One decision of a pupil: which raise to try, and what to learn from how it turned out.
 *
 * A move that is never made would never be learnt about. So the learning is shared out by
 * *interest*, which is like a move's chance but flatter, and some moves are tried by that. */
#ifndef TRAINING_TURN_H
#define TRAINING_TURN_H

#include "school.h"

struct raise {
    cr_move claim;
    float aptness;
    float chance;
    float interest; /* its share of the learning */
    float risk;     /* the critic's guess at the chance of losing by it */
    float features[CRITIC_FEATURES];
};

/* A learner's decision, kept until it is known how the raise that it tried turned out. */
struct turn {
    int seat;
    int loser;               /* if it challenges */
    float reach;             /* the weight of the line before the decision */
    float onward;            /* the chance with which the raise was followed, or 0 if it was not */
    float risk_of_challenge; /* as it sees it */
    int count;
    int tried;
    struct mix mix;
    struct raise raises[MOST_PROSPECTS];
};

/* The share of the tries that go by interest. */
static const float curiosity = 0.3F;

static inline float chance_of_trying(const struct raise *raise)
{
    return (1 - curiosity) * raise->chance + curiosity * raise->interest;
}

float interest_in_raising(const struct mix *mix);

/* How a pupil would play from a view, with so many imagined deals. */
void size_up(struct round *round, const struct pupil *pupil, const struct poker *view, int deals,
             struct survey *survey, struct mix *mix);

/* Lists the raises of the seat on turn, and picks one to try. It teaches the reader too. */
void think(struct round *round, const cr_state *state, struct turn *turn);

/* `risk` is what the raise that was tried really risked. Returns the risk of the whole turn. */
float learn_from_turn(const struct round *round, const struct turn *turn, float risk);

/* probe.c */

/* Copies a state of two seats, with hands for the bot as the hunter thinks them likely. */
void guess_worlds(struct round *round, const cr_state *state, int count, cr_state *worlds);

/* The hunter's best raise against the bot, or `CR_MOVE_NONE` if a challenge is better. It leaves
 * the round looking at other hands than the real ones. */
cr_move find_best_raise(struct round *round, const cr_state *state, const struct turn *turn);

#endif
