/* An endless, numbered series of matches between bots. */
#ifndef CRI_BOTS_EXPERIMENT_H
#define CRI_BOTS_EXPERIMENT_H

#include <cardrules/bots.h>

#include "bots/bot.h"

struct cr_experiment {
    cr_state table; /* empty, with the dealer set */
    struct key key;
    uint64_t luck; /* from which each game's dice come */
    uint32_t max_moves;
    bool has_short_cut; /* `cri_uno_play_eagerly` can be of use */

    /* The bots twice over, so that every rotation of them is a slice. */
    struct bot bots[2 * CR_MAX_SEATS];
};

/* The state that the games on a deal start from. */
void cri_start_deal(const cr_experiment *experiment, uint64_t deal, cr_state *state);

/* The bots by seat, when bot 0 has the seat `rotation`. */
static inline const struct bot *seated_bots(const cr_experiment *experiment, int rotation)
{
    return experiment->bots + experiment->table.match.players - rotation;
}

static inline struct dice dice_of_game(const cr_experiment *experiment, uint64_t game)
{
    return (struct dice){scramble(experiment->luck + game)};
}

#endif
