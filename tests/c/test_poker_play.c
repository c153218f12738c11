/* Liar's Poker: the counts at every size of table, and who made each claim. */
#include "support/suite.h"

/* Seat 2 dealt, seat 0 opens, and there are two kings and no deuce. */
#define THREE "liars_poker players=3 hand0=4d,4h,Ks hand1=7c,8c,8d hand2=9d,9h,Kh "

TEST(the_starting_count_goes_by_the_size_of_the_table)
{
    static const int counts[] = {0, 0, 9, 7, 6, 5, 4, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};

    for (int players = 2; players <= 16; players++) {
        const cr_state *state = load(string_of("liars_poker players=%d moves deal", players));

        for (int seat = 0; seat < players; seat++) {
            ck_assert_int_eq(cr_poker_count(state, seat), counts[players]);
            ck_assert_int_eq(cr_state_hand_size(state, seat), counts[players]);
        }
    }
}

static const struct limit {
    const char *rules;
    int max_cards;
} limits[] = {
    {"blef players=2", 11},
    {"blef players=3", 8},
    {"blef players=5", 4},
    {"blef players=5 decks=2", 9},
    {"blef players=4 low_rank=2", 11},
    {"blef players=5 low_rank=2", 10},
    {"blef players=3 blanks=6", 8},
    {"blef players=3 common_cards=1", 7},
    {"blef players=4 jokers=1 blanks=3 common_cards=4", 5},
};

TEST_EACH(max_cards_is_the_deck_divided_by_the_players_and_at_most_11, COUNT(limits))
{
    cr_state *state = load(string_of("%s dealer=0 hands=straight_flush", limits[_i].rules));
    const cr_rules *rules = cr_state_rules(state);
    int most = 0;

    while (cr_state_phase(state) != CR_PHASE_OVER) {
        assert_ok(cr_apply(state, CR_ON_TURN, CR_POKER_DEAL(rules), state));
        assert_ok(cr_apply(state, CR_ON_TURN, 0, state));
        assert_ok(cr_apply(state, CR_ON_TURN, CR_POKER_CHALLENGE(rules), state));
        if (cr_poker_count(state, cr_poker_loser(state)) > most) {
            most = cr_poker_count(state, cr_poker_loser(state));
        }
    }
    ck_assert_int_eq(most, limits[_i].max_cards);
}

static const char *const claims_and_makers[][2] = {
    {THREE "moves 3, 4, 5, 6", "0:3 1:4 2:5 0:6 "},
    {THREE "claims=3,4,5 turn=1", "1:3 2:4 0:5 "},
    {THREE "moves 3, 4, challenge", "0:3 1:4 "},
    {THREE "moves 3, 4, challenge, 1:leave", "0:3 1:4 "},
    {THREE "moves 3, 4, challenge, deal", ""},
    {"liars_poker players=3 counts=1,0,1 hand0=Ks hand2=9d moves 3, 4, 5", "0:3 2:4 0:5 "},
    {"liars_poker players=3 hand0=Ks hand1=7c hand2=9d moves 3, 4, 5, 6, challenge",
     "0:3 1:4 2:5 0:6 "},
    {"liars_poker players=3 round=1 dealer=0 counts=2,2,0 claims=K,A challenger=0 loser_seat=2",
     "1:K 2:A "},
};

TEST_EACH(claims_are_listed_with_their_makers_until_the_next_deal, COUNT(claims_and_makers))
{
    const cr_state *state = load(save_of(load(claims_and_makers[_i][0])));
    char listed[CR_MAX_SAVE] = "";
    cr_seat_move claims[8];
    size_t count;

    assert_ok(cr_poker_claims(state, claims, COUNT(claims), &count));
    for (size_t i = 0; i < count; i++) {
        append(listed, "%d:%s ", claims[i].seat, move_name(cr_state_rules(state), claims[i].move));
    }
    ck_assert_str_eq(listed, claims_and_makers[_i][1]);
}

TEST(jokers_and_blanks_come_last_in_the_deck_and_have_no_rank_or_suit)
{
    const cr_rules *rules = rules_of("blef jokers=2 blanks=1");
    const struct cards deck = deck_of(rules);

    ck_assert_uint_eq(deck.count, 27);
    ck_assert(deck.at[23] == 51 && deck.at[24] == 52 && deck.at[25] == 52 && deck.at[26] == 53);
    for (cr_card card = CR_POKER_JOKER; card <= CR_POKER_BLANK; card++) {
        cr_card_info info = {.size = sizeof info};

        assert_ok(cr_card_describe(CR_GAME_LIARS_POKER, card, &info));
        ck_assert_int_eq(info.symbol, card == 52 ? CR_SYMBOL_JOKER : CR_SYMBOL_BLANK);
        ck_assert(info.rank == -1 && info.suit == -1 && info.figure == -1);
        ck_assert(cr_poker_card_rank(card) == -1 && cr_poker_card_suit(card) == -1);
        ck_assert_int_eq(cr_card_is_wild(rules, card), card == 52);
    }
}

static const struct large_deck {
    const char *rules;
    const char *one_more;
} large_decks[] = {
    {"liars_poker decks=4", "joker"},
    {"liars_poker decks=3 hands=pair jokers=12 blanks=12", "2c"},
    {"liars_poker decks=4 low_rank=4 jokers=12 blanks=12", "3c"},
    {"liars_poker decks=4 low_rank=3 jokers=12 blanks=4", "blank"},
    {"liars_poker decks=4 low_rank=3 jokers=4 blanks=12", "joker"},
};

TEST_EACH(cards_read_without_options_must_fit_one_deck, COUNT(large_decks))
{
    char *names = field_of(load(large_decks[_i].rules), "draw");
    struct cards cards;

    assert_ok(cr_game_cards_parse(CR_GAME_LIARS_POKER, names, cards.at, COUNT(cards.at),
                                  &cards.count, NULL));
    append(names, ",%s", large_decks[_i].one_more);
    assert_status(cr_game_cards_parse(CR_GAME_LIARS_POKER, names, cards.at, COUNT(cards.at),
                                      &cards.count, NULL),
                  CR_ERR_BAD_VALUE);
}

TEST(common_cards_are_turned_up_for_all_before_anyone_picks)
{
    const cr_state *state = load("liars_poker players=2 common_cards=1 counts=1,2 dealer=0 "
                                 "draw=3c,4c,Kd");
    static struct events events;

    list_events(state, 0, CR_POKER_DEAL(cr_state_rules(state)), CR_SPECTATOR, &events);
    ck_assert_uint_eq(events.count, 5);
    ck_assert(events.at[2].kind == CR_EVENT_DEALT && events.at[3].kind == CR_EVENT_COMMON);
    ck_assert_int_eq(events.at[3].card, CR_POKER_CARD(CR_RANK_KING, CR_SUIT_DIAMONDS));
    ck_assert(events.at[4].kind == CR_EVENT_TURN && events.at[4].value == CR_PHASE_PICK);
}

TEST(a_showdown_that_was_written_with_unknown_cards_is_hidden)
{
    const cr_state *view = load("blef players=2 viewer=0 phase=deal round=1 hand0=Ks hand1=? "
                                "claims=K challenger=1");
    size_t count;

    assert_status(cr_poker_showdown_cards(view, NULL, 0, &count), CR_ERR_HIDDEN);
}
