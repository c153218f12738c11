/* Whom to ask for a move when nobody is racing, and what each may answer. */
#ifndef CRI_ASKING_H
#define CRI_ASKING_H

#include "core/state.h"

/* Lists the seats that are asked before the seat on turn, and returns how many there are. */
static inline int list_interrupters(const cr_state *state, int32_t seats[CR_MAX_SEATS])
{
    const struct game *game = game_of(state);

    return game->interrupters ? game->interrupters(state, seats) : 0;
}

/* The same, with the seat on turn at the end. */
static inline int asking_order(const cr_state *state, int32_t seats[CR_MAX_SEATS])
{
    if (state->match.phase == CR_PHASE_OVER) {
        return 0;
    }
    const int interrupters = list_interrupters(state, seats);
    seats[interrupters] = state->match.turn;
    return interrupters + 1;
}

/* Whether an interrupter may answer with a move, given that it is legal or `CR_MOVE_NONE`. */
static inline bool may_interrupt_with(const cr_state *state, int seat, cr_move move)
{
    return move != CR_MOVE_NONE &&
           (seat != state->match.turn || move == game_of(state)->early_move);
}

#endif
