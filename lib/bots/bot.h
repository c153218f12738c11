/* What a bot is. It may be handed a full state to save building the view, but must read nothing
 * that its seat's view would not have. */
#ifndef CRI_BOTS_BOT_H
#define CRI_BOTS_BOT_H

#include "bots/dice.h"
#include "state.h"
#include "text/reader.h"

struct bot;

/* For a seat that is in a live match. Off turn, `CR_MOVE_NONE` is to wait. */
typedef cr_move bot_choice(const cr_state *state, int seat, const struct bot *bot,
                           struct dice *dice);

struct bot {
    bot_choice *choose;
    int budget;
};

enum { HIGHEST_MOVE_CAP = 10000000 };

/* Asked ahead of the others, the seat on turn may only call. */
static inline bool may_interrupt_with(const cr_state *state, int seat, cr_move move)
{
    return move != CR_MOVE_NONE && (seat != state->match.turn || move == CR_UNO_CALL);
}

/* Finds a bot by its name as it was typed, and reports a name that is no bot's. */
bool cri_read_bot(cr_game game, const char *text, struct bot *bot);
bool cri_refuse_bot(struct reader *reader, cr_game game, struct span name);

/* Finds a bot by its name, which is in lower case. */
bool cri_find_bot(cr_game game, const char *name, struct bot *bot);

/* Lets the seats that may interrupt do so, in asking order, and else the seat on turn. `seated`
 * has a bot for each seat. */
cr_seat_move cri_ask_bots(const cr_state *state, const struct bot *seated, struct dice *dice);

/* A short cut with the same result as asking move by move. It plays for as long as `eager` is on
 * turn and nobody can interrupt, and returns how many moves that was. */
uint32_t cri_uno_play_eagerly(cr_state *state, const struct bot *seated, struct dice *dice,
                              uint32_t max_moves);

bot_choice cri_choose_at_random;
bot_choice cri_uno_choose_eagerly;
bot_choice cri_uno_choose_by_rule;
bot_choice cri_uno_choose_by_search;
bot_choice cri_poker_choose_eagerly;
bot_choice cri_poker_choose_by_odds;
bot_choice cri_poker_choose_honestly;

#endif
