/* What all games share: rules, states, moves, views, events and text.
 *
 * Every function is pure: its result depends on its arguments alone, and threads may share
 * anything that is const. A call that fails changes nothing but its `cr_error`.
 *
 * Lists and strings go to the caller's buffer. One that is too short gets `CR_ERR_BUFFER` and
 * only the count or length is set, so a null buffer of capacity 0 asks for the size. A length
 * leaves out the closing NUL, which the capacity must have room for.
 *
 * A query that returns its value gives 0, or the `_NONE` constant of its type, for a null
 * pointer, a seat that does not exist or a state of another game.
 */
#ifndef CARDRULES_CARDRULES_H
#define CARDRULES_CARDRULES_H

#include <stddef.h>
#include <stdint.h>

#if defined(CR_STATIC)
#define CR_API
#elif defined(_WIN32) && defined(CR_BUILDING)
#define CR_API __declspec(dllexport)
#elif defined(_WIN32)
#define CR_API __declspec(dllimport)
#elif defined(__GNUC__)
#define CR_API __attribute__((visibility("default")))
#else
#define CR_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* # Version */

/* The version of these headers. */
#define CR_VERSION_MAJOR 1
#define CR_VERSION_MINOR 0
#define CR_VERSION_PATCH 0
#define CR_VERSION "1.0.0"

/* The version of the library that is running, in the form of `CR_VERSION`. */
CR_API const char *cr_version(void);

/* # Statuses and errors */

/* What a call came to. Codes never change, and later releases may add some to each range:
 * 1 to 99 for a wrong call, 100 to 199 for an illegal move, 200 to 299 for bad text. */
typedef int32_t cr_status;
enum {
    CR_OK = 0,

    CR_ERR_NULL = 1,            /* a pointer that is needed is null */
    CR_ERR_RANGE = 2,           /* a number is out of range */
    CR_ERR_BUFFER = 3,          /* the buffer is too short */
    CR_ERR_MEMORY = 4,          /* an allocation failed */
    CR_ERR_STRUCT_SIZE = 5,     /* the `size` field of a struct was not set */
    CR_ERR_NOT_A_STATE = 6,     /* the memory holds no state */
    CR_ERR_WRONG_GAME = 7,      /* the call is for another game */
    CR_ERR_NO_SUCH_SEAT = 8,    /* the table has no such seat or viewer */
    CR_ERR_NO_SUCH_CARD = 9,    /* the deck has no such card */
    CR_ERR_TOO_MANY_CARDS = 10, /* more cards, or copies of one, than the deck has */
    CR_ERR_HIDDEN = 11,         /* a view cannot tell */
    CR_ERR_NOT_A_VIEW = 12,     /* the call needs a view */
    CR_ERR_NO_SUCH_BOT = 13,    /* the game has no such bot */

    CR_ERR_NO_SUCH_MOVE = 100, /* these rules have no such move or claim */
    CR_ERR_MATCH_OVER = 101,
    CR_ERR_SEAT_OUT = 102,
    CR_ERR_NOT_YOUR_TURN = 103,
    CR_ERR_WRONG_PHASE = 104,
    CR_ERR_CARD_NOT_HELD = 105,
    CR_ERR_CARD_DOES_NOT_FIT = 106,
    CR_ERR_ONLY_DRAWN_CARD = 107,
    CR_ERR_BLUFF_FORBIDDEN = 108,
    CR_ERR_MUST_PLAY = 109,
    CR_ERR_MUST_DRAW = 110,
    CR_ERR_NOTHING_TO_DRAW = 111,
    CR_ERR_CANNOT_STACK = 112,
    CR_ERR_CANNOT_CHALLENGE = 113,
    CR_ERR_BAD_TARGET = 114,
    CR_ERR_NOT_EXPOSED = 115,
    CR_ERR_CLAIM_TOO_WEAK = 116,
    CR_ERR_PICK_PAST_FAN = 117,
    CR_ERR_BAD_LAST_CARD = 118,   /* `last_card` rules it out. Since 1.1 */
    CR_ERR_NOT_SAME_NUMBER = 119, /* it cannot join the cards just played. Since 1.1 */
    CR_ERR_ALREADY_CALLED = 120,  /* an early call of UNO still stands. Since 1.1 */
    CR_ERR_SEAT_HOME = 121,       /* the seat has finished, and has its place. Since 1.1 */
    CR_ERR_SEAT_IN = 122,         /* only a seat that is out can join. Since 1.1 */
    CR_ERR_KNOCKED_OUT = 124,     /* the seat sits out until the next deal. Since 1.1 */
    CR_ERR_WRONG_SIDE = 125,      /* that face or colour is not in play. Since 1.1 */

