/* Drawing cards, by choice or as a penalty, and what happens when the pile runs out. */
#include "games/uno/rules/rules.h"

/* Those of the pile, the discards under the top one, and any that were set aside. */
int cards_to_be_had(const struct uno *game)
{
    return game->draw_size + game->discard_size - 1 + game->aside_size;
}

bool can_draw(const struct uno *game)
{
    return game->draw_size > 0 || cards_to_be_had(game) > 0;
}

/* The discards go in front of the cards that were set aside, and all are shuffled. */
APART static void reshuffle(struct uno *game, struct events *log)
{
    const int under = game->discard_size - 1;
    const uint8_t top = game->piles[under];

    game->draw_size = (uint8_t)cards_to_be_had(game);
    game->aside_size = 0;
    memmove(draw_pile(game), game->piles, (size_t)under);
    memset(game->piles, 0, (size_t)pile_start(game));
    game->piles[0] = top;
    game->discard_size = 1;
    cri_shuffle_in_play(&game->match, draw_pile(game), game->draw_size);
    note_new_pile(log, game->draw_size);
    tell(log, CR_EVENT_RESHUFFLED, CR_SEAT_NONE, game->draw_size);
}

/* There must be a card to be had. `id` is the game's own, read before any loop. */
static int draw_card(struct uno *game, cr_game id, int seat, int reason, struct events *log)
{
    restate_game(game, id);
    if (RARELY(game->draw_size == 0)) {
        reshuffle(game, log);
        restate_game(game, id);
    }
    reveal_draws(game, 1, log);
    const int card = take_top(game);
    add_card(game, seat, card);
    tell_taken(game, CR_EVENT_DREW, seat, card, reason, log);
    if (has_mercy(game) && RARELY(game->sizes[seat] == game->rules.mercy)) {
        edition_of(game)->knock_out(game, seat, log);
        restate_game(game, id);
    }
    return card;
}

/* What is still owed when the cards run out, or the seat is knocked out, is forgiven. */
static bool can_take_more(const struct uno *game, int seat)
{
    return can_draw(game) && (!has_mercy(game) || is_playing(&game->match, seat));
}

/* A seat that has to draw can no longer be caught, and its early call lapses. */
static void start_drawing(struct uno *game, int seat, struct events *log)
{
    set_exposed(game, game->exposed & ~BIT(seat), log);
    if (has_bit(game->called, seat)) {
        end_early_call(game, false, log);
    }
}

void draw_cards(struct uno *game, int seat, int count, int reason, struct events *log)
{
    const cr_game id = game_id((const cr_state *)game);

    start_drawing(game, seat, log);
    for (; count > 0 && can_take_more(game, seat); count--) {
        draw_card(game, id, seat, reason, log);
    }
}

/* Draws until a card of the colour in force comes. A wild does not stop it. */
FLATTEN void draw_to_color(struct uno *game, int seat, int reason, struct events *log)
{
    const cr_game id = game_id((const cr_state *)game);

    start_drawing(game, seat, log);
    for (bool has_come = false; !has_come && can_take_more(game, seat);) {
        has_come = face_at(game, face_on(game, draw_card(game, id, seat, reason, log)))->color ==
                   game->color;
    }
}

void draw_by_choice(struct uno *game, int seat, struct events *log)
{
    const cr_game id = game_id((const cr_state *)game);
    int card;

    set_exposed(game, 0, log);
    end_early_call(game, false, log);
    do {
        card = draw_card(game, id, seat, CR_DRAW_CHOICE, log);
    } while (game->rules.draw_until && can_take_more(game, seat) &&
             !has_move(playable_faces(game, seat), face_on(game, card)));
    if (has_mercy(game) && !is_playing(&game->match, seat)) {
        play_on_after(game, seat, log);
        return;
    }
    game->drawn = (int16_t)card;
    wait_for(&game->match, seat, CR_PHASE_DRAWN, log);
}

/* Nobody is ever made to bluff. */
struct move_set moves_after_drawing(const struct uno *game, int seat)
{
    const int face = face_on(game, game->drawn);
    const struct move_set drawn =
        side_up(game)->count > 64 ? just(face) : (struct move_set){BIT(face), 0};
    struct move_set moves = common_moves(drawn, playable_faces(game, seat));

    if (game->rules.must_play == MUST_PLAY_OFF || !has_any(moves) ||
        (moves.low & bluffs_of(game, seat))) {
        moves.high |= HIGH(ACT_PASS);
    }
    return moves;
}

void put_under_pile(struct uno *game, const uint8_t *cards, int count, struct events *log)
{
    memmove(draw_pile(game) - count, draw_pile(game), game->draw_size);
    memcpy(game->piles + MOST_UNO_CARDS - game->aside_size - count, cards, (size_t)count);
    game->draw_size += (uint8_t)count;
    note_put_under(log, count);
}
