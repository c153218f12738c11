/* Imagining the other seats' hands, and weighing them by how well they explain the claims made. */
#ifndef CRI_POKER_RANGES_H
#define CRI_POKER_RANGES_H

#include "games/liars_poker/expert/clues.h"
#include "games/liars_poker/expert/drawing.h"

/* A deal in each lane, as the seat on turn imagines it. */
struct deals {
    struct holding table;
    struct holding next_hand;
    uint8_t last_makers_jokers[LANES];
    struct clues clues[MOST_HEARD]; /* by age, for the other seats' claims */
    double weight[LANES];           /* which makes the drawing fair */
    double likelihood[LANES];       /* that, times how well the deal explains the claims */
};

/* Puts the hand of the seat on turn into every lane. */
void cri_hold_own_hand(const struct poker *view, struct holding *hand);

void cri_imagine_deals(const struct poker *view, const struct bidding *bidding,
                       const struct stock *stock, struct dice *dice, struct deals *deals);

#endif
