/* What counts as a turn, and as a card played or drawn, in every game. */
#ifndef CRI_COUNTING_H
#define CRI_COUNTING_H

#include <cardrules/bots.h>

#include "core/moves.h"

/* Makes a move that has passed `check_move`, and adds what it did to `counts`. */
void cri_apply_and_count(cr_state *state, int seat, cr_move move, int32_t counts[CR_COUNTS]);

#endif
