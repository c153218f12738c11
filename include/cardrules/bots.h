/* Ask a built-in bot for a move, or have bots play many matches and count the results. A bot's
 * choices may change between releases. */
#ifndef CARDRULES_BOTS_H
#define CARDRULES_BOTS_H

#include <cardrules/cardrules.h>
#include <cardrules/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Bots */

/* The name of one of a game's bots, and a sentence about how it plays. `index` counts from 0. Both
 * return null past the last bot. */
CR_API const char *cr_bot_name(cr_game game, int index);
CR_API const char *cr_bot_help(cr_game game, int index);

/* Sets `*move` to the move that the bot called `bot` would make for a seat. It is `CR_MOVE_NONE` if
 * the seat has no move, or is off turn and would wait. The choice depends only on the seat's view
 * and on `seed`, and you can use one seed for a whole match. A bot that searches takes its budget
 * after a colon: "search:N" plays out N games for each move, where N is from 1 to 1000000. */
CR_API cr_status cr_bot_move(const cr_state *state, int seat, const char *bot, const cr_seed *seed,
                             cr_move *move);

/* As `cr_bot_move`, and the bot may use the seat's memory too. That may be null. If it is not, it
 * must fit the seat's view, as for `cr_memory_recall`, whichever bot is asked. In simulations and
 * batches, the bots that use a memory always have one. Since 1.1. */
CR_API cr_status cr_bot_move_with_memory(const cr_state *state, int seat, const char *bot,
                                         const cr_memory *memory, const cr_seed *seed,
                                         cr_move *move);

/* Whether the bot called `bot` uses a memory, so that keeping one for it is worth the time. It is 0
 * if the game has no such bot. Since 1.1. */
CR_API int cr_bot_remembers(cr_game game, const char *bot);

/* The chance that a bot makes each move, by move number; `*count` is `cr_rules_move_count`. What
 * the chances lack of 1 is the chance that it waits. They are exact for `random`, and for `eager`,
 * `expert` and `hard` in Liar's Poker. Any other bot is asked `trials` times, from 1 to 1000000,
 * with luck that comes from the seed, and each chance is the share of those times. Since 1.1. */
CR_API cr_status cr_bot_policy(const cr_state *state, int seat, const char *bot,
                               const cr_seed *seed, uint32_t trials, double *chances,
                               size_t capacity, size_t *count);

/* The same for `rows` states, which lie `cr_state_size()` bytes apart, with one row of
 * chances after another. The states must look the same to a spectator, or the status is
 * `CR_ERR_RANGE`. `expert` then does the public part of its thinking once. Since 1.1. */
CR_API cr_status cr_bot_policies(const cr_state *states, size_t rows, int seat, const char *bot,
                                 const cr_seed *seed, uint32_t trials, double *chances,
                                 size_t capacity, size_t *count);

/* # Simulation */

/* A series of matches between bots. It has no end: you ask for the games that you want by number.
 *
 * Each deal is played once for every seat, with the bots moved round, so that every bot gets every
 * hand. With P players, game `i` uses deal `i / P`, and bot `b` sits in seat `(b + i) % P`. There
 * is no cut. The first dealer is chosen so that seat 0 plays first. */
typedef struct cr_experiment cr_experiment;

/* Plans an experiment. `bots` has one name for each seat, joined by commas. `seed` decides all the
 * deals. A game that reaches `max_moves` stops unfinished; that limit is from 1 to 10000000. It
 * allocates `*experiment`, which you free with `cr_experiment_free`. */
CR_API cr_status cr_experiment_new(const cr_rules *rules, const char *bots, const cr_seed *seed,
                                   uint32_t max_moves, cr_experiment **experiment, cr_error *error);

/* Values of `max_moves`. Since 1.1. */
enum {
    CR_DEFAULT_MOVE_LIMIT = 1000000, /* what the bindings give an experiment, unless told another */
    CR_MAX_MOVE_LIMIT = 10000000     /* of an experiment or a batch */
};

/* Choices for an experiment, to be joined with `|`. Since 1.1. */
enum {
    CR_EXPERIMENT_INDEPENDENT_DEALS = 1, /* game `i` uses deal `i`. The bots still move round */
    CR_EXPERIMENT_KEEP_COUNTS = 2        /* count turns and cards; the same games take longer */
};

