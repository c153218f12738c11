/* A game's bots by name, and asking them for moves. */
#ifndef CRI_ROSTER_H
#define CRI_ROSTER_H

#include "core/asking.h"
#include "sim/recollection.h"
#include "text/reader.h"

/* No experiment or batch lets a match run longer. */
/* Null past the last. */
const struct bot *cri_bot_at(const struct game *game, int index);

/* Finds a bot by its name, which is in lower case. */
bool cri_find_bot(const struct game *game, const char *name, struct bot *bot);

/* Finds a bot by its name as it was typed, and reports a name that is no bot's. */
bool cri_read_bot(const struct game *game, const char *text, struct bot *bot);
bool cri_refuse_bot(struct reader *reader, const struct game *game, struct span name);

/* The view goes into the dice, so that one seed gives fresh rolls for every decision. */
struct dice cri_dice_for(const cr_seed *seed, const cr_state *view);

/* Lets the seats that may interrupt do so, in asking order, and else the seat on turn. `seated`
 * has a bot for each seat. */
cr_seat_move cri_ask_bots(const cr_state *state, const struct bot *seated,
                          const struct recollection *kept, struct dice *dice);

#endif
