/* Which moves are legal in UNO. It is inline because bots ask on every move. */
#ifndef CRI_UNO_LEGAL_H
#define CRI_UNO_LEGAL_H

#include "uno/table.h"

/* A bit for each move: `low` has the cards, the colours and `draw`, and `high` the rest. */
struct move_set {
    uint64_t low;
    uint64_t high;
};

#define HIGH(move) BIT((move)-64)

static inline bool has_move(struct move_set set, cr_move move)
{
    return has_bit(move < 64 ? set.low : set.high, move & 63);
}

/* The faces that a seat may put on the top card in an ordinary turn, held or not. */
static inline uint64_t playable_faces(const struct uno *game, int seat)
{
    const uint64_t is_barred =
        (game->rules.draw_four == DRAW_FOUR_HONEST) & holds_color(game, seat, game->color);

    return (FACES_OF_COLOR(game->color) | face_of(top_card(game))->fits_on_it) ^
           is_barred << CR_UNO_WILD_DRAW_FOUR;
}

static inline struct move_set moves_in_play(const struct uno *game, int seat)
{
    const uint64_t cards = game->hands[seat].held & playable_faces(game, seat);

    if (!can_draw(game)) {
        return (struct move_set){cards, cards ? 0 : HIGH(CR_UNO_PASS)};
    }
    const bool must_play = game->rules.must_play == MUST_PLAY_ALWAYS && cards;
    return (struct move_set){cards | (must_play ? 0 : BIT(CR_UNO_DRAW)), 0};
}

/* Nobody is ever made to bluff. */
static inline struct move_set moves_after_drawing(const struct uno *game, int seat)
{
    const uint64_t card = BIT(game->drawn) & playable_faces(game, seat);
    const bool must_play =
        game->rules.must_play != MUST_PLAY_OFF && card &&
        !(game->drawn == CR_UNO_WILD_DRAW_FOUR && holds_color(game, seat, game->color));

    return (struct move_set){card, must_play ? 0 : HIGH(CR_UNO_PASS)};
}

static inline uint64_t stacking_faces(const struct uno *game)
{
    const uint64_t draw_twos = FACES_OF_RANK(CR_UNO_DRAW_TWO);
    const uint64_t draw_four = BIT(CR_UNO_WILD_DRAW_FOUR);
    const bool is_on_draw_two = is_draw_two(top_card(game));

    switch (game->rules.stacking) {
    case STACKING_SAME:
        return is_on_draw_two ? draw_twos : draw_four;
    case STACKING_UP:
        return is_on_draw_two ? draw_twos | draw_four : draw_four;
    case STACKING_ANY:
        return draw_twos | draw_four;
    default:
        return 0;
    }
}

static inline struct move_set moves_in_response(const struct uno *game, int seat)
{
    const uint64_t challenge = game->prior_color != CR_COLOR_NONE ? HIGH(CR_UNO_CHALLENGE) : 0;

    return (struct move_set){game->hands[seat].held & stacking_faces(game),
                             HIGH(CR_UNO_ACCEPT) | challenge};
}

static inline struct move_set moves_for_target(const struct uno *game, int seat)
{
    const uint64_t decline = top_card(game) == CR_UNO_WILD_SWAP ? HIGH(CR_UNO_PASS) : 0;

    return (struct move_set){0, (game->match.seated & ~BIT(seat)) * HIGH(CR_UNO_TARGET) | decline};
}

/* The moves of the seat on turn, but for calling and catching. */
static inline struct move_set moves_on_turn(const struct uno *game, int seat)
{
    const int phase = game->match.phase;

    if (phase == CR_PHASE_PLAY) {
        return moves_in_play(game, seat);
    }
    if (phase == CR_PHASE_DRAWN) {
        return moves_after_drawing(game, seat);
    }
    switch (phase) {
    case CR_PHASE_COLOR:
        return (struct move_set){(BIT(UNO_COLORS) - 1) << CR_UNO_NAME_COLOR, 0};
    case CR_PHASE_RESPOND:
        return moves_in_response(game, seat);
    case CR_PHASE_TARGET:
        return moves_for_target(game, seat);
    case CR_PHASE_DARE:
        return (struct move_set){0, HIGH(CR_UNO_DONE) | HIGH(CR_UNO_FORFEIT)};
    default:
        return (struct move_set){0, HIGH(CR_UNO_DEAL)};
    }
}

/* The face that may be played out of turn, as a set. */
static inline uint64_t jump_in_face(const struct uno *game)
{
    const bool is_open = game->rules.jump_in && game->match.phase == CR_PHASE_PLAY;

    return is_open ? BIT(top_card(game)) & ~WILD_FACES : 0;
}

/* For a seat that is in a live match. */
static inline struct move_set legal_set(const struct uno *game, int seat)
{
    struct move_set set = {0, 0};

    if (seat == game->match.turn) {
        set = moves_on_turn(game, seat);
    } else {
        set.low = game->hands[seat].held & jump_in_face(game);
    }
    if (game->exposed) {
        set.high |= has_bit(game->exposed, seat) ? HIGH(CR_UNO_CALL) : 0;
        set.high |= (game->exposed & ~BIT(seat)) * HIGH(CR_UNO_CATCH);
    }
    return set;
}

#endif
