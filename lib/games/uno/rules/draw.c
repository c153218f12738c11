/* Drawing cards, by choice or as a penalty, and what happens when the pile runs out. */
#include "games/uno/rules/rules.h"

bool can_draw(const struct uno *game)
{
    return game->draw_size > 0 || game->discard_size > 1;
}

/* Those of the pile, and the discards under the top one. */
int cards_to_be_had(const struct uno *game)
{
    return game->draw_size + game->discard_size - 1;
}

APART static void reshuffle(struct uno *game, struct events *log)
{
    const int top = top_card(game);

    game->draw_size = (uint8_t)(game->discard_size - 1);
    memmove(draw_pile(game), game->piles, game->draw_size);
    memset(game->piles, 0, (size_t)(UNO_CARDS - game->draw_size));
    game->piles[0] = (uint8_t)top;
    game->discard_size = 1;
    cri_shuffle_in_play(&game->match, draw_pile(game), game->draw_size);
    tell(log, CR_EVENT_RESHUFFLED, CR_SEAT_NONE, game->draw_size);
}

/* There must be a card to be had. */
static int draw_card(struct uno *game, int seat, int reason, struct events *log)
{
    if (game->draw_size == 0) {
        reshuffle(game, log);
    }
    const int card = take_top(game);
    give_card(game, seat, card);
    tell_taken(game, CR_EVENT_DREW, seat, card, reason, log);
    return card;
}

/* What is still owed when the cards run out is forgiven. */
void draw_cards(struct uno *game, int seat, int count, int reason, struct events *log)
{
    set_exposed(game, game->exposed & ~BIT(seat), log);
    if (has_bit(game->called, seat)) {
        end_early_call(game, false, log);
    }
    for (; count > 0 && can_draw(game); count--) {
        draw_card(game, seat, reason, log);
    }
}

void draw_by_choice(struct uno *game, int seat, struct events *log)
{
    int card;

    set_exposed(game, 0, log);
    end_early_call(game, false, log);
    do {
        card = draw_card(game, seat, CR_DRAW_CHOICE, log);
    } while (game->rules.draw_until && !has_bit(playable_faces(game, seat), card) &&
             can_draw(game));
    game->drawn = (int16_t)card;
    wait_for(&game->match, seat, CR_PHASE_DRAWN, log);
}

/* Nobody is ever made to bluff. */
struct move_set moves_after_drawing(const struct uno *game, int seat)
{
    const uint64_t card = BIT(game->drawn) & playable_faces(game, seat);
    const bool must_play =
        game->rules.must_play != MUST_PLAY_OFF && card &&
        !(game->drawn == CR_UNO_WILD_DRAW_FOUR && holds_color(game, seat, game->color));

    return (struct move_set){card, must_play ? 0 : HIGH(CR_UNO_PASS)};
}

void put_under_pile(struct uno *game, const uint8_t *cards, int count)
{
    memmove(draw_pile(game) - count, draw_pile(game), game->draw_size);
    memcpy(game->piles + UNO_CARDS - count, cards, (size_t)count);
    game->draw_size += (uint8_t)count;
}
