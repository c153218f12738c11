#include "games/liars_poker/rules/claim.h"

/* How many runs end at a rank. A-5 is apart. */
static int runs_up_to(const struct poker_rules *rules, int top)
{
    const int lengths = top - rules->low_rank + 2 - SHORTEST_RUN;

    return rules->long_runs ? lengths : 1;
}

static int run_count(const struct poker_rules *rules)
{
    int runs = rules->ace_low;

    for (int top = rules->low_rank + SHORTEST_RUN - 1; top <= CR_RANK_ACE; top++) {
        runs += runs_up_to(rules, top);
    }
    return runs;
}

int cri_claims_of_kind(const struct poker_rules *rules, int kind)
{
    const int ranks = rank_count(rules);

    switch (kind) {
    case CR_CLAIM_TWO_PAIR:
        return ranks * (ranks - 1) / 2;
    case CR_CLAIM_FULL_HOUSE:
        return ranks * (ranks - 1);
    case CR_CLAIM_STRAIGHT:
        return run_count(rules);
    case CR_CLAIM_STRAIGHT_FLUSH:
        return run_count(rules) * SUITS;
    case CR_CLAIM_FLUSH:
        return SUITS * (rules->flush == FLUSH_BY_TOP ? ranks + 1 - FLUSH_CARDS : 1);
    case CR_CLAIM_MANY:
        return ranks * (most_of_a_rank(rules) + 1 - FEWEST_OF_MANY);
    default:
        return ranks;
    }
}

static struct claim run_at(const struct poker_rules *rules, int kind, int index, int suit)
{
    if (rules->ace_low && index == 0) {
        return (struct claim){kind, SHORTEST_RUN, SHORTEST_RUN, CR_RANK_ACE, suit};
    }
    int top = rules->low_rank + SHORTEST_RUN - 1;
    for (index -= rules->ace_low; index >= runs_up_to(rules, top); top++) {
        index -= runs_up_to(rules, top);
    }
    const int length = SHORTEST_RUN + index;
    return (struct claim){kind, length, top, top + 1 - length, suit};
}

static struct claim claim_at(const struct poker_rules *rules, int kind, int index)
{
    const int low = rules->low_rank;
    const int ranks = rank_count(rules);
    int high = 1;

    switch (kind) {
    case CR_CLAIM_SINGLE:
        return (struct claim){kind, 1, low + index, CR_RANK_NONE, CR_SUIT_NONE};
    case CR_CLAIM_PAIR:
        return (struct claim){kind, 2, low + index, CR_RANK_NONE, CR_SUIT_NONE};
    case CR_CLAIM_THREE:
        return (struct claim){kind, 3, low + index, CR_RANK_NONE, CR_SUIT_NONE};
    case CR_CLAIM_FOUR:
        return (struct claim){kind, 4, low + index, CR_RANK_NONE, CR_SUIT_NONE};
    case CR_CLAIM_MANY:
        return (struct claim){kind, FEWEST_OF_MANY + index / ranks, low + index % ranks,
                              CR_RANK_NONE, CR_SUIT_NONE};
    case CR_CLAIM_TWO_PAIR:
        while (index >= high) {
            index -= high++;
        }
        return (struct claim){kind, 4, low + high, low + index, CR_SUIT_NONE};
    case CR_CLAIM_FULL_HOUSE:
        high = index / (ranks - 1);
        index %= ranks - 1;
        return (struct claim){kind, 5, low + high, low + index + (index >= high), CR_SUIT_NONE};
    case CR_CLAIM_FLUSH:
        high = rules->flush == FLUSH_BY_TOP ? low + FLUSH_CARDS - 1 + index / SUITS : CR_RANK_NONE;
        return (struct claim){kind, FLUSH_CARDS, high, CR_RANK_NONE, index % SUITS};
    case CR_CLAIM_STRAIGHT:
        return run_at(rules, kind, index, CR_SUIT_NONE);
    default:
        return run_at(rules, kind, index / SUITS, index % SUITS);
    }
}

static int entry_of_claim(const struct poker_rules *rules, cr_move move)
{
    int entry = 0;

    while (move >= rules->first_claim[entry + 1]) {
        entry++;
    }
    return entry;
}

