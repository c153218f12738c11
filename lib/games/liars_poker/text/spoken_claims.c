/* Claims as people say them. The shape of the terms picks a row of `forms`, which makes the claim.
 * Then the title and the suit, if they were said, must agree with it. */
#include "games/liars_poker/text/terms.h"

static int titled_kind(const struct terms *terms)
{
    return terms->title ? terms->title->kind : -1;
}

static bool is_of_two_ranks(int kind)
{
    return kind == CR_CLAIM_TWO_PAIR || kind == CR_CLAIM_FULL_HOUSE;
}

static struct claim lacking(struct reading *reading, const char *part, const char *example)
{
    cri_explain(reading, "lacks %s, as in %s", part, example);
    reading->is_unfinished = true;
    return NO_CLAIM;
}

static struct claim either(struct reading *reading, struct claim one, struct claim other)
{
    struct writer why = WRITER_ON(reading->why);

    if (one.kind >= 0 && other.kind >= 0) {
        cri_put(&why, "could be ");
        cri_write_short_claim(&why, &one);
        cri_put(&why, " or ");
        cri_write_short_claim(&why, &other);
        cri_put(&why, "; write the one that you mean, with commas between claims");
        cri_written(&why);
    }
    return NO_CLAIM;
}

/* What two bare ranks are most likely to stand for: a run if they are far enough apart. */
static struct claim of_two_ranks(int one, int other)
{
    const bool is_wheel = one == CR_RANK_ACE && other == SHORTEST_RUN;
    const struct claim run = one == CR_RANK_ACE && !is_wheel
                                 ? cri_run_between(other, one, CR_SUIT_NONE)
                                 : cri_run_between(one, other, CR_SUIT_NONE);

    return run.cards >= SHORTEST_RUN ? run : cri_with_a_pair(2, one, other);
}

static struct claim from_title(const struct terms *terms, struct reading *reading)
{
    switch (titled_kind(terms)) {
    case CR_CLAIM_FLUSH:
        return cri_flush_up_to(CR_RANK_NONE, terms->suit);
    case CR_CLAIM_TWO_PAIR:
        return lacking(reading, "its two ranks", "two pair, kings and threes");
    case CR_CLAIM_FULL_HOUSE:
        return lacking(reading, "its two ranks", "full house, kings over threes");
    case CR_CLAIM_STRAIGHT:
    case CR_CLAIM_STRAIGHT_FLUSH:
        if (terms->title->top > 0) {
            return cri_run_between(terms->title->foot, terms->title->top, terms->suit);
        }
        return titled_kind(terms) == CR_CLAIM_STRAIGHT_FLUSH && terms->suit < 0
                   ? lacking(reading, "its ends and its suit", "5 to 9 of hearts")
                   : lacking(reading, "its ends", "5 to 9");
    default:
        return NO_CLAIM;
    }
}

static struct claim from_one_rank(const struct terms *terms, struct reading *reading)
{
    if (is_of_two_ranks(titled_kind(terms)) || strchr(terms->shape, 'F')) {
        return lacking(reading, "its second rank",
                       titled_kind(terms) == CR_CLAIM_TWO_PAIR ? "kings and threes"
                                                               : "kings full of threes");
    }
    if (is_run(titled_kind(terms))) {
        return lacking(reading, "its other end", "5 to 9, or 9 high straight");
    }
    if (terms->shape[0] == 'p') {
        cri_explain(reading, "lacks how many, as in pair of kings or three kings");
        return NO_CLAIM;
    }
    return cri_of_a_kind(1, terms->values[0]);
}

static struct claim from_top_card(const struct terms *terms, struct reading *reading)
{
    const int top = terms->values[0];

    (void)reading;
    if (titled_kind(terms) == CR_CLAIM_FLUSH) {
        return cri_flush_up_to(top, terms->suit);
    }
    if (!is_run(titled_kind(terms))) {
        return terms->shape[0] == 'r' ? cri_of_a_kind(1, top) : NO_CLAIM;
    }
    const int foot = top == SHORTEST_RUN ? CR_RANK_ACE : top + 1 - SHORTEST_RUN;
    return top < SHORTEST_RUN ? NO_CLAIM : cri_run_between(foot, top, terms->suit);
}

static struct claim from_count(const struct terms *terms, struct reading *reading)
{
    const int count = terms->values[0];

