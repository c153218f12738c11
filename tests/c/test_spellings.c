/* Every card, move and claim is spelt in every accepted way, alone and in seeded lists, and must
 * read back as itself. The spellings are built from the numbering in the manual. */
#include <ctype.h>
#include <stdio.h>

#include "support/dice.h"
#include "support/suite.h"

enum { UNO_CARDS = CR_UNO_WILD_CUSTOM + 3, POKER_CARDS = 52, LISTS = 2000, LIST_LENGTH = 5 };

#define ALL_CLAIMS                                                                                 \
    "liars_poker decks=2 ace_low=on "                                                              \
    "hands=single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many"

struct spellings {
    int count;
    char at[400][64];
};

/* The ways to write each part are joined by '|'. */
struct parts {
    const char *of[4];
};

/* Moves past the first of some ways, and returns its length. */
static int next_way(const char **ways, const char **way)
{
    const int length = (int)strcspn(*ways, "|");

    *way = *ways;
    *ways = (*ways)[length] ? *ways + length + 1 : NULL;
    return length;
}

/* Adds each pattern with every way to fill in its parts, which it calls $0 to $3. A part that
 * stands twice is written in the same way each time. */
static void spell(struct spellings *all, const char *patterns, struct parts parts)
{
    const int first = all->count;
    const char *way;

    while (patterns) {
        const int length = next_way(&patterns, &way);
        snprintf(all->at[all->count++], sizeof all->at[0], "%.*s", length, way);
    }
    for (int i = first; i < all->count;) {
        char pattern[sizeof all->at[0]];
        const char *mark = strchr(strcpy(pattern, all->at[i]), '$');
        const int part = mark ? mark[1] : '\0';
        i += !mark;
        for (const char *ways = mark ? parts.of[part - '0'] : NULL; ways;) {
            const int length = next_way(&ways, &way);
            REQUIRE(all->count < (int)COUNT(all->at), "%s", pattern);
            char *text = all->at[ways ? all->count++ : i];
            for (const char *at = pattern; *at; at++) {
                const bool is_part = at[0] == '$' && at[1] == part;
                text += sprintf(text, "%.*s", is_part ? length : 1, is_part ? way : at);
                at += is_part;
            }
        }
    }
}

static const char *const colors[] = {"red|r",  "green|g", "blue|b",   "yellow|y",
                                     "pink|p", "teal|t",  "orange|o", "purple|violet|v"};
static const char *const color_letters[] = {"r", "g", "b", "y", "p", "t", "o", "v"};
static const char *const numbers[] = {"0|zero", "1|one",   "2|two",   "3|three", "4|four", "5|five",
                                      "6|six",  "7|seven", "8|eight", "9|nine",  "10|ten"};
