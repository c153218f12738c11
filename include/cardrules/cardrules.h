/* Start a match of any game, list and make its moves, show each seat only what it may see, and save
 * it as text.
 *
 * Every function is pure: its result depends only on its arguments. Threads may share anything that
 * is const. A call that fails changes nothing, except that it fills in the `cr_error` if you passed
 * one.
 *
 * A function that gives a list takes three parameters: your array, its `capacity` in entries, and a
 * `count`, which it sets to the number of entries in the list. If the array is too short, it
 * returns `CR_ERR_BUFFER` and sets only the count. So you can pass a null array and a capacity of 0
 * to learn the size. Strings work the same way, with a `length` that leaves out the closing NUL.
 * The capacity must have room for that NUL.
 *
 * A function that returns its answer directly cannot return a status. Given a null pointer, a seat
 * that does not exist or a state of another game, it returns 0, or the `_NONE` constant of its
 * type. */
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
#define CR_VERSION_MINOR 1
#define CR_VERSION_PATCH 0
#define CR_VERSION "1.1.0"

/* The version of the library that is running, in the form of `CR_VERSION`. */
CR_API const char *cr_version(void);

/* # Statuses and errors */

/* The result of a call. A code never changes its meaning, and later releases may add more. Codes 1
 * to 99 mean that the call was wrong, 100 to 199 that a move is illegal, and 200 to 299 that a text
 * is bad. */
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
    CR_ERR_HIDDEN = 11,         /* the answer is hidden from this view */
    CR_ERR_NOT_A_VIEW = 12,     /* the call needs a view */
    CR_ERR_NO_SUCH_BOT = 13,    /* the game has no such bot */
    CR_ERR_NOT_A_MEMORY = 14,   /* the bytes hold no `cr_memory`. Since 1.1 */
    CR_ERR_OTHER_VIEWER = 15,   /* the memory is another seat's. Since 1.1 */
    CR_ERR_OUT_OF_STEP = 16,    /* the memory is of another moment or match. Since 1.1 */
    CR_ERR_NEEDS_MEMORY = 17,   /* the call needs a seat's memory, and has none. Since 1.1 */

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
    CR_ERR_KNOCKED_OUT = 123,     /* the seat sits out until the next deal. Since 1.1 */
    CR_ERR_WRONG_SIDE = 124,      /* that face or colour is not in play. Since 1.1 */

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
    CR_ERR_CUT_OFF = 213       /* the last line of a log is incomplete */
};

/* `cr_status_name` gives a status as a fixed, lower-case name, such as "not_your_turn".
 * `cr_status_message` gives it in English, such as "it is not this seat's turn", and that wording
 * may change. A number that is no status has the name "unknown". */
CR_API const char *cr_status_name(cr_status status);
CR_API const char *cr_status_message(cr_status status);

/* Where and why a text was refused. Initialize one with `CR_ERROR_INIT` and pass its address, or
 * pass null if the status is all that you need. It is written only when the call fails. */
