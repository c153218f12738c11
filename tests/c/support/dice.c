#include "dice.h"

/* SplitMix64. */
uint64_t roll(struct dice *dice)
{
    uint64_t bits = dice->counter += 0x9e3779b97f4a7c15U;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

int roll_below(struct dice *dice, int bound)
{
    REQUIRE(bound > 0, "nothing to choose from");
    return (int)(roll(dice) % (uint64_t)bound);
}

void roll_order(struct dice *dice, struct cards *cards)
{
    for (int left = (int)cards->count; left > 1; left--) {
        const int place = roll_below(dice, left);
        const cr_card card = cards->at[place];

        cards->at[place] = cards->at[left - 1];
        cards->at[left - 1] = card;
    }
}

/* Small numbers are likelier, since they bring matches to an end. */
static int roll_number(struct dice *dice, const cr_option *option)
{
    int span = option->max - option->min;

    while (span > 2 && roll_below(dice, span > 500 ? 16 : 2)) {
        span /= 2;
    }
    return option->min + roll_below(dice, span + 1);
}

static const char *roll_choice(struct dice *dice, const cr_option *option)
{
    const char *choice = option->choices;
    int seen = 1;

    for (const char *comma = strchr(choice, ','); comma; comma = strchr(comma + 1, ',')) {
        if (roll_below(dice, ++seen) == 0) {
            choice = comma + 1;
        }
    }

    const int length = (int)strcspn(choice, ",");
    if (length > 2 && strncmp(choice + length - 2, ":N", 2) == 0) {
        return string_of("%.*s%d", length - 1, choice, roll_number(dice, option));
    }
    return string_of("%.*s", length, choice);
}

/* Adds to the rules unless that contradicts what they say already. */
static bool try_adding(char *text, const char *lead, const char *value)
{
    const size_t length = strlen(text);
    cr_rules *rules = NULL;

    append(text, "%s%s", lead, value);
    const cr_status status = cr_rules_parse(text, &rules, NULL);
    REQUIRE(status == CR_OK || status == CR_ERR_CONFLICT || status == CR_ERR_BAD_VALUE, "%s: %s",
            cr_status_name(status), text);
    cr_rules_free(rules);
    if (status != CR_OK) {
        text[length] = '\0';
    }
    return status == CR_OK;
}

static void roll_option(struct dice *dice, const cr_option *option, char *text)
{
    const char *lead = string_of(" %s=", option->name);

    if (option->type == CR_OPTION_NUMBER) {
        try_adding(text, lead, string_of("%d", roll_number(dice, option)));
    } else if (option->type == CR_OPTION_LIST) {
        for (int items = 1 + roll_below(dice, option->max_items); items > 0; items--) {
            if (try_adding(text, lead, roll_choice(dice, option))) {
                lead = option->separator;
            }
        }
    } else {
        try_adding(text, lead, roll_choice(dice, option));
    }
}

/* Some options need so much of the others that chance alone would seldom turn them on. */
static void roll_bundle(struct dice *dice, char *text)
{
    static const char *const bundles[] = {
        "target=0 places=on",
        "players=4 teams=on open_partners=on",
    };
    const size_t index = (size_t)roll_below(dice, 3 * COUNT(bundles));
    const char *rules = index < COUNT(bundles) ? string_of("%s %s", text, bundles[index]) : text;

    if (rules != text && refusal_of(rules, strlen(rules)).status == CR_OK) {
        append(text, " %s", bundles[index]);
    }
}

char *roll_rules(struct dice *dice, cr_game game)
{
    char text[CR_MAX_SAVE] = "";

    append(text, "%s", cr_game_name(game));
    roll_bundle(dice, text);
    for (int index = 0; index < cr_option_count(game); index++) {
        cr_option option = {.size = sizeof option};

        REQUIRE_OK(cr_option_describe(game, index, &option));
        if (roll_below(dice, 4) && !find_field(text, option.name)) {
            roll_option(dice, &option, text);
        }
    }
    return string_of("%s", text);
}

int roll_viewer(struct dice *dice, const cr_state *state)
{
    const int seat = roll_below(dice, players_of(state) + 1);

    return seat == players_of(state) ? CR_SPECTATOR : seat;
}

struct temper roll_temper(struct dice *dice)
{
    static const struct temper tempers[] = {
        {50, 0, 0}, {200, 2, 10}, {200, 30, 200}, {1000, 1, 40}};

    return tempers[roll_below(dice, COUNT(tempers))];
}

/* In UNO a card, and in Liar's Poker a small raise or a challenge. */
static cr_move roll_brisk_move(struct dice *dice, const cr_state *state, const struct moves *moves)
{
    int first_few = 0;

    if (is_uno(game_of(state))) {
        while (first_few < (int)moves->count &&
               kind_of(state, moves->at[first_few]) == CR_KIND_CARD) {
            first_few++;
        }
    } else if (roll_below(dice, 4) == 0) {
        return moves->at[moves->count - 1];
    } else if (moves->count > 20) {
        first_few = 20;
    }
    return moves->at[roll_below(dice, first_few ? first_few : (int)moves->count)];
}

static int roll_mover(struct dice *dice, const cr_state *state)
{
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    if (roll_below(dice, 2)) {
        return cr_state_turn(state);
    }
    REQUIRE_OK(cr_seats_to_move(state, seats, COUNT(seats), &count));
    return seats[roll_below(dice, (int)count)];
}

/* A `stop` is the rarest, since it ends the round. */
static cr_move roll_host_move(struct dice *dice, struct temper temper)
{
    const int chance = roll_below(dice, 1000);

    if (chance < temper.leaving) {
        return CR_MOVE_LEAVE;
    }
    if (chance >= temper.leaving + temper.hosting) {
        return CR_MOVE_NONE;
    }
    return roll_below(dice, 4)   ? CR_MOVE_JOIN
           : roll_below(dice, 4) ? CR_MOVE_PENALTY
                                 : CR_MOVE_STOP;
}

cr_seat_move roll_move(struct dice *dice, const cr_state *state, struct temper temper)
{
    const int hosted = roll_below(dice, players_of(state));
    const cr_move host_move = roll_host_move(dice, temper);
    struct moves moves;

    if (host_move != CR_MOVE_NONE && cr_check_move(state, hosted, host_move) == CR_OK) {
        return (cr_seat_move){.seat = hosted, .move = host_move};
    }

    const int seat = roll_mover(dice, state);
    list_moves(state, seat, &moves);
    REQUIRE(moves.count > 0, "seat %d has no move in %s", seat, save_of(state));
    if (roll_below(dice, 1000) < temper.careless) {
        return (cr_seat_move){.seat = seat, .move = moves.at[roll_below(dice, (int)moves.count)]};
    }
    return (cr_seat_move){.seat = seat, .move = roll_brisk_move(dice, state, &moves)};
}
