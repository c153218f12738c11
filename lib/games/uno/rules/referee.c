/* What a referee may do: give a penalty, and stop a round when its time is up. */
#include "games/uno/rules/rules.h"

void give_penalty(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_PENALIZED, seat, 0);
    punish(game, seat, CR_DRAW_REFEREE, log);
}

/* The hand that is worth least. Ties go to fewer cards, and then to the first in the order of play
 * from the seat on turn. */
static int best_hand(const struct uno *game)
{
    int32_t seats[CR_MAX_SEATS];
    const int count = list_in_order_of_play(game, game->match.playing, seats);
    int best = CR_SEAT_NONE;
    int least = INT32_MAX;

    for (int i = 0; i < count; i++) {
        const int burden =
            hand_points(game, seats[i]) * (MOST_UNO_CARDS + 1) + game->sizes[seats[i]];
        best = burden < least ? seats[i] : best;
        least = smaller(least, burden);
    }
    return best;
}

void stop_round(struct uno *game, struct events *log)
{
    const int winner = best_hand(game);

    tell(log, CR_EVENT_STOPPED, winner, 0);
    if (!game->rules.places) {
        end_round(game, winner, hand_points(game, winner), log);
        return;
    }
    do {
        send_home(game, best_hand(game), log);
    } while (!end_if_all_placed(game, log));
}
