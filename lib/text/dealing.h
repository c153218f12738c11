/* The cards of a position, while they are being read. */
#ifndef CRI_TEXT_DEALING_H
#define CRI_TEXT_DEALING_H

#include "text/text.h"

struct dealing {
    struct fields *fields;
    const cr_state *state;
    struct layout layout;
    int copies[CARD_CODES];
    int unplaced;
    int star_zone; /* where the cards that are named nowhere go; -1 until a '*' says */
    int star_index;

    /* Where cards have two faces: the entries of `layout` that name only the face in play. */
    bool is_loose[ZONES][CR_MAX_CARDS];
};

/* Reads the next entry or entries of a zone whose cards have two faces. */
bool cri_read_two_faced(struct dealing *dealing, const struct field *field, struct cursor *cursor,
                        const struct phrase *first, int zone, struct pile *found);

/* Gives each loose entry the first copy of its face that the text does not otherwise name. */
bool cri_settle_loose_faces(struct dealing *dealing, const struct field *field, int zone);

#endif
