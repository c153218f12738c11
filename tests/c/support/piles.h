/* Reads and writes the card lists of a save by the numbering in the rules, without the library. */
#ifndef TESTS_PILES_H
#define TESTS_PILES_H

#include "table.h"

/* In these lists a card of UNO Flip is both of its faces. */
#define WHOLE_CARD(light, dark) ((light) | (dark) << 8)

static inline cr_card face_of(cr_card whole, int side)
{
    return side == CR_SIDE_DARK ? whole >> 8 : whole & UINT8_MAX;
}

/* Adds the cards of one field, such as "R1,W4" or "none", which ends at a space or a NUL. */
void read_pile(cr_game game, const char *value, struct cards *cards);

/* Writes cards as the value of a field, and returns its end. */
char *write_pile(cr_game game, const cr_card *cards, size_t count, char *text);

/* The whole cards of UNO Flip in the deck's order, from the manual's table of backs. */
const struct cards *flip_deck(void);

#endif
