/* Liar's Poker: the cards, and which claims there are, in what order and under what numbers. */
#include "support/dice.h"
#include "support/suite.h"

static const char *const kind_names[] = {"single",         "pair",  "two_pair",   "three",
                                         "straight",       "flush", "full_house", "four",
                                         "straight_flush", "many"};
static const char rank_letters[] = "..23456789TJQKA";
static const char suit_letters[] = "cdhs";

/* The claims that the rules call for, weakest first, worked out without the library. */
struct ladder {
    int low_rank, most_of_a_rank;
    bool long_runs, ace_low, suit_order, ranks_flushes;
    int count;
    cr_claim_info claims[CR_MAX_MOVES];
    int strengths[CR_MAX_MOVES];
};

static void add(struct ladder *ladder, int kind, int cards, int rank, int second_rank, int suit)
{
    const bool equal = suit > CR_SUIT_CLUBS && !ladder->suit_order;

    ladder->strengths[ladder->count] = ladder->count - (equal ? suit : 0);
    ladder->claims[ladder->count++] =
        (cr_claim_info){sizeof(cr_claim_info), kind, cards, rank, second_rank, suit};
}

static void add_sets(struct ladder *ladder, int kind, int cards)
{
    for (int rank = ladder->low_rank; rank <= CR_RANK_ACE; rank++) {
        add(ladder, kind, cards, rank, -1, -1);
    }
}

static void add_two_sets(struct ladder *ladder, int kind)
{
    for (int first = ladder->low_rank; first <= CR_RANK_ACE; first++) {
        for (int second = ladder->low_rank; second <= CR_RANK_ACE; second++) {
            if (kind == CR_CLAIM_TWO_PAIR ? second < first : second != first) {
                add(ladder, kind, kind == CR_CLAIM_TWO_PAIR ? 4 : 5, first, second, -1);
            }
        }
    }
}

static void add_in_each_suit(struct ladder *ladder, int kind, int cards, int top, int foot)
{
    if (kind == CR_CLAIM_STRAIGHT) {
        add(ladder, kind, cards, top, foot, -1);
    } else {
        for (int suit = CR_SUIT_CLUBS; suit <= CR_SUIT_SPADES; suit++) {
            add(ladder, kind, cards, top, foot, suit);
        }
    }
}

static void add_runs(struct ladder *ladder, int kind)
{
    if (ladder->ace_low) {
        add_in_each_suit(ladder, kind, 5, 5, CR_RANK_ACE);
    }
    for (int top = 2; top <= CR_RANK_ACE; top++) {
        for (int foot = top - 4; foot >= ladder->low_rank; foot--) {
            if (ladder->long_runs || foot == top - 4) {
                add_in_each_suit(ladder, kind, top - foot + 1, top, foot);
            }
        }
    }
}

static void add_kind(struct ladder *ladder, int kind)
{
    static const int set_sizes[COUNT(kind_names)] = {
        [CR_CLAIM_SINGLE] = 1, [CR_CLAIM_PAIR] = 2, [CR_CLAIM_THREE] = 3, [CR_CLAIM_FOUR] = 4};

    if (set_sizes[kind]) {
        add_sets(ladder, kind, set_sizes[kind]);
    } else if (kind == CR_CLAIM_TWO_PAIR || kind == CR_CLAIM_FULL_HOUSE) {
        add_two_sets(ladder, kind);
    } else if (kind == CR_CLAIM_FLUSH && ladder->ranks_flushes) {
        for (int top = ladder->low_rank + 4; top <= CR_RANK_ACE; top++) {
            add_in_each_suit(ladder, kind, 5, top, -1);
        }
    } else if (kind == CR_CLAIM_FLUSH) {
        add_in_each_suit(ladder, kind, 5, -1, -1);
    } else if (kind != CR_CLAIM_MANY) {
        add_runs(ladder, kind);
    } else {
        for (int cards = 5; cards <= ladder->most_of_a_rank; cards++) {
            add_sets(ladder, kind, cards);
        }
    }
}