typedef struct cr_error {
    uint32_t size;
    cr_status status;
    uint32_t line;        /* from 1; 0 if the fault is not at one place in the text */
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

/* The number of a game. Games count from 1, without gaps. */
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

/* Seats are numbered from 0. A set of seats is a number with the bit `1 << seat` for each. These
 * constants can stand in place of a seat. */
enum {
    CR_SEAT_NONE = -1,
    CR_ON_TURN = -2,   /* as a mover: whichever seat is on turn */
    CR_SPECTATOR = -3, /* as a viewer: sees no hand */
    CR_ALL_SEEING = -4 /* as a viewer: sees everything */
};

/* A card's number. Each game's header or manual page lists them. `CR_CARD_HIDDEN` stands for a card
 * that the viewer cannot see. */
typedef int32_t cr_card;
enum { CR_CARD_NONE = -1, CR_CARD_HIDDEN = -2 };

/* What is printed on a card. Since 1.1. */
enum {
    CR_SYMBOL_NUMBER = 1, /* only a number, or in Liar's Poker a rank */
    CR_SYMBOL_SKIP = 2,
    CR_SYMBOL_REVERSE = 3,
    CR_SYMBOL_DRAW = 4, /* the next seat takes `figure` cards */
    CR_SYMBOL_WILD = 5, /* a wild that does nothing else */
    CR_SYMBOL_SWAP = 6,
    CR_SYMBOL_SHUFFLE = 7,
    CR_SYMBOL_CUSTOM = 8, /* `figure` says which, from 1 */
    CR_SYMBOL_JOKER = 9,
    CR_SYMBOL_BLANK = 10, /* it counts for nothing */
    CR_SYMBOL_SKIP_EVERYONE = 11,
    CR_SYMBOL_FLIP = 12,
    CR_SYMBOL_DRAW_COLOR = 13, /* the next seat draws until the colour that is named comes */
    CR_SYMBOL_DISCARD_ALL = 14,
    CR_SYMBOL_REVERSE_DRAW = 15, /* play reverses, and the next seat takes `figure` cards */
    CR_SYMBOL_ROULETTE = 16
};

/* A card taken apart. Set `size` first. Fields that do not apply are -1. Since 1.1. */
typedef struct cr_card_info {
    uint32_t size;
    int32_t symbol; /* a `CR_SYMBOL_` constant */
    int32_t figure; /* the number on an UNO card: 5 on a red 5, and 4 on a Wild Draw Four */
    int32_t rank;   /* as the game's header numbers ranks; an UNO wild has none */
    int32_t color;  /* a `CR_COLOR_` constant; a wild has none */
    int32_t suit;   /* a `CR_SUIT_` constant */
    int32_t points; /* what an UNO card scores when it is left in a hand */
} cr_card_info;

/* Takes a card of a game apart. `CR_CARD_HIDDEN` gives `CR_ERR_NO_SUCH_CARD`. Since 1.1. */
CR_API cr_status cr_card_describe(cr_game game, cr_card card, cr_card_info *info);

/* One decision by one seat. A game numbers its moves from 0, without gaps. The constants from
 * `CR_MOVE_LEAVE` down are moves that a host makes for a seat. They are never listed as legal. */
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

/* The secret that decides every shuffle of a match. For a real game, fill it with random bytes from
 * the operating system. */
typedef struct cr_seed {
    uint8_t bytes[32];
} cr_seed;

/* Writes the seed that the text `seed=NUMBER` stands for. Use it for tests and simulations only,
 * because a player could guess the number. */
CR_API cr_status cr_seed_from_number(uint64_t number, cr_seed *seed);

/* # Options and rules */

/* The shape of an option's value. */
enum {
    CR_OPTION_NUMBER = 1, /* `min` to `max`, or a word from `choices` */
    CR_OPTION_SWITCH = 2, /* "off" or "on" */
    CR_OPTION_CHOICE = 3, /* one of `choices` */
    CR_OPTION_LIST = 4    /* "none", or up to `max_items` of `choices` joined by `separator` */
};

/* What a settings screen needs to know about one option. Set `size` first. The strings are static
 * and never null. In a list option, a choice that ends in ":N" takes a number from `min` to `max`
 * in place of the N. */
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

/* Describes one of a game's options. `index` runs from 0 to one less than `cr_option_count`. */
CR_API cr_status cr_option_describe(cr_game game, int index, cr_option *option);

/* A game with validated options. */
typedef struct cr_rules cr_rules;

/* Reads a game's name and options from a NUL-terminated `text`, such as "uno players=3
 * stacking=same". It allocates `*rules`, which you free with `cr_rules_free`. Freeing null does
 * nothing. */
CR_API cr_status cr_rules_parse(const char *text, cr_rules **rules, cr_error *error);
CR_API void cr_rules_free(cr_rules *rules);

/* Writes the rules as text: the game's name, `players`, and each option that is not at its
 * default. */
CR_API cr_status cr_rules_format(const cr_rules *rules, char *text, size_t capacity,
                                 size_t *length);

/* Writes the value of the option called `name`, as text. If the game has no such option, it returns
 * `CR_ERR_UNKNOWN_KEY`. */
CR_API cr_status cr_rules_option(const cr_rules *rules, const char *name, char *text,
                                 size_t capacity, size_t *length);

/* The game, and how many seats its table has. */
CR_API cr_game cr_rules_game(const cr_rules *rules);
CR_API int cr_rules_players(const cr_rules *rules);

/* How many move numbers these rules have. Every move that can be listed as legal is below this. */
CR_API int cr_rules_move_count(const cr_rules *rules);

/* Lists every card of the deck in number order, with each copy of a card. */
CR_API cr_status cr_rules_deck(const cr_rules *rules, cr_card *cards, size_t capacity,
                               size_t *count);

/* 1 if the card is wild under these rules, else 0. Since 1.1. */
CR_API int cr_card_is_wild(const cr_rules *rules, cr_card card);

/* # States */

/* A match at one moment, or one seat's view of it. It holds its own rules and seed and has no
 * pointers, so `memcpy` copies it. Its bytes mean nothing to another process: save it as text.
 *
 * A function that writes to a `cr_state *` can use memory of yours. That must be `cr_state_size()`
 * bytes, aligned as `uint64_t`. */
typedef struct cr_state cr_state;

/* The size of every state, in bytes: a multiple of 8, and under 1024. */
CR_API size_t cr_state_size(void);

/* Starts a match, in phase `deal`. The `seed` decides all its shuffles. `cr_state_new` allocates
 * the state, and you free it with `cr_state_free`. `cr_state_init` writes it to your memory. */
CR_API cr_status cr_state_new(const cr_rules *rules, const cr_seed *seed, cr_state **state);
CR_API cr_status cr_state_init(const cr_rules *rules, const cr_seed *seed, cr_state *state);

/* Allocates a copy, which the caller frees with `cr_state_free`. */
CR_API cr_status cr_state_clone(const cr_state *state, cr_state **clone);

/* Copies a state over another, or into the caller's memory. */
CR_API cr_status cr_state_copy(const cr_state *state, cr_state *copy);

/* Frees a state that the library allocated. Null is fine. */
CR_API void cr_state_free(cr_state *state);

/* Returns 1 if both are states and their saves would be the same, and 0 otherwise. */
CR_API int cr_state_equal(const cr_state *a, const cr_state *b);

/* A hash for use in hash tables. Equal states have the same hash within one process. It is not
 * cryptographic, so keep the hash of a full state as secret as the state itself. */
CR_API uint64_t cr_state_hash(const cr_state *state);

/* The rules of a state. The pointer leads into the state's own memory. Do not free it, and do not
 * use it after the state has been freed or moved. */
CR_API const cr_rules *cr_state_rules(const cr_state *state);

/* The phase, and the seat whose turn it is. The turn is `CR_SEAT_NONE` once the match is over. */
CR_API cr_phase cr_state_phase(const cr_state *state);
CR_API int cr_state_turn(const cr_state *state);

/* The seat that dealt this round. In phase `deal` it is the seat that deals next, or `CR_SEAT_NONE`
 * if a cut has yet to decide that. */
CR_API int cr_state_dealer(const cr_state *state);

/* How many rounds have been dealt. The count stops at `INT32_MAX`. */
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

/* Lists a seat's cards in number order. A view returns `CR_ERR_HIDDEN` unless it can see all of
 * them. */
CR_API cr_status cr_state_hand(const cr_state *state, int seat, cr_card *cards, size_t capacity,
                               size_t *count);

/* # Moves */

/* Lists a seat's legal moves in number order. The list is empty once the match is over. Here and in
 * the calls below, `seat` may be `CR_ON_TURN`. A view answers only for its own seat, and returns
 * `CR_ERR_HIDDEN` for any other. */
CR_API cr_status cr_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity,
                                size_t *count);

