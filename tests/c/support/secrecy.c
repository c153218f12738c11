/* What a viewer must not be able to tell. */
#include <cardrules/batch.h>

#include "harness.h"

static bool may_see(const struct step *step, const cr_event *event, int viewer)
{
    switch (event->kind) {
    case CR_EVENT_DREW:
        return event->value == CR_DRAW_ROULETTE || sees_hand(step->before, viewer, event->seat);
    case CR_EVENT_DEALT:
    case CR_EVENT_PICKED:
    case CR_EVENT_RECEIVED:
    case CR_EVENT_FACE:
        return sees_hand(step->before, viewer, event->seat);
    case CR_EVENT_SHOWN:
        return sees_hand(step->before, viewer, event->seat) || viewer == event->other ||
               event->other == CR_SEAT_NONE;
    case CR_EVENT_BACK:
        return hands_are_face_up(step->after) || (viewer != event->seat && viewer != CR_SPECTATOR);
    default:
        return true;
    }
}

/* Any other order of a hand's faces could tell which are on their other side. */
static bool is_in_number_order(const cr_event *last, const cr_event *event)
{
    const bool lists_a_hand = event->kind == CR_EVENT_FACE || event->kind == CR_EVENT_BACK ||
                              event->kind == CR_EVENT_SHOWN;

    return !lists_a_hand || last->kind != event->kind || last->seat != event->seat ||
           last->card <= event->card;
}

void check_events_keep_secrets(const struct step *step)
{
    const int viewer = roll_viewer(step->dice, step->before);
    static struct events all;
    static struct events seen;

    list_events(step->before, step->seat, step->move, CR_ALL_SEEING, &all);
    list_events(step->before, step->seat, step->move, viewer, &seen);
    REQUIRE_IN(step, all.count > 0 && seen.count == all.count);
    for (size_t i = 0; i < all.count; i++) {
        cr_event event = all.at[i];

        REQUIRE_IN(step, event.card != CR_CARD_HIDDEN && !event.reserved[0] && !event.reserved[1]);
        if (event.kind == CR_EVENT_SHOWN && event.other == CR_SEAT_NONE) {
            REQUIRE_IN(step, hands_are_face_up(step->after));
        } else if (event.kind == CR_EVENT_SHOWN &&
                   kind_of(step->before, step->move) == CR_KIND_CHALLENGE) {
            REQUIRE_IN(step, event.other == step->seat);
        }
        if (i > 0 && game_of(step->before) == CR_GAME_UNO_FLIP) {
            REQUIRE_IN(step, is_in_number_order(&all.at[i - 1], &event));
        }
        if (!may_see(step, &event, viewer)) {
            event.card = CR_CARD_HIDDEN;
        }
        REQUIRE_IN(step, memcmp(&event, &seen.at[i], sizeof event) == 0);
    }
}

/* These repeat what the next view shows. */
static bool shows_a_face(const cr_event *event)
{
    return event->kind == CR_EVENT_FLIPPED || event->kind == CR_EVENT_FACE ||
           event->kind == CR_EVENT_BACK || event->kind == CR_EVENT_PILE_BACK;
}

static bool has_symbol(const cr_state *state, cr_card card, int symbol)
{
    return card >= 0 && card_info(game_of(state), card).symbol == symbol;
}

/* Whether a move's outcome rightly tells the viewer something of the hidden cards. */
static bool tells(const struct step *step, const struct events *events, int viewer)
{
    const cr_state *state = step->before;
    const cr_move_info move = move_info(cr_state_rules(state), step->move);

    for (size_t i = 0; i < events->count; i++) {
        const cr_event *event = &events->at[i];

        if (event->card >= 0 && event->kind != CR_EVENT_PLAYED && event->kind != CR_EVENT_DARED &&
            !shows_a_face(event)) {
            return true;
        }
        if (event->kind == CR_EVENT_VERDICT) {
            return true;
        }
    }
    if (move.kind == CR_KIND_DRAW) {
        return is_on(cr_state_rules(state), "draw_until") || game_of(state) == CR_GAME_UNO_NO_MERCY;
    }
    return has_symbol(state, move.card, CR_SYMBOL_DISCARD_ALL) && viewer != step->seat;
}

/* Whether the events bring a face of UNO Flip into sight, or draw until one has a colour. */
static bool turns_up_a_face(const struct step *step, const struct events *events)
{
    for (const cr_event *event = events->at; event < events->at + events->count; event++) {
        if (shows_a_face(event)
                ? event->card >= 0
                : event->kind == CR_EVENT_DREW && event->value != CR_DRAW_CHOICE &&
                      has_symbol(step->before, cr_uno_top(step->before), CR_SYMBOL_DRAW_COLOR)) {
            return true;
        }
    }
    return false;
}

