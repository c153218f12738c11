/* The words of spoken claims. In each table, longer spellings come before those that start them. */
#include "games/liars_poker/text/terms.h"

static const struct title titles[] = {
    {"two pairs,two pair,2 pairs,2 pair,pairs", CR_CLAIM_TWO_PAIR, 0, 0, false},
    {"full house,fullhouse,boat", CR_CLAIM_FULL_HOUSE, 0, 0, false},
    {"royal straight flush,royal flush", CR_CLAIM_STRAIGHT_FLUSH, 10, CR_RANK_ACE, false},
    {"small straight flush", CR_CLAIM_STRAIGHT_FLUSH, 9, CR_RANK_KING, true},
    {"big straight flush", CR_CLAIM_STRAIGHT_FLUSH, 10, CR_RANK_ACE, true},
    {"great straight flush", CR_CLAIM_STRAIGHT_FLUSH, 9, CR_RANK_ACE, true},
    {"straight flush", CR_CLAIM_STRAIGHT_FLUSH, 0, 0, false},
    {"small straight", CR_CLAIM_STRAIGHT, 9, CR_RANK_KING, true},
    {"big straight", CR_CLAIM_STRAIGHT, 10, CR_RANK_ACE, true},
    {"great straight", CR_CLAIM_STRAIGHT, 9, CR_RANK_ACE, true},
    {"straight,run", CR_CLAIM_STRAIGHT, 0, 0, false},
    {"flush", CR_CLAIM_FLUSH, 0, 0, false},
};

/* A value of 0 is none. */
static const struct {
    const char *words;
    char term;
    int value;
} plain_terms[] = {
    {"high card,single", 'N', 1},
    {"a pair,one pair,1 pair,pair", 'N', 2},
    {"trips,trip,triple,a set,set", 'N', 3},
    {"quads,quad", 'N', 4},
    {"and,&", '&', 0},
    {"over", '/', 0},
    {"full of,full", 'F', 0},
    {"to the,to,through,thru", '-', 0},
    {"from", 'f', 0},
    {"high", 'h', 0},
};

static bool add_term(struct terms *terms, char term, int value)
{
    const size_t length = strlen(terms->shape);

    if (length == MOST_TERMS) {
        return false;
    }
    terms->shape[length] = term;
    if (value > 0) {
        terms->values[terms->value_count++] = value;
    }
    return true;
}

/* The "of" in "pair of kings", if anything follows it. */
static void pass_of(const char **words)
{
    const char *rest = *words;

    if (take(&rest, "of") && *rest) {
        *words = rest;
    }
}

static bool take_hand_title(const char **words, struct terms *terms)
{
    for (int i = 0; !terms->title && i < COUNT_OF(titles); i++) {
        if (take(words, titles[i].words)) {
            terms->title = &titles[i];
            pass_of(words);
            return true;
        }
    }
    return false;
}

static bool take_named_suit(const char **words, struct terms *terms)
{
    const char *rest = *words;

    take(&rest, "of,in");
    const int suit = terms->suit < 0 ? cri_take_suit(&rest) : CR_SUIT_NONE;
    if (suit >= 0) {
        terms->suit = suit;
        *words = rest;
    }
    return suit >= 0;
}

static bool take_plain_term(const char **words, struct terms *terms)
{
    for (int i = 0; i < COUNT_OF(plain_terms); i++) {
        if (take(words, plain_terms[i].words)) {
            if (plain_terms[i].term == 'N') {
                pass_of(words);
            }
            return add_term(terms, plain_terms[i].term, plain_terms[i].value);
        }
    }
    return false;
}

/* A number is a count before "of a kind" or a plural, and so is 1, which is no rank. */
static bool take_count(const char **words, struct terms *terms)
{
    const char *rest = *words;
    int count;

    if (!cri_take_number(&rest, &count) || count == 0) {
        return false;
    }
    const bool is_name = take(&rest, "of a kind");
    if (is_name) {
        pass_of(&rest);
    }
    const char *after = rest;
    if (!is_name && count > 1 && cri_take_plural(&after) < 0) {
        return false;
    }
    *words = rest;
    return add_term(terms, is_name ? 'N' : 'n', count);
}

static bool take_rank_term(const char **words, struct terms *terms)
{
    const int plural = cri_take_plural(words);
    const int rank = plural >= 0 ? plural : cri_take_rank(words);

    return rank >= 0 && add_term(terms, plural >= 0 ? 'p' : 'r', rank);
}

static bool take_value(const char **words, struct terms *terms)
{
    const bool is_word = (*words)[0] >= 'a' && (*words)[1] >= 'a' && (*words)[2] >= 'a';

    if (!take_count(words, terms) && !take_rank_term(words, terms)) {
        return false;
    }
    terms->has_word = terms->has_word || is_word;
    const char *after = *words;
    const bool spans = after[-1] == '-' && !strchr(terms->shape, 'N') && cri_take_rank(&after) >= 0;
    return !spans || add_term(terms, '-', 0);
}

bool cri_find_terms(const char *words, struct terms *terms)
{
    *terms = (struct terms){.suit = CR_SUIT_NONE};
    while (*words) {
        if (!take_hand_title(&words, terms) && !take_plain_term(&words, terms) &&
            !take_value(&words, terms) && !take_named_suit(&words, terms)) {
            return false;
        }
        if (strlen(terms->shape) == MOST_TERMS) {
            return false;
        }
    }
    return true;
}
