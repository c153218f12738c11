#include "games/liars_poker/odds/counting.h"

void cri_start_counting(struct counts *counts, const struct knowledge *knowledge, int lost)
{
    counts->ways[0][0] = 1;
    counts->knowledge = knowledge;
    counts->idle_cards = knowledge->pool_size - knowledge->pool.wilds;
    counts->wilds_to_spare = knowledge->known.wilds - lost;
    counts->beyond = counts->wilds_to_spare + knowledge->pool.wilds + 1;
    counts->most_missing = 0;
    counts->most_drawn = 0;
}

/* The analyzer cannot see that no count is negative, and so that each row is set before it is read.
 * NOLINTBEGIN(clang-analyzer-core.uninitialized.Assign,clang-analyzer-core.Undefined*) */

/* Sets `row[k]` to the ways of choosing k things out of `size`, for k up to `last`. */
static void binomials(int size, int last, double *row)
{
    row[0] = 1;
    for (int k = 0; k < last; k++) {
        row[k + 1] = row[k] * ((double)(size - k) / (k + 1));
    }
}

/* Adds the entries of a row to another, so many places on and so many times over. */
static void add_scaled(double *to, const double *from, int count, double factor)
{
    for (int i = 0; i < count; i++) {
        to[i] += from[i] * factor;
    }
}

/* A gap only ever adds to what is missing, so the rows can be replaced from the last. */
void cri_take_gap(struct counts *counts, struct gap gap, bool is_exact)
{
    const int unknown = counts->knowledge->unknown;
    const int most_taken = smaller(gap.supply, unknown);
    const int was_drawn = counts->most_drawn;
    const int was_missing = counts->most_missing;
    double choices[CR_MAX_CARDS + 1];
    double before[CR_MAX_CARDS + 1];

    counts->idle_cards -= gap.supply;
    binomials(gap.supply, most_taken, choices);
    counts->most_drawn = smaller(was_drawn + most_taken, unknown);
    counts->most_missing =
        is_exact ? counts->beyond : smaller(was_missing + gap.wanted, counts->beyond);
    for (int missing = counts->most_missing; missing >= 0; missing--) {
        double *row = counts->ways[missing];
        const int filled = missing <= was_missing ? was_drawn + 1 : 0;
        for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
            before[drawn] = drawn < filled ? row[drawn] : 0;
            row[drawn] = 0;
        }
        for (int taken = 0; filled > 0 && taken <= most_taken; taken++) {
            const int short_by = gap.wanted - taken;
            const int now = short_by >= 0 ? smaller(missing + short_by, counts->beyond)
                            : is_exact    ? counts->beyond
                                          : missing;
            add_scaled(counts->ways[now] + taken, before,
                       smaller(filled, counts->most_drawn + 1 - taken), choices[taken]);
        }
    }
}

/* The rest of the unknown cards are wilds, or cards that do not matter. Counting the ways to fail
 * as well makes the chance exactly 1 when there is none. */
double cri_chance_so_far(const struct counts *counts)
{
    const struct knowledge *knowledge = counts->knowledge;
    const int idle_cards = counts->idle_cards;
    const int wilds_to_spare = counts->wilds_to_spare;
    const int pool_wilds = knowledge->pool.wilds;
    double wild_choices[MAX_WILDS + 1];
    double idle_choices[CR_MAX_CARDS + 1];
    double holds = 0;
    double fails = 0;

    binomials(pool_wilds, pool_wilds, wild_choices);
    binomials(idle_cards, smaller(idle_cards, knowledge->unknown), idle_choices);
    for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
        const int rest = knowledge->unknown - drawn;
        double at_least[MAX_WILDS + 2];
        at_least[pool_wilds + 1] = 0;
        for (int wilds = pool_wilds; wilds >= 0; wilds--) {
            const bool can_be = wilds <= rest && rest - wilds <= idle_cards;
            at_least[wilds] = at_least[wilds + 1] +
                              (can_be ? wild_choices[wilds] * idle_choices[rest - wilds] : 0);
        }
        for (int missing = 0; missing <= counts->most_missing; missing++) {
            const double enough = at_least[missing > wilds_to_spare ? missing - wilds_to_spare : 0];
            holds += counts->ways[missing][drawn] * enough;
            fails += counts->ways[missing][drawn] * (at_least[0] - enough);
        }
    }
    return holds / (holds + fails);
}

/* NOLINTEND(clang-analyzer-core.uninitialized.Assign,clang-analyzer-core.Undefined*) */
