#include "base/chacha.h"

#include <string.h>

static inline uint32_t rotate(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static inline void quarter_round(uint32_t *x, int a, int b, int c, int d)
{
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 7);
}

void cri_chacha8(const uint32_t input[BLOCK_WORDS], uint32_t block[BLOCK_WORDS])
{
    uint32_t x[BLOCK_WORDS];

    memcpy(x, input, sizeof x);
    for (int round = 0; round < 8; round += 2) {
        quarter_round(x, 0, 4, 8, 12);
        quarter_round(x, 1, 5, 9, 13);
        quarter_round(x, 2, 6, 10, 14);
        quarter_round(x, 3, 7, 11, 15);
        quarter_round(x, 0, 5, 10, 15);
        quarter_round(x, 1, 6, 11, 12);
        quarter_round(x, 2, 7, 8, 13);
        quarter_round(x, 3, 4, 9, 14);
    }
    for (int i = 0; i < BLOCK_WORDS; i++) {
        block[i] = x[i] + input[i];
    }
}

struct key cri_key_from_seed(const cr_seed *seed)
{
    struct key key;
    const uint8_t *bytes = seed->bytes;

    for (int i = 0; i < KEY_WORDS; i++, bytes += 4) {
        key.words[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                       (uint32_t)bytes[3] << 24;
    }
    return key;
}

void cri_stream_open(struct stream *stream, const struct key *key, uint32_t major, uint32_t minor,
                     enum purpose purpose)
{
    static const uint32_t expand_32_byte_k[] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};

    memcpy(&stream->input[0], expand_32_byte_k, sizeof expand_32_byte_k);
    memcpy(&stream->input[4], key->words, sizeof key->words);
    stream->input[12] = 0;
    stream->input[13] = major;
    stream->input[14] = minor;
    stream->input[15] = purpose;
    stream->used = BLOCK_WORDS;
}

struct key cri_stream_key(struct stream *stream)
{
    struct key key;

    for (int i = 0; i < KEY_WORDS; i += 2) {
        const uint64_t word = stream_word(stream);
        key.words[i] = (uint32_t)word;
        key.words[i + 1] = (uint32_t)(word >> 32);
    }
    return key;
}

cr_seed cri_seed_of_number(uint64_t number)
{
    cr_seed seed = {{0}};

    for (int i = 0; i < 8; i++) {
        seed.bytes[i] = (uint8_t)(number >> 8 * i);
    }
    return seed;
}
