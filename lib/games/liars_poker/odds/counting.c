#include "games/liars_poker/odds/counting.h"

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

static int row_start(const struct counts *counts, int missing)
{
    return smaller(missing, counts->beyond) * counts->columns;
}

/* The maker's jokers are counted as wilds in hand, and then as a gap: each one that does not fall
 * to the maker is missing. Those that are drawn are as likely to lie in one unknown place as
 * another. */
static void count_makers_jokers(struct counts *counts)
{
    const struct knowledge *knowledge = counts->knowledge;
    const int jokers = knowledge->makers_jokers;
    double choices[MOST_EXTRAS + 1];
    double anywhere[MOST_EXTRAS + 1];
    double with_maker[MOST_EXTRAS + 1];
    double elsewhere[MOST_EXTRAS + 1];

    counts->idle_cards -= jokers;
    counts->most_missing = smaller(jokers, counts->beyond);
    counts->most_drawn = smaller(jokers, knowledge->unknown);
    binomials(jokers, counts->most_drawn, choices);
    binomials(knowledge->unknown, counts->most_drawn, anywhere);
    binomials(knowledge->makers_cards, counts->most_drawn, with_maker);
    binomials(knowledge->unknown - knowledge->makers_cards, counts->most_drawn, elsewhere);
    memset(counts->ways, 0,
           (size_t)((counts->most_missing + 1) * counts->columns) * sizeof(double));
    for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
        for (int held = 0; held <= drawn; held++) {
            counts->ways[row_start(counts, jokers - held) + drawn] +=
                choices[drawn] * with_maker[held] * elsewhere[drawn - held] / anywhere[drawn];
        }
    }
}

void cri_start_counting(struct counts *counts, const struct knowledge *knowledge, int lost)
{
    counts->ways[0] = 1;
    counts->knowledge = knowledge;
    counts->idle_cards = knowledge->pool_size - knowledge->pool.wilds;
    counts->columns = counts->idle_cards + 1;
    counts->wilds_to_spare = knowledge->known.wilds + knowledge->makers_jokers - lost;
    counts->beyond = counts->wilds_to_spare + knowledge->pool.wilds + 1;
    counts->most_missing = 0;
    counts->most_drawn = 0;
    if (knowledge->makers_jokers > 0) {
        count_makers_jokers(counts);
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
    double topless[CR_MAX_CARDS + 1];
    double before[CR_MAX_CARDS + 1];

    counts->idle_cards -= gap.supply;
    binomials(gap.supply, most_taken, choices);
    binomials(gap.supply - gap.tops, gap.needs_top ? most_taken : 0, topless);
    counts->most_drawn = smaller(was_drawn + most_taken, unknown);
    counts->most_missing =
        is_exact ? counts->beyond : smaller(was_missing + gap.wanted, counts->beyond);
    for (int missing = counts->most_missing; missing >= 0; missing--) {
        double *row = counts->ways + row_start(counts, missing);
        const int filled = missing <= was_missing ? was_drawn + 1 : 0;
        for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
            before[drawn] = drawn < filled ? row[drawn] : 0;
            row[drawn] = 0;
        }
        for (int taken = 0; filled > 0 && taken <= most_taken; taken++) {
            const int short_by = gap.wanted - taken;
            const int now = short_by >= 0 ? missing + short_by
                            : is_exact    ? counts->beyond
                                          : missing;
            const int count = smaller(filled, counts->most_drawn + 1 - taken);
            double ways = choices[taken];
            if (gap.needs_top && short_by <= 0) {
                add_scaled(counts->ways + row_start(counts, now + 1) + taken, before, count,
                           topless[taken]);
                ways -= topless[taken];
            }
            add_scaled(counts->ways + row_start(counts, now) + taken, before, count, ways);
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
            const double ways = counts->ways[missing * counts->columns + drawn];
            holds += ways * enough;
            fails += ways * (at_least[0] - enough);
        }
    }
    return holds / (holds + fails);
}

/* NOLINTEND(clang-analyzer-core.uninitialized.Assign,clang-analyzer-core.Undefined*) */
