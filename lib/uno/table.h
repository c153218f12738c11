/* The small acts that UNO's rules are made of. */
#ifndef CRI_UNO_TABLE_H
#define CRI_UNO_TABLE_H

#include "uno/uno.h"

static inline uint8_t *draw_pile(struct uno *game)
{
    return game->piles + UNO_CARDS - game->draw_size;
}

/* The draw pile must not be empty. */
static inline int take_top(struct uno *game)
{
    uint8_t *top = draw_pile(game);
    const int card = *top;

    game->draw_size--;
    *top = 0;
    return card;
}

static inline void give_card(struct uno *game, int seat, int card)
{
    add_card(&game->hands[seat], card);
    game->sizes[seat]++;
}

static inline void discard(struct uno *game, int card)
{
    game->piles[game->discard_size++] = (uint8_t)card;
    game->top = (uint8_t)card;
    game->color = face_of(card)->color;
}

static inline bool can_draw(const struct uno *game)
{
    return game->draw_size > 0 || game->discard_size > 1;
}

void cri_uno_reshuffle(struct uno *game, struct events *log);

/* There must be a card to be had. */
static inline int draw_card(struct uno *game, int seat, int reason, struct events *log)
{
    if (game->draw_size == 0) {
        cri_uno_reshuffle(game, log);
    }
    const int card = take_top(game);
    give_card(game, seat, card);
    tell_face_down(log, CR_EVENT_DREW, seat, card, reason);
    return card;
}

static inline void set_exposed(struct uno *game, uint64_t seats, struct events *log)
{
    FOR_EACH_BIT(seat, log ? game->exposed ^ seats : 0) {
        tell(log, has_bit(seats, seat) ? CR_EVENT_EXPOSED : CR_EVENT_SAFE, seat, 0);
    }
    game->exposed = (uint16_t)seats;
}

/* The seat, as a set, if the size of its hand now calls for "UNO". */
static inline uint64_t owes_call(const struct uno *game, int seat)
{
    return (uint64_t)((game->sizes[seat] == 1) & (game->rules.uno_call == CALL_MANUAL)) << seat;
}

static inline void set_pending(struct uno *game, int cards, struct events *log)
{
    if (log && cards != game->pending) {
        tell(log, CR_EVENT_PENDING, CR_SEAT_NONE, cards);
    }
    game->pending = (uint16_t)cards;
}

/* What is still owed when the cards run out is forgiven. */
static inline void draw_cards(struct uno *game, int seat, int count, int reason, struct events *log)
{
    set_exposed(game, game->exposed & ~BIT(seat), log);
    for (; count > 0 && can_draw(game); count--) {
        draw_card(game, seat, reason, log);
    }
}

static inline void forget_challenge(struct uno *game)
{
    game->prior_color = CR_COLOR_NONE;
    game->bluffed = false;
}

/* Forgets all that was being settled about the last card. */
static inline void settle(struct uno *game, struct events *log)
{
    game->drawn = CR_CARD_NONE;
    game->player = CR_SEAT_NONE;
    forget_challenge(game);
    set_pending(game, 0, log);
}

static inline void start_turn(struct uno *game, int seat, struct events *log)
{
    settle(game, log);
    wait_for(&game->match, seat, CR_PHASE_PLAY, log);
}

static inline void miss_turn(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_SKIPPED, seat, 0);
    start_turn(game, next_seat(game, seat), log);
}

static inline void pay_penalty(struct uno *game, int seat, int cards, struct events *log)
{
    draw_cards(game, seat, cards, CR_DRAW_PENALTY, log);
    miss_turn(game, seat, log);
}

static inline void reverse_if(struct uno *game, bool reverses, struct events *log)
{
    game->direction ^= reverses;
    if (log && reverses) {
        tell(log, CR_EVENT_REVERSED, CR_SEAT_NONE,
             game->direction == LEFT ? CR_DIRECTION_LEFT : CR_DIRECTION_RIGHT);
    }
}

static inline void ask_for_color(struct uno *game, struct events *log)
{
    wait_for(&game->match, game->player, CR_PHASE_COLOR, log);
}

enum { DRAW_TWO_PENALTY = 2, DRAW_FOUR_PENALTY = 4, FAILED_CHALLENGE_PENALTY = 6 };

/* piles.c */
void cri_uno_put_under_pile(struct uno *game, const uint8_t *cards, int count);

/* hands.c: a hand is shown to one seat, or to all with `CR_SEAT_NONE`. */
void cri_uno_show_hand(const struct uno *game, int seat, int to, struct events *log);
void cri_uno_swap_hands(struct uno *game, int seat, int other, struct events *log);
void cri_uno_rotate_hands(struct uno *game, struct events *log);
void cri_uno_shuffle_hands(struct uno *game, int player, struct events *log);

/* deal.c */
void cri_uno_deal(struct uno *game, struct events *log);

/* custom.c */
void cri_uno_run_steps(struct uno *game, int target, struct events *log);
void cri_uno_answer_dare(struct uno *game, bool is_done, struct events *log);

/* score.c */
void cri_uno_clear_round(struct uno *game, struct events *log);
void cri_uno_end_round(struct uno *game, int went_out, struct events *log);
uint32_t cri_uno_leaders_at_target(const struct uno *game, uint32_t seated, const int32_t *scores);

#endif
