#include "sim/counting.h"

#include "base/tuning.h"

/* Other moves finish a turn, as naming a colour does, or are no turn at all. A seat that accepts
 * or challenges a penalty takes none, just as it takes none where the rules give it no choice. */
static bool starts_turn(const cr_state *state, cr_move move)
{
    const cr_phase phase = state->match.phase;
    cr_move_info info = {0};

    if (!is_host_move(move)) {
        game_of(state)->describe_move(state, move, &info);
    }
    switch (info.kind) {
    case CR_KIND_CARD:
        return phase == CR_PHASE_PLAY || phase == CR_PHASE_RESPOND;
    case CR_KIND_DRAW:
    case CR_KIND_PASS:
        return phase == CR_PHASE_PLAY;
    case CR_KIND_CLAIM:
    case CR_KIND_CHALLENGE:
        return phase == CR_PHASE_BID;
    default:
        return false;
    }
}

APART void cri_apply_and_count(cr_state *state, int seat, cr_move move, int32_t counts[CR_COUNTS])
{
    cr_event events[CR_MAX_EVENTS];
    struct events log = {.list = events, .viewer = CR_SPECTATOR};

    counts[CR_COUNT_TURNS] += starts_turn(state, move);
    apply_move(game_of(state), state, seat, move, &log);
    for (const cr_event *event = events; event < events + log.count; event++) {
        counts[CR_COUNT_CARDS_PLAYED] +=
            event->kind == CR_EVENT_PLAYED || event->kind == CR_EVENT_DISCARDED;
        counts[CR_COUNT_CARDS_DRAWN] += event->kind == CR_EVENT_DREW;
    }
}
