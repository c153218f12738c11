/* What the files of UNO Flip share. */
#ifndef CRI_FLIP_H
#define CRI_FLIP_H

#include "games/uno/bots/bots.h"

enum { FLIP_CARDS = 112, FLIP_RANKS = 13, SIDE_FACES = 54, FLIP_FACES = 107 };

/* The place of the two wilds on either side. */
enum { FLIP_WILD = UNO_COLORS * FLIP_RANKS, FLIP_WILD_DRAW };

/* A whole card is its place in the deck. Both copies of B1/VE go by the first of their places,
 * since nothing tells them apart. */
enum { FIRST_TWIN = 52, SECOND_TWIN };

static inline int card_at_place(int place)
{
    return place == SECOND_TWIN ? FIRST_TWIN : place;
}

/* A view may know only one face of a card. */
static inline int half_known(int side, int face)
{
    return face == UNSEEN ? UNSEEN : FLIP_CARDS + side * SIDE_FACES + face;
}

extern const struct side cri_flip_sides[2];

/* For each side and face, the places in the deck of the cards that have it, as two words. */
extern const uint64_t cri_flip_places[2][SIDE_FACES][2];

extern const struct card_keeping cri_flip_keeping;
extern const struct edition cri_flip_edition;
extern const struct game cri_flip_game;

/* faces.c: `UNSEEN` if that face of the card is not known. */
INTERNAL int face_on_side(int card, int side);
INTERNAL int list_flip_deck(int deck, uint8_t *cards);
bool cri_flip_any_deck(const struct game *game, int index, struct pile *deck);

/* rules/effects.c */
INTERNAL void reverse_cards(uint8_t *cards, int count);

/* rules/hands.c: works out a seat's faces in play afresh. */
INTERNAL void turn_hand(struct uno *game, int seat);

/* rules/secrets.c */
int cri_flip_face_of(const cr_state *state, int card, bool is_back);
void cri_flip_conceal(const cr_state *state, int viewer, int zone, struct pile *pile);
void cri_flip_copy_known(const cr_state *state, cr_state *view);
void cri_flip_apply(cr_state *state, int seat, cr_move move, struct events *log);

/* rules/pairing.c */
bool cri_flip_can_complete(const struct layout *layout);
void cri_flip_complete(struct layout *layout, struct stream *stream);

/* text/cards.c */
bool cri_flip_read_side(struct fields *fields, cr_state *state);
void cri_flip_write_side(struct writer *writer, const cr_state *state);
bool cri_flip_read_card(const char *words, struct reading *reading);
void cri_flip_write_card(struct writer *writer, int card);
bool cri_flip_read_keys(struct fields *fields, cr_state *state);
void cri_flip_write_keys(struct writer *writer, const cr_state *state);

/* memory/faces.c */
extern const struct face_memory cri_flip_face_memory;
int cri_flip_join(int one, int other);

/* bots/advice.c */
INTERNAL int advise_in_flip(const struct uno *game, int seat, int move);

extern const struct observer cri_flip_observers[UNO_OBSERVERS];

#endif
