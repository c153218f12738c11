/* What can be asked of a Liar's Poker table, and of its claims. */
#include "liars_poker/hooks.h"
#include "output.h"

static bool is_poker(const cr_state *state)
{
    return is_game(state, CR_GAME_LIARS_POKER);
}

int cr_poker_count(const cr_state *state, int seat)
{
    return is_poker(state) && is_seat(&state->match, seat) ? state->poker.counts[seat] : 0;
}

int cr_poker_challenger(const cr_state *state)
{
    return is_poker(state) ? state->poker.challenger : CR_SEAT_NONE;
}

int cr_poker_loser(const cr_state *state)
{
    return is_poker(state) ? state->poker.loser : CR_SEAT_NONE;
}

cr_status cr_poker_claims(const cr_state *state, cr_seat_move *claims, size_t capacity,
                          size_t *count)
{
    size_t made = 0;

    if (!is_poker(state)) {
        return state_fault(state);
    }
    const struct poker *game = &state->poker;
    for (int i = 0; i < COUNT_OF(game->claims); i++) {
        made += (size_t)count_bits(game->claims[i]);
    }
    const cr_status status = reserve(claims, capacity, count, made);
    int seat = is_mid_round(&game->match) ? game->match.turn : game->challenger;
    for (cr_move claim = game->last_claim; status == CR_OK && made > 0; claim--) {
        if (was_claimed(game, claim)) {
            seat = previous_in_round(game, seat);
            claims[--made] = (cr_seat_move){seat, claim, {0}};
        }
    }
    return status;
}

int cr_claim_count(const cr_rules *rules)
{
    return is_poker(as_state(rules)) ? claim_count(&as_state(rules)->poker.rules) : 0;
}

cr_status cri_poker_check_claim(const cr_rules *rules, cr_move claim)
{
    if (!is_poker(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    return claim >= 0 && claim < cr_claim_count(rules) ? CR_OK : CR_ERR_NO_SUCH_MOVE;
}

cr_status cr_claim_describe(const cr_rules *rules, cr_move claim, cr_claim_info *info)
{
    cr_status status = cri_poker_check_claim(rules, claim);

    if (status == CR_OK) {
        status = CHECK_SIZED(info);
    }
    if (status == CR_OK) {
        const struct claim parts = cri_claim_of(&as_state(rules)->poker.rules, claim);
        *info = (cr_claim_info){info->size, parts.kind,        parts.cards,
                                parts.rank, parts.second_rank, parts.suit};
    }
    return status;
}

cr_status cr_claim_compare(const cr_rules *rules, cr_move a, cr_move b, int32_t *order)
{
    cr_status status = order ? cri_poker_check_claim(rules, a) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = cri_poker_check_claim(rules, b);
    }
    if (status == CR_OK) {
        const struct poker_rules *options = &as_state(rules)->poker.rules;
        *order = (a >= cri_next_claim(options, b)) - (b >= cri_next_claim(options, a));
    }
    return status;
}
