/* Saves and logs: what the library writes, and that damage never passes for another game. */
#include "support/dice.h"
#include "support/suite.h"
#include "support/uno_tables.h"

/* CRC-32 as in zlib, a bit at a time. */
static uint32_t checksum_of(const char *text)
{
    uint32_t crc = UINT32_MAX;

    for (; *text; text++) {
        crc ^= (uint8_t)*text;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
        }
    }
    return ~crc;
}

static char *sealed(const char *body)
{
    return string_of("%s crc=%08x", body, checksum_of(body));
}

static const char *keys_of(const char *save)
{
    char *keys = new_string();

    for (const char *word = save; *word; word += *word == ' ') {
        append(keys, " %.*s", (int)strcspn(word, "= "), word);
        word += strcspn(word, " ");
    }
    return keys + 1;
}

#define SHARED_KEYS "phase turn dealer round shuffles out winners hand0 hand1 draw "
#define UNO_KEYS "discard color direction scores pending exposed drawn player prior_color bluff crc"
#define POKER_KEYS "counts claims challenger loser_seat crc"

static const char *const layouts[][2] = {
    {"uno players=2", "cardrules/1 uno players seed " SHARED_KEYS UNO_KEYS},
    {"uno jump_in=on stacking=off target=9 players=2 moves deal",
     "cardrules/1 uno players target jump_in seed " SHARED_KEYS UNO_KEYS},
    {"liars_poker fan=off players=2 moves deal, KK",
     "cardrules/1 liars_poker players fan seed " SHARED_KEYS POKER_KEYS},
    {"uno players=2 viewer=1", "cardrules/1 uno players viewer " SHARED_KEYS UNO_KEYS},
};

TEST_EACH(a_save_is_the_tag_the_rules_every_key_in_order_and_a_checksum, COUNT(layouts))
{
    const char *save = save_of(load(layouts[_i][0]));
    const int body = (int)(strrchr(save, ' ') - save);

    ck_assert_uint_eq(checksum_of("123456789"), 0xcbf43926);
    ck_assert_str_eq(keys_of(save), layouts[_i][1]);
    ck_assert_str_eq(save, sealed(string_of("%.*s", body, save)));
    ck_assert_ptr_null(strpbrk(save, "\t\r\n"));
}

TEST(equal_states_give_equal_text_however_they_came_about)
{
    const cr_state *played = load(TWO "hand0=R1,B1,B2 draw=Y1,Y2 moves R1, draw, pass");
    const char *pile = field_of(played, "draw");
    const cr_state *written =
        load(string_of("uno players=2 hand0=B2,B1 hand1=Y1,G2,G1 discard=R5,R1 draw=%s", pile));

    ck_assert_str_eq(save_of(played), save_of(written));
    ck_assert(cr_state_equal(played, written));
    ck_assert_uint_eq(cr_state_hash(played), cr_state_hash(written));
}

static const char *const differences[] = {"seed=2",          "turn=1",     "dealer=0",
                                          "round=2",         "shuffles=1", "scores=0,1",
                                          "direction=right", "exposed=0",  "target=9"};

TEST_EACH(states_that_differ_in_one_key_are_not_equal, COUNT(differences))
{
    const char *table = "uno players=2 hand0=R1 hand1=* draw=none discard=R5";
    const cr_state *other = load(string_of("%s %s", table, differences[_i]));

    ck_assert(!cr_state_equal(load(table), other));
    ck_assert_uint_ne(cr_state_hash(load(table)), cr_state_hash(other));
}

static const char *const longest_saves[] = {
    "decks=4 ace_low=on",
    "decks=3 ace_low=on jokers=3 own_jokers=on blanks=12 common_cards=12 flush=top",
    "decks=4 low_rank=3 jokers=12 own_jokers=on blanks=4 common_cards=12 flush=top",
};

TEST_EACH(the_longest_save_fits_the_stated_limit, COUNT(longest_saves))
{
    cr_state *state = load(string_of("liars_poker players=16 %s suit_order=on hands=single,pair,"
                                     "two_pair,three,straight,flush,full_house,four,straight_flush,"
                                     "many moves deal",
                                     longest_saves[_i]));

    for (cr_move claim = 0; claim <= cr_claim_count(cr_state_rules(state)); claim++) {
        REQUIRE_OK(cr_apply(state, CR_ON_TURN, claim, state));
    }
    ck_assert(cr_state_equal(load(save_of(state)), state));
}

static const char *const matches[] = {
    THREE "hand0=W4,R1 moves W4, blue",
    "blef players=2 moves deal, K",
    "uno players=2 viewer=0 hand0=R1 hand1=? discard=R5",
};

static bool loads_as_another_game(const char *text, size_t length, const cr_state *original)
{
    const cr_seed seed = seed_of(1);
    cr_state *state = NULL;
    const bool other = cr_state_parse(text, length, &seed, &state, NULL) == CR_OK &&
                       !cr_state_equal(state, original);

    cr_state_free(state);
    return other;
}

TEST_EACH(no_save_cut_short_loads, COUNT(matches))
{
    const char *save = save_of(load(matches[_i]));

    for (size_t length = 0; save[length]; length++) {
        const cr_status status = refusal_of(save, length).status;

        REQUIRE(length < strlen("cardrules/1") ? status != CR_OK : status == CR_ERR_CHECKSUM,
                "%s for %.*s", cr_status_name(status), (int)length, save);
    }
}

TEST_EACH(no_change_of_one_byte_loads_as_another_game, COUNT(matches))
{
    const cr_state *state = load(matches[_i]);
    char *save = save_of(state);
    const size_t length = strlen(save);

    for (size_t place = 0; place < length; place++) {
        const char kept = save[place];

        for (int byte = 0; byte < 256; byte++) {
            save[place] = (char)byte;
            REQUIRE(!loads_as_another_game(save, length, state), "byte %d at %zu", byte, place);
        }
        save[place] = kept;
    }
}

