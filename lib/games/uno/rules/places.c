/* Playing on for places, and the order of the seats once any match is over. */
#include "games/uno/rules/rules.h"

/* The seat stays in the match, but takes no more part in the round. */
void bench(struct uno *game, int seat)
{
    game->benched[game->benched_count++] = (uint8_t)seat;
    cri_set_playing(&game->match, game->match.playing & ~BIT(seat));
}

void send_home(struct uno *game, int seat, struct events *log)
{
    bench(game, seat);
    tell(log, CR_EVENT_HOME, seat, game->benched_count);
}

/* The first seat home wins, or if there is none the seat that is left. */
uint32_t first_place(const struct uno *game)
{
    return game->benched_count > 0 ? (uint32_t)BIT(game->benched[0]) : game->match.playing;
}

/* Once only one seat has cards, the match is over. */
bool end_if_all_placed(struct uno *game, struct events *log)
{
    const bool is_over = count_bits(game->match.playing) == 1;

    if (is_over) {
        clear_round(game, log);
        cri_end_match(&game->match, first_place(game), log);
    }
    return is_over;
}

/* While others play on, a last card still skips, reverses, sets a colour and is drawn for. It moves
 * no hands, runs no steps and cannot be challenged. */
void go_home(struct uno *game, int seat, struct events *log)
{
    const struct face *face = top_face(game);

    send_home(game, seat, log);
    if (end_if_all_placed(game, log)) {
        return;
    }
    start_settling(game, seat);
    add_to_penalty(game, penalty_of(face), log);
    if (is_wild(face)) {
        ask_for_color(game, log);
    } else if (is_draw_card(face)) {
        demand_penalty(game, log);
    } else if (face->symbol == CR_SYMBOL_SKIP) {
        miss_turn(game, next_seat(game, seat), log);
    } else {
        reverse_if(game, face->symbol == CR_SYMBOL_REVERSE, log);
        start_turn(game, next_seat(game, seat), log);
    }
}

/* The seats that are home come in order. The rest go by score, or in a single round by hand. */
int cri_uno_standing(const cr_state *state, int seat)
{
    const struct uno *game = as_uno(state);
    const uint8_t *home = memchr(game->benched, seat, game->benched_count);
    int points = 0;

    if (home && game->rules.places) {
        return (int)(home - game->benched) - UNO_SEATS;
    }
    if (game->rules.target > 0) {
        return game->rules.scoring == SCORING_LOWEST ? game->scores[seat] : -game->scores[seat];
    }
    FOR_EACH_BIT(member, side_of(game, seat)) {
        points += points_against(game, member);
    }
    return points;
}

int cri_uno_partner(const cr_state *state, int seat)
{
    return partner_of(as_uno(state), seat);
}
