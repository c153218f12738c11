/* UNO: the decks, what cards are worth, which card fits which, and the move numbers. */
#include "support/suite.h"

static const char colors[] = "RGBY";
static const char ranks[] = "0123456789SRD";
static const char *const wilds[] = {"W", "W4", "WS", "WH", "C1", "C2", "C3"};

static const struct deck {
    const char *rules;
    int wild_copies[COUNT(wilds)];
    size_t cards;
    int32_t points;
} decks[] = {
    {"uno", {4, 4, 1, 0, 1, 1, 1}, 112, 1400},
    {"uno deck=shuffle", {4, 4, 0, 1, 1, 1, 1}, 112, 1400},
    {"uno deck=classic", {4, 4, 0, 0, 0, 0, 0}, 108, 1240},
};

TEST_EACH(a_deck_has_the_printed_cards_in_number_order, COUNT(decks))
{
    const struct cards deck = deck_of(rules_of(decks[_i].rules));
    size_t place = 0;
    int32_t points;

    ck_assert_uint_eq(deck.count, decks[_i].cards);
    for (cr_card card = 0; card < UNO_FACES; card++) {
        int copies = card >= 52 ? decks[_i].wild_copies[card - 52] : 2 - (card % 13 == 0);

        while (copies--) {
            ck_assert_int_eq(deck.at[place++], card);
        }
    }
    assert_ok(cr_uno_points(deck.at, deck.count, &points));
    ck_assert_int_eq(points, decks[_i].points);
}

TEST(a_number_is_worth_its_face_a_symbol_20_and_a_wild_50_or_40)
{
    static const int32_t by_rank[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20};
    static const int32_t by_wild[] = {50, 50, 40, 40, 40, 40, 40};

    for (cr_card card = 0; card < UNO_FACES; card++) {
        int32_t points;

        assert_ok(cr_uno_points(&card, 1, &points));
        ck_assert_int_eq(points, card < 52 ? by_rank[card % 13] : by_wild[card - 52]);
    }
}

TEST(no_cards_are_worth_nothing)
{
    int32_t points = -1;

    assert_ok(cr_uno_points(NULL, 0, &points));
    ck_assert_int_eq(points, 0);
}

TEST(a_wild_or_a_number_that_is_no_card_has_no_colour_or_rank)
{
    for (cr_card card = -3; card < 100; card++) {
        const bool colored = card >= 0 && card < 52;

        ck_assert_int_eq(cr_uno_card_color(card), colored ? card / 13 : -1);
        ck_assert_int_eq(cr_uno_card_rank(card), colored ? card % 13 : -1);
    }
}

static void check_fit(cr_card top, int color, cr_card card)
{
    static const char *const color_names[] = {"red", "green", "blue", "yellow"};
    const bool shuffle = top == CR_UNO_WILD_SHUFFLE || card == CR_UNO_WILD_SHUFFLE;
    const bool swap = top == CR_UNO_WILD_SWAP || card == CR_UNO_WILD_SWAP;
    const bool one_copy = card < 52 ? card % 13 == 0 : card > CR_UNO_WILD_DRAW_FOUR;
    const bool fits = card >= 52 || card / 13 == color || (top < 52 && card % 13 == top % 13);

    if ((shuffle && swap) || (card == top && one_copy)) {
        return;
    }

    const char *text = string_of("uno players=2 deck=%s hand0=%s hand1=W discard=%s color=%s",
                                 shuffle ? "shuffle" : "swap", card_name(CR_GAME_UNO, card),
                                 card_name(CR_GAME_UNO, top), color_names[color]);
    REQUIRE(cr_check_move(load(text), 0, card) == (fits ? CR_OK : CR_ERR_CARD_DOES_NOT_FIT), "%s",
            text);
}

TEST(a_card_fits_by_the_colour_in_force_by_number_or_symbol_or_as_a_wild)
{
    for (cr_card top = 0; top < UNO_FACES; top++) {
        for (int color = 0; color < 4; color++) {
            for (cr_card card = 0; card < UNO_FACES; card++) {
                if (top >= 52 || color == top / 13) {
                    check_fit(top, color, card);
                }
            }
        }
    }
}

static const struct other_move {
    const char *name;
    int kind;
} other_moves[] = {
    {"red", CR_KIND_COLOR},       {"green", CR_KIND_COLOR},         {"blue", CR_KIND_COLOR},
    {"yellow", CR_KIND_COLOR},    {"draw", CR_KIND_DRAW},           {"pass", CR_KIND_PASS},
    {"accept", CR_KIND_ACCEPT},   {"challenge", CR_KIND_CHALLENGE}, {"done", CR_KIND_DONE},
    {"forfeit", CR_KIND_FORFEIT}, {"deal", CR_KIND_DEAL},           {"uno", CR_KIND_UNO},
};

/* The name and the parts of a move, as the rules number them. */
static const char *expected_move(cr_move move, cr_move_info *info)
{
    *info = (cr_move_info){sizeof *info, CR_KIND_CARD, -1, -1, -1, -1};
    if (move < 59) {
        info->card = move;
        return move < 52 ? string_of("%c%c", colors[move / 13], ranks[move % 13])
                         : wilds[move - 52];
    }
    if (move < 71) {
        info->kind = other_moves[move - 59].kind;
        info->color = move < 63 ? move - 59 : -1;
        return other_moves[move - 59].name;
    }
    info->kind = move < 81 ? CR_KIND_TARGET : CR_KIND_CATCH;
    info->seat = (move - 71) % 10;
    return string_of("%s%d", move < 81 ? "target" : "catch", info->seat);
}

static const char *const tables[] = {"uno players=10", "uno players=2 deck=classic uno_call=auto"};

TEST_EACH(the_91_moves_have_the_same_numbers_under_every_option, COUNT(tables))
{
    const cr_rules *rules = rules_of(tables[_i]);

    ck_assert_int_eq(cr_rules_move_count(rules), 91);
    for (cr_move move = 0; move < 91; move++) {
        cr_move_info expected;
        cr_move_info info = {.size = sizeof info};
        const char *name = expected_move(move, &expected);

        ck_assert_str_eq(move_name(rules, move), name);
        ck_assert_int_eq(move_of(rules, name), move);
        assert_ok(cr_move_describe(rules, move, &info));
        ck_assert_mem_eq(&info, &expected, sizeof info);
        if (move < UNO_FACES) {
            ck_assert_str_eq(card_name(CR_GAME_UNO, move), name);
        }
    }
}

TEST(leave_lies_outside_the_move_numbers)
{
    static const char *const games[] = {"uno", "liars_poker decks=4"};

    for (size_t i = 0; i < COUNT(games); i++) {
        const cr_rules *rules = rules_of(games[i]);
        cr_move_info info = {.size = sizeof info};

        ck_assert_int_eq(move_of(rules, "leave"), CR_MOVE_LEAVE);
        ck_assert_str_eq(move_name(rules, CR_MOVE_LEAVE), "leave");
        assert_ok(cr_move_describe(rules, CR_MOVE_LEAVE, &info));
        ck_assert_int_eq(info.kind, CR_KIND_LEAVE);
    }
}
