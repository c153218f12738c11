#include "games/liars_poker/odds/knowledge.h"

void cri_know_cards(const struct poker_rules *rules, const uint8_t *cards, int count, int on_table,
                    struct knowledge *knowledge)
{
    uint8_t copies[CARD_CODES] = {0};
    struct pile pool = {0};

    *knowledge = (struct knowledge){0};
    for (int i = 0; i < count; i++) {
        copies[cards[i]]++;
        knowledge->unknown += i < on_table && cards[i] == UNSEEN;
    }
    for (int card = CR_POKER_CARD(rules->low_rank, 0); card < POKER_FACES; card++) {
        for (int copy = copies[card]; copy < rules->decks; copy++) {
            add_to_pile(&pool, card);
        }
    }
    cri_add_to_tally(rules, cards, on_table, &knowledge->known);
    cri_add_to_tally(rules, pool.cards, pool.size, &knowledge->pool);
    knowledge->pool_size = pool.size;
}

void cri_knowledge_of(const struct poker *view, struct knowledge *knowledge)
{
    cri_know_cards(&view->rules, view->cards, deck_size(&view->rules), cards_in_hands(view),
                   knowledge);
    for (int seat = 0; view->match.phase == CR_PHASE_PICK && seat < view->match.players; seat++) {
        knowledge->unknown += view->counts[seat] - view->sizes[seat];
    }
    knowledge->unknown = smaller(knowledge->unknown, knowledge->pool_size);
}

void cri_learn_card(int card, struct knowledge *knowledge)
{
    count_natural(&knowledge->known, card, 1);
    count_natural(&knowledge->pool, card, -1);
    knowledge->pool_size--;
    knowledge->unknown--;
}
