/* UNO Flip and UNO No Mercy: their decks, their longest moves and saves, and how they are told. */
#include "support/harness.h"
#include "support/piles.h"
#include "support/suite.h"

TEST(the_deck_of_flip_has_the_pairings_of_the_manual)
{
    const cr_rules *rules = rules_of("uno_flip");
    const struct cards fronts = deck_of(rules);
    struct cards backs;

    assert_ok(cr_uno_deck_backs(rules, backs.at, COUNT(backs.at), &backs.count));
    ck_assert(fronts.count == 112 && backs.count == 112);
    for (size_t i = 0; i < fronts.count; i++) {
        ck_assert_int_eq(WHOLE_CARD(fronts.at[i], backs.at[i]), flip_deck()->at[i]);
    }
}

/* The copies and points of each rank in a colour, and then of each wild. */
static const struct printed_side {
    cr_game game;
    int side, ranks, wilds, total;
    cr_card first, wild_cards[4];
    int copies[20], points[20];
} printed_sides[] = {
    {CR_GAME_UNO_FLIP,
     CR_SIDE_LIGHT,
     13,
     2,
     1280,
     0,
     {104, 105},
     {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4},
     {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 20, 20, 40, 50}},
    {CR_GAME_UNO_FLIP,
     CR_SIDE_DARK,
     13,
     2,
     1480,
     52,
     {104, 106},
     {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4},
     {1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 30, 20, 20, 40, 60}},
    {CR_GAME_UNO_NO_MERCY,
     CR_SIDE_NONE,
     16,
     4,
     2840,
     0,
     {64, 65, 66, 67},
     {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 3, 2, 8, 4, 4, 8},
     {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 20, 20, 20, 50, 50, 50, 50}},
};

TEST_EACH(each_face_has_its_copies_and_its_points, COUNT(printed_sides))
{
    const struct printed_side *printed = &printed_sides[_i];
    const int colored = 4 * printed->ranks;
    int copies[FLIP_FACES] = {0};
    int total = 0;
    struct cards deck;

    assert_ok((printed->side == CR_SIDE_DARK ? cr_uno_deck_backs : cr_rules_deck)(
        rules_of(cr_game_name(printed->game)), deck.at, COUNT(deck.at), &deck.count));
    for (size_t i = 0; i < deck.count; i++) {
        copies[deck.at[i]]++;
        total += card_info(printed->game, deck.at[i]).points;
    }
    for (int i = 0; i < colored + printed->wilds; i++) {
        const cr_card card = i < colored ? printed->first + i : printed->wild_cards[i - colored];
        const int row = i < colored ? i % printed->ranks : printed->ranks + i - colored;

        ck_assert_int_eq(copies[card], printed->copies[row]);
        ck_assert_int_eq(card_info(printed->game, card).points, printed->points[row]);
    }
    ck_assert_int_eq(total, printed->total);
}

TEST(cards_with_one_face_have_no_side_and_no_backs)
{
    const cr_state *state = load("uno_no_mercy moves deal");
    size_t count = 9;

    ck_assert(cr_uno_side(state) == CR_SIDE_NONE && cr_uno_pile_back(state) == CR_CARD_NONE);
    ck_assert_uint_eq(backs_of(state, 0).count, 0);
    assert_ok(cr_uno_deck_backs(cr_state_rules(state), NULL, 0, &count));
    ck_assert_uint_eq(count, 0);
}

TEST(a_spectator_sees_the_top_discard_and_the_back_of_the_pile)
{
    const cr_state *view = view_of(
        load("uno_flip players=2 hand0=R1,R2 hand1=G1 discard=B5,R7 draw=Y9/T5"), CR_SPECTATOR);

    ck_assert_str_eq(field_of(view, "hand0"), "?,?");
    ck_assert_str_eq(field_of(view, "discard"), "?,R7/?");
    ck_assert_str_eq(card_name(CR_GAME_UNO_FLIP, cr_uno_pile_back(view)), "T5");
    ck_assert_int_eq(backs_of(view, 1).at[0], CR_CARD_HIDDEN);
}

TEST(every_round_of_flip_starts_on_the_light_side)
{
    static struct events events;

    for (int seed = 0; seed < 20; seed++) {
        const cr_state *state = load(string_of(
            "uno_flip players=2 side=dark hand0=V1 hand1=O5 discard=V5 seed=%d moves V1", seed));

        list_events(state, CR_ON_TURN, move_of(cr_state_rules(state), "deal"), CR_ALL_SEEING,
                    &events);
        for (size_t i = 0; i < events.count; i++) {
            ck_assert(events.at[i].kind != CR_EVENT_DEALT ||
                      card_info(CR_GAME_UNO_FLIP, events.at[i].card).color < CR_COLOR_PINK);
        }
    }
}

#define TEN_SEATS "players=10 hand2=Y1 hand3=Y2 hand4=Y3 hand5=Y4 hand6=Y5 hand7=Y6 hand8=Y7 "

