/* Challenging a claim. */
#include "games/liars_poker/hooks.h"

static void show_hands(const struct poker *game, struct events *log)
{
    const uint8_t *card = game->cards;

    for (int seat = 0; log && seat < game->match.players; seat++) {
        for (int i = 0; i < game->sizes[seat]; i++) {
            tell_face_up(log, CR_EVENT_SHOWN, seat, *card++, 0);
        }
    }
}

void cri_poker_challenge(struct poker *game, int challenger, struct events *log)
{
    const int maker = game->match.neighbor[RIGHT][challenger];
    const struct claim claim = cri_claim_of(&game->rules, game->last_claim);
    struct tally table = {0};

    game->challenger = (int8_t)challenger;
    tell_pair(log, CR_EVENT_CHALLENGED, challenger, maker, 0);
    show_hands(game, log);
    cri_tally_pool(game, maker, &table);
    const bool was_lie = !cri_claim_holds(&game->rules, &claim, &table);
    const int loser = was_lie ? maker : challenger;
    tell_pair(log, CR_EVENT_VERDICT, loser, was_lie ? challenger : maker, was_lie);
    cri_poker_lose_round(game, loser, log);
    if (!cri_poker_end_if_alone(&game->match, log)) {
        cri_pass_deal(&game->match, log);
    }
}
