/* Where the cards of Liar's Poker lie, and who sees them. */
#include "games/liars_poker/hooks.h"

int cri_poker_count_cards(const cr_state *state, int zone)
{
    const struct poker *game = as_poker(state);

    if (zone == ZONE_DRAW) {
        return deck_size(&game->rules) - cards_on_table(game);
    }
    return zone == ZONE_COMMON ? game->common_size : game->sizes[zone];
}

void cri_poker_get_cards(const cr_state *state, int zone, struct pile *pile)
{
    const struct poker *game = as_poker(state);
    const int start = zone == ZONE_DRAW     ? cards_on_table(game)
                      : zone == ZONE_COMMON ? cards_in_hands(game)
                                            : hand_start(game, zone);

    pile->size = cri_poker_count_cards(state, zone);
    memcpy(pile->cards, game->cards + start, (size_t)pile->size);
}

void cri_poker_set_cards(cr_state *state, const struct layout *layout)
{
    struct poker *game = edit_poker(state);
    const struct pile *common = &layout->zones[ZONE_COMMON];
    const struct pile *draw = &layout->zones[ZONE_DRAW];
    uint8_t *next = game->cards;

    for (int seat = 0; seat < game->match.players; seat++) {
        const struct pile *hand = &layout->zones[seat];
        for (int i = 0; i < hand->size; i++) {
            insert_in_order(next, i, hand->cards[i]);
        }
        game->sizes[seat] = (uint8_t)hand->size;
        next += hand->size;
    }
    game->common_size = (uint8_t)common->size;
    memcpy(next, common->cards, (size_t)common->size);
    memcpy(next + common->size, draw->cards, (size_t)draw->size);
}

/* After a challenge the hands lie face up, until the next deal. */
bool cri_poker_sees(const cr_state *state, int viewer, int zone)
{
    return zone == ZONE_COMMON ||
           (zone < ZONE_DRAW && (zone == viewer || !is_mid_round(&state->match)));
}