    CR_ERR_SYNTAX = 200,   /* a word that makes no sense there */
    CR_ERR_ENCODING = 201, /* UTF-16, or a NUL byte */
    CR_ERR_TOO_LONG = 202, /* more than `CR_MAX_TEXT` bytes */
    CR_ERR_UNKNOWN_GAME = 203,
    CR_ERR_UNKNOWN_KEY = 204,
    CR_ERR_DUPLICATE_KEY = 205,
    CR_ERR_MISSING_KEY = 206,
    CR_ERR_BAD_VALUE = 207,
    CR_ERR_CONFLICT = 208,     /* options that contradict each other */
    CR_ERR_BAD_POSITION = 209, /* a position that the rules rule out */
    CR_ERR_NO_SEED = 210,      /* neither the text nor the caller has a seed */
    CR_ERR_CHECKSUM = 211,     /* a save is cut short or damaged */
    CR_ERR_VERSION = 212,      /* a save of a later format */
    CR_ERR_CUT_OFF = 213       /* the last line of a log is torn */
};

/* A status as a lower-case name, such as "not_your_turn", or "unknown" for any other number; and in
 * English, such as "it is not this seat's turn", whose wording may change. */
CR_API const char *cr_status_name(cr_status status);
CR_API const char *cr_status_message(cr_status status);

/* Where and why a text was refused. Start from `CR_ERROR_INIT`, or pass null to do without.
 * It is written only when the call fails. */
typedef struct cr_error {
    uint32_t size;
    cr_status status;
    uint32_t line;        /* from 1; 0 when the fault has no place */
    uint32_t column;      /* from 1, in characters */
    uint32_t offset;      /* in bytes; with `CR_ERR_CUT_OFF`, the length of the good part */
    uint32_t move_number; /* which move of a record, from 1; else 0 */
    char key[32];         /* the option or key at fault, or "" */
    char other_key[32];   /* the option that it contradicts, or "" */
    char word[48];        /* a short, printable piece of the text at fault, or "" */
    char message[320];    /* all of it in English; the wording may change */
} cr_error;

#define CR_ERROR_INIT                                                                              \
    {                                                                                              \
        sizeof(cr_error), 0, 0, 0, 0, 0, "", "", "", ""                                            \
    }

/* # Games, seats, cards and moves */

/* Limits that hold for every game and option, in this release and all later ones. */
enum {
    CR_MAX_SEATS = 16,
    CR_MAX_CARDS = 208,
    CR_MAX_MOVES = 1094,
    CR_MAX_EVENTS = 1024, /* of one move */
    CR_MAX_NAME = 48,     /* a card or move as text, with its NUL */
    CR_MAX_SAVE = 8192,   /* a save, with its NUL */
    CR_MAX_TEXT = 16 * 1024 * 1024
};

/* A game. They count from 1, without gaps. */
typedef int32_t cr_game;
enum {
    CR_GAME_NONE = 0,
    CR_GAME_UNO = 1,
    CR_GAME_LIARS_POKER = 2,
    CR_GAME_UNO_FLIP = 3,    /* Since 1.1 */
    CR_GAME_UNO_NO_MERCY = 4 /* Since 1.1 */
};

/* The first word of a game's texts, such as "uno" or "liars_poker"; null past the last game. */
CR_API const char *cr_game_name(cr_game game);

/* What a program needs to offer a game that it has never heard of. Set `size` first. The strings
 * are static and never null. Since 1.1. */