/* Returns `CR_OK` if the seat may make the move, and otherwise a status that says why not. A view
 * answers only for its own seat. */
CR_API cr_status cr_check_move(const cr_state *state, int seat, cr_move move);

/* Makes a move for a seat, and writes the state that follows to `next`. To change a state in place,
 * pass it as `next` too. An illegal move changes nothing and returns the status that
 * `cr_check_move` gives. A view cannot make moves, and returns `CR_ERR_HIDDEN`. */
CR_API cr_status cr_apply(const cr_state *state, int seat, cr_move move, cr_state *next);

/* Lists the seats that have a legal move now. Each appears once, in the order of `cr_seats_to_ask`.
 * Keep this list from the players: with `jump_in` it tells who holds a certain card. A view returns
 * `CR_ERR_HIDDEN`. */
CR_API cr_status cr_seats_to_move(const cr_state *state, int32_t *seats, size_t capacity,
                                  size_t *count);

/* Lists the seats to offer a move to, in order, when nobody is racing. It uses public facts only,
 * so it is safe to show.
 *
 * First come the seats that have yet to call UNO, then the other seats that might move out of turn,
 * and last the seat on turn. Every seat but the last may choose to wait. As soon as one of them
 * moves, ask for the list again. If the seat on turn has yet to call UNO, it is listed twice:
 * first, when it may call or wait, and last. The list has at most `CR_MAX_SEATS` entries, and is
 * empty once the match is over. */
