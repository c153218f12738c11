/* An error names the place, the word at fault and what would be right. */
#include <stdlib.h>

#include "support/rule_rows.h"
#include "support/uno_tables.h"

#define PLAYING "uno players=2 discard=R5\nhand0=R1,B2,W hand1=G1,G2\nmoves\n"

static const struct row faults[] = {
    {"an empty text names the games", "", "unknown_game says=uno says=liars_poker"},
    {"so does one of comments", "# uno\n", "unknown_game"},
    {"an unknown game", "\n  rummy players=2", "unknown_game line=2 column=3 offset=3 word=rummy"},
    {"an unknown key comes with the nearest known one", "uno stakcing=same",
     "unknown_key line=1 column=5 offset=4 word=stakcing says=stacking move_number=0"},
    {"which may be a key of the position", "uno\n\tdeeler=1",
     "unknown_key line=2 column=2 says=dealer"},
    {"or of the other game's", "blef max_card=3", "unknown_key says=max_cards"},
    {"the start of a key suggests it", "uno stack=same", "unknown_key says=stacking"},
    {"as does its last word", "uno players=3 jump in=on", "unknown_key says=jump_in"},
    {"but a single slip is nearer", "uno hand=R5", "unknown_key says=hand0"},
    {"a key of the other game is unknown", "blef discard=As", "unknown_key word=discard"},
    {"an option given twice", "uno players=2 players=2",
     "duplicate_key key=players column=15 says=twice"},
    {"a key given twice in two spellings", TWO "hand0=R1 color=red Colour=red",
     "duplicate_key key=color"},
    {"a hand given twice", TWO "hand0=R1 hand1=R2", "duplicate_key key=hand1"},
    {"an option given twice after a preset", "blef fan=on fan=on", "duplicate_key key=fan"},
    {"a value out of range", "uno players=11", "bad_value key=players column=13 word=11 says=10"},
    {"a value is never empty", "uno players= target=5", "bad_value key=players"},
    {"not at the end", "uno players=", "bad_value key=players"},
    {"nor before moves", "uno draw= moves deal", "bad_value key=draw"},
    {"a key needs its value", "uno teams", "syntax word=teams column=5"},
    {"an option takes one value", "uno players=2,3", "bad_value key=players"},
    {"a word that is no card", TWO "\nhand0=R1,X9", "syntax key=hand0 line=2 column=10 word=X9"},
    {"the copy too many is the one at fault", "uno draw=R0,G0,\nR0",
     "bad_position line=2 column=1 word=R0"},
    {"a card from another deck", "uno deck=classic draw=R1,WS", "bad_value column=26 word=WS"},
    {"CRLF is one line end", "uno\r\n\r\nx=1", "unknown_key line=3 column=1 offset=7"},
    {"and so is CR", "uno\r\rx=1", "unknown_key line=3 column=1"},
    {"a column counts characters", "blef draw=A♠,K♥ x=1", "unknown_key column=17 offset=20"},
    {"but not a byte-order mark", "\xef\xbb\xbfuno x=1", "unknown_key column=5 offset=7"},
    {"an illegal move of a record has its number, place and reason", PLAYING "R1, G2\n",
     "card_does_not_fit move_number=2 line=4 column=5 word=G2 says=G2"},
    {"a move out of turn", PLAYING "1:draw", "not_your_turn move_number=1"},
    {"a seat that does not exist", PLAYING "draw, 2:uno", "bad_value move_number=2 says=seat"},
    {"a seat past any integer", PLAYING "4294967296:draw", "syntax move_number=1"},
    {"a move after the end", TWO "target=0 hand0=R1 moves R1, deal", "match_over move_number=2"},
    {"a word that is no move", PLAYING "draw\njump", "syntax move_number=2 line=5 word=jump"},
    {"moves need a comma or a line end between them", PLAYING "draw pass",
     "syntax move_number=1 says=comma"},
    {"and so do claims", "blef players=2 hand0=As hand1=Ks claims=K A", "bad_value says=commas"},
    {"English stays within one line", PLAYING "red\n1", "wrong_phase move_number=1"},
    {"no field follows the moves", PLAYING "draw, target=5", "syntax move_number=2"},
    {"a claim that the rules do not offer", "liars_poker moves deal, flush-h",
     "no_such_move move_number=2 says=flush"},
    {"a view plays no moves", "uno viewer=0 moves deal", "hidden move_number=1 says=moves"},
    {"a checksum needs its tag", "uno seed=1 crc=00000000", "unknown_key key=crc says=cardrules/1"},
    {"a hand for a seat that no table has", "uno hand16=R1", "bad_position key=hand16"},
    {"a save needs its checksum", "cardrules/1 uno seed=1", "checksum says=checksum"},
};
TEST_REFUSALS(faults)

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

static const char *const not_one_move[] = {
    "",       " ",        "1:uno", "0:draw", "draw, pass", "draw\npass", "R5 R6",
    "target", "target10", "R10",   "63",     "target -1",  "catch-1",    "catch seat -1"};

TEST_EACH(outside_a_record_a_move_stands_alone_and_carries_no_seat, COUNT(not_one_move))
{
    cr_error error = CR_ERROR_INIT;
    cr_move move = CR_MOVE_NONE;

    ck_assert_int_ne(cr_move_parse(rules_of("uno"), not_one_move[_i], &move, &error), CR_OK);
    ck_assert_int_eq(move, CR_MOVE_NONE);
    check_error_is_fit_to_show(&error);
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
    static const cr_status ranges[][2] = {{CR_OK, CR_ERR_NO_SUCH_BOT},
                                          {CR_ERR_NO_SUCH_MOVE, CR_ERR_PICK_PAST_FAN},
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
