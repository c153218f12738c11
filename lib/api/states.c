/* Making, copying and comparing states, and their views. */
#include <stdlib.h>

#include "api/caller.h"
#include "core/view.h"

cr_status cr_seed_from_number(uint64_t number, cr_seed *seed)
{
    if (!seed) {
        return CR_ERR_NULL;
    }
    *seed = cri_seed_of_number(number);
    return CR_OK;
}

size_t cr_state_size(void)
{
    return sizeof(cr_state);
}

cr_status cr_state_init(const cr_rules *rules, const cr_seed *seed, cr_state *state)
{
    cr_state fresh;

    if (!game_of(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    if (!seed || !state) {
        return CR_ERR_NULL;
    }
    const struct key key = cri_key_from_seed(seed);
    cri_empty_table(as_state(rules), &fresh);
    cri_start_match(&fresh, &key);
    return cr_state_copy(&fresh, state);
}

cr_status cr_state_new(const cr_rules *rules, const cr_seed *seed, cr_state **state)
{
    cr_state fresh;
    const cr_status status = cr_state_init(rules, seed, &fresh);

    return status == CR_OK ? cr_state_clone(&fresh, state) : status;
}

cr_status cr_state_clone(const cr_state *state, cr_state **clone)
{
    if (!game_of(state)) {
        return state_fault(state);
    }
    if (!clone) {
        return CR_ERR_NULL;
    }
    cr_state *copy = malloc(sizeof *copy);
    if (!copy) {
        return CR_ERR_MEMORY;
    }
    memcpy(copy, state, sizeof *copy);
    *clone = copy;
    return CR_OK;
}

cr_status cr_state_copy(const cr_state *state, cr_state *copy)
{
    if (!game_of(state)) {
        return state_fault(state);
    }
    if (!copy) {
        return CR_ERR_NULL;
    }
    memmove(copy, state, sizeof *copy);
    return CR_OK;
}

void cr_state_free(cr_state *state)
{
    free(state);
}

int cr_state_equal(const cr_state *a, const cr_state *b)
{
    return game_of(a) && game_of(b) && is_same_state(a, b);
}

uint64_t cr_state_hash(const cr_state *state)
{
    return game_of(state) ? cri_hash_state(state) : 0;
}

cr_status cr_state_view(const cr_state *state, int viewer, cr_state *view)
{
    cr_state built;

    if (!game_of(state)) {
        return state_fault(state);
    }
    if (viewer != CR_SPECTATOR && !is_seat(&state->match, viewer)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (is_view(&state->match) && viewer != CR_SPECTATOR && viewer != state->match.viewer) {
        return CR_ERR_HIDDEN;
    }
    cri_view(state, viewer, &built);
    return cr_state_copy(&built, view);
}

cr_status cr_view_sample(const cr_state *view, const cr_seed *seed, cr_state *state)
{
    if (!game_of(view)) {
        return state_fault(view);
    }
    if (!seed || !state) {
        return CR_ERR_NULL;
    }
    if (!is_view(&view->match)) {
        return CR_ERR_NOT_A_VIEW;
    }
    const struct key key = cri_key_from_seed(seed);
    cri_sample(view, &key, 0, state);
    return CR_OK;
}
