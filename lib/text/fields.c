#include "text/fields.h"

#include <string.h>

#include "core/memory.h"
#include "text/writer.h"

#define SHARED_KEYS "seed,viewer,phase,turn,dealer,round,shuffles,out,winners,hand0,draw"

const struct field *cri_field(const struct fields *fields, const char *name)
{
    for (int i = 0; i < fields->count; i++) {
        if (fields->list[i].name[0] == name[0] && strcmp(fields->list[i].name, name) == 0) {
            return &fields->list[i];
        }
    }
    return NULL;
}

const struct field *cri_hand_field(const struct fields *fields, int seat)
{
    char name[16];
    struct writer writer = WRITER_ON(name);

    cri_put(&writer, "hand");
    cri_put_number(&writer, seat);
    return cri_field(fields, cri_written(&writer));
}

bool cri_has_hands(const struct fields *fields)
{
    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        if (cri_hand_field(fields, seat)) {
            return true;
        }
    }
    return false;
}

static const struct span *place_of(const struct fields *fields, const char *key)
{
    const struct field *field = cri_field(fields, key);

    return field ? &field->value : &fields->title;
}

bool cri_refuse(struct fields *fields, cr_status status, const char *key, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    cri_fail_with(fields->reader, status, place_of(fields, key), key, format, values);
    va_end(values);
    return false;
}

bool cri_conflict(struct fields *fields, const char *key, const char *other_key, const char *format,
                  ...)
{
    const struct span *place = place_of(fields, cri_field(fields, key) ? key : other_key);
    struct writer other = WRITER_ON(fields->reader->error.other_key);
    va_list values;

    cri_put(&other, other_key);
    cri_written(&other);
    va_start(values, format);
    cri_fail_with(fields->reader, CR_ERR_CONFLICT, place, key, format, values);
    va_end(values);
    return false;
}

bool cri_expect(struct fields *fields, bool holds, const char *key, const char *reason)
{
    return holds || cri_refuse(fields, CR_ERR_BAD_POSITION, key, "%s %s", key, reason);
}

static bool is_position_key(const struct game *game, const char *word)
{
    return cri_find_choice(SHARED_KEYS, word) >= 0 || cri_find_choice(game->keys, word) >= 0;
}

static bool is_memory_key(const struct game *game, const char *word)
{
    bool is_found = cri_find_choice("viewer,key,phase,turn,round,draw", word) >= 0 ||
                    (game->two_faced && strcmp(word, "side") == 0);

    for (int i = 0; i < OWN_ZONES && game->own_zones[i]; i++) {
        is_found = is_found || strcmp(game->own_zones[i], word) == 0;
    }
    for (int i = 0; i < game->remembering->note_count; i++) {
        is_found = is_found || strcmp(game->remembering->notes[i].key, word) == 0;
    }
    return is_found;
}

static bool is_key(const struct game *game, enum scope scope, const char *word)
{
    for (int i = 0; i < game->option_count; i++) {
        if (game->options[i].name[0] == word[0] && strcmp(game->options[i].name, word) == 0) {
            return true;
        }
    }
    return scope == OPTIONS_AND_MEMORY
               ? is_memory_key(game, word)
               : scope == OPTIONS_AND_POSITION && is_position_key(game, word);
}

static void list_names(const struct game *game, enum scope scope, struct writer *names)
{
    for (int i = 0; i < game->option_count; i++) {
        cri_put(names, game->options[i].name);
        cri_put(names, ",");
    }
    if (scope == OPTIONS_AND_POSITION) {
        cri_put(names, SHARED_KEYS ",");
        cri_put(names, game->keys);
    }
}

/* A word that starts any part of a name, as "stack" or "penalty" does, is between one slip and two
 * away from it. */
static int remoteness(const char *word, struct choice name)
{
    const int length = (int)strlen(word);
    const int half_slips = 2 * cri_typing_distance(word, name);

    for (int at = 0; at + length <= name.length; at++) {
        if ((at == 0 || name.text[at - 1] == '_') &&
            strncmp(name.text + at, word, (size_t)length) == 0) {
            return smaller(half_slips, 3);
        }
    }
    return half_slips;
}

static struct choice nearest_name(const char *names, const char *word)
{
    struct choice nearest = cri_choice_at(names, 0);
    struct choice name;

    while (cri_next_choice(&names, &name)) {
        if (remoteness(word, name) < remoteness(word, nearest)) {
            nearest = name;
        }
    }
    return nearest;
}

