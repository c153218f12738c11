#include "games/liars_poker/odds/knowledge.h"

static int count_copies_of(int card, const uint8_t *cards, int count)
{
    int copies = 0;

    for (int i = 0; i < count; i++) {
        copies += cards[i] == card;
    }
    return copies;
}

void cri_know_cards(const struct poker_rules *rules, const struct pile *table,
                    const uint8_t *placed, int placed_count, struct knowledge *knowledge)
{
    uint8_t copies[CARD_CODES] = {0};
    struct pile pool = {0};

    *knowledge = (struct knowledge){.unknown = count_copies_of(UNSEEN, table->cards, table->size)};
    for (int i = 0; i < placed_count; i++) {
        copies[placed[i]]++;
    }
    for (int card = CR_POKER_CARD(rules->low_rank, 0); card < POKER_FACES; card++) {
        for (int left = copies_in_deck(rules, card) - copies[card]; left > 0; left--) {
            add_to_pile(&pool, card == CR_POKER_JOKER && rules->own_jokers ? CR_POKER_BLANK : card);
        }
    }
    cri_add_to_tally(rules, table->cards, table->size, &knowledge->known);
    cri_add_to_tally(rules, pool.cards, pool.size, &knowledge->pool);
    knowledge->pool_size = pool.size;
}

static int cards_to_pick(const struct poker *view, int seat)
{
    return view->match.phase == CR_PHASE_PICK ? view->counts[seat] - view->sizes[seat] : 0;
}

static void know_makers_hand(const struct poker *view, int maker, struct knowledge *knowledge)
{
    const uint8_t *hand = view->cards + hand_start(view, maker);
    const int unseen = count_copies_of(UNSEEN, hand, view->sizes[maker]);
    const int placed = count_copies_of(CR_POKER_JOKER, view->cards, deck_size(&view->rules));

    knowledge->makers_cards = smaller(unseen + cards_to_pick(view, maker), knowledge->unknown);
    knowledge->makers_jokers = knowledge->makers_cards > 0 ? view->rules.jokers - placed : 0;
}

void cri_knowledge_of(const struct poker *view, int maker, struct knowledge *knowledge)
{
    struct pile table;

    cri_pool_cards(view, maker, &table);
    cri_know_cards(&view->rules, &table, view->cards, deck_size(&view->rules), knowledge);
    for (int seat = 0; seat < view->match.players; seat++) {
        knowledge->unknown += cards_to_pick(view, seat);
    }
    knowledge->unknown = smaller(knowledge->unknown, knowledge->pool_size);
    if (view->rules.own_jokers && is_seat(&view->match, maker)) {
        know_makers_hand(view, maker, knowledge);
    }
}

void cri_learn_card(int card, struct knowledge *knowledge)
{
    count_natural(&knowledge->known, card, 1);
    count_natural(&knowledge->pool, card, -1);
    knowledge->pool_size--;
    knowledge->unknown--;
    knowledge->makers_cards = smaller(knowledge->makers_cards, knowledge->unknown);
}
