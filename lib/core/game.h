/* The descriptor: all that the rest of the library knows of a game. */
#ifndef CRI_GAME_H
#define CRI_GAME_H

#include "core/bot.h"
#include "core/observer.h"
#include "core/options.h"
#include "core/status.h"
#include "core/zones.h"

struct fields;
struct reading;
struct remembering;
struct writer;

/* A third way to write a move: as it stands within a sentence. */
enum { STYLE_SPOKEN = CR_STYLE_ENGLISH + 1 };

/* For a game whose cards have two faces. Its callers know a card by one face, but its zones hold
 * whole cards, numbered from 0 in the deck's order. A view may hold half-known cards, which have
 * the numbers after those. */
struct two_faced {
    int whole_cards;

    /* The face in play or the other, as callers number it, or `UNSEEN`. */
    int (*face_of)(const cr_state *state, int card, bool is_back);

    /* In place of `sees`: hides what a viewer does not see of the cards in a zone. */
    void (*conceal)(const cr_state *state, int viewer, int zone, struct pile *pile);

    /* All that two different, named cards say of one card, or -1 if they cannot be the same. */
    int (*join)(int one, int other);

    /* Says if the half-known cards of a view can be made whole, and makes them so by chance. */
    bool (*can_complete)(const struct layout *layout);
    void (*complete)(struct layout *layout, struct stream *stream);

    /* Text. `read_side` runs before any card is read. `read` is for words that have a '/'. */
    bool (*read_side)(struct fields *fields, cr_state *state);
    void (*write_side)(struct writer *writer, const cr_state *state);
    bool (*read)(const char *words, struct reading *reading);
    void (*write)(struct writer *writer, int card);
};

/* Entries that are marked "optional" may be left null.
 * NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): they are grouped for the reader. */
struct game {
    /* Its names. `preset_name` is optional: another first word for a text, which stands for the
     * options in `preset`. */
    const char *name;
    const char *spellings; /* the name, and other ways to type it */
    const char *title;
    cr_game family;
    const char *preset_name;
    const char *preset;

    /* Optional: whatever the games of one family need to know of each other. */
    const void *details;

    /* Its options. They are the first `rules_size` bytes of a state, the match among them.
     * `settle_rules` refuses contradictions, and works out whatever follows from the options. */
    const struct option *options;
    int option_count;
    size_t rules_size;
    bool (*settle_rules)(struct fields *fields, cr_state *rules);

    /* Its cards, numbered from 0. `any_deck` gives each of the largest decks that options can ask
     * for, and returns false past the last. `describe_card` finds every field at -1. */
    int card_count;
    void (*deck)(const cr_state *rules, struct pile *deck);
    bool (*any_deck)(const struct game *game, int index, struct pile *deck);
    void (*describe_card)(const struct game *game, cr_card card, cr_card_info *info);
    bool (*is_wild)(const cr_state *rules, cr_card card);
    const struct two_faced *two_faced; /* optional */

    /* Its zones, and who sees them. `own_zones` has the key of each one from `FIRST_OWN_ZONE` on.
     * `clear` sets the game's own fields of a zeroed state as for a new match. */
    const char *own_zones[OWN_ZONES];
    void (*clear)(cr_state *state);
    int (*count_cards)(const cr_state *state, int zone);
    void (*get_cards)(const cr_state *state, int zone, struct pile *pile);
    void (*set_cards)(cr_state *state, const struct layout *layout);
    bool (*sees)(const cr_state *state, int viewer, int zone);

    /* Its other secrets. `copy_known` gives a view what its viewer knows beside the cards. The
     * others are optional, and `fill_secrets` runs once a sample has its cards. */
    void (*copy_known)(const cr_state *state, cr_state *view);
    bool (*knows_own_moves)(const cr_state *view);
    void (*fill_secrets)(cr_state *state, struct stream *stream);

    /* What a viewer remembers of it, as core/memory.h explains. */
    const struct remembering *remembering;

