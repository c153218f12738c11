/* Liar's Poker's entries in the table of `struct game`, and what else its files share. */
#ifndef CRI_POKER_HOOKS_H
#define CRI_POKER_HOOKS_H

#include "liars_poker/claim.h"
#include "state.h"

enum { POKER_OPTIONS = 13 };
extern const struct option cri_poker_options[POKER_OPTIONS];
bool cri_poker_settle_rules(struct fields *fields, cr_state *rules);

void cri_poker_deck(const cr_state *rules, struct pile *deck);
int cri_poker_count_cards(const cr_state *state, int place);
void cri_poker_get_cards(const cr_state *state, int place, struct pile *pile);
void cri_poker_set_cards(cr_state *state, const struct layout *layout);

size_t cri_poker_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity);
cr_status cri_poker_check_move(const cr_state *state, int seat, cr_move move);
cr_move cri_poker_timeout_move(const cr_state *state);
void cri_poker_apply(cr_state *state, int seat, cr_move move, struct events *log);
void cri_poker_leave(cr_state *state, int seat, struct events *log);

void cri_poker_describe_move(const cr_state *rules, cr_move move, cr_move_info *info);
bool cri_poker_read_card(const char *words, cr_card *card);
void cri_poker_write_card(struct writer *writer, cr_card card, int style);
cr_status cri_poker_read_move(const cr_state *rules, const char *words, cr_move *move);
void cri_poker_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style);

bool cri_poker_read_seating(struct fields *fields, cr_state *state);
bool cri_poker_read_keys(struct fields *fields, cr_state *state);
void cri_poker_write_keys(struct writer *writer, const cr_state *state);

/* The legal moves of the seat on turn are always a run of numbers, up to but not with `end`. */
struct move_range {
    cr_move first;
    cr_move end;
};

struct move_range cri_poker_legal_range(const struct poker *game);

/* deal.c */
void cri_poker_deal(cr_state *state, struct events *log);
void cri_poker_pick(struct poker *game, int seat, int place, struct events *log);
void cri_poker_forget_claims(struct poker *game);

/* cards.c: puts a card in order among the `size` that are there. */
void cri_poker_insert_card(uint8_t *hand, int size, int card);

/* Checks a caller's claim, and copies its cards, which must all be in the deck at once. */
cr_status cri_poker_check_claim(const cr_rules *rules, cr_move claim);
cr_status cri_poker_take_cards(const cr_state *rules, const cr_card *cards, size_t count,
                               struct pile *pile);

#endif
