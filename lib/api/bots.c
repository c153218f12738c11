/* Asking a bot for a move, and running experiments between bots. */
#include <stdlib.h>

#include "api/caller.h"
#include "core/moves.h"
#include "core/view.h"
#include "sim/counting.h"
#include "sim/experiment.h"

static const struct bot *bot_of_game(cr_game game, int index)
{
    return game_by_id(game) ? cri_bot_at(game_by_id(game), index) : NULL;
}

const char *cr_bot_name(cr_game game, int index)
{
    return bot_of_game(game, index) ? bot_of_game(game, index)->name : NULL;
}

const char *cr_bot_help(cr_game game, int index)
{
    return bot_of_game(game, index) ? bot_of_game(game, index)->help : NULL;
}

int cr_bot_remembers(cr_game game, const char *bot)
{
    struct bot found;

    return bot && game_by_id(game) && cri_read_bot(game_by_id(game), bot, &found) &&
           found.remembers;
}

cr_status cr_bot_move(const cr_state *state, int seat, const char *bot, const cr_seed *seed,
                      cr_move *move)
{
    return cr_bot_move_with_memory(state, seat, bot, NULL, seed, move);
}

cr_status cr_bot_move_with_memory(const cr_state *state, int seat, const char *bot,
                                  const cr_memory *memory, const cr_seed *seed, cr_move *move)
{
    cr_status status = bot && seed && move ? check_state(state) : CR_ERR_NULL;
    struct bot chosen;
    cr_state view;

    if (status != CR_OK) {
        return status;
    }
    if (!cri_read_bot(game_of(state), bot, &chosen)) {
        return CR_ERR_NO_SUCH_BOT;
    }
    status = find_mover(game_of(state), state, &seat);
    if (has_no_moves(status)) {
        *move = CR_MOVE_NONE;
        return CR_OK;
    }
    if (status == CR_OK) {
        cri_view(state, seat, &view);
        status = memory ? check_memory_fits(memory, &view, seat) : CR_OK;
    }
    if (status == CR_OK) {
        struct dice dice = cri_dice_for(seed, &view);
        *move = chosen.choose(&view, seat, &chosen, memory, &dice);
    }
    return status;
}

cr_status cr_experiment_new(const cr_rules *rules, const char *bots, const cr_seed *seed,
                            uint32_t max_moves, cr_experiment **experiment, cr_error *error)
{
    return cr_experiment_new_with(rules, bots, seed, max_moves, 0, experiment, error);
}

cr_status cr_experiment_new_with(const cr_rules *rules, const char *bots, const cr_seed *seed,
                                 uint32_t max_moves, uint32_t choices, cr_experiment **experiment,
                                 cr_error *error)
{
    cr_experiment planned = {.max_moves = max_moves, .choices = choices};
    struct reader reader;

    if (!open_string(&reader, bots, error) ||
        !cri_require(&reader, seed && experiment ? check_state(as_state(rules)) : CR_ERR_NULL) ||
        !cri_plan_experiment(&reader, as_state(rules), seed, &planned) ||
        !is_in_range(&reader, "max_moves", max_moves, 1, CR_MAX_MOVE_LIMIT) ||
        !is_in_range(&reader, "choices", choices, 0,
                     CR_EXPERIMENT_INDEPENDENT_DEALS | CR_EXPERIMENT_KEEP_COUNTS)) {
        return close_text(&reader, error);
    }
    cr_experiment *made = malloc(sizeof *made);
    if (made) {
        *made = planned;
        *experiment = made;
    }
    cri_require(&reader, made ? CR_OK : CR_ERR_MEMORY);
    return close_text(&reader, error);
}

void cr_experiment_free(cr_experiment *experiment)
{
    free(experiment);
}

cr_status cr_count_move(const cr_state *state, int seat, cr_move move, int32_t *counts)
{
    const cr_status status =
        counts ? check_in_full(game_of(state), state, &seat, move) : CR_ERR_NULL;
    int32_t sums[CR_COUNTS] = {0};

    if (status != CR_OK) {
        return status;
    }
    cr_state scratch = *state;
    cri_apply_and_count(&scratch, seat, move, sums);
    for (int kind = 0; kind < CR_COUNTS; kind++) {
        if (counts[kind] > INT32_MAX - sums[kind]) {
            return CR_ERR_RANGE;
        }
        sums[kind] += counts[kind];
    }
    memcpy(counts, sums, sizeof sums);
    return CR_OK;
}

cr_status cr_simulate(const cr_experiment *experiment, uint64_t first, uint64_t count,
                      cr_totals *totals, cr_game_row *rows)
{
    const cr_status status = experiment ? CHECK_SIZED(cr_totals, totals) : CR_ERR_NULL;
    cr_totals sums = {0};

    if (status != CR_OK || count > UINT64_MAX - first) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    if (count > 0) {
        cri_simulate(experiment, first, first + count, &sums, rows);
    }
    GIVE_SIZED(totals, &sums);
    return CR_OK;
}

cr_status cr_experiment_start(const cr_experiment *experiment, uint64_t game, cr_state *state)
{
    if (!experiment || !state) {
        return CR_ERR_NULL;
    }
    cri_start_deal(experiment, game / games_on_a_deal(experiment), state);
    return CR_OK;
}

cr_status cr_experiment_record(const cr_experiment *experiment, uint64_t game, char *text,
                               size_t capacity, size_t *length)
{
    struct writer counter = {NULL, 0, 0};

    if (!experiment || !is_buffer(text, capacity, length)) {
        return CR_ERR_NULL;
    }
    cri_write_game(&counter, experiment, game);
    *length = counter.length;
    if (counter.length >= capacity) {
        return CR_ERR_BUFFER;
    }
    struct writer writer = {text, capacity, 0};
    cri_write_game(&writer, experiment, game);
    cri_written(&writer);
    return CR_OK;
}
