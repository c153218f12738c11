/* UNO: cuts that use up the pile, deals of every size, and what a deal depends on. */
#include "support/piles.h"
#include "support/suite.h"
#include "support/uno_tables.h"

/* Puts the cards of `first` on top of the pile, those of `last` at its foot, and the rest of the
 * deck between them in order of points, so that they tie two by two. */
static int dealer_after_a_long_cut(int players, const char *first, const char *last)
{
    const cr_rules *rules = rules_of("uno");
    const struct cards foot = cards_of(rules, last);
    const struct cards named = cards_of(rules, string_of("%s,%s", first, last));
    struct cards rest = deck_of(rules);
    struct cards pile = cards_of(rules, first);

    for (size_t i = 0; i < named.count; i++) {
        size_t place = 0;

        while (rest.at[place] != named.at[i]) {
            place++;
        }
        rest.at[place] = rest.at[--rest.count];
    }
    for (int32_t wanted = 0; wanted <= 50; wanted++) {
        for (size_t i = 0; i < rest.count; i++) {
            int32_t points;

            assert_ok(cr_uno_points(&rest.at[i], 1, &points));
            if (points == wanted) {
                pile.at[pile.count++] = rest.at[i];
            }
        }
    }
    for (size_t i = 0; i < foot.count; i++) {
        pile.at[pile.count++] = foot.at[i];
    }

    char *draw = new_string();
    write_pile(CR_GAME_UNO, pile.at, pile.count, draw);
    return cr_state_dealer(load(string_of("uno players=%d draw=%s moves deal", players, draw)));
}

TEST(the_lowest_tied_seat_deals_when_the_pile_is_too_short)
{
    ck_assert_int_eq(dealer_after_a_long_cut(2, "W,W", "R0,G0"), 0);
    ck_assert_int_eq(dealer_after_a_long_cut(3, "R0,W,W", "G0"), 1);
}

TEST(the_last_cards_of_the_pile_can_settle_the_cut)
{
    ck_assert_int_eq(dealer_after_a_long_cut(4, "R0,R1,W,W", "G0,G1"), 3);
}

TEST(the_deck_is_shuffled_after_the_cut)
{
    const char *stack = "W,R1,R2,R2,R3,R3,R4,R4,R5,R5,R6,R6,R7,R7,R8,R8,R9";
    const cr_state *state = load(string_of("uno players=2 draw=%s moves deal", stack));

    for (int seat = 0; seat < 2; seat++) {
        ck_assert_ptr_nonnull(strpbrk(field_of(state, string_of("hand%d", seat)), "GBY"));
    }
}

TEST_EACH(every_hand_size_is_dealt_to_every_table, 9)
{
    const int players = 2 + _i;

    for (int size = 2; size <= 20 && players * size <= 100; size++) {
        const cr_state *state =
            load(string_of("uno players=%d hand_size=%d dealer=0 moves deal", players, size));
        const int penalty = cr_uno_card_rank(cr_uno_top(state)) == CR_UNO_DRAW_TWO ? 2 : 0;

        for (int seat = 0; seat < players; seat++) {
            ck_assert_int_eq(cr_state_hand_size(state, seat), size + (seat == 1 ? penalty : 0));
        }
        ck_assert_int_eq(cr_state_draw_size(state), 112 - players * size - penalty - 1);
    }
}

TEST(a_new_round_goes_left_whichever_way_the_last_one_went)
{
    for (int seed = 0; seed < 20; seed++) {
        const cr_state *state =
            load(string_of(THREE "seed=%d direction=right hand0=R1 moves R1, deal", seed));
        const bool reversed = cr_uno_card_rank(cr_uno_top(state)) == CR_UNO_REVERSE;

        ck_assert_int_eq(cr_uno_direction(state), reversed ? -1 : 1);
    }
}

static const char *cards_dealt(const char *start)
{
    const cr_state *state = load(string_of("uno players=2 dealer=1 %s, deal", start));

    return string_of("%s %s", field_of(state, "hand0"), field_of(state, "draw"));
}

TEST(a_deal_depends_on_the_seed_and_round_and_not_on_earlier_play)
{
    const char *deal = cards_dealt("seed=5 round=2 hand0=R1 hand1=G1 discard=R5 moves R1");

    ck_assert_str_eq(
        cards_dealt("seed=5 round=2 shuffles=9 hand0=B1,W hand1=Y3 discard=Y9 turn=1 moves Y3"),
        deal);
    ck_assert_str_ne(cards_dealt("seed=5 round=3 hand0=R1 hand1=G1 discard=R5 moves R1"), deal);
    ck_assert_str_ne(cards_dealt("seed=6 round=2 hand0=R1 hand1=G1 discard=R5 moves R1"), deal);
}
