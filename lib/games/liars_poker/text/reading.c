/* Reading the cards and moves of Liar's Poker, in short and in English. */
#include "text/reading.h"
#include "games/liars_poker/hooks.h"
#include "games/liars_poker/text/names.h"
#include "text/words.h"

static int index_in(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;

    return found ? (int)(found - letters) : -1;
}

/* Each of these returns -1, and moves nothing, if the text does not start with what it takes. */
static int take_rank_letter(const char **text)
{
    if (strncmp(*text, "10", 2) == 0) {
        *text += 2;
        return 10;
    }
    const int index = index_in("23456789tjqka", **text);
    *text += index >= 0;
    return index >= 0 ? DEUCE + index : CR_RANK_NONE;
}

static int take_suit_letter(const char **text)
{
    const int suit = index_in(SUIT_LETTERS, **text);

    *text += suit >= 0;
    return suit;
}

static int take_rank_from(const char **words, const char *const *spellings, int count)
{
    for (int i = 0; i < count; i++) {
        const int index = cri_take_choice(words, spellings[i]);
        if (index >= 0) {
            return DEUCE + index;
        }
    }
    return CR_RANK_NONE;
}

static int take_card_rank(const char **words)
{
    static const char *const spellings[] = {RANK_WORDS, RANK_FIGURES, "deuce",
                                            "2,3,4,5,6,7,8,9,t,j,q,k,a"};

    return take_rank_from(words, spellings, COUNT_OF(spellings));
}

static int take_ranks(const char **words)
{
    static const char *const spellings[] = {
        RANK_PLURALS,
        "deuces",
        "2s,3s,4s,5s,6s,7s,8s,9s,10s,js,qs,ks,as",
        "2's,3's,4's,5's,6's,7's,8's,9's,10's,j's,q's,k's,a's",
    };

    return take_rank_from(words, spellings, COUNT_OF(spellings));
}

static int take_suit(const char **words)
{
    const int index = cri_take_choice(words, SUIT_WORDS ",club,diamond,heart,spade,c,d,h,s");

    return index < 0 ? CR_SUIT_NONE : index % SUITS;
}

bool cri_poker_read_card(const struct game *game, const char *words, struct reading *reading)
{
    const char *rest = words;
    int rank = take_rank_letter(&rest);
    int suit = take_suit_letter(&rest);

    if (rank < 0 || suit < 0 || *rest) {
        rest = words;
        rank = take_card_rank(&rest);
        suit = take(&rest, "of") ? take_suit(&rest) : CR_SUIT_NONE;
    }
    (void)game;
    reading->card = CR_POKER_CARD(rank, suit);
    return rank >= 0 && suit >= 0 && !*rest;
}

/* What stands for words that are no claim under any rules. */
static const struct claim no_claim = {.kind = -1};

static struct claim of_a_kind(int count, int rank)
{
    static const int kinds[] = {CR_CLAIM_SINGLE, CR_CLAIM_PAIR, CR_CLAIM_THREE, CR_CLAIM_FOUR};

    if (count < 1 || rank < 0) {
        return no_claim;
    }
    const int kind = count < FEWEST_OF_MANY ? kinds[count - 1] : CR_CLAIM_MANY;
    return (struct claim){kind, count, rank, CR_RANK_NONE, CR_SUIT_NONE};
}

static struct claim with_a_pair(int count, int rank, int pair)
{
    if (rank < 0 || pair < 0) {
        return no_claim;
    }
    if (count == 3) {
        return (struct claim){CR_CLAIM_FULL_HOUSE, 5, rank, pair, CR_SUIT_NONE};
    }
    return (struct claim){CR_CLAIM_TWO_PAIR, 4, rank > pair ? rank : pair,
                          rank > pair ? pair : rank, CR_SUIT_NONE};
}

/* The ends may come in either order, but an ace that leads up to a low card is a low ace: A-5 must
 * never pass for the far stronger 5-A. */
static struct claim run(int from, int to, int suit)
{
    const int kind = suit == CR_SUIT_NONE ? CR_CLAIM_STRAIGHT : CR_CLAIM_STRAIGHT_FLUSH;

    if (from < 0 || to < 0) {
        return no_claim;
    }
    if (from == CR_RANK_ACE && to < 9) {
        return (struct claim){kind, to, to, CR_RANK_ACE, suit};
    }
    const int top = from > to ? from : to;
    const int foot = from > to ? to : from;
    return (struct claim){kind, top + 1 - foot, top, foot, suit};
}

/* A word of rank letters: KK, 33KK, 32323, or every rank of a run, with its suit if it has one. */
static struct claim spelt_out(const char *word)
{
    int copies[CR_RANK_ACE + 1] = {0};
    uint64_t ranks = 0;
    int cards = 0;

    for (int rank = take_rank_letter(&word); rank >= 0; rank = take_rank_letter(&word)) {
        copies[rank]++;
        ranks |= BIT(rank);
        cards++;
    }
    const int suit = cards >= SHORTEST_RUN ? take_suit_letter(&word) : CR_SUIT_NONE;
    if (*word || cards == 0) {
        return no_claim;
    }
    const int low = lowest_bit(ranks);
    if (cards >= SHORTEST_RUN && cards == count_bits(ranks)) {
        if (ranks == (BIT(CR_RANK_ACE) | BIT(2) | BIT(3) | BIT(4) | BIT(5))) {
            return run(CR_RANK_ACE, SHORTEST_RUN, suit);
        }
        return ranks >> low == BIT(cards) - 1 ? run(low, low + cards - 1, suit) : no_claim;
    }
    if (suit != CR_SUIT_NONE || count_bits(ranks) > 2) {
        return no_claim;
    }
    if (count_bits(ranks) == 1) {
        return of_a_kind(cards, low);
    }
    const int high = lowest_bit(ranks ^ BIT(low));
    if (cards > 5 || copies[low] < 2 || copies[high] < 2) {
        return no_claim;
    }
    return copies[low] == 3 ? with_a_pair(3, low, high) : with_a_pair(copies[high], high, low);
}

