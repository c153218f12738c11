#include "core/state.h"

#include "base/shuffle.h"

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

bool cri_has_same_rules(const cr_state *a, const cr_state *b)
{
    const size_t options = sizeof(struct match);

    return a->match.tag == b->match.tag && a->match.players == b->match.players &&
           memcmp(a->bytes + options, b->bytes + options, game_of(a)->rules_size - options) == 0;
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

    for (int zone = 0; zone < ZONES; zone++) {
        layout.zones[zone].size = 0;
    }
    state->match.key = *key;
    game->deck(state, &layout.zones[ZONE_DRAW]);
    cri_shuffle_unnamed(&state->match, &layout.zones[ZONE_DRAW]);
    game->set_cards(state, &layout);
}

/* The words are scrambled apart from each other, which lets the processor overlap them. */
uint64_t cri_hash_state(const cr_state *state)
{
    uint64_t hash = 0;

    for (size_t at = 0; at < sizeof *state; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, state->bytes + at, sizeof word);
        hash += scramble(word + (at + 1) * 0x9e3779b97f4a7c15);
    }
    return hash;
}
