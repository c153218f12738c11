#include "learner.h"

#include <math.h>

static int rows_of(const struct learner *learner)
{
    return learner->network.inputs + 1;
}

void start_learner(struct learner *learner, struct network from, struct dice *dice)
{
    learner->network = from;
    learner->network.weights = (const float(*)[HIDDEN_UNITS])learner->weights;
    for (int row = 0; row < rows_of(learner); row++) {
        const float spread = (row < from.inputs ? 0.8F : 0.2F) * WEIGHT_SCALE;
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            learner->weights[row][unit] =
                from.weights ? from.weights[row][unit] : spread * (roll_fraction(dice) - 0.5F);
        }
    }
}

static void add_to_row(float *restrict row, float factor, const float *restrict values)
{
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        row[unit] += factor * values[unit];
    }
}

void add_slopes(struct learner *learner, const float *inputs, float slope)
{
    const int count = learner->network.inputs;
    struct units units = {{0}};
    float unit_slopes[HIDDEN_UNITS];

    cri_feed_units(&learner->network, count, inputs, &units);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float slope_if_active = slope * (float)(units.sums[unit] > 0);
        learner->slopes[count][unit] += slope_if_active * units.sums[unit];
        unit_slopes[unit] = slope_if_active * learner->weights[count][unit];
    }
    for (int input = 0; input < count; input++) {
        add_to_row(learner->slopes[input], inputs[input], unit_slopes);
    }
}

/* The share that a new value has in a running average over so many steps, or all there have been.
 */
static float share_of_step(const struct learner *learner, int span)
{
    return 1 / (float)smaller(learner->steps, span);
}

void take_step(struct learner *learner, float rate)
{
    const float decay = 0.003F;

    learner->steps++;
    for (int row = 0; row < rows_of(learner); row++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            const float slope = learner->slopes[row][unit];
            float *weight = &learner->weights[row][unit];
            float *momentum = &learner->momentum[row][unit];
            float *variance = &learner->variance[row][unit];
            float *average = &learner->averages[row][unit];

            *momentum += share_of_step(learner, 5) * (slope - *momentum);
            *variance += share_of_step(learner, 500) * (slope * slope - *variance);
            *weight -= rate * (WEIGHT_SCALE * *momentum / sqrtf(*variance + 1) + decay * *weight);
            *average += share_of_step(learner, 1500) * (*weight - *average);
            learner->slopes[row][unit] = 0;
        }
    }
}

void print_weights(const struct learner *learner, FILE *file)
{
    for (int row = 0; row < rows_of(learner); row++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            const char *before = unit == 0 ? "    {" : unit % 16 == 0 ? ",\n     " : ", ";
            (void)fprintf(file, "%s%ld", before, lrintf(learner->averages[row][unit]));
        }
        (void)fputs("},\n", file);
    }
}
