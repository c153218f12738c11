/* What can be asked of a state of any game. */
#include "api/caller.h"
#include "core/places.h"
#include "core/view.h"

const cr_rules *cr_state_rules(const cr_state *state)
{
    return game_of(state) ? (const cr_rules *)state : NULL;
}

cr_phase cr_state_phase(const cr_state *state)
{
    return game_of(state) ? state->match.phase : CR_PHASE_NONE;
}

int cr_state_turn(const cr_state *state)
{
    return game_of(state) ? state->match.turn : CR_SEAT_NONE;
}

int cr_state_dealer(const cr_state *state)
{
    return game_of(state) ? state->match.dealer : CR_SEAT_NONE;
}

int32_t cr_state_round(const cr_state *state)
{
    return game_of(state) ? state->match.round : 0;
}

uint32_t cr_state_winners(const cr_state *state)
{
    return game_of(state) ? state->match.winners : 0;
}

int cr_state_viewer(const cr_state *state)
{
    return game_of(state) ? state->match.viewer : CR_SEAT_NONE;
}

int cr_state_place(const cr_state *state, int seat)
{
    int places[CR_MAX_SEATS];

    if (cr_state_phase(state) != CR_PHASE_OVER || !is_seat(&state->match, seat)) {
        return 0;
    }
    cri_find_places(state, places);
    return places[seat];
}

cr_status cr_state_out(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    if (!game_of(state)) {
        return state_fault(state);
    }
    return give_seats(state->match.out, state->match.out_count, seats, capacity, count);
}

int cr_state_hand_size(const cr_state *state, int seat)
{
    const struct game *game = game_of(state);

    return game && is_seat(&state->match, seat) ? game->count_cards(state, seat) : 0;
}

int cr_state_draw_size(const cr_state *state)
{
    const struct game *game = game_of(state);

    return game ? game->count_cards(state, ZONE_DRAW) : 0;
}

cr_status cr_state_hand(const cr_state *state, int seat, cr_card *cards, size_t capacity,
                        size_t *count)
{
    const struct game *game = game_of(state);
    struct pile hand;

    if (!game) {
        return state_fault(state);
    }
    if (!is_seat(&state->match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (!cri_sees_hand(state, seat)) {
        return CR_ERR_HIDDEN;
    }
    cri_list_hand(state, seat, false, &hand);
    return give_cards(&hand, cards, capacity, count);
}

int32_t cr_state_score(const cr_state *state, int seat)
{
    const struct game *game = game_of(state);

    return game && is_seat(&state->match, seat) ? game->score(state, seat) : 0;
}
