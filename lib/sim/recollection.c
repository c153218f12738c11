#include "sim/recollection.h"

#include "text/text.h"

uint32_t cri_seats_that_remember(const struct bot *seated, int players)
{
    uint32_t seats = 0;

    for (int seat = 0; seat < players; seat++) {
        seats |= (uint32_t)seated[seat].remembers << seat;
    }
    return seats;
}

APART void cri_start_memories(const struct recollection *kept, const cr_state *state)
{
    FOR_EACH_BIT(viewer, kept->seats) {
        cri_start_memory(state, viewer, memory_kept_by(kept, viewer));
    }
}

/* The move is made once for each seat, so a memory never meets a card that its seat may not see. */
APART void cri_witness_move(const struct recollection *kept, const cr_state *state, int seat,
                            cr_move move)
{
    cr_event events[CR_MAX_EVENTS];

    FOR_EACH_BIT(viewer, kept->seats) {
        struct events log = {.list = events, .viewer = viewer};
        cr_state scratch = *state;
        apply_move(game_of(state), &scratch, seat, move, &log);
        cri_remember(memory_kept_by(kept, viewer), events, log.count);
    }
}
