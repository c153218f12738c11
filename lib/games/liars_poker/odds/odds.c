#include "games/liars_poker/odds/odds.h"

#include "games/liars_poker/odds/counting.h"

enum { MEMO_SLOTS = 512 };

/* All that a claim's chance depends on. Most claims share theirs with many others. */
struct question {
    struct gap gaps[MAX_NEEDS];
    int count;
    int lost; /* named cards that only a wild can stand for */
    bool is_exact;
    int tops; /* if its one gap needs a top card, 1 more than the pool has of that; else 0 */
};

/* Answers by digest. A later one may take the slot of an earlier. */
struct memo {
    uint64_t digests[MEMO_SLOTS];
    double chances[MEMO_SLOTS];
};

/* A question's digest is the sum of these, so the order of its gaps does not count. */
static uint64_t digest_of_terms(const struct question *question)
{
    return scramble((uint64_t)question->tops << 32 | (uint64_t)question->lost << 2 |
                    (uint64_t)question->is_exact << 1 | 1);
}

static uint64_t digest_of_gap(struct gap gap)
{
    return scramble((uint64_t)gap.wanted << 24 | (uint64_t)gap.supply << 16);
}

/* A copy of the top card can meet either need of a ranked flush, so the two make one gap. */
static struct gap gap_in_flush(const struct knowledge *knowledge, const struct claim *claim)
{
    const int top = CR_POKER_CARD(claim->rank, claim->suit);
    const bool needs_top = knowledge->known.faces[top] == 0;
    const int there = naturals_up_to(&knowledge->known, claim->rank, claim->suit);

    return (struct gap){(uint8_t)(FLUSH_CARDS - smaller(there, FLUSH_CARDS - needs_top)),
                        (uint8_t)naturals_up_to(&knowledge->pool, claim->rank, claim->suit),
                        needs_top, knowledge->pool.faces[top]};
}

/* Returns false if what is known already makes the claim false. */
static bool pose(const struct poker_rules *rules, const struct knowledge *knowledge, cr_move move,
                 struct question *question)
{
    const struct claim claim = cri_claim_of(rules, move);
    struct need needs[MAX_NEEDS];
    const int need_count = needs_of(&claim, needs);
    const bool is_exact = must_be_exact(rules, &claim);
    bool has_spare = false;
    int count = 0;
    int lost = 0;

    if (is_ranked_flush(&claim)) {
        const struct gap gap = gap_in_flush(knowledge, &claim);
        *question =
            (struct question){.gaps = {gap}, .count = 1, .tops = gap.needs_top ? 1 + gap.tops : 0};
        return true;
    }
    for (int i = 0; i < need_count; i++) {
        const int wanted = needs[i].count - naturals_for(&knowledge->known, needs[i]);
        const int supply = naturals_for(&knowledge->pool, needs[i]);
        question->gaps[count] = (struct gap){(uint8_t)wanted, (uint8_t)supply, false, 0};
        count += (supply > 0) & (is_exact | (wanted > 0));
        lost += wanted * ((supply == 0) & (wanted > 0));
        has_spare |= wanted < 0;
    }
    question->count = count;
    question->lost = lost;
    question->is_exact = is_exact;
    question->tops = 0;
    return !(is_exact && has_spare) &&
           lost <= knowledge->known.wilds + knowledge->pool.wilds + knowledge->makers_jokers;
}

/* On the way to its answer, a long run answers for all the shorter ones. */
static double work_out(const struct knowledge *knowledge, const struct question *question,
                       struct memo *memo)
{
    uint64_t digest = digest_of_terms(question);
    struct counts counts;

    cri_start_counting(&counts, knowledge, question->lost);
    for (int i = 0; i < question->count; i++) {
        if (memo && memo->digests[digest % MEMO_SLOTS] != digest) {
            memo->digests[digest % MEMO_SLOTS] = digest;
            memo->chances[digest % MEMO_SLOTS] = cri_chance_so_far(&counts);
        }
        cri_take_gap(&counts, question->gaps[i], question->is_exact);
        digest += digest_of_gap(question->gaps[i]);
    }
    return cri_chance_so_far(&counts);
}

static double answer(const struct knowledge *knowledge, const struct question *question,
                     struct memo *memo)
{
    uint64_t digest = digest_of_terms(question);

    for (int i = 0; i < question->count; i++) {
        digest += digest_of_gap(question->gaps[i]);
    }
    const size_t slot = digest % MEMO_SLOTS;
    if (memo->digests[slot] != digest) {
        memo->chances[slot] = work_out(knowledge, question, memo);
        memo->digests[slot] = digest;
    }
    return memo->chances[slot];
}

/* From the strongest, so that the longest runs come first. */
void cri_odds_from(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move first, double *odds)
{
    struct memo memo = {{0}, {0}};
    struct question question;

    for (cr_move claim = claim_count(rules) - 1; claim >= first; claim--) {
        odds[claim] =
            pose(rules, knowledge, claim, &question) ? answer(knowledge, &question, &memo) : 0;
    }
}

double cri_odds_of(const struct poker_rules *rules, const struct knowledge *knowledge,
                   cr_move claim)
{
    struct question question;

    return pose(rules, knowledge, claim, &question) ? work_out(knowledge, &question, NULL) : 0;
}

void cri_odds_of_view(const struct poker *view, double *odds)
{
    struct knowledge knowledge;

    cri_knowledge_of(view, view->match.viewer, &knowledge);
    cri_odds_from(&view->rules, &knowledge, 0, odds);
    if (view->rules.own_jokers && view->last_claim != CR_MOVE_NONE) {
        cri_knowledge_of(view, last_maker(view), &knowledge);
        odds[view->last_claim] = cri_odds_of(&view->rules, &knowledge, view->last_claim);
    }
}
