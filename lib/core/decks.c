#include "core/decks.h"

const struct pile *cri_shuffle_deck(cr_state *state, struct shared_decks *shared, struct pile *room)
{
    struct match *match = &state->match;
    struct pile *deck = room;

    if (shared && match->round < SHARED_ROUNDS) {
        deck = &shared->of_round[match->round];
        if (has_bit(shared->rounds, match->round)) {
            match->shuffles++;
            return deck;
        }
        shared->rounds |= BIT(match->round);
    }
    game_of(state)->deck(state, deck);
    cri_shuffle_in_play(match, deck->cards, deck->size);
    return deck;
}
