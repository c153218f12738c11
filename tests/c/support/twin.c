/* Deals anew what a viewer cannot see. */
#include <stdio.h>

#include "harness.h"
#include "piles.h"

/* What is seen of a card, as the bits of it that must stay. */
enum { NOTHING = 0, LIGHT = WHOLE_CARD(0xff, 0), DARK = WHOLE_CARD(0, 0xff), ALL = LIGHT | DARK };

enum { DRAW = CR_MAX_SEATS, DISCARD, ASIDE, ZONES };

struct redeal {
    const cr_state *state;
    int viewer;
    int front, back; /* a card with one face has no back */
    struct cards cards;
    int seen[CR_MAX_CARDS];
    struct {
        size_t start, size;
    } zones[ZONES];
    size_t drawn; /* its place in `cards` */
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* -1 for a field that is no zone. */
static int zone_of(const char *field)
{
    if (starts_with(field, "hand") && field[4] >= '0' && field[4] <= '9') {
        return number_of(field + 4);
    }
    return starts_with(field, "draw=")      ? DRAW
           : starts_with(field, "discard=") ? DISCARD
           : starts_with(field, "aside=")   ? ASIDE
                                            : -1;
}

static int seen_in(const struct redeal *redeal, int zone, size_t place)
{
    switch (zone) {
    case DRAW:
        return place == 0 ? redeal->back : NOTHING;
    case DISCARD:
        return !redeal->back || place + 1 == redeal->zones[zone].size ? redeal->front : NOTHING;
    case ASIDE:
        return NOTHING;
    default:
        return hands_are_face_up(redeal->state)                 ? ALL
               : sees_hand(redeal->state, redeal->viewer, zone) ? redeal->front
               : redeal->viewer == CR_SPECTATOR                 ? NOTHING
                                                                : redeal->back;
    }
}

static void read_zones(struct redeal *redeal, const char *position)
{
    for (const char *space = strchr(position, ' '); space; space = strchr(space + 1, ' ')) {
        const int zone = zone_of(space + 1);
        const size_t start = redeal->cards.count;

        if (zone >= 0) {
            read_pile(game_of(redeal->state), strchr(space, '=') + 1, &redeal->cards);
            redeal->zones[zone].start = start;
            redeal->zones[zone].size = redeal->cards.count - start;
        }
        for (size_t i = start; i < redeal->cards.count; i++) {
            redeal->seen[i] = seen_in(redeal, zone, i - start);
        }
    }
}

/* A viewer knows where the drawn card is in a hand that it sees. In any other it may be any. */
static void find_drawn(struct redeal *redeal, const char *position, struct dice *dice)
{
    const int turn = cr_state_turn(redeal->state);
    struct cards drawn = {0};

    redeal->drawn = redeal->zones[turn].start;
    if (!sees_hand(redeal->state, redeal->viewer, turn)) {
        redeal->drawn += (size_t)roll_below(dice, (int)redeal->zones[turn].size);
        return;
    }
    read_pile(game_of(redeal->state), find_field(position, "drawn"), &drawn);
    while (redeal->cards.at[redeal->drawn] != drawn.at[0]) {
        redeal->drawn++;
    }
}

/* Each half-seen card changes places with one that leaves both places looking as they did. */
static void swap_half_seen(struct redeal *redeal, struct dice *dice)
{
    cr_card *cards = redeal->cards.at;

    for (size_t i = 0; i < redeal->cards.count; i++) {
        const cr_card card = cards[i];
        size_t chosen = i;
        int choices = 0;

        if (redeal->seen[i] == NOTHING || redeal->seen[i] == ALL) {
            continue;
        }
        for (size_t other = 0; other < redeal->cards.count; other++) {
            if (!((card ^ cards[other]) & (redeal->seen[i] | redeal->seen[other])) &&
                roll_below(dice, ++choices) == 0) {
                chosen = other;
            }
        }
        cards[i] = cards[chosen];
        cards[chosen] = card;
    }
}

static void shuffle_unseen(struct redeal *redeal, struct dice *dice)
{
    struct cards unseen = {0};

    for (size_t i = 0; i < redeal->cards.count; i++) {
        if (redeal->seen[i] == NOTHING) {
            unseen.at[unseen.count++] = redeal->cards.at[i];
        }
    }
    roll_order(dice, &unseen);
    for (size_t i = 0; i < redeal->cards.count; i++) {
        if (redeal->seen[i] == NOTHING) {
            redeal->cards.at[i] = unseen.at[--unseen.count];
        }
    }
}

static bool holds_prior_color(const struct redeal *redeal, int seat)
{
    const cr_state *state = redeal->state;
    struct cards hand = {0};

    for (; hand.count < redeal->zones[seat].size; hand.count++) {
        hand.at[hand.count] =
            face_of(redeal->cards.at[redeal->zones[seat].start + hand.count], cr_uno_side(state));
    }
    return has_color(game_of(state), hand.at, hand.count, cr_uno_prior_color(state));
}

/* Writes the twin's value for a field, and returns its end; null for a field that stays. */
static char *write_secret(const struct redeal *redeal, const char *field, char *text)
{
    const cr_state *state = redeal->state;
    const int zone = zone_of(field);

    if (zone >= 0) {
        return write_pile(game_of(state), redeal->cards.at + redeal->zones[zone].start,
                          redeal->zones[zone].size, text);
    }
    if (starts_with(field, "seed=")) {
        return text + snprintf(text, 16, "%u", (unsigned)cr_state_hash(state));
    }
    if (starts_with(field, "drawn=") && cr_state_phase(state) == CR_PHASE_DRAWN) {
        return write_pile(game_of(state), redeal->cards.at + redeal->drawn, 1, text);
    }
    if (starts_with(field, "bluff=") && cr_uno_prior_color(state) != CR_COLOR_NONE &&
        !sees_hand(state, redeal->viewer, cr_uno_player(state))) {
        return text + snprintf(text, 4, "%s",
                               holds_prior_color(redeal, cr_uno_player(state)) ? "on" : "off");
    }
    return NULL;
}

cr_state *twin_into(cr_state *twin, const cr_state *state, int viewer, struct dice *dice)
{
    const int side = cr_uno_side(state);
    const int front = side == CR_SIDE_NONE ? ALL : side == CR_SIDE_LIGHT ? LIGHT : DARK;
    const char *field = position_of(state);
    struct redeal redeal = {.state = state, .viewer = viewer, .front = front, .back = ALL ^ front};
    char *text = new_string();
    char *end = text;

    read_zones(&redeal, field);
    if (cr_state_phase(state) == CR_PHASE_DRAWN) {
        find_drawn(&redeal, field, dice);
    }
    swap_half_seen(&redeal, dice);
    shuffle_unseen(&redeal, dice);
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
