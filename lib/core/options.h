/* A game's table of options, which drives reading, saving, errors and settings screens. */
#ifndef CRI_OPTIONS_H
#define CRI_OPTIONS_H

#include <cardrules/cardrules.h>

#include "base/bits.h"

/* One entry of a list option. The list ends where `choice` is 0. */
struct item {
    uint8_t choice; /* from 1 */
    uint8_t number; /* what stood for the N of a choice that ends in ":N" */
};

/* A switch or a choice is stored as its index, and the word that a number may be as 0. */
struct option {
    const char *name;
    size_t offset; /* of its value within a state */
    size_t size;
    int type;
    int min;
    int max;
    const char *choices;
    const char *separator;
    const char *hint; /* the choices in short, for an error, if they are too many to list */
    const char *default_value;
    const char *help;
};

#define STORED_IN(state, field) offsetof(state, field), sizeof(((state *)0)->field)
#define NUMBER(min, max, word) CR_OPTION_NUMBER, min, max, word, "", NULL
#define SWITCH CR_OPTION_SWITCH, 0, 0, "off,on", "", NULL
#define CHOICE(choices) CR_OPTION_CHOICE, 0, 0, choices, "", NULL
#define LIST(choices, separator, min, max, hint) CR_OPTION_LIST, min, max, choices, separator, hint

static inline int max_items(const struct option *option)
{
    return option->type == CR_OPTION_LIST ? (int)(option->size / sizeof(struct item)) : 0;
}

/* Reads and sets an option that is no list. */
int cri_option_value(const struct option *option, const cr_state *rules);
void cri_set_option(const struct option *option, cr_state *rules, int32_t value);

#endif
