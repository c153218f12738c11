#include "table.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

cr_error parse_into(cr_state *state, const char *text, size_t length)
{
    const cr_seed seed = seed_of(1);
    cr_error error = CR_ERROR_INIT;
    cr_state *parsed = NULL;
    const cr_status status = cr_state_parse(text, length, &seed, &parsed, &error);

    REQUIRE(status == error.status, "status %d, but %d in the error", status, error.status);
    REQUIRE((status == CR_OK) == (parsed != NULL), "a state comes with success alone");
    if (parsed) {
        REQUIRE_OK(cr_state_copy(parsed, state));
    } else {
        check_error_is_fit_to_show(&error);
    }
    cr_state_free(parsed);
    return error;
}

cr_state *load_into(cr_state *state, const char *text)
{
    const cr_error error = parse_into(state, text, strlen(text));

    REQUIRE(error.status == CR_OK, "%s\n%s", error.message, text);
    return state;
}

static bool is_printable(const char *text, size_t room)
{
    const uint8_t *byte = (const uint8_t *)text;

    if (!memchr(text, '\0', room)) {
        return false;
    }
    while (*byte) {
        const uint8_t lead = *byte++;

        if (lead < ' ' || (lead >= 0x7f && lead < 0xc2) || (lead == 0xc2 && *byte < 0xa0)) {
            return false;
        }
        for (int more = (lead >= 0xc2) + (lead >= 0xe0) + (lead >= 0xf0); more > 0; more--) {
            if (*byte++ >> 6 != 2) {
                return false;
            }
        }
    }
    return true;
}

void check_error_is_fit_to_show(const cr_error *error)
{
    REQUIRE(error->message[0] && is_printable(error->message, sizeof error->message) &&
                is_printable(error->word, sizeof error->word) &&
                is_printable(error->key, sizeof error->key) &&
                is_printable(error->other_key, sizeof error->other_key),
            "unfit to show: %.300s", error->message);
}

cr_state *view_into(cr_state *view, const cr_state *state, int viewer)
{
    REQUIRE_OK(cr_state_view(state, viewer, view));
    return view;
}

cr_seed seed_of(uint64_t number)
{
    cr_seed seed;

    REQUIRE_OK(cr_seed_from_number(number, &seed));
    return seed;
}

cr_game game_of(const cr_state *state)
{
    return cr_rules_game(cr_state_rules(state));
}

int players_of(const cr_state *state)
{
    return cr_rules_players(cr_state_rules(state));
}

uint32_t seat_set(const int32_t *seats, size_t count)
{
    uint32_t set = 0;

    for (size_t i = 0; i < count; i++) {
        set |= 1U << seats[i];
    }
    return set;
}

static bool is_listed(const cr_state *state, seat_list *list, int seat)
{
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    REQUIRE_OK(list(state, seats, COUNT(seats), &count));
    return seat_set(seats, count) >> seat & 1;
}

bool is_out(const cr_state *state, int seat)
{
    return is_listed(state, cr_state_out, seat);
}

bool is_home(const cr_state *state, int seat)
{
    return is_uno(game_of(state)) && is_listed(state, cr_uno_home, seat);
}

bool is_knocked_out(const cr_state *state, int seat)
{
    return is_uno(game_of(state)) && is_listed(state, cr_uno_knocked_out, seat);
}

bool is_uno(cr_game game)
{
    return game != CR_GAME_LIARS_POKER;
}

bool hands_are_face_up(const cr_state *state)
{
    return cr_state_phase(state) == CR_PHASE_DEAL || cr_state_phase(state) == CR_PHASE_OVER;
}

int partner_of(const cr_state *state, int seat)
{
    const int players = players_of(state);

    return is_on(cr_state_rules(state), "teams") ? (seat + players / 2) % players : seat;
}

bool sees_hand(const cr_state *state, int viewer, int seat)
{
    return viewer == seat ||
           (is_on(cr_state_rules(state), "open_partners") && viewer == partner_of(state, seat));
}

cr_card_info card_info(cr_game game, cr_card card)
{
    cr_card_info info = {.size = sizeof info};

    REQUIRE_OK(cr_card_describe(game, card, &info));
    return info;
}

cr_move_info move_info(const cr_rules *rules, cr_move move)
{
    cr_move_info info = {.size = sizeof info};

    REQUIRE_OK(cr_move_describe(rules, move, &info));
    return info;
}

int kind_of(const cr_state *state, cr_move move)
{
    return move_info(cr_state_rules(state), move).kind;
}

bool has_color(cr_game game, const cr_card *cards, size_t count, int color)
{
    for (size_t i = 0; i < count; i++) {
        if (card_info(game, cards[i]).color == color) {
            return true;
        }
    }
    return false;
}

cr_move move_of(const cr_rules *rules, const char *text)
{
    cr_error error = CR_ERROR_INIT;
    cr_move move;

    REQUIRE(cr_move_parse(rules, text, &move, &error) == CR_OK, "%s: %s", text, error.message);
    return move;
}

cr_seat_move seat_move_of(const cr_rules *rules, const char *text)
{
    if (text[0] && text[1] == ':') {
        return (cr_seat_move){.seat = text[0] - '0', .move = move_of(rules, text + 2)};
    }
    return (cr_seat_move){.seat = CR_ON_TURN, .move = move_of(rules, text)};
}

struct cards cards_of(const cr_rules *rules, const char *text)
{
    cr_error error = CR_ERROR_INIT;
    struct cards cards;

    REQUIRE(cr_cards_parse(rules, text, cards.at, COUNT(cards.at), &cards.count, &error) == CR_OK,
            "%s: %s", text, error.message);
    return cards;
}

