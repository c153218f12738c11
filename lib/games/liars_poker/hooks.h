/* Liar's Poker's entries in the table of `struct game`, and what else its files share. */
#ifndef CRI_POKER_HOOKS_H
#define CRI_POKER_HOOKS_H

#include "base/tuning.h"
#include "core/policy.h"
#include "games/liars_poker/rules/claim.h"

enum { POKER_OPTIONS = 18 };
extern const struct option cri_poker_options[POKER_OPTIONS];
bool cri_poker_settle_rules(struct fields *fields, cr_state *rules);

void cri_poker_deck(const cr_state *rules, struct pile *deck);
bool cri_poker_any_deck(const struct game *game, int index, struct pile *deck);
void cri_poker_describe_card(const struct game *game, cr_card card, cr_card_info *info);
bool cri_poker_is_wild(const cr_state *rules, cr_card card);

int cri_poker_count_cards(const cr_state *state, int zone);
void cri_poker_get_cards(const cr_state *state, int zone, struct pile *pile);
void cri_poker_set_cards(cr_state *state, const struct layout *layout);
bool cri_poker_sees(const cr_state *state, int viewer, int zone);

size_t cri_poker_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity);
void cri_poker_mark_moves(const cr_state *state, int seat, int8_t *mask);
cr_status cri_poker_check_move(const cr_state *state, int seat, cr_move move);
cr_move cri_poker_timeout_move(const cr_state *state);
void cri_poker_apply(cr_state *state, int seat, cr_move move, struct events *log);
void cri_poker_leave(cr_state *state, int seat, cr_move move, struct events *log);

void cri_poker_describe_move(const cr_state *rules, cr_move move, cr_move_info *info);
bool cri_poker_read_card(const struct game *game, const char *words, struct reading *reading);
void cri_poker_write_card(struct writer *writer, const struct game *game, cr_card card, int style);
cr_status cri_poker_read_move(const cr_state *rules, const char *words, struct reading *reading);
void cri_poker_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style);
const char *cri_poker_sentence(const cr_event *event);

bool cri_poker_read_seating(struct fields *fields, cr_state *state);
bool cri_poker_read_keys(struct fields *fields, cr_state *state);
void cri_poker_write_keys(struct writer *writer, const cr_state *state);

bot_choice cri_poker_choose_eagerly;
bot_choice cri_poker_choose_by_odds;
bot_choice cri_poker_choose_honestly;
bot_choice cri_poker_choose_simply;
short_cut_finder cri_poker_eager_short_cut;
bot_policy cri_poker_eager_policy;
bot_policy cri_poker_expert_policy;

/* How many deals `expert` imagines for a move unless it is told: as many as it was trained with. */
enum { EXPERT_DEALS = 256 };

extern const struct remembering cri_poker_remembering;

enum { POKER_OBSERVERS = 3 };
extern const struct memory_observer cri_poker_memory_observer;
extern const struct observer cri_poker_observers[POKER_OBSERVERS];

static inline bool is_bidding(const cr_state *state, int seat)
{
    return seat == state->match.turn && state->match.phase == CR_PHASE_BID;
}

/* The legal moves of the seat on turn are always a run of numbers, up to but not with `end`. */
struct move_range {
    cr_move first;
    cr_move end;
};

struct move_range cri_poker_legal_range(const struct poker *game);

/* bid.c */
void cri_poker_bid(struct poker *game, int seat, cr_move claim, struct events *log);
void cri_poker_forget_claims(struct poker *game);

/* challenge.c */
void cri_poker_challenge(struct poker *game, int challenger, struct events *log);

/* counts.c */
void cri_poker_lose_round(struct poker *game, int seat, struct events *log);
void cri_poker_put_out(struct poker *game, int seat, bool has_left, struct events *log);
bool cri_poker_end_if_alone(struct match *match, struct events *log);

/* deal.c */
void cri_poker_deal(cr_state *state, struct shared_decks *decks, struct events *log);
void cri_poker_pick(struct poker *game, int seat, int place, struct events *log);

/* turn.c: `apply`, with the decks that other matches have shuffled, if any. */
void cri_poker_make_move(cr_state *state, int seat, cr_move move, struct shared_decks *decks,
                         struct events *log);

#endif
