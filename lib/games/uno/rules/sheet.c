/* The score sheet of a match that is played with real cards. */
#include "games/uno/rules/rules.h"

/* On the side where they are worth most. */
static int deck_points(const struct uno *game)
{
    struct uno table = *game;
    uint8_t deck[MOST_UNO_CARDS];
    int points = 0;

    table.side = edition_of(game)->sides[1] != NULL;
    for (int left = edition_of(game)->list_deck(game->rules.deck, deck); left > 0; left--) {
        points += face_at(&table, face_on(&table, deck[left - 1]))->points;
    }
    return points;
}

static bool is_possible_hand(const struct uno *game, int32_t points, int points_left)
{
    return points == CR_UNO_KNOCKED_OUT ? game->rules.mercy > 0
                                        : points >= CR_UNO_SEAT_LEFT && points <= points_left;
}

static cr_status check_sheet(const struct uno *game, const int32_t *points, const int32_t *scores,
                             uint32_t *seated)
{
    const int32_t target = game->rules.target;
    int points_left = deck_points(game);
    bool is_over = false;

    for (int seat = 0; seat < game->match.players; seat++) {
        const int partner = partner_of(game, seat);
        const bool has_left = points[seat] == CR_UNO_SEAT_LEFT;
        if (!is_possible_hand(game, points[seat], points_left) || scores[seat] < 0 ||
            scores[seat] > (target ? target + edition_of(game)->most_points : MAX_TARGET) ||
            scores[seat] != scores[partner] || has_left != (points[partner] == CR_UNO_SEAT_LEFT)) {
            return CR_ERR_RANGE;
        }
        points_left -= points[seat] < 0 ? 0 : points[seat];
        *seated |= (uint32_t)!has_left << seat;
        is_over = is_over || (target > 0 && scores[seat] >= target);
    }
    return is_over || is_one_side(game, *seated) ? CR_ERR_MATCH_OVER : CR_OK;
}

/* As `cr_uno_score_round`, once the arguments are known to be of the right size. */
cr_status add_to_sheet(const struct uno *game, int went_out, const int32_t *hands, int32_t *scores,
                       uint32_t *winners)
{
    int32_t points[UNO_SEATS] = {0};
    uint32_t seated = 0;
    const cr_status status = check_sheet(game, hands, scores, &seated);

    if (status == CR_OK) {
        FOR_EACH_BIT(seat, seated) {
            points[seat] = hands[seat] == CR_UNO_KNOCKED_OUT ? edition_of(game)->knock_out_points
                                                             : hands[seat];
        }
        *winners = add_round(game, seated, went_out, points, scores, NULL);
    }
    return status;
}