typedef struct cr_game_info {
    uint32_t size;
    cr_game family;            /* the game whose header has the queries for this one */
    const char *title;         /* as people write it: "Liar's Poker" */
    const char *score_name;    /* what `cr_state_score` is called in it: "score" or "count" */
    const char *default_bot;   /* a quick bot that plays sensibly */
    const char *strongest_bot; /* the bot to ask for a hint */
    const char *move_examples; /* a few moves, as they may be typed */
} cr_game_info;

/* Describes a game. A number that is no game gives `CR_ERR_RANGE`. Since 1.1. */
CR_API cr_status cr_game_describe(cr_game game, cr_game_info *info);

/* Seats count from 0, and a set of seats has bit `1 << seat` for each. These stand in for one. */
enum {
    CR_SEAT_NONE = -1,
    CR_ON_TURN = -2,   /* as a mover: whichever seat is on turn */
    CR_SPECTATOR = -3, /* as a viewer: sees no hand */
    CR_ALL_SEEING = -4 /* as a viewer: sees everything */
};

/* A card's number, as its game's header gives it. */
typedef int32_t cr_card;
enum { CR_CARD_NONE = -1, CR_CARD_HIDDEN = -2 };

/* What is printed on a card. Since 1.1. */
enum {
    CR_SYMBOL_NUMBER = 1, /* only a number, or in Liar's Poker a rank */
    CR_SYMBOL_SKIP = 2,
    CR_SYMBOL_REVERSE = 3,
    CR_SYMBOL_DRAW = 4, /* the next seat takes `number` cards */
    CR_SYMBOL_WILD = 5, /* a wild that does nothing else */
    CR_SYMBOL_SWAP = 6,
    CR_SYMBOL_SHUFFLE = 7,
    CR_SYMBOL_CUSTOM = 8, /* `number` says which, from 1 */
    CR_SYMBOL_JOKER = 9,
    CR_SYMBOL_BLANK = 10, /* it counts for nothing */
    CR_SYMBOL_SKIP_EVERYONE = 11,
    CR_SYMBOL_FLIP = 12,
    CR_SYMBOL_DRAW_COLOR = 13, /* the next seat draws until the colour that is named comes */
    CR_SYMBOL_DISCARD_ALL = 14,
    CR_SYMBOL_REVERSE_DRAW = 15, /* play reverses, and the next seat takes `number` cards */
    CR_SYMBOL_ROULETTE = 16
};

/* A card taken apart. Set `size` first. Fields that do not apply are -1. Since 1.1. */
typedef struct cr_card_info {
    uint32_t size;
    int32_t symbol; /* a `CR_SYMBOL_` constant */
    int32_t number; /* the figure on an UNO card: 5 on a red 5, and 4 on a Wild Draw Four */
    int32_t rank;   /* as the game's header numbers ranks; an UNO wild has none */
    int32_t color;  /* a `CR_COLOR_` constant; a wild has none */
    int32_t suit;   /* a `CR_SUIT_` constant */
    int32_t points; /* what an UNO card scores when it is left in a hand */
} cr_card_info;

/* Takes a card of a game apart. `CR_CARD_HIDDEN` gives `CR_ERR_NO_SUCH_CARD`. Since 1.1. */
CR_API cr_status cr_card_describe(cr_game game, cr_card card, cr_card_info *info);

/* One decision by one seat. A game numbers its moves from 0, without gaps. The constants from
 * `CR_MOVE_LEAVE` down are for the host to make on a seat's behalf, and are never listed as legal.
 */
typedef int32_t cr_move;
enum {
    CR_MOVE_NONE = -1,
    CR_MOVE_LEAVE = 32767,
    CR_MOVE_JOIN = 32766,    /* a seat that is out comes in; needs `late_join`. Since 1.1 */
    CR_MOVE_PENALTY = 32765, /* the seat takes penalty cards; needs `referee`. Since 1.1 */
    CR_MOVE_STOP = 32764     /* time is up for the round; needs `referee`. Since 1.1 */
};

/* A move with the seat that made it. */
typedef struct cr_seat_move {
    int32_t seat;
    cr_move move;
    int32_t reserved[2];
} cr_seat_move;

