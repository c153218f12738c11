/* The order in which the seats finished a match. */
#ifndef CRI_PLACES_H
#define CRI_PLACES_H

#include "core/state.h"

/* Writes each seat's place, from 1. The match must be over. */
void cri_find_places(const cr_state *state, int places[CR_MAX_SEATS]);

#endif
