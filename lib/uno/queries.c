/* What can be asked of an UNO table. */
#include "output.h"
#include "uno/hooks.h"

static bool is_uno(const cr_state *state)
{
    return is_game(state, CR_GAME_UNO);
}

int cr_uno_direction(const cr_state *state)
{
    if (!is_uno(state)) {
        return 0;
    }
    return state->uno.direction == LEFT ? CR_DIRECTION_LEFT : CR_DIRECTION_RIGHT;
}

cr_card cr_uno_top(const cr_state *state)
{
    return is_uno(state) && state->uno.discard_size > 0 ? top_card(&state->uno) : CR_CARD_NONE;
}

cr_status cr_uno_discards(const cr_state *state, cr_card *cards, size_t capacity, size_t *count)
{
    struct pile discards;

    if (!is_uno(state)) {
        return state_fault(state);
    }
    cri_uno_get_cards(state, PLACE_DISCARD, &discards);
    return give_cards(&discards, cards, capacity, count);
}

int cr_uno_color(const cr_state *state)
{
    return is_uno(state) ? state->uno.color : CR_COLOR_NONE;
}

int cr_uno_prior_color(const cr_state *state)
{
    return is_uno(state) ? state->uno.prior_color : CR_COLOR_NONE;
}

int cr_uno_pending(const cr_state *state)
{
    return is_uno(state) ? state->uno.pending : 0;
}

int cr_uno_player(const cr_state *state)
{
    return is_uno(state) ? state->uno.player : CR_SEAT_NONE;
}

cr_card cr_uno_drawn(const cr_state *state)
{
    if (!is_uno(state)) {
        return CR_CARD_NONE;
    }
    return state->uno.drawn == UNSEEN ? CR_CARD_HIDDEN : state->uno.drawn;
}

uint32_t cr_uno_exposed(const cr_state *state)
{
    return is_uno(state) ? state->uno.exposed : 0;
}

int32_t cr_uno_score(const cr_state *state, int seat)
{
    return is_uno(state) && is_seat(&state->match, seat) ? state->uno.scores[seat] : 0;
}