/* What the seat on turn has to decide. */
typedef int32_t cr_phase;
enum {
    CR_PHASE_NONE = 0,
    CR_PHASE_DEAL = 1,
    CR_PHASE_PLAY = 2,
    CR_PHASE_DRAWN = 3,
    CR_PHASE_TARGET = 4,
    CR_PHASE_DARE = 5,
    CR_PHASE_COLOR = 6,
    CR_PHASE_RESPOND = 7,
    CR_PHASE_PICK = 8,
    CR_PHASE_BID = 9,
    CR_PHASE_OVER = 10,
    CR_PHASE_MORE = 11 /* under `multi_play`. Since 1.1 */
};

/* A phase as the text format writes it; null for any other number. */
CR_API const char *cr_phase_name(cr_phase phase);

/* # Seeds */

/* The key to every shuffle of a match. For a real game, fill it from the system's entropy. */
typedef struct cr_seed {
    uint8_t bytes[32];
} cr_seed;

/* The seed that `seed=NUMBER` names. It suits tests and simulations, but can be guessed. */
CR_API cr_status cr_seed_from_number(uint64_t number, cr_seed *seed);

/* # Options and rules */

/* The shape of an option's value. */
enum {
    CR_OPTION_NUMBER = 1, /* `min` to `max`, or a word from `choices` */
    CR_OPTION_SWITCH = 2, /* "off" or "on" */
    CR_OPTION_CHOICE = 3, /* one of `choices` */
    CR_OPTION_LIST = 4    /* "none", or up to `max_items` of `choices` joined by `separator` */
};

/* One row of a settings screen. Set `size` first. The strings are static and never null.
 * In a list, a choice that ends in ":N" takes a number from `min` to `max` in place of the N. */
typedef struct cr_option {
    uint32_t size;
    int32_t type;
    int32_t min;
    int32_t max;
    int32_t max_items;
    int32_t reserved;
    const char *name;
    const char *choices; /* joined by commas */
    const char *separator;
    const char *default_value;
    const char *help;
} cr_option;

/* How many options a game has. */
CR_API int cr_option_count(cr_game game);

/* Describes the option at `index`, from 0. */
CR_API cr_status cr_option_describe(cr_game game, int index, cr_option *option);

/* A game with validated options. */
typedef struct cr_rules cr_rules;

/* Reads a game's name and options, such as "uno players=3 stacking=same".
 * The caller frees `*rules` with `cr_rules_free`, to which null is fine too. */
CR_API cr_status cr_rules_parse(const char *text, cr_rules **rules, cr_error *error);
CR_API void cr_rules_free(cr_rules *rules);

/* Writes the game, `players` and the options that differ from their defaults. */
CR_API cr_status cr_rules_format(const cr_rules *rules, char *text, size_t capacity,
                                 size_t *length);

/* Writes the value of the option called `name`; `CR_ERR_UNKNOWN_KEY` if there is none. */
CR_API cr_status cr_rules_option(const cr_rules *rules, const char *name, char *text,
                                 size_t capacity, size_t *length);

/* The game, and how many seats its table has. */
CR_API cr_game cr_rules_game(const cr_rules *rules);
CR_API int cr_rules_players(const cr_rules *rules);

/* How many move numbers these rules have: the width of an action mask. */
CR_API int cr_rules_move_count(const cr_rules *rules);

/* Lists every card of the deck, in number order. */
CR_API cr_status cr_rules_deck(const cr_rules *rules, cr_card *cards, size_t capacity,
                               size_t *count);

/* 1 if the card is wild under these rules, else 0. Since 1.1. */
CR_API int cr_card_is_wild(const cr_rules *rules, cr_card card);

/* # States */

/* A match at one moment, or one seat's view of it. It is a flat value that carries its rules and
 * its seed: `memcpy` copies it. Its bytes mean nothing outside the process; save it as text.
 * Wherever a `cr_state *` is written to, any `cr_state_size()` bytes aligned as `uint64_t` do. */
typedef struct cr_state cr_state;

/* The size of every state, in bytes: a multiple of 8, and under 1024. */
CR_API size_t cr_state_size(void);

/* Starts a match, in phase `deal`. `new` allocates it, and the caller frees it with
 * `cr_state_free`; `init` uses the caller's memory. */
