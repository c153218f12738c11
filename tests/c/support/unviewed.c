#include "unviewed.h"

#include "sim/roster.h"

cr_move choose_unviewed(const char *bot, const cr_state *state, int seat, uint64_t luck)
{
    struct dice dice = {luck};
    struct bot found;

    if (!cri_find_bot(game_of(state), bot, &found)) {
        return CR_MOVE_LEAVE;
    }
    return found.choose(state, seat, &found, NULL, &dice);
}
