/* The calls that describe any game, its cards and its seats. */
#include <cardrules/bots.h>

#include "support/suite.h"
#include "support/uno_tables.h"

static cr_game_info game_info(cr_game game)
{
    cr_game_info info = {.size = sizeof info};

    assert_ok(cr_game_describe(game, &info));
    return info;
}

TEST(a_game_has_its_family_its_title_and_a_name_for_its_score)
{
    const cr_game_info uno = game_info(CR_GAME_UNO);
    const cr_game_info poker = game_info(CR_GAME_LIARS_POKER);

    ck_assert(uno.family == CR_GAME_UNO && poker.family == CR_GAME_LIARS_POKER);
    ck_assert_str_eq(string_of("%s: %s", uno.title, uno.score_name), "UNO: score");
    ck_assert_str_eq(string_of("%s: %s", poker.title, poker.score_name), "Liar's Poker: count");
}

TEST(every_game_suggests_bots_that_can_play_it)
{
    const cr_seed seed = seed_of(1);

    for (cr_game game = CR_GAME_UNO; cr_game_name(game); game++) {
        const cr_game_info info = game_info(game);
        const cr_state *state = load(cr_game_name(game));
        cr_move move;

        assert_ok(cr_bot_move(state, CR_ON_TURN, info.default_bot, &seed, &move));
        assert_ok(cr_bot_move(state, CR_ON_TURN, info.strongest_bot, &seed, &move));
        ck_assert_uint_gt(strlen(info.move_examples), 0);
    }
}

static const struct printed_card {
    const char *rules;
    const char *name;
    cr_card_info info;
} printed_cards[] = {
    {"uno", "R0", {0, CR_SYMBOL_NUMBER, 0, 0, CR_COLOR_RED, -1, 0}},
    {"uno", "Y9", {0, CR_SYMBOL_NUMBER, 9, 9, CR_COLOR_YELLOW, -1, 9}},
    {"uno", "GS", {0, CR_SYMBOL_SKIP, -1, CR_UNO_SKIP, CR_COLOR_GREEN, -1, 20}},
    {"uno", "BR", {0, CR_SYMBOL_REVERSE, -1, CR_UNO_REVERSE, CR_COLOR_BLUE, -1, 20}},
    {"uno", "YD", {0, CR_SYMBOL_DRAW, 2, CR_UNO_DRAW_TWO, CR_COLOR_YELLOW, -1, 20}},
    {"uno", "W", {0, CR_SYMBOL_WILD, -1, -1, -1, -1, 50}},
    {"uno", "W4", {0, CR_SYMBOL_DRAW, 4, -1, -1, -1, 50}},
    {"uno", "WS", {0, CR_SYMBOL_SWAP, -1, -1, -1, -1, 40}},
    {"uno deck=shuffle", "WH", {0, CR_SYMBOL_SHUFFLE, -1, -1, -1, -1, 40}},
    {"uno", "C1", {0, CR_SYMBOL_CUSTOM, 1, -1, -1, -1, 40}},
    {"uno", "C3", {0, CR_SYMBOL_CUSTOM, 3, -1, -1, -1, 40}},
    {"liars_poker", "2c", {0, CR_SYMBOL_NUMBER, -1, 2, -1, CR_SUIT_CLUBS, -1}},
    {"liars_poker", "As", {0, CR_SYMBOL_NUMBER, -1, 14, -1, CR_SUIT_SPADES, -1}},
    {"uno_flip", "R1", {0, CR_SYMBOL_NUMBER, 1, 1, CR_COLOR_RED, -1, 1}},
    {"uno_flip", "V9", {0, CR_SYMBOL_NUMBER, 9, 9, CR_COLOR_PURPLE, -1, 9}},
    {"uno_flip", "GD1", {0, CR_SYMBOL_DRAW, 1, -1, CR_COLOR_GREEN, -1, 10}},
    {"uno_flip", "PD5", {0, CR_SYMBOL_DRAW, 5, -1, CR_COLOR_PINK, -1, 20}},
    {"uno_flip", "TE", {0, CR_SYMBOL_SKIP_EVERYONE, -1, -1, CR_COLOR_TEAL, -1, 30}},
    {"uno_flip", "OF", {0, CR_SYMBOL_FLIP, -1, -1, CR_COLOR_ORANGE, -1, 20}},
    {"uno_flip", "W", {0, CR_SYMBOL_WILD, -1, -1, -1, -1, 40}},
    {"uno_flip", "W2", {0, CR_SYMBOL_DRAW, 2, -1, -1, -1, 50}},
    {"uno_flip", "WC", {0, CR_SYMBOL_DRAW_COLOR, -1, -1, -1, -1, 60}},
    {"uno_no_mercy", "RD", {0, CR_SYMBOL_DRAW, 2, CR_UNO_DRAW_TWO, CR_COLOR_RED, -1, 20}},
    {"uno_no_mercy", "GD4", {0, CR_SYMBOL_DRAW, 4, -1, CR_COLOR_GREEN, -1, 20}},
    {"uno_no_mercy", "BA", {0, CR_SYMBOL_DISCARD_ALL, -1, -1, CR_COLOR_BLUE, -1, 20}},
    {"uno_no_mercy", "YE", {0, CR_SYMBOL_SKIP_EVERYONE, -1, -1, CR_COLOR_YELLOW, -1, 20}},
    {"uno_no_mercy", "WR4", {0, CR_SYMBOL_REVERSE_DRAW, 4, -1, -1, -1, 50}},
    {"uno_no_mercy", "W10", {0, CR_SYMBOL_DRAW, 10, -1, -1, -1, 50}},
    {"uno_no_mercy", "WC", {0, CR_SYMBOL_ROULETTE, -1, -1, -1, -1, 50}},
};

