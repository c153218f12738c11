/* Weighing every move of one hand, for tables with too many cards to solve. */
#ifndef CRI_POKER_LOOKAHEAD_H
#define CRI_POKER_LOOKAHEAD_H

#include "games/liars_poker/expert/outlook.h"

/* Sets, by move number, how apt the view's hand is to make each move. `ranges` must know it. */
void cri_look_ahead(struct ranges *ranges, const struct poker_outlook *outlook,
                    const struct poker *view, int deals, bool may_challenge, double *weights);

#endif