TEST_EACH(no_byte_lost_or_added_loads_as_another_game, COUNT(matches))
{
    const cr_state *state = load(matches[_i]);
    char save[CR_MAX_SAVE] = "";

    append(save, "%s", save_of(state));
    for (int place = 0; save[place]; place++) {
        const char *text = string_of("%.*s%s", place, save, save + place + 1);

        REQUIRE(!loads_as_another_game(text, strlen(text), state), "%s", text);
        for (const char *added = "0 \n#,"; *added; added++) {
            text = string_of("%.*s%c%s", place, save, *added, save + place);
            REQUIRE(!loads_as_another_game(text, strlen(text), state), "%s", text);
        }
    }
}

static const char *const additions[] = {
    " target=9", "\nturn=1", "\nturn=1\n", " target=9\nmoves\n", "\ndeal\n", " crc=00000000", "0"};

TEST_EACH(no_field_can_be_added_after_the_checksum, COUNT(additions))
{
    const char *text = string_of("%s%s", sealed("cardrules/1 uno seed=1"), additions[_i]);

    ck_assert_int_ne(refusal_of(text, strlen(text)).status, CR_OK);
}

static const char *const wrappings[][2] = {
    {"", "\n"},
    {"", "\r\n\r\n"},
    {"\xef\xbb\xbf", "\r"},
    {"\n  ", " \t"},
    {"# Friday\n", " # ours"},
    {"", "\nmoves\n"},
    {"", "\r\nMOVES\r\n"},
};

TEST_EACH(a_save_may_be_wrapped_in_space_and_comments, COUNT(wrappings))
{
    const cr_state *state = load(matches[0]);
    const char *text = string_of("%s%s%s", wrappings[_i][0], save_of(state), wrappings[_i][1]);

    ck_assert(cr_state_equal(load(text), state));
}

TEST(a_later_version_is_refused_as_such)
{
    static const char *const tags[] = {"cardrules/2", "cardrules/10", "cardrules/4294967297"};

    for (size_t i = 0; i < COUNT(tags); i++) {
        const char *text = sealed(string_of("%s poker_dice sides=6", tags[i]));

        assert_status(refusal_of(text, strlen(text)).status, CR_ERR_VERSION);
    }
}

TEST(a_correct_checksum_excuses_no_impossible_position)
{
    const char *text = sealed("cardrules/1 " TWO "seed=1 hand0=R1,R2 exposed=0");

    assert_status(refusal_of(text, strlen(text)).status, CR_ERR_BAD_POSITION);
}

static const char *const line_ends[] = {"\n", "\r\n", "\r"};

TEST_EACH(a_log_cut_anywhere_gives_its_whole_moves_or_the_length_of_the_good_part,
          2 * COUNT(line_ends))
{
    const char *end = line_ends[_i / 2];
    cr_state *state = load(_i % 2 ? "uno players=3 jump_in=on" : "liars_poker players=12");
    struct dice dice = {4};
    char log[CR_MAX_SAVE] = "";

    append(log, "%s%smoves%s", save_of(state), end, end);
    for (int i = 0; i < 60; i++) {
        const cr_seat_move made = roll_move(&dice, state, (struct temper){0});
        const size_t good = strlen(log);

        append(log, "%d:%s", made.seat, move_name(cr_state_rules(state), made.move));
        for (size_t length = good + 1; log[length - 1]; length++) {
            const cr_error error = refusal_of(log, length);

            REQUIRE(error.status == CR_ERR_CUT_OFF && error.offset == good, "%s", error.message);
        }
        append(log, "%s", end);
        REQUIRE_OK(cr_apply(state, made.seat, made.move, state));
        REQUIRE(cr_state_equal(load(log), state), "%s", log);
    }
}

TEST(nul_bytes_that_a_crash_left_at_the_end_of_a_log_are_a_tear)
{
    char log[CR_MAX_SAVE] = "";

    append(log, "%s\nmoves\ndeal\n", save_of(load("uno")));

    const cr_error error = refusal_of(log, strlen(log) + 100);
    assert_status(error.status, CR_ERR_CUT_OFF);
    ck_assert_uint_eq(error.offset, strlen(log));
}

TEST(a_log_torn_in_its_moves_line_keeps_its_save)
{
    const cr_state *state = load("uno");
    const char *log = string_of("%s\nmoves", save_of(state));
    const size_t good = strlen(log) - strlen("moves");

    for (size_t length = good + 1; length <= strlen(log); length++) {
        const cr_error error = refusal_of(log, length);

        assert_status(error.status, CR_ERR_CUT_OFF);
        ck_assert_uint_eq(error.offset, good);
    }
}

TEST(a_record_lists_its_start_and_each_move_with_its_seat)
{
    const char *record = THREE "seed=1 hand0=R1,B2 moves R1, 2:catch0\ndraw";
    const cr_seat_move expected[] = {{.seat = 0, .move = CR_UNO_CARD(CR_COLOR_RED, 1)},
                                     {.seat = 2, .move = CR_UNO_CATCH},
                                     {.seat = 1, .move = CR_UNO_DRAW}};
    cr_state *start = BLANK_STATE;
    cr_seat_move moves[COUNT(expected)];
    size_t count;

    memset(moves, 0xff, sizeof moves);
    assert_ok(cr_record_parse(record, strlen(record), NULL, start, moves, 3, &count, NULL));
    ck_assert(cr_state_equal(start, load(THREE "hand0=R1,B2")));
    ck_assert_uint_eq(count, 3);
    ck_assert(memcmp(moves, expected, sizeof moves) == 0);
}
