/* A network in training: gradient descent by Adam, with a running average of the weights. */
#ifndef TRAINING_LEARNER_H
#define TRAINING_LEARNER_H

#include <stdio.h>

#include "base/dice.h"
#include "games/liars_poker/expert/features.h"
#include "games/liars_poker/expert/network.h"

enum { MOST_ROWS = FEATURES + 1 };

struct learner {
    struct network network; /* its weights are those below */
    float weights[MOST_ROWS][HIDDEN_UNITS];
    float averages[MOST_ROWS][HIDDEN_UNITS];
    float slopes[MOST_ROWS][HIDDEN_UNITS];
    float momentum[MOST_ROWS][HIDDEN_UNITS];
    float variance[MOST_ROWS][HIDDEN_UNITS];
    int steps;
};

/* From 0 up to 1. */
static inline float roll_fraction(struct dice *dice)
{
    return (float)roll_below(dice, 1 << 24) / (1 << 24);
}

/* Copies a network. If it has no weights, they are chosen at random. */
void start_learner(struct learner *learner, struct network from, struct dice *dice);

/* Notes how fast the loss grows with the output, for these inputs. */
void add_slopes(struct learner *learner, const float *inputs, float slope);

/* Moves the weights against the slopes noted since the last step. */
void take_step(struct learner *learner, float rate);

/* Writes the average weights as the rows of a C array. */
void print_weights(const struct learner *learner, FILE *file);

#endif
