/* An error names the place, the word at fault and what would be right. */
#include <stdlib.h>

#include "support/suite.h"

static const struct encoded {
    const char *bytes;
    size_t length;
    const char *says;
} encodings[] = {
    {"\xff\xfeu\0n\0o\0", 8, "UTF-16"},
    {"\xfe\xff\0u\0n\0o", 8, "UTF-16"},
    {"u\0n\0o\0", 6, "UTF-16"},
    {"uno players=2\0 target=5", 23, "NUL"},
    {"uno # \0", 7, "NUL"},
};

TEST_EACH(utf16_and_nul_bytes_are_named, COUNT(encodings))
{
    const cr_error error = refusal_of(encodings[_i].bytes, encodings[_i].length);

    assert_status(error.status, CR_ERR_ENCODING);
    ck_assert_ptr_nonnull(strstr(error.message, encodings[_i].says));
}

TEST(a_text_is_read_no_further_than_its_length)
{
    const char *whole = "blef players=2 hand0=A♠,10d hand1=ace of clubs # x\r\nmoves 1010, 9–K♥";

    for (size_t length = 1; length <= strlen(whole); length++) {
        char *tight = memcpy(malloc(length), whole, length);

        ck_assert_int_eq(refusal_of(tight, length).status, refusal_of(whole, length).status);
        free(tight);
    }
}

TEST(a_colon_is_taken_for_a_seat_only_after_a_number)
{
    cr_error error = CR_ERROR_INIT;
    cr_move move;

    cr_move_parse(rules_of("blef"), "seat 1: KK", &move, &error);
    ck_assert_ptr_nonnull(strstr(error.message, "carry a seat"));
    cr_move_parse(rules_of("blef"), "four of a kind: kings", &move, &error);
    ck_assert_ptr_nonnull(strstr(error.message, "write one as"));
}

static const struct bad_cards {
    const char *rules, *text, *word;
    cr_status status;
} bad_cards[] = {
    {"liars_poker", "As 7c,7c", "7c", CR_ERR_BAD_VALUE},
    {"blef", "As 8c", "8c", CR_ERR_BAD_VALUE},
    {"liars_poker", "As 1c", "1c", CR_ERR_SYNTAX},
    {"liars_poker", "As ?", "?", CR_ERR_SYNTAX},
    {"uno", "R1 *", "*", CR_ERR_SYNTAX},
    {"uno", "R1 WH", "WH", CR_ERR_BAD_VALUE},
    {"uno", "R1 draw", "draw", CR_ERR_SYNTAX},
};

TEST_EACH(a_list_of_cards_must_come_from_the_deck, COUNT(bad_cards))
{
    const struct bad_cards *bad = &bad_cards[_i];
    cr_error error = CR_ERROR_INIT;
    cr_card cards[4] = {-9, -9, -9, -9};
    size_t count = 9;

    assert_status(cr_cards_parse(rules_of(bad->rules), bad->text, cards, 4, &count, &error),
                  bad->status);
    ck_assert_str_eq(error.word, bad->word);
    ck_assert(cards[0] == -9 && count == 9);
}

static const char *const places[] = {
    "",          "uno ",        "uno players=", "uno custom1=", "uno draw=R1,",
    "uno seed=", "blef hands=", "blef claims=", "uno moves ",   "cardrules/"};
static const char right_to_left[] = {'\xe2', '\x80', '\xae', '\0'};
static const char *const hostile_pieces[] = {"x",        "9", "\x1b[2J",     "\x7f\x08", "\xff\xc0",
                                             "\xc2\x9b", "é", right_to_left, "%n%s"};

TEST_EACH(a_message_quotes_only_a_short_printable_piece, COUNT(places))
{
    for (size_t i = 0; i < COUNT(hostile_pieces); i++) {
        char *text = string_of("%s", places[_i]);

        while (strlen(text) < 3000) {
            append(text, "%s", hostile_pieces[i]);
        }

        const cr_error error = refusal_of(text, strlen(text));
        ck_assert_int_ne(error.status, CR_OK);
        ck_assert_ptr_null(strstr(error.message, string_of("%.60s", text + 100)));
        ck_assert_ptr_null(strstr(error.message, right_to_left));
        check_error_is_fit_to_show(&error);
    }
}

TEST(an_error_is_written_only_when_the_call_fails_and_then_whole)
{
    cr_error error = CR_ERROR_INIT;
    cr_rules *rules;

    assert_status(cr_rules_parse("uno teams=on players=3", &rules, &error), CR_ERR_CONFLICT);
    const cr_error first = error;
    assert_ok(cr_rules_parse("uno", &rules, &error));
    cr_rules_free(rules);
    ck_assert_mem_eq(&error, &first, sizeof error);
    assert_status(cr_rules_parse("rummy", &rules, &error), CR_ERR_UNKNOWN_GAME);
    ck_assert(!error.key[0] && !error.other_key[0] && error.size == sizeof error);
}

TEST(every_status_has_its_own_name_and_a_message)
{
    static const cr_status ranges[][2] = {{CR_OK, CR_ERR_NEEDS_MEMORY},
                                          {CR_ERR_NO_SUCH_MOVE, CR_ERR_WRONG_SIDE},
                                          {CR_ERR_SYNTAX, CR_ERR_CUT_OFF}};
    char names[CR_MAX_SAVE] = " unknown ";

    for (size_t i = 0; i < COUNT(ranges); i++) {
        for (cr_status status = ranges[i][0]; status <= ranges[i][1]; status++) {
            ck_assert_ptr_null(strstr(names, string_of(" %s ", cr_status_name(status))));
            ck_assert_str_ne(cr_status_message(status), cr_status_message(-1));
            append(names, "%s ", cr_status_name(status));
        }
    }
    ck_assert_str_eq(cr_status_name(-1), "unknown");
    ck_assert_str_eq(cr_status_name(99), "unknown");
    ck_assert_str_eq(cr_status_name(INT32_MAX), "unknown");
}
