/* From a state to what one seat may know of it, and back by chance. */
#include <string.h>

#include "shuffle.h"
#include "state.h"

void cri_lay_out(const cr_state *state, struct layout *layout)
{
    const struct game *game = game_of(state);

    for (int place = 0; place < PLACES; place++) {
        layout->places[place].size = 0;
        if (place < state->match.players || place >= PLACE_DRAW) {
            game->get_cards(state, place, &layout->places[place]);
        }
    }
}

bool cri_sees_hand(const cr_state *state, int seat)
{
    struct pile hand;

    game_of(state)->get_cards(state, seat, &hand);
    return !memchr(hand.cards, UNSEEN, (size_t)hand.size);
}

static bool may_see(const struct match *match, int viewer, int place)
{
    if (place >= PLACE_DRAW) {
        return place == PLACE_DISCARD;
    }
    return is_seat(match, place) && (place == viewer || !is_mid_round(match));
}

static void copy_public_facts(const struct match *match, struct match *view)
{
    view->phase = match->phase;
    view->turn = match->turn;
    view->dealer = match->dealer;
    view->winners = match->winners;
    view->round = match->round;
    view->shuffles = match->shuffles;
    for (int i = 0; i < match->out_count; i++) {
        cri_unseat(view, match->out[i]);
    }
}

/* The view starts from zero and is given what is known, so a new secret cannot leak by default. */
void cri_build_view(const cr_state *state, int viewer, cr_state *view)
{
    const struct game *game = game_of(state);
    struct layout layout;

    for (int place = 0; place < PLACES; place++) {
        struct pile *pile = &layout.places[place];
        if (may_see(&state->match, viewer, place)) {
            game->get_cards(state, place, pile);
        } else {
            const bool exists = place == PLACE_DRAW || is_seat(&state->match, place);
            pile->size = exists ? game->count_cards(state, place) : 0;
            memset(pile->cards, UNSEEN, (size_t)pile->size);
        }
    }
    cri_empty_table(state, view);
    view->match.viewer = (int8_t)viewer;
    copy_public_facts(&state->match, &view->match);
    game->set_cards(view, &layout);
    game->copy_known(state, view);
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
    if (viewer == state->match.viewer) {
        return cr_state_copy(state, view);
    }
    if (is_view(&state->match) && viewer != CR_SPECTATOR) {
        return CR_ERR_HIDDEN;
    }
    cri_build_view(state, viewer, &built);
    return cr_state_copy(&built, view);
}

void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state)
{
    const struct game *game = game_of(view);
    struct stream stream;
    struct layout layout;
    struct pile deck;
    struct pile unnamed;

    cri_stream_open(&stream, key, number, 0, FOR_SAMPLE);
    cri_lay_out(view, &layout);
    game->deck(view, &deck);
    cri_unnamed_cards(&deck, &layout, &unnamed);
    cri_shuffle(&stream, unnamed.cards, unnamed.size);
    for (struct pile *pile = layout.places; pile < layout.places + PLACES; pile++) {
        for (int i = 0; i < pile->size; i++) {
            if (pile->cards[i] == UNSEEN) {
                pile->cards[i] = unnamed.cards[--unnamed.size];
            }
        }
    }
    memmove(state, view, sizeof *state);
    state->match.viewer = CR_ALL_SEEING;
    state->match.key = cri_stream_key(&stream);
    game->set_cards(state, &layout);
    if (game->fill_secrets) {
        game->fill_secrets(state, &stream);
    }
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
