/* What UNO's rules ask of each other, by the file that has each. Contracts are at the definitions.
 * The library is compiled as one unit, so a fast loop inlines these very functions. */
#ifndef CRI_UNO_RULES_H
#define CRI_UNO_RULES_H

#include "core/chance.h"
#include "games/uno/hooks.h"

/* Where the top of the draw pile is in `piles`. */
static inline int pile_start(const struct uno *game)
{
    return MOST_UNO_CARDS - (edition_of(game)->knock_out ? game->aside_size : 0) - game->draw_size;
}

static inline uint8_t *draw_pile(struct uno *game)
{
    return game->piles + pile_start(game);
}

/* To be called before anything depends on the top `count` cards of the draw pile. */
static inline void reveal_draws(struct uno *game, int count, struct events *log)
{
    reveal_top(log, draw_pile(game), game->draw_size, count);
}

/* The draw pile must not be empty. */
static inline int take_top(struct uno *game)
{
    const int top = pile_start(game);
    const int card = game->piles[top];

    game->draw_size--;
    game->piles[top] = 0;
    return card;
}

/* Puts a card on the discards. Its face sets the colour in force. */
static inline void discard(struct uno *game, int card, int face)
{
    game->piles[game->discard_size++] = (uint8_t)card;
    game->top = (uint8_t)face;
    game->color = face_at(game, face)->color;
}

/* ../numbering.c */
INTERNAL const struct face *face_numbered(const struct game *game, cr_card card);
INTERNAL int color_of_card(const struct game *game, cr_card card);
INTERNAL int public_color(const struct uno *game, int color);
INTERNAL cr_move public_move(const struct uno *game, int move);
INTERNAL int own_move(const struct uno *game, cr_move move);

/* cards.c */
INTERNAL void add_card(struct uno *game, int seat, int card);
INTERNAL int remove_face(struct uno *game, int seat, int face);
INTERNAL void empty_hand(struct uno *game, int seat);
INTERNAL struct move_set held_faces(const struct uno *game, int seat);
INTERNAL int copies_held(const struct uno *game, int seat, int face);
INTERNAL void list_faces(const struct uno *game, int seat, struct pile *faces);
INTERNAL void list_hand(const struct uno *game, int seat, struct pile *cards);
INTERNAL int hand_points(const struct uno *game, int seat);
INTERNAL struct move_set faces_allowed_by(const struct uno *game, int option);

/* telling.c */
INTERNAL void tell_face(const struct uno *game, int kind, int seat, int face, struct events *log);
INTERNAL void tell_taken(const struct uno *game, int kind, int seat, int card, int reason,
                         struct events *log);
INTERNAL void tell_hand(const struct uno *game, int kind, int seat, int other, uint64_t witnesses,
                        struct events *log);

/* deal.c */
INTERNAL void lead(struct uno *game, int seat, struct events *log);
INTERNAL void deal_round(struct uno *game, struct shared_decks *decks, struct events *log);

/* turn.c */
INTERNAL void settle_card(struct uno *game, struct events *log);
INTERNAL void start_turn(struct uno *game, int seat, struct events *log);
INTERNAL void miss_turn(struct uno *game, int seat, struct events *log);
INTERNAL void lose_turn(struct uno *game, int seat, struct events *log);
INTERNAL struct move_set playable_faces(const struct uno *game, int seat);
INTERNAL struct move_set usable_faces(const struct uno *game, int seat);
INTERNAL struct move_set moves_in_play(const struct uno *game, int seat);
INTERNAL uint64_t jump_in_face(const struct uno *game);
INTERNAL void start_settling(struct uno *game, int seat);
INTERNAL void follow_card(struct uno *game, int seat, int prior_color, struct events *log);
INTERNAL void make_move(struct uno *game, int seat, int move, struct events *log);

/* multi_play.c */
INTERNAL bool invites_more(const struct uno *game, int seat, int face);
INTERNAL struct move_set moves_for_more(const struct uno *game, int seat);
INTERNAL void finish_laying(struct uno *game, int seat, struct events *log);

