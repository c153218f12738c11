/* Leaving the match, which voids any round that is under way. */
#include "core/chance.h"
#include "games/liars_poker/hooks.h"

/* Nobody paid to see these hands, so they go under the pile face down. The common cards follow. */
static void void_round(struct poker *game, struct events *log)
{
    const size_t held = (size_t)cards_on_table(game);
    const size_t piled = (size_t)deck_size(&game->rules) - held;
    uint8_t hands[CR_MAX_CARDS];

    cri_poker_forget_claims(game);
    tell(log, CR_EVENT_VOIDED, CR_SEAT_NONE, 0);
    memcpy(hands, game->cards, held);
    memmove(game->cards, game->cards + held, piled);
    memcpy(game->cards + piled, hands, held);
    note_put_under(log, (int)held);
    for (int seat = 0; seat < game->match.players; seat++) {
        if (game->sizes[seat] > 0) {
            tell(log, CR_EVENT_RETURNED, seat, game->sizes[seat]);
        }
        game->sizes[seat] = 0;
    }
    game->common_size = 0;
}

/* The game has no other move for a host. */
void cri_poker_leave(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct poker *game = edit_poker(state);
    const bool is_void = is_mid_round(&game->match);

    (void)move;
    cri_poker_put_out(game, seat, true, log);
    if (is_void) {
        void_round(game, log);
    }
    if (!cri_poker_end_if_alone(&game->match, log)) {
        (is_void ? cri_pass_deal : cri_replace_dealer)(&game->match, log);
    }
}
