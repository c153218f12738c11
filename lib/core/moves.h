/* Checking and making a move in any game. */
#ifndef CRI_MOVES_H
#define CRI_MOVES_H

#include "core/state.h"

/* In the order of their numbers, which count down from `CR_MOVE_LEAVE`. */
#define HOST_MOVES "leave,join,penalty,stop"

static inline bool is_host_move(cr_move move)
{
    return move >= CR_MOVE_STOP && move <= CR_MOVE_LEAVE;
}

static inline bool is_move(const cr_state *rules, cr_move move)
{
    const struct game *game = game_of(rules);

    if (is_host_move(move)) {
        return move == CR_MOVE_LEAVE || (game->offers && game->offers(rules, move));
    }
    return move >= 0 && move < game->move_count(rules);
}

/* Whether a state knows enough to tell a seat's moves. */
static inline bool knows_moves_of(const struct game *game, const cr_state *state, int seat)
{
    return !is_view(&state->match) || (seat == state->match.viewer &&
                                       (!game->knows_own_moves || game->knows_own_moves(state)));
}

/* Finds the seat that `*seat` names, and says whether it can move at all. */
static inline cr_status find_mover(const struct game *game, const cr_state *state, int *seat)
{
    const struct match *match = &state->match;

    if (*seat != CR_ON_TURN && !is_seat(match, *seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (match->phase == CR_PHASE_OVER) {
        return CR_ERR_MATCH_OVER;
    }
    if (*seat == CR_ON_TURN) {
        *seat = match->turn;
    }
    if (!knows_moves_of(game, state, *seat)) {
        return CR_ERR_HIDDEN;
    }
    return is_in(match, *seat) ? CR_OK : CR_ERR_SEAT_OUT;
}

/* Whether that status of `find_mover` only means that the seat has no moves. */
static inline bool has_no_moves(cr_status status)
{
    return status == CR_ERR_MATCH_OVER || status == CR_ERR_SEAT_OUT;
}

static inline cr_status check_move(const struct game *game, const cr_state *state, int *seat,
                                   cr_move move)
{
    const cr_status status = find_mover(game, state, seat);

    if (!is_host_move(move)) {
        return status == CR_OK ? game->check_move(state, *seat, move) : status;
    }
    if (status != CR_OK && !(status == CR_ERR_SEAT_OUT && move == CR_MOVE_JOIN)) {
        return status;
    }
    if (!is_move(state, move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    return game->check_host_move ? game->check_host_move(state, *seat, move) : CR_OK;
}

/* The move must have passed `check_move`, in a full state. */
static inline void apply_move(const struct game *game, cr_state *state, int seat, cr_move move,
                              struct events *log)
{
    (is_host_move(move) ? game->apply_host_move : game->apply)(state, seat, move, log);
}

#endif