/* draw.c */
INTERNAL int cards_to_be_had(const struct uno *game);
INTERNAL bool can_draw(const struct uno *game);
INTERNAL void draw_cards(struct uno *game, int seat, int count, int reason, struct events *log);
INTERNAL void draw_to_color(struct uno *game, int seat, int reason, struct events *log);
INTERNAL void draw_by_choice(struct uno *game, int seat, struct events *log);
INTERNAL struct move_set moves_after_drawing(const struct uno *game, int seat);
INTERNAL void put_under_pile(struct uno *game, const uint8_t *cards, int count, struct events *log);

/* effects.c */
INTERNAL void reverse_if(struct uno *game, bool reverses, struct events *log);
INTERNAL void ask_for_color(struct uno *game, struct events *log);
INTERNAL void name_color(struct uno *game, int seat, int color, struct events *log);
INTERNAL struct move_set moves_for_target(const struct uno *game, int seat);
INTERNAL bool needs_target(const struct uno *game, const struct face *face);
INTERNAL void name_target(struct uno *game, int seat, int target, struct events *log);
INTERNAL bool has_effect(const struct uno *game, int face);
INTERNAL void take_effect(struct uno *game, int seat, int prior_color, struct events *log);

/* stacking.c */
INTERNAL void set_pending(struct uno *game, int cards, struct events *log);
INTERNAL void add_to_penalty(struct uno *game, int cards, struct events *log);
INTERNAL void draw_penalty(struct uno *game, int seat, int reason, struct events *log);
INTERNAL bool can_be_stacked_on(const struct uno *game);
INTERNAL bool falls_on_its_player(const struct uno *game);
INTERNAL void demand_penalty(struct uno *game, struct events *log);
INTERNAL struct move_set moves_in_response(const struct uno *game, int seat);
INTERNAL void accept_penalty(struct uno *game, int seat, struct events *log);

/* challenge.c */
enum { EXTRA_FOR_A_FAILED_CHALLENGE = 2 };
INTERNAL uint64_t bluffs_of(const struct uno *game, int seat);
INTERNAL bool invites_challenge(const struct uno *game);
INTERNAL void play_wild_draw(struct uno *game, int seat, int prior_color, struct events *log);
INTERNAL void forget_challenge(struct uno *game);
INTERNAL void challenge_wild_draw(struct uno *game, int challenger, struct events *log);

/* calls.c */
INTERNAL uint64_t owes_call(const struct uno *game, int seat);
INTERNAL void set_exposed(struct uno *game, uint64_t seats, struct events *log);
INTERNAL void expose_after_move(struct uno *game, uint64_t took_part, struct events *log);
INTERNAL void end_early_call(struct uno *game, bool was_used, struct events *log);
INTERNAL void expose_after_card(struct uno *game, int seat, struct events *log);
INTERNAL bool is_time_to_call_early(const struct uno *game, int seat);
INTERNAL void call_uno(struct uno *game, int seat, struct events *log);
INTERNAL void punish(struct uno *game, int seat, int reason, struct events *log);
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
INTERNAL int points_against(const struct uno *game, int seat);
INTERNAL void end_round(struct uno *game, int winner, int own_points, struct events *log);
INTERNAL void win_round(struct uno *game, int seat, struct events *log);
INTERNAL void go_out(struct uno *game, int seat, struct events *log);

/* sheet.c */
INTERNAL cr_status add_to_sheet(const struct uno *game, int went_out, const int32_t *hands,
                                int32_t *scores, uint32_t *winners);

/* places.c */
INTERNAL void bench(struct uno *game, int seat);
INTERNAL void send_home(struct uno *game, int seat, struct events *log);
INTERNAL uint32_t first_place(const struct uno *game);
INTERNAL bool end_if_all_placed(struct uno *game, struct events *log);
INTERNAL void go_home(struct uno *game, int seat, struct events *log);

/* leave.c */
INTERNAL void play_on_after(struct uno *game, int seat, struct events *log);
INTERNAL void play_on_without(struct uno *game, struct events *log);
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
INTERNAL cr_status why_not_playing(const struct uno *game);
INTERNAL cr_status fault_of(const struct uno *game, int seat, int move);

#endif