    /* Its moves, for a seat that is in a live match and whose hand is known. `legal_moves` returns
     * how many there are, and writes them only if they all fit. `mark_moves` sets them in a zeroed
     * mask. `apply` takes only a move that `check_move` has passed. */
    int (*move_count)(const cr_state *rules);
    void (*describe_move)(const cr_state *rules, cr_move move, cr_move_info *info);
    size_t (*legal_moves)(const cr_state *state, int seat, cr_move *moves, size_t capacity);
    void (*mark_moves)(const cr_state *state, int seat, int8_t *mask);
    cr_status (*check_move)(const cr_state *state, int seat, cr_move move);
    void (*apply)(cr_state *state, int seat, cr_move move, struct events *log);
    cr_move (*timeout_move)(const cr_state *state);
    const struct status *refusals; /* the statuses that only this game gives */
    int refusal_count;

    /* The moves of a host. Every game has `leave`, and the optional `offers` says if the rules have
     * one of the others. `check_host_move` is optional too. It is asked about a seat that is in a
     * live match, or that is out and wants to join. */
    bool (*offers)(const cr_state *rules, cr_move move);
    cr_status (*check_host_move)(const cr_state *state, int seat, cr_move move);
    void (*apply_host_move)(cr_state *state, int seat, cr_move move, struct events *log);

    /* Its interruptions, which are optional. `interrupters` lists the seats to ask before the seat
     * on turn. That seat may be among them, and can then make just the `early_move`. */
    bool (*has_interruptions)(const cr_state *rules);
    int (*interrupters)(const cr_state *state, int32_t *seats);
    cr_move early_move;

    /* Its result. The optional `standing` orders the seats that neither won nor went out, lowest
     * first, and the optional `partner` gives the seat that shares a place, or the seat itself. */
    int (*score)(const cr_state *state, int seat);
    int (*standing)(const cr_state *state, int seat);
    int (*partner)(const cr_state *state, int seat);
    const char *score_name;
    bool dealer_leads; /* in the first round; if not, the seat to its left does */

    /* Its words. Those that are read come in lower case with single spaces, and what is made of
     * them goes in a fresh `reading`. `write_move` is also given `STYLE_SPOKEN`. */
    bool (*read_card)(const struct game *game, const char *words, struct reading *reading);
    void (*write_card)(struct writer *writer, const struct game *game, cr_card card, int style);
    cr_status (*read_move)(const cr_state *rules, const char *words, struct reading *reading);
    void (*write_move)(struct writer *writer, const cr_state *rules, cr_move move, int style);
    const char *card_examples;
    const char *move_examples;

    /* Its narration. `sentence` gives the pattern that tells an event, as text/narrate.c explains,
     * or null for the usual one. The others are optional: whether an event is worth telling beside
     * those that follow it up to `end`, and what stands before a card in place of "a" or "an". */
    const char *(*sentence)(const cr_event *event);
    bool (*is_news)(const cr_event *event, const cr_event *end);
    const char *card_article;

    /* Its keys in a position. `read_seating` is optional, and may put seats out. */
    const char *keys;
    uint32_t phases;
    cr_phase usual_phase;
    bool (*read_seating)(struct fields *fields, cr_state *state);
    bool (*read_keys)(struct fields *fields, cr_state *state);
    void (*write_keys)(struct writer *writer, const cr_state *state);

    /* Its bots, apart from `random`, and an observer for each observation version from 1. */
    const struct bot *bots;
    int bot_count;
    const char *default_bot;
    const char *strongest_bot;
    const struct observer *observers;
    int observer_count;
};

/* Every game, in the order of `cr_game`. games/list.h defines these. */
extern const struct game *const cri_games[];
extern const int cri_game_count;

/* Null for a number that is no game. */
static inline const struct game *game_by_id(cr_game id)
{
    return id >= 1 && id <= cri_game_count ? cri_games[id - 1] : NULL;
}

#endif
