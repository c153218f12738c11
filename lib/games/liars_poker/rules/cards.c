/* The deck of Liar's Poker. */
#include "games/liars_poker/hooks.h"

static void list_suited(int lowest, int decks, uint8_t *cards)
{
    for (int copy = 0; copy < decks; copy++) {
        for (int card = lowest; card < SUITED_FACES; card++) {
            cards[(card - lowest) * decks + copy] = (uint8_t)card;
        }
    }
}

static void build_poker_deck(const struct poker_rules *rules, struct pile *deck)
{
    const int lowest = CR_POKER_CARD(rules->low_rank, 0);

    /* Told that there is one deck, the compiler writes many cards at a time. */
    if (rules->decks == 1) {
        list_suited(lowest, 1, deck->cards);
    } else {
        list_suited(lowest, rules->decks, deck->cards);
    }
    deck->size = suited_cards(rules);
    for (int extra = 0; extra < rules->jokers + rules->blanks; extra++) {
        add_to_pile(deck, extra < rules->jokers ? CR_POKER_JOKER : CR_POKER_BLANK);
    }
}

void cri_poker_deck(const cr_state *rules, struct pile *deck)
{
    build_poker_deck(&as_poker(rules)->rules, deck);
}

/* Four whole decks leave no room for a joker or a blank. To have them all takes a deck fewer or two
 * ranks fewer, and with one rank fewer they share the room that it leaves. */
bool cri_poker_any_deck(const struct game *game, int index, struct pile *deck)
{
    (void)game;
    static const struct poker_rules largest[] = {
        {.decks = MAX_DECKS, .low_rank = DEUCE},
        {.decks = MAX_DECKS - 1, .low_rank = DEUCE, .jokers = MOST_EXTRAS, .blanks = MOST_EXTRAS},
        {.decks = MAX_DECKS, .low_rank = DEUCE + 2, .jokers = MOST_EXTRAS, .blanks = MOST_EXTRAS},
    };
    const int jokers = MOST_EXTRAS - (index - COUNT_OF(largest));
    const int blanks = MAX_DECKS * SUITS - jokers;
    const struct poker_rules shared = {.decks = MAX_DECKS,
                                       .low_rank = DEUCE + 1,
                                       .jokers = (uint8_t)jokers,
                                       .blanks = (uint8_t)blanks};

    if (blanks > MOST_EXTRAS) {
        return false;
    }
    build_poker_deck(index < COUNT_OF(largest) ? &largest[index] : &shared, deck);
    return true;
}

void cri_poker_describe_card(const struct game *game, cr_card card, cr_card_info *info)
{
    (void)game;
    if (is_suited(card)) {
        info->symbol = CR_SYMBOL_NUMBER;
        info->rank = rank_of(card);
        info->suit = suit_of(card);
    } else {
        info->symbol = card == CR_POKER_JOKER ? CR_SYMBOL_JOKER : CR_SYMBOL_BLANK;
    }
}

bool cri_poker_is_wild(const cr_state *rules, cr_card card)
{
    return is_wild_card(&as_poker(rules)->rules, card);
}
