#include "text/values.h"

#include <stdio.h>
#include <string.h>

bool cri_bad_value(struct reader *reader, const struct field *field, struct span place,
                   const char *wanted)
{
    return cri_fail(reader, CR_ERR_BAD_VALUE, &place, field->name, "%s must be %s, not '%s'",
                    field->name, wanted, cri_quote(reader, place));
}

bool cri_read_phrase(struct reader *reader, const struct field *field, struct phrase *phrase)
{
    struct cursor cursor = cursor_on(reader, field->value);
    struct phrase more;

    cri_next_phrase(&cursor, WHOLE_PHRASE, phrase);
    return !cri_next_phrase(&cursor, WHOLE_PHRASE, &more) ||
           cri_fail(reader, CR_ERR_BAD_VALUE, &more.span, field->name,
                    "%s takes one value, so '%s' is out of place; write key=value, or put moves "
                    "after the word moves",
                    field->name, cri_quote(reader, more.span));
}

bool cri_value_is(struct reader *reader, const struct field *field, const char *word)
{
    struct cursor cursor = cursor_on(reader, field->value);
    struct token token;

    cri_next_token(&cursor, &token);
    return cursor.at == cursor.end && token_is(&token, word);
}

int cri_match_choice(const char *choices, char *word)
{
    const int as_written = cri_find_choice(choices, word);

    if (as_written >= 0) {
        return as_written;
    }
    cri_respell(word);
    if (cri_find_choice("yes,true", word) >= 0) {
        return cri_find_choice(choices, "on");
    }
    return cri_find_choice(choices, cri_find_choice("no,false", word) >= 0 ? "off" : word);
}

bool cri_is_number(const char *text, int min, int max, int *number)
{
    uint64_t value;

    if (!cri_take_digits(&text, (uint64_t)max, &value) || *text || value < (uint64_t)min) {
        return false;
    }
    *number = (int)value;
    return true;
}

static bool read_one_number(struct reader *reader, const struct field *field,
                            const struct phrase *phrase, const char *what, int max, int *number)
{
    char wanted[64];

    if (cri_is_number(phrase->text, 0, max, number)) {
        return true;
    }
    (void)snprintf(wanted, sizeof wanted, "%s from 0 to %d", what, max);
    return cri_bad_value(reader, field, phrase->span, wanted);
}

bool cri_read_number(struct fields *fields, const char *key, int max, int32_t *number)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    int value = *number;

    if (field && !(cri_read_phrase(fields->reader, field, &phrase) &&
                   read_one_number(fields->reader, field, &phrase, "a number", max, &value))) {
        return false;
    }
    *number = value;
    return true;
}

bool cri_read_choice(struct fields *fields, const char *key, const char *choices, int *index)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    char buffer[128];
    struct writer wanted = WRITER_ON(buffer);

    if (!field) {
        return true;
    }
    if (!cri_read_phrase(fields->reader, field, &phrase)) {
        return false;
    }
    *index = cri_match_choice(choices, phrase.text);
    cri_put_alternatives(&wanted, choices);
    return *index >= 0 || cri_bad_value(fields->reader, field, phrase.span, cri_written(&wanted));
}

bool cri_read_seat(struct fields *fields, const char *key, int players, int8_t *seat)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    int value = CR_SEAT_NONE;

    if (!field) {
        return true;
    }
    if (!cri_value_is(fields->reader, field, "none") &&
        !(cri_read_phrase(fields->reader, field, &phrase) &&
          read_one_number(fields->reader, field, &phrase, "none or a seat", players - 1, &value))) {
        return false;
    }
    *seat = (int8_t)value;
    return true;
}

bool cri_read_seats(struct fields *fields, const char *key, int players, struct pile *seats)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    int seat = 0;

    seats->size = 0;
    if (!field || cri_value_is(fields->reader, field, "none")) {
        return true;
    }
    struct cursor cursor = cursor_on(fields->reader, field->value);
    while (cri_next_phrase(&cursor, 1, &phrase)) {
        if (!read_one_number(fields->reader, field, &phrase, "seats", players - 1, &seat)) {
            return false;
        }
        if (memchr(seats->cards, seat, (size_t)seats->size)) {
            return cri_fail(fields->reader, CR_ERR_BAD_VALUE, &phrase.span, key,
                            "%s lists seat %d twice", key, seat);
        }
        add_to_pile(seats, seat);
    }
    return true;
}

bool cri_read_seat_set(struct fields *fields, const char *key, int players, uint16_t *set)
{
    struct pile seats;

    if (!cri_read_seats(fields, key, players, &seats)) {
        return false;
    }
    for (int i = 0; i < seats.size; i++) {
        *set |= (uint16_t)BIT(seats.cards[i]);
    }
    return true;
}

bool cri_read_per_seat(struct fields *fields, const char *key, int players, int max,
                       int32_t *numbers)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    int count = 0;
    int number = 0;

    if (!field) {
        return true;
    }
    struct cursor cursor = cursor_on(fields->reader, field->value);
    for (; count <= players && cri_next_phrase(&cursor, 1, &phrase); count++) {
        if (!read_one_number(fields->reader, field, &phrase, "numbers", max, &number)) {
            return false;
        }
        if (count < players) {
            numbers[count] = number;
        }
    }
    return count == players ||
           cri_refuse(fields, CR_ERR_BAD_VALUE, key,
                      "%s needs one number for each of the %d players", key, players);
}

void cri_write_key(struct writer *writer, const char *key)
{
    cri_put(writer, " ");
    cri_put(writer, key);
    cri_put(writer, "=");
}

void cri_write_number(struct writer *writer, const char *key, int64_t number)
{
    cri_write_key(writer, key);
    cri_put_number(writer, number);
}

void cri_write_choice(struct writer *writer, const char *key, const char *choices, int index)
{
    cri_write_key(writer, key);
    cri_put_choice(writer, cri_choice_at(choices, index));
}

void cri_write_seat(struct writer *writer, const char *key, int seat)
{
    cri_write_seat_set(writer, key, seat < 0 ? 0 : (uint32_t)BIT(seat));
}

void cri_write_seat_set(struct writer *writer, const char *key, uint32_t set)
{
    int32_t seats[CR_MAX_SEATS] = {0};
    int count = 0;

    FOR_EACH_BIT(seat, set) {
        seats[count++] = seat;
    }
    cri_write_numbers(writer, key, seats, count);
}

void cri_write_bytes(struct writer *writer, const char *key, const uint8_t *bytes, int count)
{
    int32_t numbers[CR_MAX_SEATS] = {0};

    for (int i = 0; i < count; i++) {
        numbers[i] = bytes[i];
    }
    cri_write_numbers(writer, key, numbers, count);
}

void cri_write_numbers(struct writer *writer, const char *key, const int32_t *numbers, int count)
{
    cri_write_key(writer, key);
    cri_put(writer, count == 0 ? "none" : "");
    for (int i = 0; i < count; i++) {
        cri_put(writer, i > 0 ? "," : "");
        cri_put_number(writer, numbers[i]);
    }
}
