/* Making, copying and comparing states. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#include "shuffle.h"

void cri_empty_table(const cr_state *rules, cr_state *state)
{
    const struct game *game = game_of(rules);
    const size_t options = sizeof(struct match);

    memset(state, 0, sizeof *state);
    memcpy((char *)state + options, (const char *)rules + options, game->rules_size - options);
    state->match.tag = rules->match.tag;
    state->match.players = rules->match.players;
    state->match.viewer = CR_ALL_SEEING;
    state->match.phase = CR_PHASE_DEAL;
    state->match.dealer = CR_SEAT_NONE;
    cri_seat_everyone(&state->match);
    game->clear(state);
}

void cri_shuffle_unnamed(const struct match *match, struct pile *unnamed)
{
    struct stream stream;

    cri_stream_open(&stream, &match->key, (uint32_t)match->round, (uint32_t)match->shuffles,
                    FOR_SETUP);
    cri_shuffle(&stream, unnamed->cards, unnamed->size);
}

void cri_start_match(cr_state *state, const struct key *key)
{
    const struct game *game = game_of(state);
    struct layout layout;

    for (int place = 0; place < PLACES; place++) {
        layout.places[place].size = 0;
    }
    state->match.key = *key;
    game->deck(state, &layout.places[PLACE_DRAW]);
    cri_shuffle_unnamed(&state->match, &layout.places[PLACE_DRAW]);
    game->set_cards(state, &layout);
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
    return game_of(a) && game_of(b) && memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

uint64_t cr_state_hash(const cr_state *state)
{
    uint64_t hash = 0;

    if (!game_of(state)) {
        return 0;
    }
    /* The words are scrambled apart from each other, which lets the processor overlap them. */
    for (size_t at = 0; at < sizeof *state; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)state + at, sizeof word);
        hash += scramble(word + (at + 1) * 0x9e3779b97f4a7c15);
    }
    return hash;
}
