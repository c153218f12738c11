/* From a state to what one seat may know of it, and back by chance. */
#ifndef CRI_VIEW_H
#define CRI_VIEW_H

#include "core/state.h"

void cri_lay_out(const cr_state *state, struct layout *layout);

/* Replaces cards with their faces in play, or their other faces, where they have two. */
void cri_show_faces(const cr_state *state, bool is_back, struct pile *pile);

/* The same for a hand, in number order. */
void cri_list_hand(const cr_state *state, int seat, bool is_back, struct pile *faces);

/* The same for the deck, as it lies when a match starts. */
void cri_list_deck(const cr_state *rules, bool is_back, struct pile *faces);

/* Whether a state knows the face in play of every card of a hand. */
bool cri_sees_hand(const cr_state *state, int seat);

/* `view` must not be `state`. If that is a view itself, it yields its own or a spectator's. */
void cri_view(const cr_state *state, int viewer, cr_state *view);

/* Fills in a view by chance. Each `number` gives another sample from the same key. */
void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state);

/* The same, and gives the view's layout with each card filled in where it lay. */
void cri_fill_in(const cr_state *view, const struct key *key, uint32_t number,
                 struct layout *layout, cr_state *state);

/* The same, for a layout that the caller has made of the view, and may have named more cards in. */
void cri_deal_unseen(const cr_state *view, const struct key *key, uint32_t number,
                     struct layout *layout, cr_state *state);

#endif