CR_API cr_status cr_state_new(const cr_rules *rules, const cr_seed *seed, cr_state **state);
CR_API cr_status cr_state_init(const cr_rules *rules, const cr_seed *seed, cr_state *state);

/* Allocates a copy, which the caller frees with `cr_state_free`. */
CR_API cr_status cr_state_clone(const cr_state *state, cr_state **clone);

/* Copies a state over another, or into the caller's memory. */
CR_API cr_status cr_state_copy(const cr_state *state, cr_state *copy);

/* Frees a state that the library allocated. Null is fine. */
CR_API void cr_state_free(cr_state *state);

/* 1 if both are states with the same save, else 0. */
CR_API int cr_state_equal(const cr_state *a, const cr_state *b);

/* A hash for tables, the same for equal states within one process. It is not cryptographic, and
 * that of a full state is as secret as the state. */
CR_API uint64_t cr_state_hash(const cr_state *state);

/* The rules inside a state. They last as long as its memory does, and are not to be freed. */
CR_API const cr_rules *cr_state_rules(const cr_state *state);

/* The phase, and the seat that the game waits for: `CR_SEAT_NONE` when it is over. */
CR_API cr_phase cr_state_phase(const cr_state *state);
CR_API int cr_state_turn(const cr_state *state);

/* Who dealt; in phase `deal`, who deals next, or `CR_SEAT_NONE` before the cut. */
CR_API int cr_state_dealer(const cr_state *state);

/* The deals made so far. It stops at `INT32_MAX`. */
CR_API int32_t cr_state_round(const cr_state *state);

/* The set of seats that won; empty until the match is over. */
CR_API uint32_t cr_state_winners(const cr_state *state);

/* A seat's score. In Liar's Poker that is its count, the cards that it is due. Since 1.1. */
CR_API int32_t cr_state_score(const cr_state *state, int seat);

/* A seat's place, from 1, once the match is over; until then 0. Equal seats share a place, and as
 * many places are skipped after them. Since 1.1. */
CR_API int cr_state_place(const cr_state *state, int seat);

/* Lists the seats that are out, in the order they went. */
CR_API cr_status cr_state_out(const cr_state *state, int32_t *seats, size_t capacity,
                              size_t *count);

/* How many cards a seat holds, and how many are in the draw pile. Every view knows both. */
CR_API int cr_state_hand_size(const cr_state *state, int seat);
CR_API int cr_state_draw_size(const cr_state *state);

/* Lists a seat's cards in number order. A view gives `CR_ERR_HIDDEN` unless it sees them all. */
CR_API cr_status cr_state_hand(const cr_state *state, int seat, cr_card *cards, size_t capacity,
                               size_t *count);

/* # Moves */

/* Lists a seat's legal moves in number order; none once the match is over. `seat` may be
 * `CR_ON_TURN`, here and wherever a seat moves. A view answers only for its own seat. */
CR_API cr_status cr_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity,
                                size_t *count);

/* `CR_OK` if the move is legal, else why not. A view answers only for its own seat. */
CR_API cr_status cr_check_move(const cr_state *state, int seat, cr_move move);

/* Writes the state after a move to `next`, which may be `state`. A view gives `CR_ERR_HIDDEN`. */
CR_API cr_status cr_apply(const cr_state *state, int seat, cr_move move, cr_state *next);

/* Lists, once each and in asking order, the seats that have a legal move. With jump-ins that
 * tells who holds a card, so it is for the host alone, and a view gives `CR_ERR_HIDDEN`. */
CR_API cr_status cr_seats_to_move(const cr_state *state, int32_t *seats, size_t capacity,
                                  size_t *count);

/* Lists whom a driver with no clock asks, from what the whole table can see: the exposed seats,
 * then the seats off turn that might have a move, then the seat on turn. Each but the last may
 * wait, and the first move made starts the asking anew. An exposed seat on turn stands first, to
 * call or wait, as well as last. There are at most `CR_MAX_SEATS`; none once the match is over. */
CR_API cr_status cr_seats_to_ask(const cr_state *state, int32_t *seats, size_t capacity,
                                 size_t *count);

