/* The end of a round, at the library's table or at one with real cards. */
#include "games/uno/rules/rules.h"

uint32_t leaders_at_target(const struct uno *game, uint32_t seated, const int32_t *scores)
{
    uint64_t at_target = 0;
    uint64_t lowest = 0;
    int32_t least = INT32_MAX;

    FOR_EACH_BIT(seat, seated) {
        at_target |= (uint64_t)(scores[seat] >= game->rules.target) << seat;
        lowest = scores[seat] < least ? 0 : lowest;
        least = scores[seat] < least ? scores[seat] : least;
        lowest |= (uint64_t)(scores[seat] == least) << seat;
    }
    return (uint32_t)(at_target && game->rules.scoring == SCORING_LOWEST ? lowest : at_target);
}

/* Returns the winners of the match, if any. Only the options of `game` are read. */
uint32_t add_round(const struct uno *game, uint32_t seated, int went_out, const int32_t *points,
                   int32_t *scores, struct events *log)
{
    const uint32_t side = side_of(game, went_out);
    const bool is_lowest = game->rules.scoring == SCORING_LOWEST;
    int32_t others = 0;

    FOR_EACH_BIT(seat, seated & ~side) {
        others += points[seat];
    }
    FOR_EACH_BIT(seat, game->rules.places ? 0 : is_lowest ? seated : side) {
        const int32_t gain = is_lowest ? points[seat] : others;
        scores[seat] += gain;
        tell_score(log, seat, scores[seat], gain);
    }
    return game->rules.target == 0 ? side : leaders_at_target(game, seated, scores);
}

/* Drops what was unsettled, and turns the hands face up. */
void clear_round(struct uno *game, struct events *log)
{
    settle_card(game, log);
    set_exposed(game, 0, log);
    FOR_EACH_BIT(seat, log ? game->match.seated : 0) {
        show_hand(game, seat, CR_SEAT_NONE, log);
    }
}

/* Scores the hands for the seat that has won the round, and ends the match or passes the deal. */
void end_round(struct uno *game, int winner, struct events *log)
{
    int32_t points[UNO_SEATS] = {0};

    clear_round(game, log);
    FOR_EACH_BIT(seat, game->match.seated) {
        points[seat] = hand_points(&game->hands[seat]);
    }
    const uint32_t winners = add_round(game, game->match.seated, winner, points, game->scores, log);
    if (winners) {
        cri_end_match(&game->match, winners, log);
    } else {
        cri_pass_deal(&game->match, log);
    }
}

/* Of a last card's effects only a penalty counts, and it cannot be answered. */
APART void go_out(struct uno *game, int seat, int card, struct events *log)
{
    if (game->rules.places) {
        go_home(game, seat, card, log);
        return;
    }
    if (is_draw_two(card) || card == CR_UNO_WILD_DRAW_FOUR) {
        add_to_penalty(game, is_draw_two(card) ? DRAW_TWO_PENALTY : DRAW_FOUR_PENALTY, log);
        draw_cards(game, next_seat(game, seat), game->pending, CR_DRAW_PENALTY, log);
    }
    tell(log, CR_EVENT_WENT_OUT, seat, 0);
    end_round(game, seat, log);
}

static int deck_points(const struct uno *game)
{
    uint8_t deck[UNO_CARDS];
    int points = 0;

    for (int left = list_deck(game->rules.deck, deck); left > 0; left--) {
        points += face_of(deck[left - 1])->points;
    }
    return points;
}

cr_status check_sheet(const struct uno *game, const int32_t *points, const int32_t *scores,
                      uint32_t *seated)
{
    const int32_t target = game->rules.target;
    int points_left = deck_points(game);
    bool is_over = false;

    for (int seat = 0; seat < game->match.players; seat++) {
        const int partner = partner_of(game, seat);
        const bool has_left = points[seat] == CR_UNO_SEAT_LEFT;
        if (points[seat] < CR_UNO_SEAT_LEFT || points[seat] > points_left || scores[seat] < 0 ||
            scores[seat] > (target ? target + UNO_DECK_POINTS : MAX_TARGET) ||
            scores[seat] != scores[partner] || has_left != (points[partner] == CR_UNO_SEAT_LEFT)) {
            return CR_ERR_RANGE;
        }
        points_left -= has_left ? 0 : points[seat];
        *seated |= (uint32_t)!has_left << seat;
        is_over = is_over || (target > 0 && scores[seat] >= target);
    }
    return is_over || is_one_side(game, *seated) ? CR_ERR_MATCH_OVER : CR_OK;
}
