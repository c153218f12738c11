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

/* A seat that was knocked out has no cards, but counts for a fixed sum. */
int points_against(const struct uno *game, int seat)
{
    return is_playing(&game->match, seat) ? hand_points(game, seat)
                                          : edition_of(game)->knock_out_points;
}

/* Scores the round for its winner, whose own hand counts as `own_points`. Then the match ends or
 * the deal passes. */
APART FLATTEN void end_round(struct uno *game, int winner, int own_points, struct events *log)
{
    int32_t points[UNO_SEATS] = {0};

    clear_round(game, log);
    FOR_EACH_BIT(seat, game->match.seated & ~BIT(winner)) {
        points[seat] = points_against(game, seat);
    }
    points[winner] = own_points;
    const uint32_t winners = add_round(game, game->match.seated, winner, points, game->scores, log);
    if (winners) {
        cri_end_match(&game->match, winners, log);
    } else {
        cri_pass_deal(&game->match, log);
    }
}

void win_round(struct uno *game, int seat, struct events *log)
{
    tell(log, CR_EVENT_WENT_OUT, seat, 0);
    end_round(game, seat, 0, log);
}

/* Of a last card's effects only a penalty counts, and it cannot be answered. */
APART void go_out(struct uno *game, int seat, struct events *log)
{
    const struct edition *edition = edition_of(game);

    if (game->rules.places) {
        go_home(game, seat, log);
        return;
    }
    if (is_draw_card(top_face(game))) {
        add_to_penalty(game, top_face(game)->figure, log);
    }
    if (edition->follow_last_card && edition->follow_last_card(game, seat, log)) {
        return;
    }
    if (game->pending > 0) {
        draw_cards(game, next_seat(game, seat), game->pending, CR_DRAW_PENALTY, log);
    }
    win_round(game, seat, log);
}

int cri_uno_score(const cr_state *state, int seat)
{
    return as_uno(state)->scores[seat];
}
