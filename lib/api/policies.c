/* Asking a bot how likely it is to make each move. */
#include "api/caller.h"
#include "core/moves.h"
#include "core/view.h"
#include "sim/roster.h"

enum { MOST_TRIALS = 1000000 };

/* Checks that one bot can answer for a seat in all the states, and finds the seat. */
static cr_status check_alike(const cr_state *states, size_t count, int *seat)
{
    cr_status status = find_mover(game_of(states), states, seat);
    cr_state first;
    cr_state other;

    cri_view(states, CR_SPECTATOR, &first);
    for (size_t i = 1; i < count && (status == CR_OK || has_no_moves(status)); i++) {
        if (!game_of(&states[i])) {
            return CR_ERR_NOT_A_STATE;
        }
        cri_view(&states[i], CR_SPECTATOR, &other);
        status = is_same_state(&first, &other) ? find_mover(game_of(states), &states[i], seat)
                                               : CR_ERR_RANGE;
    }
    return status;
}

static void estimate_policy(const cr_state *state, int seat, const struct bot *bot,
                            const cr_seed *seed, uint32_t trials, double *chances)
{
    cr_state view;

    cri_view(state, seat, &view);
    struct dice luck = cri_dice_for(seed, &view);
    for (uint32_t trial = 0; trial < trials; trial++) {
        struct dice dice = {roll_word(&luck)};
        const cr_move move = bot->choose(&view, seat, bot, NULL, &dice);
        if (move != CR_MOVE_NONE) {
            chances[move]++;
        }
    }
    for (cr_move move = game_of(state)->move_count(state) - 1; move >= 0; move--) {
        chances[move] /= trials;
    }
}

cr_status cr_bot_policies(const cr_state *states, size_t rows, int seat, const char *bot,
                          const cr_seed *seed, uint32_t trials, double *chances, size_t capacity,
                          size_t *count)
{
    cr_status status = bot && seed ? check_state(states) : CR_ERR_NULL;
    struct bot chosen;

    if (status != CR_OK) {
        return status;
    }
    if (!cri_read_bot(game_of(states), bot, &chosen)) {
        return CR_ERR_NO_SUCH_BOT;
    }
    const size_t moves = (size_t)game_of(states)->move_count(states);
    if (trials < 1 || trials > MOST_TRIALS || rows < 1 || rows > SIZE_MAX / moves) {
        return CR_ERR_RANGE;
    }
    const cr_status mover = check_alike(states, rows, &seat);
    status = mover == CR_OK || has_no_moves(mover) ? reserve(chances, capacity, count, rows * moves)
                                                   : mover;
    if (status != CR_OK) {
        return status;
    }
    memset(chances, 0, *count * sizeof *chances);
    if (mover == CR_OK && chosen.policy) {
        chosen.policy(states, rows, seat, &chosen, chances);
    }
    for (size_t i = 0; mover == CR_OK && !chosen.policy && i < rows; i++) {
        estimate_policy(&states[i], seat, &chosen, seed, trials, chances + i * moves);
    }
    return CR_OK;
}

cr_status cr_bot_policy(const cr_state *state, int seat, const char *bot, const cr_seed *seed,
                        uint32_t trials, double *chances, size_t capacity, size_t *count)
{
    return cr_bot_policies(state, 1, seat, bot, seed, trials, chances, capacity, count);
}
