/* A sample is drawn uniformly from the states that fit a view. */
#include "support/chances.h"
#include "support/piles.h"
#include "support/suite.h"
#include "support/uno_tables.h"

/* The cards that seat 0 cannot see: the hand of seat 1, and then the pile from its top. */
static struct cards unseen_by_seat_0(const cr_state *state)
{
    struct cards cards = hand_of(state, 1);

    read_pile(game_of(state), field_of(state, "draw"), &cards);
    return cards;
}

typedef void sampler(const cr_state *truth, int number, cr_state *sample);

static void sample_the_view(const cr_state *truth, int number, cr_state *sample)
{
    sample_into(sample, view_of(truth, 0), number);
}

static void return_the_truth(const cr_state *truth, int number, cr_state *sample)
{
    (void)number;
    REQUIRE_OK(cr_state_copy(truth, sample));
}

/* Whether each unseen card is as likely as any other to be held, to be on top of the pile, to be
 * in its middle and to be at its foot. */
static bool is_uniform(const cr_state *truth, sampler *sample)
{
    const struct cards unseen = unseen_by_seat_0(truth);
    const size_t held = (size_t)cr_state_hand_size(truth, 1);
    double chances[NO_MERCY_FACES] = {0};
    int met[4][NO_MERCY_FACES] = {{0}};
    bool uniform = true;

    for (size_t i = 0; i < unseen.count; i++) {
        chances[unseen.at[i]] += 1.0 / (double)unseen.count;
    }
    for (int number = 0; number < SAMPLES; number++) {
        const size_t places[] = {(size_t)number % held, held, unseen.count / 2, unseen.count - 1};
        cr_state *state = BLANK_STATE;

        sample(truth, number, state);
        const struct cards cards = unseen_by_seat_0(state);
        for (size_t i = 0; i < COUNT(places); i++) {
            met[i][cards.at[places[i]]]++;
        }
    }
    for (size_t i = 0; i < COUNT(met); i++) {
        uniform = uniform && fits_chances(met[i], chances, NO_MERCY_FACES);
    }
    return uniform;
}

static const char *const tables[] = {
    "uno players=2 moves deal",
    "uno players=2 deck=classic hand0=R1,R2,W hand1=W4 discard=R2,R0,R5",
    "uno players=2 hand0=R1 hand1=G1,G2 discard=R5 turn=1 moves draw",
    "uno players=2 hand0=R1 hand1=W4,R2,R3 discard=R5 turn=1 moves W4, blue",
    "uno_no_mercy players=2 moves deal",
    "liars_poker players=2 decks=2 moves deal, AA",
    "blef players=2 moves deal",
};

TEST_EACH(samples_are_uniform_and_the_true_state_is_not, COUNT(tables))
{
    ck_assert(is_uniform(load(tables[_i]), sample_the_view));
    ck_assert(!is_uniform(load(tables[_i]), return_the_truth));
}

TEST(every_whole_state_that_fits_is_as_likely_as_another)
{
    const cr_state *view =
        view_of(load("uno players=3 hand0=* hand1=R1 hand2=R2 draw=R3,R4 discard=R5"), 0);
    double chances[4 * 4 * 4] = {0};
    int met[COUNT(chances)] = {0};

    for (int cell = 0; cell < (int)COUNT(chances); cell++) {
        if (cell / 16 != cell / 4 % 4 && cell / 16 != cell % 4 && cell / 4 % 4 != cell % 4) {
            chances[cell] = 1.0 / 24;
        }
    }
    for (int number = 0; number < SAMPLES; number++) {
        const cr_state *sample = sample_of(view, number);
        const struct cards cards = unseen_by_seat_0(sample);

        met[16 * (cards.at[0] - 1) + 4 * (cards.at[1] - 1) + hand_of(sample, 2).at[0] - 1]++;
    }
    ck_assert(fits_chances(met, chances, COUNT(chances)));
}

TEST(any_card_of_the_hand_may_be_the_drawn_one)
{
    const cr_state *view = view_of(
        load("uno players=2 hand0=* hand1=R1,R1,R2 draw=R3 discard=R5 turn=1 moves draw"), 0);
    const double chances[] = {0, 0.5, 0.25, 0.25};
    int met[COUNT(chances)] = {0};

    for (int number = 0; number < SAMPLES; number++) {
        met[cr_uno_drawn(sample_of(view, number))]++;
    }
    ck_assert(fits_chances(met, chances, COUNT(chances)));
}

TEST(guilt_is_taken_from_the_sampled_hand)
{
    const cr_state *view = view_of(load(TWO "hand0=W4,B1,B2 moves W4, blue"), 1);
    int bluffs = 0;

    for (int number = 0; number < 100; number++) {
        const cr_state *sample = sample_of(view, number);
        const bool holds_red = cr_uno_card_color(hand_of(sample, 0).at[0]) == CR_COLOR_RED;

        ck_assert_str_eq(field_of(sample, "bluff"), holds_red ? "on" : "off");
        bluffs += holds_red;
    }
    ck_assert(bluffs > 0 && bluffs < 100);
}

TEST(a_player_keeps_the_guilt_that_it_knows)
{
    const cr_state *caught = load(TWO "hand0=W4,B1 draw=R1,R2 moves W4, blue, catch0");
    const cr_state *sample = sample_of(view_of(caught, 0), 1);

    ck_assert_str_eq(field_of(sample, "hand0"), "R1,R2,B1");
    ck_assert_str_eq(field_of(sample, "bluff"), "off");
}

TEST(named_cards_stay_put)
{
    const cr_state *view =
        load("liars_poker players=3 viewer=0 hand0=4d,Ks hand1=As,?,Ah hand2=9d,9h");

    for (int number = 0; number < 50; number++) {
        const cr_state *sample = sample_of(view, number);
        const char *mixed = field_of(sample, "hand1");

        ck_assert_str_eq(field_of(sample, "hand0"), "4d,Ks");
        ck_assert_str_eq(field_of(sample, "hand2"), "9d,9h");
        ck_assert_int_eq(cr_state_hand_size(sample, 1), 3);
        ck_assert_ptr_nonnull(strstr(mixed, "Ah,As"));
    }
}

TEST(a_sample_depends_on_the_view_and_the_seed_and_has_a_new_key)
{
    const cr_state *truth = load("uno seed=5 moves deal");
    cr_state *view = view_of(truth, 0);
    const cr_state *sample = sample_of(view, 5);

    ck_assert_str_ne(field_of(sample, "seed"), field_of(truth, "seed"));
    ck_assert_str_ne(field_of(sample, "seed"), field_of(sample_of(view, 6), "seed"));
    ck_assert(cr_state_equal(sample_into(view, view, 5), sample));
}