CR_API cr_status cr_seats_to_ask(const cr_state *state, int32_t *seats, size_t capacity,
                                 size_t *count);

/* Lists the moves to offer the seat at `index` in the list of `cr_seats_to_ask`. They are its legal
 * moves, except that a seat on turn that is asked ahead of the others may only call. The list may
 * be empty, and then there is no need to ask. An `index` past the end gives `CR_ERR_RANGE`, and a
 * view answers only for its own seat. Since 1.1. */
CR_API cr_status cr_asked_moves(const cr_state *state, int index, cr_move *moves, size_t capacity,
                                size_t *count);

/* Gives a legal move to make for the seat on turn when its time is up. In UNO the move is never a
 * bluff, and it plays a card only when the seat must. Any other `seat` gets
 * `CR_ERR_NOT_YOUR_TURN`. */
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

/* Fills in `info` with a move's kind and parts. For the parts of a claim, call
 * `cr_claim_describe`. */
CR_API cr_status cr_move_describe(const cr_rules *rules, cr_move move, cr_move_info *info);

/* # Hidden information */

/* Writes a view: a state that has only what `viewer` may know. The viewer is a seat or
 * `CR_SPECTATOR`. `view` may be the same memory as `state`. If `state` is a view already, you can
 * ask only for its own viewer or for the spectator. */
CR_API cr_status cr_state_view(const cr_state *state, int viewer, cr_state *view);

/* Whose view it is: a seat, `CR_SPECTATOR`, or `CR_ALL_SEEING` for a full state. */
CR_API int cr_state_viewer(const cr_state *state);

/* Writes a full state that agrees with a view, by dealing the cards that the view does not know.
 * Every such deal is equally likely, and `seed` picks one. The new state has a seed of its own for
 * later shuffles. `state` may be the same memory as `view`. */
CR_API cr_status cr_view_sample(const cr_state *view, const cr_seed *seed, cr_state *state);

/* The kinds of event. Each comment says which fields of `cr_event` the kind uses. Later releases
 * may add kinds, so skip any that you do not know. */
