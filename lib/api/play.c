/* Listing, checking and making moves. */
#include "api/caller.h"
#include "core/moves.h"

cr_status cr_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity,
                         size_t *count)
{
    const struct game *game = game_of(state);
    const cr_status status = game ? find_mover(game, state, &seat) : state_fault(state);

    if (!is_buffer(moves, capacity, count)) {
        return CR_ERR_NULL;
    }
    if (status == CR_OK) {
        return reserve(moves, capacity, count, game->legal_moves(state, seat, moves, capacity));
    }
    return has_no_moves(status) ? reserve(moves, capacity, count, 0) : status;
}

cr_status cr_check_move(const cr_state *state, int seat, cr_move move)
{
    return game_of(state) ? check_move(game_of(state), state, &seat, move) : state_fault(state);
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
    apply_move(game, next, seat, move, NULL);
    return CR_OK;
}

static size_t record_events(const cr_state *state, int seat, cr_move move, int viewer,
                            cr_event *events)
{
    struct events log = {.list = events, .viewer = viewer};
    cr_state scratch = *state;

    apply_move(game_of(state), &scratch, seat, move, &log);
    return log.count;
}

cr_status cr_move_events(const cr_state *state, int seat, cr_move move, int viewer,
                         cr_event *events, size_t capacity, size_t *count)
{
    cr_status status = check_in_full(game_of(state), state, &seat, move);

    if (status != CR_OK) {
        return status;
    }
    if (!is_viewer(&state->match, viewer)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    status = reserve(events, capacity, count, record_events(state, seat, move, viewer, NULL));
    if (status == CR_OK) {
        record_events(state, seat, move, viewer, events);
    }
    return status;
}
