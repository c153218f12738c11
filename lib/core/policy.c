#include "core/policy.h"

#include "core/state.h"

void cri_uniform_policy(const cr_state *states, size_t count, int seat, const struct bot *bot,
                        double *chances)
{
    const struct game *game = game_of(states);
    cr_move moves[CR_MAX_MOVES];

    (void)bot;
    for (size_t i = 0; i < count; i++, chances += game->move_count(states)) {
        const size_t legal = game->legal_moves(&states[i], seat, moves, CR_MAX_MOVES);
        for (size_t each = 0; each < legal; each++) {
            chances[moves[each]] = 1.0 / (double)legal;
        }
    }
}

cr_move cri_choose_by_policy(const cr_state *state, int seat, const struct bot *bot,
                             const cr_memory *memory, struct dice *dice)
{
    enum { STEPS = 1 << 30 };
    const int moves = game_of(state)->move_count(state);
    double chances[CR_MAX_MOVES] = {0};
    double left = (double)roll_below(dice, STEPS) / STEPS;
    cr_move chosen = CR_MOVE_NONE;

    (void)memory;
    bot->policy(state, 1, seat, bot, chances);
    for (cr_move move = 0; move < moves && left >= 0; move++) {
        chosen = chances[move] > 0 ? move : chosen;
        left -= chances[move];
    }
    return chosen;
}
