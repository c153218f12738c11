/* Where UNO's cards lie. */
#include "games/uno/rules/rules.h"

int cri_uno_count_cards(const cr_state *state, int zone)
{
    const struct uno *game = as_uno(state);

    if (zone < ZONE_DRAW) {
        return game->sizes[zone];
    }
    return zone == ZONE_DRAW ? game->draw_size : game->discard_size;
}

void cri_uno_get_cards(const cr_state *state, int zone, struct pile *pile)
{
    const struct uno *game = as_uno(state);

    if (zone < ZONE_DRAW) {
        list_hand(&game->hands[zone], pile);
        while (pile->size < game->sizes[zone]) {
            add_to_pile(pile, UNSEEN);
        }
    } else {
        pile->size = cri_uno_count_cards(state, zone);
        memcpy(pile->cards, game->piles + (zone == ZONE_DRAW ? UNO_CARDS - pile->size : 0),
               (size_t)pile->size);
    }
}

void cri_uno_set_cards(cr_state *state, const struct layout *layout)
{
    struct uno *game = edit_uno(state);
    const struct pile *draw = &layout->zones[ZONE_DRAW];
    const struct pile *discards = &layout->zones[ZONE_DISCARD];

    for (int seat = 0; seat < game->match.players; seat++) {
        const struct pile *hand = &layout->zones[seat];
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