TEST_EACH(a_card_is_described_as_it_is_printed, COUNT(printed_cards))
{
    const struct printed_card *card = &printed_cards[_i];
    const cr_rules *rules = rules_of(card->rules);
    cr_card_info info = card_info(cr_rules_game(rules), cards_of(rules, card->name).at[0]);

    info.size = 0;
    ck_assert_mem_eq(&info, &card->info, sizeof info);
}

static const char *const wild_cards[][2] = {
    {"uno deck=classic", "W W W W W4 W4 W4 W4 "},
    {"uno deck=shuffle", "W W W W W4 W4 W4 W4 WH C1 C2 C3 "},
    {"uno_flip", "W W W W W2 W2 W2 W2 "},
    {"liars_poker", "2c 2d 2h 2s "},
    {"liars_poker wild=none", ""},
};

TEST_EACH(the_rules_say_which_cards_are_wild, COUNT(wild_cards))
{
    const cr_rules *rules = rules_of(wild_cards[_i][0]);
    const struct cards deck = deck_of(rules);
    char *names = new_string();

    for (size_t i = 0; i < deck.count; i++) {
        if (cr_card_is_wild(rules, deck.at[i])) {
            append(names, "%s ", card_name(cr_rules_game(rules), deck.at[i]));
        }
    }
    ck_assert_str_eq(names, wild_cards[_i][1]);
}

static const struct card_list {
    const char *text;
    size_t count;
    cr_game game;
    cr_status status;
} card_lists[] = {
    {"red 5, WS", 2, CR_GAME_UNO, CR_OK},
    {"WH C1 R5", 3, CR_GAME_UNO, CR_OK},
    {"", 0, CR_GAME_UNO, CR_OK},
    {"R5 R5 R5", 0, CR_GAME_UNO, CR_ERR_BAD_VALUE},
    {"P1 P1 WC", 3, CR_GAME_UNO_FLIP, CR_OK},
    {"R1 P1", 0, CR_GAME_UNO_FLIP, CR_ERR_BAD_VALUE},
    {"RA RA RA W10", 4, CR_GAME_UNO_NO_MERCY, CR_OK},
    {"RE RE RE", 0, CR_GAME_UNO_NO_MERCY, CR_ERR_BAD_VALUE},
    {"As As As As", 4, CR_GAME_LIARS_POKER, CR_OK},
    {"As As As As As", 0, CR_GAME_LIARS_POKER, CR_ERR_BAD_VALUE},
};

