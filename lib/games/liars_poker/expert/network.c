#include "games/liars_poker/expert/network.h"

void cri_feed_units(const struct network *network, int count, const float *inputs,
                    struct units *units)
{
    struct units fed = *units;

    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            fed.sums[unit] += inputs[i] * network->weights[i][unit];
        }
    }
    *units = fed;
}

/* Several sums are kept side by side, because the compiler may not reorder a single one. */
static float output_of(const struct network *network, const struct units *units)
{
    enum { SUMS = 16 };
    const float *weights = network->weights[network->inputs];
    float sums[SUMS] = {0};
    float output = 0;

    for (int i = 0; i < SUMS; i++) {
        for (int unit = i; unit < i + HIDDEN_UNITS; unit += SUMS) {
            sums[i] += activity_of(units->sums[unit]) * weights[unit];
        }
    }
    for (int i = 0; i < SUMS; i++) {
        output += sums[i];
    }
    return output / (WEIGHT_SCALE * WEIGHT_SCALE);
}

float cri_run_network(const struct network *network, const float *inputs)
{
    struct units units = {{0}};

    cri_feed_units(network, network->inputs, inputs, &units);
    return output_of(network, &units);
}

void cri_share_out(float *numbers, int count)
{
    float most = numbers[0];
    float total = 0;

    for (int i = 1; i < count; i++) {
        most = numbers[i] > most ? numbers[i] : most;
    }
    for (int i = 0; i < count; i++) {
        numbers[i] = (float)exponential(numbers[i] - most);
        total += numbers[i];
    }
    for (int i = 0; i < count; i++) {
        numbers[i] /= total;
    }
}
