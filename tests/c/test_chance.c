/* Saying what is drawn. tests/python/test_chance.py holds the odds to those of real shuffles. */
#include "support/dice.h"
#include "support/suite.h"
#include "support/uno_tables.h"

enum { MATCHES = 12, MOVES = 120 };

struct choices {
    size_t count;
    int32_t at[CR_MAX_EVENTS];
};

struct outcomes {
    size_t count;
    cr_outcome at[CR_MAX_CARDS];
};

struct side {
    cr_state *state;
    cr_settled settled;
};

static void list_outcomes(const struct side *side, cr_seat_move made, const struct choices *chosen,
                          struct outcomes *outcomes)
{
    REQUIRE_OK(cr_chance_outcomes(side->state, &side->settled, made.seat, made.move, chosen->at,
                                  chosen->count, outcomes->at, CR_MAX_CARDS, &outcomes->count));
}

static void choose_for_both(struct dice *dice, const struct side sides[2], cr_seat_move made,
                            struct choices *chosen)
{
    struct outcomes offered[2];

    for (chosen->count = 0;;) {
        list_outcomes(&sides[0], made, chosen, &offered[0]);
        list_outcomes(&sides[1], made, chosen, &offered[1]);
        REQUIRE(offered[0].count == offered[1].count &&
                    !memcmp(offered[0].at, offered[1].at, offered[0].count * sizeof(cr_outcome)),
                "other cards can come in %s", save_of(sides[0].state));
        if (offered[0].count == 0) {
            return;
        }
        chosen->at[chosen->count++] = offered[0].at[roll_below(dice, (int)offered[0].count)].number;
    }
}

static void make_move(struct side *side, cr_seat_move made, const struct choices *chosen,
                      struct events *events)
{
    REQUIRE_OK(cr_chance_events(side->state, &side->settled, made.seat, made.move, chosen->at,
                                chosen->count, CR_ALL_SEEING, events->at, CR_MAX_EVENTS,
                                &events->count));
    REQUIRE_OK(cr_chance_apply(side->state, &side->settled, made.seat, made.move, chosen->at,
                               chosen->count, side->state));
}

/* A rule that looked at a shuffled card without saying so would set the two matches apart. */
TEST_EACH(the_same_choices_make_the_same_match_from_any_seed, LAST_GAME)
{
    struct dice dice = {(uint64_t)_i};
    struct choices chosen;
    struct events told[2];

    for (int match = 0; match < MATCHES; match++) {
        const char *rules = roll_rules(&dice, _i + 1);
        const struct temper temper = roll_temper(&dice);
        struct side sides[2] = {{load(string_of("%s seed=1", rules)), {0, 0}},
                                {load(string_of("%s seed=2", rules)), {0, 0}}};

        for (int i = 0; i < MOVES && cr_state_phase(sides[0].state) != CR_PHASE_OVER; i++) {
            const cr_seat_move made = roll_move(&dice, sides[0].state, temper);
            choose_for_both(&dice, sides, made, &chosen);
            make_move(&sides[0], made, &chosen, &told[0]);
            make_move(&sides[1], made, &chosen, &told[1]);
            REQUIRE(told[0].count == told[1].count &&
                        !memcmp(told[0].at, told[1].at, told[0].count * sizeof(cr_event)),
                    "other events led to %s", save_of(sides[0].state));
        }
        ck_assert(cr_state_equal(sides[0].state, load(save_of(sides[0].state))));
    }
}

TEST(bad_choices_are_refused_and_change_nothing)
{
    const cr_state *state = load(HOARD "hand0=B1,B2 discard=R5 draw=Y1,Y2");
    const int32_t chosen[] = {CR_UNO_CARD(CR_COLOR_YELLOW, 2), CR_UNO_CARD(CR_COLOR_BLUE, 1), -7};
    const cr_settled misfits[] = {{-1, 0}, {0, -1}, {2, 1}, {INT32_MAX, INT32_MAX}};
    cr_state *next = BLANK_STATE;
    cr_settled settled = {0, 1};
    size_t count = 0;

    assert_status(cr_chance_apply(state, NULL, 0, CR_UNO_DRAW, NULL, 0, next), CR_ERR_HIDDEN);
    assert_status(cr_chance_apply(state, NULL, 0, CR_UNO_DRAW, NULL, 1, next), CR_ERR_NULL);
    assert_status(cr_chance_apply(state, NULL, 0, CR_UNO_DRAW, chosen, 1, NULL), CR_ERR_NULL);
    assert_status(cr_chance_apply(state, NULL, 1, CR_UNO_DRAW, chosen, 1, next),
                  CR_ERR_NOT_YOUR_TURN);
    assert_status(cr_chance_apply(state, NULL, 0, CR_UNO_DRAW, chosen, 2, next),
                  CR_ERR_TOO_MANY_CARDS);
    assert_status(cr_chance_apply(view_of(state, 0), NULL, 0, CR_UNO_DRAW, chosen, 1, next),
                  CR_ERR_HIDDEN);
    for (size_t i = 0; i < COUNT(chosen); i++) {
        assert_status(cr_chance_apply(state, &settled, 0, CR_UNO_DRAW, chosen + i, 1, next),
                      CR_ERR_NO_SUCH_CARD);
    }
    for (size_t i = 0; i < COUNT(misfits); i++) {
        assert_status(
            cr_chance_outcomes(state, &misfits[i], 0, CR_UNO_DRAW, NULL, 0, NULL, 0, &count),
            CR_ERR_RANGE);
    }
    assert_status(cr_chance_events(state, NULL, 0, CR_UNO_DRAW, chosen, 1, 3, NULL, 0, &count),
                  CR_ERR_NO_SUCH_SEAT);
    ck_assert(count == 0 && settled.top == 0 && settled.bottom == 1 && !cr_state_rules(next));

    assert_status(cr_chance_outcomes(state, NULL, 0, CR_UNO_DRAW, NULL, 0, NULL, 0, &count),
                  CR_ERR_BUFFER);
    ck_assert_uint_eq(count, 2);
}

TEST(the_leading_dealer_lets_seat_0_lead)
{
    ck_assert_int_eq(cr_rules_leading_dealer(rules_of("uno players=5")), 4);
    ck_assert_int_eq(cr_rules_leading_dealer(rules_of("blef players=5")), 0);
    ck_assert_int_eq(cr_rules_leading_dealer(NULL), CR_SEAT_NONE);
}