    if (terms->value_count == 1) {
        return lacking(reading, "its rank",
                       count == 1   ? "high card, king"
                       : count == 2 ? "pair of kings"
                                    : "three of a kind, kings");
    }
    return count == 1 && terms->shape[1] == 'p' ? NO_CLAIM : cri_of_a_kind(count, terms->values[1]);
}

/* "one king" is plain, but the 1 of "1 5" or "1-5" may be a low ace. */
static struct claim from_a_one(const struct terms *terms, struct reading *reading)
{
    const struct claim single = cri_of_a_kind(1, terms->values[1]);

    if (terms->has_word && !strchr(terms->shape, '-')) {
        return single;
    }
    const int rank = terms->values[1];
    return either(reading, single,
                  rank == CR_RANK_ACE ? cri_of_a_kind(2, rank) : of_two_ranks(CR_RANK_ACE, rank));
}

static struct claim from_two_counts(const struct terms *terms, struct reading *reading)
{
    const int *more = &terms->values[terms->values[0] == 2 ? 2 : 0];
    const int *pair = &terms->values[terms->values[0] == 2 ? 0 : 2];

    (void)reading;
    return pair[0] == 2 && (more[0] == 2 || more[0] == 3)
               ? cri_with_a_pair(more[0], more[1], pair[1])
               : NO_CLAIM;
}

/* Without a title, "kings over threes" is two pair to some and a full house to others. */
static struct claim from_two_ranks(const struct terms *terms, struct reading *reading)
{
    const struct claim two_pair = cri_with_a_pair(2, terms->values[0], terms->values[1]);
    const struct claim full_house = cri_with_a_pair(3, terms->values[0], terms->values[1]);

    if (terms->shape[1] == 'F' || titled_kind(terms) == CR_CLAIM_FULL_HOUSE) {
        return full_house;
    }
    if (terms->title || strcmp(terms->shape, "p&p") == 0) {
        return two_pair;
    }
    return either(reading, two_pair, full_house);
}

static struct claim from_ends(const struct terms *terms, struct reading *reading)
{
    (void)reading;
    return cri_run_between(terms->values[0], terms->values[1], terms->suit);
}

/* The first of two bare ranks may be a count: "3 9", or "three three". */
static struct claim from_bare_ranks(const struct terms *terms, struct reading *reading)
{
    const int first = terms->values[0];
    const int second = terms->values[1];
    const bool may_count = first <= 10;

    if (is_of_two_ranks(titled_kind(terms))) {
        return from_two_ranks(terms, reading);
    }
    if (is_run(titled_kind(terms))) {
        return lacking(reading, "the word between its ends", "5 to 9");
    }
    if (first != second) {
        return either(reading,
                      may_count ? cri_of_a_kind(first, second) : cri_with_a_pair(3, first, second),
                      of_two_ranks(first, second));
    }
    const struct claim pair = cri_of_a_kind(2, first);
    return may_count && first > 2 && terms->has_word
               ? either(reading, pair, cri_of_a_kind(first, first))
               : pair;
}

static const struct {
    const char *shapes;
    struct claim (*make)(const struct terms *terms, struct reading *reading);
} forms[] = {
    {"r,p,pF", from_one_rank},
    {"rh,-r", from_top_card},
    {"N,Np,Nr,np", from_count},
    {"nr,n-r", from_a_one},
    {"np&np,np&Np,Np&np,Np&Np,npnp,npNp,Npnp,NpNp", from_two_counts},
    {"p&p,p/p,pFp,pp,r&r,r/r,rFr", from_two_ranks},
    {"r-r,fr-r", from_ends},
    {"rr", from_bare_ranks},
};

/* Every card's rank, with spaces or with hyphens between them. */
static bool lists_ranks(const struct terms *terms)
{
    const int stride = terms->shape[1] == '-' ? 2 : 1;

    for (int i = 0; terms->shape[i]; i++) {
        if (terms->shape[i] != (i % stride ? '-' : 'r')) {
            return false;
        }
    }
    return strlen(terms->shape) % 2 == 1 || stride == 1;
}

static struct claim from_shape(const struct terms *terms, struct reading *reading)
{
    if (!terms->shape[0]) {
        return from_title(terms, reading);
    }
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (cri_find_choice(forms[i].shapes, terms->shape) >= 0) {
            return forms[i].make(terms, reading);
        }
    }
    return lists_ranks(terms) ? cri_claim_of_ranks(terms->values, terms->value_count, terms->suit)
                              : NO_CLAIM;
}

