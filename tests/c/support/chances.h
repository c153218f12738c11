/* Whether what was counted could have come by chance. */
#ifndef TESTS_CHANCES_H
#define TESTS_CHANCES_H

#include <math.h>

#include "table.h"

enum { SAMPLES = 3000 };

#define sample_of(view, number) sample_into(BLANK_STATE, view, number)

static inline cr_state *sample_into(cr_state *sample, const cr_state *view, int number)
{
    const cr_seed seed = seed_of((uint64_t)number);

    REQUIRE_OK(cr_view_sample(view, &seed, sample));
    return sample;
}

/* Pearson's test. A fair source fails it once in some millions of runs, and the seeds are fixed. */
static inline bool fits_chances(const int *met, const double *chances, int cells)
{
    double squares = 0;
    int freedom = -1;

    for (int cell = 0; cell < cells; cell++) {
        const double expected = SAMPLES * chances[cell];

        if (expected == 0 && met[cell] > 0) {
            return false;
        }
        if (expected > 0) {
            squares += (met[cell] - expected) * (met[cell] - expected) / expected;
            freedom++;
        }
    }
    return squares < freedom + 5 * sqrt(2.0 * freedom) + 16;
}

#endif
