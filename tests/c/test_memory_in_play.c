/* In random matches under random options, all that a memory knows is true. The cards are compared
 * as the words of saves, so the library's own way of matching them is not relied on. */
#include "support/harness.h"
#include "support/remembering.h"
#include "support/suite.h"

enum { GAMES = 4, MOVES = 1500, MOVES_PER_MATCH = 400 };

/* The cards of a zone as a save writes them: "R5" or "?", and with two faces "R5/P2" or "?/P2". */
struct words {
    int count;
    char at[CR_MAX_CARDS][12];
};

static void read_words(const char *save, const char *key, struct words *words)
{
    const char *next = find_field(save, key);

    words->count = 0;
    while (next && *next && next[-1] != ' ' && strncmp(next, "none", 4) != 0) {
        const size_t length = strcspn(next, ", ");

        memcpy(words->at[words->count], next, length);
        words->at[words->count++][length] = '\0';
        next += length + 1;
    }
}

static bool may_be(const char *known, const char *card)
{
    const char *back = strchr(known, '/');

    if (!strchr(known, '?') || !back) {
        return known[0] == '?' || strcmp(known, card) == 0;
    }
    return known[0] == '?' ? strcmp(back, strchr(card, '/')) == 0
                           : strncmp(known, card, (size_t)(back - known) + 1) == 0;
}

/* Finds a card for one known word, and moves other words to other cards if it must.
 * NOLINTNEXTLINE(misc-no-recursion): each level tries another card. */
static bool find_card(const struct words *known, int word, const struct words *cards, int *taken_by,
                      bool *is_tried)
{
    for (int at = 0; at < cards->count; at++) {
        if (!is_tried[at] && may_be(known->at[word], cards->at[at])) {
            is_tried[at] = true;
            if (!taken_by[at] || find_card(known, taken_by[at] - 1, cards, taken_by, is_tried)) {
                taken_by[at] = word + 1;
                return true;
            }
        }
    }
    return false;
}

static bool agree_in_any_order(const struct words *known, const struct words *cards)
{
    int taken_by[CR_MAX_CARDS] = {0};
    bool agrees = true;

    for (int word = 0; agrees && word < known->count; word++) {
        bool is_tried[CR_MAX_CARDS] = {0};

        agrees =
            strcmp(known->at[word], "?") == 0 || find_card(known, word, cards, taken_by, is_tried);
    }
    return agrees;
}

static bool zone_agrees(const char *knowledge, const char *save, const char *key)
{
    struct words known;
    struct words cards;

    read_words(knowledge, key, &known);
    read_words(save, key, &cards);
    bool agrees = known.count == cards.count;
    if (strncmp(key, "hand", 4) == 0 || strcmp(key, "aside") == 0) {
        return agrees && agree_in_any_order(&known, &cards);
    }
    for (int i = 0; agrees && i < known.count; i++) {
        agrees = may_be(known.at[i], cards.at[i]);
    }
    return agrees;
}

/* The hands together have at least the copies of each card that the memory has counted. */
static void require_counted_cards(const char *text, const cr_state *state)
{
    const char *next = find_field(text, "in_hands");
    int copies[CR_MAX_CARDS] = {0};
    struct cards held = {0};

    for (int seat = 0; next && seat < players_of(state); seat++) {
        add_hand(&held, state, seat);
    }
    for (size_t i = 0; i < held.count; i++) {
        copies[held.at[i]]++;
    }
    for (int card = 0; next && next[-1] != ' '; card++) {
        REQUIRE(copies[card] >= *next - '0', "card %d:\n%s\n%s", card, text, save_of(state));
        next += 2;
    }
}

/* `knowledge` is the text of a memory or of a view. */
static void require_agreement(const char *knowledge, const cr_state *state)
{
    static const char *const keys[] = {"draw",   "discard", "aside",  "common", "hand0",
                                       "hand1",  "hand2",   "hand3",  "hand4",  "hand5",
                                       "hand6",  "hand7",   "hand8",  "hand9",  "hand10",
                                       "hand11", "hand12",  "hand13", "hand14", "hand15"};
    const char *save = save_of(state);

    require_counted_cards(knowledge, state);
    for (int i = 0; i < 4 + players_of(state); i++) {
        REQUIRE(zone_agrees(knowledge, save, keys[i]), "%s differs:\n%s\n%s", keys[i], knowledge,
                save);
    }
}

/* The drawn card and the bluff are secrets of their own, which a memory may know too. */
static void require_same_secrets(const char *text, const cr_state *recalled, const cr_state *state)
{
    const char *bluff = find_field(text, "bluff");
    const cr_card drawn = cr_uno_drawn(recalled);

    REQUIRE(drawn == CR_CARD_HIDDEN || drawn == cr_uno_drawn(state), "%s\n%s", text,
            save_of(state));
    if (bluff && cr_uno_prior_color(state) != CR_COLOR_NONE) {
        REQUIRE((*bluff == '1') == (strcmp(field_of(state, "bluff"), "on") == 0), "%s\n%s", text,
                save_of(state));
    }
}

static void check_memory(const cr_memory *memory, const cr_state *state, struct dice *dice)
{
    const int viewer = cr_memory_viewer(memory);
    const char *text = text_of_memory(memory);
    const cr_state *recalled = recalled_of(memory, state);
    const cr_state *sample = sample_with(memory, state, roll(dice));

    require_agreement(text, state);
    require_agreement(save_of(recalled), state);
    require_same_secrets(text, recalled, state);

    require_agreement(text, sample);
    require_same_secrets(text, recalled, sample);
    REQUIRE(cr_state_equal(view_of(sample, viewer), view_of(state, viewer)), "%s\n%s",
            save_of(sample), save_of(state));

    REQUIRE(cr_state_equal(load(save_of(recalled)), recalled), "%s", save_of(recalled));
    check_memory_loads_back(memory);
}

/* Two memories follow the whole match. A third keeps starting afresh from a view. */
static long check_match(cr_game game, struct dice *dice)
{
    const char *rules = roll_rules(dice, game);
    cr_state *state = load(string_of("%s seed=%llu", rules, (unsigned long long)roll(dice)));
    cr_memory *memories[] = {BLANK_MEMORY, BLANK_MEMORY, BLANK_MEMORY};
    const struct temper temper = roll_temper(dice);
    long made = 0;

    for (size_t i = 0; i < COUNT(memories); i++) {
        REQUIRE_OK(cr_memory_init(cr_state_rules(state), roll_viewer(dice, state), memories[i]));
        check_memory(memories[i], state, dice);
    }
    for (; made < MOVES_PER_MATCH && cr_state_phase(state) != CR_PHASE_OVER; made++) {
        const cr_seat_move move = roll_move(dice, state, temper);

        if (roll_below(dice, 20) == 0) {
            memory_into(memories[2], state, roll_viewer(dice, state));
        }
        for (size_t i = 0; i < COUNT(memories); i++) {
            witness(memories[i], state, move);
        }
        REQUIRE_OK(cr_apply(state, move.seat, move.move, state));
        check_memory(memories[roll_below(dice, COUNT(memories))], state, dice);
    }
    return made;
}

TEST_EACH(the_true_state_always_agrees_with_the_memory, GAMES)
{
    struct dice dice = {(uint64_t)_i};

    for (long made = 0; made < MOVES;) {
        made += check_match(_i + 1, &dice);
    }
}
END_TEST
