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

static void skip_everyone(struct uno *game, int seat, struct events *log)
{
    for (int other = next_seat(game, seat); log && other != seat; other = next_seat(game, other)) {
        tell(log, CR_EVENT_SKIPPED, other, 0);
    }
    start_turn(game, seat, log);
}

void name_color(struct uno *game, int seat, int color, struct events *log)
{
    const struct edition *edition = edition_of(game);
    const uint64_t steps =
        is_playing(&game->match, seat) ? steps_on(&game->rules, top_face(game)) : 0;

    game->color = (int8_t)color;
    tell(log, CR_EVENT_COLOR, seat, public_color(game, color));
    if (game->player == CR_SEAT_NONE || has_bit(steps, STEP_AGAIN)) {
        start_turn(game, seat, log);
    } else if (edition->follow_color && edition->follow_color(game, seat, log)) {
        return;
    } else if (game->pending > 0) {
        demand_penalty(game, log);
    } else if (has_bit(steps, STEP_SKIP)) {
        miss_turn(game, next_seat(game, seat), log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

struct move_set moves_for_target(const struct uno *game, int seat)
{
    const uint64_t decline = top_face(game)->symbol == CR_SYMBOL_SWAP ? HIGH(ACT_PASS) : 0;

    return (struct move_set){0, (game->match.playing & ~BIT(seat)) * HIGH(ACT_TARGET) | decline};
}

/* Whether the player of a card must name another seat. */
bool needs_target(const struct uno *game, const struct face *face)
{
    return face->symbol == CR_SYMBOL_SWAP || (steps_on(&game->rules, face) & TARGETED_STEPS) ||
           (game->rules.seven_zero && is_number(face, 7));
}

void name_target(struct uno *game, int seat, int target, struct events *log)
{
    tell_pair(log, CR_EVENT_TARGET, seat, target, 0);
    if (top_face(game)->symbol == CR_SYMBOL_CUSTOM) {
        run_steps(game, target, log);
        return;
    }
    swap_hands(game, seat, target, log);
    if (is_wild(top_face(game))) {
        ask_for_color(game, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

/* Of the numbers, only a 7 and a 0 come here, and only under `seven_zero`. */
APART static void take_rare_effect(struct uno *game, int seat, int prior_color, struct events *log)
{
    const struct face *face = top_face(game);

    if (needs_target(game, face)) {
        wait_for(&game->match, seat, CR_PHASE_TARGET, log);
    } else if (face->symbol == CR_SYMBOL_NUMBER) {
        rotate_hands(game, log);
        start_turn(game, next_seat(game, seat), log);
    } else if (face->symbol == CR_SYMBOL_SHUFFLE) {
        shuffle_hands(game, seat, log);
        ask_for_color(game, log);
    } else if (face->symbol == CR_SYMBOL_CUSTOM) {
        run_steps(game, CR_SEAT_NONE, log);
    } else if (face->symbol == CR_SYMBOL_SKIP_EVERYONE) {
        skip_everyone(game, seat, log);
    } else {
        edition_of(game)->take_effect(game, seat, prior_color, log);
    }
}

bool has_effect(const struct uno *game, int face)
{
    const struct side *side = side_up(game);
    const uint64_t plain = side->numbers ^ (game->rules.seven_zero ? side->sevens_and_zeros : 0);

    return (side->count > 64 && face >= 64) || !has_bit(plain, face);
}

/* Starts the effect of the card on top. */
void take_effect(struct uno *game, int seat, int prior_color, struct events *log)
{
    const struct face *face = top_face(game);

    if (face->symbol == CR_SYMBOL_SKIP || face->symbol == CR_SYMBOL_REVERSE) {
        skip_or_reverse(game, seat, face->symbol == CR_SYMBOL_REVERSE, log);
    } else if (face->symbol == CR_SYMBOL_DRAW && !is_wild(face)) {
        add_to_penalty(game, face->figure, log);
        demand_penalty(game, log);
    } else if (face->symbol == CR_SYMBOL_WILD) {
        ask_for_color(game, log);
    } else if (face->symbol == CR_SYMBOL_DRAW) {
        play_wild_draw(game, seat, prior_color, log);
    } else {
        take_rare_effect(game, seat, prior_color, log);
    }
}