enum {
    CR_EVENT_CUT = 1,          /* `seat` cut `card` */
    CR_EVENT_ROUND = 2,        /* `seat` gathered all cards to deal round `value`; play goes left */
    CR_EVENT_DEALT = 3,        /* `seat` was dealt `card` */
    CR_EVENT_TURNED = 4,       /* `card` opened the discards; `value` is the colour in force */
    CR_EVENT_PUT_BACK = 5,     /* the turned `card` went under the pile */
    CR_EVENT_PICKED = 6,       /* `seat` picked `card` from place `value` */
    CR_EVENT_PLAYED = 7,       /* `seat` played `card`; `value` is the colour in force */
    CR_EVENT_DREW = 8,         /* `seat` drew `card`; `value` is a `CR_DRAW_` reason */
    CR_EVENT_PASSED = 9,       /* `seat` passed */
    CR_EVENT_SKIPPED = 10,     /* `seat` missed its turn */
    CR_EVENT_REVERSED = 11,    /* play now goes in direction `value` */
    CR_EVENT_COLOR = 12,       /* `seat` named colour `value` */
    CR_EVENT_TARGET = 13,      /* `seat` named `other` */
    CR_EVENT_HAND_MOVED = 14,  /* `seat` gave all `value` cards to `other`, or to be shuffled */
    CR_EVENT_RECEIVED = 15,    /* after all hands moved: `seat` got `card`, from `other` if any */
    CR_EVENT_SHOWN = 16,       /* `seat` showed `card` to `other`, or with no `other` to all */
    CR_EVENT_RESHUFFLED = 17,  /* `value` discards, all but the top one, became the pile */
    CR_EVENT_DARED = 18,       /* `other` dared `seat` with `card`; refusing costs `value` cards */
    CR_EVENT_ANSWERED = 19,    /* `seat` did the dare if `value` is 1, else forfeited */
    CR_EVENT_EXPOSED = 20,     /* `seat` can be caught */
    CR_EVENT_SAFE = 21,        /* `seat` can no longer be caught */
    CR_EVENT_CALLED = 22,      /* `seat` called UNO; `value` is 1 for an early call */
    CR_EVENT_CAUGHT = 23,      /* `seat` caught `other` */
    CR_EVENT_PENDING = 24,     /* `value` cards are now owed; 0 once drawn or dropped */
    CR_EVENT_ACCEPTED = 25,    /* `seat` accepted `value` cards */
    CR_EVENT_CHALLENGED = 26,  /* `seat` challenged `other` */
    CR_EVENT_CLAIMED = 27,     /* `seat` made the claim whose move is `value` */
    CR_EVENT_VERDICT = 28,     /* `seat` lost to `other`; `value` is 1 if it was a bluff */
    CR_EVENT_WENT_OUT = 29,    /* `seat` emptied its hand, which ends the round */
    CR_EVENT_SCORED = 30,      /* `seat` has a score or count of `value`, changed by `change` */
    CR_EVENT_OUT = 31,         /* `seat` is out; if `value` is 1 it left */
    CR_EVENT_RETURNED = 32,    /* all `value` cards of `seat` went under the pile, unseen */
    CR_EVENT_VOIDED = 33,      /* the round is void; its claims and common cards are gone */
    CR_EVENT_TURN = 34,        /* the game waits for `seat`, in phase `value` */
    CR_EVENT_WON = 35,         /* `seat` won the match, which is over */
    CR_EVENT_CALL_ENDED = 36,  /* the early call of `seat` ended; `value` is 1 if used. Since 1.1 */
    CR_EVENT_HOME = 37,        /* `seat` finished, in place `value`. Since 1.1 */
    CR_EVENT_JOINED = 38,      /* `seat` is in the match. Since 1.1 */
    CR_EVENT_PENALIZED = 39,   /* the referee gave `seat` a penalty. Since 1.1 */
    CR_EVENT_STOPPED = 40,     /* time is up, and `seat` has the best hand. Since 1.1 */
    CR_EVENT_COMMON = 41,      /* `card` was turned up as a common card. Since 1.1 */
    CR_EVENT_FLIPPED = 42,     /* all flipped; `card` is on top, of colour `value`. Since 1.1 */
    CR_EVENT_FACE = 43,        /* for each card after a flip: `seat` holds `card`. Since 1.1 */
    CR_EVENT_BACK = 44,        /* for each card of a changed hand: its back is `card`. Since 1.1 */
    CR_EVENT_PILE_BACK = 45,   /* the top of the pile now shows `card`, or is gone. Since 1.1 */
    CR_EVENT_DISCARDED = 46,   /* `seat` put `card` under the card that it just played. Since 1.1 */
    CR_EVENT_KNOCKED_OUT = 47, /* `seat` set all `value` cards aside, and sits out. Since 1.1 */
    CR_EVENT_OUTLASTED = 48    /* `seat` is the last in the round, which ends it. Since 1.1 */
};

