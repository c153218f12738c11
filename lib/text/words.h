/* Matching the words of a phrase. A list of choices is one string, joined by commas. */
#ifndef CRI_TEXT_WORDS_H
#define CRI_TEXT_WORDS_H

#include "base/bits.h"

struct choice {
    const char *text;
    int length;
};

/* Takes the first choice off a list. Returns false when none is left. */
bool cri_next_choice(const char **choices, struct choice *choice);

struct choice cri_choice_at(const char *choices, int index);

/* The index of the choice that is all of `word`, or -1. */
int cri_find_choice(const char *choices, const char *word);

/* If `*words` starts with one of the choices, moves past the first such and returns its index,
 * else -1. A space, '-' and '_' are all the same. */
int cri_take_choice(const char **words, const char *choices);

static inline bool take(const char **words, const char *choices)
{
    return cri_take_choice(words, choices) >= 0;
}

/* As `take`, but words may run together: "red5", "RedSkip", "BD2". A lone letter joins only a
 * figure or another lone letter, so "gone" is no green one. */
bool cri_take_joined(const char **words, const char *choices);

#define NUMBER_WORDS "zero,one,two,three,four,five,six,seven,eight,nine,ten"

/* Takes a whole number in digits, or up to ten in words. */
bool cri_take_number(const char **words, int *number);

/* Takes `name` and a number, with or without a space between them. "pick-1" is not "pick1". */
bool cri_take_numbered(const char **words, const char *name, int *number);

/* Moves past decimal digits. Returns false if there are none, or they pass `max`. */
bool cri_take_digits(const char **text, uint64_t max, uint64_t *number);

/* Rewrites a name as the library spells it: with '_' between words, and "color". */
void cri_respell(char *name);

/* How many slips of the finger lie between a word and a name of up to 31 characters. */
int cri_typing_distance(const char *word, struct choice name);

#endif
