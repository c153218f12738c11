/* The UNO games' entries in the table of `struct game`, which gives their contracts. */
#ifndef CRI_UNO_HOOKS_H
#define CRI_UNO_HOOKS_H

#include "games/uno/edition.h"

enum { UNO_FACES = CR_UNO_WILD_CUSTOM + UNO_CUSTOMS };

enum { UNO_OPTIONS = 26 };
extern const struct option cri_uno_options[UNO_OPTIONS];
bool cri_uno_settle_rules(struct fields *fields, cr_state *rules);

void cri_uno_deck(const cr_state *rules, struct pile *deck);
bool cri_uno_any_deck(const struct game *game, int index, struct pile *deck);
void cri_uno_describe_card(const struct game *game, cr_card card, cr_card_info *info);
bool cri_uno_is_wild(const cr_state *rules, cr_card card);

void cri_uno_clear(cr_state *state);
int cri_uno_count_cards(const cr_state *state, int zone);
void cri_uno_get_cards(const cr_state *state, int zone, struct pile *pile);
void cri_uno_set_cards(cr_state *state, const struct layout *layout);

int cri_uno_move_count(const cr_state *rules);
size_t cri_uno_legal_moves(const cr_state *state, int seat, cr_move *moves, size_t capacity);
void cri_uno_mark_moves(const cr_state *state, int seat, int8_t *mask);
cr_status cri_uno_check_move(const cr_state *state, int seat, cr_move move);
bool cri_uno_has_interruptions(const cr_state *rules);
int cri_uno_interrupters(const cr_state *state, int32_t *seats);
cr_move cri_uno_timeout_move(const cr_state *state);
void cri_uno_apply(cr_state *state, int seat, cr_move move, struct events *log);

bool cri_uno_offers(const cr_state *rules, cr_move move);
cr_status cri_uno_check_host_move(const cr_state *state, int seat, cr_move move);
void cri_uno_apply_host_move(cr_state *state, int seat, cr_move move, struct events *log);

int cri_uno_score(const cr_state *state, int seat);
int cri_uno_partner(const cr_state *state, int seat);
int cri_uno_standing(const cr_state *state, int seat);

enum { UNO_REFUSALS = 16 };
extern const struct status cri_uno_refusals[UNO_REFUSALS];

bool cri_uno_sees(const cr_state *state, int viewer, int zone);
void cri_uno_copy_known(const cr_state *state, cr_state *view);
bool cri_uno_knows_own_moves(const cr_state *view);
void cri_uno_fill_secrets(cr_state *state, struct stream *stream);

extern const struct remembering cri_uno_remembering;

#define COLOR_NAMES "red,green,blue,yellow,pink,teal,orange,purple"
#define ACT_NAMES "draw,pass,accept,challenge,done,forfeit,deal,uno" /* from `ACT_DRAW` */
void cri_uno_describe_move(const cr_state *rules, cr_move move, cr_move_info *info);
bool cri_uno_read_card(const struct game *game, const char *words, struct reading *reading);
int cri_uno_read_color(const char *words); /* or `CR_COLOR_NONE` */
void cri_uno_write_card(struct writer *writer, const struct game *game, cr_card card, int style);
cr_status cri_uno_read_move(const cr_state *rules, const char *words, struct reading *reading);
void cri_uno_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style);
const char *cri_uno_sentence(const cr_event *event);
bool cri_uno_is_news(const cr_event *event, const cr_event *end);

bool cri_uno_read_seating(struct fields *fields, cr_state *state);
bool cri_uno_read_keys(struct fields *fields, cr_state *state);
void cri_uno_write_keys(struct writer *writer, const cr_state *state);
bool cri_uno_check_position(struct fields *fields, const struct uno *game);

enum { UNO_BOTS = 6 };
extern const struct bot cri_uno_bots[UNO_BOTS];
bot_choice cri_uno_choose_eagerly;
bot_choice cri_uno_choose_by_rule;
bot_choice cri_uno_choose_by_search;
bot_choice cri_uno_choose_casually;
bot_choice cri_uno_choose_by_short_search;
short_cut_finder cri_uno_eager_short_cut;
short_cut_finder cri_uno_heuristic_short_cut;

enum { UNO_OBSERVERS = 3 };
extern const struct memory_observer cri_uno_memory_observer;
extern const struct observer cri_uno_observers[UNO_OBSERVERS];

/* The fields of version 2 that every UNO game has. An edition adds its own after them. */
int cri_uno_list_fields(const cr_state *rules, struct observed *fields);
int cri_uno_list_no_fields(const cr_state *rules, struct observed *fields);
void cri_uno_observe(const cr_state *state, int seat, const int *at, uint8_t *bytes);
enum { UNO_FIELDS = 21 };

#endif
