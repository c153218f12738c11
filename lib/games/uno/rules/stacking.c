/* The cards owed for a Draw Two or a Wild Draw Four, and passing them on. */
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

void pay_penalty(struct uno *game, int seat, int cards, struct events *log)
{
    draw_cards(game, seat, cards, CR_DRAW_PENALTY, log);
    miss_turn(game, seat, log);
}

static uint64_t stacking_faces(const struct uno *game)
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
    case STACKING_TWOS:
        return is_on_draw_two ? draw_twos : 0;
    default:
        return 0;
    }
}

/* Whether the options let anything be stacked on the top card. */
bool can_be_stacked_on(const struct uno *game)
{
    return stacking_faces(game) != 0;
}

/* With stacking the next seat is always asked, or being asked would tell what it holds. */
void demand_penalty(struct uno *game, struct events *log)
{
    const int victim = next_seat(game, game->player);
    const bool has_challenge = top_card(game) == CR_UNO_WILD_DRAW_FOUR &&
                               game->rules.draw_four == DRAW_FOUR_CHALLENGE &&
                               is_playing(&game->match, game->player);

    if (can_be_stacked_on(game) || has_challenge) {
        wait_for(&game->match, victim, CR_PHASE_RESPOND, log);
    } else {
        pay_penalty(game, victim, game->pending, log);
    }
}

struct move_set moves_in_response(const struct uno *game, int seat)
{
    const uint64_t challenge = game->prior_color != CR_COLOR_NONE ? HIGH(CR_UNO_CHALLENGE) : 0;

    return (struct move_set){usable_faces(game, seat) & stacking_faces(game),
                             HIGH(CR_UNO_ACCEPT) | challenge};
}

void accept_penalty(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_ACCEPTED, seat, game->pending);
    set_exposed(game, 0, log);
    pay_penalty(game, seat, game->pending, log);
}
