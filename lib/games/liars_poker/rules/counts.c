/* The cards that each seat is due: losing a round, going out, and being the last one in. */
#include "games/liars_poker/hooks.h"

static void set_count(struct poker *game, int seat, int count, struct events *log)
{
    tell_score(log, seat, count, count - game->counts[seat]);
    game->counts[seat] = (uint8_t)count;
}

void cri_poker_put_out(struct poker *game, int seat, bool has_left, struct events *log)
{
    set_count(game, seat, 0, log);
    cri_unseat(&game->match, seat);
    tell(log, CR_EVENT_OUT, seat, has_left);
}

void cri_poker_lose_round(struct poker *game, int seat, struct events *log)
{
    const bool gains = game->rules.loser == LOSER_HAS_MORE;
    const int count = game->counts[seat] + (gains ? 1 : -1);

    game->loser = (int8_t)seat;
    if (count == 0 || (gains && count > game->rules.count_limit)) {
        cri_poker_put_out(game, seat, false, log);
    } else {
        set_count(game, seat, count, log);
    }
}

bool cri_poker_end_if_alone(struct match *match, struct events *log)
{
    const bool is_alone = has_one_bit(match->seated);

    if (is_alone) {
        cri_end_match(match, match->seated, log);
    }
    return is_alone;
}
