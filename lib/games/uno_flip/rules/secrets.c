/* Who sees which face. A seat sees the fronts of its own cards and the backs of all other hands. */
#include "core/moves.h"
#include "core/view.h"
#include "games/uno_flip/flip.h"

int cri_flip_face_of(const cr_state *state, int card, bool is_back)
{
    const int side = as_uno(state)->side ^ is_back;
    const int face = face_on_side(card, side);

    return face == UNSEEN ? UNSEEN : cri_flip_sides[side].faces[face].number;
}

static uint8_t one_face_of(const struct uno *game, int card, bool is_back)
{
    const int side = game->side ^ is_back;

    return (uint8_t)half_known(side, face_on_side(card, side));
}

static void conceal_hand(const struct uno *game, int viewer, int seat, struct pile *hand)
{
    for (int i = 0; is_mid_round(&game->match) && i < hand->size; i++) {
        hand->cards[i] =
            viewer == CR_SPECTATOR ? UNSEEN : one_face_of(game, hand->cards[i], viewer != seat);
    }
}

/* The discards show the front of their top card, and the pile the back of its own. */
void cri_flip_conceal(const cr_state *state, int viewer, int zone, struct pile *pile)
{
    const int top = zone == ZONE_DRAW ? 0 : pile->size - 1;

    if (zone < ZONE_DRAW) {
        conceal_hand(as_uno(state), viewer, zone, pile);
        return;
    }
    for (int i = 0; i < pile->size; i++) {
        pile->cards[i] =
            i == top ? one_face_of(as_uno(state), pile->cards[i], zone == ZONE_DRAW) : UNSEEN;
    }
}

void cri_flip_copy_known(const cr_state *state, cr_state *view)
{
    struct uno *known = edit_uno(view);

    cri_uno_copy_known(state, view);
    if (known->drawn != CR_CARD_NONE) {
        known->drawn = one_face_of(known, known->drawn, false);
    }
}

/* In an order of their own, since that of the hand would tell of its fronts. */
static void tell_backs(const cr_state *state, int seat, struct events *log)
{
    const uint32_t others = (uint32_t)((BIT(state->match.players) - 1) ^ BIT(seat));
    struct pile backs;

    cri_list_hand(state, seat, true, &backs);
    for (int i = 0; i < backs.size; i++) {
        insert_in_order(backs.cards, i, backs.cards[i]);
    }
    for (int i = 0; i < backs.size; i++) {
        tell_card(log, CR_EVENT_BACK, seat, CR_SEAT_NONE, backs.cards[i], 0,
                  is_mid_round(&state->match) ? others : EVERYONE);
    }
}

static cr_card back_of_pile(const cr_state *state)
{
    const struct uno *game = as_uno(state);

    return game->draw_size > 0 ? cri_flip_face_of(state, game->piles[pile_start(game)], true)
                               : CR_CARD_NONE;
}

/* Only what the views now show is told. A back that passed over the pile into a hand is not. */
static void tell_what_shows(const cr_state *before, const cr_state *after, struct events *log)
{
    const bool is_all_new = as_uno(before)->side != as_uno(after)->side ||
                            is_mid_round(&before->match) != is_mid_round(&after->match);

    FOR_EACH_BIT(seat, after->match.seated) {
        if (is_all_new || as_uno(before)->sizes[seat] != as_uno(after)->sizes[seat]) {
            tell_backs(after, seat, log);
        }
    }
    if (back_of_pile(before) != back_of_pile(after) || before->match.round != after->match.round) {
        tell_face_up(log, CR_EVENT_PILE_BACK, CR_SEAT_NONE, back_of_pile(after), 0);
    }
}

/* It serves for a host's moves too. */
void cri_flip_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    cr_state before;

    if (log) {
        before = *state;
    }
    (is_host_move(move) ? cri_uno_apply_host_move : cri_uno_apply)(state, seat, move, log);
    if (log) {
        reveal_draws(edit_uno(state), 1, log); /* for its back */
        const size_t told = log->count;
        tell_what_shows(&before, state, log);
        cri_keep_close_last(log, told);
    }
}
