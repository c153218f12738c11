/* The UNO bot that sheds whatever it can, and its short cut for the simulator. */
#include "games/uno/bots/bots.h"

/* The set must not be empty. */
static int roll_move(struct dice *dice, struct move_set moves, bit_selector *select)
{
    const int low = count_bits(moves.low);
    const int index = roll_below(dice, low + count_bits(moves.high));

    return !moves.high || index < low ? select(moves.low, index)
                                      : 64 + select(moves.high, index - low);
}

static struct move_set honest_cards(const struct uno *game, int seat, struct move_set legal)
{
    return (struct move_set){legal.low & ~bluffs_of(game, seat),
                             side_up(game)->count > 64 ? legal.high & HIGH_FACES : 0};
}

int eager_move_on_turn(const struct uno *game, int seat, struct dice *dice, bit_selector *select)
{
    if (game->match.phase == CR_PHASE_PLAY) {
        const struct move_set legal = moves_in_play(game, seat);
        const struct move_set cards = honest_cards(game, seat, legal);
        if (has_any(cards)) {
            return roll_move(dice, cards, select);
        }
        return has_move(legal, ACT_DRAW) ? ACT_DRAW : ACT_PASS;
    }
    if (game->match.phase == CR_PHASE_DRAWN) {
        return has_any(honest_cards(game, seat, moves_after_drawing(game, seat)))
                   ? face_on(game, game->drawn)
                   : ACT_PASS;
    }
    const struct move_set legal = moves_on_turn(game, seat);
    if (has_any(cards_among(legal))) {
        return roll_move(dice, cards_among(legal), select);
    }
    if (game->match.phase == CR_PHASE_COLOR || game->match.phase == CR_PHASE_TARGET) {
        return 64 + roll_member(dice, legal.high & ~HIGH(ACT_PASS), select);
    }
    /* The first in number order is `accept`, `done` or `deal`. */
    return 64 + lowest_bit(legal.high);
}

FLATTEN cr_move cri_uno_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                                       struct dice *dice)
{
    const struct uno *game = as_uno(state);
    int move;

    (void)bot;
    return public_move(game, has_reflex(game, seat, &move)
                                 ? move
                                 : eager_move_on_turn(game, seat, dice, select_bit));
}

static inline uint32_t shed_on(cr_state *state, const struct bot *seated, struct dice *dice,
                               uint32_t max_moves, bit_selector *select, bool is_known_classic)
{
    struct uno *game = edit_uno(state);
    struct dice own = *dice;
    uint32_t moves = 0;

    for (; moves < max_moves && game->match.phase != CR_PHASE_OVER; moves++) {
        const int seat = game->match.turn;
        if (RARELY(game->exposed || seated[seat].choose != cri_uno_choose_eagerly)) {
            break;
        }
        if (is_known_classic) {
            assume_classic(game);
        }
        make_move(game, seat, eager_move_on_turn(game, seat, &own, select), NULL);
    }
    *dice = own;
    return moves;
}

FLATTEN static uint32_t shed_on_anywhere(cr_state *state, const struct bot *seated,
                                         struct dice *dice, uint32_t max_moves)
{
    return shed_on(state, seated, dice, max_moves, select_bit, false);
}

FLATTEN WITH_BIT_INSTRUCTIONS static uint32_t
shed_on_with_bits(cr_state *state, const struct bot *seated, struct dice *dice, uint32_t max_moves)
{
    return shed_on(state, seated, dice, max_moves, select_bit_by_instruction, false);
}

FLATTEN WITH_BIT_INSTRUCTIONS static uint32_t
shed_on_in_classic(cr_state *state, const struct bot *seated, struct dice *dice, uint32_t max_moves)
{
    return shed_on(state, seated, dice, max_moves, select_bit_by_instruction, true);
}

bot_short_cut *cri_uno_eager_short_cut(const cr_state *rules)
{
    const struct uno *game = as_uno(rules);

    if (game->rules.jump_in || game->rules.uno_call == CALL_EARLY) {
        return NULL;
    }
    if (!has_bit_instructions()) {
        return shed_on_anywhere;
    }
    return is_classic(game) ? shed_on_in_classic : shed_on_with_bits;
}
