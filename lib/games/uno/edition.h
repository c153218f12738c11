/* What sets one UNO game apart from the others: its faces, and a few effects of its own. */
#ifndef CRI_UNO_EDITION_H
#define CRI_UNO_EDITION_H

#include "base/tuning.h"
#include "games/uno/uno.h"

/* A card with two faces is not known by one of them, so such a deck keeps its own hands. `held`
 * must still be the faces in play. A face that a view does not know is `UNSEEN`. */
struct card_keeping {
    int (*face_on)(const struct uno *game, int card);
    void (*add)(struct uno *game, int seat, int card);
    int (*remove)(struct uno *game, int seat, int face); /* returns the card */
    void (*list)(const struct uno *game, int seat, struct pile *cards);
    int (*copies)(const struct uno *game, int seat, int face);
};

struct face_memory;

/* All the functions but the first are optional. */
struct edition {
    const struct side *sides[2];
    int most_cards;
    int most_copies;                            /* of one face */
    int most_points;                            /* that one round can score */
    int (*list_deck)(int deck, uint8_t *cards); /* in number order; returns the size */
    const struct card_keeping *keeping;
    const struct face_memory *face_memory; /* where there is a `keeping` */

    /* Effects. `take_effect` is for the symbols that effects.c does not know, and `open_with` for
     * those that deal.c does not. The three that return a `bool` say whether they took over. */
    void (*take_effect)(struct uno *game, int seat, int prior_color, struct events *log);
    bool (*open_with)(struct uno *game, struct events *log);
    bool (*follow_color)(struct uno *game, int seat, struct events *log);
    bool (*follow_last_card)(struct uno *game, int seat, struct events *log);
    void (*draw_penalty)(struct uno *game, int seat, int reason, struct events *log);
    void (*knock_out)(struct uno *game, int seat, struct events *log);
    int knock_out_points;

    /* What the `heuristic` bot should add to the worth of a card or a colour. */
    int (*advise)(const struct uno *game, int seat, int move);
};

extern const struct edition cri_uno_edition;
extern const struct side cri_uno_side;

static inline bool is_classic(const struct uno *game)
{
    return game->match.tag == STATE_TAG + CR_GAME_UNO;
}

/* Tells the compiler which game a caller has found this to be. The code that is inlined after it
 * then uses that edition's tables as constants, and leaves out what only the others need. */
static inline void assume_game(const struct uno *game, cr_game id)
{
    (void)game;
    (void)id;
    ASSUME(game->match.tag == STATE_TAG + (uint32_t)id);
}

/* The same for a state that is being changed. It writes what is there already, which the compiler
 * remembers further than an assumption: through loops, and after a call that made it forget. */
static inline void restate_game(struct uno *game, cr_game id)
{
    game->match.tag = STATE_TAG + (uint32_t)id;
}

static inline const struct edition *edition_of(const struct uno *game)
{
    return USUALLY(is_classic(game)) ? &cri_uno_edition
                                     : cri_games[game->match.tag - STATE_TAG - 1]->details;
}

static inline const struct side *side_up(const struct uno *game)
{
    if (USUALLY(is_classic(game))) {
        return &cri_uno_side;
    }
    return edition_of(game)->sides[edition_of(game)->keeping ? game->side : 0];
}

static inline const struct face *face_at(const struct uno *game, int face)
{
    return &side_up(game)->faces[face];
}

/* There must be a discard. */
static inline const struct face *top_face(const struct uno *game)
{
    return face_at(game, game->top);
}

static inline bool is_two_faced(const struct uno *game)
{
    return edition_of(game)->keeping != NULL;
}

static inline bool has_mercy(const struct uno *game)
{
    return edition_of(game)->knock_out && game->rules.mercy;
}

/* The face that a card has in play. */
static inline int face_on(const struct uno *game, int card)
{
    return is_two_faced(game) ? edition_of(game)->keeping->face_on(game, card) : card;
}

/* The moves of a set that play a card. */
static inline struct move_set cards_in(const struct uno *game, struct move_set moves)
{
    return (struct move_set){moves.low, side_up(game)->count > 64 ? moves.high & HIGH_FACES : 0};
}

static inline uint64_t faces_of_color(const struct uno *game, int color)
{
    const int ranks = side_up(game)->ranks;

    return (BIT(ranks) - 1) << ranks * color;
}

static inline bool holds_color(const struct uno *game, int seat, int color)
{
    return (game->hands[seat].held & faces_of_color(game, color)) != 0;
}

/* The steps of a custom card. */
static inline const struct item *steps_of(const struct uno_rules *rules, const struct face *face)
{
    return rules->custom[face->figure - 1];
}

/* The kinds of step on a card, as a set; empty unless it is a custom card. */
static inline uint64_t steps_on(const struct uno_rules *rules, const struct face *face)
{
    uint64_t steps = 0;

    for (int i = 0; face->symbol == CR_SYMBOL_CUSTOM && i < MAX_STEPS; i++) {
        steps |= BIT(steps_of(rules, face)[i].choice);
    }
    return steps & ~BIT(0);
}

#endif
