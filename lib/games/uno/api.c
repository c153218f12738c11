/* The functions of <cardrules/uno.h>. */
#include "api/caller.h"
#include "games/uno/rules/rules.h"

static bool is_uno_card(cr_card card)
{
    return card >= 0 && card < UNO_FACES;
}

int cr_uno_card_color(cr_card card)
{
    return is_uno_card(card) ? face_of(card)->color : CR_COLOR_NONE;
}

int cr_uno_card_rank(cr_card card)
{
    return is_uno_card(card) && !is_wild(card) ? face_of(card)->symbol : -1;
}

cr_status cr_uno_points(const cr_card *cards, size_t count, int32_t *points)
{
    int32_t sum = 0;

    if (!points || (!cards && count > 0)) {
        return CR_ERR_NULL;
    }
    if (count > CR_MAX_CARDS) {
        return CR_ERR_TOO_MANY_CARDS;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_uno_card(cards[i])) {
            return CR_ERR_NO_SUCH_CARD;
        }
        sum += face_of(cards[i])->points;
    }
    *points = sum;
    return CR_OK;
}

static bool is_uno(const cr_state *state)
{
    return is_of_family(state, CR_GAME_UNO);
}

int cr_uno_direction(const cr_state *state)
{
    if (!is_uno(state)) {
        return 0;
    }
    return as_uno(state)->direction == LEFT ? CR_DIRECTION_LEFT : CR_DIRECTION_RIGHT;
}

cr_card cr_uno_top(const cr_state *state)
{
    return is_uno(state) && as_uno(state)->discard_size > 0 ? top_card(as_uno(state))
                                                            : CR_CARD_NONE;
}

cr_status cr_uno_discards(const cr_state *state, cr_card *cards, size_t capacity, size_t *count)
{
    struct pile discards;

    if (!is_uno(state)) {
        return state_fault(state);
    }
    cri_uno_get_cards(state, ZONE_DISCARD, &discards);
    return give_cards(&discards, cards, capacity, count);
}

int cr_uno_color(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->color : CR_COLOR_NONE;
}

int cr_uno_prior_color(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->prior_color : CR_COLOR_NONE;
}

int cr_uno_pending(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->pending : 0;
}

int cr_uno_player(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->player : CR_SEAT_NONE;
}

cr_card cr_uno_drawn(const cr_state *state)
{
    if (!is_uno(state)) {
        return CR_CARD_NONE;
    }
    return as_uno(state)->drawn == UNSEEN ? CR_CARD_HIDDEN : as_uno(state)->drawn;
}

uint32_t cr_uno_exposed(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->exposed : 0;
}

int cr_uno_called(const cr_state *state)
{
    return is_uno(state) && as_uno(state)->called ? lowest_bit(as_uno(state)->called)
                                                  : CR_SEAT_NONE;
}

cr_status cr_uno_home(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    if (!is_uno(state)) {
        return state_fault(state);
    }
    return give_seats(as_uno(state)->benched, as_uno(state)->benched_count, seats, capacity, count);
}

int32_t cr_uno_score(const cr_state *state, int seat)
{
    return is_uno(state) && is_seat(&state->match, seat) ? as_uno(state)->scores[seat] : 0;
}

cr_status cr_uno_score_round(const cr_rules *rules, int went_out, const int32_t *hand_points,
                             int32_t *scores, size_t count, uint32_t *winners)
{
    uint32_t seated = 0;

    if (!is_uno(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    const struct uno *game = as_uno(as_state(rules));
    if (!hand_points || !scores || !winners) {
        return CR_ERR_NULL;
    }
    if (!is_seat(&game->match, went_out)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (count != game->match.players || hand_points[went_out] != 0) {
        return CR_ERR_RANGE;
    }
    const cr_status status = check_sheet(game, hand_points, scores, &seated);
    if (status == CR_OK) {
        *winners = add_round(game, seated, went_out, hand_points, scores, NULL);
    }
    return status;
}