static void build_ladder(struct ladder *ladder, const cr_rules *rules)
{
    const int low_rank = number_of(option_of(rules, "low_rank"));
    const bool wild = low_rank == 2 && has_option(rules, "wild", "deuces");

    *ladder = (struct ladder){
        .low_rank = low_rank,
        .most_of_a_rank = number_of(option_of(rules, "decks")) * (wild ? 8 : 4) +
                          number_of(option_of(rules, "jokers")),
        .ranks_flushes = has_option(rules, "flush", "top"),
        .long_runs = has_option(rules, "long_runs", "on"),
        .ace_low = has_option(rules, "ace_low", "on"),
        .suit_order = has_option(rules, "suit_order", "on"),
    };
    for (char *name = strtok(option_of(rules, "hands"), ","); name; name = strtok(NULL, ",")) {
        for (int kind = 0; kind < (int)COUNT(kind_names); kind++) {
            if (strcmp(name, kind_names[kind]) == 0) {
                add_kind(ladder, kind);
            }
        }
    }
}

static const char *written(const cr_claim_info *claim)
{
    char *text = new_string();

    if (claim->kind == CR_CLAIM_FLUSH) {
        append(text, "flush-%s", claim->rank < 0 ? "" : string_of("%c", rank_letters[claim->rank]));
    } else if (claim->kind == CR_CLAIM_MANY) {
        append(text, "%dx%c", claim->cards, rank_letters[claim->rank]);
    } else if (claim->kind == CR_CLAIM_STRAIGHT || claim->kind == CR_CLAIM_STRAIGHT_FLUSH) {
        append(text, "%c-%c", rank_letters[claim->second_rank], rank_letters[claim->rank]);
    } else {
        for (int left = claim->cards; left > 0; left--) {
            append(text, "%c",
                   rank_letters[claim->second_rank > 0 && left <= 2 ? claim->second_rank
                                                                    : claim->rank]);
        }
    }
    if (claim->suit >= 0) {
        append(text, "%c", suit_letters[claim->suit]);
    }
    return text;
}

static void check_ladder(const char *text, struct dice *dice)
{
    static struct ladder ladder;
    const cr_rules *rules = rules_of(text);

    build_ladder(&ladder, rules);
    REQUIRE(cr_claim_count(rules) == ladder.count, "%s has %d claims", text, ladder.count);
    for (cr_move claim = 0; claim < ladder.count; claim++) {
        const char *name = written(&ladder.claims[claim]);
        const cr_move rivals[] = {claim, claim ? claim - 1 : 0, roll_below(dice, ladder.count)};
        cr_claim_info info = {.size = sizeof info};

        REQUIRE_OK(cr_claim_describe(rules, claim, &info));
        REQUIRE(memcmp(&info, &ladder.claims[claim], sizeof info) == 0, "the parts of %s", name);
        REQUIRE(strcmp(move_name(rules, claim), name) == 0, "claim %d is %s", claim, name);
        REQUIRE(move_of(rules, name) == claim, "%s is claim %d", name, claim);
        for (size_t i = 0; i < COUNT(rivals); i++) {
            const int lead = ladder.strengths[claim] - ladder.strengths[rivals[i]];
            int32_t order;

            REQUIRE_OK(cr_claim_compare(rules, claim, rivals[i], &order));
            REQUIRE(order == (lead > 0) - (lead < 0), "%s against claim %d", name, rivals[i]);
        }
    }
}

static const struct {
    const char *rules;
    int claims;
} counted[] = {
    {"liars_poker", 563},
    {"blef", 88},
    {"liars_poker decks=4 ace_low=on "
     "hands=single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many",
     884},
};

TEST_EACH(there_are_563_claims_by_default_88_in_blef_and_at_most_884, COUNT(counted))
{
    ck_assert_int_eq(cr_claim_count(rules_of(counted[_i].rules)), counted[_i].claims);
    check_ladder(counted[_i].rules, &(struct dice){1});
}

