/* The deck of Liar's Poker. */
#include "games/liars_poker/hooks.h"

void cri_poker_deck(const cr_state *rules, struct pile *deck)
{
    const int decks = as_poker(rules)->rules.decks;
    const int lowest = CR_POKER_CARD(as_poker(rules)->rules.low_rank, 0);

    deck->size = deck_size(&as_poker(rules)->rules);
    for (int copy = 0; copy < decks; copy++) {
        for (int card = lowest; card < POKER_FACES; card++) {
            deck->cards[(card - lowest) * decks + copy] = (uint8_t)card;
        }
    }
}

/* The largest deck holds every other. */
bool cri_poker_any_deck(int index, struct pile *deck)
{
    for (deck->size = 0; deck->size < MAX_DECKS * POKER_FACES;) {
        add_to_pile(deck, deck->size / MAX_DECKS);
    }
    return index == 0;
}

void cri_poker_describe_card(cr_card card, cr_card_info *info)
{
    info->symbol = CR_SYMBOL_NUMBER;
    info->rank = rank_of(card);
    info->suit = suit_of(card);
}

bool cri_poker_is_wild(const cr_state *rules, cr_card card)
{
    return is_wild_card(&as_poker(rules)->rules, card);
}
