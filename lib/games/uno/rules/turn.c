/* An ordinary turn: what fits, playing a card, passing, and whose turn comes next. */
#include "games/uno/rules/rules.h"

/* Forgets all that was being settled about the last card. */
void settle_card(struct uno *game, struct events *log)
{
    game->drawn = CR_CARD_NONE;
    game->player = CR_SEAT_NONE;
    forget_challenge(game);
    set_pending(game, 0, log);
    end_early_call(game, false, log);
}

void start_turn(struct uno *game, int seat, struct events *log)
{
    settle_card(game, log);
    wait_for(&game->match, seat, CR_PHASE_PLAY, log);
}

void miss_turn(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_SKIPPED, seat, 0);
    start_turn(game, next_seat(game, seat), log);
}

/* After a penalty, unless that knocked the seat out of the round. */
void lose_turn(struct uno *game, int seat, struct events *log)
{
    if (USUALLY(is_playing(&game->match, seat))) {
        miss_turn(game, seat, log);
    } else {
        play_on_after(game, seat, log);
    }
}

/* The faces that a seat may put on the top card in an ordinary turn, held or not. */
struct move_set playable_faces(const struct uno *game, int seat)
{
    const uint64_t barred = game->rules.draw_four == DRAW_FOUR_HONEST ? bluffs_of(game, seat) : 0;

    return (struct move_set){
        (faces_of_color(game, game->color) | top_face(game)->fits_on_it) ^ barred, HIGH_FACES};
}

/* The faces in a hand, less an only card that `last_card` does not let it go out on. */
struct move_set usable_faces(const struct uno *game, int seat)
{
    if (RARELY(game->rules.last_card != ANY_CARD) && game->sizes[seat] == 1) {
        return common_moves(held_faces(game, seat), faces_allowed_by(game, game->rules.last_card));
    }
    return held_faces(game, seat);
}

struct move_set moves_in_play(const struct uno *game, int seat)
{
    struct move_set moves = common_moves(usable_faces(game, seat), playable_faces(game, seat));

    if (!can_draw(game)) {
        moves.high |= has_any(moves) ? 0 : HIGH(ACT_PASS);
    } else if (game->rules.must_play != MUST_PLAY_ALWAYS || !has_any(moves)) {
        moves.high |= HIGH(ACT_DRAW);
    }
    return moves;
}

/* The face that may be played out of turn, as a set. */
uint64_t jump_in_face(const struct uno *game)
{
    const bool is_open = game->rules.jump_in && game->match.phase == CR_PHASE_PLAY;

    return is_open && !is_wild(top_face(game)) ? BIT(game->top) : 0;
}

/* From now on the card on top is being settled, and `seat` is its player. */
void start_settling(struct uno *game, int seat)
{
    game->drawn = CR_CARD_NONE;
    game->player = (int8_t)seat;
    forget_challenge(game);
}

/* What follows the card on top, if it was not the seat's last. */
void follow_card(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (has_effect(game, game->top)) {
        start_settling(game, seat);
        take_effect(game, seat, prior_color, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

static void play_card(struct uno *game, int seat, int face, struct events *log)
{
    const int prior_color = game->color;

    discard(game, remove_face(game, seat, face), face);
    tell_face(game, CR_EVENT_PLAYED, seat, face, log);
    expose_after_card(game, seat, log);
    if (game->sizes[seat] == 0) {
        go_out(game, seat, log);
    } else if (RARELY(game->rules.multi_play) && invites_more(game, seat, face)) {
        wait_for(&game->match, seat, CR_PHASE_MORE, log);
    } else {
        follow_card(game, seat, prior_color, log);
    }
}

static void pass_turn(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_PASSED, seat, 0);
    if (game->match.phase == CR_PHASE_TARGET) {
        ask_for_color(game, log);
    } else {
        set_exposed(game, 0, log);
        start_turn(game, next_seat(game, seat), log);
    }
}

APART static void make_rare_move(struct uno *game, int seat, int move, struct events *log)
{
    if (seat == game->match.turn) {
        end_early_call(game, false, log);
    }
    if (move >= ACT_CATCH) {
        catch_seat(game, seat, move - ACT_CATCH, log);
    } else if (move >= ACT_TARGET) {
        name_target(game, seat, move - ACT_TARGET, log);
    } else if (move == ACT_CALL) {
        call_uno(game, seat, log);
    } else if (move == ACT_DEAL) {
        deal_round(game, NULL, log);
    } else if (move == ACT_CHALLENGE) {
        challenge_wild_draw(game, seat, log);
    } else if (game->match.phase == CR_PHASE_MORE) {
        finish_laying(game, seat, log);
    } else {
        answer_dare(game, move == ACT_DONE, log);
    }
}

/* The move must be legal. */
void make_move(struct uno *game, int seat, int move, struct events *log)
{
    if (move < MOST_FACES) {
        play_card(game, seat, move, log);
    } else if (move == ACT_DRAW) {
        draw_by_choice(game, seat, log);
    } else if (move == ACT_PASS) {
        pass_turn(game, seat, log);
    } else if (move < ACT_DRAW) {
        name_color(game, seat, move - ACT_COLOR, log);
    } else if (move == ACT_ACCEPT) {
        accept_penalty(game, seat, log);
    } else {
        make_rare_move(game, seat, move, log);
    }
}

COLD static void make_and_tell(struct uno *game, int seat, int move, struct events *log)
{
    make_move(game, seat, move, log);
}

APART FLATTEN static void make_in_any_edition(struct uno *game, int seat, cr_move move)
{
    make_move(game, seat, own_move(game, move), NULL);
}

/* The same rules are inlined twice more, so that a move with no log pays nothing for the telling,
 * and the classic game nothing for the editions. */
FLATTEN void cri_uno_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct uno *game = edit_uno(state);

    if (log) {
        make_and_tell(game, seat, own_move(game, move), log);
    } else if (is_classic(game)) {
        restate_game(game, CR_GAME_UNO);
        make_move(game, seat, own_move(game, move), NULL);
    } else {
        make_in_any_edition(game, seat, move);
    }
}
