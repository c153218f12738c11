#include "text/words.h"

#include <string.h>

bool cri_next_choice(const char **choices, struct choice *choice)
{
    choice->text = *choices;
    choice->length = 0;
    while (choice->text[choice->length] != '\0' && choice->text[choice->length] != ',') {
        choice->length++;
    }
    *choices += choice->length + (choice->text[choice->length] == ',');
    return choice->length > 0;
}

struct choice cri_choice_at(const char *choices, int index)
{
    struct choice choice;

    while (cri_next_choice(&choices, &choice) && index > 0) {
        index--;
    }
    return choice;
}

int cri_find_choice(const char *choices, const char *word)
{
    struct choice choice;

    for (int index = 0; cri_next_choice(&choices, &choice); index++) {
        if (word[0] == choice.text[0] && strncmp(word, choice.text, (size_t)choice.length) == 0 &&
            word[choice.length] == '\0') {
            return index;
        }
    }
    return -1;
}

static bool is_gap(char character)
{
    return character == ' ' || character == '-' || character == '_';
}

/* Moves `*words` to the word after `end`, provided that a word ends there. */
static bool end_word(const char **words, const char *end)
{
    if (*end != '\0' && (!is_gap(*end) || end[1] == '\0')) {
        return false;
    }
    *words = end + (*end != '\0');
    return true;
}

int cri_take_choice(const char **words, const char *choices)
{
    struct choice choice;

    for (int index = 0; cri_next_choice(&choices, &choice); index++) {
        int same = 0;
        while (same < choice.length && ((*words)[same] == choice.text[same] ||
                                        (is_gap((*words)[same]) && is_gap(choice.text[same])))) {
            same++;
        }
        if (same == choice.length && end_word(words, *words + same)) {
            return index;
        }
    }
    return -1;
}

static bool is_letter(char character)
{
    return character >= 'a' && character <= 'z';
}

/* Moves `*text` along a choice, whose gaps it may leave out. Returns whether all of it was there.
 */
static bool follow_choice(const char **text, struct choice choice)
{
    for (int i = 0; i < choice.length; i++) {
        if (choice.text[i] == ' ') {
            *text += is_gap(**text);
        } else if (*(*text)++ != choice.text[i]) {
            return false;
        }
    }
    return true;
}

bool cri_take_joined(const char **words, const char *choices)
{
    struct choice choice;

    while (cri_next_choice(&choices, &choice)) {
        const char *end = *words;
        if (!follow_choice(&end, choice)) {
            continue;
        }
        if (end_word(words, end)) {
            return true;
        }
        if (!is_gap(*end) && (!is_letter(*end) || is_letter(end[1]) == (choice.length > 1))) {
            *words = end;
            return true;
        }
    }
    return false;
}

bool cri_take_digits(const char **text, uint64_t max, uint64_t *number)
{
    const char *at = *text;
    uint64_t value = 0;

    for (; *at >= '0' && *at <= '9'; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > max || value > (max - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    if (at == *text) {
        return false;
    }
    *text = at;
    *number = value;
    return true;
}

bool cri_take_number(const char **words, int *number)
{
    const char *end = *words;
    uint64_t value;

    if (cri_take_digits(&end, INT32_MAX, &value)) {
        *number = (int)value;
        return end_word(words, end);
    }
    *number = cri_take_choice(words, NUMBER_WORDS);
    return *number >= 0;
}

bool cri_take_numbered(const char **words, const char *name, int *number)
{
    const size_t length = strlen(name);

    if (strncmp(*words, name, length) != 0) {
        return false;
    }
    const char *rest = *words + length + is_gap((*words)[length]);
    take(&rest, "seat,card");
    const bool is_negative = rest[-1] == '-' && *rest >= '0' && *rest <= '9';
    if (is_negative || !cri_take_number(&rest, number)) {
        return false;
    }
    *words = rest;
    return true;
}

void cri_respell(char *name)
{
    for (char *at = name; *at; at++) {
        if (is_gap(*at)) {
            *at = '_';
        }
    }
    char *british = strstr(name, "colour");
    if (british) {
        memmove(british + 4, british + 5, strlen(british + 5) + 1);
    }
}

int cri_typing_distance(const char *word, struct choice name)
{
    int row[32] = {0};

    for (int j = 0; j <= name.length; j++) {
        row[j] = j;
    }
    for (int i = 0; word[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= name.length; j++) {
            const int replace = diagonal + (word[i] != name.text[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replace, 1 + smaller(row[j], row[j - 1]));
        }
    }
    return row[name.length];
}