/* Lists the moves to offer the seat at `index` in the list of `cr_seats_to_ask`. They are its legal
 * moves, except that a seat on turn that is asked ahead of the others may only call. The list may
 * be empty, and then there is no need to ask. An `index` past the end gives `CR_ERR_RANGE`, and a
 * view answers only for its own seat. Since 1.1. */
CR_API cr_status cr_asked_moves(const cr_state *state, int index, cr_move *moves, size_t capacity,
                                size_t *count);

/* A legal move to make for the seat on turn when its time is up. It never bluffs in UNO, and
 * plays a card only when it must. A seat off turn gets `CR_ERR_NOT_YOUR_TURN`. */
CR_API cr_status cr_timeout_move(const cr_state *state, int seat, cr_move *move);

/* What kind of decision a move is. */
enum {
    CR_KIND_CARD = 1,
    CR_KIND_COLOR = 2,
    CR_KIND_DRAW = 3,
    CR_KIND_PASS = 4,
    CR_KIND_ACCEPT = 5,
    CR_KIND_CHALLENGE = 6,
    CR_KIND_DONE = 7,
    CR_KIND_FORFEIT = 8,
    CR_KIND_DEAL = 9,
    CR_KIND_UNO = 10,
    CR_KIND_TARGET = 11,
    CR_KIND_CATCH = 12,
    CR_KIND_CLAIM = 13,
    CR_KIND_PICK = 14,
    CR_KIND_LEAVE = 15,
    CR_KIND_JOIN = 16,    /* Since 1.1 */
    CR_KIND_PENALTY = 17, /* Since 1.1 */
    CR_KIND_STOP = 18     /* Since 1.1 */
};

/* A move taken apart. Set `size` first. Fields that do not apply are -1. */
typedef struct cr_move_info {
    uint32_t size;
    int32_t kind;
    cr_card card;  /* the card played */
    int32_t color; /* the colour named */
    int32_t seat;  /* the seat named as target, or caught */
    int32_t place; /* the place picked in the fan */
} cr_move_info;

/* Takes a move apart. `cr_claim_describe` goes on with a claim. */
CR_API cr_status cr_move_describe(const cr_rules *rules, cr_move move, cr_move_info *info);

/* # Hidden information */

/* Builds what a seat or `CR_SPECTATOR` may know; `view` may be `state`. A view yields only
 * itself and the spectator's. */
CR_API cr_status cr_state_view(const cr_state *state, int viewer, cr_state *view);

/* Whose view it is: a seat, `CR_SPECTATOR`, or `CR_ALL_SEEING` for a full state. */
CR_API int cr_state_viewer(const cr_state *state);

/* Draws a full state uniformly from those that fit a view, with a new key. Named cards stay put.
 * `state` may be `view`. */
CR_API cr_status cr_view_sample(const cr_state *view, const cr_seed *seed, cr_state *state);

