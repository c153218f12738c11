/* Where every card lies, in a form that all games share. Views, samples and text work on it. */
#ifndef CRI_LAYOUT_H
#define CRI_LAYOUT_H

#include "match.h"

/* The places after the hands. The draw pile is top first, and the discards top last. */
enum { PLACE_DRAW = CR_MAX_SEATS, PLACE_DISCARD, PLACES };

/* Card numbers, and `UNSEEN`, are below this. */
enum { FACES = 64 };

struct pile {
    int size;
    uint8_t cards[CR_MAX_CARDS];
};

struct layout {
    struct pile places[PLACES];
};

static inline void add_to_pile(struct pile *pile, int card)
{
    pile->cards[pile->size++] = (uint8_t)card;
}

/* Counts the copies of each card in a pile. */
void cri_tally(const struct pile *pile, int copies[FACES]);

/* Lists the cards of a deck that a layout does not name, in number order. */
void cri_unnamed_cards(const struct pile *deck, const struct layout *layout, struct pile *unnamed);

#endif
