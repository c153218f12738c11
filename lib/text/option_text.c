/* Reading and writing the value of one option, by its row of the table. */
#include <string.h>

#include "text/text.h"

static bool refuse_option(struct reader *reader, const struct field *field,
                          const struct option *option, struct span place)
{
    char buffer[256];
    struct writer wanted = WRITER_ON(buffer);

    if (option->type == CR_OPTION_LIST) {
        cri_put(&wanted, "up to ");
        cri_put_number(&wanted, max_items(option));
        cri_put(&wanted, " of ");
    }
    cri_put_alternatives(&wanted, option->hint ? option->hint : option->choices);
    if (option->max > 0) {
        cri_put(&wanted, option->type == CR_OPTION_LIST ? ", with N"
                         : *option->choices             ? " or a number"
                                                        : "a number");
        cri_put(&wanted, " from ");
        cri_put_number(&wanted, option->min);
        cri_put(&wanted, " to ");
        cri_put_number(&wanted, option->max);
    }
    return cri_bad_value(reader, field, place, cri_written(&wanted));
}

static bool read_scalar(struct reader *reader, const struct field *field,
                        const struct option *option, cr_state *rules)
{
    struct phrase phrase;

    if (!cri_read_phrase(reader, field, &phrase)) {
        return false;
    }
    int value = cri_match_choice(option->choices, phrase.text);
    if (value < 0 && (option->type != CR_OPTION_NUMBER ||
                      !cri_is_number(phrase.text, option->min, option->max, &value))) {
        return refuse_option(reader, field, option, phrase.span);
    }
    cri_set_option(option, rules, value);
    return true;
}

static bool read_item(const struct option *option, char *word, struct item *item)
{
    char *last_part = strrchr(word, ':');
    int number = 0;

    if (last_part && cri_is_number(last_part + 1, option->min, option->max, &number)) {
        memcpy(last_part, ":N", sizeof ":N");
    }
    const int index = cri_match_choice(option->choices, word);
    *item = (struct item){(uint8_t)(index + 1), (uint8_t)number};
    return index >= 0;
}

/* Items are set apart by '+' as well as by commas and line ends. */
static bool next_item(struct cursor *cursor, struct phrase *phrase)
{
    struct cursor ahead = *cursor;
    struct token token;

    while (cri_next_token(&ahead, &token) == '+' || token.kind == ',' || token.kind == '\n') {
        *cursor = ahead;
    }
    int tokens = 0;
    for (; token.kind == TOKEN_WORD || token.kind == ':'; tokens++) {
        cri_next_token(&ahead, &token);
    }
    return cri_next_phrase(cursor, tokens, phrase);
}

static bool read_list(struct reader *reader, const struct field *field, const struct option *option,
                      cr_state *rules)
{
    struct item *items = (struct item *)((char *)rules + option->offset);
    struct cursor cursor = cursor_on(reader, field->value);
    struct phrase phrase;
    int count = 0;

    memset(items, 0, option->size);
    if (cri_value_is(reader, field, "none")) {
        return true;
    }
    while (next_item(&cursor, &phrase)) {
        if (count == max_items(option)) {
            return cri_fail(reader, CR_ERR_BAD_VALUE, &phrase.span, field->name,
                            "%s takes at most %d entries, so '%s' is one too many", field->name,
                            count, cri_quote(reader, phrase.span));
        }
        if (!read_item(option, phrase.text, &items[count++])) {
            return refuse_option(reader, field, option, phrase.span);
        }
    }
    return count > 0 || refuse_option(reader, field, option, field->value);
}

static bool read_value(struct reader *reader, const struct field *field,
                       const struct option *option, cr_state *rules)
{
    return (option->type == CR_OPTION_LIST ? read_list : read_scalar)(reader, field, option, rules);
}

void cri_reset_option(const struct option *option, cr_state *rules)
{
    struct reader reader;

    cri_open_string(&reader, option->default_value);
    read_value(&reader, &(struct field){.value = whole_text(&reader)}, option, rules);
}

bool cri_read_option(struct fields *fields, const struct option *option, cr_state *rules)
{
    const struct field *field = cri_field(fields, option->name);

    return !field || read_value(fields->reader, field, option, rules);
}

static void write_list(struct writer *writer, const struct option *option, const cr_state *rules)
{
    const struct item *items = (const struct item *)((const char *)rules + option->offset);

    cri_put(writer, items[0].choice ? "" : "none");
    for (int i = 0; i < max_items(option) && items[i].choice; i++) {
        struct choice choice = cri_choice_at(option->choices, items[i].choice - 1);
        const bool takes_number = choice.text[choice.length - 1] == 'N';
        choice.length -= takes_number;
        cri_put(writer, i > 0 ? option->separator : "");
        cri_put_choice(writer, choice);
        if (takes_number) {
            cri_put_number(writer, items[i].number);
        }
    }
}

void cri_write_option(struct writer *writer, const struct option *option, const cr_state *rules)
{
    if (option->type == CR_OPTION_LIST) {
        write_list(writer, option, rules);
    } else if (option->type == CR_OPTION_NUMBER && cri_option_value(option, rules) >= option->min) {
        cri_put_number(writer, cri_option_value(option, rules));
    } else {
        cri_put_choice(writer, cri_choice_at(option->choices, cri_option_value(option, rules)));
    }
}
