#include "base/shuffle.h"

#include "base/tuning.h"

/* The most bounds whose product fits a word, however large the deck: 208^8 < 2^64. */
enum { DRAWS_PER_WORD = 8 };

/* A word that reads, without bias, as `draws` digits below `bound`, `bound - 1`, and so on. */
static inline uint64_t fair_word(struct stream *stream, int bound, int draws)
{
    uint64_t outcomes = 1;

    UNROLLED
    for (int i = 0; i < draws; i++) {
        outcomes *= (uint64_t)(bound - i);
    }
    for (;;) {
        const uint64_t word = stream_word_of(stream, (bound + DRAWS_PER_WORD - 2) / DRAWS_PER_WORD);
        const uint64_t rest = word * outcomes;
        if (USUALLY(rest >= outcomes) || rest >= (0 - outcomes) % outcomes) {
            return word;
        }
    }
}

/* Settles the first `draws` of `count` cards. */
static inline void settle_cards(uint64_t word, uint32_t *cards, uint32_t count, int draws)
{
    UNROLLED
    for (int i = 0; i < draws; i++) {
        uint32_t *other = cards + i + multiply_out(&word, count - (uint32_t)i);
        const uint32_t card = *other;
        *other = cards[i];
        cards[i] = card;
    }
}

/* Inlined in the loop, this would run out of registers. */
APART static void settle_a_word_of_cards(uint64_t word, uint32_t *cards, uint32_t count)
{
    settle_cards(word, cards, count, DRAWS_PER_WORD);
}

/* The cards are widened meanwhile, since reading a byte waits for any write to its neighbours. */
APART void cri_shuffle(struct stream *stream, uint8_t *cards, int count)
{
    uint32_t wide[CR_MAX_CARDS];
    uint32_t *next = wide;
    int left = count;

    for (int i = 0; i < count; i++) {
        wide[i] = cards[i];
    }
    for (; left > DRAWS_PER_WORD; next += DRAWS_PER_WORD, left -= DRAWS_PER_WORD) {
        settle_a_word_of_cards(fair_word(stream, left, DRAWS_PER_WORD), next, (uint32_t)left);
    }
    if (left > 1) {
        settle_cards(fair_word(stream, left, left - 1), next, (uint32_t)left, left - 1);
    }
    for (int i = 0; i < count; i++) {
        cards[i] = (uint8_t)wide[i];
    }
}
