/* Discard All, Wild Reverse Draw Four, Wild Color Roulette, and the mercy rule. */
#include "games/uno_no_mercy/no_mercy.h"

/* The other cards of its colour go under it, and have no effect. */
static void discard_all(struct uno *game, int seat, struct events *log)
{
    const int played = game->top;
    const int held_before = game->sizes[seat];

    game->discard_size--;
    FOR_EACH_BIT(face, game->hands[seat].held & faces_of_color(game, game->color)) {
        for (int copies = copies_held(game, seat, face); copies > 0; copies--) {
            discard(game, remove_face(game, seat, face), face);
            tell_face(game, CR_EVENT_DISCARDED, seat, face, log);
        }
    }
    discard(game, played, played);
    if (game->sizes[seat] < held_before) {
        set_exposed(game, owes_call(game, seat), log);
    }
    if (game->sizes[seat] == 0) {
        win_round(game, seat, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

FLATTEN static void take_mercy_effect(struct uno *game, int seat, int prior_color,
                                      struct events *log)
{
    restate_game(game, CR_GAME_UNO_NO_MERCY);
    if (top_face(game)->symbol == CR_SYMBOL_DISCARD_ALL) {
        discard_all(game, seat, log);
    } else if (top_face(game)->symbol == CR_SYMBOL_REVERSE_DRAW) {
        reverse_if(game, true, log);
        play_wild_draw(game, seat, prior_color, log);
    } else {
        wait_for(&game->match, next_seat(game, seat), CR_PHASE_COLOR, log);
    }
}

/* In Roulette it is the next seat that has named the colour, and now turns up cards for it. */
FLATTEN static bool follow_mercy_color(struct uno *game, int seat, struct events *log)
{
    restate_game(game, CR_GAME_UNO_NO_MERCY);
    if (top_face(game)->symbol == CR_SYMBOL_ROULETTE) {
        draw_to_color(game, seat, CR_DRAW_ROULETTE, log);
        lose_turn(game, seat, log);
        return true;
    }
    if (falls_on_its_player(game)) {
        wait_for(&game->match, seat, CR_PHASE_RESPOND, log);
        return true;
    }
    return false;
}

/* A last Wild Reverse Draw Four turns the direction before it is drawn for. */
static bool follow_last_mercy_card(struct uno *game, int seat, struct events *log)
{
    (void)seat;
    reverse_if(game, top_face(game)->symbol == CR_SYMBOL_REVERSE_DRAW, log);
    return false;
}

/* The hand goes face down after those that are aside already, and the draw pile makes room. */
APART FLATTEN static void knock_out(struct uno *game, int seat, struct events *log)
{
    struct pile hand;

    restate_game(game, CR_GAME_UNO_NO_MERCY);
    list_faces(game, seat, &hand);
    memmove(draw_pile(game) - hand.size, draw_pile(game),
            (size_t)game->draw_size + game->aside_size);
    memcpy(game->piles + MOST_UNO_CARDS - hand.size, hand.cards, (size_t)hand.size);
    game->aside_size += (uint8_t)hand.size;
    empty_hand(game, seat);
    bench(game, seat);
    tell(log, CR_EVENT_KNOCKED_OUT, seat, hand.size);
}

const struct edition cri_no_mercy_edition = {
    .sides = {&cri_no_mercy_side},
    .most_cards = MERCY_CARDS,
    .most_copies = 8,
    .most_points = 2840 + (UNO_SEATS - 1) * KNOCK_OUT_POINTS,
    .list_deck = list_mercy_deck,
    .take_effect = take_mercy_effect,
    .follow_color = follow_mercy_color,
    .follow_last_card = follow_last_mercy_card,
    .knock_out = knock_out,
    .knock_out_points = KNOCK_OUT_POINTS,
    .advise = advise_without_mercy,
};
