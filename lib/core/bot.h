/* What a bot is. It may be handed a full state to save building the view, but must read nothing
 * that its seat's view and memory would not have. */
#ifndef CRI_BOT_H
#define CRI_BOT_H

#include <cardrules/memory.h>

#include "base/dice.h"

struct bot;
struct shared_decks;

/* For a seat that is in a live match. Off turn, `CR_MOVE_NONE` is to wait. `memory` is null, or is
 * the seat's own and fits its view. Even a bot that `remembers` must be able to do without. */
typedef cr_move bot_choice(const cr_state *state, int seat, const struct bot *bot,
                           const cr_memory *memory, struct dice *dice);

/* The exact chance that `bot_choice` makes each move, in each of some states that look the same to
 * a spectator. `chances` is zeroed, and has a row of `move_count` for each state. */
typedef void bot_policy(const cr_state *states, size_t count, int seat, const struct bot *bot,
                        double *chances);

/* Makes a bot's moves for as long as it is on turn and nobody can interrupt, and returns how many
 * that was. The result is the same as asking move by move. `seated` has a bot for each seat, and
 * `decks` belongs to the match's key. */
typedef uint32_t bot_short_cut(cr_state *state, const struct bot *seated, struct dice *dice,
                               struct shared_decks *decks, uint32_t max_moves);

/* Picks the short cut that suits these rules and this processor, or null if there is none. It may
 * be slow, and is called once for an experiment. */
typedef bot_short_cut *short_cut_finder(const cr_state *rules);

struct bot {
    const char *name;
    const char *help;
    bot_choice *choose;
    short_cut_finder *find_short_cut; /* optional */
    int budget;                       /* if it has one, "NAME:N" sets another */
    bool remembers;     /* if so, simulations and batches keep a memory for its seat */
    bot_policy *policy; /* optional */
};

/* The seats whose bots choose in one way, as a set. Once a match is over the turn is -1, and a
 * short cut finds that this is none of them by asking for bit 63. */
static inline uint64_t seats_of_bot(const struct bot *seated, int players, bot_choice *choose)
{
    uint64_t seats = 0;

    for (int seat = 0; seat < players; seat++) {
        seats |= (uint64_t)(seated[seat].choose == choose) << seat;
    }
    return seats;
}

#endif
