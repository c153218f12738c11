/* What a viewer must not be able to tell. */
#include <stdio.h>

#include "harness.h"
#include "piles.h"

static bool hands_are_face_up(const cr_state *state)
{
    return cr_state_phase(state) == CR_PHASE_DEAL || cr_state_phase(state) == CR_PHASE_OVER;
}

static bool may_see(const cr_state *state, const cr_event *event, int viewer)
{
    switch (event->kind) {
    case CR_EVENT_DEALT:
    case CR_EVENT_PICKED:
    case CR_EVENT_DREW:
    case CR_EVENT_RECEIVED:
        return sees_hand(state, viewer, event->seat);
    case CR_EVENT_SHOWN:
        return sees_hand(state, viewer, event->seat) || viewer == event->other ||
               event->other == CR_SEAT_NONE;
    default:
        return true;
    }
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
        if (!may_see(step->before, &event, viewer)) {
            event.card = CR_CARD_HIDDEN;
        }
        REQUIRE_IN(step, memcmp(&event, &seen.at[i], sizeof event) == 0);
    }
}

/* A state with the cards that a viewer cannot see dealt anew. */
struct redeal {
    const cr_state *state;
    struct cards cards;                 /* the pile, and then each hidden hand */
    const cr_card *hands[CR_MAX_SEATS]; /* null where the viewer sees the hand */
};

static void deal_anew(struct redeal *redeal, const char *position, int viewer, struct dice *dice)
{
    const cr_state *state = redeal->state;

    read_pile(game_of(state), find_field(position, "draw"), &redeal->cards);
    for (int seat = 0; seat < players_of(state); seat++) {
        if (sees_hand(state, viewer, seat) || hands_are_face_up(state)) {
            continue;
        }
        redeal->hands[seat] = redeal->cards.at + redeal->cards.count;
        add_hand(&redeal->cards, state, seat);
    }
    roll_order(dice, &redeal->cards);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Writes the twin's value for a field, and returns its end; null for a field that all can see. */
static char *write_secret(const struct redeal *redeal, const char *field, char *text)
{
    const cr_state *state = redeal->state;
    const cr_game game = game_of(state);

    if (starts_with(field, "draw=")) {
        return write_pile(game, redeal->cards.at, (size_t)cr_state_draw_size(state), text);
    }
    if (starts_with(field, "seed=")) {
        return text + snprintf(text, 16, "%u", (unsigned)cr_state_hash(state));
    }
    if (starts_with(field, "hand") && field[4] >= '0' && field[4] <= '9') {
        const int seat = field[5] == '=' ? field[4] - '0' : 10 + field[5] - '0';
        const size_t size = (size_t)cr_state_hand_size(state, seat);

        return redeal->hands[seat] ? write_pile(game, redeal->hands[seat], size, text) : NULL;
    }
    if (starts_with(field, "drawn=") && cr_state_phase(state) == CR_PHASE_DRAWN) {
        const cr_card *hand = redeal->hands[cr_state_turn(state)];

        return hand ? write_pile(game, hand, 1, text) : NULL;
    }
    if (starts_with(field, "bluff=") && cr_uno_prior_color(state) != CR_COLOR_NONE) {
        const cr_card *hand = redeal->hands[cr_uno_player(state)];
        const int size = hand ? cr_state_hand_size(state, cr_uno_player(state)) : 0;
        const bool guilty = has_color(game, hand, (size_t)size, cr_uno_prior_color(state));

        return hand ? text + snprintf(text, 4, "%s", guilty ? "on" : "off") : NULL;
    }
    return NULL;
}

/* Differs from `state` only in what `viewer` cannot know. It is made by editing a save, so that it
 * owes nothing to the library's views or samples. */
static cr_state *make_twin(cr_state *twin, const cr_state *state, int viewer, struct dice *dice)
{
    const char *field = position_of(state);
    struct redeal redeal = {.state = state};
    char *text = new_string();
    char *end = text;

    deal_anew(&redeal, field, viewer, dice);
    while (*field) {
        const size_t length = strcspn(field, " ");

        memcpy(end, field, length);
        char *secret_end = write_secret(&redeal, field, end + strcspn(field, "= ") + 1);
        end = secret_end ? secret_end : end + length;
        *end++ = ' ';
        field += length + (field[length] == ' ');
    }
    *end = '\0';
    return load_into(twin, text);
}

/* Whether a move's outcome rightly tells the viewer something of the hidden cards. */
static bool tells(const struct step *step, const struct events *events)
{
    for (size_t i = 0; i < events->count; i++) {
        const cr_event *event = &events->at[i];

        if (event->card >= 0 && event->kind != CR_EVENT_PLAYED && event->kind != CR_EVENT_DARED) {
            return true;
        }
        if (event->kind == CR_EVENT_VERDICT) {
            return true;
        }
    }
    return kind_of(step->before, step->move) == CR_KIND_DRAW &&
           is_on(cr_state_rules(step->before), "draw_until");
}

static void compare_events(const struct step *step, const cr_state *twin, int viewer)
{
    static struct events real;
    static struct events other;

    if (cr_check_move(twin, step->seat, step->move) != CR_OK) {
        return;
    }
    list_events(step->before, step->seat, step->move, viewer, &real);
    list_events(twin, step->seat, step->move, viewer, &other);
    if (tells(step, &real)) {
        return;
    }
    REQUIRE_IN(step, real.count == other.count);
    REQUIRE_IN(step, memcmp(real.at, other.at, real.count * sizeof *real.at) == 0);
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
    const cr_state *twin = make_twin(BLANK_STATE, step->before, viewer, step->dice);
    const cr_state *view = view_of(step->before, viewer);
    cr_state *twin_view = BLANK_STATE;

    /* Written over secrets, so that any byte left unset shows. */
    REQUIRE_OK(cr_state_copy(twin, twin_view));
    REQUIRE_OK(cr_state_view(twin_view, viewer, twin_view));
    REQUIRE_IN(step, memcmp(view, twin_view, cr_state_size()) == 0);
    REQUIRE_IN(step, strcmp(save_of(view), save_of(twin_view)) == 0);
    if (viewer != CR_SPECTATOR) {
        compare_moves(step, twin, viewer);
        compare_moves(step, view, viewer);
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
