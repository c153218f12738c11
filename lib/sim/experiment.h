/* An endless, numbered series of matches between bots. */
#ifndef CRI_EXPERIMENT_H
#define CRI_EXPERIMENT_H

#include <cardrules/bots.h>

#include "sim/roster.h"
#include "text/writer.h"

struct cr_experiment {
    cr_state table; /* empty, with the dealer set */
    struct key key;
    uint64_t luck; /* from which each game's dice come */
    uint32_t max_moves;
    uint32_t choices;
    bot_short_cut *short_cut; /* that of any bot that has one, unless events are needed */
    bool needs_events;        /* for memories or for counts */

    /* The bots twice over, so that every rotation of them is a slice. */
    struct bot bots[2 * CR_MAX_SEATS];
};

/* Sets up an experiment that has only its cap and its choices, with the bots that the reader's text
 * names. */
bool cri_plan_experiment(struct reader *reader, const cr_state *rules, const cr_seed *seed,
                         cr_experiment *experiment);

/* Plays games from `first` up to `end`, and adds them to `totals`. `rows` may be null. */
void cri_simulate(const cr_experiment *experiment, uint64_t first, uint64_t end, cr_totals *totals,
                  cr_game_row *rows);

/* Plays one game, and writes it as a record. */
void cri_write_game(struct writer *writer, const cr_experiment *experiment, uint64_t game);

/* The state that the games on a deal start from. */
void cri_start_deal(const cr_experiment *experiment, uint64_t deal, cr_state *state);

/* Starts a memory in `room` for each of the seated bots that uses one. */
struct recollection cri_start_recollection(const struct bot *seated, const cr_state *state,
                                           cr_memory room[CR_MAX_SEATS]);

static inline uint64_t games_on_a_deal(const cr_experiment *experiment)
{
    return experiment->choices & CR_EXPERIMENT_INDEPENDENT_DEALS ? 1
                                                                 : experiment->table.match.players;
}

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
