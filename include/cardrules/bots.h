/* Bots, and simulations between them. A bot's choices may change between releases. */
#ifndef CARDRULES_BOTS_H
#define CARDRULES_BOTS_H

#include <cardrules/cardrules.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Bots */

/* The name of a game's bot at `index`, from 0, and a line about it; null past the last. */
CR_API const char *cr_bot_name(cr_game game, int index);
CR_API const char *cr_bot_help(cr_game game, int index);

/* The move that a bot would make for a seat, or `CR_MOVE_NONE` if it has none or would wait,
 * which the seat on turn never does. It depends on the seat's view and the seed alone, and one
 * seed serves a whole match. "search:N" plays out N games for a move, from 1 to 1000000. */
CR_API cr_status cr_bot_move(const cr_state *state, int seat, const char *bot, const cr_seed *seed,
                             cr_move *move);

/* # Simulation */

/* An endless, numbered series of matches. With P players, game `i` is played on deal `i / P`,
 * and bot `b` has seat `(b + i) % P`, so every bot gets every seat's cards. There is no cut:
 * the first dealer is the one that has seat 0 lead. */
typedef struct cr_experiment cr_experiment;

/* `bots` has one name for each seat, joined by commas. A game stops unfinished after `max_moves`,
 * from 1 to 10000000. The caller frees `*experiment` with `cr_experiment_free`. */
CR_API cr_status cr_experiment_new(const cr_rules *rules, const char *bots, const cr_seed *seed,
                                   uint32_t max_moves, cr_experiment **experiment, cr_error *error);

/* Frees an experiment. Null is fine. */
CR_API void cr_experiment_free(cr_experiment *experiment);

/* What a range of games came to. Set `size` first. The totals of adjacent ranges add up, field by
 * field, to those of the whole. Games on one deal are not independent, so the `_squared` fields
 * sum the square of each deal's total: a confidence interval needs them. */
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
} cr_totals;

/* What one game came to. */
typedef struct cr_game_row {
    uint64_t game;
    uint32_t winners; /* a set of seats; empty if the game is unfinished */
    uint32_t rounds;
    uint32_t moves;
    int32_t scores[CR_MAX_SEATS]; /* by seat */
    int32_t reserved[3];
} cr_game_row;

/* Plays `count` games from game `first`, and allocates nothing. `rows` is null, or has room for
 * `count`. Threads may run one experiment at once. */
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
