/* UNO: the shuffles in the middle of a round. */
#include "support/suite.h"
#include "support/uno_tables.h"

TEST(a_reshuffle_mixes_the_discards_anew_each_time)
{
    const char *table = HOARD "hand0=B1,B2 draw=none discard=Y1,Y2,Y3,Y4,Y5,Y6,Y7,Y8,Y9,YS,YR,R5";
    const char *first = field_of(load(string_of("%s moves draw", table)), "draw");

    ck_assert_str_ne(field_of(load(string_of("%s shuffles=1 moves draw", table)), "draw"), first);
    ck_assert_str_ne(field_of(load(string_of("%s round=2 moves draw", table)), "draw"), first);
    ck_assert_str_ne(field_of(load(string_of("%s seed=2 moves draw", table)), "draw"), first);
}

TEST(shuffle_hands_can_give_any_card_to_any_seat)
{
    uint32_t holders = 0;

    for (int seed = 0; seed < 60; seed++) {
        const cr_state *state =
            load(string_of(THREE "deck=shuffle seed=%d hand0=WH,R0,B2 moves WH", seed));

        for (int seat = 0; seat < 3; seat++) {
            holders |= (uint32_t)(hand_of(state, seat).at[0] == CR_UNO_CARD(0, 0)) << seat;
        }
    }
    ck_assert_uint_eq(holders, 7);
}
