#include "harness.h"

/* Some options let a match run for ever. */
enum { MOVES_PER_MATCH = 600 };

char *record_of(const struct step *step)
{
    return string_of("%s moves %d:%s", position_of(step->before), step->seat,
                     move_name(cr_state_rules(step->before), step->move));
}

void take_step(cr_state *state, cr_seat_move made, struct dice *dice, step_check *check)
{
    cr_state *before = BLANK_STATE;
    cr_state *after = BLANK_STATE;
    const int seat = made.seat == CR_ON_TURN ? cr_state_turn(state) : made.seat;
    const struct step step = {before, seat, made.move, after, dice};

    memcpy(before, state, cr_state_size());
    REQUIRE_IN(&step, cr_apply(before, seat, made.move, after) == CR_OK);
    check(&step);
    REQUIRE_IN(&step, memcmp(before, state, cr_state_size()) == 0);
    REQUIRE_OK(cr_apply(state, seat, made.move, state));
    REQUIRE_IN(&step, cr_state_equal(state, after));
}

long play_on(cr_state *state, struct dice *dice, long limit, step_check *check)
{
    const struct temper temper = roll_temper(dice);
    long made = 0;

    for (; made < limit && cr_state_phase(state) != CR_PHASE_OVER; made++) {
        take_step(state, roll_move(dice, state, temper), dice, check);
    }
    return made;
}

void play_matches(cr_game game, uint64_t seed, long moves, step_check *check)
{
    struct dice dice = {seed};

    while (moves > 0) {
        const char *rules = roll_rules(&dice, game);
        cr_state *state = load(string_of("%s seed=%llu", rules, (unsigned long long)roll(&dice)));

        moves -= play_on(state, &dice, moves < MOVES_PER_MATCH ? moves : MOVES_PER_MATCH, check);
    }
}

void play_every_game(uint64_t seed, long moves, step_check *check)
{
    play_matches(CR_GAME_UNO, seed, moves, check);
    play_matches(CR_GAME_LIARS_POKER, seed, moves / 5, check);
    play_matches(CR_GAME_UNO_FLIP, seed, moves / 4, check);
    play_matches(CR_GAME_UNO_NO_MERCY, seed, moves / 5, check);
}

static void check_loads_back(const cr_state *state)
{
    REQUIRE(cr_state_equal(load(save_of(state)), state), "another state loads from %s",
            save_of(state));
}

void check_safe_to_play_on(cr_state *state, struct dice *dice, long moves)
{
    check_loads_back(state);
    if (cr_state_viewer(state) != CR_ALL_SEEING) {
        const cr_seed seed = seed_of(roll(dice));

        check_loads_back(view_of(state, CR_SPECTATOR));
        REQUIRE_OK(cr_view_sample(state, &seed, state));
        check_loads_back(state);
    }
    check_loads_back(view_of(state, roll_viewer(dice, state)));
    play_on(state, dice, moves, check_everything);
}

void check_without_saves(const struct step *step)
{
    check_listed_moves_alone_apply(step);
    check_host_moves(step);
    check_who_may_move(step);
    check_timeout_move(step);
    check_places(step);
    check_client_keeps_up(step);
    check_events_keep_secrets(step);
}

void check_everything(const struct step *step)
{
    check_without_saves(step);
    check_no_card_is_lost(step);
    check_save_loads_back(step);
    check_twins_look_alike(step);
    check_sample_fits_view(step);
}
