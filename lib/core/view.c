#include "core/view.h"

#include "base/shuffle.h"

void cri_lay_out(const cr_state *state, struct layout *layout)
{
    const struct game *game = game_of(state);

    for (int zone = 0; zone < ZONES; zone++) {
        layout->zones[zone].size = 0;
        if (has_zone(state, zone)) {
            game->get_cards(state, zone, &layout->zones[zone]);
        }
    }
}

void cri_show_faces(const cr_state *state, bool is_back, struct pile *pile)
{
    const struct two_faced *two_faced = game_of(state)->two_faced;

    for (int i = 0; two_faced && i < pile->size; i++) {
        pile->cards[i] = (uint8_t)two_faced->face_of(state, pile->cards[i], is_back);
    }
}

/* The order goes by the face in play and then the other, so it tells no more than they do. */
void cri_list_hand(const cr_state *state, int seat, bool is_back, struct pile *faces)
{
    const struct two_faced *two_faced = game_of(state)->two_faced;
    uint16_t both[CR_MAX_CARDS];

    game_of(state)->get_cards(state, seat, faces);
    for (int i = 0; two_faced && i < faces->size; i++) {
        const int card = faces->cards[i];
        const int pair =
            two_faced->face_of(state, card, false) << 8 | two_faced->face_of(state, card, true);
        int at = i;
        for (; at > 0 && both[at - 1] > pair; at--) {
            both[at] = both[at - 1];
        }
        both[at] = (uint16_t)pair;
    }
    for (int i = 0; two_faced && i < faces->size; i++) {
        faces->cards[i] = (uint8_t)(is_back ? both[i] : both[i] >> 8);
    }
}

void cri_list_deck(const cr_state *rules, bool is_back, struct pile *faces)
{
    cr_state table;

    cri_empty_table(rules, &table);
    game_of(rules)->deck(rules, faces);
    cri_show_faces(&table, is_back, faces);
}

bool cri_sees_hand(const cr_state *state, int seat)
{
    struct pile hand;

    cri_list_hand(state, seat, false, &hand);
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
        } else if (game->two_faced) {
            game->get_cards(state, zone, pile);
            game->two_faced->conceal(state, viewer, zone, pile);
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
    game->copy_known(state, view);
    game->set_cards(view, &layout);
}

void cri_view(const cr_state *state, int viewer, cr_state *view)
{
    if (viewer == state->match.viewer) {
        *view = *state;
    } else {
        build_view(state, viewer, view);
    }
}

void cri_deal_unseen(const cr_state *view, const struct key *key, uint32_t number,
                     struct layout *layout, cr_state *state)
{
    const struct game *game = game_of(view);
    struct stream stream;
    struct pile deck;
    struct pile unnamed;

    cri_stream_open(&stream, key, number, 0, FOR_SAMPLE);
    if (game->two_faced) {
        game->two_faced->complete(layout, &stream);
    }
    game->deck(view, &deck);
    cri_unnamed_cards(&deck, layout, &unnamed);
    cri_shuffle(&stream, unnamed.cards, unnamed.size);
    for (struct pile *pile = layout->zones; pile < layout->zones + ZONES; pile++) {
        for (int i = 0; i < pile->size; i++) {
            if (pile->cards[i] == UNSEEN) {
                pile->cards[i] = unnamed.cards[--unnamed.size];
            }
        }
    }
    memmove(state, view, sizeof *state);
    state->match.viewer = CR_ALL_SEEING;
    state->match.key = cri_stream_key(&stream);
    game->set_cards(state, layout);
    if (game->fill_secrets) {
        game->fill_secrets(state, &stream);
    }
}

void cri_fill_in(const cr_state *view, const struct key *key, uint32_t number,
                 struct layout *layout, cr_state *state)
{
    cri_lay_out(view, layout);
    cri_deal_unseen(view, key, number, layout, state);
}

void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state)
{
    struct layout layout;

    cri_fill_in(view, key, number, &layout, state);
}
