/* The cards owed for a draw card, and passing them on. */
#include "games/uno/rules/rules.h"

void set_pending(struct uno *game, int cards, struct events *log)
{
    if (log && cards != game->pending) {
        tell(log, CR_EVENT_PENDING, CR_SEAT_NONE, cards);
    }
    game->pending = (uint16_t)cards;
}

void add_to_penalty(struct uno *game, int cards, struct events *log)
{
    set_pending(game, smaller(game->pending + cards, MAX_PENDING), log);
}

/* The seat takes what the card on top and its stack demand. */
void draw_penalty(struct uno *game, int seat, int reason, struct events *log)
{
    if (edition_of(game)->draw_penalty) {
        edition_of(game)->draw_penalty(game, seat, reason, log);
    } else {
        draw_cards(game, seat, game->pending, reason, log);
    }
}

static void pay_penalty(struct uno *game, int seat, struct events *log)
{
    draw_penalty(game, seat, CR_DRAW_PENALTY, log);
    lose_turn(game, seat, log);
}

/* Whether the options let a card be stacked on the top one. */
static bool stacks(const struct uno *game, const struct face *card)
{
    const int owed = penalty_of(top_face(game));
    const int added = penalty_of(card);

    switch (owed > 0 && added > 0 ? game->rules.stacking : STACKING_OFF) {
    case STACKING_SAME:
        return added == owed;
    case STACKING_UP:
        return added >= owed;
    case STACKING_ANY:
        return true;
    case STACKING_TWOS:
        return added == 2 && owed == 2;
    default:
        return false;
    }
}

bool can_be_stacked_on(const struct uno *game)
{
    return game->rules.stacking != STACKING_OFF && stacks(game, top_face(game));
}

/* With two seats in the round, a card that reverses and then draws comes back to its player. */
bool falls_on_its_player(const struct uno *game)
{
    return top_face(game)->symbol == CR_SYMBOL_REVERSE_DRAW && count_bits(game->match.playing) == 2;
}

/* With stacking the next seat is always asked, or being asked would tell what it holds. */
void demand_penalty(struct uno *game, struct events *log)
{
    const int victim = next_seat(game, game->player);

    if (can_be_stacked_on(game) ||
        (invites_challenge(game) && is_playing(&game->match, game->player))) {
        wait_for(&game->match, victim, CR_PHASE_RESPOND, log);
    } else {
        pay_penalty(game, victim, log);
    }
}

struct move_set moves_in_response(const struct uno *game, int seat)
{
    struct move_set moves = {0, HIGH(ACT_ACCEPT)};
    struct move_set answers = {0, 0};

    if (game->prior_color != CR_COLOR_NONE) {
        moves.high |= HIGH(ACT_CHALLENGE);
    }
    if (game->rules.stacking != STACKING_OFF) {
        answers = usable_faces(game, seat);
        answers.low &= side_up(game)->draw_cards;
    }
    FOR_EACH_MOVE(face, answers) {
        const uint64_t is_answer = stacks(game, face_at(game, face));
        moves.low |= just(face).low * is_answer;
        moves.high |= just(face).high * is_answer;
    }
    return moves;
}

void accept_penalty(struct uno *game, int seat, struct events *log)
{
    end_early_call(game, false, log);
    tell(log, CR_EVENT_ACCEPTED, seat, game->pending);
    set_exposed(game, 0, log);
    pay_penalty(game, seat, log);
}