struct cards deck_of(const cr_rules *rules)
{
    struct cards cards;

    REQUIRE_OK(cr_rules_deck(rules, cards.at, COUNT(cards.at), &cards.count));
    return cards;
}

struct cards common_of(const cr_state *state)
{
    struct cards cards = {0};

    if (game_of(state) == CR_GAME_LIARS_POKER) {
        REQUIRE_OK(cr_poker_common(state, cards.at, COUNT(cards.at), &cards.count));
    }
    return cards;
}

struct cards hand_of(const cr_state *state, int seat)
{
    struct cards cards;

    cards.count = 0;
    add_hand(&cards, state, seat);
    return cards;
}

struct cards backs_of(const cr_state *state, int seat)
{
    struct cards cards;

    REQUIRE_OK(cr_uno_backs(state, seat, cards.at, COUNT(cards.at), &cards.count));
    return cards;
}

void add_hand(struct cards *cards, const cr_state *state, int seat)
{
    const size_t held = cards->count;

    REQUIRE_OK(cr_state_hand(state, seat, cards->at + held, CR_MAX_CARDS - held, &cards->count));
    cards->count += held;
}

void list_moves(const cr_state *state, int seat, struct moves *moves)
{
    REQUIRE_OK(cr_legal_moves(state, seat, moves->at, COUNT(moves->at), &moves->count));
}

void list_events(const cr_state *state, int seat, cr_move move, int viewer, struct events *events)
{
    REQUIRE_OK(
        cr_move_events(state, seat, move, viewer, events->at, CR_MAX_EVENTS, &events->count));
}

char *new_string(void)
{
    static char strings[LIVE_STRINGS][CR_MAX_SAVE];
    static unsigned made;
    char *string = strings[made++ % LIVE_STRINGS];

    string[0] = '\0';
    return string;
}

__attribute__((format(printf, 2, 0))) static void append_list(char *string, const char *format,
                                                              va_list arguments)
{
    const size_t used = strlen(string);
    const int added = vsnprintf(string + used, CR_MAX_SAVE - used, format, arguments);

    REQUIRE(added >= 0 && used + (size_t)added < CR_MAX_SAVE, "too long: %s", string);
}

char *string_of(const char *format, ...)
{
    char *string = new_string();
    va_list arguments;

    va_start(arguments, format);
    append_list(string, format, arguments);
    va_end(arguments);
    return string;
}

void append(char *string, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    append_list(string, format, arguments);
    va_end(arguments);
}

char *save_of(const cr_state *state)
{
    char *save = new_string();
    size_t length;

    REQUIRE_OK(cr_state_format(state, save, CR_MAX_SAVE, &length));
    REQUIRE(length == strlen(save), "length %zu for %s", length, save);
    return save;
}

char *option_of(const cr_rules *rules, const char *name)
{
    char *value = new_string();
    size_t length;

    REQUIRE_OK(cr_rules_option(rules, name, value, CR_MAX_SAVE, &length));
    return value;
}

bool has_option(const cr_rules *rules, const char *name, const char *value)
{
    return strcmp(option_of(rules, name), value) == 0;
}

bool is_on(const cr_rules *rules, const char *name)
{
    char value[sizeof "off"];
    size_t length;

    return cr_rules_option(rules, name, value, sizeof value, &length) == CR_OK &&
           strcmp(value, "on") == 0;
}

int number_of(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

char *move_name(const cr_rules *rules, cr_move move)
{
    char *name = new_string();
    size_t length;

    REQUIRE_OK(cr_move_format(rules, move, CR_STYLE_SHORT, name, CR_MAX_NAME, &length));
    return name;
}

char *card_name(cr_game game, cr_card card)
{
    char *name = new_string();
    size_t length;

    REQUIRE_OK(cr_card_format(game, card, CR_STYLE_SHORT, name, CR_MAX_NAME, &length));
    return name;
}

char *numbers_of(const cr_state *state, int (*number)(const cr_state *state, int seat))
{
    char *text = new_string();

    for (int seat = 0; seat < players_of(state); seat++) {
        append(text, "%s%d", seat ? "," : "", number(state, seat));
    }
    return text;
}

char *seats_of(const cr_state *state, seat_list *list)
{
    char *text = new_string();
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    REQUIRE_OK(list(state, seats, COUNT(seats), &count));
    for (size_t i = 0; i < count; i++) {
        append(text, "%s%d", i ? "," : "", seats[i]);
    }
    return text;
}

char *legal_moves_of(const cr_state *state, int seat)
{
    char *text = new_string();
    char name[CR_MAX_NAME];
    struct moves moves;
    size_t length;

    list_moves(state, seat, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        /* So many calls of `move_name` would wear out the caller's strings. */
        REQUIRE_OK(cr_move_format(cr_state_rules(state), moves.at[i], CR_STYLE_SHORT, name,
                                  sizeof name, &length));
        append(text, "%s%s", i ? " " : "", name);
    }
    return text;
}

const char *find_field(const char *save, const char *key)
{
    const size_t length = strlen(key);

    for (const char *space = strchr(save, ' '); space; space = strchr(space + 1, ' ')) {
        if (strncmp(space + 1, key, length) == 0 && space[length + 1] == '=') {
            return space + length + 2;
        }
    }
    return NULL;
}

char *field_of(const cr_state *state, const char *key)
{
    const char *value = find_field(save_of(state), key);

    return value ? string_of("%.*s", (int)strcspn(value, " "), value) : new_string();
}

char *position_of(const cr_state *state)
{
    char *save = save_of(state);

    *strrchr(save, ' ') = '\0';
    return strchr(save, ' ') + 1;
}
