/* Where the cards of an UNO game lie. */
#include "games/uno/rules/rules.h"

void cri_uno_deck(const cr_state *rules, struct pile *deck)
{
    deck->size = edition_of(as_uno(rules))->list_deck(as_uno(rules)->rules.deck, deck->cards);
}

/* An edition has one deck, and gives it each time. The classic deck is a part of both others. */
bool cri_uno_any_deck(const struct game *game, int index, struct pile *deck)
{
    const struct edition *edition = game->details;

    deck->size = edition->list_deck(index, deck->cards);
    return index < DECK_CLASSIC;
}

void cri_uno_clear(cr_state *state)
{
    edit_uno(state)->color = CR_COLOR_NONE;
    settle_card(edit_uno(state), NULL);
}

int cri_uno_count_cards(const cr_state *state, int zone)
{
    const struct uno *game = as_uno(state);

    if (zone < ZONE_DRAW) {
        return game->sizes[zone];
    }
    return zone == ZONE_DRAW      ? game->draw_size
           : zone == ZONE_DISCARD ? game->discard_size
                                  : game->aside_size;
}

static int start_of_pile(const struct uno *game, int zone)
{
    return zone == ZONE_DRAW      ? pile_start(game)
           : zone == ZONE_DISCARD ? 0
                                  : MOST_UNO_CARDS - game->aside_size;
}

void cri_uno_get_cards(const cr_state *state, int zone, struct pile *pile)
{
    const struct uno *game = as_uno(state);

    if (zone < ZONE_DRAW) {
        list_hand(game, zone, pile);
        while (pile->size < game->sizes[zone]) {
            add_to_pile(pile, UNSEEN);
        }
    } else {
        pile->size = cri_uno_count_cards(state, zone);
        memcpy(pile->cards, game->piles + start_of_pile(game, zone), (size_t)pile->size);
    }
}

static void set_hand(struct uno *game, int seat, const struct pile *hand)
{
    game->unseen[seat] = 0;
    for (int i = 0; i < hand->size; i++) {
        game->unseen[seat] += face_on(game, hand->cards[i]) == UNSEEN;
        if (hand->cards[i] != UNSEEN || is_two_faced(game)) {
            add_card(game, seat, hand->cards[i]);
        }
    }
    game->sizes[seat] = (uint8_t)hand->size;
}

void cri_uno_set_cards(cr_state *state, const struct layout *layout)
{
    struct uno *game = edit_uno(state);
    const struct pile *discards = &layout->zones[ZONE_DISCARD];

    game->draw_size = (uint8_t)layout->zones[ZONE_DRAW].size;
    game->discard_size = (uint8_t)discards->size;
    game->aside_size = (uint8_t)layout->zones[ZONE_ASIDE].size;
    game->top =
        (uint8_t)(discards->size > 0 ? face_on(game, discards->cards[discards->size - 1]) : 0);
    memset(game->piles, 0, sizeof game->piles);
    for (int zone = ZONE_DRAW; zone < ZONES; zone++) {
        memcpy(game->piles + start_of_pile(game, zone), layout->zones[zone].cards,
               (size_t)layout->zones[zone].size);
    }
    for (int seat = 0; seat < game->match.players; seat++) {
        empty_hand(game, seat);
        set_hand(game, seat, &layout->zones[seat]);
    }
}
