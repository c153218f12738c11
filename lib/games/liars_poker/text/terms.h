/* A spoken claim, taken apart into its terms. */
#ifndef CRI_POKER_TERMS_H
#define CRI_POKER_TERMS_H

#include "games/liars_poker/text/reading.h"

enum { MOST_TERMS = 32 };

/* A word that names a kind of hand, and may also fix the ends of a run. */
struct title {
    const char *words;
    int kind;
    int foot;
    int top;
    bool needs_short_deck; /* to stand without its ends, since it is a name from Blef */
};

/* The title and the suit may stand anywhere. The other terms make the `shape`, a letter each:
 *
 *     r  a rank: "K", "king"            &  "and"        -  "to", or a hyphen between ranks
 *     p  ranks: "Ks", "kings"           /  "over"       f  "from"
 *     n  a count: "3", "three"          F  "full of"    h  "high"
 *     N  a count that is a hand's name: "pair of", "trip", "three of a kind"
 *
 * So "three kings and a pair of fives" is "np&Np", with the `values` 3, 13, 2 and 5. */
struct terms {
    const struct title *title;
    int suit;
    char shape[MOST_TERMS + 1];
    int values[MOST_TERMS];
    int value_count;
    bool has_word; /* a rank or count is spelt as a word, and not in a letter or figures */
};

/* Returns false unless every word is a term. */
bool cri_find_terms(const char *words, struct terms *terms);

#endif
