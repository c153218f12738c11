/* What somebody knows of the cards on a Liar's Poker table. */
#ifndef CRI_POKER_KNOWLEDGE_H
#define CRI_POKER_KNOWLEDGE_H

#include "games/liars_poker/rules/claim.h"

/* The table holds the `known` cards, and `unknown` more out of a pool. Under `own_jokers` the
 * pool's jokers are not among its wilds: they count only where they fall to the claim's maker. */
struct knowledge {
    struct tally known;
    struct tally pool;
    int pool_size;
    int unknown;
    int makers_cards;  /* how many of the unknown cards the maker holds */
    int makers_jokers; /* how many jokers of the pool could be among those, and count only there */
};

/* `table` has the cards that count for a claim. `placed` has every card whose place is known, be it
 * on the table or not. Any of either may be `UNSEEN`. No unknown card is taken to be the maker's.
 */
void cri_know_cards(const struct poker_rules *rules, const struct pile *table,
                    const uint8_t *placed, int placed_count, struct knowledge *knowledge);

/* What a view knows about a claim by `maker`, who may be no seat. */
void cri_knowledge_of(const struct poker *view, int maker, struct knowledge *knowledge);

/* Takes it that one of the unknown cards is this natural one, which the pool must have. */
void cri_learn_card(int card, struct knowledge *knowledge);

#endif
