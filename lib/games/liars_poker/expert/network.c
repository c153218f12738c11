#include "games/liars_poker/expert/network.h"

void cri_feed_units(const struct network *network, int first, int count, const float *inputs,
                    struct units *units)
{
    struct units fed = *units;

    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            fed.sums[unit] += inputs[i] * network->weights[first + i][unit];
        }
    }
    *units = fed;
}

/* Several sums are kept side by side, because the compiler may not reorder a single one. */
float cri_output_of(const struct network *network, const struct units *units)
{
    enum { SUMS = 8 };
    const float *weights = network->weights[network->inputs];
    float terms[HIDDEN_UNITS];
    float output = 0;

    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float active = units->sums[unit] > 0 ? units->sums[unit] : 0;
        terms[unit] = active * weights[unit];
    }
    for (int unit = SUMS; unit < HIDDEN_UNITS; unit += SUMS) {
        for (int i = 0; i < SUMS; i++) {
            terms[i] += terms[unit + i];
        }
    }
    for (int i = 0; i < SUMS; i++) {
        output += terms[i];
    }
    return output / (WEIGHT_SCALE * WEIGHT_SCALE);
}

float cri_run_network(const struct network *network, const float *inputs)
{
    struct units units = {{0}};

    cri_feed_units(network, 0, network->inputs, inputs, &units);
    return cri_output_of(network, &units);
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
