/* The Flip and the Wild Draw Color. */
#include "games/uno_flip/flip.h"

void reverse_cards(uint8_t *cards, int count)
{
    for (uint8_t *first = cards, *last = cards + count; last - first > 1; first++) {
        const uint8_t card = *--last;
        *last = *first;
        *first = card;
    }
}

/* Both piles are turned over as blocks. The new top card sets the colour, and does no more. */
static void turn_over(struct uno *game, int seat, struct events *log)
{
    game->side ^= 1;
    reverse_cards(game->piles, game->discard_size);
    reverse_cards(draw_pile(game), game->draw_size);
    note_turned_over(log, game->draw_size);
    game->top = (uint8_t)face_on(game, game->piles[game->discard_size - 1]);
    game->color = top_face(game)->color;
    FOR_EACH_BIT(holder, game->match.playing) {
        turn_hand(game, holder);
    }
    tell_face(game, CR_EVENT_FLIPPED, seat, game->top, log);
    FOR_EACH_BIT(holder, log ? game->match.playing : 0) {
        tell_hand(game, CR_EVENT_FACE, holder, CR_SEAT_NONE, BIT(holder), log);
    }
}

static void take_flip_effect(struct uno *game, int seat, int prior_color, struct events *log)
{
    if (top_face(game)->symbol == CR_SYMBOL_DRAW_COLOR) {
        play_wild_draw(game, seat, prior_color, log);
        return;
    }
    turn_over(game, seat, log);
    if (is_wild(top_face(game))) {
        ask_for_color(game, log);
    } else {
        start_turn(game, next_seat(game, seat), log);
    }
}

static bool open_with_flip(struct uno *game, struct events *log)
{
    const bool is_flip = top_face(game)->symbol == CR_SYMBOL_FLIP;

    if (is_flip) {
        turn_over(game, CR_SEAT_NONE, log);
        lead(game, left_of(&game->match, game->match.dealer), log);
    }
    return is_flip;
}

static void draw_flip_penalty(struct uno *game, int seat, int reason, struct events *log)
{
    if (top_face(game)->symbol == CR_SYMBOL_DRAW_COLOR) {
        draw_to_color(game, seat, reason, log);
    } else {
        draw_cards(game, seat, game->pending, reason, log);
    }
}

/* A last Flip still flips. A last Wild Draw Color needs its colour before it can be drawn for. */
static bool follow_last_flip_card(struct uno *game, int seat, struct events *log)
{
    const int symbol = top_face(game)->symbol;

    if (symbol == CR_SYMBOL_FLIP) {
        turn_over(game, seat, log);
    } else if (symbol == CR_SYMBOL_DRAW_COLOR) {
        start_settling(game, seat);
        ask_for_color(game, log);
    }
    return symbol == CR_SYMBOL_DRAW_COLOR;
}

/* A Wild Draw Color that a Flip only turned up has no `prior_color`, and costs nothing. */
static bool follow_flip_color(struct uno *game, int seat, struct events *log)
{
    const bool is_last = game->sizes[seat] == 0;

    if (top_face(game)->symbol != CR_SYMBOL_DRAW_COLOR ||
        (!is_last && game->prior_color == CR_COLOR_NONE)) {
        return false;
    }
    if (is_last) {
        draw_to_color(game, next_seat(game, seat), CR_DRAW_PENALTY, log);
        win_round(game, seat, log);
    } else {
        demand_penalty(game, log);
    }
    return true;
}

const struct edition cri_flip_edition = {
    .sides = {&cri_flip_sides[CR_SIDE_LIGHT], &cri_flip_sides[CR_SIDE_DARK]},
    .most_cards = FLIP_CARDS,
    .most_copies = 4,
    .most_points = 1480,
    .list_deck = list_flip_deck,
    .keeping = &cri_flip_keeping,
    .face_memory = &cri_flip_face_memory,
    .take_effect = take_flip_effect,
    .open_with = open_with_flip,
    .follow_color = follow_flip_color,
    .follow_last_card = follow_last_flip_card,
    .draw_penalty = draw_flip_penalty,
    .advise = advise_in_flip,
};
