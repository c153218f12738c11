/* Drawing the cards of the hands that the bot cannot see.
 *
 * A fair deal seldom bears out a bold claim, and the bot would judge it by too few. So the last
 * maker is given each number of *helpers* about equally often, and a weight makes up for it. A
 * helper is a wild, or a card that the claim names. */
#ifndef CRI_POKER_DRAWING_H
#define CRI_POKER_DRAWING_H

#include "base/dice.h"
#include "games/liars_poker/expert/holding.h"

/* What there is to draw from. Its cards are rows of a holding, and the helpers are first. */
struct stock {
    struct pile unseen;
    int helpers;
    int hand_size; /* the last maker's */
    int wanted;    /* by all the other seats */

    /* By the helpers in the last maker's hand: how often that is drawn, and its weight. */
    float shares[CR_MAX_CARDS + 1];
    float weights[CR_MAX_CARDS + 1];
};

bool cri_is_helper(const struct demand *claim, int row);

/* `last_claim` is NULL if there is none. */
void cri_take_stock(const struct poker *view, const struct demand *last_claim, struct stock *stock);

/* Draws the last maker's cards and then all the others', in each lane. */
void cri_draw_hands(const struct stock *stock, struct dice *dice, uint8_t drawn[][LANES],
                    double weights[LANES]);

#endif