static const char *const figures[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const actions[] = {"skip", "reverse|rev",
                                      "draw two|draw 2|draw_2|draw2|plus two"};

/* The spellings that say "wild", and so can stand in any list. */
static const char *const wilds[] = {
    "W|wild|wild card|colorchooser",
    "W4|WD4|w+4|wild 4|w 4|wild +4|wild draw four|wild_draw_4|WildDrawFour|draw four wild",
    "WS|wild swap|wild swap hands|swap hands wild",
    "WH|wild shuffle|wild shuffle hands",
    "C1|wild custom 1|wild custom one",
    "C2|wild custom 2",
    "C3|wild custom 3",
};
static const char *const bare_wilds[] = {"colour chooser", "+4|draw four|draw_four|plus 4",
                                         "swap hands",     "shuffle hands",
                                         "custom 1",       "custom2",
                                         "custom three"};

static void spell_uno_card(struct spellings *all, cr_card card)
{
    if (card >= CR_UNO_WILD) {
        spell(all, wilds[card - CR_UNO_WILD], (struct parts){{0}});
        return;
    }
    const int rank = card % 13;
    const char *short_rank = rank < 10 ? figures[rank] : (const char *[]){"s", "r", "d"}[rank - 10];
    const struct parts parts = {{colors[card / 13], rank < 10 ? numbers[rank] : actions[rank - 10],
                                 color_letters[card / 13], short_rank}};

    spell(all, "$0 $1|$0-$1|$0_$1|$1 $0|$2$3", parts);
    if (rank < 10) {
        spell(all, "$0$3", parts);
    } else if (rank == CR_UNO_DRAW_TWO) {
        spell(all, "$0+2|$0 +2|+2 $0|$2d2|$2_draw", parts);
    }
}

/* An edition's actions in words and for short, and its wilds, in number order. */
static const char *const flip_actions[][4][2] = {
    {{"draw one|draw 1|plus one", "d1"}, {"skip", "s"}, {"reverse|rev", "r"}, {"flip", "f"}},
    {{"draw five|draw 5|plus 5", "d5"},
     {"skip everyone|skip all", "e"},
     {"reverse|rev", "r"},
     {"flip", "f"}}};
static const char *const flip_wilds[] = {"W|wild|wild card",
                                         "W2|WD2|w+2|wild +2|wild draw two|wild_draw_2",
                                         "WC|wild draw color|wild draw colour|WildDrawColor"};
static const char *const mercy_actions[][2] = {{"skip", "s"},
                                               {"reverse|rev", "r"},
                                               {"draw two|draw 2|plus two", "d|d2"},
                                               {"draw four|draw 4|plus 4", "d4"},
                                               {"discard all", "a"},
                                               {"skip everyone|skip all", "e"}};
static const char *const mercy_wilds[] = {
    "WR4|wild reverse draw four|wild reverse draw 4|wild reverse +4",
    "W6|WD6|wild draw six|wild +6", "W10|w+10|wild draw ten|wild draw 10",
    "WC|wild roulette|wild color roulette|wild colour roulette"};

static void spell_edition_card(struct spellings *all, cr_game game, cr_card card)
{
    const bool is_flip = game == CR_GAME_UNO_FLIP;
    const int ranks = is_flip ? 13 : 16;
    const int wild = card - (is_flip ? 8 : 4) * ranks;
    const int color = card / ranks;
    const int rank = card % ranks + is_flip; /* UNO Flip has no 0 */

    if (wild >= 0) {
        spell(all, (is_flip ? flip_wilds : mercy_wilds)[wild], (struct parts){{0}});
        return;
    }
    const char *const *names = rank < 10 ? (const char *[]){numbers[rank], figures[rank]}
                               : is_flip ? flip_actions[color / 4][rank - 10]
                                         : mercy_actions[rank - 10];
    spell(all, "$0 $1|$0-$1|$0_$1|$1 $0|$2$3",
          (struct parts){{colors[color], names[0], color_letters[color], names[1]}});
}

static const char *const letters[] = {"2", "3",    "4", "5", "6", "7", "8",
                                      "9", "T|10", "J", "Q", "K", "A"};
static const char *const words[] = {"two|deuce", "three", "four", "five",  "six",  "seven", "eight",
                                    "nine",      "ten",   "jack", "queen", "king", "ace"};
static const char *const plurals[] = {
    "twos|2s|deuces", "threes|3s",   "fours|4s", "fives|5s",  "sixes|6s", "sevens|7s", "eights|8s",
    "nines|9s|9's",   "tens|10s|Ts", "jacks|Js", "queens|Qs", "kings|Ks", "aces|As"};
static const char *const suit_letters[] = {"c|♣", "d|♦", "h|♥", "s|♠"};
static const char *const suits[] = {"clubs|club", "diamonds", "hearts|♥", "spades"};

static void spell_poker_card(struct spellings *all, cr_card card)
{
    spell(all, "$0$1|$1$0|$0 of $3|$2 of $3|the $2 of $3|$2 $3",
          (struct parts){
              {letters[card / 4], suit_letters[card % 4], words[card / 4], suits[card % 4]}});
}

static void spell_of_a_kind(struct spellings *all, const cr_claim_info *claim)
{
    static const char *const patterns[] = {
        "$0|$1|a $1|one $1|$0 high|$1-high|High card, $0|single $1",
        "$0$0|$0 $0|$3 $2|pair $2|pair of $2|a pair of $2|one pair, $2|pair $0",
        "$0$0$0|$0 $0 $0|$3 $2|trip $2|set of $2|$3 of a kind $2|$3 of a kind, $2",
        "$0$0$0$0|$0 $0 $0 $0|$3 $2|quad $2|$3 of a kind, $2",
        "$3 $2|$3 of a kind, $2",
    };
    const int rank = claim->rank - 2;
    char count[16];

    snprintf(count, sizeof count, "%d", claim->cards);
    spell(all, patterns[claim->cards < 5 ? claim->cards - 1 : 4],
          (struct parts){{letters[rank], words[rank], plurals[rank],
                          claim->cards <= 10 ? numbers[claim->cards] : count}});
    spell(all, "$1x$0", (struct parts){{letters[rank], count}});
}

static void spell_two_ranks(struct spellings *all, const cr_claim_info *claim)
{
    spell(
        all,
        claim->kind == CR_CLAIM_TWO_PAIR
            ? "$0$0$1$1|$1 $1 $0 $0|$2 and $3|$3 and $2|two pair, $2 and $3|two pair $2 over $3|"
              "2 pair $0 $1|two $2 and two $3|a pair of $3 and a pair of $2"
            : "$0$0$0$1$1|$1 $1 $0 $0 $0|$2 full of $3|Full house, $2 over $3|full house $2 and $3|"
              "full house $0 over $1|three $2 and two $3|a pair of $3 and trip $2",
        (struct parts){{letters[claim->rank - 2], letters[claim->second_rank - 2],
                        plurals[claim->rank - 2], plurals[claim->second_rank - 2]}});
}

static void spell_run(struct spellings *all, const cr_claim_info *claim)
{
    const bool has_suit = claim->suit != CR_SUIT_NONE;
    const struct parts parts = {{letters[claim->second_rank - 2], letters[claim->rank - 2],
                                 words[claim->rank - 2], has_suit ? suits[claim->suit] : ""}};
    char every_rank[64] = "";
    size_t length = 0;

    spell(
        all,
        has_suit
            ? "$0-$1 $3|$0 to $2 of $3|straight flush ($0-$1), $3|straight flush from $0 to $1 in "
              "$3"
            : "$0-$1|$0 to $2|$0 through $1|straight $0-$1|$0-$1 straight|a straight from $0 to $1",
        parts);
    if (claim->cards == 5) {
        spell(all,
              has_suit ? "$2-high straight flush in $3" : "$1 high straight|straight to the $2",
              parts);
    }
    if (has_suit && claim->cards == 5 && claim->rank == CR_RANK_ACE) {
        spell(all, "royal flush in $3|$3 royal flush|a royal flush, $3", parts);
    }
    for (int rank = claim->rank + 1 - claim->cards; rank <= claim->rank; rank++) {
        length += (size_t)sprintf(every_rank + length, "%c ", " A23456789TJQKA"[rank]);
    }
    sprintf(every_rank + length, "$3");
    spell(all, every_rank, parts);
}

static void spell_poker_move(struct spellings *all, const cr_rules *rules, cr_move move)
{
    cr_claim_info claim = {.size = sizeof claim};

    if (move >= cr_claim_count(rules)) {
        const int past_claims = move - cr_claim_count(rules);
        char place[16];
        snprintf(place, sizeof place, "%d", past_claims - 2);
        spell(all,
              past_claims == 0   ? "challenge|check|call|bs|liar"
              : past_claims == 1 ? "deal"
                                 : "pick$0|pick $0",
              (struct parts){{place}});
        return;
    }
    REQUIRE_OK(cr_claim_describe(rules, move, &claim));
    if (claim.kind == CR_CLAIM_FLUSH) {
        spell(all, "flush-$0|flush in $1|a flush of $1|$1 flush|Flush, $1",
              (struct parts){{suit_letters[claim.suit], suits[claim.suit]}});
    } else if (claim.kind == CR_CLAIM_STRAIGHT || claim.kind == CR_CLAIM_STRAIGHT_FLUSH) {
        spell_run(all, &claim);
    } else {
        (claim.second_rank == CR_RANK_NONE ? spell_of_a_kind : spell_two_ranks)(all, &claim);
    }
}

static void spell_uno_move(struct spellings *all, cr_move move)
{
    static const char *const plain[] = {"draw", "pass",    "accept", "challenge",
                                        "done", "forfeit", "deal",   "uno|UNO!|call uno"};

    if (move < UNO_CARDS) {
        spell_uno_card(all, move);
    }
    if (move >= CR_UNO_TARGET) {
        spell(all, "$0$2|$0 $1|$0 seat $1",
              (struct parts){{move < CR_UNO_CATCH ? "target" : "catch",
                              numbers[(move - CR_UNO_TARGET) % 10],
                              figures[(move - CR_UNO_TARGET) % 10]}});
    } else if (move >= CR_UNO_WILD) {
        spell(all,
              move >= CR_UNO_DRAW ? plain[move - CR_UNO_DRAW]
              : move >= UNO_CARDS ? colors[move - UNO_CARDS]
                                  : bare_wilds[move - CR_UNO_WILD],
              (struct parts){{0}});
    }
}

/* From `draw` on, an edition's moves are those of UNO, with other numbers. */
static void spell_edition_move(struct spellings *all, cr_game game, cr_move move)
{
    const int color = move - (game == CR_GAME_UNO_FLIP ? FLIP_FACES : NO_MERCY_FACES);
    const int past_colors = color - (game == CR_GAME_UNO_FLIP ? 8 : 4);

    if (color < 0) {
        spell_edition_card(all, game, move);
    } else if (past_colors < 0) {
        spell(all, colors[color], (struct parts){{0}});
    } else {
        spell_uno_move(all, CR_UNO_DRAW + past_colors);
    }
}

/* These two last until the next call of either. */
static struct spellings latest;

static const struct spellings *of_move(const cr_rules *rules, cr_move move)
{
    latest.count = 0;
    if (cr_rules_game(rules) == CR_GAME_UNO) {
        spell_uno_move(&latest, move);
    } else if (is_uno(cr_rules_game(rules))) {
        spell_edition_move(&latest, cr_rules_game(rules), move);
    } else {
        spell_poker_move(&latest, rules, move);
    }
    return &latest;
}

static const struct spellings *of_card(const cr_rules *rules, cr_card card)
{
    const cr_game game = cr_rules_game(rules);

    latest.count = 0;
    if (game == CR_GAME_UNO_FLIP || game == CR_GAME_UNO_NO_MERCY) {
        spell_edition_card(&latest, game, card);
    } else {
        (game == CR_GAME_UNO ? spell_uno_card : spell_poker_card)(&latest, card);
    }
    return &latest;
}

/* A text, and the numbers of the cards or moves in it. */
struct list {
    char text[LIST_LENGTH * 70];
    int32_t numbers[LIST_LENGTH];
    size_t count;
};

typedef cr_status parser(const cr_rules *, const char *, int32_t *, size_t, size_t *, cr_error *);

static cr_status read_back(parser *parse, const cr_rules *rules, const char *text,
                           const int32_t *wanted, size_t wanted_count, cr_error *error)
{
    int32_t found[4 * LIST_LENGTH];
    size_t count;
    const cr_status status = parse(rules, text, found, COUNT(found), &count, error);

    REQUIRE(status != CR_OK ||
                (count == wanted_count && memcmp(found, wanted, count * sizeof *found) == 0),
            "'%s' was misread", text);
    return status;
}

static void check_reads(parser *parse, const cr_rules *rules, const char *text,
                        const int32_t *wanted, size_t count)
{
    cr_error error = CR_ERROR_INIT;

    REQUIRE(read_back(parse, rules, text, wanted, count, &error) == CR_OK, "'%s': %s", text,
            error.message);
}

static void add_to_list(struct list *list, struct dice *dice, int32_t number,
                        const struct spellings *all, const char *separator)
{
    char *end = list->text + strlen(list->text);

    sprintf(end, "%s%s", list->count > 0 ? separator : "", all->at[roll_below(dice, all->count)]);
    for (; *end; end++) {
        *end = (char)(roll_below(dice, 4) == 0 ? toupper((unsigned char)*end) : *end);
    }
    list->numbers[list->count++] = number;
}

static const char *const games[] = {"uno", "uno deck=shuffle", "uno_flip", "uno_no_mercy",
                                    ALL_CLAIMS};
static const char *const separators[] = {",", ", ", "; ", "\n"};

TEST_EACH(every_spelling_of_a_move_reads_as_that_move, COUNT(games))
{
    const cr_rules *rules = rules_of(games[_i]);

    for (cr_move move = 0; move < cr_rules_move_count(rules); move++) {
        const struct spellings *all = of_move(rules, move);
        for (int i = 0; i < all->count; i++) {
            check_reads(cr_moves_parse, rules, all->at[i], &move, 1);
            REQUIRE(move_of(rules, all->at[i]) == move, "%s", all->at[i]);
        }
    }
}

TEST_EACH(every_spelling_of_a_card_reads_as_that_card, COUNT(games))
{
    const cr_rules *rules = rules_of(games[_i]);
    const struct cards deck = deck_of(rules);

    for (size_t place = 0; place < deck.count; place++) {
        const struct spellings *all = of_card(rules, deck.at[place]);
        for (int i = 0; i < all->count; i++) {
            check_reads(cr_cards_parse, rules, all->at[i], &deck.at[place], 1);
        }
    }
}

TEST_EACH(moves_read_back_from_a_list, COUNT(games))
{
    const cr_rules *rules = rules_of(games[_i]);
    struct dice dice = {1};

    for (int round = 0; round < LISTS; round++) {
        struct list list = {0};
        while (list.count < LIST_LENGTH) {
            const cr_move move = roll_below(&dice, cr_rules_move_count(rules));
            add_to_list(&list, &dice, move, of_move(rules, move),
                        separators[roll_below(&dice, COUNT(separators))]);
        }
        check_reads(cr_moves_parse, rules, list.text, list.numbers, list.count);
    }
}

static struct list roll_cards(const cr_rules *rules, struct dice *dice, const char *separator)
{
    struct cards deck = deck_of(rules);
    struct list list = {0};

    if (cr_rules_game(rules) == CR_GAME_UNO_FLIP && roll_below(dice, 2) == 0) {
        REQUIRE_OK(cr_uno_deck_backs(rules, deck.at, COUNT(deck.at), &deck.count));
    }
    /* Wilds make the hard lists, so every other one comes from the end of the deck. */
    if (roll_below(dice, 2) == 0) {
        memmove(deck.at, deck.at + deck.count - 24, 24 * sizeof deck.at[0]);
        deck.count = 24;
    }
    roll_order(dice, &deck);
    for (int left = 2 + roll_below(dice, LIST_LENGTH - 1); left > 0; left--) {
        const size_t start = strlen(list.text);
        add_to_list(&list, dice, deck.at[left], of_card(rules, deck.at[left]), separator);

        /* "wild draw four" is one card wherever it stands, so a wild before "draw four wild" or
         * "swap hands wild" needs its comma. */
        if (start > 0 && cr_rules_game(rules) == CR_GAME_UNO && deck.at[left + 1] == CR_UNO_WILD &&
            deck.at[left] > CR_UNO_WILD && strchr("dDsS", list.text[start + 1])) {
            list.text[start] = ',';
        }
    }
    return list;
}

TEST_EACH(cards_read_back_from_a_list_with_commas, COUNT(games))
{
    const cr_rules *rules = rules_of(games[_i]);
    struct dice dice = {2};

    for (int round = 0; round < LISTS; round++) {
        const struct list list = roll_cards(rules, &dice, separators[round % COUNT(separators)]);
        check_reads(cr_cards_parse, rules, list.text, list.numbers, list.count);
    }
}

TEST_EACH(cards_with_only_spaces_between_read_back_or_are_refused_as_unclear, COUNT(games))
{
    const cr_rules *rules = rules_of(games[_i]);
    struct dice dice = {3};
    int refusals = 0;

    for (int round = 0; round < LISTS; round++) {
        const struct list list = roll_cards(rules, &dice, " ");
        cr_error error = CR_ERROR_INIT;
        if (read_back(cr_cards_parse, rules, list.text, list.numbers, list.count, &error) !=
            CR_OK) {
            REQUIRE(strstr(error.message, "could be"), "'%s': %s", list.text, error.message);
            refusals++;
        }
    }
    ck_assert_int_le(refusals, is_uno(cr_rules_game(rules)) ? LISTS / 10 : 0);
}

TEST(a_wild_with_its_colour_is_two_moves_and_a_call_is_a_third)
{
    const cr_rules *rules = rules_of("uno");

    for (int i = 0; i < 4 * (UNO_CARDS - CR_UNO_WILD); i++) {
        const cr_move moves[] = {CR_UNO_WILD + i / 4, CR_UNO_NAME_COLOR + i % 4, CR_UNO_CALL};
        latest.count = 0;
        spell(&latest, "$0 $1|$1 $0|$1-$0|$0, $1|$0 $1 uno|$0 uno $1",
              (struct parts){{wilds[i / 4], colors[i % 4]}});
        for (int way = 0; way < latest.count; way++) {
            cr_move move;
            check_reads(cr_moves_parse, rules, latest.at[way], moves,
                        strstr(latest.at[way], "uno") ? 3 : 2);
            assert_status(cr_move_parse(rules, latest.at[way], &move, NULL), CR_ERR_SYNTAX);
        }
    }
}

/* RLCard 1.2.0 lists these in rlcard/games/uno/jsondata/action_space.json, and calls its cards by
 * the same names. */
TEST_EACH(an_action_of_rlcard_reads_as_its_moves_and_as_its_card, 60)
{
    static const char *const traits[] = {"0",    "1",       "2",      "3",    "4",
                                         "5",    "6",       "7",      "8",    "9",
                                         "skip", "reverse", "draw_2", "wild", "wild_draw_4"};
    const int color = _i / 15;
    const int trait = _i % 15;
    const char *name = string_of("%s-%s", color_letters[color], traits[trait]);
    const cr_move moves[] = {trait < 13 ? CR_UNO_CARD(color, trait) : CR_UNO_WILD + trait - 13,
                             CR_UNO_NAME_COLOR + color};

    check_reads(cr_moves_parse, rules_of("uno"), name, moves, trait < 13 ? 1 : 2);
    check_reads(cr_cards_parse, rules_of("uno"), name, moves, 1);
}

TEST(a_whole_deck_reads_in_english_without_commas_and_a_longer_list_is_refused)
{
    const cr_rules *rules = rules_of("liars_poker decks=4");
    struct cards read;
    char text[12000];
    size_t length = 0;

    for (int i = 0; i < 8 * POKER_CARDS; i++) {
        const char *rank = letters[i % POKER_CARDS / 4];
        length += (size_t)sprintf(text + length, "the %c of %c ", *rank, *suit_letters[i % 4]);
        if (i + 1 == 4 * POKER_CARDS) {
            read = cards_of(rules, text);
            ck_assert_uint_eq(read.count, (size_t)i + 1);
            ck_assert_int_eq(read.at[i], POKER_CARDS - 1);
        }
    }
    assert_status(cr_cards_parse(rules, text, read.at, COUNT(read.at), &read.count, NULL),
                  CR_ERR_BAD_VALUE);
}
