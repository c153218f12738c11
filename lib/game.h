/* All that the rest of the library knows of a game. One that has no use for a preset, or for
 * `interrupters`, `knows_own_moves`, `fill_secrets` or `read_seating`, leaves them null. */
#ifndef CRI_GAME_H
#define CRI_GAME_H

#include "layout.h"
#include "options.h"

struct game {
    const char *name;
    const char *title;
    cr_game family;
    const char *score_name;
    const char *default_bot;
    const char *strongest_bot;
    bool (*any_deck)(int index, struct pile *deck);
    void (*describe_card)(cr_card card, cr_card_info *info);
    bool (*is_wild)(const cr_state *rules, cr_card card);
    const char *spellings; /* the name, and other ways to type it */

    /* Rules. Those of a state are its first `rules_size` bytes, the match among them. */
    const struct option *options;
    int option_count;
    const char *preset_name; /* another first word for a text, and the options it stands for */
    const char *preset;
    size_t rules_size;
    bool (*settle_rules)(struct fields *fields, cr_state *rules); /* refuses contradictions */
    int (*move_count)(const cr_state *rules);
    void (*deck)(const cr_state *rules, struct pile *deck);
    void (*describe_move)(const cr_state *rules, cr_move move, cr_move_info *info);

    /* The table. `clear` sets the game's own fields of a zeroed state as for a new match. */
    void (*clear)(cr_state *state);
    int (*count_cards)(const cr_state *state, int place);
    void (*get_cards)(const cr_state *state, int place, struct pile *pile);
    void (*set_cards)(cr_state *state, const struct layout *layout);
    int (*score)(const cr_state *state, int seat);
    bool dealer_leads; /* in the first round; if not, the seat to its left does */

    /* Moves, for a seat that is in a live match and whose hand is known. `legal_moves` writes only
     * if they all fit, and `apply` takes only a move that `check_move` has passed. */
    size_t (*legal_moves)(const cr_state *state, int seat, cr_move *moves, size_t capacity);
    cr_status (*check_move)(const cr_state *state, int seat, cr_move move);
    void (*apply)(cr_state *state, int seat, cr_move move, struct events *log);
    void (*leave)(cr_state *state, int seat, struct events *log);
    int (*interrupters)(const cr_state *state, int32_t *seats); /* asked before the seat on turn */
    cr_move (*timeout_move)(const cr_state *state);

    /* Secrets, apart from the cards. `fill_secrets` runs once a sample has its cards. */
    void (*copy_known)(const cr_state *state, cr_state *view);
    bool (*knows_own_moves)(const cr_state *view);
    void (*fill_secrets)(cr_state *state, struct stream *stream);

    /* Text. Words come in lower case with single spaces. `read_seating` may put seats out. */
    const char *keys;
    cr_phase usual_phase;
    uint32_t phases;
    int faces;
    bool (*read_card)(const char *words, cr_card *card);
    void (*write_card)(struct writer *writer, cr_card card, int style);
    cr_status (*read_move)(const cr_state *rules, const char *words, cr_move *move);
    void (*write_move)(struct writer *writer, const cr_state *rules, cr_move move, int style);
    const char *card_examples;
    const char *move_examples;
    const char *score_sentence; /* tells a `CR_EVENT_SCORED` */
    bool (*read_seating)(struct fields *fields, cr_state *state);
    bool (*read_keys)(struct fields *fields, cr_state *state);
    void (*write_keys)(struct writer *writer, const cr_state *state);
};

#endif
