/* A look at the deals that Liar's Poker's expert imagines, which the public API does not offer. */
#ifndef TESTS_SURVEYED_H
#define TESTS_SURVEYED_H

#include <cardrules/cardrules.h>

struct surveyed {
    cr_move claim;
    float plain_odds; /* by the deals, with no regard to the bidding */
    float belief;     /* by the deals, when they are weighed by the bidding */
};

/* Lists the claims that the seat on turn thinks about, from the last one made, and counts them. */
int survey_view(const cr_state *view, int deals, struct surveyed claims[CR_MAX_MOVES]);

#endif
