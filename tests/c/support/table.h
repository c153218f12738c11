/* Sets tables up from text and reads them back, failing the test where the library refuses.
 * Nothing here is to be freed: a state lasts to the end of its block, and a string until
 * `LIVE_STRINGS` more have been made. */
#ifndef TESTS_TABLE_H
#define TESTS_TABLE_H

#include <cardrules/cardrules.h>
#include <cardrules/liars_poker.h>
#include <cardrules/uno.h>
#include <stdbool.h>
#include <string.h>

#include "require.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { STATE_WORDS = 128, LIVE_STRINGS = 64, LAST_GAME = CR_GAME_UNO_NO_MERCY };
enum { UNO_FACES = 59, POKER_FACES = 52, FLIP_FACES = 107, NO_MERCY_FACES = 68 };

/* Zeroed room for one state. */
#define BLANK_STATE ((cr_state *)(uint64_t[STATE_WORDS]){0})

/* The state that a text gives, with seed 1 if it names none. */
#define load(text) load_into(BLANK_STATE, text)
cr_state *load_into(cr_state *state, const char *text);

#define rules_of(text) cr_state_rules(load(text))

#define view_of(state, viewer) view_into(BLANK_STATE, state, viewer)
cr_state *view_into(cr_state *view, const cr_state *state, int viewer);

/* Why a text is refused; the status is `CR_OK` if it loads. */
#define refusal_of(text, length) parse_into(BLANK_STATE, text, length)
cr_error parse_into(cr_state *state, const char *text, size_t length);

/* Fails unless the error has a message, and all its text is UTF-8 with no control character. */
void check_error_is_fit_to_show(const cr_error *error);

cr_seed seed_of(uint64_t number);
cr_game game_of(const cr_state *state);
int players_of(const cr_state *state);
bool is_out(const cr_state *state, int seat);
bool is_home(const cr_state *state, int seat);
bool is_knocked_out(const cr_state *state, int seat);

/* Whether a game is UNO or one of its editions. */
bool is_uno(cr_game game);

/* Between rounds, and after the last. */
bool hands_are_face_up(const cr_state *state);

/* Without teams, a seat is its own partner. */
int partner_of(const cr_state *state, int seat);

/* Whether the rules let a viewer see a seat's hand in mid-round. */
bool sees_hand(const cr_state *state, int viewer, int seat);

cr_card_info card_info(cr_game game, cr_card card);
cr_move_info move_info(const cr_rules *rules, cr_move move);

/* The `CR_KIND_` of a move under a state's rules. */
int kind_of(const cr_state *state, cr_move move);

/* Whether one of `count` cards has the colour. */
bool has_color(cr_game game, const cr_card *cards, size_t count, int color);

/* The set of seats in a list. */
uint32_t seat_set(const int32_t *seats, size_t count);

cr_move move_of(const cr_rules *rules, const char *text);

/* Reads a move as a record writes it: "uno" for the seat on turn, or "1:uno". */
cr_seat_move seat_move_of(const cr_rules *rules, const char *text);

struct cards {
    size_t count;
    cr_card at[CR_MAX_CARDS];
};

struct cards cards_of(const cr_rules *rules, const char *text);
struct cards deck_of(const cr_rules *rules);
struct cards common_of(const cr_state *state);
struct cards hand_of(const cr_state *state, int seat);
struct cards backs_of(const cr_state *state, int seat);
void add_hand(struct cards *cards, const cr_state *state, int seat);

struct moves {
    size_t count;
    cr_move at[CR_MAX_MOVES];
};

void list_moves(const cr_state *state, int seat, struct moves *moves);

struct events {
    size_t count;
    cr_event at[CR_MAX_EVENTS];
};

void list_events(const cr_state *state, int seat, cr_move move, int viewer, struct events *events);

/* An empty string with room for `CR_MAX_SAVE` bytes, and two ways to fill one. */
char *new_string(void);
__attribute__((format(printf, 1, 2))) char *string_of(const char *format, ...);
__attribute__((format(printf, 2, 3))) void append(char *string, const char *format, ...);

char *save_of(const cr_state *state);
char *option_of(const cr_rules *rules, const char *name);
bool has_option(const cr_rules *rules, const char *name, const char *value);

/* False too where the game has no such option. */
bool is_on(const cr_rules *rules, const char *name);

int number_of(const char *text);
char *move_name(const cr_rules *rules, cr_move move);
char *card_name(cr_game game, cr_card card);

/* Numbers joined by commas: one for each seat, and the seats that a call lists. */
typedef cr_status seat_list(const cr_state *state, int32_t *seats, size_t capacity, size_t *count);
char *numbers_of(const cr_state *state, int (*number)(const cr_state *state, int seat));
#define hand_sizes_of(state) numbers_of(state, cr_state_hand_size)
char *seats_of(const cr_state *state, seat_list *list);

/* A seat's legal moves, joined by spaces. */
char *legal_moves_of(const cr_state *state, int seat);

/* Where the value of `key` starts in a save, or null. */
const char *find_field(const char *save, const char *key);

/* The value of `key` in a state's save, or "" if it has none. */
char *field_of(const cr_state *state, const char *key);

/* A save without its tag and its checksum: a position that may be edited. */
char *position_of(const cr_state *state);

#endif