/* Where a face is turned up, the events may differ only if the next views do. */
static void compare_events(const struct step *step, const cr_state *twin, int viewer)
{
    static struct events real;
    static struct events other;
    cr_state *twin_after = BLANK_STATE;

    if (cr_apply(twin, step->seat, step->move, twin_after) != CR_OK) {
        return;
    }
    list_events(step->before, step->seat, step->move, viewer, &real);
    list_events(twin, step->seat, step->move, viewer, &other);
    if (tells(step, &real, viewer) ||
        ((turns_up_a_face(step, &real) || turns_up_a_face(step, &other)) &&
         !cr_state_equal(view_of(step->after, viewer), view_of(twin_after, viewer)))) {
        return;
    }
    REQUIRE_IN(step, real.count == other.count);
    REQUIRE_IN(step, memcmp(real.at, other.at, real.count * sizeof *real.at) == 0);
}

static void compare_observations(const struct step *step, const cr_state *other, int seat)
{
    uint8_t real[CR_MAX_SAVE];
    uint8_t alike[CR_MAX_SAVE];
    size_t count;

    REQUIRE_OK(cr_observe(step->before, seat, 2, real, sizeof real, &count));
    REQUIRE_OK(cr_observe(other, seat, 2, alike, sizeof alike, &count));
    REQUIRE_IN(step, memcmp(real, alike, count) == 0);
}

static void compare_moves(const struct step *step, const cr_state *other, int seat)
{
    const int move_count = cr_rules_move_count(cr_state_rules(other));
    struct moves real;
    struct moves alike;

    list_moves(step->before, seat, &real);
    list_moves(other, seat, &alike);
    REQUIRE_IN(step, real.count == alike.count);
    REQUIRE_IN(step, memcmp(real.at, alike.at, real.count * sizeof *real.at) == 0);
    for (cr_move move = 0; move < move_count; move++) {
        REQUIRE_IN(step,
                   cr_check_move(step->before, seat, move) == cr_check_move(other, seat, move));
    }
}

static void compare_asking(const struct step *step, const cr_state *other)
{
    int32_t real[CR_MAX_SEATS];
    int32_t alike[CR_MAX_SEATS];
    size_t count;
    size_t other_count;

    REQUIRE_OK(cr_seats_to_ask(step->before, real, COUNT(real), &count));
    REQUIRE_OK(cr_seats_to_ask(other, alike, COUNT(alike), &other_count));
    REQUIRE_IN(step, count == other_count && memcmp(real, alike, count * sizeof *real) == 0);
}

void check_twins_look_alike(const struct step *step)
{
    const int viewer = roll_viewer(step->dice, step->before);
    const cr_state *twin = twin_of(step->before, viewer, step->dice);
    const cr_state *view = view_of(step->before, viewer);
    cr_state *twin_view = BLANK_STATE;

    /* Written over secrets, so that any byte left unset shows. */
    REQUIRE_OK(cr_state_copy(twin, twin_view));
    REQUIRE_OK(cr_state_view(twin_view, viewer, twin_view));
    REQUIRE_IN(step, memcmp(view, twin_view, cr_state_size()) == 0);
    if (viewer != CR_SPECTATOR) {
        compare_moves(step, twin, viewer);
        compare_moves(step, view, viewer);
        compare_observations(step, twin, viewer);
        compare_observations(step, view, viewer);
    }
    compare_asking(step, twin);
    compare_asking(step, view);
    compare_events(step, twin, viewer);
}

void check_sample_fits_view(const struct step *step)
{
    const int viewer = roll_viewer(step->dice, step->after);
    const cr_state *view = view_of(step->after, viewer);
    const cr_seed seed = seed_of(roll(step->dice));
    cr_state *sample = BLANK_STATE;
    struct step sampled = *step;

    REQUIRE_IN(step, cr_state_equal(load(save_of(view)), view));
    REQUIRE_OK(cr_view_sample(view, &seed, sample));
    REQUIRE_IN(step, cr_state_viewer(sample) == CR_ALL_SEEING);
    REQUIRE_IN(step, cr_state_equal(view_of(sample, viewer), view));
    sampled.after = sample;
    check_no_card_is_lost(&sampled);
    check_save_loads_back(&sampled);
}
