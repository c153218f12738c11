/* The exact chance of a claim, by counting the ways that unseen cards can fall. */
#ifndef CRI_POKER_ODDS_H
#define CRI_POKER_ODDS_H

#include "games/liars_poker/odds/knowledge.h"

double cri_odds_of(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move claim);

/* Sets `odds[claim]` for every claim from `first` on. */
void cri_odds_from(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move first, double *odds);

/* Sets them all, taking the last claim as its maker's and any other as the viewer's. */
void cri_odds_of_view(const struct poker *view, double *odds);

#endif
