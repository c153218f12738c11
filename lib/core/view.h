/* From a state to what one seat may know of it, and back by chance. */
#ifndef CRI_VIEW_H
#define CRI_VIEW_H

#include "core/state.h"

/* Whether a state names every card of a hand. */
bool cri_sees_hand(const cr_state *state, int seat);

/* `view` must not be `state`. If that is a view itself, it yields its own or a spectator's. */
void cri_view(const cr_state *state, int viewer, cr_state *view);

/* Fills in a view by chance. Each `number` gives another sample from the same key. */
void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state);

#endif
