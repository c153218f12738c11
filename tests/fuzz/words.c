/* Fuzzes the readers of rules, cards, claims and moves. Whatever reads is written and read back. */
#include <stdlib.h>

#include "../c/support/table.h"
#include "target.h"

static const char *const rule_sets[] = {
    "uno",
    "uno late_join=on referee=on",
    "uno_flip",
    "uno_no_mercy",
    "liars_poker",
    "blef",
    "liars_poker decks=4 ace_low=on hands=many,flush,straight,straight_flush,two_pair",
};

static bool was_read(cr_status status, const cr_error *error)
{
    if (status != CR_OK) {
        REQUIRE(status == error->status, "status %d, but %d in the error", status, error->status);
        check_error_is_fit_to_show(error);
    }
    return status == CR_OK;
}

static void read_as_move(const cr_rules *rules, const char *text)
{
    cr_error error = CR_ERROR_INIT;
    cr_move move;

    if (!was_read(cr_move_parse(rules, text, &move, &error), &error)) {
        return;
    }
    for (int style = CR_STYLE_SHORT; style <= CR_STYLE_ENGLISH; style++) {
        char name[CR_MAX_NAME];
        size_t length;

        REQUIRE_OK(cr_move_format(rules, move, style, name, sizeof name, &length));
        REQUIRE(move_of(rules, name) == move, "%s does not read back", name);
    }
}

static void read_as_line(const cr_rules *rules, const char *text)
{
    cr_error error = CR_ERROR_INIT;
    struct moves moves;

    if (was_read(cr_moves_parse(rules, text, moves.at, CR_MAX_MOVES, &moves.count, &error),
                 &error)) {
        for (size_t i = 0; i < moves.count; i++) {
            move_info(rules, moves.at[i]);
        }
    }
}

static void read_as_cards(const cr_rules *rules, const char *text)
{
    cr_error error = CR_ERROR_INIT;
    char names[CR_MAX_SAVE] = "";
    struct cards cards;
    int32_t result;

    if (!was_read(cr_cards_parse(rules, text, cards.at, CR_MAX_CARDS, &cards.count, &error),
                  &error)) {
        return;
    }
    for (size_t i = 0; i < cards.count; i++) {
        append(names, "%s ", card_name(cr_rules_game(rules), cards.at[i]));
    }

    const struct cards again = cards_of(rules, names);
    REQUIRE(again.count == cards.count &&
                memcmp(again.at, cards.at, cards.count * sizeof *cards.at) == 0,
            "%s does not read back", names);
    if (cr_rules_game(rules) == CR_GAME_UNO) {
        REQUIRE_OK(cr_uno_points(cards.at, cards.count, &result));
    } else if (cr_rules_game(rules) == CR_GAME_LIARS_POKER) {
        REQUIRE_OK(cr_claim_check(rules, 0, cards.at, cards.count, &result, NULL, 0, NULL));
    }
}

static void read_as_rules(const char *text)
{
    cr_error error = CR_ERROR_INIT;
    const cr_seed seed = seed_of(1);
    cr_state *state = BLANK_STATE;
    char written[CR_MAX_SAVE];
    cr_rules *rules;
    size_t length;

    if (!was_read(cr_rules_parse(text, &rules, &error), &error)) {
        return;
    }
    REQUIRE_OK(cr_rules_format(rules, written, sizeof written, &length));
    REQUIRE_OK(cr_state_init(rules, &seed, state));
    REQUIRE(cr_state_equal(load(written), state), "%s does not read back", written);
    cr_rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static uint64_t tables[COUNT(rule_sets)][STATE_WORDS];
    char *text = memcpy(calloc(size + 1, 1), data, size);

    for (size_t i = 0; i < COUNT(rule_sets); i++) {
        cr_state *table = (cr_state *)tables[i];
        const cr_rules *rules =
            cr_state_rules(cr_state_rules(table) ? table : load_into(table, rule_sets[i]));

        read_as_move(rules, text);
        read_as_line(rules, text);
        read_as_cards(rules, text);
    }
    read_as_rules(text);
    free(text);
    return 0;
}
