/* The parts of the text format, from the rules at its head to the checksum at its end. */
#ifndef CRI_TEXT_TEXT_H
#define CRI_TEXT_TEXT_H

#include "state.h"
#include "text/values.h"

#define SAVE_TAG "cardrules/"
enum { FORMAT_VERSION = 1 };

static inline bool is_style(int style)
{
    return style == CR_STYLE_SHORT || style == CR_STYLE_ENGLISH;
}

/* Reads the game's name, finds the fields after it, and reads the options among them. */
bool cri_read_rules(struct fields *fields, struct cursor *cursor, enum scope scope,
                    cr_state *rules);
void cri_write_rules(struct writer *writer, const cr_state *rules);

/* Sets an empty table as the fields say. */
bool cri_read_position(struct fields *fields, const cr_seed *seed, cr_state *state);

/* Puts every card in its place, once the viewer, the key and the round are known. */
bool cri_read_layout(struct fields *fields, cr_state *state);

/* Reads the card at the cursor, which is not at its end, and takes it out of `copies`, if given.
 * There, a card that has been used up is -1, and one that the deck never had is 0. */
bool cri_read_card(struct reader *reader, struct cursor *cursor, const struct game *game,
                   const char *key, int copies[FACES], cr_card *card);

/* Writes a card that may be `UNSEEN`, and the cards of one place. */
void cri_write_card(struct writer *writer, const struct game *game, int card, int style);
void cri_write_cards(struct writer *writer, const cr_state *state, int place);

/* Reads `words`, which lie within a phrase, as a move that the rules offer. */
bool cri_read_move(struct reader *reader, const cr_state *rules, const char *words,
                   struct span place, const char *key, cr_move *move);
void cri_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style);

void cri_write_seed(struct writer *writer, const struct key *key);

/* The stretches of a text. Only a save has anything outside `fields`. */
struct envelope {
    struct span fields;
    struct span log;  /* the whole lines after the checksum */
    struct span torn; /* what stands on a last line that has no line end */
};

/* Checks a save's version and checksum before anything in it is believed. */
bool cri_open_envelope(struct reader *reader, struct envelope *envelope);

uint32_t cri_crc32(const char *bytes, size_t count);

#endif
