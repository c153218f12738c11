#include "liars_poker/odds.h"

#include "liars_poker/hooks.h"
#include "output.h"

enum { MAX_WILDS = MAX_DECKS * SUITS, MEMO_SLOTS = 512 };

/* A need as the unseen cards meet it: so many more are `wanted`, and the pool has `supply`. */
struct gap {
    uint8_t wanted;
    uint8_t supply;
};

/* All that a claim's chance depends on. Most claims share theirs with many others. */
struct question {
    struct gap gaps[MAX_NEEDS];
    int count;
    int lost; /* named cards that only a wild can stand for */
    bool is_exact;
    bool is_spoiled;
    uint64_t digest; /* the same for questions that differ only in the order of their gaps */
};

static void pose(const struct poker_rules *rules, const struct knowledge *knowledge, cr_move move,
                 struct question *question)
{
    const struct claim claim = cri_claim_of(rules, move);
    struct need needs[MAX_NEEDS];
    const int need_count = cri_needs_of(&claim, needs);
    const bool is_exact = must_be_exact(rules, &claim);
    bool is_spoiled = false;
    uint64_t digest = is_exact;
    int count = 0;
    int lost = 0;

    for (int i = 0; i < need_count; i++) {
        const int wanted = needs[i].count - naturals_for(&knowledge->known, needs[i]);
        const int supply = naturals_for(&knowledge->pool, needs[i]);
        if (wanted < !is_exact) {
            is_spoiled = is_spoiled || is_exact;
            continue;
        }
        digest += scramble((uint64_t)wanted << 16 | (uint64_t)supply << 8 | 2);
        if (supply == 0) {
            lost += wanted;
        } else {
            question->gaps[count++] = (struct gap){(uint8_t)wanted, (uint8_t)supply};
        }
    }
    question->count = count;
    question->lost = lost;
    question->is_exact = is_exact;
    question->is_spoiled = is_spoiled;
    question->digest = digest;
}

/* Sets `row[k]` to the ways of choosing k things out of `size`, for k up to `last`. */
static void binomials(int size, int last, double *row)
{
    row[0] = 1;
    for (int k = 0; k < last; k++) {
        row[k + 1] = row[k] * ((double)(size - k) / (k + 1));
    }
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* `ways[missing][drawn]` counts the ways to draw that many cards for the gaps taken so far, and
 * still miss that many. Row `beyond` is for all that no wilds can save. */
struct counts {
    double ways[MAX_WILDS + 2][CR_MAX_CARDS + 1];
    int beyond;
    int most_missing;
    int most_drawn;
};

/* Adds the entries of a row to another, so many places on and so many times over. */
static void add_scaled(double *to, const double *from, int count, double factor)
{
    for (int i = 0; i < count; i++) {
        to[i] += from[i] * factor;
    }
}

/* A gap only ever adds to what is missing, so the rows can be replaced from the last. */
static void take_gap(struct counts *counts, struct gap gap, bool is_exact, int unknown)
{
    const int most_taken = smaller(gap.supply, unknown);
    const int was_drawn = counts->most_drawn;
    const int was_missing = counts->most_missing;
    double choices[CR_MAX_CARDS + 1];
    double before[CR_MAX_CARDS + 1];

    binomials(gap.supply, most_taken, choices);
    counts->most_drawn = smaller(was_drawn + most_taken, unknown);
    counts->most_missing =
        is_exact ? counts->beyond : smaller(was_missing + gap.wanted, counts->beyond);
    for (int missing = counts->most_missing; missing >= 0; missing--) {
        double *row = counts->ways[missing];
        const int filled = missing <= was_missing ? was_drawn + 1 : 0;
        for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
            before[drawn] = drawn < filled ? row[drawn] : 0;
            row[drawn] = 0;
        }
        for (int taken = 0; filled > 0 && taken <= most_taken; taken++) {
            const int short_by = gap.wanted - taken;
            const int now = short_by >= 0 ? smaller(missing + short_by, counts->beyond)
                            : is_exact    ? counts->beyond
                                          : missing;
            add_scaled(counts->ways[now] + taken, before,
                       smaller(filled, counts->most_drawn + 1 - taken), choices[taken]);
        }
    }
}

/* The rest of the unknown cards are wilds, or cards that do not matter. Counting the ways to fail
 * as well makes the chance exactly 1 when there is none. */
static double share_that_holds(const struct counts *counts, const struct knowledge *knowledge,
                               int idle_cards, int wilds_to_spare)
{
    const int pool_wilds = knowledge->pool.wilds;
    double wild_choices[MAX_WILDS + 1];
    double idle_choices[CR_MAX_CARDS + 1];
    double holds = 0;
    double fails = 0;

    binomials(pool_wilds, pool_wilds, wild_choices);
    binomials(idle_cards, smaller(idle_cards, knowledge->unknown), idle_choices);
    for (int drawn = 0; drawn <= counts->most_drawn; drawn++) {
        const int rest = knowledge->unknown - drawn;
        double at_least[MAX_WILDS + 2];
        at_least[pool_wilds + 1] = 0;
        for (int wilds = pool_wilds; wilds >= 0; wilds--) {
            const bool can_be = wilds <= rest && rest - wilds <= idle_cards;
            at_least[wilds] = at_least[wilds + 1] +
                              (can_be ? wild_choices[wilds] * idle_choices[rest - wilds] : 0);
        }
        for (int missing = 0; missing <= counts->most_missing; missing++) {
            const double enough = at_least[missing > wilds_to_spare ? missing - wilds_to_spare : 0];
            holds += counts->ways[missing][drawn] * enough;
            fails += counts->ways[missing][drawn] * (at_least[0] - enough);
        }
    }
    return holds / (holds + fails);
}

