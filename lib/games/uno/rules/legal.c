/* The legal moves of every seat, gathered from the rules that allow them. */
#include "games/uno/rules/rules.h"

/* The moves of the seat on turn, but for calling and catching. */
struct move_set moves_on_turn(const struct uno *game, int seat)
{
    const int phase = game->match.phase;

    if (phase == CR_PHASE_PLAY) {
        return moves_in_play(game, seat);
    }
    if (phase == CR_PHASE_DRAWN) {
        return moves_after_drawing(game, seat);
    }
    switch (phase) {
    case CR_PHASE_COLOR:
        return (struct move_set){0, (BIT(UNO_COLORS) - 1) * HIGH(ACT_COLOR)};
    case CR_PHASE_RESPOND:
        return moves_in_response(game, seat);
    case CR_PHASE_TARGET:
        return moves_for_target(game, seat);
    case CR_PHASE_MORE:
        return moves_for_more(game, seat);
    case CR_PHASE_DARE:
        return (struct move_set){0, HIGH(ACT_DONE) | HIGH(ACT_FORFEIT)};
    default:
        return (struct move_set){0, HIGH(ACT_DEAL)};
    }
}

static bool may_anyone_call(const struct uno *game)
{
    return game->exposed || game->rules.uno_call == CALL_EARLY;
}

/* Most questions are about such a turn. Once that is known, little of `legal_set` is left to run.
 */
static bool is_plain_classic_turn(const struct uno *game, int seat)
{
    return is_classic(game) && seat == game->match.turn && !may_anyone_call(game) &&
           game->rules.last_card == ANY_CARD && game->match.phase != CR_PHASE_RESPOND;
}

/* For a seat that is in a live match. */
struct move_set legal_set(const struct uno *game, int seat)
{
    struct move_set set = {0, 0};

    if (seat == game->match.turn) {
        set = moves_on_turn(game, seat);
    } else {
        set.low = usable_faces(game, seat).low & jump_in_face(game);
    }
    if (may_anyone_call(game)) {
        set.high |= calls_and_catches(game, seat);
    }
    return set;
}

/* How long the list is cannot be foreseen, so its first entries are written without a branch. One
 * that the set does not have goes to the first place, which is written last. The one branch on a
 * lone move pays for itself: it tells the processor early that no card will be played. */
static size_t list_moves(uint64_t set, cr_move first, cr_move *moves)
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

APART FLATTEN static size_t list_in_any_case(const struct uno *game, int seat, cr_move *moves,
                                             size_t capacity)
{
    const struct move_set set = legal_set(game, seat);
    const size_t count = (size_t)count_bits(set.low) + (size_t)count_bits(set.high);

    if (count <= capacity) {
        FOR_EACH_MOVE(move, set) {
            *moves++ = public_move(game, move);
        }
    }
    return count;
}

/* In the classic game, the cards, the colours and `draw` have the numbers of one word. */
FLATTEN size_t cri_uno_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity)
{
    const struct uno *game = as_uno(state);

    if (!is_plain_classic_turn(game, seat) || capacity < CR_UNO_CATCH + UNO_SEATS) {
        return list_in_any_case(game, seat, moves, capacity);
    }
    const struct move_set set = legal_set(game, seat);
    const uint64_t acts = set.high / HIGH(ACT_COLOR);
    const uint64_t high = acts >> (64 - CR_UNO_NAME_COLOR);
    const size_t low = list_moves(set.low | acts << CR_UNO_NAME_COLOR, 0, moves);
    return high ? low + list_moves(high, 64, moves + low) : low;
}

FLATTEN void cri_uno_mark_moves(const cr_state *state, int seat, int8_t *mask)
{
    FOR_EACH_MOVE(move, legal_set(as_uno(state), seat)) {
        mask[public_move(as_uno(state), move)] = 1;
    }
}

APART FLATTEN static cr_status check_in_any_case(const cr_state *state, int seat, cr_move move)
{
    const struct uno *game = as_uno(state);

    if (move < 0 || move >= cri_uno_move_count(state)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    const int own = own_move(game, move);
    return own >= 0 && has_move(legal_set(game, seat), own) ? CR_OK : fault_of(game, seat, own);
}

FLATTEN cr_status cri_uno_check_move(const cr_state *state, int seat, cr_move move)
{
    const struct uno *game = as_uno(state);

    if (is_plain_classic_turn(game, seat) && move >= 0 && move < CR_UNO_CATCH + UNO_SEATS) {
        if (has_move(legal_set(game, seat), own_move(game, move))) {
            return CR_OK;
        }
    }
    return check_in_any_case(state, seat, move);
}

bool cri_uno_has_interruptions(const cr_state *rules)
{
    return as_uno(rules)->rules.uno_call != CALL_AUTO || as_uno(rules)->rules.jump_in;
}

int list_in_order_of_play(const struct uno *game, uint64_t set, int32_t *seats)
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

FLATTEN int cri_uno_interrupters(const cr_state *state, int32_t *seats)
{
    const struct uno *game = as_uno(state);

    if (!game->exposed && !jump_in_face(game)) {
        return 0;
    }
    const uint64_t others = game->match.playing & ~BIT(game->match.turn) & ~(uint64_t)game->exposed;
    const int exposed = list_in_order_of_play(game, game->exposed, seats);
    return exposed + list_in_order_of_play(game, others, seats + exposed);
}

/* Coloured cards come first in number order, so the first legal card is never a bluff. */
cr_move cri_uno_timeout_move(const cr_state *state)
{
    static const int idle_moves[] = {ACT_DRAW, ACT_PASS, ACT_ACCEPT, ACT_FORFEIT, ACT_DONE};
    const struct move_set set = moves_on_turn(as_uno(state), state->match.turn);

    for (int i = 0; i < COUNT_OF(idle_moves); i++) {
        if (has_move(set, idle_moves[i])) {
            return public_move(as_uno(state), idle_moves[i]);
        }
    }
    return public_move(as_uno(state), first_move(set));
}
