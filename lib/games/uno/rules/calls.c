/* Calling UNO, and catching a seat that has not. */
#include "games/uno/rules/rules.h"

/* The seat, as a set, if the size of its hand now calls for "UNO". */
uint64_t owes_call(const struct uno *game, int seat)
{
    return (uint64_t)((game->sizes[seat] == 1) & (game->rules.uno_call == CALL_MANUAL)) << seat;
}

void set_exposed(struct uno *game, uint64_t seats, struct events *log)
{
    FOR_EACH_BIT(seat, log ? game->exposed ^ seats : 0) {
        tell(log, has_bit(seats, seat) ? CR_EVENT_EXPOSED : CR_EVENT_SAFE, seat, 0);
    }
    game->exposed = (uint16_t)seats;
}

/* The duty to call goes with the cards. */
void expose_after_move(struct uno *game, uint64_t took_part, struct events *log)
{
    uint64_t exposed = game->exposed & ~took_part;

    FOR_EACH_BIT(seat, took_part) {
        exposed |= owes_call(game, seat);
    }
    set_exposed(game, exposed, log);
}

void call_uno(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_CALLED, seat, 0);
    set_exposed(game, game->exposed & ~BIT(seat), log);
}

void catch_seat(struct uno *game, int seat, int other, struct events *log)
{
    tell_pair(log, CR_EVENT_CAUGHT, seat, other, 0);
    draw_cards(game, other, game->rules.uno_penalty, CR_DRAW_CAUGHT, log);
}

/* The call and the catches that a seat may make, as the high half of a set of moves. */
uint64_t calls_and_catches(const struct uno *game, int seat)
{
    return (has_bit(game->exposed, seat) ? HIGH(CR_UNO_CALL) : 0) |
           (game->exposed & ~BIT(seat)) * HIGH(CR_UNO_CATCH);
}
