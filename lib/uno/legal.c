/* Listing UNO's legal moves, and saying what is wrong with the others. */
#include "uno/legal.h"

#include "tuning.h"
#include "uno/hooks.h"

/* How long the list is cannot be foreseen, so its first entries are written without a branch. One
 * that the set does not have goes to the first place, which is written last. The one branch on a
 * lone move pays for itself: it tells the processor early that no card will be played. */
static inline size_t list_moves(uint64_t set, cr_move first, cr_move *moves)
{
    enum { UNBRANCHED = 4 };
    const uint64_t whole = set;
    size_t count = 1;

    if (!(set & (set - 1))) {
        if (set) {
            moves[0] = first + lowest_bit(set);
        }
        return set != 0;
    }
    for (size_t i = 1; i < UNBRANCHED; i++) {
        set &= set - 1;
        moves[i * (set != 0)] = first + lowest_bit(set | BIT(63));
        count += set != 0;
    }
    moves[0] = first + lowest_bit(whole);
    FOR_EACH_BIT(move, set & (set - 1)) {
        moves[count++] = first + move;
    }
    return count;
}

FLATTEN size_t cri_uno_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity)
{
    const struct move_set set = legal_set(&state->uno, seat);

    if (capacity < UNO_MOVES) {
        const size_t needed = (size_t)count_bits(set.low) + (size_t)count_bits(set.high);
        if (needed > capacity) {
            return needed;
        }
    }
    const size_t low = list_moves(set.low, 0, moves);
    return set.high ? low + list_moves(set.high, 64, moves + low) : low;
}

static cr_status fault_of_card(const struct uno *game, int seat, int card)
{
    const int phase = game->match.phase;

    if (phase != CR_PHASE_PLAY && phase != CR_PHASE_DRAWN && phase != CR_PHASE_RESPOND) {
        return CR_ERR_WRONG_PHASE;
    }
    if (!has_bit(game->hands[seat].held, card)) {
        return CR_ERR_CARD_NOT_HELD;
    }
    if (phase == CR_PHASE_RESPOND) {
        return CR_ERR_CANNOT_STACK;
    }
    if (phase == CR_PHASE_DRAWN && card != game->drawn) {
        return CR_ERR_ONLY_DRAWN_CARD;
    }
    return card == CR_UNO_WILD_DRAW_FOUR ? CR_ERR_BLUFF_FORBIDDEN : CR_ERR_CARD_DOES_NOT_FIT;
}

static cr_status fault_on_turn(const struct uno *game, int seat, cr_move move)
{
    const int phase = game->match.phase;

    if (move < UNO_FACES) {
        return fault_of_card(game, seat, move);
    }
    if (phase == CR_PHASE_PLAY && move == CR_UNO_DRAW) {
        return can_draw(game) ? CR_ERR_MUST_PLAY : CR_ERR_NOTHING_TO_DRAW;
    }
    if (phase == CR_PHASE_PLAY && move == CR_UNO_PASS) {
        return has_move(moves_in_play(game, seat), CR_UNO_DRAW) ? CR_ERR_MUST_DRAW
                                                                : CR_ERR_MUST_PLAY;
    }
    if (phase == CR_PHASE_DRAWN && move == CR_UNO_PASS) {
        return CR_ERR_MUST_PLAY;
    }
    if (phase == CR_PHASE_RESPOND && move == CR_UNO_CHALLENGE) {
        return CR_ERR_CANNOT_CHALLENGE;
    }
    if (phase == CR_PHASE_TARGET && (move == CR_UNO_PASS || move >= CR_UNO_TARGET)) {
        return CR_ERR_BAD_TARGET;
    }
    return CR_ERR_WRONG_PHASE;
}

/* Only `legal_set` decides what is legal. This names the reason, from what the seat can see. */
COLD static cr_status fault_of(const struct uno *game, int seat, cr_move move)
{
    if (move == CR_UNO_CALL) {
        return CR_ERR_NOT_EXPOSED;
    }
    if (move >= CR_UNO_CATCH) {
        const int other = move - CR_UNO_CATCH;
        return other != seat && is_in(&game->match, other) ? CR_ERR_NOT_EXPOSED : CR_ERR_BAD_TARGET;
    }
    if (seat == game->match.turn) {
        return fault_on_turn(game, seat, move);
    }
    const bool is_jump_in = move < UNO_FACES && has_bit(jump_in_face(game), move);
    return is_jump_in ? CR_ERR_CARD_NOT_HELD : CR_ERR_NOT_YOUR_TURN;
}

FLATTEN cr_status cri_uno_check_move(const cr_state *state, int seat, cr_move move)
{
    if (move < 0 || move >= UNO_MOVES) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    return has_move(legal_set(&state->uno, seat), move) ? CR_OK : fault_of(&state->uno, seat, move);
}

static int list_in_order_of_play(const struct uno *game, uint64_t set, int32_t *seats)
{
    int count = 0;

    for (int seat = game->match.turn; set; seat = next_seat(game, seat)) {
        if (has_bit(set, seat)) {
            seats[count++] = seat;
            set ^= BIT(seat);
        }
    }
    return count;
}

int cri_uno_interrupters(const cr_state *state, int32_t *seats)
{
    const struct uno *game = &state->uno;

    if (!game->exposed && !jump_in_face(game)) {
        return 0;
    }
    const uint64_t others = game->match.seated & ~BIT(game->match.turn) & ~(uint64_t)game->exposed;
    const int exposed = list_in_order_of_play(game, game->exposed, seats);
    return exposed + list_in_order_of_play(game, others, seats + exposed);
}

/* Coloured cards come first in number order, so the first legal card is never a bluff. */
cr_move cri_uno_timeout_move(const cr_state *state)
{
    static const cr_move idle_moves[] = {CR_UNO_DRAW, CR_UNO_PASS, CR_UNO_ACCEPT, CR_UNO_FORFEIT};
    const struct move_set set = moves_on_turn(&state->uno, state->match.turn);

    for (int i = 0; i < COUNT_OF(idle_moves); i++) {
        if (has_move(set, idle_moves[i])) {
            return idle_moves[i];
        }
    }
    return set.low ? lowest_bit(set.low) : 64 + lowest_bit(set.high);
}
