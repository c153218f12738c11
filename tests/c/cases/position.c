/* The fields of a case whose text loads. Each of its moves also goes through the harness. */
#include "../support/harness.h"
#include "case.h"

enum { MAX_RECORD = 256 };

static void check_record(const char *text, const cr_state *end)
{
    const cr_seed seed = seed_of(1);
    struct dice dice = {0};
    cr_state *state = BLANK_STATE;
    cr_seat_move moves[MAX_RECORD];
    size_t count;

    REQUIRE_OK(cr_record_parse(text, strlen(text), &seed, state, moves, MAX_RECORD, &count, NULL));
    REQUIRE(cr_state_equal(load(save_of(state)), state), "the start does not load back");
    for (size_t i = 0; i < count; i++) {
        take_step(state, moves[i], &dice, check_everything);
    }
    REQUIRE(cr_state_equal(state, end), "move by move, the record ends in %s", save_of(state));
}

static void check_same(const char *what, const char *found, const char *wanted)
{
    REQUIRE(strcmp(found, wanted) == 0, "%s is '%s', not '%s'", what, found, wanted);
}

static void check_view(const cr_state *state, int viewer, const char *sees)
{
    const cr_state *views[] = {view_of(state, viewer), load(save_of(view_of(state, viewer)))};

    for (size_t i = 0; i < COUNT(views); i++) {
        check_save(views[i], sees);
        check_same("the view's sizes", hand_sizes_of(views[i]), hand_sizes_of(state));
        check_same("the view's legal", legal_moves_of(views[i], viewer),
                   legal_moves_of(state, viewer));
    }
}

/* What `move` or `seat:move` comes to, leaving aside any `=status` after it. */
static cr_status status_of(const cr_state *state, const char *attempt)
{
    const char *colon = strchr(attempt, ':');
    const char *name = colon ? colon + 1 : attempt;
    cr_move move;
    const cr_status status = cr_move_parse(
        cr_state_rules(state), string_of("%.*s", (int)strcspn(name, "="), name), &move, NULL);

    return status != CR_OK
               ? status
               : cr_apply(state, colon ? number_of(attempt) : CR_ON_TURN, move, BLANK_STATE);
}

static void check_refused(const cr_state *state, const char *attempt)
{
    const cr_status status = status_of(state, attempt);
    const char *reason = strchr(attempt, '=');

    REQUIRE(status >= CR_ERR_NO_SUCH_MOVE && status < CR_ERR_SYNTAX, "%s gives %s", attempt,
            cr_status_name(status));
    if (reason) {
        check_same(attempt, cr_status_name(status), reason + 1);
    }
}

/* The state's own value for a field, or null if the field is not a plain question. */
static const char *answer_to(const struct field *field, const cr_state *state)
{
    struct moves moves;

    if (is_named(field, "sizes")) {
        return hand_sizes_of(state);
    }
    if (is_named(field, "places")) {
        return numbers_of(state, cr_state_place);
    }
    if (is_named(field, "to_move")) {
        return seats_of(state, cr_seats_to_move);
    }
    if (is_named(field, "to_ask")) {
        return seats_of(state, cr_seats_to_ask);
    }
    if (is_named(field, "timeout")) {
        REQUIRE_OK(cr_timeout_move(state, CR_ON_TURN, moves.at));
        return move_name(cr_state_rules(state), moves.at[0]);
    }
    if (is_named(field, "legal_count")) {
        list_moves(state, CR_ON_TURN, &moves);
        return string_of("%zu", moves.count);
    }
    if (strncmp(field->name, "legal", strlen("legal")) == 0) {
        const char *seat = field->name + strlen("legal");

        if (!seat[strspn(seat, "0123456789")]) {
            return legal_moves_of(state, *seat ? number_of(seat) : CR_ON_TURN);
        }
    }
    return NULL;
}

void check_position(const struct rule_case *given, const cr_state *state)
{
    for (const struct field *field = given->fields; field->name; field++) {
        const char *answer = answer_to(field, state);

        if (answer) {
            check_same(field->name, answer, field->value);
        } else if (is_named(field, "text")) {
            check_record(field->value, state);
        } else if (is_named(field, "expect")) {
            check_save(state, field->value);
        } else if (is_named(field, "same_as")) {
            REQUIRE(cr_state_equal(state, load(field->value)), "it reads as %s", save_of(state));
        } else if (is_named(field, "allows")) {
            check_same(field->value, cr_status_name(status_of(state, field->value)), "ok");
        } else if (is_named(field, "refuses")) {
            check_refused(state, field->value);
        } else {
            require_one_of(field, "viewer sees");
        }
    }

    const char *viewer = value_in(given, "viewer");
    const char *sees = value_in(given, "sees");
    REQUIRE(!viewer == !sees, "viewer and sees go together");
    if (viewer) {
        check_view(state, number_of(viewer), sees);
    }
}
