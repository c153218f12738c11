/* What the action cards and the wilds do, and naming a colour or a target for them. */
#include "games/uno/rules/rules.h"

void reverse_if(struct uno *game, bool reverses, struct events *log)
{
    game->direction ^= reverses;
    if (log && reverses) {
        tell(log, CR_EVENT_REVERSED, CR_SEAT_NONE,
             game->direction == LEFT ? CR_DIRECTION_LEFT : CR_DIRECTION_RIGHT);
    }
}

/* With two seats in the game, a Reverse is a Skip as well. */
static void skip_or_reverse(struct uno *game, int seat, bool reverses, struct events *log)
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

void ask_for_color(struct uno *game, struct events *log)
{
    wait_for(&game->match, game->player, CR_PHASE_COLOR, log);
}

void name_color(struct uno *game, int seat, int color, struct events *log)
{
    const uint64_t steps =
        is_playing(&game->match, seat) ? steps_on(&game->rules, top_card(game)) : 0;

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

static void ask_for_target(struct uno *game, struct events *log)
{
    wait_for(&game->match, game->player, CR_PHASE_TARGET, log);
}

struct move_set moves_for_target(const struct uno *game, int seat)
{
    const uint64_t decline = top_card(game) == CR_UNO_WILD_SWAP ? HIGH(CR_UNO_PASS) : 0;

    return (struct move_set){0, (game->match.playing & ~BIT(seat)) * HIGH(CR_UNO_TARGET) | decline};
}

void name_target(struct uno *game, int seat, int target, struct events *log)
{
    tell_pair(log, CR_EVENT_TARGET, seat, target, 0);
    if (is_custom(top_card(game))) {
        run_steps(game, target, log);
        return;
    }
    swap_hands(game, seat, target, log);
    if (is_wild(top_card(game))) {
        ask_for_color(game, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

/* A 7 and a 0 come here only under seven_zero. */
APART static void move_hands_or_run_steps(struct uno *game, int seat, int card, struct events *log)
{
    if (face_of(card)->symbol == 0) {
        rotate_hands(game, log);
        start_turn(game, next_seat(game, seat), log);
    } else if (card == CR_UNO_WILD_SHUFFLE) {
        shuffle_hands(game, seat, log);
        ask_for_color(game, log);
    } else if (is_custom(card) && !(steps_on(&game->rules, card) & TARGETED_STEPS)) {
        run_steps(game, CR_SEAT_NONE, log);
    } else {
        ask_for_target(game, log);
    }
}

bool has_effect(const struct uno *game, int card)
{
    const uint64_t seven_zero = game->rules.seven_zero ? FACES_OF_RANK(7) | FACES_OF_RANK(0) : 0;

    return has_bit(ACTION_FACES | WILD_FACES | seven_zero, card);
}

void take_effect(struct uno *game, int seat, int card, int prior_color, struct events *log)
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
        move_hands_or_run_steps(game, seat, card, log);
    }
}
