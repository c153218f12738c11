/* Calling UNO, and catching a seat that has not. */
#include "games/uno/rules/rules.h"

/* The seat, as a set, if the size of its hand now calls for "UNO". */
uint64_t owes_call(const struct uno *game, int seat)
{
    return (uint64_t)((game->sizes[seat] == 1) & (game->rules.uno_call != CALL_AUTO)) << seat;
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

void end_early_call(struct uno *game, bool was_used, struct events *log)
{
    if (log && game->called) {
        tell(log, CR_EVENT_CALL_ENDED, lowest_bit(game->called), was_used);
    }
    game->called = 0;
}

/* A card ends the chance to catch anybody else, and exposes its player unless that called early. */
void expose_after_card(struct uno *game, int seat, struct events *log)
{
    set_exposed(game, owes_call(game, seat) & ~(uint64_t)game->called, log);
    end_early_call(game, has_bit(game->called, seat), log);
}

/* Whether the moment is right for an early call. It needs no card that fits. */
bool is_time_to_call_early(const struct uno *game, int seat)
{
    const uint64_t phases =
        BIT(CR_PHASE_PLAY) | BIT(CR_PHASE_DRAWN) | BIT(CR_PHASE_RESPOND) | BIT(CR_PHASE_MORE);

    return game->rules.uno_call == CALL_EARLY && seat == game->match.turn &&
           game->sizes[seat] == 2 && has_bit(phases, game->match.phase);
}

void call_uno(struct uno *game, int seat, struct events *log)
{
    const bool is_early = !has_bit(game->exposed, seat);

    tell(log, CR_EVENT_CALLED, seat, is_early);
    game->called |= (uint16_t)(is_early ? BIT(seat) : 0);
    set_exposed(game, game->exposed & ~BIT(seat), log);
}

/* Play goes on with the same turn and phase, unless the cards knock the seat out. */
void punish(struct uno *game, int seat, int reason, struct events *log)
{
    draw_cards(game, seat, game->rules.uno_penalty, reason, log);
    if (!is_playing(&game->match, seat)) {
        play_on_without(game, log);
    }
}

void catch_seat(struct uno *game, int seat, int other, struct events *log)
{
    tell_pair(log, CR_EVENT_CAUGHT, seat, other, 0);
    punish(game, other, CR_DRAW_CAUGHT, log);
}

/* The call and the catches that a seat may make, as the high half of a set of moves. */
uint64_t calls_and_catches(const struct uno *game, int seat)
{
    const bool may_call =
        has_bit(game->exposed, seat) || (is_time_to_call_early(game, seat) && !game->called);

    if (!is_playing(&game->match, seat)) {
        return 0;
    }
    return (may_call ? HIGH(ACT_CALL) : 0) | (game->exposed & ~BIT(seat)) * HIGH(ACT_CATCH);
}
