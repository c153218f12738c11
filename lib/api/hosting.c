/* For a host's loop: whom to ask for a move, and what to do when no answer comes. */
#include "api/caller.h"
#include "core/asking.h"
#include "core/moves.h"

cr_status cr_seats_to_ask(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    int32_t order[CR_MAX_SEATS];

    if (!game_of(state)) {
        return state_fault(state);
    }
    return give_list(order, (size_t)asking_order(state, order), sizeof *order, seats, capacity,
                     count);
}

cr_status cr_seats_to_move(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    const struct game *game = game_of(state);
    int32_t order[CR_MAX_SEATS];
    uint64_t listed = 0;
    size_t movers = 0;

    if (!game) {
        return state_fault(state);
    }
    if (is_view(&state->match)) {
        return CR_ERR_HIDDEN;
    }
    const int asked = asking_order(state, order);
    for (int i = 0; i < asked; i++) {
        const int seat = order[i];
        if (!has_bit(listed, seat) && game->legal_moves(state, seat, NULL, 0) > 0) {
            listed |= BIT(seat);
            order[movers++] = seat;
        }
    }
    return give_list(order, movers, sizeof *order, seats, capacity, count);
}

cr_status cr_timeout_move(const cr_state *state, int seat, cr_move *move)
{
    if (!move || !game_of(state)) {
        return move ? state_fault(state) : CR_ERR_NULL;
    }
    const cr_status status = find_mover(game_of(state), state, &seat);
    if (status != CR_OK) {
        return status;
    }
    if (seat != state->match.turn) {
        return CR_ERR_NOT_YOUR_TURN;
    }
    *move = game_of(state)->timeout_move(state);
    return CR_OK;
}

cr_status cr_asked_moves(const cr_state *state, int index, cr_move *moves, size_t capacity,
                         size_t *count)
{
    int32_t order[CR_MAX_SEATS];
    cr_move legal[CR_MAX_MOVES];
    size_t legal_count = 0;
    size_t kept = 0;

    if (!game_of(state)) {
        return state_fault(state);
    }
    const int asked = asking_order(state, order);
    if (index < 0 || index >= asked) {
        return CR_ERR_RANGE;
    }
    const cr_status status = cr_legal_moves(state, order[index], legal, CR_MAX_MOVES, &legal_count);
    for (size_t i = 0; i < legal_count; i++) {
        if (index == asked - 1 || may_interrupt_with(state, order[index], legal[i])) {
            legal[kept++] = legal[i];
        }
    }
    return status == CR_OK ? give_list(legal, kept, sizeof *legal, moves, capacity, count) : status;
}
