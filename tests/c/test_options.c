/* The option tables, and rule sets as text. */
#include "support/dice.h"
#include "support/suite.h"

#define SWITCH(name, value)                                                                        \
    {                                                                                              \
        name, CR_OPTION_SWITCH, value, 0, 0, "off,on"                                              \
    }
#define CHOICE(name, value, choices)                                                               \
    {                                                                                              \
        name, CR_OPTION_CHOICE, value, 0, 0, choices                                               \
    }
#define NUMBER(name, value, min, max, words)                                                       \
    {                                                                                              \
        name, CR_OPTION_NUMBER, value, min, max, words                                             \
    }
#define STEPS(name)                                                                                \
    {                                                                                              \
        name, CR_OPTION_LIST, "none", 1, 20, NULL                                                  \
    }

struct printed {
    const char *name;
    int type;
    const char *default_value;
    int min, max;
    const char *choices;
};

static const struct printed uno_options[] = {
    NUMBER("players", "4", 2, 10, ""),
    CHOICE("deck", "swap", "swap,shuffle,classic"),
    NUMBER("hand_size", "7", 2, 20, ""),
    NUMBER("target", "500", 0, 100000, ""),
    CHOICE("scoring", "winner", "winner,lowest"),
    SWITCH("teams", "off"),
    CHOICE("opening_reverse", "right", "right,dealer"),
    CHOICE("two_player_reverse", "skip", "skip,plain"),
    CHOICE("draw_four", "challenge", "challenge,honest,free"),
    CHOICE("uno_call", "manual", "manual,auto,early"),
    NUMBER("uno_penalty", "2", 1, 20, ""),
    STEPS("custom1"),
    STEPS("custom2"),
    STEPS("custom3"),
    CHOICE("stacking", "off", "off,same,up,any,twos"),
    SWITCH("draw_until", "off"),
    CHOICE("must_play", "off", "off,drawn,always"),
    SWITCH("seven_zero", "off"),
    SWITCH("jump_in", "off"),
    CHOICE("opening_card", "any", "any,colored,number"),
    CHOICE("last_card", "any", "any,colored,number"),
    SWITCH("multi_play", "off"),
    SWITCH("places", "off"),
    SWITCH("late_join", "off"),
    SWITCH("referee", "off"),
    SWITCH("open_partners", "off"),
};

static const struct printed poker_options[] = {
    NUMBER("players", "4", 2, 16, ""),
    NUMBER("decks", "1", 1, 4, ""),
    NUMBER("low_rank", "2", 2, 9, ""),
    NUMBER("cards", "auto", 1, 26, "auto"),
    CHOICE("loser", "fewer", "fewer,more"),
    NUMBER("max_cards", "auto", 1, 26, "auto"),
    CHOICE("wild", "deuces", "deuces,none"),
    SWITCH("exact", "on"),
    {"hands", CR_OPTION_LIST,
     "single,pair,two_pair,three,straight,full_house,four,straight_flush,many", 0, 0,
     "single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many"},
    SWITCH("long_runs", "on"),
    SWITCH("ace_low", "off"),
    SWITCH("suit_order", "off"),
    SWITCH("fan", "on"),
    NUMBER("jokers", "0", 0, 12, ""),
    SWITCH("own_jokers", "off"),
    NUMBER("blanks", "0", 0, 12, ""),
    NUMBER("common_cards", "0", 0, 12, ""),
    CHOICE("flush", "suit", "suit,top"),
};

static const struct printed flip_options[] = {
    NUMBER("players", "4", 2, 10, ""),
    NUMBER("hand_size", "7", 2, 20, ""),
    NUMBER("target", "500", 0, 100000, ""),
    CHOICE("scoring", "winner", "winner,lowest"),
    CHOICE("uno_call", "manual", "manual,auto,early"),
    NUMBER("uno_penalty", "2", 1, 20, ""),
    CHOICE("stacking", "off", "off,same"),
    SWITCH("draw_until", "off"),
    CHOICE("must_play", "off", "off,drawn,always"),
    SWITCH("late_join", "off"),
    SWITCH("referee", "off"),
};

static const struct printed no_mercy_options[] = {
    NUMBER("players", "4", 2, 10, ""),
    NUMBER("hand_size", "7", 2, 20, ""),
    NUMBER("target", "0", 0, 100000, ""),
    CHOICE("scoring", "winner", "winner,lowest"),
    NUMBER("mercy", "25", 0, 100, ""),
    CHOICE("uno_call", "manual", "manual,auto,early"),
    NUMBER("uno_penalty", "2", 1, 20, ""),
    SWITCH("late_join", "off"),
    SWITCH("referee", "off"),
};

