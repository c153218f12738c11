/* The UNO games: card and move numbers, what lies on the table, and scoring for real cards.
 *
 * The functions that take a state or rules serve UNO Flip and UNO No Mercy too. The numbers of
 * cards and moves here are those of classic UNO. Take an edition's apart with `cr_card_describe`
 * and `cr_move_describe`. */
#ifndef CARDRULES_UNO_H
#define CARDRULES_UNO_H

#include <cardrules/cardrules.h>
#include <cardrules/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Cards and moves */

/* Colours. A wild has none. */
enum {
    CR_COLOR_NONE = -1,
    CR_COLOR_RED = 0,
    CR_COLOR_GREEN = 1,
    CR_COLOR_BLUE = 2,
    CR_COLOR_YELLOW = 3,
    CR_COLOR_PINK = 4,   /* this and the rest are on the dark side of UNO Flip. Since 1.1 */
    CR_COLOR_TEAL = 5,   /* Since 1.1 */
    CR_COLOR_ORANGE = 6, /* Since 1.1 */
    CR_COLOR_PURPLE = 7  /* Since 1.1 */
};

/* The ranks of a coloured card are 0 to 9, and then these. */
enum { CR_UNO_SKIP = 10, CR_UNO_REVERSE = 11, CR_UNO_DRAW_TWO = 12 };

/* The number of a coloured card, which is also the move that plays it. */
#define CR_UNO_CARD(color, rank) (13 * (color) + (rank))

/* The wild cards, and the moves that play no card. They are the same under every option. */
enum {
    CR_UNO_WILD = 52,
    CR_UNO_WILD_DRAW_FOUR = 53,
    CR_UNO_WILD_SWAP = 54,
    CR_UNO_WILD_SHUFFLE = 55,
    CR_UNO_WILD_CUSTOM = 56, /* plus 0 to 2 */
    CR_UNO_NAME_COLOR = 59,  /* plus the colour */
    CR_UNO_DRAW = 63,
    CR_UNO_PASS = 64,
    CR_UNO_ACCEPT = 65,
    CR_UNO_CHALLENGE = 66,
    CR_UNO_DONE = 67,
    CR_UNO_FORFEIT = 68,
    CR_UNO_DEAL = 69,
    CR_UNO_CALL = 70,
    CR_UNO_TARGET = 71, /* plus the seat */
    CR_UNO_CATCH = 81   /* plus the seat */
};

/* A card's colour and its rank; -1 for a wild, or for a number that is no card. */
CR_API int cr_uno_card_color(cr_card card);
CR_API int cr_uno_card_rank(cr_card card);

/* Why a seat drew, in a `CR_EVENT_DREW`. */
enum {
    CR_DRAW_CHOICE = 1,
    CR_DRAW_PENALTY = 2, /* a Draw Two, a Wild Draw Four or a stack of them */
    CR_DRAW_BLUFF = 3,
    CR_DRAW_FAILED_CHALLENGE = 4,
    CR_DRAW_CAUGHT = 5,
    CR_DRAW_CUSTOM = 6,
    CR_DRAW_FORFEIT = 7,
    CR_DRAW_REFEREE = 8,  /* Since 1.1 */
    CR_DRAW_JOINING = 9,  /* Since 1.1 */
    CR_DRAW_ROULETTE = 10 /* these cards are turned up for all to see. Since 1.1 */
};

/* # The table */

/* The direction of play. Add it to a seat's number to reach the next seat. */
enum { CR_DIRECTION_LEFT = 1, CR_DIRECTION_RIGHT = -1 };
CR_API int cr_uno_direction(const cr_state *state);

/* The top discard; `CR_CARD_NONE` before the first deal. */
CR_API cr_card cr_uno_top(const cr_state *state);

/* Lists the discards, top last. */
CR_API cr_status cr_uno_discards(const cr_state *state, cr_card *cards, size_t capacity,
                                 size_t *count);

/* The colour that the next card must match. It is `CR_COLOR_NONE` after a wild has been played and
 * until its colour is named. */
CR_API int cr_uno_color(const cr_state *state);

/* The colour that was in force when a Wild Draw Four was played, for as long as that card can be
 * challenged. At other times it is `CR_COLOR_NONE`. */
CR_API int cr_uno_prior_color(const cr_state *state);

/* How many cards the next seat must draw for the draw card on top, and for any that it was stacked
 * on. */
CR_API int cr_uno_pending(const cr_state *state);