/* As `cr_experiment_new`, with a set of those choices. Since 1.1. */
CR_API cr_status cr_experiment_new_with(const cr_rules *rules, const char *bots,
                                        const cr_seed *seed, uint32_t max_moves, uint32_t choices,
                                        cr_experiment **experiment, cr_error *error);

/* Frees an experiment. Null is fine. */
CR_API void cr_experiment_free(cr_experiment *experiment);

/* What can be counted beside moves, as places in an array of `CR_COUNTS` numbers.
 *
 * A turn is one go of a seat. It starts when the seat plays a card, draws or passes, or makes or
 * challenges a claim. The rest of that go, such as playing the drawn card or naming a colour, is
 * the same turn. Deals, picks, calls, catches and taking or challenging a penalty are not turns.
 * `CR_COUNTS` never grows. Since 1.1. */
enum {
    CR_COUNT_TURNS = 0,
    CR_COUNT_CARDS_PLAYED = 1, /* from a hand to the discards */
    CR_COUNT_CARDS_DRAWN = 2,  /* by choice or as a penalty; not those that were dealt or picked */
    CR_COUNTS = 3
};

/* Adds what a move would do to `counts`, which has `CR_COUNTS` numbers. The state is not changed.
 * A view gives `CR_ERR_HIDDEN`, and a sum that would overflow `CR_ERR_RANGE`. Since 1.1. */
CR_API cr_status cr_count_move(const cr_state *state, int seat, cr_move move, int32_t *counts);

/* The results of a range of games, added up. Set `size` first. To get the totals of two ranges that
 * follow each other, add them field by field.
 *
 * Games on the same deal are not independent, and a confidence interval must allow for that. So
 * each `_squared` field adds up the square of each deal's total. */
typedef struct cr_totals {
    uint32_t size;
    uint32_t reserved;
    uint64_t games;
    uint64_t unfinished;
    uint64_t shared; /* games with several winners, each of which counts a win */
    uint64_t rounds;
    uint64_t moves;
    uint64_t moves_squared;
    uint64_t bot_wins[CR_MAX_SEATS];
    uint64_t bot_wins_squared[CR_MAX_SEATS];
    uint64_t seat_wins[CR_MAX_SEATS];
    uint64_t seat_wins_squared[CR_MAX_SEATS];
    uint64_t bot_scores[CR_MAX_SEATS];  /* final scores; in Liar's Poker, final counts */
    uint64_t bot_places[CR_MAX_SEATS];  /* places, over the finished games. Since 1.1 */
    uint64_t seat_places[CR_MAX_SEATS]; /* Since 1.1 */
    uint64_t counts[CR_COUNTS];         /* zeros without `CR_EXPERIMENT_KEEP_COUNTS`. Since 1.1 */
    uint64_t counts_squared[CR_COUNTS]; /* Since 1.1 */
} cr_totals;

/* The result of one game. */
typedef struct cr_game_row {
    uint64_t game;
    uint32_t winners; /* a set of seats; empty if the game is unfinished */
    uint32_t rounds;
    uint32_t moves;
    int32_t scores[CR_MAX_SEATS]; /* by seat */
    int32_t counts[CR_COUNTS];    /* zeros without `CR_EXPERIMENT_KEEP_COUNTS`. Since 1.1 */
} cr_game_row;

/* Plays `count` games, starting with game number `first`, and writes their totals. If you want each
 * game's result too, pass `rows` with room for `count`; otherwise pass null. It allocates nothing,
 * and several threads may run one experiment at once. */
CR_API cr_status cr_simulate(const cr_experiment *experiment, uint64_t first, uint64_t count,
                             cr_totals *totals, cr_game_row *rows);

/* Writes the state that a game starts from, for playing it with bots of your own. */
CR_API cr_status cr_experiment_start(const cr_experiment *experiment, uint64_t game,
                                     cr_state *state);

/* Plays one game and writes it as a record, which `cr_state_parse` replays. */
CR_API cr_status cr_experiment_record(const cr_experiment *experiment, uint64_t game, char *text,
                                      size_t capacity, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
