#include "rule_rows.h"

#include "harness.h"

enum { MAX_WORD = 512, MAX_RECORD = 64 };

/* One word of `expect`, split at its `=` or `!`. */
struct word {
    char key[MAX_WORD];
    char sign;
    const char *value;
};

static bool next_word(const char **text, struct word *word)
{
    const size_t length = strcspn(*text, " ");

    ck_assert_uint_lt(length, MAX_WORD);
    memcpy(word->key, *text, length);
    word->key[length] = '\0';
    *text += length + ((*text)[length] == ' ');

    char *sign = word->key + strcspn(word->key, "=!");
    word->sign = *sign;
    word->value = *sign ? sign + 1 : sign;
    *sign = '\0';
    return length > 0;
}

static bool is(const struct word *word, const char *key)
{
    return strcmp(word->key, key) == 0;
}

static const char *numbers_text(const int32_t *numbers, size_t count)
{
    char *text = new_string();

    for (size_t i = 0; i < count; i++) {
        append(text, ",%d", numbers[i]);
    }
    return count ? text + 1 : "none";
}

static const char *legal_text(const cr_state *state, int seat)
{
    char text[CR_MAX_SAVE] = "";
    struct moves moves;

    list_moves(state, seat, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        append(text, ",%s", move_name(cr_state_rules(state), moves.at[i]));
    }
    return moves.count ? string_of("%s", text + 1) : "none";
}

static const char *seats_text(const cr_state *state, const struct word *word)
{
    int32_t numbers[CR_MAX_SEATS];
    size_t count = 0;

    if (is(word, "movers")) {
        assert_ok(cr_seats_to_move(state, numbers, COUNT(numbers), &count));
    } else if (is(word, "asked")) {
        assert_ok(cr_seats_to_ask(state, numbers, COUNT(numbers), &count));
    } else {
        for (; (int)count < players_of(state); count++) {
            numbers[count] = cr_state_hand_size(state, (int)count);
        }
    }
    return numbers_text(numbers, count);
}

static const char *pile_end_text(const cr_state *state, const struct word *word)
{
    const char *pile = field_of(state, "draw");
    const size_t length = strlen(word->value);

    if (is(word, "last") && strlen(pile) > length) {
        pile += strlen(pile) - length;
    }
    return string_of("%.*s", (int)length, pile);
}

static const char *fact_of(const cr_state *state, const struct word *word)
{
    const cr_rules *rules = cr_state_rules(state);
    struct moves moves;

    if (word->sign == '!') {
        const cr_seat_move tried = seat_move_of(rules, word->key);

        return cr_status_name(cr_apply(state, tried.seat, tried.move, BLANK_STATE));
    }
    if (is(word, "top")) {
        return card_name(CR_GAME_UNO, cr_uno_top(state));
    }
    if (is(word, "next") || is(word, "last")) {
        return pile_end_text(state, word);
    }
    if (is(word, "sizes") || is(word, "movers") || is(word, "asked")) {
        return seats_text(state, word);
    }
    if (is(word, "timeout")) {
        assert_ok(cr_timeout_move(state, CR_ON_TURN, moves.at));
        return move_name(rules, moves.at[0]);
    }
    if (is(word, "legal_count")) {
        list_moves(state, CR_ON_TURN, &moves);
        return string_of("%zu", moves.count);
    }
    if (strncmp(word->key, "legal", 5) == 0) {
        return legal_text(state, word->key[5] ? word->key[5] - '0' : CR_ON_TURN);
    }
    return field_of(state, word->key);
}

static void check_record(const char *text, const cr_state *end)
{
    const cr_seed seed = seed_of(1);
    struct dice dice = {0};
    cr_state *state = BLANK_STATE;
    cr_seat_move moves[MAX_RECORD];
    size_t count;

    assert_ok(cr_record_parse(text, strlen(text), &seed, state, moves, MAX_RECORD, &count, NULL));
    ck_assert(cr_state_equal(load(save_of(state)), state));
    for (size_t i = 0; i < count; i++) {
        take_step(state, moves[i], &dice, check_everything);
    }
    ck_assert(cr_state_equal(state, end));
}

void check_facts(const cr_state *state, const char *expect)
{
    struct word word;

    for (const char *rest = expect; next_word(&rest, &word);) {
        const char *fact = fact_of(state, &word);

        ck_assert_msg(word.sign && strcmp(fact, word.value) == 0, "%s is %s, not %s", word.key,
                      fact, word.value);
    }
}

void check_outcome(const struct row *row)
{
    const cr_state *state = load(row->text);

    check_facts(state, row->expect);
    check_record(row->text, state);
}

static const char *error_fact(const cr_error *error, const struct word *word)
{
    if (is(word, "key")) {
        return error->key;
    }
    if (is(word, "other_key")) {
        return error->other_key;
    }
    if (is(word, "word")) {
        return error->word;
    }
    if (is(word, "line")) {
        return string_of("%u", error->line);
    }
    if (is(word, "column")) {
        return string_of("%u", error->column);
    }
    if (is(word, "offset")) {
        return string_of("%u", error->offset);
    }
    if (is(word, "move_number")) {
        return string_of("%u", error->move_number);
    }
    return is(word, "says") && strstr(error->message, word->value) ? word->value : "not there";
}

void check_refusal(const struct row *row)
{
    const cr_error error = refusal_of(row->text, strlen(row->text));
    const char *rest = row->expect;
    struct word word;

    next_word(&rest, &word);
    ck_assert_msg(is(&word, cr_status_name(error.status)), "%s, not %s: %s",
                  cr_status_name(error.status), word.key, error.message);
    while (next_word(&rest, &word)) {
        const char *fact = error_fact(&error, &word);

        ck_assert_msg(strcmp(fact, word.value) == 0, "%s is '%s', not '%s': %s", word.key, fact,
                      word.value, error.message);
    }
}
