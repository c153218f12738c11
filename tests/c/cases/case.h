/* The rule cases of tests/cases, whose README explains their fields. */
#ifndef TESTS_CASE_H
#define TESTS_CASE_H

#include "../support/table.h"

/* All values are text: a list of numbers is joined by commas, and true is "1". Any other list
 * gives a field for each of its items, and the other half of a pair is `second`. */
struct field {
    const char *name;
    const char *value;
    const char *second;
};

struct rule_case {
    const char *file;
    const char *name;
    const struct field *fields; /* up to one with no name */
};

/* Up to one with no name. tabulate.py writes it during the build. */
extern const struct rule_case rule_cases[];

static inline bool is_named(const struct field *field, const char *name)
{
    return strcmp(field->name, name) == 0;
}

/* The value of a field, or null if the case does not have it. */
const char *value_in(const struct rule_case *given, const char *name);

/* Fails unless the field is one of `names`, which are joined by spaces. */
void require_one_of(const struct field *field, const char *names);

/* Takes the next `key=value` off a list of them, and says whether there was one. */
struct pair {
    char key[CR_MAX_NAME];
    char value[CR_MAX_SAVE];
};
bool next_pair(const char **text, struct pair *pair);

/* Checks what a case says of the state that its text gives. */
void check_position(const struct rule_case *given, const cr_state *state);

/* Checks the `key=value` words of an `expect` or a `sees` against the state's save. */
void check_save(const cr_state *state, const char *expected);

#endif
