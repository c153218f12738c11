/* Showing which cards make or break a claim. */
#include "games/liars_poker/rules/claim.h"

_Static_assert(CR_MAX_CLAIM_PARTS >= 2 * MAX_DECKS * SUITS, "all of two ranks");

struct showdown {
    const struct poker_rules *rules;
    const struct pile *table;
    bool is_used[CR_MAX_CARDS];
    cr_claim_part *parts;
    size_t count;
};

static bool serves(const struct poker_rules *rules, int card, int role, struct need need)
{
    if (is_wild_card(rules, card)) {
        return role == CR_PART_WILD;
    }
    return role != CR_PART_WILD && is_suited(card) && meets(need, card);
}

static void add_part(struct showdown *showdown, int role, int index, struct need need)
{
    const cr_card card = index < 0 ? CR_CARD_NONE : showdown->table->cards[index];

    showdown->parts[showdown->count++] =
        (cr_claim_part){role, index, card, need.rank, need.suit, {0}};
}

/* Gives a role to the first free card that can fill it. */
static bool cast(struct showdown *showdown, int role, struct need need)
{
    for (int i = 0; i < showdown->table->size; i++) {
        if (!showdown->is_used[i] &&
            serves(showdown->rules, showdown->table->cards[i], role, need)) {
            showdown->is_used[i] = true;
            add_part(showdown, role, i, need);
            return true;
        }
    }
    return false;
}

static void explain(struct showdown *showdown, const struct claim *claim)
{
    struct need needs[MAX_NEEDS];
    const int count = needs_of(claim, needs);

    for (int i = 0; i < count; i++) {
        for (int left = needs[i].count; left > 0; left--) {
            if (!cast(showdown, CR_PART_NATURAL, needs[i]) &&
                !cast(showdown, CR_PART_WILD, needs[i])) {
                add_part(showdown, CR_PART_MISSING, -1, needs[i]);
            }
        }
    }
    for (int i = 0; must_be_exact(showdown->rules, claim) && i < count; i++) {
        while (cast(showdown, CR_PART_SPARE, needs[i])) {
        }
    }
}

size_t cri_explain_claim(const struct poker_rules *rules, const struct claim *claim,
                         const struct pile *table, cr_claim_part parts[CR_MAX_CLAIM_PARTS])
{
    struct showdown showdown = {.rules = rules, .table = table, .parts = parts};

    explain(&showdown, claim);
    return showdown.count;
}
