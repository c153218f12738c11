/* UNO: scoring a round on a score sheet. */
#include "support/suite.h"

enum { LEFT = CR_UNO_SEAT_LEFT, KNOCKED = CR_UNO_KNOCKED_OUT };

static const struct sheet {
    const char *rules;
    int went_out;
    int32_t hands[4];
    int32_t before[4];
    int32_t after[4];
    uint32_t winners;
    cr_status status;
} sheets[] = {
    {"uno", 1, {5, 0, 20, 50}, {1, 2, 3, 4}, {1, 77, 3, 4}, 0, CR_OK},
    {"uno", 1, {5, 0, 0, 0}, {0, 494, 0, 0}, {0, 499, 0, 0}, 0, CR_OK},
    {"uno", 1, {6, 0, 0, 0}, {0, 494, 0, 0}, {0, 500, 0, 0}, 2, CR_OK},
    {"uno target=0", 3, {0, 0, 0, 0}, {0}, {0}, 8, CR_OK},
    {"uno", 0, {0, LEFT, 7, 8}, {0, 90, 0, 0}, {15, 90, 0, 0}, 0, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, 2, 3}, {9, 9, 9, 9}, {9, 10, 11, 12}, 0, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, 2, 3}, {9, 499, 1, 0}, {9, 500, 3, 3}, 12, CR_OK},
    {"uno scoring=lowest", 0, {0, 1, LEFT, 3}, {9, 499, 0, 9}, {9, 500, 0, 12}, 1, CR_OK},
    {"uno teams=on", 3, {1, 50, 2, 0}, {0, 497, 0, 497}, {0, 500, 0, 500}, 10, CR_OK},
    {"uno_flip", 0, {0, 1000, 400, 80}, {0}, {1480, 0, 0, 0}, 1, CR_OK},
    {"uno_no_mercy target=1000", 0, {0, KNOCKED, 7, LEFT}, {1, 2, 3, 4}, {258, 2, 3, 4}, 0, CR_OK},
    {"uno_no_mercy target=750", 1, {KNOCKED, 0, KNOCKED, KNOCKED}, {0}, {0, 750, 0, 0}, 2, CR_OK},
    {"uno_no_mercy", 0, {0, 2840, KNOCKED, KNOCKED}, {0}, {3340, 0, 0, 0}, 1, CR_OK},
    {"uno_no_mercy target=999 scoring=lowest",
     0,
     {0, KNOCKED, 7, 1},
     {0},
     {0, 250, 7, 1},
     0,
     CR_OK},

    {"uno", 4, {0, 0, 0, 0}, {0}, {0}, 0, CR_ERR_NO_SUCH_SEAT},
    {"uno", -1, {0, 0, 0, 0}, {0}, {0}, 0, CR_ERR_NO_SUCH_SEAT},
    {"uno", 0, {1, 0, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, -2, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1401, 0, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, INT32_MAX, INT32_MAX, 2}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1, 1, 1}, {0, -1, 0, 0}, {0}, 0, CR_ERR_RANGE},
    {"uno teams=on", 0, {0, 1, 1, 1}, {5, 0, 6, 0}, {0}, 0, CR_ERR_RANGE},
    {"uno", 0, {0, 1, 1, 1}, {0, 500, 0, 0}, {0}, 0, CR_ERR_MATCH_OVER},
    {"uno_flip", 0, {0, 1000, 400, 81}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno_flip", 0, {0, KNOCKED, 1, 1}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno_no_mercy", 0, {0, 2840, 1, 0}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno_no_mercy", 0, {KNOCKED, 1, 1, 1}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno_no_mercy", 0, {0, -3, 1, 1}, {0}, {0}, 0, CR_ERR_RANGE},
    {"uno_no_mercy mercy=0", 0, {0, KNOCKED, 1, 1}, {0}, {0}, 0, CR_ERR_RANGE},
    {"blef", 0, {0, 1, 1, 1}, {0}, {0}, 0, CR_ERR_WRONG_GAME},
};

TEST_EACH(a_score_sheet_follows_the_table_and_a_refusal_leaves_it_alone, COUNT(sheets))
{
    const struct sheet *sheet = &sheets[_i];
    const bool refused = sheet->status != CR_OK;
    int32_t scores[4];
    uint32_t winners = 99;

    memcpy(scores, sheet->before, sizeof scores);
    assert_status(cr_uno_score_round(rules_of(sheet->rules), sheet->went_out, sheet->hands, scores,
                                     4, &winners),
                  sheet->status);
    ck_assert_mem_eq(scores, refused ? sheet->before : sheet->after, sizeof scores);
    ck_assert_uint_eq(winners, refused ? 99 : sheet->winners);
}

TEST(a_score_sheet_has_one_entry_for_each_seat)
{
    const int32_t hands[4] = {0};
    int32_t scores[4] = {0};
    uint32_t winners;

    assert_status(cr_uno_score_round(rules_of("uno"), 0, hands, scores, 3, &winners), CR_ERR_RANGE);
    assert_status(cr_uno_score_round(rules_of("uno players=3"), 0, hands, scores, 4, &winners),
                  CR_ERR_RANGE);
}
