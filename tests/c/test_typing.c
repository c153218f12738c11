/* What people type reads as the clean form does. */
#include <ctype.h>

#include "support/suite.h"

#define NO_BREAK "\xc2\xa0"

static const char *const clean_texts[] = {
    "uno players=3 seven_zero=on two_player_reverse=plain custom1=draw:next:1+skip hand0=R5,W4,B1 "
    "hand1=G1,GS hand2=Y1,C1 discard=R3,W color=red scores=1,2,3 moves R5,draw,pass,2:C1,2:uno",
    "liars_poker players=2 ace_low=on hands=pair,two_pair,flush,straight_flush,many hand0=As,Td "
    "hand1=3c,4h claims=KK,KK33 loser_seat=1 moves flush-h,5-Th,5xK,challenge",
};

/* Each habit puts the second in place of every one of the first. */
static const char *const habits[][2] = {
    {" ", "\n"},
    {" ", "\r\n"},
    {" ", "\r"},
    {" ", "\t"},
    {" ", "   "},
    {" ", "\n\n \n"},
    {" ", NO_BREAK},
    {" ", " # a=b, moves\n"},
    {" ", "#\r"},
    {"=", " = "},
    {"=", "\t=" NO_BREAK},
    {",", ", "},
    {",", " , "},
    {",", ";"},
    {",", "; "},
    {",", ",\n"},
    {",", ", # and\r\n"},
    {"_", "-"},
    {"color", "colour"},
    {"=on", "=yes"},
    {"=on", "=true"},
    {" hand1", ", hand1"},
    {" moves", ", moves"},
    {"T", "10"},
    {"As", "A♠"},
    {"Td", "T♦"},
    {"3c", "3♣"},
    {"4h", "4♥"},
    {"-h", "-♥"},
    {"Th", "10♥"},
    {"5-", "5–"},
    {"KK33", "33KK"},
    {"KK33", "K3K3"},
    {"R5", "red 5"},
    {"W4", "wild draw four"},
    {"GS", "green skip"},
    {"As", "ace of spades"},
    {"5-Th", "5 to 10 of hearts"},
    {"5xK", "five kings"},
    {"KK,", "pair of kings,"},
    {"KK33", "kings and threes"},
    {"2:", "2: "},
};

static char *replaced(const char *text, const char *old, const char *new)
{
    char *result = new_string();

    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        append(result, "%.*s%s", (int)(found - text), text, new);
    }
    append(result, "%s", text);
    return result;
}

static void check_reads_as(const char *typed, const char *clean)
{
    ck_assert_msg(cr_state_equal(load(typed), load(clean)), "misread: %s", typed);
}

TEST_EACH(a_habit_of_typing_changes_nothing, COUNT(habits))
{
    ck_assert(strstr(clean_texts[0], habits[_i][0]) || strstr(clean_texts[1], habits[_i][0]));
    for (size_t i = 0; i < COUNT(clean_texts); i++) {
        check_reads_as(replaced(clean_texts[i], habits[_i][0], habits[_i][1]), clean_texts[i]);
    }
}

static char *in_case(const char *text, int (*convert)(int))
{
    char *copy = string_of("%s", text);

    for (char *letter = copy; *letter; letter++) {
        *letter = (char)convert(*letter);
    }
    return copy;
}

TEST_EACH(letter_case_means_nothing, COUNT(clean_texts))
{
    check_reads_as(in_case(clean_texts[_i], toupper), clean_texts[_i]);
    check_reads_as(in_case(clean_texts[_i], tolower), clean_texts[_i]);
}

