/* For a host's loop: whom to ask for a move, and what to do when no answer comes. */
#include "bots/bot.h"
#include "output.h"
#include "state.h"

static size_t asking_order(const cr_state *state, int32_t seats[CR_MAX_SEATS])
{
    if (state->match.phase == CR_PHASE_OVER) {
        return 0;
    }
    const struct game *game = game_of(state);
    const int interrupters = game->interrupters ? game->interrupters(state, seats) : 0;
    seats[interrupters] = state->match.turn;
    return (size_t)interrupters + 1;
}

cr_status cr_seats_to_ask(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    int32_t order[CR_MAX_SEATS];

    if (!game_of(state)) {
        return state_fault(state);
    }
    return give_list(order, asking_order(state, order), sizeof *order, seats, capacity, count);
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
    const size_t asked = asking_order(state, order);
    for (size_t i = 0; i < asked; i++) {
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
    const cr_status status = move ? cri_find_mover(state, &seat) : CR_ERR_NULL;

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
    const int asked = (int)asking_order(state, order);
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
