#include "base/shuffle.h"

#include "base/bits.h"

/* The most bounds whose product fits a word, however large the deck: 208^8 < 2^64. */
enum { DRAWS_PER_WORD = 8 };

/* A word that reads, without bias, as `draws` digits below `bound`, `bound - 1`, and so on. */
static inline uint64_t fair_word(struct stream *stream, int bound, int draws)
{
    uint64_t outcomes = 1;

    for (int i = 0; i < draws; i++) {
        outcomes *= (uint64_t)(bound - i);
    }
    for (;;) {
        const uint64_t word = stream_word(stream);
        const uint64_t rest = word * outcomes;
        if (rest >= outcomes || rest >= (0 - outcomes) % outcomes) {
            return word;
        }
    }
}

/* Settles the first `draws` of `count` cards. With a signed count, GCC would keep each bound as a
 * 128-bit number. */
static inline void settle_cards(struct stream *stream, uint8_t *cards, uint32_t count, int draws)
{
    uint64_t word = fair_word(stream, (int)count, draws);

    for (int i = 0; i < draws; i++) {
        uint8_t *other = cards + i + multiply_out(&word, count - (uint32_t)i);
        const uint8_t card = *other;
        *other = cards[i];
        cards[i] = card;
    }
}

void cri_shuffle(struct stream *stream, uint8_t *cards, int count)
{
    for (; count > DRAWS_PER_WORD; cards += DRAWS_PER_WORD, count -= DRAWS_PER_WORD) {
        settle_cards(stream, cards, (uint32_t)count, DRAWS_PER_WORD);
    }
    if (count > 1) {
        settle_cards(stream, cards, (uint32_t)count, count - 1);
    }
}