/* What happened, and the fields that tell of it. Skip the kinds that you do not know. */
enum {
    CR_EVENT_CUT = 1,         /* `seat` cut `card` */
    CR_EVENT_ROUND = 2,       /* `seat` gathered all cards to deal round `value`; play goes left */
    CR_EVENT_DEALT = 3,       /* `seat` was dealt `card` */
    CR_EVENT_TURNED = 4,      /* `card` opened the discards; `value` is the colour in force */
    CR_EVENT_PUT_BACK = 5,    /* the turned `card` went under the pile */
    CR_EVENT_PICKED = 6,      /* `seat` picked `card` from place `value` */
    CR_EVENT_PLAYED = 7,      /* `seat` played `card`; `value` is the colour in force */
    CR_EVENT_DREW = 8,        /* `seat` drew `card`; `value` is a `CR_DRAW_` reason */
    CR_EVENT_PASSED = 9,      /* `seat` passed */
    CR_EVENT_SKIPPED = 10,    /* `seat` missed its turn */
    CR_EVENT_REVERSED = 11,   /* play now goes in direction `value` */
    CR_EVENT_COLOR = 12,      /* `seat` named colour `value` */
    CR_EVENT_TARGET = 13,     /* `seat` named `other` */
    CR_EVENT_HAND_MOVED = 14, /* `seat` gave all `value` cards to `other`, or to be shuffled */
    CR_EVENT_RECEIVED = 15,   /* after all hands moved: `seat` got `card`, from `other` if any */
    CR_EVENT_SHOWN = 16,      /* `seat` showed `card` to `other`, or with no `other` to all */
    CR_EVENT_RESHUFFLED = 17, /* `value` discards, all but the top one, became the pile */
    CR_EVENT_DARED = 18,      /* `other` dared `seat` with `card`, on pain of `value` cards */
    CR_EVENT_ANSWERED = 19,   /* `seat` did the dare if `value` is 1, else forfeited */
    CR_EVENT_EXPOSED = 20,    /* `seat` can be caught */
    CR_EVENT_SAFE = 21,       /* `seat` can no longer be caught */
    CR_EVENT_CALLED = 22,     /* `seat` called UNO; `value` is 1 for an early call */
    CR_EVENT_CAUGHT = 23,     /* `seat` caught `other` */
    CR_EVENT_PENDING = 24,    /* `value` cards are now owed; 0 once drawn or dropped */
    CR_EVENT_ACCEPTED = 25,   /* `seat` accepted `value` cards */
    CR_EVENT_CHALLENGED = 26, /* `seat` challenged `other` */
    CR_EVENT_CLAIMED = 27,    /* `seat` made the claim whose move is `value` */
    CR_EVENT_VERDICT = 28,    /* `seat` lost to `other`; `value` is 1 if it was a bluff */
    CR_EVENT_WENT_OUT = 29,   /* `seat` emptied its hand, which ends the round */
    CR_EVENT_SCORED = 30,     /* `seat` has a score or count of `value`, changed by `change` */
    CR_EVENT_OUT = 31,        /* `seat` is out; if `value` is 1 it left */
    CR_EVENT_RETURNED = 32,   /* all `value` cards of `seat` went under the pile, unseen */
    CR_EVENT_VOIDED = 33,     /* the round is void; its claims and common cards are gone */
    CR_EVENT_TURN = 34,       /* the game waits for `seat`, in phase `value` */
    CR_EVENT_WON = 35,        /* `seat` won the match, which is over */
    CR_EVENT_CALL_ENDED = 36, /* the early call of `seat` ended; `value` is 1 if used. Since 1.1 */
    CR_EVENT_HOME = 37,       /* `seat` finished, in place `value`. Since 1.1 */
    CR_EVENT_JOINED = 38,     /* `seat` is in the match. Since 1.1 */
    CR_EVENT_PENALIZED = 39,  /* the referee gave `seat` a penalty. Since 1.1 */
    CR_EVENT_STOPPED = 40,    /* time is up, and `seat` has the best hand. Since 1.1 */
    CR_EVENT_COMMON = 41,     /* `card` was turned up as a common card. Since 1.1 */
    CR_EVENT_FLIPPED =
        42, /* all cards turned over; `card` is on top, with colour `value`. Since 1.1 */
    CR_EVENT_FACE = 43, /* after that, one for each card of `seat`: its face in play. Since 1.1 */
    CR_EVENT_BACK =
        44, /* one for each card of `seat`, once they change: its other face. Since 1.1 */
    CR_EVENT_PILE_BACK = 45,   /* the top of the pile now shows `card`, or is gone. Since 1.1 */
    CR_EVENT_DISCARDED = 46,   /* `seat` put `card` under the card that it just played. Since 1.1 */
    CR_EVENT_KNOCKED_OUT = 47, /* `seat` set all `value` cards aside, and sits out. Since 1.1 */
    CR_EVENT_OUTLASTED = 48    /* `seat` is the last in the round, which ends it. Since 1.1 */
};

/* One thing for a screen to show. Unused seats and cards are `_NONE`, and unused numbers 0.
 * A card that the viewer cannot see is `CR_CARD_HIDDEN`. */
typedef struct cr_event {
    int32_t kind;
    int32_t seat;
    int32_t other;
    cr_card card;
    int32_t value;
    int32_t change;
    int32_t reserved[2];
} cr_event;

