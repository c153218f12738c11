/* What holds after every move of seeded random matches, under random options, with interruptions
 * and departures. */
#include "support/harness.h"
#include "support/suite.h"

static void check_every_game(uint64_t seed, step_check *check)
{
    play_every_game(seed, 20000, check);
}

TEST(no_card_is_lost_or_doubled)
{
    check_every_game(1, check_no_card_is_lost);
}

TEST(a_move_applies_exactly_when_it_is_listed)
{
    check_every_game(2, check_listed_moves_alone_apply);
}

TEST(a_host_may_make_its_moves_exactly_when_the_rules_say)
{
    check_every_game(11, check_host_moves);
}

TEST(every_seat_has_its_place_once_the_match_is_over)
{
    check_every_game(12, check_places);
}

TEST(whatever_play_reaches_saves_and_loads_back)
{
    check_every_game(3, check_save_loads_back);
}

TEST(the_seats_to_move_are_those_with_a_move_and_include_the_one_on_turn)
{
    check_every_game(4, check_who_may_move);
}

TEST(a_timeout_move_is_legal_and_safe)
{
    check_every_game(5, check_timeout_move);
}

TEST(a_client_that_follows_its_events_stays_right)
{
    check_every_game(6, check_client_keeps_up);
}

TEST(events_show_a_card_only_to_those_entitled)
{
    check_every_game(7, check_events_keep_secrets);
}

TEST(states_that_differ_only_in_secrets_look_alike)
{
    check_every_game(8, check_twins_look_alike);
}

TEST(a_sample_is_a_full_state_that_fits_its_view)
{
    check_every_game(9, check_sample_fits_view);
}

static uint64_t events_met;
static uint32_t phases_met;
static int jump_ins;
static int empty_piles;

static void note_what_is_met(const struct step *step)
{
    static struct events events;
    const cr_rules *rules = cr_state_rules(step->before);

    list_events(step->before, step->seat, step->move, CR_SPECTATOR, &events);
    for (size_t i = 0; i < events.count; i++) {
        char sentence[256];
        size_t length;

        REQUIRE_OK(cr_event_format(rules, &events.at[i], NULL, sentence, sizeof sentence, &length));
        REQUIRE(length > 1 && strchr(".!", sentence[length - 1]), "no sentence: %s", sentence);
        events_met |= UINT64_C(1) << events.at[i].kind;
    }
    phases_met |= 1U << cr_state_phase(step->after);
    jump_ins += kind_of(step->before, step->move) == CR_KIND_CARD &&
                step->seat != cr_state_turn(step->before);
    empty_piles += cr_state_draw_size(step->after) == 0;
}

TEST(the_harness_meets_every_phase_and_every_event_has_a_sentence)
{
    check_every_game(10, note_what_is_met);
    ck_assert_uint_eq(events_met, (UINT64_C(2) << CR_EVENT_OUTLASTED) - 2);
    ck_assert_uint_eq(phases_met, (2U << CR_PHASE_MORE) - 2);
    ck_assert_int_gt(jump_ins, 0);
    ck_assert_int_gt(empty_piles, 0);
}
