#include "base/chacha.h"

#include <string.h>

#include "base/tuning.h"

/* A block is four rows, and a round does the same to each column. Where the compiler has vectors, a
 * row is one register. */
enum { COLUMNS = 4 };

#ifdef __GNUC__
struct row {
    uint32_t words __attribute__((vector_size(COLUMNS * sizeof(uint32_t))));
};

#define FOR_EACH_COLUMN()
#define WORD(row) (row)->words
#else
struct row {
    uint32_t words[COLUMNS];
};

#define FOR_EACH_COLUMN() for (int column = 0; column < COLUMNS; column++)
#define WORD(row) (row)->words[column]
#endif

struct block {
    struct row a, b, c, d;
};

static inline void add_row(struct row *sum, const struct row *term)
{
    FOR_EACH_COLUMN() {
        WORD(sum) += WORD(term);
    }
}

static inline void mix_rows(struct row *sum, const struct row *term, struct row *mixed, int bits)
{
    add_row(sum, term);
    FOR_EACH_COLUMN() {
        WORD(mixed) ^= WORD(sum);
        WORD(mixed) = WORD(mixed) << bits | WORD(mixed) >> (32 - bits);
    }
}

static inline void slide_row(struct row *row, int by)
{
    *row = (struct row){{row->words[by], row->words[(by + 1) % COLUMNS],
                         row->words[(by + 2) % COLUMNS], row->words[(by + 3) % COLUMNS]}};
}

/* Afterwards the rows slide, so that diagonals become columns or the other way round. The second
 * row is the last to be ready, so it is the one that stays. */
static inline void mix_columns(struct block *x, int slide)
{
    mix_rows(&x->a, &x->b, &x->d, 16);
    mix_rows(&x->c, &x->d, &x->b, 12);
    mix_rows(&x->a, &x->b, &x->d, 8);
    mix_rows(&x->c, &x->d, &x->b, 7);
    slide_row(&x->a, COLUMNS - slide);
    slide_row(&x->c, slide);
    slide_row(&x->d, 2);
}

static inline void finish_block(struct block *x, const struct block *input, uint32_t *output)
{
    add_row(&x->a, &input->a);
    add_row(&x->b, &input->b);
    add_row(&x->c, &input->c);
    add_row(&x->d, &input->d);
    memcpy(output, x, sizeof *x);
}

/* Makes a block, and the next one too unless `second` is null. Each step waits for the one before,
 * so two take hardly longer than one. */
static inline void make_blocks(const uint32_t *input, uint32_t *first, uint32_t *second)
{
    struct block first_input;

    memcpy(&first_input, input, sizeof first_input);
    struct block second_input = first_input;
    add_row(&second_input.d, &(struct row){{1, 0, 0, 0}});
    struct block x = first_input;
    struct block y = second_input;
    for (int round = 0; round < 8; round += 2) {
        mix_columns(&x, 1);
        if (second) {
            mix_columns(&y, 1);
            mix_columns(&y, COLUMNS - 1);
        }
        mix_columns(&x, COLUMNS - 1);
    }
    finish_block(&x, &first_input, first);
    if (second) {
        finish_block(&y, &second_input, second);
    }
}

FLATTEN void cri_chacha8(const uint32_t input[BLOCK_WORDS], uint32_t block[BLOCK_WORDS])
{
    make_blocks(input, block, NULL);
}

APART FLATTEN void cri_stream_refill(struct stream *stream, int wanted)
{
    uint32_t *last = stream->block + BLOCK_WORDS;

    if (wanted > BLOCK_WORDS / 2) {
        make_blocks(stream->input, stream->block, last);
        stream->input[12] += 2;
        stream->used = 0;
    } else {
        make_blocks(stream->input, last, NULL);
        stream->input[12]++;
        stream->used = BLOCK_WORDS;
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
    stream->used = STREAM_WORDS;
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
