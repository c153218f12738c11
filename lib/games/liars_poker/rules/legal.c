/* Which moves are legal in Liar's Poker. None of it depends on a card. */
#include "core/moves.h"
#include "games/liars_poker/hooks.h"

struct move_range cri_poker_legal_range(const struct poker *game)
{
    const int claims = claim_count(&game->rules);

    if (game->match.phase == CR_PHASE_BID) {
        const bool can_challenge = game->last_claim != CR_MOVE_NONE;
        return (struct move_range){cri_next_claim(&game->rules, game->last_claim),
                                   claims + can_challenge};
    }
    if (game->match.phase == CR_PHASE_PICK) {
        const int fan = deck_size(&game->rules) - cards_on_table(game);
        return (struct move_range){claims + MOVE_PICK, claims + MOVE_PICK + fan};
    }
    return (struct move_range){claims + MOVE_DEAL, claims + MOVE_DEAL + 1};
}

#define FROM_4(n) (n), (n) + 1, (n) + 2, (n) + 3
#define FROM_16(n) FROM_4(n), FROM_4((n) + 4), FROM_4((n) + 8), FROM_4((n) + 12)
#define FROM_64(n) FROM_16(n), FROM_16((n) + 16), FROM_16((n) + 32), FROM_16((n) + 48)
#define FROM_256(n) FROM_64(n), FROM_64((n) + 64), FROM_64((n) + 128), FROM_64((n) + 192)

/* There are hundreds of raises, and libc copies them faster than portable code can count. It is
 * given half at a time, because glibc turns to a slower instruction at 2 KB. */
static void list_range(cr_move first, size_t count, cr_move *moves)
{
    static const cr_move numbers[] = {FROM_256(0),   FROM_256(256), FROM_256(512),
                                      FROM_256(768), FROM_64(1024), FROM_16(1088)};
    const size_t half = count / 2;

    _Static_assert(COUNT_OF(numbers) >= CR_MAX_MOVES, "every move is there");
    memcpy(moves, numbers + first, half * sizeof *moves);
    memcpy(moves + half, numbers + first + half, (count - half) * sizeof *moves);
}

FLATTEN size_t cri_poker_legal_moves(const cr_state *state, int seat, cr_move *moves,
                                     size_t capacity)
{
    if (seat != state->match.turn) {
        return 0;
    }
    const struct move_range range = cri_poker_legal_range(as_poker(state));
    const size_t count = (size_t)(range.end - range.first);
    if (count > 0 && count <= capacity) {
        list_range(range.first, count, moves);
    }
    return count;
}

void cri_poker_mark_moves(const cr_state *state, int seat, int8_t *mask)
{
    if (seat == state->match.turn) {
        const struct move_range legal = cri_poker_legal_range(as_poker(state));
        memset(mask + legal.first, 1, (size_t)(legal.end - legal.first));
    }
}

FLATTEN cr_status cri_poker_check_move(const cr_state *state, int seat, cr_move move)
{
    const struct move_range range = cri_poker_legal_range(as_poker(state));
    const int claims = claim_count(&as_poker(state)->rules);

    if (seat == state->match.turn && move >= range.first && move < range.end) {
        return CR_OK;
    }
    if (!is_move(state, move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    if (seat != state->match.turn) {
        return CR_ERR_NOT_YOUR_TURN;
    }
    if (state->match.phase == CR_PHASE_BID && move <= claims + MOVE_CHALLENGE) {
        return move < claims ? CR_ERR_CLAIM_TOO_WEAK : CR_ERR_CANNOT_CHALLENGE;
    }
    const bool is_pick = state->match.phase == CR_PHASE_PICK && move >= claims + MOVE_PICK;
    return is_pick ? CR_ERR_PICK_PAST_FAN : CR_ERR_WRONG_PHASE;
}

cr_move cri_poker_timeout_move(const cr_state *state)
{
    const struct poker *game = as_poker(state);

    if (game->match.phase == CR_PHASE_BID && game->last_claim != CR_MOVE_NONE) {
        return claim_count(&game->rules) + MOVE_CHALLENGE;
    }
    return cri_poker_legal_range(game).first;
}