/* Lists in order what a move would bring about, as `viewer` would see it: a seat,
 * `CR_SPECTATOR` or `CR_ALL_SEEING`. It tells what the move would turn up, so pass it on only
 * once the move is made. A view gives `CR_ERR_HIDDEN`. */
CR_API cr_status cr_move_events(const cr_state *state, int seat, cr_move move, int viewer,
                                cr_event *events, size_t capacity, size_t *count);

/* # Text */

/* Reads rules, a position, a record, a save, a log or a view, and plays any moves in it. `seed`
 * serves when the text has none, and may be null. The caller frees `*state` with
 * `cr_state_free`. An illegal move in a record gives that move's own status. */
CR_API cr_status cr_state_parse(const char *text, size_t length, const cr_seed *seed,
                                cr_state **state, cr_error *error);

/* Reads a text as `cr_state_parse` does, but gives the state before its moves, in the caller's
 * memory, and lists the moves, all of them legal. */
CR_API cr_status cr_record_parse(const char *text, size_t length, const cr_seed *seed,
                                 cr_state *start, cr_seat_move *moves, size_t capacity,
                                 size_t *count, cr_error *error);

/* Writes a save: one checksummed line, with no line end. That of a full state holds every
 * secret; that of a view holds none. */
CR_API cr_status cr_state_format(const cr_state *state, char *text, size_t capacity,
                                 size_t *length);

/* The two ways to write a card or move: "W4", or "wild draw four". Both read back. */
enum { CR_STYLE_SHORT = 0, CR_STYLE_ENGLISH = 1 };

/* Reads one move, which may not carry a seat. A claim that these rules do not offer gives
 * `CR_ERR_NO_SUCH_MOVE`. */
CR_API cr_status cr_move_parse(const cr_rules *rules, const char *text, cr_move *move,
                               cr_error *error);

/* Reads a line that a player typed, and lists the moves in it. "wild blue" is two moves, the card
 * and then its colour, which `cr_move_parse` refuses. So is "red 5 uno". Commas may part further
 * moves, and none may carry a seat. Whether they are legal is not checked. If the wild ends the
 * round, leave its colour unplayed. Since 1.1. */
CR_API cr_status cr_moves_parse(const cr_rules *rules, const char *text, cr_move *moves,
                                size_t capacity, size_t *count, cr_error *error);

/* Writes a move. */
CR_API cr_status cr_move_format(const cr_rules *rules, cr_move move, int style, char *text,
                                size_t capacity, size_t *length);

/* Reads cards separated by commas or spaces, and keeps their order. The text may be empty, or
 * "none". They must all be in the deck at once. */
CR_API cr_status cr_cards_parse(const cr_rules *rules, const char *text, cr_card *cards,
                                size_t capacity, size_t *count, cr_error *error);

/* Reads cards as `cr_cards_parse` does, when the options are not known. They must all be in one of
 * the decks that the game can have. Since 1.1. */
CR_API cr_status cr_game_cards_parse(cr_game game, const char *text, cr_card *cards,
                                     size_t capacity, size_t *count, cr_error *error);

/* Writes a card of a game; `CR_CARD_HIDDEN` is "?", or "a card". */
CR_API cr_status cr_card_format(cr_game game, cr_card card, int style, char *text, size_t capacity,
                                size_t *length);

/* Tells an event in one English sentence, such as "Seat 1 played a red 5." `names` is null, or
 * holds a name of up to 256 bytes for each seat. The wording may change. */
CR_API cr_status cr_event_format(const cr_rules *rules, const cr_event *event,
                                 const char *const *names, char *text, size_t capacity,
                                 size_t *length);

/* Tells `count` events, such as those of one move, as a person would. Each sentence is a line that
 * ends with a line feed. The cards that a seat draws, gets or shows make one sentence, such as
 * "Seat 1 drew two cards.", and what goes without saying is left out. `names` is as for
 * `cr_event_format`. `lines` is null, or has room for `count` numbers: for each event, the line
 * that tells it, counted from 0, or -1 if none does. The wording may change. Since 1.1. */
CR_API cr_status cr_events_format(const cr_rules *rules, const cr_event *events, size_t count,
                                  const char *const *names, int32_t *lines, char *text,
                                  size_t capacity, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