static const struct game {
    cr_game game;
    const char *name;
    const struct printed *options;
    int count;
} games[] = {
    {CR_GAME_UNO, "uno", uno_options, COUNT(uno_options)},
    {CR_GAME_LIARS_POKER, "liars_poker", poker_options, COUNT(poker_options)},
    {CR_GAME_UNO_FLIP, "uno_flip", flip_options, COUNT(flip_options)},
    {CR_GAME_UNO_NO_MERCY, "uno_no_mercy", no_mercy_options, COUNT(no_mercy_options)},
};

static cr_option described(cr_game game, int index)
{
    cr_option option = {.size = sizeof option};

    assert_ok(cr_option_describe(game, index, &option));
    return option;
}

static char *text_of(const cr_rules *rules)
{
    char *text = new_string();
    size_t length;

    REQUIRE_OK(cr_rules_format(rules, text, CR_MAX_SAVE, &length));
    return text;
}

TEST_EACH(the_option_table_is_the_one_in_the_rules, COUNT(games))
{
    const struct game *game = &games[_i];

    ck_assert_str_eq(cr_game_name(game->game), game->name);
    ck_assert_int_eq(cr_option_count(game->game), game->count);
    for (int index = 0; index < game->count; index++) {
        const struct printed *printed = &game->options[index];
        const cr_option option = described(game->game, index);

        ck_assert_str_eq(option.name, printed->name);
        ck_assert_int_eq(option.type, printed->type);
        ck_assert_str_eq(option.default_value, printed->default_value);
        ck_assert_str_eq(option_of(rules_of(game->name), option.name), printed->default_value);
        ck_assert_uint_gt(strlen(option.help), 10);
        ck_assert_ptr_nonnull(option.separator);
        if (printed->choices) {
            ck_assert_str_eq(option.choices, printed->choices);
        }
        if (printed->max) {
            ck_assert(option.min == printed->min && option.max == printed->max);
        }
    }
}

TEST(a_settings_screen_can_build_every_step_of_a_custom_card)
{
    const cr_option option = described(CR_GAME_UNO, 11);
    char choices[CR_MAX_SAVE] = "";
    int count = 0;

    append(choices, "%s", option.choices);
    for (char *step = strtok(choices, ","); step; step = strtok(NULL, ","), count++) {
        char *last = step + strlen(step) - 1;

        if (*last == 'N') {
            *last = '9';
        }
        ck_assert_str_eq(option_of(rules_of(string_of("uno custom1=%s", step)), "custom1"), step);
    }
    /* draw and show for five kinds of seat, two dares, and six steps that take nothing. */
    ck_assert_int_eq(count, 5 + 5 + 2 + 6);
    ck_assert_int_eq(option.max_items, 4);
    ck_assert_str_eq(option.separator, "+");
}

static cr_error refusal_with(const char *game, const char *name, const char *value)
{
    const char *text = string_of("%s %s=%s", game, name, value);

    return refusal_of(text, strlen(text));
}

TEST_EACH(a_value_out_of_range_is_refused_with_what_would_be_right, COUNT(games))
{
    for (int index = 0; index < games[_i].count; index++) {
        const struct printed *option = &games[_i].options[index];
        const char *wrong[] = {string_of("%d", option->min - 1),
                               string_of("%d", option->max + 9),
                               "4294967300",
                               "18446744073709551620",
                               "2.5",
                               "4x",
                               "maybe"};

        for (size_t i = 0; i < COUNT(wrong); i++) {
            const cr_error error = refusal_with(games[_i].name, option->name, wrong[i]);

            assert_status(error.status, CR_ERR_BAD_VALUE);
            ck_assert_str_eq(error.key, option->name);
            if (option->type == CR_OPTION_NUMBER) {
                ck_assert_ptr_nonnull(strstr(error.message, string_of("%d", option->max)));
            }
            if (option->type == CR_OPTION_CHOICE) {
                ck_assert_ptr_nonnull(strstr(error.message, strrchr(option->choices, ',') + 1));
            }
        }
        if (option->type == CR_OPTION_NUMBER) {
            assert_status(
                refusal_with(games[_i].name, option->name, string_of("%d", option->max + 1)).status,
                CR_ERR_BAD_VALUE);
        }
    }
}

TEST_EACH(an_option_is_always_accepted_at_its_default, COUNT(games))
{
    struct dice dice = {3};

    for (int i = 0; i < 200; i++) {
        const cr_state *state = load(roll_rules(&dice, games[_i].game));
        const cr_rules *rules = cr_state_rules(state);
        char *every_option = string_of("%s", games[_i].name);

        for (int index = 0; index < games[_i].count; index++) {
            const char *name = games[_i].options[index].name;

            append(every_option, " %s=%s", name, option_of(rules, name));
        }
        REQUIRE(cr_state_equal(load(every_option), state), "%s", every_option);
        REQUIRE(cr_state_equal(load(text_of(rules)), state), "%s", text_of(rules));
    }
}