/* The seat that played the top card, until the card's effect is finished. After that it is
 * `CR_SEAT_NONE`. */
CR_API int cr_uno_player(const cr_state *state);

/* The card that was just drawn, in phase `drawn`. It is `CR_CARD_HIDDEN` in a view that may not see
 * it. */
CR_API cr_card cr_uno_drawn(const cr_state *state);

/* The set of seats that are down to one card, have not called UNO, and can be caught. */
CR_API uint32_t cr_uno_exposed(const cr_state *state);

/* The seat whose early call of UNO stands, under `uno_call=early`. Since 1.1. */
CR_API int cr_uno_called(const cr_state *state);

/* Lists the seats that have finished under `places`, in the order that they did. Since 1.1. */
CR_API cr_status cr_uno_home(const cr_state *state, int32_t *seats, size_t capacity, size_t *count);

/* A seat's score. */
CR_API int32_t cr_uno_score(const cr_state *state, int seat);

/* # The editions */

/* The sides of the cards of UNO Flip. Since 1.1. */
enum { CR_SIDE_NONE = -1, CR_SIDE_LIGHT = 0, CR_SIDE_DARK = 1 };

/* The side that is in play; `CR_SIDE_NONE` where cards have only one. Every other call knows a card
 * of UNO Flip by its face on that side. Since 1.1. */
CR_API int cr_uno_side(const cr_state *state);

/* Lists the faces of a seat's cards that are not in play, in the order of `cr_state_hand`. A view
 * has `CR_CARD_HIDDEN` for those that it does not see, such as its own. The list is empty where
 * cards have only one face. Since 1.1. */
CR_API cr_status cr_uno_backs(const cr_state *state, int seat, cr_card *cards, size_t capacity,
                              size_t *count);

/* The face that the top card of the draw pile shows, which is the one that is not in play. It is
 * `CR_CARD_NONE` if there is no such card or face. Since 1.1. */
CR_API cr_card cr_uno_pile_back(const cr_state *state);

/* Lists the dark face of each card that `cr_rules_deck` lists by its light one. The list is empty
 * where cards have only one face. Since 1.1. */
CR_API cr_status cr_uno_deck_backs(const cr_rules *rules, cr_card *cards, size_t capacity,
                                   size_t *count);

/* Lists the seats that UNO No Mercy has knocked out of this round, in the order that they went.
 * Since 1.1. */
CR_API cr_status cr_uno_knocked_out(const cr_state *state, int32_t *seats, size_t capacity,
                                    size_t *count);

/* How many of their cards lie aside, waiting for a reshuffle. Since 1.1. */
CR_API int cr_uno_aside_size(const cr_state *state);

/* # Memory */

/* The card that was on top when a seat last chose to draw in this round, or `CR_CARD_NONE`. Like
 * the next answer, it is about the hand, and goes with it when hands move. Since 1.1. */
CR_API cr_card cr_uno_drew_on(const cr_memory *memory, int seat);

/* At least this many of a seat's cards were in the hand already when its holder last chose to draw
 * with `color` in force. They are probably not of that colour. Since 1.1. */
CR_API int cr_uno_held_since_drawing(const cr_memory *memory, int seat, int color);

/* # Scoring real cards */

/* Adds up the points of `count` cards of classic UNO, from any of its decks. `count` may be up to
 * `CR_MAX_CARDS`. For an edition, add up the points that `cr_card_describe` gives. */
CR_API cr_status cr_uno_points(const cr_card *cards, size_t count, int32_t *points);

/* What stands in place of a hand's points. */
enum {
    CR_UNO_SEAT_LEFT = -1,  /* the seat has left the match */
    CR_UNO_KNOCKED_OUT = -2 /* UNO No Mercy knocked it out of the round. Since 1.1 */
};

/* Adds a round to a score sheet, for people who play with real cards. `went_out` is the seat that
 * won the round. `hand_points` says what each seat's hand is worth, and must have 0 for that seat.
 * `scores` has each seat's score before the round, and is updated. Both arrays have `count`
 * entries, which must be the number of players. `*winners` is set to the seats that have now won
 * the match, if any.
 *
 * It returns `CR_ERR_RANGE` for points or scores that no match could have, and `CR_ERR_MATCH_OVER`
 * if a score had reached the target already. */
CR_API cr_status cr_uno_score_round(const cr_rules *rules, int went_out, const int32_t *hand_points,
                                    int32_t *scores, size_t count, uint32_t *winners);

#ifdef __cplusplus
}
#endif

#endif
