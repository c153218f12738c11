/* One decision of the learners: which raise to try, and what to learn from how it turned out.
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
    int loser;    /* if it challenges */
    float reach;  /* the weight of the line before the decision */
    float onward; /* the chance with which the raise was followed, or 0 if it was not */
    int count;
    int tried;
    struct mix mix;
    struct raise raises[MOST_PROSPECTS];
};

/* The share of the tries that go by interest. */
static const float curiosity = 0.15F;

static inline float chance_of_trying(const struct raise *raise)
{
    return (1 - curiosity) * raise->chance + curiosity * raise->interest;
}

float interest_in_raising(const struct mix *mix);

/* Lists the raises of the seat on turn, and picks one to try. It teaches the reader too. */
void think(struct round *round, const struct poker *view, struct turn *turn);

/* `risk` is what the raise that was tried really risked. Returns the risk of the whole turn. */
float learn_from_turn(struct school *school, const struct turn *turn, float risk);

#endif
