/* A seat joins a match that has begun. */
#include "games/uno/rules/rules.h"

cr_status check_join(const struct uno *game, int seat)
{
    const int phase = game->match.phase;

    if (is_in(&game->match, seat)) {
        return CR_ERR_SEAT_IN;
    }
    if (phase != CR_PHASE_PLAY) {
        return phase == CR_PHASE_DEAL ? CR_OK : CR_ERR_WRONG_PHASE;
    }
    return cards_to_be_had(game) >= game->rules.hand_size ? CR_OK : CR_ERR_NOTHING_TO_DRAW;
}

/* Where the lowest score wins, coming late must be no advantage. */
static void catch_up(struct uno *game, int seat, struct events *log)
{
    int32_t highest = 0;

    FOR_EACH_BIT(other, game->match.seated) {
        highest = game->scores[other] > highest ? game->scores[other] : highest;
    }
    if (highest > game->scores[seat]) {
        tell_score(log, seat, highest, highest - game->scores[seat]);
        game->scores[seat] = highest;
    }
}

void join_match(struct uno *game, int seat, struct events *log)
{
    cri_reseat(&game->match, seat);
    tell(log, CR_EVENT_JOINED, seat, 0);
    if (game->rules.scoring == SCORING_LOWEST) {
        catch_up(game, seat, log);
    }
    if (game->match.phase == CR_PHASE_PLAY) {
        draw_cards(game, seat, game->rules.hand_size, CR_DRAW_JOINING, log);
    }
}
