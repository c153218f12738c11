/* What the files of UNO No Mercy share. */
#ifndef CRI_NO_MERCY_H
#define CRI_NO_MERCY_H

#include "games/uno/bots/bots.h"

enum { MERCY_CARDS = 168, MERCY_RANKS = 16, MERCY_FACES = 68, KNOCK_OUT_POINTS = 250 };

extern const struct side cri_no_mercy_side;
extern const struct edition cri_no_mercy_edition;

/* faces.c */
INTERNAL int list_mercy_deck(int deck, uint8_t *cards);

/* text/keys.c */
bool cri_no_mercy_read_keys(struct fields *fields, cr_state *state);
void cri_no_mercy_write_keys(struct writer *writer, const cr_state *state);

/* bots/advice.c */
INTERNAL int advise_without_mercy(const struct uno *game, int seat, int move);

extern const struct observer cri_no_mercy_observers[UNO_OBSERVERS];

#endif
