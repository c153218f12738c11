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

/* The faces that a seat may put on the top card in an ordinary turn, held or not. */
uint64_t playable_faces(const struct uno *game, int seat)
{
    const uint64_t is_barred =
        (game->rules.draw_four == DRAW_FOUR_HONEST) & holds_color(game, seat, game->color);

    return (FACES_OF_COLOR(game->color) | face_of(top_card(game))->fits_on_it) ^
           is_barred << CR_UNO_WILD_DRAW_FOUR;
}

/* The faces in a hand, less an only card that `last_card` does not let it go out on. */
uint64_t usable_faces(const struct uno *game, int seat)
{
    if (RARELY(game->rules.last_card != ANY_CARD) && game->sizes[seat] == 1) {
        return game->hands[seat].held & faces_allowed_by(game->rules.last_card);
    }
    return game->hands[seat].held;
}

struct move_set moves_in_play(const struct uno *game, int seat)
{
    const uint64_t cards = usable_faces(game, seat) & playable_faces(game, seat);

    if (!can_draw(game)) {
        return (struct move_set){cards, cards ? 0 : HIGH(CR_UNO_PASS)};
    }
    const bool must_play = game->rules.must_play == MUST_PLAY_ALWAYS && cards;
    return (struct move_set){cards | (must_play ? 0 : BIT(CR_UNO_DRAW)), 0};
}

/* The face that may be played out of turn, as a set. */
uint64_t jump_in_face(const struct uno *game)
{
    const bool is_open = game->rules.jump_in && game->match.phase == CR_PHASE_PLAY;

    return is_open ? BIT(top_card(game)) & ~WILD_FACES : 0;
}

/* What follows a card that is not the seat's last. */
void follow_card(struct uno *game, int seat, int card, int prior_color, struct events *log)
{
    if (has_effect(game, card)) {
        game->drawn = CR_CARD_NONE;
        game->player = (int8_t)seat;
        forget_challenge(game);
        take_effect(game, seat, card, prior_color, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

static void play_card(struct uno *game, int seat, int card, struct events *log)
{
    const int prior_color = game->color;

    remove_card(&game->hands[seat], card);
    game->sizes[seat]--;
    discard(game, card);
    tell_face_up(log, CR_EVENT_PLAYED, seat, card, game->color);
    expose_after_card(game, seat, log);
    if (game->sizes[seat] == 0) {
        go_out(game, seat, card, log);
    } else if (RARELY(game->rules.multi_play) && invites_more(game, seat, card)) {
        wait_for(&game->match, seat, CR_PHASE_MORE, log);
    } else {
        follow_card(game, seat, card, prior_color, log);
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

APART static void make_rare_move(struct uno *game, int seat, cr_move move, struct events *log)
{
    if (seat == game->match.turn) {
        end_early_call(game, false, log);
    }
    if (move >= CR_UNO_CATCH) {
        catch_seat(game, seat, move - CR_UNO_CATCH, log);
    } else if (move >= CR_UNO_TARGET) {
        name_target(game, seat, move - CR_UNO_TARGET, log);
    } else if (move == CR_UNO_CALL) {
        call_uno(game, seat, log);
    } else if (move == CR_UNO_DEAL) {
        deal_round(game, log);
    } else if (move == CR_UNO_ACCEPT) {
        accept_penalty(game, seat, log);
    } else if (move == CR_UNO_CHALLENGE) {
        challenge_draw_four(game, seat, log);
    } else if (game->match.phase == CR_PHASE_MORE) {
        finish_laying(game, seat, log);
    } else {
        answer_dare(game, move == CR_UNO_DONE, log);
    }
}

/* The move must be legal. */
void make_move(struct uno *game, int seat, cr_move move, struct events *log)
{
    if (move < UNO_FACES) {
        play_card(game, seat, move, log);
    } else if (move == CR_UNO_DRAW) {
        draw_by_choice(game, seat, log);
    } else if (move == CR_UNO_PASS) {
        pass_turn(game, seat, log);
    } else if (move < CR_UNO_DRAW) {
        name_color(game, seat, move - CR_UNO_NAME_COLOR, log);
    } else {
        make_rare_move(game, seat, move, log);
    }
}

COLD static void make_and_tell(struct uno *game, int seat, cr_move move, struct events *log)
{
    make_move(game, seat, move, log);
}

/* Without a log, the compiler leaves out all the telling. */
FLATTEN void cri_uno_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    if (log) {
        make_and_tell(edit_uno(state), seat, move, log);
    } else {
        make_move(edit_uno(state), seat, move, NULL);
    }
}
