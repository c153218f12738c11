/* Reads and writes the card lists of a save by the numbering in the rules, without the library. */
#ifndef TESTS_PILES_H
#define TESTS_PILES_H

#include "table.h"

/* Adds the cards of one field, such as "R1,W4" or "none", which ends at a space or a NUL. */
void read_pile(cr_game game, const char *value, struct cards *cards);

/* Writes cards as the value of a field, and returns its end. */
char *write_pile(cr_game game, const cr_card *cards, size_t count, char *text);

#endif
