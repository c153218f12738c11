#include "core/view.h"

#include "base/shuffle.h"

static void lay_out(const cr_state *state, struct layout *layout)
{
    const struct game *game = game_of(state);

    for (int zone = 0; zone < ZONES; zone++) {
        layout->zones[zone].size = 0;
        if (has_zone(state, zone)) {
            game->get_cards(state, zone, &layout->zones[zone]);
        }
    }
}

bool cri_sees_hand(const cr_state *state, int seat)
{
    struct pile hand;

    game_of(state)->get_cards(state, seat, &hand);
    return !memchr(hand.cards, UNSEEN, (size_t)hand.size);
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
    cri_set_playing(view, match->playing);
}

/* The view starts from zero and is given what is known, so a new secret cannot leak by default. */
static void build_view(const cr_state *state, int viewer, cr_state *view)
{
    const struct game *game = game_of(state);
    struct layout layout;

    for (int zone = 0; zone < ZONES; zone++) {
        struct pile *pile = &layout.zones[zone];
        if (!has_zone(state, zone)) {
            pile->size = 0;
        } else if (game->sees(state, viewer, zone)) {
            game->get_cards(state, zone, pile);
        } else {
            pile->size = game->count_cards(state, zone);
            memset(pile->cards, UNSEEN, (size_t)pile->size);
        }
    }
    cri_empty_table(state, view);
    view->match.viewer = (int8_t)viewer;
    copy_public_facts(&state->match, &view->match);
    game->set_cards(view, &layout);
    game->copy_known(state, view);
}

void cri_view(const cr_state *state, int viewer, cr_state *view)
{
    if (viewer == state->match.viewer) {
        *view = *state;
    } else {
        build_view(state, viewer, view);
    }
}

void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state)
{
    const struct game *game = game_of(view);
    struct stream stream;
    struct layout layout;
    struct pile deck;
    struct pile unnamed;

    cri_stream_open(&stream, key, number, 0, FOR_SAMPLE);
    lay_out(view, &layout);
    game->deck(view, &deck);
    cri_unnamed_cards(&deck, &layout, &unnamed);
    cri_shuffle(&stream, unnamed.cards, unnamed.size);
    for (struct pile *pile = layout.zones; pile < layout.zones + ZONES; pile++) {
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
