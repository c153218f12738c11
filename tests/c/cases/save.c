/* Compares the fields of a save with those that a case expects. */
#include <stdlib.h>

#include "../support/piles.h"
#include "case.h"

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *sorted(const char *list)
{
    char *names[CR_MAX_CARDS];
    char *text = new_string();
    size_t count = 0;

    for (char *name = strtok(string_of("%s", list), ","); name; name = strtok(NULL, ",")) {
        REQUIRE(count < COUNT(names), "too many cards: %s", list);
        names[count++] = name;
    }
    qsort(names, count, sizeof *names, by_name);
    for (size_t i = 0; i < count; i++) {
        append(text, "%s,", names[i]);
    }
    return text;
}

/* A star in `pattern` stands for the middle of the list. */
static bool list_matches(const char *list, const char *pattern)
{
    const char *star = strchr(pattern, '*');

    if (!star) {
        return strcmp(list, pattern) == 0;
    }

    const size_t head = (size_t)(star - pattern);
    const size_t tail = strlen(star + 1);
    const size_t length = strlen(list);
    return length > head + tail && strncmp(list, pattern, head) == 0 &&
           strcmp(list + length - tail, star + 1) == 0;
}

/* A key that the save leaves out is "none", so a misspelt one must not pass for that. */
static const char *saved_value(const cr_state *state, const char *key)
{
    const char *value = field_of(state, key);

    if (!*value) {
        const char *probe = string_of("%s %s=none", cr_game_name(game_of(state)), key);

        REQUIRE(refusal_of(probe, strlen(probe)).status != CR_ERR_UNKNOWN_KEY, "no key %s", key);
    }
    return *value ? value : "none";
}

static const char *top_discard(const cr_state *state)
{
    const char *pile = saved_value(state, "discard");
    const char *comma = strrchr(pile, ',');

    return comma ? comma + 1 : pile;
}

static void check_deck_order(const char *hand)
{
    const struct cards *deck = flip_deck();
    struct cards cards = {0};
    size_t met = 0;

    read_pile(CR_GAME_UNO_FLIP, hand, &cards);
    for (size_t i = 0; i < deck->count && met < cards.count; i++) {
        met += deck->at[i] == cards.at[met];
    }
    REQUIRE(met == cards.count, "a hand is out of order: %s", hand);
}

/* A case may list a hand in any order, but a save lists it by number. */
static void check_number_order(const cr_state *state, const char *hand)
{
    if (strchr(hand, '?')) {
        return;
    }
    if (game_of(state) == CR_GAME_UNO_FLIP) {
        check_deck_order(hand);
        return;
    }

    const struct cards cards = cards_of(cr_state_rules(state), hand);
    for (size_t i = 1; i < cards.count; i++) {
        REQUIRE(cards.at[i - 1] <= cards.at[i], "a hand is out of order: %s", hand);
    }
}

void check_save(const cr_state *state, const char *expected)
{
    for (struct pair pair; next_pair(&expected, &pair);) {
        const bool is_top = strcmp(pair.key, "top") == 0;
        const bool is_hand = strncmp(pair.key, "hand", 4) == 0 && strpbrk(pair.key, "0123456789");
        const char *found = is_top ? top_discard(state) : saved_value(state, pair.key);

        REQUIRE(is_hand ? strcmp(sorted(found), sorted(pair.value)) == 0
                        : list_matches(found, pair.value),
                "%s is %s, not %s", pair.key, found, pair.value);
        if (is_hand) {
            check_number_order(state, found);
        }
    }
}
