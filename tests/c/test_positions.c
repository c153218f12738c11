/* Positions as text: where their seed comes from, and what it decides. */
#include "support/suite.h"
#include "support/uno_tables.h"

TEST(cards_named_nowhere_are_shuffled_by_the_seed)
{
    const char *pile = field_of(load(TWO "hand0=R1 seed=7"), "draw");

    ck_assert_str_eq(field_of(load(TWO "hand0=R1 seed=7"), "draw"), pile);
    ck_assert_str_ne(field_of(load(TWO "hand0=R1 seed=8"), "draw"), pile);
}

TEST(only_the_first_deal_can_be_stacked)
{
    const char *stack = "uno players=2 hand_size=2 dealer=0 draw=R1,R2,G1,G2,B5";

    ck_assert_str_eq(field_of(load(string_of("%s moves deal", stack)), "hand1"), "R1,G1");
    ck_assert_str_ne(field_of(load(string_of("%s round=1 moves deal", stack)), "hand1"), "R1,G1");
}

TEST(a_text_without_a_seed_takes_the_callers_and_needs_one)
{
    const cr_seed seed = seed_of(42);
    const cr_state *seeded = load("uno seed=42");
    cr_state *state = NULL;

    assert_status(cr_state_parse("uno", 3, NULL, &state, NULL), CR_ERR_NO_SEED);
    assert_ok(cr_state_parse("uno", 3, &seed, &state, NULL));
    ck_assert(cr_state_equal(state, seeded));
    cr_state_free(state);
    assert_ok(cr_state_new(cr_state_rules(seeded), &seed, &state));
    ck_assert(cr_state_equal(state, seeded));
    cr_state_free(state);
}

TEST(a_seed_of_64_hex_digits_is_the_32_bytes_in_order)
{
    char *text = string_of("uno seed=");
    cr_state *state = BLANK_STATE;
    cr_seed seed;

    for (int i = 0; i < 32; i++) {
        seed.bytes[i] = (uint8_t)(7 * i + 3);
        append(text, i % 2 ? "%02x" : "%02X", seed.bytes[i]);
    }
    assert_ok(cr_state_init(rules_of("uno"), &seed, state));
    ck_assert(cr_state_equal(load(text), state));
}
