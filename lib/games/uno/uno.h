/* The options and the state of a match of UNO, in any edition. */
#ifndef CRI_UNO_UNO_H
#define CRI_UNO_UNO_H

#include "core/state.h"
#include "games/uno/faces.h"

enum {
    UNO_CUSTOMS = 3,
    MAX_STEPS = 4,
    MAX_TARGET = 100000,

    /* Caught seats can draw a stack's own cards and add them again, so it needs a ceiling. No
     * more than a deck can be drawn for it anyway. */
    MAX_PENDING = 1000
};

enum { DECK_SWAP, DECK_SHUFFLE, DECK_CLASSIC };
enum { SCORING_WINNER, SCORING_LOWEST };
enum { OPENING_REVERSE_RIGHT, OPENING_REVERSE_DEALER };
enum { REVERSE_SKIPS, REVERSE_IS_PLAIN };
enum { DRAW_FOUR_CHALLENGE, DRAW_FOUR_HONEST, DRAW_FOUR_FREE };
enum { CALL_MANUAL, CALL_AUTO, CALL_EARLY };
enum { STACKING_OFF, STACKING_SAME, STACKING_UP, STACKING_ANY, STACKING_TWOS };
enum { ANY_CARD, COLORED_CARD, NUMBER_CARD };
enum { MUST_PLAY_OFF, MUST_PLAY_DRAWN, MUST_PLAY_ALWAYS };

/* The steps of a custom card, as `struct item` holds them. Draw and show add a `WHO_`. */
enum { WHO_SELF, WHO_NEXT, WHO_TARGET, WHO_OTHERS, WHO_FEWEST, WHOS };
enum {
    STEP_DRAW = 1,
    STEP_SHOW = STEP_DRAW + WHOS,
    STEP_SWAP = STEP_SHOW + WHOS,
    STEP_ROTATE,
    STEP_SHUFFLE,
    STEP_REVERSE,
    STEP_SKIP,
    STEP_AGAIN,
    STEP_DARE_NEXT,
    STEP_DARE_TARGET
};

/* An edition fixes those options that it does not offer. */
struct uno_rules {
    int32_t target;
    uint8_t deck;
    uint8_t hand_size;
    uint8_t scoring;
    uint8_t teams;
    uint8_t opening_reverse;
    uint8_t two_player_reverse;
    uint8_t draw_four;
    uint8_t uno_call;
    uint8_t uno_penalty;
    uint8_t stacking;
    uint8_t draw_until;
    uint8_t must_play;
    uint8_t seven_zero;
    uint8_t jump_in;
    uint8_t opening_card;
    uint8_t last_card;
    uint8_t multi_play;
    uint8_t places;
    uint8_t late_join;
    uint8_t referee;
    uint8_t open_partners;
    uint8_t mercy;
    struct item custom[UNO_CUSTOMS][MAX_STEPS];
    uint8_t padding[2];
};

struct uno {
    struct match match;
    struct uno_rules rules;

    int16_t drawn; /* a card; a view may have `UNSEEN` here */
    uint16_t pending;
    uint16_t called; /* the seat whose early call stands, as a set */
    int8_t player;
    int8_t prior_color;
    uint8_t bluffed; /* a view may have `UNSEEN` here too */
    int8_t color;
    uint16_t exposed;
    uint8_t direction;
    uint8_t discard_size;
    uint8_t draw_size;
    uint8_t aside_size;
    uint8_t top;  /* the face of the last discard, where it is quick to reach */
    uint8_t side; /* of the deck */

    /* The piles share one array. The first two have their tops towards the gap:
     *
     *     | discards, bottom to top | gap | draw pile, top to bottom | cards set aside | */
    uint8_t piles[MOST_UNO_CARDS];

    uint8_t sizes[UNO_SEATS];
    uint8_t unseen[UNO_SEATS];  /* how many of those cards a view does not know */
    uint8_t benched[UNO_SEATS]; /* the seats that are in but not playing, first to stop first */
    uint8_t benched_count;
    uint8_t padding[3];
    int32_t scores[UNO_SEATS];
    struct hand hands[UNO_SEATS];
};

_Static_assert(sizeof(struct uno) <= sizeof(cr_state), "a state has room for it");

/* The discards are listed top last. */
enum { ZONE_DISCARD = FIRST_OWN_ZONE, ZONE_ASIDE };

static inline const struct uno *as_uno(const cr_state *state)
{
    return (const struct uno *)state;
}

static inline struct uno *edit_uno(cr_state *state)
{
    return (struct uno *)state;
}

static inline int next_seat(const struct uno *game, int seat)
{
    return game->match.neighbor[game->direction][seat];
}

/* Without teams, a seat is its own partner. */
static inline int partner_of(const struct uno *game, int seat)
{
    const int across = game->rules.teams ? game->match.players / 2 : 0;

    return seat < across ? seat + across : seat - across;
}

static inline uint32_t side_of(const struct uno *game, int seat)
{
    return (uint32_t)(BIT(seat) | BIT(partner_of(game, seat)));
}

/* The seats that see a seat's cards in mid-round. */
static inline uint32_t seers_of(const struct uno *game, int seat)
{
    return game->rules.open_partners ? side_of(game, seat) : (uint32_t)BIT(seat);
}

static inline bool sees_hand_of(const struct uno *game, int viewer, int seat)
{
    return viewer >= 0 && seat >= 0 && has_bit(seers_of(game, seat), viewer);
}

static inline bool is_one_side(const struct uno *game, uint32_t seats)
{
    return seats != 0 && seats == side_of(game, lowest_bit(seats));
}

#define DARE_STEPS (BIT(STEP_DARE_NEXT) | BIT(STEP_DARE_TARGET))
#define TARGETED_STEPS                                                                             \
    (BIT(STEP_DRAW + WHO_TARGET) | BIT(STEP_SHOW + WHO_TARGET) | BIT(STEP_SWAP) |                  \
     BIT(STEP_DARE_TARGET))

#endif
