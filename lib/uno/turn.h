/* The moves that make up nearly all of a game of UNO. They are inline so that a loop of bots can
 * run the very same rules without a call. The rest are in play.c. */
#ifndef CRI_UNO_TURN_H
#define CRI_UNO_TURN_H

#include "uno/legal.h"

void cri_uno_move_hands_or_run_steps(struct uno *game, int seat, int card, struct events *log);
void cri_uno_go_out(struct uno *game, int seat, int card, struct events *log);
void cri_uno_make_rare_move(struct uno *game, int seat, cr_move move, struct events *log);

static inline void add_to_penalty(struct uno *game, int cards, struct events *log)
{
    const int total = game->pending + cards;

    set_pending(game, total < MAX_PENDING ? total : MAX_PENDING, log);
}

/* With stacking the next seat is always asked, or being asked would tell what it holds. */
static inline void demand_penalty(struct uno *game, struct events *log)
{
    const int victim = next_seat(game, game->player);
    const bool has_challenge =
        top_card(game) == CR_UNO_WILD_DRAW_FOUR && game->rules.draw_four == DRAW_FOUR_CHALLENGE;

    if (game->rules.stacking != STACKING_OFF || has_challenge) {
        wait_for(&game->match, victim, CR_PHASE_RESPOND, log);
    } else {
        pay_penalty(game, victim, game->pending, log);
    }
}

/* With two seats in the game, a Reverse is a Skip as well. */
static inline void skip_or_reverse(struct uno *game, int seat, bool reverses, struct events *log)
{
    const bool is_head_to_head = next_seat(game, next_seat(game, seat)) == seat;
    const bool reverse_skips = is_head_to_head && game->rules.two_player_reverse == REVERSE_SKIPS;

    reverse_if(game, reverses, log);
    if (reverse_skips || !reverses) {
        miss_turn(game, next_seat(game, seat), log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

/* Guilt is fixed now, and only for a card that starts a stack. */
static inline void play_draw_four(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (game->pending == 0 && game->rules.draw_four == DRAW_FOUR_CHALLENGE) {
        game->prior_color = (int8_t)prior_color;
        game->bluffed = holds_color(game, seat, prior_color);
    }
    add_to_penalty(game, DRAW_FOUR_PENALTY, log);
    ask_for_color(game, log);
}

static inline void take_effect(struct uno *game, int seat, int card, int prior_color,
                               struct events *log)
{
    const int symbol = face_of(card)->symbol;

    if (symbol == CR_UNO_SKIP || symbol == CR_UNO_REVERSE) {
        skip_or_reverse(game, seat, symbol == CR_UNO_REVERSE, log);
    } else if (symbol == CR_UNO_DRAW_TWO) {
        add_to_penalty(game, DRAW_TWO_PENALTY, log);
        demand_penalty(game, log);
    } else if (symbol == CR_UNO_WILD) {
        ask_for_color(game, log);
    } else if (symbol == CR_UNO_WILD_DRAW_FOUR) {
        play_draw_four(game, seat, prior_color, log);
    } else {
        cri_uno_move_hands_or_run_steps(game, seat, card, log);
    }
}

static inline bool has_effect(const struct uno *game, int card)
{
    const uint64_t actions = FACES_OF_RANK(CR_UNO_SKIP) | FACES_OF_RANK(CR_UNO_REVERSE) |
                             FACES_OF_RANK(CR_UNO_DRAW_TWO) | WILD_FACES;
    const uint64_t seven_zero = game->rules.seven_zero ? FACES_OF_RANK(7) | FACES_OF_RANK(0) : 0;

    return has_bit(actions | seven_zero, card);
}

static inline void play_card(struct uno *game, int seat, int card, struct events *log)
{
    const int prior_color = game->color;

    remove_card(&game->hands[seat], card);
    game->sizes[seat]--;
    discard(game, card);
    tell_face_up(log, CR_EVENT_PLAYED, seat, card, game->color);
    set_exposed(game, owes_call(game, seat), log);
    if (game->sizes[seat] == 0) {
        cri_uno_go_out(game, seat, card, log);
    } else if (has_effect(game, card)) {
        game->drawn = CR_CARD_NONE;
        game->player = (int8_t)seat;
        forget_challenge(game);
        take_effect(game, seat, card, prior_color, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

static inline void draw_by_choice(struct uno *game, int seat, struct events *log)
{
    int card;

    set_exposed(game, 0, log);
    do {
        card = draw_card(game, seat, CR_DRAW_CHOICE, log);
    } while (game->rules.draw_until && !has_bit(playable_faces(game, seat), card) &&
             can_draw(game));
    game->drawn = (int8_t)card;
    wait_for(&game->match, seat, CR_PHASE_DRAWN, log);
}

static inline void pass(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_PASSED, seat, 0);
    if (game->match.phase == CR_PHASE_TARGET) {
        ask_for_color(game, log);
    } else {
        set_exposed(game, 0, log);
        start_turn(game, next_seat(game, seat), log);
    }
}

static inline void name_color(struct uno *game, int seat, int color, struct events *log)
{
    const uint64_t steps = steps_on(&game->rules, top_card(game));

    game->color = (int8_t)color;
    tell(log, CR_EVENT_COLOR, seat, color);
    if (game->player == CR_SEAT_NONE || has_bit(steps, STEP_AGAIN)) {
        start_turn(game, seat, log);
    } else if (game->pending > 0) {
        demand_penalty(game, log);
    } else if (has_bit(steps, STEP_SKIP)) {
        miss_turn(game, next_seat(game, seat), log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

/* The move must be legal. */
static inline void make_move(struct uno *game, int seat, cr_move move, struct events *log)
{
    if (move < UNO_FACES) {
        play_card(game, seat, move, log);
    } else if (move == CR_UNO_DRAW) {
        draw_by_choice(game, seat, log);
    } else if (move == CR_UNO_PASS) {
        pass(game, seat, log);
    } else if (move < CR_UNO_DRAW) {
        name_color(game, seat, move - CR_UNO_NAME_COLOR, log);
    } else {
        cri_uno_make_rare_move(game, seat, move, log);
    }
}

#endif