static const char *const written_forms[][2] = {
    {"uno", "uno players=4"},
    {"uno jump_in=on deck=swap target=0 players=2", "uno players=2 target=0 jump_in=on"},
    {"uno deck=classic custom1=none", "uno players=4 deck=classic"},
    {"uno players=10 hand_size=10 teams=on", "uno players=10 hand_size=10 teams=on"},
    {"uno players=5 hand_size=20 target=100000", "uno players=5 hand_size=20 target=100000"},
    {"uno custom3=draw:fewest:20+dare:next:1", "uno players=4 custom3=draw:fewest:20+dare:next:1"},
    {"liars_poker cards=13 max_cards=auto", "liars_poker players=4 cards=13"},
    {"liars_poker loser=more cards=13 max_cards=13",
     "liars_poker players=4 cards=13 loser=more max_cards=13"},
    {"liars_poker own_jokers=on blanks=1", "liars_poker players=4 blanks=1"},
    {"liars_poker own_jokers=on jokers=1", "liars_poker players=4 jokers=1 own_jokers=on"},
    {"liars_poker low_rank=9 wild=deuces", "liars_poker players=4 low_rank=9"},
    {"blef", "liars_poker players=4 low_rank=9 cards=1 loser=more wild=none exact=off "
             "hands=single,pair,two_pair,straight,three,full_house,flush,four,straight_flush "
             "suit_order=on fan=off"},
    {"blef hands=pair low_rank=2 exact=on fan=on",
     "liars_poker players=4 cards=1 loser=more wild=none hands=pair suit_order=on"},
};

TEST_EACH(rules_are_written_as_the_players_and_what_differs_from_the_defaults, COUNT(written_forms))
{
    cr_rules *rules;

    assert_ok(cr_rules_parse(written_forms[_i][0], &rules, NULL));
    ck_assert_str_eq(text_of(rules), written_forms[_i][1]);
    cr_rules_free(rules);
}

static const char *const contradictions[][3] = {
    {"uno players=6 hand_size=17", "players", "hand_size"},
    {"uno teams=on players=5", "teams", "players"},
    {"uno teams=on players=2", "teams", "players"},
    {"uno teams=on scoring=lowest", "teams", "scoring"},
    {"uno places=on", "places", "target"},
    {"uno places=on target=0 scoring=lowest", "places", "scoring"},
    {"uno places=on target=0 teams=on", "places", "teams"},
    {"uno late_join=on teams=on", "late_join", "teams"},
    {"uno open_partners=on", "open_partners", "teams"},
    {"uno deck=classic custom1=skip", "deck", "custom1"},
    {"uno custom2=skip deck=classic", "deck", "custom2"},
    {"uno deck=classic custom3=skip", "deck", "custom3"},
    {"liars_poker cards=14", "players", "cards"},
    {"liars_poker players=9 low_rank=9", "players", "cards"},
    {"liars_poker loser=more max_cards=14", "players", "max_cards"},
    {"liars_poker max_cards=9", "max_cards", "loser"},
    {"liars_poker loser=more cards=5 max_cards=4", "cards", "max_cards"},
    {"liars_poker loser=more cards=12", "cards", "max_cards"},
    {"liars_poker ace_low=on low_rank=3", "ace_low", "low_rank"},
    {"blef ace_low=on", "ace_low", "low_rank"},
    {"liars_poker hands=many wild=none", "hands", "wild"},
};

TEST_EACH(options_that_contradict_each_other_are_both_named, COUNT(contradictions))
{
    const char *const *row = contradictions[_i];
    cr_error error = CR_ERROR_INIT;
    cr_rules *rules = NULL;

    assert_status(cr_rules_parse(row[0], &rules, &error), CR_ERR_CONFLICT);
    ck_assert_ptr_null(rules);

    const bool swapped = strcmp(error.key, row[1]) != 0;
    ck_assert_str_eq(error.key, row[1 + swapped]);
    ck_assert_str_eq(error.other_key, row[2 - swapped]);
    ck_assert_msg(strstr(error.message, row[1]) && strstr(error.message, row[2]), "%s",
                  error.message);
}

static const char *const no_rules[] = {"liars_poker hands=none", "uno seed=1", "uno moves deal",
                                       "uno players=2 hand0=R1 hand1=R2 discard=R3"};

TEST_EACH(rules_need_a_claim_and_hold_no_position_or_moves, COUNT(no_rules))
{
    cr_rules *rules;

    ck_assert_int_ge(cr_rules_parse(no_rules[_i], &rules, NULL), CR_ERR_SYNTAX);
}
