/* Where every card lies, in a form that all games share. Views, samples and text work on it. */
#ifndef CRI_ZONES_H
#define CRI_ZONES_H

#include "core/match.h"

/* A zone is a place for cards. Each seat's hand has the seat's number. Then comes the draw pile,
 * top first, and then any zones of the game's own. */
enum {
    ZONE_DRAW = CR_MAX_SEATS,
    FIRST_OWN_ZONE,
    OWN_ZONES = 2,
    ZONES = FIRST_OWN_ZONE + OWN_ZONES
};

/* A card in a pile is one byte, which may be `UNSEEN`. */
enum { CARD_CODES = UINT8_MAX + 1 };

struct pile {
    int size;
    uint8_t cards[CR_MAX_CARDS];
};

struct layout {
    struct pile zones[ZONES];
};

static inline void add_to_pile(struct pile *pile, int card)
{
    pile->cards[pile->size++] = (uint8_t)card;
}

/* Puts a card in order among the `size` that are there. The higher card of each pair is carried on,
 * so no branch hangs on the cards. */
static inline void insert_in_order(uint8_t *cards, int size, int card)
{
    for (int i = 0; i < size; i++) {
        const int there = cards[i];
        cards[i] = (uint8_t)(there < card ? there : card);
        card = there < card ? card : there;
    }
    cards[size] = (uint8_t)card;
}

/* Counts the copies of each card in a pile. */
void cri_tally(const struct pile *pile, int copies[CARD_CODES]);

/* Lists the cards of a deck that a layout does not name, in number order. */
void cri_unnamed_cards(const struct pile *deck, const struct layout *layout, struct pile *unnamed);

#endif