/* Each has at least `least` events: one or two for nearly every card of the deck. */
static const struct long_move {
    const char *text;
    const char *move;
    size_t least;
} long_moves[] = {
    {"uno_no_mercy players=2 mercy=0 hand0=WC,B1 discard=G5 hand1=R0,R0,R1,R1,R2,R2,R3,R3,R4,R4,R5,"
     "R5,R6,R6,R7,R7,R8,R8,R9,R9,RS,RS,RS,RR,RR,RR,RD,RD,RD,RD4,RD4,RA,RA,RA,RE,RE moves WC",
     "red", 130},
    {"uno_no_mercy players=2 mercy=0 hand0=R0,B1 hand1=* draw=none discard=R5", "R0", 166},
    {"uno_flip " TEN_SEATS "hand9=Y8 hand0=RF,B1 hand1=* draw=none discard=R5", "RF", 220},
    {"uno_flip " TEN_SEATS "hand9=Y8 hand0=RF hand1=* draw=none discard=R5", "RF", 220},
    {"uno_flip players=10 hand_size=10 dealer=0 draw=*,YF,R1,R1,R2,R2,R3,R3,R4,R4,R5,R5,R6", "deal",
     300},
};

TEST_EACH(the_longest_moves_fit_their_limit_and_pass_every_check, COUNT(long_moves))
{
    cr_state *state = load(long_moves[_i].text);
    const cr_seat_move made = seat_move_of(cr_state_rules(state), long_moves[_i].move);
    static struct events events;

    list_events(state, made.seat, made.move, CR_ALL_SEEING, &events);
    ck_assert_uint_ge(events.count, long_moves[_i].least);
    take_step(state, made, &(struct dice){1}, check_everything);
}

/* A save's length is mostly its cards, and every card is always in it. */
TEST_EACH(the_longest_save_is_far_from_its_limit, 2)
{
    const cr_state *state = load(string_of(
        "%s players=10 hand_size=10 target=100000 scoring=lowest uno_call=early uno_penalty=20 "
        "late_join=on referee=on "
        "scores=99999,99999,99999,99999,99999,99999,99999,99999,99999,99999 "
        "round=2147483646 dealer=0 moves deal",
        cr_game_name(CR_GAME_UNO_FLIP + _i)));

    ck_assert_uint_lt(strlen(save_of(state)), CR_MAX_SAVE / 4);
}

#define FLIP "uno_flip players=2 hand1=G1/O5,G2/TE discard=R7/V5 "
#define MERCY "uno_no_mercy players=2 hand1=G1,G2 discard=R5 "

/* A position, a move, and how seat 1 is told of it. */
static const char *const told[][3] = {
    {FLIP "hand0=RF/P8,B4/V1,Y9/T5", "RF",
     "Seat 0 played a red flip.\n"
     "All the cards turned over, which brought a purple 5 to the top.\n"
     "Seat 1 turned over a teal skip everyone and an orange 5.\nIt is seat 1's turn.\n"},
    {FLIP "side=dark hand0=R3/WC,G8/T9,Y9/T5 draw=Y7/O2,R1/P3 moves WC, pink", "accept",
     "Seat 1 accepted the penalty.\nSeat 1 drew an orange 2 and a pink 3.\n"
     "Seat 1 missed a turn.\nIt is seat 0's turn.\n"},
    {MERCY "hand0=RA,R1,R2,B1,B2", "RA",
     "Seat 0 played a red discard all.\nSeat 0 also discarded a red 1 and a red 2.\n"
     "It is seat 1's turn.\n"},
    {MERCY "hand0=WC,B1,B2 draw=R1,W6,Y4 moves WC", "yellow",
     "Seat 1 chose yellow.\nSeat 1 turned up a red 1, a wild draw six and a yellow 4.\n"
     "Seat 1 missed a turn.\nIt is seat 0's turn.\n"},
    {MERCY "hand_size=2 mercy=4 hand0=RD,B1,B2 draw=R1,R2 moves RD", "accept",
     "Seat 1 accepted the penalty.\nSeat 1 drew a red 1 and a red 2.\n"
     "With four cards in hand, seat 1 was knocked out of the round.\n"
     "Seat 0 was the last one left in the round.\nSeat 0 showed a blue 1 and a blue 2.\n"
     "Seat 0 scored 250, for a total of 250.\nSeat 0 won the match.\n"},
    {"uno_no_mercy players=3 hand0=RE,B1,B2 hand1=G1 hand2=G2 discard=R5", "RE",
     "Seat 0 played a red skip everyone.\nSeat 1 missed a turn.\nSeat 2 missed a turn.\n"
     "It is seat 0's turn.\n"},
};

TEST_EACH(a_move_is_told_as_a_person_would, COUNT(told))
{
    const cr_state *state = load(told[_i][0]);
    const cr_rules *rules = cr_state_rules(state);
    static struct events events;
    char *text = new_string();
    size_t length;

    list_events(state, CR_ON_TURN, move_of(rules, told[_i][1]), 1, &events);
    assert_ok(
        cr_events_format(rules, events.at, events.count, NULL, NULL, text, CR_MAX_SAVE, &length));
    ck_assert_str_eq(text, told[_i][2]);
}

TEST(a_whole_card_in_a_list_is_refused_since_it_names_no_side)
{
    cr_error error = CR_ERROR_INIT;
    struct cards cards;

    assert_status(cr_cards_parse(rules_of("uno_flip"), "R5 R1/P3", cards.at, COUNT(cards.at),
                                 &cards.count, &error),
                  CR_ERR_SYNTAX);
    ck_assert_str_eq(error.word, "R1/P3");
    ck_assert_ptr_nonnull(strstr(error.message, "the one that is in play"));
}
