/* Listing, checking and making moves. */
#include "output.h"
#include "state.h"

static inline cr_status find_mover(const struct game *game, const cr_state *state, int *seat)
{
    if (!game) {
        return state_fault(state);
    }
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
    if (is_view(match) &&
        (*seat != match->viewer || (game->knows_own_moves && !game->knows_own_moves(state)))) {
        return CR_ERR_HIDDEN;
    }
    return is_in(match, *seat) ? CR_OK : CR_ERR_SEAT_OUT;
}

cr_status cri_find_mover(const cr_state *state, int *seat)
{
    return find_mover(game_of(state), state, seat);
}

static inline cr_status check(const struct game *game, const cr_state *state, int *seat,
                              cr_move move)
{
    const cr_status status = find_mover(game, state, seat);

    return status != CR_OK || move == CR_MOVE_LEAVE ? status : game->check_move(state, *seat, move);
}

/* Whatever the move, a view gives the same answer. */
static inline cr_status check_in_full(const struct game *game, const cr_state *state, int *seat,
                                      cr_move move)
{
    return game && is_view(&state->match) ? CR_ERR_HIDDEN : check(game, state, seat, move);
}

static inline void make(const struct game *game, cr_state *state, int seat, cr_move move,
                        struct events *log)
{
    if (move == CR_MOVE_LEAVE) {
        game->leave(state, seat, log);
    } else {
        game->apply(state, seat, move, log);
    }
}

cr_status cr_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity,
                         size_t *count)
{
    const struct game *game = game_of(state);
    const cr_status status = find_mover(game, state, &seat);

    if (!is_buffer(moves, capacity, count)) {
        return CR_ERR_NULL;
    }
    if (status == CR_OK) {
        return reserve(moves, capacity, count, game->legal_moves(state, seat, moves, capacity));
    }
    if (status == CR_ERR_MATCH_OVER || status == CR_ERR_SEAT_OUT) {
        return reserve(moves, capacity, count, 0);
    }
    return status;
}

cr_status cr_check_move(const cr_state *state, int seat, cr_move move)
{
    return check(game_of(state), state, &seat, move);
}

cr_status cr_apply(const cr_state *state, int seat, cr_move move, cr_state *next)
{
    const struct game *game = game_of(state);
    const cr_status status = next ? check_in_full(game, state, &seat, move) : CR_ERR_NULL;

    if (status != CR_OK) {
        return status;
    }
    if (next != state) {
        memmove(next, state, sizeof *next);
    }
    make(game, next, seat, move, NULL);
    return CR_OK;
}

static size_t record_events(const cr_state *state, int seat, cr_move move, int viewer,
                            cr_event *events)
{
    struct events log = {events, 0, viewer};
    cr_state scratch = *state;

    make(game_of(state), &scratch, seat, move, &log);
    return log.count;
}

cr_status cr_move_events(const cr_state *state, int seat, cr_move move, int viewer,
                         cr_event *events, size_t capacity, size_t *count)
{
    cr_status status = check_in_full(game_of(state), state, &seat, move);

    if (status != CR_OK) {
        return status;
    }
    if (viewer != CR_SPECTATOR && viewer != CR_ALL_SEEING && !is_seat(&state->match, viewer)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    status = reserve(events, capacity, count, record_events(state, seat, move, viewer, NULL));
    if (status == CR_OK) {
        record_events(state, seat, move, viewer, events);
    }
    return status;
}
