/* What UNO's rules ask of each other, by the file that has each. Contracts are at the definitions.
 * The library is compiled as one unit, so a fast loop inlines these very functions. */
#ifndef CRI_UNO_RULES_H
#define CRI_UNO_RULES_H

#include "base/tuning.h"
#include "games/uno/hooks.h"

enum { DRAW_TWO_PENALTY = 2, DRAW_FOUR_PENALTY = 4, FAILED_CHALLENGE_PENALTY = 6 };

/* A bit for each move: `low` has the cards, the colours and `draw`, and `high` the rest. */
struct move_set {
    uint64_t low;
    uint64_t high;
};

#define HIGH(move) BIT((move)-64)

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

/* Tells of a card that comes to a hand, to those who see that hand. */
static inline void tell_taken(const struct uno *game, int kind, int seat, int card, int value,
                              struct events *log)
{
    if (log) {
        tell_card(log, kind, seat, CR_SEAT_NONE, card, value, seers_of(game, seat));
    }
}

static inline bool has_move(struct move_set set, cr_move move)
{
    return has_bit(move < 64 ? set.low : set.high, move & 63);
}

/* cards.c */
INTERNAL int list_deck(int deck, uint8_t *cards);
INTERNAL void list_hand(const struct hand *hand, struct pile *pile);
INTERNAL int hand_points(const struct hand *hand);
INTERNAL uint64_t faces_allowed_by(int option);

/* deal.c */
INTERNAL void deal_round(struct uno *game, struct events *log);

/* turn.c */
INTERNAL void settle_card(struct uno *game, struct events *log);
INTERNAL void start_turn(struct uno *game, int seat, struct events *log);
INTERNAL void miss_turn(struct uno *game, int seat, struct events *log);
INTERNAL uint64_t playable_faces(const struct uno *game, int seat);
INTERNAL uint64_t usable_faces(const struct uno *game, int seat);
INTERNAL struct move_set moves_in_play(const struct uno *game, int seat);
INTERNAL uint64_t jump_in_face(const struct uno *game);
INTERNAL void follow_card(struct uno *game, int seat, int card, int prior_color,
                          struct events *log);
INTERNAL void make_move(struct uno *game, int seat, cr_move move, struct events *log);

/* multi_play.c */
INTERNAL bool invites_more(const struct uno *game, int seat, int card);
INTERNAL struct move_set moves_for_more(const struct uno *game, int seat);
INTERNAL void finish_laying(struct uno *game, int seat, struct events *log);

/* draw.c */
INTERNAL bool can_draw(const struct uno *game);
INTERNAL int cards_to_be_had(const struct uno *game);
INTERNAL void draw_cards(struct uno *game, int seat, int count, int reason, struct events *log);
INTERNAL void draw_by_choice(struct uno *game, int seat, struct events *log);
INTERNAL struct move_set moves_after_drawing(const struct uno *game, int seat);
INTERNAL void put_under_pile(struct uno *game, const uint8_t *cards, int count);

/* effects.c */
INTERNAL void reverse_if(struct uno *game, bool reverses, struct events *log);
INTERNAL void ask_for_color(struct uno *game, struct events *log);
INTERNAL void name_color(struct uno *game, int seat, int color, struct events *log);
INTERNAL struct move_set moves_for_target(const struct uno *game, int seat);
INTERNAL void name_target(struct uno *game, int seat, int target, struct events *log);
INTERNAL bool has_effect(const struct uno *game, int card);
INTERNAL void take_effect(struct uno *game, int seat, int card, int prior_color,
                          struct events *log);

/* stacking.c */
INTERNAL void set_pending(struct uno *game, int cards, struct events *log);
INTERNAL void add_to_penalty(struct uno *game, int cards, struct events *log);
INTERNAL void pay_penalty(struct uno *game, int seat, int cards, struct events *log);
INTERNAL bool can_be_stacked_on(const struct uno *game);
INTERNAL void demand_penalty(struct uno *game, struct events *log);
INTERNAL struct move_set moves_in_response(const struct uno *game, int seat);
INTERNAL void accept_penalty(struct uno *game, int seat, struct events *log);

/* challenge.c */
INTERNAL void play_draw_four(struct uno *game, int seat, int prior_color, struct events *log);
INTERNAL void forget_challenge(struct uno *game);
INTERNAL void challenge_draw_four(struct uno *game, int challenger, struct events *log);

/* calls.c */
INTERNAL uint64_t owes_call(const struct uno *game, int seat);
INTERNAL void set_exposed(struct uno *game, uint64_t seats, struct events *log);
INTERNAL void expose_after_move(struct uno *game, uint64_t took_part, struct events *log);
INTERNAL void end_early_call(struct uno *game, bool was_used, struct events *log);
INTERNAL void expose_after_card(struct uno *game, int seat, struct events *log);
INTERNAL bool is_time_to_call_early(const struct uno *game, int seat);
INTERNAL void call_uno(struct uno *game, int seat, struct events *log);
INTERNAL void catch_seat(struct uno *game, int seat, int other, struct events *log);
INTERNAL uint64_t calls_and_catches(const struct uno *game, int seat);

/* hands.c */
INTERNAL void show_hand(const struct uno *game, int seat, int to, struct events *log);
INTERNAL void swap_hands(struct uno *game, int seat, int other, struct events *log);
INTERNAL void rotate_hands(struct uno *game, struct events *log);
INTERNAL void shuffle_hands(struct uno *game, int player, struct events *log);

/* custom.c */
INTERNAL void run_steps(struct uno *game, int target, struct events *log);
INTERNAL void answer_dare(struct uno *game, bool is_done, struct events *log);

/* score.c */
INTERNAL uint32_t leaders_at_target(const struct uno *game, uint32_t seated, const int32_t *scores);
INTERNAL uint32_t add_round(const struct uno *game, uint32_t seated, int went_out,
                            const int32_t *points, int32_t *scores, struct events *log);
INTERNAL void clear_round(struct uno *game, struct events *log);
INTERNAL void end_round(struct uno *game, int winner, struct events *log);
INTERNAL void go_out(struct uno *game, int seat, int card, struct events *log);
INTERNAL cr_status check_sheet(const struct uno *game, const int32_t *points, const int32_t *scores,
                               uint32_t *seated);

/* places.c */
INTERNAL void bench(struct uno *game, int seat);
INTERNAL void send_home(struct uno *game, int seat, struct events *log);
INTERNAL uint32_t first_place(const struct uno *game);
INTERNAL bool end_if_all_placed(struct uno *game, struct events *log);
INTERNAL void go_home(struct uno *game, int seat, int card, struct events *log);

/* leave.c */
INTERNAL void leave_match(struct uno *game, int seat, struct events *log);

/* join.c */
INTERNAL cr_status check_join(const struct uno *game, int seat);
INTERNAL void join_match(struct uno *game, int seat, struct events *log);

/* referee.c */
INTERNAL void give_penalty(struct uno *game, int seat, struct events *log);
INTERNAL void stop_round(struct uno *game, struct events *log);

/* legal.c */
INTERNAL struct move_set moves_on_turn(const struct uno *game, int seat);
INTERNAL struct move_set legal_set(const struct uno *game, int seat);
INTERNAL int list_in_order_of_play(const struct uno *game, uint64_t set, int32_t *seats);

/* refusals.c */
INTERNAL cr_status fault_of(const struct uno *game, int seat, cr_move move);

#endif
