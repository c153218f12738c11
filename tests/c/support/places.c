/* Works out the places from the manual's words, by comparing the seats two at a time. */
#include "harness.h"

/* Where a seat or its partner first stands in a list, or -1. */
static int index_in(const cr_state *state, seat_list *list, int seat)
{
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    REQUIRE_OK(list(state, seats, COUNT(seats), &count));
    for (size_t i = 0; i < count; i++) {
        if (seats[i] == seat || seats[i] == partner_of(state, seat)) {
            return (int)i;
        }
    }
    return -1;
}

static int worth_of_side(const cr_state *state, int seat)
{
    struct cards cards = hand_of(state, seat);
    int points = is_knocked_out(state, seat) ? 250 : 0;

    if (partner_of(state, seat) != seat) {
        add_hand(&cards, state, partner_of(state, seat));
    }
    for (size_t i = 0; i < cards.count; i++) {
        points += card_info(game_of(state), cards.at[i]).points;
    }
    return points;
}

static bool is_ahead(const cr_state *state, int seat, int other)
{
    const cr_rules *rules = cr_state_rules(state);
    const uint32_t winners = cr_state_winners(state);

    if ((winners >> seat | winners >> other) & 1) {
        return !(winners >> other & 1);
    }
    if (is_out(state, seat)) {
        return is_out(state, other) &&
               index_in(state, cr_state_out, seat) > index_in(state, cr_state_out, other);
    }
    if (is_out(state, other) || is_home(state, seat) != is_home(state, other)) {
        return is_out(state, other) || is_home(state, seat);
    }
    if (is_home(state, seat)) {
        return index_in(state, cr_uno_home, seat) < index_in(state, cr_uno_home, other);
    }
    if (has_option(rules, "target", "0")) {
        return worth_of_side(state, seat) < worth_of_side(state, other);
    }

    const int lead = cr_state_score(state, seat) - cr_state_score(state, other);
    return has_option(rules, "scoring", "lowest") ? lead < 0 : lead > 0;
}

void check_places(const struct step *step)
{
    const cr_state *state = step->after;
    const cr_state *view = view_of(state, CR_SPECTATOR);
    const bool over = cr_state_phase(state) == CR_PHASE_OVER;

    for (int seat = 0; seat < players_of(state); seat++) {
        int place = over;

        for (int other = 0; over && other < players_of(state); other++) {
            place += other != seat && is_ahead(state, other, seat);
        }
        REQUIRE_IN(step, cr_state_place(state, seat) == place);
        REQUIRE_IN(step, cr_state_place(view, seat) == place);
    }
}
