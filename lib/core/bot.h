/* What a bot is. It may be handed a full state to save building the view, but must read nothing
 * that its seat's view would not have. */
#ifndef CRI_BOT_H
#define CRI_BOT_H

#include <cardrules/cardrules.h>

#include "base/dice.h"

struct bot;

/* For a seat that is in a live match. Off turn, `CR_MOVE_NONE` is to wait. */
typedef cr_move bot_choice(const cr_state *state, int seat, const struct bot *bot,
                           struct dice *dice);

/* Makes a bot's moves for as long as it is on turn and nobody can interrupt, and returns how many
 * that was. The result is the same as asking move by move. `seated` has a bot for each seat. */
typedef uint32_t bot_short_cut(cr_state *state, const struct bot *seated, struct dice *dice,
                               uint32_t max_moves);

struct bot {
    const char *name;
    const char *help;
    bot_choice *choose;
    bot_short_cut *short_cut; /* optional */
    int budget;               /* if it has one, "NAME:N" sets another */
};

#endif
