/* Making a claim from its parts, and reading one that is a single word. */
#include "games/liars_poker/text/reading.h"

struct claim cri_of_a_kind(int count, int rank)
{
    static const int kinds[] = {CR_CLAIM_SINGLE, CR_CLAIM_PAIR, CR_CLAIM_THREE, CR_CLAIM_FOUR};

    if (count < 1 || rank < 0) {
        return NO_CLAIM;
    }
    const int kind = count < FEWEST_OF_MANY ? kinds[count - 1] : CR_CLAIM_MANY;
    return (struct claim){kind, count, rank, CR_RANK_NONE, CR_SUIT_NONE};
}

struct claim cri_with_a_pair(int count, int rank, int pair)
{
    if (rank < 0 || pair < 0) {
        return NO_CLAIM;
    }
    if (count == 3) {
        return (struct claim){CR_CLAIM_FULL_HOUSE, 5, rank, pair, CR_SUIT_NONE};
    }
    return (struct claim){CR_CLAIM_TWO_PAIR, 4, rank > pair ? rank : pair,
                          rank > pair ? pair : rank, CR_SUIT_NONE};
}

struct claim cri_flush_up_to(int top, int suit)
{
    return (struct claim){CR_CLAIM_FLUSH, FLUSH_CARDS, top, CR_RANK_NONE, suit};
}

/* The ends may come in either order, but an ace that leads up to a low card is a low ace: A-5 must
 * never pass for the far stronger 5-A. */
struct claim cri_run_between(int from, int to, int suit)
{
    const int kind = suit == CR_SUIT_NONE ? CR_CLAIM_STRAIGHT : CR_CLAIM_STRAIGHT_FLUSH;

    if (from < 0 || to < 0) {
        return NO_CLAIM;
    }
    if (from == CR_RANK_ACE && to < 9) {
        return (struct claim){kind, to, to, CR_RANK_ACE, suit};
    }
    const int top = from > to ? from : to;
    const int foot = from > to ? to : from;
    return (struct claim){kind, top + 1 - foot, top, foot, suit};
}

/* From every card's rank, in any order. Only a run may have a suit. */
struct claim cri_claim_of_ranks(const int *ranks, int count, int suit)
{
    int copies[CR_RANK_ACE + 1] = {0};
    uint64_t seen = 0;

    if (count == 0) {
        return NO_CLAIM;
    }
    for (int i = 0; i < count; i++) {
        copies[ranks[i]]++;
        seen |= BIT(ranks[i]);
    }
    const int low = lowest_bit(seen);
    if (count >= SHORTEST_RUN && count == count_bits(seen)) {
        if (seen == (BIT(CR_RANK_ACE) | BIT(2) | BIT(3) | BIT(4) | BIT(5))) {
            return cri_run_between(CR_RANK_ACE, SHORTEST_RUN, suit);
        }
        return seen >> low == BIT(count) - 1 ? cri_run_between(low, low + count - 1, suit)
                                             : NO_CLAIM;
    }
    if (suit != CR_SUIT_NONE || count_bits(seen) > 2) {
        return NO_CLAIM;
    }
    if (count_bits(seen) == 1) {
        return cri_of_a_kind(count, low);
    }
    const int high = lowest_bit(seen ^ BIT(low));
    if (count > 5 || copies[low] < 2 || copies[high] < 2) {
        return NO_CLAIM;
    }
    return copies[low] == 3 ? cri_with_a_pair(3, low, high)
                            : cri_with_a_pair(copies[high], high, low);
}

/* A word of rank letters: KK, 33KK, 32323, or every rank of a run, with its suit if it has one. */
static struct claim spelt_out(const char *word)
{
    int ranks[sizeof(struct phrase)];
    int count = 0;

    for (int rank = cri_take_rank_letter(&word); rank >= 0; rank = cri_take_rank_letter(&word)) {
        ranks[count++] = rank;
    }
    const int suit = cri_take_suit_letter(&word);
    return *word ? NO_CLAIM : cri_claim_of_ranks(ranks, count, suit);
}

struct claim cri_read_short_claim(const char *word)
{
    const char *rest = word;
    uint64_t count;

    if (cri_take_digits(&rest, INT32_MAX, &count) && *rest == 'x') {
        rest++;
        const int rank = cri_take_rank_letter(&rest);
        return *rest ? NO_CLAIM : cri_of_a_kind((int)count, rank);
    }
    rest = word;
    if (take(&rest, "flush")) {
        const int top = cri_take_rank_letter(&rest);
        const int suit = cri_take_suit_letter(&rest);
        return *rest || suit < 0 ? NO_CLAIM : cri_flush_up_to(top, suit);
    }
    const int from = cri_take_rank_letter(&rest);
    const int first_suit = cri_take_suit_letter(&rest);
    if (*rest != '-') {
        return spelt_out(word);
    }
    rest++;
    const int to = cri_take_rank_letter(&rest);
    const int suit = cri_take_suit_letter(&rest);
    return *rest || (first_suit >= 0 && first_suit != suit) ? NO_CLAIM
                                                            : cri_run_between(from, to, suit);
}