TEST_EACH(cards_read_without_rules_must_fit_some_deck_of_the_game, COUNT(card_lists))
{
    const struct card_list *list = &card_lists[_i];
    struct cards cards = {0};

    assert_status(
        cr_game_cards_parse(list->game, list->text, cards.at, CR_MAX_CARDS, &cards.count, NULL),
        list->status);
    ck_assert_uint_eq(cards.count, list->count);
}

TEST(cards_of_two_different_decks_do_not_go_together)
{
    cr_error error = CR_ERROR_INIT;
    cr_card cards[2];
    size_t count;

    assert_ok(cr_game_cards_parse(CR_GAME_UNO, "WH, red 5", cards, 2, &count, NULL));
    ck_assert(cards[0] == CR_UNO_WILD_SHUFFLE && cards[1] == CR_UNO_CARD(CR_COLOR_RED, 5));
    ck_assert_int_ne(cr_game_cards_parse(CR_GAME_UNO, "WS WH", cards, 2, &count, &error), CR_OK);
    check_error_is_fit_to_show(&error);
    ck_assert_ptr_nonnull(strstr(error.message, "with the cards before it"));
}

TEST(a_score_is_points_in_uno_and_the_count_in_liars_poker)
{
    ck_assert_str_eq(numbers_of(load("uno players=3 scores=7,0,499"), cr_state_score), "7,0,499");
    ck_assert_str_eq(numbers_of(load("liars_poker players=3 counts=2,0,5"), cr_state_score),
                     "2,0,5");
}

TEST(no_seat_has_a_place_until_the_match_is_over)
{
    const cr_state *state = load(FOUR "target=0 places=on hand0=R1 moves R1, 3:leave");

    ck_assert_str_eq(numbers_of(state, cr_state_place), "0,0,0,0");
    ck_assert_str_eq(seats_of(state, cr_uno_home), "0");
}

TEST(the_moves_of_a_host_have_their_numbers_names_and_kinds)
{
    static const char *const names[] = {"leave", "join", "penalty", "stop"};
    static const int kinds[] = {CR_KIND_LEAVE, CR_KIND_JOIN, CR_KIND_PENALTY, CR_KIND_STOP};
    const cr_state *state = load("uno late_join=on referee=on");

    for (int i = 0; i < (int)COUNT(names); i++) {
        ck_assert_int_eq(move_of(cr_state_rules(state), names[i]), 32767 - i);
        ck_assert_str_eq(move_name(cr_state_rules(state), 32767 - i), names[i]);
        ck_assert_int_eq(kind_of(state, 32767 - i), kinds[i]);
    }
}

TEST(a_seat_on_turn_that_is_asked_first_may_only_call)
{
    const cr_state *state = load(TWO "hand0=RS,R1 moves RS");
    cr_move moves[CR_MAX_MOVES];
    size_t count;

    ck_assert_str_eq(seats_of(state, cr_seats_to_ask), "0,1,0");
    assert_ok(cr_asked_moves(view_of(state, 0), 0, moves, COUNT(moves), &count));
    ck_assert(count == 1 && moves[0] == CR_UNO_CALL);
    assert_ok(cr_asked_moves(state, 1, moves, COUNT(moves), &count));
    ck_assert(count == 1 && moves[0] == CR_UNO_CATCH);
    assert_ok(cr_asked_moves(state, 2, moves, COUNT(moves), &count));
    ck_assert(count == 3 && moves[0] == 1 && moves[1] == CR_UNO_DRAW && moves[2] == CR_UNO_CALL);
}