/* One thing that happened, for a screen to show. A seat or card that its kind does not use is
 * `_NONE`, and a number that it does not use is 0. A card that the viewer cannot see is
 * `CR_CARD_HIDDEN`. */
typedef struct cr_event {
    int32_t kind;
    int32_t seat;
    int32_t other;
    cr_card card;
    int32_t value;
    int32_t change;
    int32_t reserved[2];
} cr_event;

/* Lists, in order, the events that a move would cause. `state` is the state before the move, and is
 * not changed. The events show only what `viewer` would see, which is a seat, `CR_SPECTATOR` or
 * `CR_ALL_SEEING`. They include any cards that the move would draw, so do not pass them on until
 * the move has been made. A `CR_EVENT_TURN`, or each `CR_EVENT_WON`, comes last. A view returns
 * `CR_ERR_HIDDEN`. */
CR_API cr_status cr_move_events(const cr_state *state, int seat, cr_move move, int viewer,
                                cr_event *events, size_t capacity, size_t *count);

/* # Chance */

/* How many cards at each end of the draw pile keep their places when the caller says what is
 * drawn, such as one that was put under it. The rest are loose: any of them may come next. Start
 * with zeros, and carry it from move to move. In mid-round, a top card whose back shows always
 * keeps its place. Since 1.1. */
typedef struct cr_settled {
    int32_t top;
    int32_t bottom;
} cr_settled;

/* A card that can come next. Its chance is its share of all the `copies` listed. Since 1.1. */
typedef struct cr_outcome {
    int32_t number; /* what to choose it by; it is `card` unless cards have two faces */
    cr_card card;   /* of two faces, the one that is in play when a round starts */
    cr_card back;   /* the other face, or `CR_CARD_NONE` */
    int32_t copies;
} cr_outcome;

/* Lists in number order the cards that can come next in a move, after the outcomes whose numbers
 * are `chosen`. The list is empty when the move needs no more. The state's seed and the order of
 * its loose cards play no part. `settled` may be null, for zeros.
 *
 * It gives `CR_ERR_NO_SUCH_CARD` if a chosen card cannot come, `CR_ERR_TOO_MANY_CARDS` if more
 * are chosen than the move takes, `CR_ERR_RANGE` if `settled` does not fit the pile, and
 * `CR_ERR_HIDDEN` for a view. Since 1.1. */
CR_API cr_status cr_chance_outcomes(const cr_state *state, const cr_settled *settled, int seat,
                                    cr_move move, const int32_t *chosen, size_t chosen_count,
                                    cr_outcome *outcomes, size_t capacity, size_t *count);

/* `cr_apply` with the chosen cards. It brings `settled` up to date. It fails as
 * `cr_chance_outcomes` does, and with `CR_ERR_HIDDEN` if the move needs more cards. Since 1.1. */
CR_API cr_status cr_chance_apply(const cr_state *state, cr_settled *settled, int seat, cr_move move,
                                 const int32_t *chosen, size_t chosen_count, cr_state *next);

