/* The UNO bot that sheds whatever it can, and its short cut for the simulator. */
#include "games/uno/bots/bots.h"

cr_move eager_move_on_turn(const struct uno *game, int seat, struct dice *dice,
                           bit_selector *select)
{
    if (game->match.phase == CR_PHASE_PLAY) {
        const struct move_set legal = moves_in_play(game, seat);
        const uint64_t cards = legal.low & ALL_FACES & ~bluffs(game, seat);
        return cards ? roll_member(dice, cards, select) : legal.low ? CR_UNO_DRAW : CR_UNO_PASS;
    }
    if (game->match.phase == CR_PHASE_DRAWN) {
        const struct move_set legal = moves_after_drawing(game, seat);
        return legal.low & ~bluffs(game, seat) ? game->drawn : CR_UNO_PASS;
    }
    const struct move_set legal = moves_on_turn(game, seat);
    if (legal.low) {
        return roll_member(dice, legal.low, select);
    }
    if (game->match.phase == CR_PHASE_TARGET) {
        return 64 + roll_member(dice, legal.high & ~HIGH(CR_UNO_PASS), select);
    }
    /* The first in number order is `accept`, `done` or `deal`. */
    return 64 + lowest_bit(legal.high);
}

FLATTEN cr_move cri_uno_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                                       struct dice *dice)
{
    cr_move move;

    (void)bot;
    return has_reflex(as_uno(state), seat, &move)
               ? move
               : eager_move_on_turn(as_uno(state), seat, dice, select_bit);
}

static inline uint32_t shed_on(cr_state *state, const struct bot *seated, struct dice *dice,
                               uint32_t max_moves, bit_selector *select)
{
    struct uno *game = edit_uno(state);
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

FLATTEN static uint32_t shed_on_anywhere(cr_state *state, const struct bot *seated,
                                         struct dice *dice, uint32_t max_moves)
{
    return shed_on(state, seated, dice, max_moves, select_bit);
}

FLATTEN WITH_BIT_INSTRUCTIONS static uint32_t
shed_on_with_bits(cr_state *state, const struct bot *seated, struct dice *dice, uint32_t max_moves)
{
    return shed_on(state, seated, dice, max_moves, select_bit_by_instruction);
}

bot_short_cut *cri_uno_eager_short_cut(const cr_state *rules)
{
    if (as_uno(rules)->rules.jump_in || as_uno(rules)->rules.uno_call == CALL_EARLY) {
        return NULL;
    }
    return has_bit_instructions() ? shed_on_with_bits : shed_on_anywhere;
}
