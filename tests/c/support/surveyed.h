/* A look at the deals that Liar's Poker's expert imagines, which the public API does not offer. */
#ifndef TESTS_SURVEYED_H
#define TESTS_SURVEYED_H

#include <cardrules/cardrules.h>

struct surveyed {
    cr_move claim;
    int true_deals;
    float belief; /* the share of the deals in which it is true, when they are weighed */
};

/* Lists the claims that the seat on turn thinks about, from the last one made, and counts them. */
int survey_view(const cr_state *view, int deals, struct surveyed claims[CR_MAX_MOVES]);

#endif
