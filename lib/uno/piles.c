/* Where UNO's cards lie. */
#include <string.h>

#include "uno/hooks.h"
#include "uno/table.h"

void cri_uno_reshuffle(struct uno *game, struct events *log)
{
    const int top = top_card(game);

    game->draw_size = (uint8_t)(game->discard_size - 1);
    memmove(draw_pile(game), game->piles, game->draw_size);
    memset(game->piles, 0, (size_t)(UNO_CARDS - game->draw_size));
    game->piles[0] = (uint8_t)top;
    game->discard_size = 1;
    cri_shuffle_in_play(&game->match, draw_pile(game), game->draw_size);
    tell(log, CR_EVENT_RESHUFFLED, CR_SEAT_NONE, game->draw_size);
}

void cri_uno_put_under_pile(struct uno *game, const uint8_t *cards, int count)
{
    memmove(draw_pile(game) - count, draw_pile(game), game->draw_size);
    memcpy(game->piles + UNO_CARDS - count, cards, (size_t)count);
    game->draw_size += (uint8_t)count;
}

int cri_uno_count_cards(const cr_state *state, int place)
{
    const struct uno *game = &state->uno;

    if (place < PLACE_DRAW) {
        return game->sizes[place];
    }
    return place == PLACE_DRAW ? game->draw_size : game->discard_size;
}

void cri_uno_get_cards(const cr_state *state, int place, struct pile *pile)
{
    const struct uno *game = &state->uno;

    if (place < PLACE_DRAW) {
        cri_uno_list_hand(&game->hands[place], pile);
        while (pile->size < game->sizes[place]) {
            add_to_pile(pile, UNSEEN);
        }
    } else {
        pile->size = cri_uno_count_cards(state, place);
        memcpy(pile->cards, game->piles + (place == PLACE_DRAW ? UNO_CARDS - pile->size : 0),
               (size_t)pile->size);
    }
}

void cri_uno_set_cards(cr_state *state, const struct layout *layout)
{
    struct uno *game = &state->uno;
    const struct pile *draw = &layout->places[PLACE_DRAW];
    const struct pile *discards = &layout->places[PLACE_DISCARD];

    for (int seat = 0; seat < game->match.players; seat++) {
        const struct pile *hand = &layout->places[seat];
        game->hands[seat] = (struct hand){0, 0};
        game->sizes[seat] = (uint8_t)hand->size;
        game->unseen[seat] = 0;
        for (int i = 0; i < hand->size; i++) {
            if (hand->cards[i] == UNSEEN) {
                game->unseen[seat]++;
            } else {
                add_card(&game->hands[seat], hand->cards[i]);
            }
        }
    }
    game->draw_size = (uint8_t)draw->size;
    game->discard_size = (uint8_t)discards->size;
    game->top = discards->size > 0 ? discards->cards[discards->size - 1] : 0;
    memset(game->piles, 0, sizeof game->piles);
    memcpy(game->piles, discards->cards, game->discard_size);
    memcpy(draw_pile(game), draw->cards, game->draw_size);
}