static bool refuse_unknown_key(struct fields *fields, const struct token *key, enum scope scope)
{
    struct reader *reader = fields->reader;
    const char *word = cri_quote(reader, key->span);
    char buffer[1024];
    struct writer names = WRITER_ON(buffer);

    if (scope == OPTIONS_AND_MEMORY) {
        return cri_fail(reader, CR_ERR_UNKNOWN_KEY, &key->span, word,
                        "a memory of %s has no key '%s'", fields->game->name, word);
    }
    if (token_is(key, "crc")) {
        return cri_fail(reader, CR_ERR_UNKNOWN_KEY, &key->span, "crc",
                        "crc ends a save, which starts with cardrules/1; to edit one, remove both");
    }
    if (is_position_key(fields->game, key->text)) {
        return cri_fail(reader, CR_ERR_UNKNOWN_KEY, &key->span, word,
                        "'%s' belongs to a position, and only options are wanted here", word);
    }
    list_names(fields->game, scope, &names);
    const struct choice nearest = nearest_name(cri_written(&names), key->text);
    return cri_fail(reader, CR_ERR_UNKNOWN_KEY, &key->span, word,
                    "%s has no key '%s'; did you mean '%.*s'?", fields->game->name, word,
                    nearest.length, nearest.text);
}

/* Gives a key its one spelling, if the text may have it. */
static bool name_field(struct fields *fields, struct token *key, enum scope scope,
                       struct field *field)
{
    struct writer name = WRITER_ON(field->name);
    const char *rest = key->text;
    int seat;

    cri_respell(key->text);
    if (scope != OPTIONS_ONLY && cri_take_numbered(&rest, "hand", &seat) && !*rest) {
        cri_put(&name, "hand");
        cri_put_number(&name, seat);
        if (seat >= CR_MAX_SEATS) {
            return cri_fail(fields->reader, CR_ERR_BAD_POSITION, &key->span, cri_written(&name),
                            "hand%d names a seat that no table has", seat);
        }
    } else if (is_key(fields->game, scope, key->text)) {
        cri_put(&name, key->text);
    } else {
        return refuse_unknown_key(fields, key, scope);
    }
    if (cri_field(fields, cri_written(&name))) {
        return cri_fail(fields->reader, CR_ERR_DUPLICATE_KEY, &key->span, field->name,
                        "%s is given twice; keep one", field->name);
    }
    return true;
}

static bool last_has_value(struct fields *fields)
{
    const struct field *field = fields->count > 0 ? &fields->list[fields->count - 1] : NULL;

    return !field || field->value.end > field->value.start ||
           cri_fail(fields->reader, CR_ERR_BAD_VALUE, &field->key, field->name,
                    "%s has no value; an empty list is written none", field->name);
}

static bool start_field(struct fields *fields, struct token *key, enum scope scope)
{
    struct field *field = &fields->list[fields->count];

    if (!last_has_value(fields) || !name_field(fields, key, scope, field)) {
        return false;
    }
    field->key = key->span;
    field->value = (struct span){0, 0};
    fields->count++;
    return true;
}

static bool extend_value(struct fields *fields, const struct token *token)
{
    if (fields->count == 0 || token->kind == '=') {
        return cri_fail(fields->reader, CR_ERR_SYNTAX, &token->span, "",
                        "'%s' is out of place; write key=value, or put moves after the word moves",
                        cri_quote(fields->reader, token->span));
    }
    struct span *value = &fields->list[fields->count - 1].value;
    if (value->end == 0) {
        value->start = token->span.start;
    }
    value->end = token->span.end;
    return true;
}

bool cri_find_fields(struct fields *fields, struct cursor *cursor, enum scope scope)
{
    struct token token;

    fields->count = 0;
    fields->has_moves = false;
    while (!fields->has_moves && cri_next_token(cursor, &token) != TOKEN_END) {
        bool is_fine = true;
        if (scope == OPTIONS_AND_POSITION && token_is(&token, "moves")) {
            fields->has_moves = true;
            (void)(cri_take_mark(cursor, '=') || cri_take_mark(cursor, ':'));
        } else if (token.kind == TOKEN_WORD && cri_take_mark(cursor, '=')) {
            is_fine = start_field(fields, &token, scope);
        } else if (token.kind != ',' && token.kind != '\n') {
            is_fine = extend_value(fields, &token);
        }
        if (!is_fine) {
            return false;
        }
    }
    return last_has_value(fields);
}
