#include "case.h"

#include <stdio.h>

const char *value_in(const struct rule_case *given, const char *name)
{
    for (const struct field *field = given->fields; field->name; field++) {
        if (is_named(field, name)) {
            return field->value;
        }
    }
    return NULL;
}

void require_one_of(const struct field *field, const char *names)
{
    REQUIRE(strstr(string_of(" %s ", names), string_of(" %s ", field->name)),
            "a case of this kind has no field '%s'", field->name);
}

bool next_pair(const char **text, struct pair *pair)
{
    int length = 0;

    *text += strspn(*text, " \n");
    if (!**text) {
        return false;
    }
    REQUIRE(sscanf(*text, "%47[^= ]=%8191[^ \n]%n", pair->key, pair->value, &length) == 2,
            "not key=value: %s", *text);
    *text += length;
    return true;
}