static const char *const spoken[][3] = {
    {"uno", "red 5", "R5"},
    {"uno", "blue draw two", "BD"},
    {"uno", "green skip", "GS"},
    {"uno", "yellow reverse", "YR"},
    {"uno", "wild", "W"},
    {"uno", "wild draw four", "W4"},
    {"uno", "wild swap hands", "WS"},
    {"uno", "wild shuffle hands", "WH"},
    {"uno", "red", "red"},
    {"uno_flip", "pink 5", "P5"},
    {"uno_flip", "red draw one", "RD1"},
    {"uno_flip", "teal skip everyone", "TE"},
    {"uno_flip", "wild draw two", "W2"},
    {"uno_flip", "purple", "purple"},
    {"uno_no_mercy", "red discard all", "RA"},
    {"uno_no_mercy", "wild reverse draw four", "WR4"},
    {"uno_no_mercy", "wild draw ten", "W10"},
    {"liars_poker", "a king", "K"},
    {"liars_poker", "an ace", "A"},
    {"liars_poker", "pair of kings", "KK"},
    {"liars_poker", "kings and threes", "KK33"},
    {"liars_poker", "three queens", "QQQ"},
    {"liars_poker", "5 to 9", "5-9"},
    {"liars_poker", "threes full of twos", "33322"},
    {"liars_poker", "four kings", "KKKK"},
    {"liars_poker", "5 to 10 of hearts", "5-Th"},
    {"liars_poker", "five kings", "5xK"},
};

static char *in_english(const cr_rules *rules, cr_move move)
{
    char *text = new_string();
    size_t length;

    REQUIRE_OK(cr_move_format(rules, move, CR_STYLE_ENGLISH, text, CR_MAX_NAME, &length));
    return text;
}

TEST_EACH(a_move_reads_in_plain_english_and_is_written_so, COUNT(spoken))
{
    const cr_rules *rules = rules_of(spoken[_i][0]);
    const cr_move move = move_of(rules, spoken[_i][2]);

    ck_assert_int_eq(move_of(rules, spoken[_i][1]), move);
    ck_assert_str_eq(in_english(rules, move), spoken[_i][1]);
}

static const char *const widest_rules[] = {
    "uno",
    "uno deck=shuffle",
    "uno_flip",
    "uno_no_mercy",
    "liars_poker decks=4 ace_low=on "
    "hands=single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many",
};

TEST_EACH(every_move_and_card_reads_back_in_both_styles, COUNT(widest_rules))
{
    const cr_rules *rules = rules_of(widest_rules[_i]);
    const struct cards deck = deck_of(rules);

    for (cr_move move = 0; move < cr_rules_move_count(rules); move++) {
        const char *english = in_english(rules, move);

        REQUIRE(move_of(rules, english) == move, "%s", english);
        REQUIRE(move_of(rules, in_case(english, toupper)) == move, "%s", english);
        REQUIRE(move_of(rules, in_case(move_name(rules, move), tolower)) == move, "%s", english);
    }
    for (size_t i = 0; i < 2 * deck.count; i++) {
        char name[CR_MAX_NAME];
        size_t length;

        REQUIRE_OK(cr_card_format(cr_rules_game(rules), deck.at[i / 2], (int)(i % 2), name,
                                  sizeof name, &length));
        const struct cards read = cards_of(rules, name);
        REQUIRE(read.count == 1 && read.at[0] == deck.at[i / 2], "%s", name);
    }
}

static const char *const card_lists[][3] = {
    {"uno", "", ""},
    {"uno", " None ", ""},
    {"uno", "W4 r5,B0;", "W4 R5 B0 "},
    {"uno", "red 5, wild, wild draw four", "R5 W W4 "},
    {"uno", "wild red draw two blue 4", "W RD B4 "},
    {"liars_poker", "A♠ 10d\n2C", "As Td 2c "},
    {"liars_poker", "ace of spades, 10 of hearts two of clubs", "As Th 2c "},
    {"liars_poker decks=2", "7c 7c", "7c 7c "},
};

TEST_EACH(cards_are_separated_by_commas_or_spaces_and_keep_their_order, COUNT(card_lists))
{
    const cr_rules *rules = rules_of(card_lists[_i][0]);
    const struct cards cards = cards_of(rules, card_lists[_i][1]);
    char *names = new_string();

    for (size_t i = 0; i < cards.count; i++) {
        append(names, "%s ", card_name(cr_rules_game(rules), cards.at[i]));
    }
    ck_assert_str_eq(names, card_lists[_i][2]);
}