static double answer(const struct knowledge *knowledge, const struct question *question)
{
    const int wilds_to_spare = knowledge->known.wilds - question->lost;
    int idle_cards = knowledge->pool_size - knowledge->pool.wilds;
    struct counts counts;

    counts.beyond = wilds_to_spare + knowledge->pool.wilds + 1;
    if (question->is_spoiled || counts.beyond <= 0) {
        return 0;
    }
    counts.ways[0][0] = 1;
    counts.most_missing = 0;
    counts.most_drawn = 0;
    for (int i = 0; i < question->count; i++) {
        take_gap(&counts, question->gaps[i], question->is_exact, knowledge->unknown);
        idle_cards -= question->gaps[i].supply;
    }
    return share_that_holds(&counts, knowledge, idle_cards, wilds_to_spare);
}

double cri_odds_of(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move claim)
{
    struct question question;

    pose(rules, knowledge, claim, &question);
    return answer(knowledge, &question);
}

void cri_odds_from(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move first, double *odds)
{
    uint64_t digests[MEMO_SLOTS];
    int16_t asked_by[MEMO_SLOTS];

    memset(asked_by, -1, sizeof asked_by);
    for (cr_move claim = first; claim < claim_count(rules); claim++) {
        struct question question;
        pose(rules, knowledge, claim, &question);
        const size_t slot = question.digest % MEMO_SLOTS;
        if (question.is_spoiled) {
            odds[claim] = 0;
        } else if (asked_by[slot] >= 0 && digests[slot] == question.digest) {
            odds[claim] = odds[asked_by[slot]];
        } else {
            odds[claim] = answer(knowledge, &question);
            digests[slot] = question.digest;
            asked_by[slot] = (int16_t)claim;
        }
    }
}

static void fill_pool(const struct poker_rules *rules, const uint8_t *named, int count,
                      struct knowledge *knowledge)
{
    uint8_t copies[FACES] = {0};
    struct pile pool = {0};

    for (int i = 0; i < count; i++) {
        copies[named[i]]++;
    }
    for (int card = CR_POKER_CARD(rules->low_rank, 0); card < POKER_FACES; card++) {
        for (int copy = copies[card]; copy < rules->decks; copy++) {
            add_to_pile(&pool, card);
        }
    }
    cri_add_to_tally(rules, pool.cards, pool.size, &knowledge->pool);
    knowledge->pool_size = pool.size;
}

void cri_knowledge_of(const struct poker *view, struct knowledge *knowledge)
{
    const int on_table = cards_in_hands(view);

    *knowledge = (struct knowledge){0};
    cri_add_to_tally(&view->rules, view->cards, on_table, &knowledge->known);
    fill_pool(&view->rules, view->cards, deck_size(&view->rules), knowledge);
    for (int i = 0; i < on_table; i++) {
        knowledge->unknown += view->cards[i] == UNSEEN;
    }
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

cr_status cr_claim_odds(const cr_rules *rules, cr_move claim, const cr_card *known,
                        size_t known_count, int unknown, double *odds)
{
    struct knowledge knowledge = {.unknown = unknown};
    struct pile cards;
    cr_status status = odds ? cri_poker_check_claim(rules, claim) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = cri_poker_take_cards(as_state(rules), known, known_count, &cards);
    }
    if (status != CR_OK) {
        return status;
    }
    const struct poker_rules *options = &as_state(rules)->poker.rules;
    cri_add_to_tally(options, cards.cards, cards.size, &knowledge.known);
    fill_pool(options, cards.cards, cards.size, &knowledge);
    if (unknown < 0 || unknown > knowledge.pool_size) {
        return unknown < 0 ? CR_ERR_RANGE : CR_ERR_TOO_MANY_CARDS;
    }
    *odds = cri_odds_of(options, &knowledge, claim);
    return CR_OK;
}

cr_status cr_view_odds(const cr_state *view, double *odds, size_t capacity, size_t *count)
{
    struct knowledge knowledge;

    if (!is_game(view, CR_GAME_LIARS_POKER)) {
        return state_fault(view);
    }
    if (!is_view(&view->match)) {
        return CR_ERR_NOT_A_VIEW;
    }
    const struct poker *game = &view->poker;
    const cr_status status = reserve(odds, capacity, count, (size_t)claim_count(&game->rules));
    if (status == CR_OK) {
        cri_knowledge_of(game, &knowledge);
        cri_odds_from(&game->rules, &knowledge, 0, odds);
    }
    return status;
}
