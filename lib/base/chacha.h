/* ChaCha8, the source of all chance in a match. docs/determinism.md specifies its use. */
#ifndef CRI_CHACHA_H
#define CRI_CHACHA_H

#include <cardrules/cardrules.h>

enum { KEY_WORDS = 8, BLOCK_WORDS = 16, STREAM_WORDS = 2 * BLOCK_WORDS };

struct key {
    uint32_t words[KEY_WORDS];
};

/* What a stream is for. No two purposes share a block. */
enum purpose {
    FOR_PLAY = 0,   /* the shuffles that the rules call for */
    FOR_SETUP = 1,  /* the cards that a new match or a position does not name */
    FOR_SAMPLE = 2, /* filling in a view */
    FOR_DEAL = 3,   /* the key of an experiment's deal */
    FOR_BOTS = 4,
    FOR_SLOT = 5,  /* the key of a match in a batch */
    FOR_DIGEST = 6 /* the key of a memory */
};

/* The cipher's input:  constants (4) | key (8) | block number | major | minor | purpose */
struct stream {
    uint32_t input[BLOCK_WORDS];
    uint32_t block[STREAM_WORDS];
    int used;
};

void cri_chacha8(const uint32_t input[BLOCK_WORDS], uint32_t block[BLOCK_WORDS]);

cr_seed cri_seed_of_number(uint64_t number);
struct key cri_key_from_seed(const cr_seed *seed);
void cri_stream_open(struct stream *stream, const struct key *key, uint32_t major, uint32_t minor,
                     enum purpose purpose);
struct key cri_stream_key(struct stream *stream);

/* For a stream that is used up. */
void cri_stream_refill(struct stream *stream, int wanted);

/* The next word. `wanted` is how many the caller expects to take in all, which changes only how
 * many are made at once. */
static inline uint64_t stream_word_of(struct stream *stream, int wanted)
{
    if (stream->used == STREAM_WORDS) {
        cri_stream_refill(stream, wanted);
    }
    const uint32_t *pair = &stream->block[stream->used];
    stream->used += 2;
    return pair[0] | (uint64_t)pair[1] << 32;
}

static inline uint64_t stream_word(struct stream *stream)
{
    return stream_word_of(stream, 1);
}

#endif
