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
    struct pile pool;

    game->challenger = (int8_t)challenger;
    tell_pair(log, CR_EVENT_CHALLENGED, challenger, maker, 0);
    show_hands(game, log);
    cri_pool_cards(game, maker, &pool);
    cri_add_to_tally(&game->rules, pool.cards, pool.size, &table);
    if (cri_claim_holds(&game->rules, &claim, &table)) {
        tell_pair(log, CR_EVENT_VERDICT, challenger, maker, false);
        cri_poker_lose_round(game, challenger, log);
    } else {
        tell_pair(log, CR_EVENT_VERDICT, maker, challenger, true);
        cri_poker_lose_round(game, maker, log);
    }
    if (!cri_poker_end_if_alone(&game->match, log)) {
        cri_pass_deal(&game->match, log);
    }
}
