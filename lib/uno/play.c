/* What each move of UNO does. */
#include "uno/hooks.h"
#include "uno/legal.h"

static void add_to_penalty(struct uno *game, int cards, struct events *log)
{
    const int total = game->pending + cards;

    set_pending(game, total < MAX_PENDING ? total : MAX_PENDING, log);
}

/* With stacking the next seat is always asked, or being asked would tell what it holds. */
static void demand_penalty(struct uno *game, struct events *log)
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

static void play_reverse(struct uno *game, int seat, struct events *log)
{
    reverse(game, log);
    const int next = next_seat(game, seat);
    if (next_seat(game, next) == seat && game->rules.two_player_reverse == REVERSE_SKIPS) {
        miss_turn(game, next, log);
    } else {
        start_turn(game, next, log);
    }
}

/* Guilt is fixed now, and only for a card that starts a stack. */
static void play_draw_four(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (game->pending == 0 && game->rules.draw_four == DRAW_FOUR_CHALLENGE) {
        game->prior_color = (int8_t)prior_color;
        game->bluffed = holds_color(game, seat, prior_color);
    }
    add_to_penalty(game, DRAW_FOUR_PENALTY, log);
    ask_for_color(game, log);
}

static void ask_for_target(struct uno *game, struct events *log)
{
    wait_for(&game->match, game->player, CR_PHASE_TARGET, log);
}

static void take_effect(struct uno *game, int seat, int card, int prior_color, struct events *log)
{
    switch (face_of(card)->symbol) {
    case 0: /* only under seven_zero, as is 7 */
        cri_uno_rotate_hands(game, log);
        start_turn(game, next_seat(game, seat), log);
        break;
    case 7:
    case CR_UNO_WILD_SWAP:
        ask_for_target(game, log);
        break;
    case CR_UNO_SKIP:
        miss_turn(game, next_seat(game, seat), log);
        break;
    case CR_UNO_REVERSE:
        play_reverse(game, seat, log);
        break;
    case CR_UNO_DRAW_TWO:
        add_to_penalty(game, DRAW_TWO_PENALTY, log);
        demand_penalty(game, log);
        break;
    case CR_UNO_WILD:
        ask_for_color(game, log);
        break;
    case CR_UNO_WILD_DRAW_FOUR:
        play_draw_four(game, seat, prior_color, log);
        break;
    case CR_UNO_WILD_SHUFFLE:
        cri_uno_shuffle_hands(game, seat, log);
        ask_for_color(game, log);
        break;
    default:
        if (steps_on(&game->rules, card) & TARGETED_STEPS) {
            ask_for_target(game, log);
        } else {
            cri_uno_run_steps(game, CR_SEAT_NONE, log);
        }
    }
}

static inline bool has_effect(const struct uno *game, int card)
{
    const uint64_t actions = FACES_OF_RANK(CR_UNO_SKIP) | FACES_OF_RANK(CR_UNO_REVERSE) |
                             FACES_OF_RANK(CR_UNO_DRAW_TWO) | WILD_FACES;
    const uint64_t seven_zero = game->rules.seven_zero ? FACES_OF_RANK(7) | FACES_OF_RANK(0) : 0;

    return has_bit(actions | seven_zero, card);
}

/* Of a last card's effects only a penalty counts, and it cannot be answered. */
static void go_out(struct uno *game, int seat, int card, struct events *log)
{
    if (is_draw_two(card) || card == CR_UNO_WILD_DRAW_FOUR) {
        add_to_penalty(game, is_draw_two(card) ? DRAW_TWO_PENALTY : DRAW_FOUR_PENALTY, log);
        draw_cards(game, next_seat(game, seat), game->pending, CR_DRAW_PENALTY, log);
    }
    cri_uno_end_round(game, seat, log);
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
        go_out(game, seat, card, log);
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

static void name_color(struct uno *game, int seat, int color, struct events *log)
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

static void apply_rare_move(struct uno *game, int seat, cr_move move, struct events *log)
{
    if (move < CR_UNO_DRAW) {
        name_color(game, seat, move - CR_UNO_NAME_COLOR, log);
    } else if (move >= CR_UNO_CATCH) {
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

void cri_uno_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct uno *game = &state->uno;

    if (move < UNO_FACES) {
        play_card(game, seat, move, log);
    } else if (move == CR_UNO_DRAW) {
        draw_by_choice(game, seat, log);
    } else if (move == CR_UNO_PASS) {
        pass(game, seat, log);
    } else {
        apply_rare_move(game, seat, move, log);
    }
}
