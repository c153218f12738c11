/* The cards of Liar's Poker, and where they lie. */
#include <string.h>

#include "liars_poker/hooks.h"

static bool is_face(cr_card card)
{
    return card >= 0 && card < POKER_FACES;
}

int cr_poker_card_rank(cr_card card)
{
    return is_face(card) ? rank_of(card) : CR_RANK_NONE;
}

int cr_poker_card_suit(cr_card card)
{
    return is_face(card) ? suit_of(card) : CR_SUIT_NONE;
}

int cr_poker_card_is_wild(const cr_rules *rules, cr_card card)
{
    return is_game(as_state(rules), CR_GAME_LIARS_POKER) && is_face(card) &&
           is_wild_card(&as_state(rules)->poker.rules, card);
}

void cri_poker_deck(const cr_state *rules, struct pile *deck)
{
    const int decks = rules->poker.rules.decks;
    const int lowest = CR_POKER_CARD(rules->poker.rules.low_rank, 0);

    deck->size = deck_size(&rules->poker.rules);
    for (int copy = 0; copy < decks; copy++) {
        for (int card = lowest; card < POKER_FACES; card++) {
            deck->cards[(card - lowest) * decks + copy] = (uint8_t)card;
        }
    }
}

cr_status cri_poker_take_cards(const cr_state *rules, const cr_card *cards, size_t count,
                               struct pile *pile)
{
    uint8_t copies[POKER_FACES] = {0};

    if (!cards && count > 0) {
        return CR_ERR_NULL;
    }
    if (count > (size_t)deck_size(&rules->poker.rules)) {
        return CR_ERR_TOO_MANY_CARDS;
    }
    pile->size = (int)count;
    for (size_t i = 0; i < count; i++) {
        if (!is_face(cards[i]) || rank_of(cards[i]) < rules->poker.rules.low_rank) {
            return CR_ERR_NO_SUCH_CARD;
        }
        if (copies[cards[i]]++ == rules->poker.rules.decks) {
            return CR_ERR_TOO_MANY_CARDS;
        }
        pile->cards[i] = (uint8_t)cards[i];
    }
    return CR_OK;
}

/* The higher card of each pair is carried on, so no branch hangs on the cards. */
void cri_poker_insert_card(uint8_t *hand, int size, int card)
{
    for (int i = 0; i < size; i++) {
        const int there = hand[i];
        hand[i] = (uint8_t)(there < card ? there : card);
        card = there < card ? card : there;
    }
    hand[size] = (uint8_t)card;
}

int cri_poker_count_cards(const cr_state *state, int place)
{
    const struct poker *game = &state->poker;

    if (place < PLACE_DRAW) {
        return game->sizes[place];
    }
    return place == PLACE_DRAW ? deck_size(&game->rules) - cards_in_hands(game) : 0;
}

void cri_poker_get_cards(const cr_state *state, int place, struct pile *pile)
{
    const struct poker *game = &state->poker;
    const int start = place < PLACE_DRAW ? hand_start(game, place) : cards_in_hands(game);

    pile->size = cri_poker_count_cards(state, place);
    memcpy(pile->cards, game->cards + start, (size_t)pile->size);
}

void cri_poker_set_cards(cr_state *state, const struct layout *layout)
{
    struct poker *game = &state->poker;
    const struct pile *draw = &layout->places[PLACE_DRAW];
    uint8_t *next = game->cards;

    for (int seat = 0; seat < game->match.players; seat++) {
        const struct pile *hand = &layout->places[seat];
        for (int i = 0; i < hand->size; i++) {
            cri_poker_insert_card(next, i, hand->cards[i]);
        }
        game->sizes[seat] = (uint8_t)hand->size;
        next += hand->size;
    }
    memcpy(next, draw->cards, (size_t)draw->size);
}
