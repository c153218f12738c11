#include "bots/uno_eager.h"

#include "tuning.h"
#include "uno/hooks.h"
#include "uno/turn.h"

cr_move cri_uno_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                               struct dice *dice)
{
    cr_move move;

    (void)bot;
    return has_reflex(&state->uno, seat, &move)
               ? move
               : eager_move_on_turn(&state->uno, seat, dice, select_bit);
}

static inline uint32_t play_on(cr_state *state, const struct bot *seated, struct dice *dice,
                               uint32_t max_moves, bit_selector *select)
{
    struct uno *game = &state->uno;
    struct dice own = *dice;
    uint32_t moves = 0;

    for (; moves < max_moves && game->match.phase != CR_PHASE_OVER; moves++) {
        const int seat = game->match.turn;
        if (RARELY(game->exposed || seated[seat].choose != cri_uno_choose_eagerly)) {
            break;
        }
        make_move(game, seat, eager_move_on_turn(game, seat, &own, select), NULL);
    }
    *dice = own;
    return moves;
}

FLATTEN static uint32_t play_on_anywhere(cr_state *state, const struct bot *seated,
                                         struct dice *dice, uint32_t max_moves)
{
    return play_on(state, seated, dice, max_moves, select_bit);
}

FLATTEN WITH_BIT_INSTRUCTIONS static uint32_t
play_on_with_bits(cr_state *state, const struct bot *seated, struct dice *dice, uint32_t max_moves)
{
    return play_on(state, seated, dice, max_moves, select_bit_by_instruction);
}

uint32_t cri_uno_play_eagerly(cr_state *state, const struct bot *seated, struct dice *dice,
                              uint32_t max_moves)
{
    if (state->uno.rules.jump_in) {
        return 0;
    }
    return (HAS_BIT_INSTRUCTIONS() ? play_on_with_bits : play_on_anywhere)(state, seated, dice,
                                                                           max_moves);
}
