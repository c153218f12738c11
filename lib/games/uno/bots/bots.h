/* What every UNO bot with any sense does alike. Bots think in the rules' own move numbers. */
#ifndef CRI_UNO_BOTS_H
#define CRI_UNO_BOTS_H

#include "games/uno/rules/rules.h"

/* Calls UNO, or else catches an opponent; `CR_MOVE_NONE` if there is no need. */
static inline int call_or_catch(const struct uno *game, int seat)
{
    if (!game->exposed || !is_playing(&game->match, seat)) {
        return CR_MOVE_NONE;
    }
    if (has_bit(game->exposed, seat)) {
        return ACT_CALL;
    }
    const uint64_t opponents = game->exposed & ~side_of(game, seat);
    return opponents ? ACT_CATCH + lowest_bit(opponents) : CR_MOVE_NONE;
}

/* What a seat does before it thinks about its turn, and all that it does off turn. Where it may, it
 * calls before its card, so that nobody gets a chance to catch it. */
static inline bool has_reflex(const struct uno *game, int seat, int *move)
{
    *move = call_or_catch(game, seat);
    if (*move == CR_MOVE_NONE && seat != game->match.turn) {
        const uint64_t twin = legal_set(game, seat).low;
        *move = twin ? lowest_bit(twin) : CR_MOVE_NONE;
        return true;
    }
    if (*move == CR_MOVE_NONE && is_time_to_call_early(game, seat) && !game->called &&
        has_any(cards_in(game, moves_on_turn(game, seat)))) {
        *move = ACT_CALL;
    }
    return *move != CR_MOVE_NONE;
}

/* Under other rules a seat may have a reflex although nobody is exposed. */
static inline bool allows_short_cuts(const struct uno *game)
{
    return !game->rules.jump_in && game->rules.uno_call != CALL_EARLY;
}

/* For a short cut: whether one of `seats` is on turn, and nobody has a call or a catch to make. */
static inline bool has_free_turn(const struct uno *game, uint64_t seats)
{
    return USUALLY(!game->exposed && has_bit(seats, game->match.turn & 63));
}

static inline void make_simulated_move(struct uno *game, int seat, int move,
                                       struct shared_decks *decks)
{
    if (move == ACT_DEAL) {
        deal_round(game, decks, NULL);
    } else {
        make_move(game, seat, move, NULL);
    }
}

/* eager.c: the move of the bot that sheds whatever it can. */
INTERNAL int eager_move_on_turn(const struct uno *game, int seat, struct dice *dice,
                                bit_selector *select);

/* heuristic.c: its move on turn, but for calling and catching. */
INTERNAL int move_on_turn_by_rule(const struct uno *game, int seat, struct dice *dice);

/* heuristic.c: how many of a seat's cards have one of these faces, which are of one colour. */
INTERNAL int cards_with(const struct uno *game, int seat, uint64_t faces);

/* bluffs.c */
INTERNAL bool seems_bold(const struct uno *game, struct dice *dice);
INTERNAL bool dares_to_challenge(const struct uno *game, int seat, int suspects, struct dice *dice);
INTERNAL bool dares_to_bluff(const struct uno *game, int seat, struct dice *dice);

/* What the seat on turn guesses from. If there is a memory, `view` has been recalled with it. */
struct guesser {
    const cr_state *view;
    const cr_memory *memory;
    struct key key;
    uint32_t samples;
};

/* guess.c */
INTERNAL int cards_lacking(const struct uno *game, const cr_memory *memory, int seat, int color);
INTERNAL int remembered_bluff(const cr_memory *memory);
INTERNAL int guess_state(struct guesser *guesser, struct dice *dice, cr_state *guess);

/* playout.c */
INTERNAL int play_out(const cr_state *sample, int seat, cr_move move, struct dice dice);
INTERNAL bool wins_outright(const cr_state *sample, int seat, cr_move move, struct dice dice);

#endif