/* `cr_move_events` with the chosen cards. It fails as `cr_chance_apply` does. Since 1.1. */
CR_API cr_status cr_chance_events(const cr_state *state, const cr_settled *settled, int seat,
                                  cr_move move, const int32_t *chosen, size_t chosen_count,
                                  int viewer, cr_event *events, size_t capacity, size_t *count);

/* The seat that must deal the first round for seat 0 to lead it, as in experiments. Write it as
 * `dealer` in a position to start without a cut. Since 1.1. */
CR_API int cr_rules_leading_dealer(const cr_rules *rules);

/* # Text */

/* Reads `length` bytes of text and makes any moves in it. The text may be rules, a position, a
 * record, a save, a log or a view. `seed` is used only if the text has none, and may be null. It
 * allocates `*state`, which you free with `cr_state_free`. If a move in the text is illegal, the
 * call returns that move's own status. */
CR_API cr_status cr_state_parse(const char *text, size_t length, const cr_seed *seed,
                                cr_state **state, cr_error *error);

/* Reads a text as `cr_state_parse` does, but keeps its moves apart. It writes the state before the
 * first move to `start`, which is your memory, and lists the moves. They have all been checked. */
CR_API cr_status cr_record_parse(const char *text, size_t length, const cr_seed *seed,
                                 cr_state *start, cr_seat_move *moves, size_t capacity,
                                 size_t *count, cr_error *error);

/* Writes a save: one line with a checksum and no line end. The save of a full state holds every
 * secret. The save of a view holds only what its viewer knows. */
CR_API cr_status cr_state_format(const cr_state *state, char *text, size_t capacity,
                                 size_t *length);

/* The two styles in which a card or move can be written: "W4", or "wild draw four". The library
 * reads both. */
enum { CR_STYLE_SHORT = 0, CR_STYLE_ENGLISH = 1 };

/* Reads one move from a NUL-terminated `text`. The text may not name a seat, as "1:uno" does, so a
 * client cannot use it to speak for another. A move or claim that these rules do not offer gives
 * `CR_ERR_NO_SUCH_MOVE`. */
CR_API cr_status cr_move_parse(const cr_rules *rules, const char *text, cr_move *move,
                               cr_error *error);

/* Reads a line that a player typed, and lists the moves in it. "wild blue" is two moves, the card
 * and then its colour, which `cr_move_parse` refuses. So is "red 5 uno". Commas may part further
 * moves, and none may carry a seat. Whether they are legal is not checked. If the wild ends the
 * round, leave its colour unplayed. Since 1.1. */
CR_API cr_status cr_moves_parse(const cr_rules *rules, const char *text, cr_move *moves,
                                size_t capacity, size_t *count, cr_error *error);

/* Writes a move. `style` is `CR_STYLE_SHORT` or `CR_STYLE_ENGLISH`. */
CR_API cr_status cr_move_format(const cr_rules *rules, cr_move move, int style, char *text,
                                size_t capacity, size_t *length);

/* Reads cards that are separated by commas or spaces, and lists them in the same order. The text
 * may be empty, or "none". It is refused if it names more copies of a card than the deck has. In
 * UNO Flip, give the faces that are in play: "R1/P3" is refused, since it does not say which. */
CR_API cr_status cr_cards_parse(const cr_rules *rules, const char *text, cr_card *cards,
                                size_t capacity, size_t *count, cr_error *error);

/* Reads cards as `cr_cards_parse` does, when the options are not known. They must all be in one of
 * the decks that the game can have. Since 1.1. */
CR_API cr_status cr_game_cards_parse(cr_game game, const char *text, cr_card *cards,
                                     size_t capacity, size_t *count, cr_error *error);

/* Writes a card of a game, in one of the two styles. `CR_CARD_HIDDEN` is written "?", or in English
 * "a card". */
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
