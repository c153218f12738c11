/* The exact chance of a claim, by counting the ways that unseen cards can fall. */
#ifndef CRI_POKER_ODDS_H
#define CRI_POKER_ODDS_H

#include "liars_poker/claim.h"

/* The table holds the `known` cards, and `unknown` more out of a pool. */
struct knowledge {
    struct tally known;
    struct tally pool;
    int pool_size;
    int unknown;
};

/* What a view knows: the named cards in its hands are on the table, and those in its pile not. */
void cri_knowledge_of(const struct poker *view, struct knowledge *knowledge);

/* Takes it that one of the unknown cards is this natural one, which the pool must have. */
void cri_learn_card(int card, struct knowledge *knowledge);

double cri_odds_of(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move claim);

/* Sets `odds[claim]` for every claim from `first` on. */
void cri_odds_from(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move first, double *odds);

#endif