static struct claim short_claim(const char *word)
{
    const char *rest = word;
    uint64_t count;

    if (cri_take_digits(&rest, INT32_MAX, &count) && *rest == 'x') {
        rest++;
        const int rank = take_rank_letter(&rest);
        return *rest ? no_claim : of_a_kind((int)count, rank);
    }
    rest = word;
    const int from = take_rank_letter(&rest);
    const int first_suit = take_suit_letter(&rest);
    if (*rest != '-') {
        return spelt_out(word);
    }
    rest++;
    const int to = take_rank_letter(&rest);
    const int suit = take_suit_letter(&rest);
    return *rest || (first_suit >= 0 && first_suit != suit) ? no_claim : run(from, to, suit);
}

static struct claim take_flush(const char **words)
{
    const bool leads = take(words, "flush in,flush of,flush");
    const int suit = take_suit(words);

    if (suit < 0 || (!leads && !take(words, "flush"))) {
        return no_claim;
    }
    return (struct claim){CR_CLAIM_FLUSH, FLUSH_CARDS, CR_RANK_NONE, CR_RANK_NONE, suit};
}

static struct claim take_run(const char **words)
{
    bool needs_suit = take(words, "straight flush");

    take(words, "straight,run");
    take(words, "from");
    const int from = take_card_rank(words);
    const bool is_joined = from >= 0 && (take(words, "to,through") || (*words)[-1] == '-');
    const int to = is_joined ? take_card_rank(words) : CR_RANK_NONE;
    needs_suit = take(words, "straight flush") || needs_suit;
    take(words, "straight,run");
    needs_suit = take(words, "of,in") || needs_suit;
    const int suit = take_suit(words);
    return needs_suit && suit < 0 ? no_claim : run(from, to, suit);
}

static struct claim take_two_ranks(const char **words)
{
    const int title = cri_take_choice(words, "two pair,two pairs,full house");
    const int rank = take_ranks(words);
    const bool is_full = take(words, "full of") || (title == 2 && take(words, "over,and"));

    if (is_full ? title == 0 || title == 1 : !take(words, "and")) {
        return no_claim;
    }
    return with_a_pair(is_full ? 3 : 2, rank, take_ranks(words));
}

static struct claim take_counted(const char **words)
{
    int count = 2;

    if (!take(words, "pair of,a pair of,one pair of") && !cri_take_number(words, &count)) {
        return no_claim;
    }
    return of_a_kind(count, count == 1 ? take_card_rank(words) : take_ranks(words));
}

/* As in "three kings and a pair of twos", in either order. */
static struct claim take_two_counts(const char **words)
{
    const struct claim first = take_counted(words);
    const struct claim second = take(words, "and") ? take_counted(words) : no_claim;
    const struct claim *pair = second.kind == CR_CLAIM_PAIR ? &second : &first;
    const struct claim *other = pair == &first ? &second : &first;

    if (pair->kind != CR_CLAIM_PAIR ||
        (other->kind != CR_CLAIM_PAIR && other->kind != CR_CLAIM_THREE)) {
        return no_claim;
    }
    return with_a_pair(other->cards, other->rank, pair->rank);
}

static struct claim take_single(const char **words)
{
    return of_a_kind(1, take_card_rank(words));
}

static struct claim read_claim(const char *words)
{
    static struct claim (*const forms[])(const char **) = {
        take_flush, take_run, take_two_ranks, take_counted, take_two_counts, take_single};
    struct claim claim = short_claim(words);
    const char *after_article = words;

    /* "A A" is two aces, and must not pass for an article and one. */
    if (strcmp(words, "a a") != 0) {
        take(&after_article, "an,a");
    }
    for (int i = 0; claim.kind < 0 && i < 2 * COUNT_OF(forms); i++) {
        const char *rest = i < COUNT_OF(forms) ? words : after_article;
        claim = forms[i % COUNT_OF(forms)](&rest);
        claim = *rest ? no_claim : claim;
    }
    return claim;
}

cr_status cri_poker_read_move(const cr_state *rules, const char *words, struct reading *reading)
{
    const struct poker_rules *options = &as_poker(rules)->rules;
    const int word = cri_find_choice(POKER_WORD_MOVES, words);
    const char *rest = words;
    int place;
    cr_move move;

    if (word >= 0) {
        move = claim_count(options) + word;
    } else if (cri_take_numbered(&rest, "pick", &place) && !*rest) {
        const bool exists = place < deck_size(options);
        move = exists ? claim_count(options) + MOVE_PICK + place : CR_MOVE_NONE;
    } else {
        const struct claim claim = read_claim(words);
        if (claim.kind < 0) {
            return CR_ERR_SYNTAX;
        }
        move = cri_move_of(options, &claim);
    }
    return found_move(reading, move);
}