struct claim cri_claim_of(const struct poker_rules *rules, cr_move move)
{
    const int entry = entry_of_claim(rules, move);

    return claim_at(rules, rules->hands[entry].choice - 1, move - rules->first_claim[entry]);
}

cr_move cri_move_of(const struct poker_rules *rules, const struct claim *claim)
{
    for (int entry = 0; entry < CLAIM_KINDS; entry++) {
        const int first = rules->first_claim[entry];
        if (rules->hands[entry].choice - 1 != claim->kind) {
            continue;
        }
        for (cr_move move = first; move < rules->first_claim[entry + 1]; move++) {
            const struct claim offer = claim_at(rules, claim->kind, move - first);
            if (offer.cards == claim->cards && offer.rank == claim->rank &&
                offer.second_rank == claim->second_rank && offer.suit == claim->suit) {
                return move;
            }
        }
    }
    return CR_MOVE_NONE;
}

/* Claims that differ only in suit are equal, unless suits rank. */
cr_move cri_next_claim(const struct poker_rules *rules, cr_move last)
{
    if (last == CR_MOVE_NONE || rules->suit_order) {
        return last + 1;
    }
    const int entry = entry_of_claim(rules, last);
    const int kind = rules->hands[entry].choice - 1;
    const bool has_suit = kind == CR_CLAIM_FLUSH || kind == CR_CLAIM_STRAIGHT_FLUSH;
    return has_suit ? last + SUITS - (last - rules->first_claim[entry]) % SUITS : last + 1;
}

static void set_apart(const struct poker_rules *rules, int card, struct tally *tally)
{
    if (is_wild_card(rules, card)) {
        tally->wilds += tally->faces[card];
        tally->faces[card] = 0;
    }
}

void cri_set_wilds_apart(const struct poker_rules *rules, struct tally *tally)
{
    for (int suit = 0; suit < SUITS; suit++) {
        set_apart(rules, CR_POKER_CARD(DEUCE, suit), tally);
    }
    set_apart(rules, CR_POKER_JOKER, tally);
    tally->faces[CR_POKER_BLANK] = 0;
}

void cri_add_to_tally(const struct poker_rules *rules, const uint8_t *cards, int count,
                      struct tally *tally)
{
    for (int i = 0; i < count; i++) {
        tally->faces[smaller(cards[i], CR_POKER_BLANK)]++;
    }
    cri_set_wilds_apart(rules, tally);
}

void cri_pool_cards(const struct poker *game, int maker, struct pile *pool)
{
    const uint8_t *card = game->cards;

    pool->size = 0;
    for (int seat = 0; game->rules.own_jokers && seat < game->match.players; seat++) {
        for (const uint8_t *end = card + game->sizes[seat]; card < end; card++) {
            if (*card != CR_POKER_JOKER || seat == maker) {
                add_to_pile(pool, *card);
            }
        }
    }
    const int rest = cards_on_table(game) - (int)(card - game->cards);
    memcpy(pool->cards + pool->size, card, (size_t)rest);
    pool->size += rest;
}

void cri_tally_pool(const struct poker *game, int maker, struct tally *tally)
{
    struct pile pool;

    if (game->rules.own_jokers) {
        cri_pool_cards(game, maker, &pool);
        cri_add_to_tally(&game->rules, pool.cards, pool.size, tally);
    } else {
        cri_add_to_tally(&game->rules, game->cards, cards_on_table(game), tally);
    }
}

/* Wilds must cover what is missing, and an exact claim must have no natural card to spare. */
bool cri_claim_holds(const struct poker_rules *rules, const struct claim *claim,
                     const struct tally *table)
{
    struct need needs[MAX_NEEDS];
    int missing = 0;
    int spare = 0;

    for (int i = needs_of(claim, needs) - 1; i >= 0; i--) {
        const int surplus = naturals_for(table, needs[i]) - needs[i].count;
        missing += surplus < 0 ? -surplus : 0;
        spare += surplus > 0 ? surplus : 0;
    }
    return missing <= table->wilds && (spare == 0 || !must_be_exact(rules, claim));
}
