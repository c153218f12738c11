/* The functions of <cardrules/uno.h>. */
#include "api/caller.h"
#include "core/view.h"
#include "games/uno/memory/memory.h"

static bool is_uno_card(cr_card card)
{
    return card >= 0 && card < UNO_FACES;
}

int cr_uno_card_color(cr_card card)
{
    return is_uno_card(card) ? cri_uno_side.faces[card].color : CR_COLOR_NONE;
}

int cr_uno_card_rank(cr_card card)
{
    return is_uno_card(card) && card < CR_UNO_WILD ? card % cri_uno_side.ranks : -1;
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
        sum += cri_uno_side.faces[cards[i]].points;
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
    return is_uno(state) && as_uno(state)->discard_size > 0 ? top_face(as_uno(state))->number
                                                            : CR_CARD_NONE;
}

cr_status cr_uno_discards(const cr_state *state, cr_card *cards, size_t capacity, size_t *count)
{
    struct pile discards;

    if (!is_uno(state)) {
        return state_fault(state);
    }
    cri_uno_get_cards(state, ZONE_DISCARD, &discards);
    cri_show_faces(state, false, &discards);
    return give_cards(&discards, cards, capacity, count);
}

int cr_uno_color(const cr_state *state)
{
    return is_uno(state) ? public_color(as_uno(state), as_uno(state)->color) : CR_COLOR_NONE;
}

int cr_uno_prior_color(const cr_state *state)
{
    return is_uno(state) ? public_color(as_uno(state), as_uno(state)->prior_color) : CR_COLOR_NONE;
}

int cr_uno_pending(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->pending : 0;
}

int cr_uno_player(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->player : CR_SEAT_NONE;
}

static cr_card face_for_caller(const cr_state *state, int card, bool is_back)
{
    struct pile one = {1, {(uint8_t)card}};

    cri_show_faces(state, is_back, &one);
    return one.cards[0] == UNSEEN ? CR_CARD_HIDDEN : one.cards[0];
}

cr_card cr_uno_drawn(const cr_state *state)
{
    const bool has_drawn = is_uno(state) && as_uno(state)->drawn != CR_CARD_NONE;

    return has_drawn ? face_for_caller(state, as_uno(state)->drawn, false) : CR_CARD_NONE;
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

/* Seats are benched for being home under `places`, and else for being knocked out. */
static cr_status give_benched(const cr_state *state, bool wants_home, int32_t *seats,
                              size_t capacity, size_t *count)
{
    if (!is_uno(state)) {
        return state_fault(state);
    }
    const struct uno *game = as_uno(state);
    return give_seats(game->benched, game->rules.places == wants_home ? game->benched_count : 0,
                      seats, capacity, count);
}

cr_status cr_uno_home(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    return give_benched(state, true, seats, capacity, count);
}

cr_status cr_uno_knocked_out(const cr_state *state, int32_t *seats, size_t capacity, size_t *count)
{
    return give_benched(state, false, seats, capacity, count);
}

int cr_uno_aside_size(const cr_state *state)
{
    return is_uno(state) ? as_uno(state)->aside_size : 0;
}

static bool has_backs(const cr_state *state)
{
    return is_uno(state) && is_two_faced(as_uno(state));
}

int cr_uno_side(const cr_state *state)
{
    return has_backs(state) ? as_uno(state)->side : CR_SIDE_NONE;
}

cr_status cr_uno_backs(const cr_state *state, int seat, cr_card *cards, size_t capacity,
                       size_t *count)
{
    struct pile backs = {0};

    if (!is_uno(state)) {
        return state_fault(state);
    }
    if (!is_seat(&state->match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (has_backs(state)) {
        cri_list_hand(state, seat, true, &backs);
    }
    return give_cards(&backs, cards, capacity, count);
}

cr_card cr_uno_pile_back(const cr_state *state)
{
    if (!has_backs(state) || as_uno(state)->draw_size == 0) {
        return CR_CARD_NONE;
    }
    return face_for_caller(state, as_uno(state)->piles[pile_start(as_uno(state))], true);
}

cr_status cr_uno_deck_backs(const cr_rules *rules, cr_card *cards, size_t capacity, size_t *count)
{
    struct pile backs = {0};

    if (!is_uno(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    if (has_backs(as_state(rules))) {
        cri_list_deck(as_state(rules), true, &backs);
    }
    return give_cards(&backs, cards, capacity, count);
}

int32_t cr_uno_score(const cr_state *state, int seat)
{
    return is_uno(state) && is_seat(&state->match, seat) ? as_uno(state)->scores[seat] : 0;
}

cr_status cr_uno_score_round(const cr_rules *rules, int went_out, const int32_t *hand_points,
                             int32_t *scores, size_t count, uint32_t *winners)
{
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
    return add_to_sheet(game, went_out, hand_points, scores, winners);
}

cr_card cr_uno_drew_on(const cr_memory *memory, int seat)
{
    return check_seat_remembered(memory, CR_GAME_UNO, seat) == CR_OK
               ? uno_notes(memory)->drew_on[seat]
               : CR_CARD_NONE;
}

int cr_uno_held_since_drawing(const cr_memory *memory, int seat, int color)
{
    return check_seat_remembered(memory, CR_GAME_UNO, seat) == CR_OK && color >= 0 &&
                   color < 2 * UNO_COLORS
               ? uno_notes(memory)->held_since[seat][color]
               : 0;
}
