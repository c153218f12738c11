/* What somebody knows of the cards on a Liar's Poker table. */
#ifndef CRI_POKER_KNOWLEDGE_H
#define CRI_POKER_KNOWLEDGE_H

#include "games/liars_poker/rules/claim.h"

/* The table holds the `known` cards, and `unknown` more out of a pool. */
struct knowledge {
    struct tally known;
    struct tally pool;
    int pool_size;
    int unknown;
};

/* The first `on_table` of the cards are on the table, and the rest are known not to be. Any of them
 * may be `UNSEEN`. */
void cri_know_cards(const struct poker_rules *rules, const uint8_t *cards, int count, int on_table,
                    struct knowledge *knowledge);

/* What a view knows: the named cards in its hands are on the table, and those in its pile not. */
void cri_knowledge_of(const struct poker *view, struct knowledge *knowledge);

/* Takes it that one of the unknown cards is this natural one, which the pool must have. */
void cri_learn_card(int card, struct knowledge *knowledge);

#endif
