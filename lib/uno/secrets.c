/* UNO's two secrets beside the cards: which one was just drawn, and whether a W4 is a bluff. */
#include <string.h>

#include "shuffle.h"
#include "uno/hooks.h"

void cri_uno_copy_known(const cr_state *state, cr_state *view)
{
    const struct uno *game = &state->uno;
    struct uno *known = &view->uno;
    const int viewer = view->match.viewer;

    known->player = game->player;
    known->prior_color = game->prior_color;
    known->color = game->color;
    known->direction = game->direction;
    known->pending = game->pending;
    known->exposed = game->exposed;
    memcpy(known->scores, game->scores, sizeof known->scores);
    if (game->match.phase == CR_PHASE_DRAWN) {
        known->drawn = (int8_t)(viewer == game->match.turn ? game->drawn : UNSEEN);
    }
    if (game->prior_color != CR_COLOR_NONE) {
        known->bluffed = viewer == game->player ? game->bluffed : UNSEEN;
    }
}

bool cri_uno_knows_own_moves(const cr_state *view)
{
    const struct uno *game = &view->uno;
    const int viewer = game->match.viewer;

    return game->unseen[viewer] == 0 && (viewer != game->match.turn || game->drawn != UNSEEN);
}

void cri_uno_fill_secrets(cr_state *state, struct stream *stream)
{
    struct uno *game = &state->uno;
    struct pile hand;

    if (game->drawn == UNSEEN) {
        cri_uno_list_hand(&game->hands[game->match.turn], &hand);
        cri_shuffle(stream, hand.cards, hand.size);
        game->drawn = (int8_t)hand.cards[0];
    }
    if (game->bluffed == UNSEEN) {
        game->bluffed = holds_color(game, game->player, game->prior_color);
    }
}
