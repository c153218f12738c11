/* The cipher and the shuffle: published vectors, the manual's own, and bias. */
#include <stdlib.h>

#include "base/shuffle.h"
#include "support/suite.h"

static void read_hex(const char *digits, uint8_t *bytes)
{
    for (; *digits; digits += 2) {
        *bytes++ = (uint8_t)strtoul((char[]){digits[0], digits[1], '\0'}, NULL, 16);
    }
}

/* The original layout of the cipher has a 64-bit counter and then a 64-bit nonce. */
static char *keystream(const char *key_digits, const char *nonce_digits, int words, int wanted)
{
    cr_seed seed = {{0}};
    cr_seed nonce = {{0}};
    struct stream stream;
    char *text = new_string();

    read_hex(key_digits, seed.bytes);
    read_hex(nonce_digits, nonce.bytes);
    const struct key key = cri_key_from_seed(&seed);
    cri_stream_open(&stream, &key, 0, 0, FOR_PLAY);
    memcpy(&stream.input[14], cri_key_from_seed(&nonce).words, 2 * sizeof *stream.input);
    while (words-- > 0) {
        const uint64_t word = stream_word_of(&stream, wanted);
        for (int byte = 0; byte < 8; byte++) {
            append(text, "%02x", (unsigned)(word >> 8 * byte & 0xff));
        }
    }
    return text;
}

/* A stream makes its blocks one at a time, or two if it is to give more than eight words. */
static const int words_wanted[] = {1, 9};

/* TC1 of "Test Vectors for the Stream Cipher ChaCha" (Strömbergson), 256-bit key, 8 rounds. */
TEST_EACH(a_zero_key_gives_the_published_blocks, COUNT(words_wanted))
{
    ck_assert_str_eq(keystream("", "", 16, words_wanted[_i]),
                     "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e"
                     "984ce172b9216f419f445367456d5619314a42a3da86b001387bfdb80e0cfe42"
                     "d2aefa0deaa5c151bf0adb6c01f2a5adc0fd581259f9a2aadcf20f8fd566a26b"
                     "5032ec38bbc5da98ee0c6f568b872a65a08abf251deb21bb4b56e5d8821e68aa");
}
END_TEST

/* The ChaCha8 case that the Rust crates `chacha` and `c2-chacha` both publish. */
TEST_EACH(a_full_key_and_nonce_give_the_published_blocks, COUNT(words_wanted))
{
    ck_assert_str_eq(keystream("641aeaeb08036b617a42cf14e8c5d2d115f8d7cb6ea5e28b9bfaf83e038426a7",
                               "a14a1168271d459b", 12, words_wanted[_i]),
                     "1721c044a8a6453522dddb3143d0be3512633ca3c79bf8ccc3594cb2c2f310f7"
                     "bd544f55ce0db38123412d6c45207d5cf9af0c6c680cce1f7e43388d1b0346b7"
                     "133c59fd6af4a5a568aa334ccdc38af5ace201df84d0a3ca225494ca6209345f");
}
END_TEST

static void shuffle_numbers(uint8_t *cards, int count, uint32_t trial)
{
    const struct key key = {{7}};
    struct stream stream;

    for (int i = 0; i < count; i++) {
        cards[i] = (uint8_t)i;
    }
    cri_stream_open(&stream, &key, trial, 0, FOR_PLAY);
    cri_shuffle(&stream, cards, count);
}

/* Whether a chi-squared statistic is within five standard deviations of its mean. */
static bool is_even(const int *counts, int cells, int total, int freedom)
{
    const double expected = (double)total / cells;
    double statistic = 0;

    for (int i = 0; i < cells; i++) {
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    return (statistic - freedom) * (statistic - freedom) < 25.0 * 2 * freedom;
}

TEST(every_order_of_six_cards_is_equally_likely)
{
    enum { CARDS = 6, ORDERS = 720, TRIALS = 200000 };
    int counts[ORDERS] = {0};
    uint8_t cards[CARDS];

    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        int order = 0;
        shuffle_numbers(cards, CARDS, trial);
        for (int i = 0; i < CARDS; i++) {
            order *= CARDS - i;
            for (int later = i + 1; later < CARDS; later++) {
                order += cards[later] < cards[i];
            }
        }
        counts[order]++;
    }
    ck_assert(is_even(counts, ORDERS, TRIALS, ORDERS - 1));
}
END_TEST

static const int deck_sizes[] = {8, 9, 10, 52, 112, 208};

TEST_EACH(every_card_is_equally_likely_in_every_place, COUNT(deck_sizes))
{
    enum { TRIALS = 20000 };
    static int counts[CR_MAX_CARDS * CR_MAX_CARDS];
    const int size = deck_sizes[_i];
    uint8_t cards[CR_MAX_CARDS];

    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        shuffle_numbers(cards, size, trial);
        for (int place = 0; place < size; place++) {
            counts[place * size + cards[place]]++;
        }
    }
    ck_assert(is_even(counts, size * size, TRIALS * size, size * (size - 1)));
}
END_TEST

/* Three cards have 6 orders, and 2^64 leaves 4 over, so a word is passed over just when the low
 * half of 6 times it is below 4. No sample of honest size could show that bias. */
TEST(a_word_that_would_bias_the_shuffle_is_passed_over)
{
    struct stream stream = {.block = {0, 0, UINT32_MAX, UINT32_MAX}};
    uint8_t cards[] = {0, 1, 2};

    cri_shuffle(&stream, cards, 3);
    ck_assert_int_eq(stream.used, 4);
    ck_assert_mem_eq(cards, ((uint8_t[]){2, 0, 1}), 3);
}
END_TEST