TEST(claims_are_numbered_weakest_first_under_any_options)
{
    struct dice dice = {2};

    for (int i = 0; i < 150; i++) {
        char text[CR_MAX_SAVE] = "";

        append(text, "%s", roll_rules(&dice, CR_GAME_LIARS_POKER));
        check_ladder(text, &dice);
    }
}

static const char *const suit_orders[] = {"off", "on"};

TEST_EACH(the_legal_claims_are_those_stronger_than_the_last, COUNT(suit_orders))
{
    static struct ladder ladder;
    const cr_state *start =
        load(string_of("liars_poker players=2 suit_order=%s hand0=Ks hand1=7c", suit_orders[_i]));

    build_ladder(&ladder, cr_state_rules(start));
    for (cr_move last = 0; last < ladder.count; last++) {
        cr_state *state = BLANK_STATE;
        cr_move weakest = last + 1;
        struct moves moves;

        while (weakest < ladder.count && ladder.strengths[weakest] == ladder.strengths[last]) {
            weakest++;
        }
        REQUIRE_OK(cr_apply(start, 0, last, state));
        list_moves(state, 1, &moves);
        ck_assert_int_eq(moves.at[0], weakest);
        ck_assert_int_eq((int)moves.count, ladder.count - weakest + 1);
    }
}

static const struct deck {
    const char *rules;
    int low_rank, copies, wilds;
} decks[] = {
    {"liars_poker", 2, 1, 4},
    {"liars_poker wild=none", 2, 1, 0},
    {"liars_poker low_rank=3", 3, 1, 0},
    {"liars_poker decks=4", 2, 4, 16},
    {"blef decks=2", 9, 2, 0},
};

TEST_EACH(a_deck_runs_from_its_low_rank_to_the_ace_and_only_deuces_are_wild, COUNT(decks))
{
    const cr_rules *rules = rules_of(decks[_i].rules);
    const struct cards deck = deck_of(rules);
    size_t place = 0;
    int wilds = 0;

    for (int rank = decks[_i].low_rank; rank <= CR_RANK_ACE; rank++) {
        for (int i = 0; i < 4 * decks[_i].copies; i++) {
            const int suit = i / decks[_i].copies;
            const cr_card card = deck.at[place++];

            ck_assert_int_eq(card, (rank - 2) * 4 + suit);
            ck_assert_int_eq(cr_poker_card_rank(card), rank);
            ck_assert_int_eq(cr_poker_card_suit(card), suit);
            ck_assert_str_eq(card_name(CR_GAME_LIARS_POKER, card),
                             string_of("%c%c", rank_letters[rank], suit_letters[suit]));
            wilds += cr_poker_card_is_wild(rules, card) * (rank == 2 ? 1 : 100);
        }
    }
    ck_assert_uint_eq(deck.count, place);
    ck_assert_int_eq(wilds, decks[_i].wilds);
}

TEST_EACH(after_the_claims_come_challenge_deal_and_a_pick_for_each_card, COUNT(decks))
{
    const cr_rules *rules = rules_of(decks[_i].rules);
    const int claims = cr_claim_count(rules);
    const int cards = (int)deck_of(rules).count;

    ck_assert_int_eq(cr_rules_move_count(rules), claims + 2 + cards);
    for (int place = -3; place < cards; place++) {
        static const int kinds[] = {CR_KIND_CLAIM, CR_KIND_CHALLENGE, CR_KIND_DEAL};
        const cr_move_info expected = {
            sizeof expected,       place < 0 ? kinds[place + 3] : CR_KIND_PICK, -1, -1, -1,
            place < 0 ? -1 : place};
        cr_move_info info = {.size = sizeof info};

        assert_ok(cr_move_describe(rules, claims + 2 + place, &info));
        ck_assert(memcmp(&info, &expected, sizeof info) == 0);
        if (place >= 0) {
            ck_assert_int_eq(move_of(rules, string_of("pick%d", place)), claims + 2 + place);
        }
    }
    ck_assert_int_eq(move_of(rules, "challenge"), claims);
    ck_assert_int_eq(move_of(rules, "deal"), claims + 1);
}
