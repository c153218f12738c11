/* Runs each case of tests/cases as a test, in a suite named for its file, such as "uno/calls". */
#include <math.h>
#include <stdlib.h>

#include "cases/case.h"
#include "support/suite.h"

static void check_field_names(const struct rule_case *given, const char *names)
{
    for (const struct field *field = given->fields; field->name; field++) {
        require_one_of(field, names);
    }
}

static const char *needed(const struct rule_case *given, const char *name)
{
    const char *value = value_in(given, name);

    REQUIRE(value, "the case needs the field '%s'", name);
    return value;
}

static bool is_refusal(const struct rule_case *given)
{
    return value_in(given, "error") || (value_in(given, "status") && !value_in(given, "unclear"));
}

static const char *number_or_none(uint32_t number)
{
    return number ? string_of("%u", number) : "none";
}

static const char *part_of(const cr_error *error, const char *name)
{
    const char *const parts[][2] = {
        {"key", error->key},
        {"other_key", error->other_key},
        {"word", error->word},
        {"line", number_or_none(error->line)},
        {"column", number_or_none(error->column)},
        {"offset", string_of("%u", error->offset)},
        {"move_number", number_or_none(error->move_number)},
    };

    for (size_t i = 0; i < COUNT(parts); i++) {
        if (strcmp(name, parts[i][0]) == 0) {
            return *parts[i][1] ? parts[i][1] : "none";
        }
    }
    fail_at(__FILE__, __LINE__, "an error has no %s", name);
}

static void check_error(const struct rule_case *given, const cr_error *error)
{
    const char *status = value_in(given, "status");
    const char *words = value_in(given, "error");
    const char *place = value_in(given, "at");
    const char *found = cr_status_name(error->status);

    REQUIRE(error->status != CR_OK, "it was accepted");
    check_error_is_fit_to_show(error);
    REQUIRE(!status || strcmp(found, status) == 0, "%s, not %s: %s", found, status, error->message);
    REQUIRE(!words || strstr(error->message, words), "no '%s' in: %s", words, error->message);
    for (struct pair pair; place && next_pair(&place, &pair);) {
        found = part_of(error, pair.key);
        REQUIRE(strcmp(found, pair.value) == 0, "%s is '%s', not '%s': %s", pair.key, found,
                pair.value, error->message);
    }
}

static void run_text(const struct rule_case *given, cr_error *error)
{
    const char *text = value_in(given, "text");
    cr_state *state = BLANK_STATE;

    *error = parse_into(state, text, strlen(text));
    if (error->status == CR_OK && !is_refusal(given)) {
        check_position(given, state);
    }
}

static void run_claim(const struct rule_case *given, const cr_rules *rules, cr_error *error)
{
    const bool is_verdict = value_in(given, "cards") != NULL;
    struct cards cards;
    cr_move claim;

    if (cr_move_parse(rules, value_in(given, "claim"), &claim, error) != CR_OK ||
        cr_cards_parse(rules, needed(given, is_verdict ? "cards" : "known"), cards.at,
                       COUNT(cards.at), &cards.count, error) != CR_OK ||
        is_refusal(given)) {
        return;
    }
    if (is_verdict) {
        int32_t holds;

        check_field_names(given, "rules claim cards holds");
        assert_ok(cr_claim_check(rules, claim, cards.at, cards.count, &holds, NULL, 0, NULL));
        ck_assert_int_eq(holds, number_of(needed(given, "holds")));
    } else {
        const double wanted = strtod(needed(given, "odds"), NULL);
        const int unknown = number_of(needed(given, "unknown"));
        double odds;

        check_field_names(given, "rules claim known unknown odds");
        assert_ok(cr_claim_odds(rules, claim, cards.at, cards.count, unknown, &odds));
        REQUIRE(fabs(odds - wanted) <= 1e-9 * wanted, "the odds are %.17g", odds);
    }
}

static void run_typing(const struct rule_case *given, const cr_rules *rules)
{
    for (const struct field *field = given->fields; field->name; field++) {
        if (is_named(field, "reads")) {
            const char *found = move_name(rules, move_of(rules, field->value));

            REQUIRE(strcmp(found, field->second) == 0, "'%s' reads as %s", field->value, found);
        } else if (is_named(field, "unclear")) {
            cr_error error = CR_ERROR_INIT;
            cr_move move = CR_MOVE_NONE;
            const cr_status status = cr_move_parse(rules, field->value, &move, &error);

            REQUIRE(status != CR_OK && move == CR_MOVE_NONE, "'%s' was read", field->value);
            assert_status(error.status, status);
            check_error(given, &error);
        } else if (!is_refusal(given)) {
            require_one_of(field, "rules status");
        }
    }
}

static void run_under_rules(const struct rule_case *given, cr_error *error)
{
    const char *text = value_in(given, "rules");
    cr_rules *rules;

    if (cr_rules_parse(text ? text : "liars_poker", &rules, error) != CR_OK) {
        return;
    }
    if (value_in(given, "claim")) {
        run_claim(given, rules, error);
    } else {
        run_typing(given, rules);
    }
    cr_rules_free(rules);
}

START_TEST(rule_case)
{
    const struct rule_case *given = &rule_cases[_i];
    cr_error error = CR_ERROR_INIT;

    if (value_in(given, "text")) {
        run_text(given, &error);
    } else {
        run_under_rules(given, &error);
    }
    if (is_refusal(given)) {
        check_field_names(given, "text rules claim cards known unknown error status at");
        check_error(given, &error);
    } else {
        REQUIRE(error.status == CR_OK, "%s", error.message);
    }
}

__attribute__((constructor)) static void add_rule_cases(void)
{
    for (int i = 0; rule_cases[i].name; i++) {
        add_test(rule_cases[i].file, rule_cases[i].name, rule_case, i, i + 1);
    }
}
