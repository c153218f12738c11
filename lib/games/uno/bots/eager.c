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
    legal.low &= ~bluffs_of(game, seat);
    return cards_in(game, legal);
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
    if (has_any(cards_in(game, legal))) {
        return roll_move(dice, cards_in(game, legal), select);
    }
    if (game->match.phase == CR_PHASE_COLOR || game->match.phase == CR_PHASE_TARGET) {
        return 64 + roll_member(dice, legal.high & ~HIGH(ACT_PASS), select);
    }
    /* The first in number order is `accept`, `done` or `deal`. */
    return 64 + lowest_bit(legal.high);
}

FLATTEN cr_move cri_uno_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                                       const cr_memory *memory, struct dice *dice)
{
    const struct uno *game = as_uno(state);
    int move;

    (void)bot;
    (void)memory;
    return public_move(game, has_reflex(game, seat, &move)
                                 ? move
                                 : eager_move_on_turn(game, seat, dice, select_bit));
}

static inline uint32_t shed_on(cr_state *state, const struct bot *seated, struct dice *dice,
                               struct shared_decks *decks, uint32_t max_moves, bit_selector *select,
                               cr_game id)
{
    struct uno *game = edit_uno(state);
    struct dice own = *dice;
    const uint64_t eager_seats = seats_of_bot(seated, game->match.players, cri_uno_choose_eagerly);
    uint32_t moves = 0;

    for (; moves < max_moves && has_free_turn(game, eager_seats); moves++) {
        const int seat = game->match.turn;
        if (id != CR_GAME_NONE) {
            restate_game(game, id);
            ASSUME(!game->rules.last_card);
            ASSUME(!game->rules.multi_play);
            ASSUME(!game->called);
        }
        make_simulated_move(game, seat, eager_move_on_turn(game, seat, &own, select), decks);
    }
    *dice = own;
    return moves;
}

FLATTEN static uint32_t shed_on_anywhere(cr_state *state, const struct bot *seated,
                                         struct dice *dice, struct shared_decks *decks,
                                         uint32_t max_moves)
{
    return shed_on(state, seated, dice, decks, max_moves, select_bit, CR_GAME_NONE);
}

/* The same loop again for one game, without the rarer house rules. */
#define SHORT_CUT_FOR(id)                                                                          \
    FLATTEN WITH_BIT_INSTRUCTIONS static uint32_t shed_on_in_##id(                                 \
        cr_state *state, const struct bot *seated, struct dice *dice, struct shared_decks *decks,  \
        uint32_t max_moves)                                                                        \
    {                                                                                              \
        return shed_on(state, seated, dice, decks, max_moves, select_bit_by_instruction, id);      \
    }

SHORT_CUT_FOR(CR_GAME_UNO)
SHORT_CUT_FOR(CR_GAME_UNO_FLIP)
SHORT_CUT_FOR(CR_GAME_UNO_NO_MERCY)

bot_short_cut *cri_uno_eager_short_cut(const cr_state *rules)
{
    const struct uno_rules *options = &as_uno(rules)->rules;

    if (!allows_short_cuts(as_uno(rules))) {
        return NULL;
    }
    if (options->last_card || options->multi_play || !has_bit_instructions()) {
        return shed_on_anywhere;
    }
    switch (game_id(rules)) {
    case CR_GAME_UNO:
        return shed_on_in_CR_GAME_UNO;
    case CR_GAME_UNO_FLIP:
        return shed_on_in_CR_GAME_UNO_FLIP;
    case CR_GAME_UNO_NO_MERCY:
        return shed_on_in_CR_GAME_UNO_NO_MERCY;
    default:
        return shed_on_anywhere;
    }
}
