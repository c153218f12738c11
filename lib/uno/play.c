/* What the rarer moves and cards of UNO do. */
#include "tuning.h"
#include "uno/hooks.h"
#include "uno/turn.h"

static void ask_for_target(struct uno *game, struct events *log)
{
    wait_for(&game->match, game->player, CR_PHASE_TARGET, log);
}

/* A 7 and a 0 come here only under seven_zero. */
void cri_uno_move_hands_or_run_steps(struct uno *game, int seat, int card, struct events *log)
{
    if (face_of(card)->symbol == 0) {
        cri_uno_rotate_hands(game, log);
        start_turn(game, next_seat(game, seat), log);
    } else if (card == CR_UNO_WILD_SHUFFLE) {
        cri_uno_shuffle_hands(game, seat, log);
        ask_for_color(game, log);
    } else if (is_custom(card) && !(steps_on(&game->rules, card) & TARGETED_STEPS)) {
        cri_uno_run_steps(game, CR_SEAT_NONE, log);
    } else {
        ask_for_target(game, log);
    }
}

/* Of a last card's effects only a penalty counts, and it cannot be answered. */
void cri_uno_go_out(struct uno *game, int seat, int card, struct events *log)
{
    if (is_draw_two(card) || card == CR_UNO_WILD_DRAW_FOUR) {
        add_to_penalty(game, is_draw_two(card) ? DRAW_TWO_PENALTY : DRAW_FOUR_PENALTY, log);
        draw_cards(game, next_seat(game, seat), game->pending, CR_DRAW_PENALTY, log);
    }
    cri_uno_end_round(game, seat, log);
}

static void name_target(struct uno *game, int seat, int target, struct events *log)
{
    tell_pair(log, CR_EVENT_TARGET, seat, target, 0);
    if (is_custom(top_card(game))) {
        cri_uno_run_steps(game, target, log);
        return;
    }
    cri_uno_swap_hands(game, seat, target, log);
    if (is_wild(top_card(game))) {
        ask_for_color(game, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

static void accept_penalty(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_ACCEPTED, seat, game->pending);
    set_exposed(game, 0, log);
    pay_penalty(game, seat, game->pending, log);
}

/* A challenge is settled by what the player held when the card went down. */
static void challenge_draw_four(struct uno *game, int challenger, struct events *log)
{
    const int accused = game->player;

    tell_pair(log, CR_EVENT_CHALLENGED, challenger, accused, 0);
    set_exposed(game, 0, log);
    cri_uno_show_hand(game, accused, challenger, log);
    if (game->bluffed) {
        tell_pair(log, CR_EVENT_VERDICT, accused, challenger, true);
        draw_cards(game, accused, DRAW_FOUR_PENALTY, CR_DRAW_BLUFF, log);
        start_turn(game, challenger, log);
    } else {
        tell_pair(log, CR_EVENT_VERDICT, challenger, accused, false);
        draw_cards(game, challenger, FAILED_CHALLENGE_PENALTY, CR_DRAW_FAILED_CHALLENGE, log);
        miss_turn(game, challenger, log);
    }
}

void cri_uno_make_rare_move(struct uno *game, int seat, cr_move move, struct events *log)
{
    if (move >= CR_UNO_CATCH) {
        tell_pair(log, CR_EVENT_CAUGHT, seat, move - CR_UNO_CATCH, 0);
        draw_cards(game, move - CR_UNO_CATCH, game->rules.uno_penalty, CR_DRAW_CAUGHT, log);
    } else if (move >= CR_UNO_TARGET) {
        name_target(game, seat, move - CR_UNO_TARGET, log);
    } else if (move == CR_UNO_CALL) {
        tell(log, CR_EVENT_CALLED, seat, 0);
        set_exposed(game, game->exposed & ~BIT(seat), log);
    } else if (move == CR_UNO_DEAL) {
        cri_uno_deal(game, log);
    } else if (move == CR_UNO_ACCEPT) {
        accept_penalty(game, seat, log);
    } else if (move == CR_UNO_CHALLENGE) {
        challenge_draw_four(game, seat, log);
    } else {
        cri_uno_answer_dare(game, move == CR_UNO_DONE, log);
    }
}

COLD static void make_and_tell(struct uno *game, int seat, cr_move move, struct events *log)
{
    make_move(game, seat, move, log);
}

FLATTEN void cri_uno_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    if (log) {
        make_and_tell(&state->uno, seat, move, log);
    } else {
        make_move(&state->uno, seat, move, NULL);
    }
}
