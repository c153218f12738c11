/* Why a move is illegal. This runs only after legal.c has refused it. */
#include "games/uno/rules/rules.h"

const struct status cri_uno_refusals[] = {
    {CR_ERR_CARD_NOT_HELD, "card_not_held", "this seat does not hold that card"},
    {CR_ERR_CARD_DOES_NOT_FIT, "card_does_not_fit",
     "the card does not fit the colour in force or the top card"},
    {CR_ERR_ONLY_DRAWN_CARD, "only_drawn_card", "only the card just drawn may be played"},
    {CR_ERR_BLUFF_FORBIDDEN, "bluff_forbidden",
     "a Wild Draw Four may not be played while holding the colour in force"},
    {CR_ERR_MUST_PLAY, "must_play", "a card that can be played must be played"},
    {CR_ERR_MUST_DRAW, "must_draw", "a seat that plays no card must draw before it passes"},
    {CR_ERR_NOTHING_TO_DRAW, "nothing_to_draw", "there is no card left to draw"},
    {CR_ERR_CANNOT_STACK, "cannot_stack", "that card cannot answer the penalty"},
    {CR_ERR_BAD_TARGET, "bad_target", "that needs another seat that is in the match"},
    {CR_ERR_NOT_EXPOSED, "not_exposed", "that seat has no UNO to call"},
    {CR_ERR_BAD_LAST_CARD, "bad_last_card", "these rules do not let a seat go out on that card"},
    {CR_ERR_NOT_SAME_NUMBER, "not_same_number", "only a card of the same number may be added"},
    {CR_ERR_ALREADY_CALLED, "already_called", "this seat has called UNO already"},
    {CR_ERR_SEAT_HOME, "seat_home", "this seat has finished, and has its place"},
    {CR_ERR_KNOCKED_OUT, "knocked_out", "this seat is knocked out until the next deal"},
    {CR_ERR_WRONG_SIDE, "wrong_side", "that belongs to the side of the cards that is not in play"},
};

cr_status why_not_playing(const struct uno *game)
{
    return game->rules.places ? CR_ERR_SEAT_HOME : CR_ERR_KNOCKED_OUT;
}

static cr_status fault_of_card(const struct uno *game, int seat, int face)
{
    const int phase = game->match.phase;

    if (phase != CR_PHASE_PLAY && phase != CR_PHASE_DRAWN && phase != CR_PHASE_RESPOND &&
        phase != CR_PHASE_MORE) {
        return CR_ERR_WRONG_PHASE;
    }
    if (!has_move(held_faces(game, seat), face)) {
        return CR_ERR_CARD_NOT_HELD;
    }
    if (phase == CR_PHASE_MORE) {
        return CR_ERR_NOT_SAME_NUMBER;
    }
    if (!has_move(usable_faces(game, seat), face)) {
        return CR_ERR_BAD_LAST_CARD;
    }
    if (phase == CR_PHASE_RESPOND) {
        return CR_ERR_CANNOT_STACK;
    }
    if (phase == CR_PHASE_DRAWN && face != face_on(game, game->drawn)) {
        return CR_ERR_ONLY_DRAWN_CARD;
    }
    return is_wild(face_at(game, face)) ? CR_ERR_BLUFF_FORBIDDEN : CR_ERR_CARD_DOES_NOT_FIT;
}

static cr_status fault_on_turn(const struct uno *game, int seat, int move)
{
    const int phase = game->match.phase;

    if (move < MOST_FACES) {
        return fault_of_card(game, seat, move);
    }
    if (phase == CR_PHASE_PLAY && move == ACT_DRAW) {
        return can_draw(game) ? CR_ERR_MUST_PLAY : CR_ERR_NOTHING_TO_DRAW;
    }
    if (phase == CR_PHASE_PLAY && move == ACT_PASS) {
        return has_move(moves_in_play(game, seat), ACT_DRAW) ? CR_ERR_MUST_DRAW : CR_ERR_MUST_PLAY;
    }
    if (phase == CR_PHASE_DRAWN && move == ACT_PASS) {
        return CR_ERR_MUST_PLAY;
    }
    if (phase == CR_PHASE_RESPOND && move == ACT_CHALLENGE) {
        return CR_ERR_CANNOT_CHALLENGE;
    }
    if (phase == CR_PHASE_TARGET && (move == ACT_PASS || move >= ACT_TARGET)) {
        return CR_ERR_BAD_TARGET;
    }
    return CR_ERR_WRONG_PHASE;
}

/* Only `legal_set` decides what is legal. This names the reason, from what the seat can see. */
COLD cr_status fault_of(const struct uno *game, int seat, int move)
{
    if (!is_playing(&game->match, seat)) {
        return why_not_playing(game);
    }
    if (move == CR_MOVE_NONE) {
        return CR_ERR_WRONG_SIDE;
    }
    if (move == ACT_CALL) {
        return has_bit(game->called, seat) ? CR_ERR_ALREADY_CALLED : CR_ERR_NOT_EXPOSED;
    }
    if (move >= ACT_CATCH) {
        const int other = move - ACT_CATCH;
        return other != seat && is_playing(&game->match, other) ? CR_ERR_NOT_EXPOSED
                                                                : CR_ERR_BAD_TARGET;
    }
    if (seat == game->match.turn) {
        return fault_on_turn(game, seat, move);
    }
    const bool is_jump_in = move < 64 && has_bit(jump_in_face(game), move);
    return is_jump_in ? fault_of_card(game, seat, move) : CR_ERR_NOT_YOUR_TURN;
}
