/* The moves that a host makes for a seat: `leave`, `join`, `penalty` and `stop`. */
#include "games/uno/rules/rules.h"

bool cri_uno_offers(const cr_state *rules, cr_move move)
{
    return move == CR_MOVE_JOIN ? as_uno(rules)->rules.late_join : as_uno(rules)->rules.referee;
}

cr_status cri_uno_check_host_move(const cr_state *state, int seat, cr_move move)
{
    const struct uno *game = as_uno(state);

    if (move == CR_MOVE_JOIN) {
        return check_join(game, seat);
    }
    if (!is_playing(&game->match, seat) && (move != CR_MOVE_LEAVE || game->rules.places)) {
        return why_not_playing(game);
    }
    if (move == CR_MOVE_LEAVE) {
        return CR_OK;
    }
    const bool can_be_made = move == CR_MOVE_STOP || game->sizes[seat] > 0;
    return is_mid_round(&game->match) && can_be_made ? CR_OK : CR_ERR_WRONG_PHASE;
}

void cri_uno_apply_host_move(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct uno *game = edit_uno(state);

    switch (move) {
    case CR_MOVE_JOIN:
        join_match(game, seat, log);
        break;
    case CR_MOVE_PENALTY:
        give_penalty(game, seat, log);
        break;
    case CR_MOVE_STOP:
        stop_round(game, log);
        break;
    default:
        leave_match(game, seat, log);
    }
}
