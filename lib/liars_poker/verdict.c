/* Settling a claim against real cards, and showing which of them make or break it. */
#include "liars_poker/hooks.h"
#include "output.h"

_Static_assert(CR_MAX_CLAIM_PARTS >= 2 * MAX_DECKS * SUITS,
               "all of two ranks, or of one and the wilds");

struct showdown {
    const struct poker_rules *rules;
    const struct pile *table;
    bool is_used[CR_MAX_CARDS];
    cr_claim_part parts[CR_MAX_CLAIM_PARTS];
    size_t count;
};

static bool serves(const struct poker_rules *rules, int card, int role, struct need need)
{
    if (is_wild_card(rules, card)) {
        return role == CR_PART_WILD;
    }
    return role != CR_PART_WILD && meets(need, card);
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
    const int count = cri_needs_of(claim, needs);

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

cr_status cr_claim_check(const cr_rules *rules, cr_move claim, const cr_card *cards,
                         size_t card_count, int32_t *holds, cr_claim_part *parts, size_t capacity,
                         size_t *count)
{
    struct pile table;
    struct tally tally = {0};
    cr_status status = holds ? cri_poker_check_claim(rules, claim) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = cri_poker_take_cards(as_state(rules), cards, card_count, &table);
    }
    if (status != CR_OK) {
        return status;
    }
    const struct poker_rules *options = &as_state(rules)->poker.rules;
    const struct claim named = cri_claim_of(options, claim);
    if (count) {
        struct showdown showdown = {.rules = options, .table = &table};
        explain(&showdown, &named);
        status = give_list(showdown.parts, showdown.count, sizeof *parts, parts, capacity, count);
    }
    if (status == CR_OK) {
        cri_add_to_tally(options, table.cards, table.size, &tally);
        *holds = cri_claim_holds(options, &named, &tally);
    }
    return status;
}
