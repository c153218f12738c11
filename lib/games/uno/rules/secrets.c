/* Who sees what. Beside the cards there are two secrets: which one was just drawn, and whether a
 * Wild Draw Four is a bluff. */
#include "base/shuffle.h"
#include "games/uno/rules/rules.h"

/* Between rounds, and after the last, the hands lie face up. */
bool cri_uno_sees(const cr_state *state, int viewer, int zone)
{
    return zone < ZONE_DRAW
               ? sees_hand_of(as_uno(state), viewer, zone) || !is_mid_round(&state->match)
               : zone == ZONE_DISCARD;
}

void cri_uno_copy_known(const cr_state *state, cr_state *view)
{
    const struct uno *game = as_uno(state);
    struct uno *known = edit_uno(view);
    const int viewer = view->match.viewer;

    known->side = game->side;
    known->player = game->player;
    known->prior_color = game->prior_color;
    known->color = game->color;
    known->direction = game->direction;
    known->pending = game->pending;
    known->exposed = game->exposed;
    known->called = game->called;
    known->benched_count = game->benched_count;
    memcpy(known->benched, game->benched, sizeof known->benched);
    memcpy(known->scores, game->scores, sizeof known->scores);
    if (game->match.phase == CR_PHASE_DRAWN) {
        known->drawn =
            (int16_t)(sees_hand_of(game, viewer, game->match.turn) ? game->drawn : UNSEEN);
    }
    if (game->prior_color != CR_COLOR_NONE) {
        known->bluffed = sees_hand_of(game, viewer, game->player) ? game->bluffed : UNSEEN;
    }
}

bool cri_uno_knows_own_moves(const cr_state *view)
{
    const struct uno *game = as_uno(view);
    const int viewer = game->match.viewer;

    return game->unseen[viewer] == 0 &&
           (viewer != game->match.turn || game->drawn == CR_CARD_NONE ||
            face_on(game, game->drawn) != UNSEEN);
}

/* Picks the drawn card by chance from those of the hand that have its face, if that is known. */
static void pick_drawn(struct uno *game, struct stream *stream)
{
    const int face = face_on(game, game->drawn);
    struct pile hand;
    int i = 0;

    list_hand(game, game->match.turn, &hand);
    if (memchr(hand.cards, game->drawn, (size_t)hand.size)) {
        return;
    }
    cri_shuffle(stream, hand.cards, hand.size);
    while (face != UNSEEN && face_on(game, hand.cards[i]) != face) {
        i++;
    }
    game->drawn = hand.cards[i];
}

void cri_uno_fill_secrets(cr_state *state, struct stream *stream)
{
    struct uno *game = edit_uno(state);

    if (game->drawn != CR_CARD_NONE) {
        pick_drawn(game, stream);
    }
    if (game->bluffed == UNSEEN) {
        game->bluffed = holds_color(game, game->player, game->prior_color);
    }
}