/* A straight that is given a suit is a straight flush. */
static bool fits_title(const struct title *title, const struct claim *claim)
{
    const bool has_its_ends = claim->second_rank == title->foot && claim->rank == title->top;

    return (claim->kind == title->kind || (is_run(claim->kind) && is_run(title->kind))) &&
           (title->top == 0 || has_its_ends);
}

static struct claim make_claim(const struct poker_rules *rules, const struct terms *terms,
                               struct reading *reading)
{
    const struct title *title = terms->title;
    const struct claim claim = from_shape(terms, reading);

    if (claim.kind < 0) {
        return claim;
    }
    if (title && !fits_title(title, &claim)) {
        struct writer why = WRITER_ON(reading->why);
        cri_put(&why, "names one kind of hand, but its ranks make ");
        cri_write_short_claim(&why, &claim);
        cri_written(&why);
        return NO_CLAIM;
    }
    if (claim.suit != terms->suit) {
        cri_explain(reading, "names a suit, which only a flush or a straight flush has");
        return NO_CLAIM;
    }
    if (title && title->needs_short_deck && !terms->shape[0] && rules->low_rank != 9) {
        return lacking(reading, "its ends", "9 to king");
    }
    if (title && claim.suit < 0 &&
        (title->kind == CR_CLAIM_FLUSH || title->kind == CR_CLAIM_STRAIGHT_FLUSH)) {
        return lacking(reading, "its suit",
                       title->kind == CR_CLAIM_FLUSH ? "flush in hearts" : "10 to ace of hearts");
    }
    return claim;
}

static struct claim read_terms(const struct poker_rules *rules, const char *words,
                               struct reading *reading)
{
    struct terms terms;

    return cri_find_terms(words, &terms) ? make_claim(rules, &terms, reading) : NO_CLAIM;
}

/* "A" is an ace before a rank's letter or figure, and before "to" or "high". Elsewhere it is the
 * article. So is it in "a 5 to 9 straight", where the title leaves no doubt. */
static struct claim read_after_an_a(const struct poker_rules *rules, const char *words,
                                    struct reading *reading)
{
    const char *rest = words + strlen("a ");
    const char *after = rest;
    struct terms terms;

    if (!cri_find_terms(rest, &terms)) {
        return NO_CLAIM;
    }
    const bool may_be_ace = cri_take_rank_letter(&after) >= 0 && *after < 'a';
    if (!may_be_ace && !strchr("-hF/&", *terms.shape ? *terms.shape : ' ')) {
        return make_claim(rules, &terms, reading);
    }
    const struct claim with_article = make_claim(rules, &terms, reading);
    start_reading(reading);
    const struct claim with_ace = read_terms(rules, words, reading);
    if (with_ace.kind >= 0 || with_article.kind < 0) {
        return with_ace;
    }
    if ((is_run(titled_kind(&terms)) || terms.shape[0] == 'N') && terms.value_count <= 2) {
        return with_article;
    }
    const int foot = is_run(with_article.kind) ? with_article.second_rank : with_article.rank;
    const bool is_wheel = foot == DEUCE && with_article.rank == SHORTEST_RUN;
    return either(reading, with_article, of_two_ranks(CR_RANK_ACE, is_wheel ? SHORTEST_RUN : foot));
}

/* Brackets mean no more than spaces do: "small straight (9-K)". */
static void drop_brackets(const char *words, struct writer *plain)
{
    bool is_parted = false;

    for (; *words; words++) {
        if (strchr("() ", *words)) {
            is_parted = plain->length > 0;
        } else {
            cri_put(plain, is_parted ? " " : "");
            cri_put_letter(plain, *words);
            is_parted = false;
        }
    }
}

struct claim cri_read_spoken_claim(const struct poker_rules *rules, const char *words,
                                   struct reading *reading)
{
    struct phrase phrase;
    struct writer plain = WRITER_ON(phrase.text);

    drop_brackets(words, &plain);
    words = cri_written(&plain);
    if (strncmp(words, "a ", strlen("a ")) == 0) {
        return read_after_an_a(rules, words, reading);
    }
    take(&words, "an");
    return read_terms(rules, words, reading);
}
