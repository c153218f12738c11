/* Liar's Poker: whether a claim holds, against a brute force that tries every card for every wild.
 */
#include "support/dice.h"
#include "support/suite.h"

/* How many there are of each rank and suit. Row 0 adds up the ranks, and `ANY` the suits. */
enum { ANY = 4 };
struct tally {
    int of[CR_RANK_ACE + 1][ANY + 1];
};

static void count_card(struct tally *tally, cr_card card, int change)
{
    tally->of[2 + card / 4][card % 4] += change;
    tally->of[2 + card / 4][ANY] += change;
    tally->of[0][card % 4] += change;
}

/* What a claim names, as `copies` of each of some ranks in one suit or `ANY`. */
struct wanted {
    int count, suit;
    int ranks[13];
    int copies[13];
    bool exact;
    int top; /* of a ranked flush; else 0 */
};

static struct wanted wanted_by(const cr_rules *rules, cr_move claim)
{
    cr_claim_info info = {.size = sizeof info};

    REQUIRE_OK(cr_claim_describe(rules, claim, &info));
    const int suit = info.suit < 0 ? ANY : info.suit;
    const bool exact = has_option(rules, "exact", "on");

    if (info.kind == CR_CLAIM_FLUSH) {
        return (struct wanted){1, suit, {0}, {5}, false, info.rank < 0 ? 0 : info.rank};
    }
    if (info.kind == CR_CLAIM_TWO_PAIR || info.kind == CR_CLAIM_FULL_HOUSE) {
        return (struct wanted){2,     suit, {info.rank, info.second_rank}, {info.cards - 2, 2},
                               exact, 0};
    }
    if (info.second_rank < 0) {
        return (struct wanted){1, suit, {info.rank}, {info.cards}, exact, 0};
    }

    struct wanted run = {.count = info.cards, .suit = suit};
    for (int i = 0; i < run.count; i++) {
        run.ranks[i] = info.rank - i == 1 ? CR_RANK_ACE : info.rank - i;
        run.copies[i] = 1;
    }
    return run;
}

/* The top card, and then four more from what is left at or below it. */
static int short_of_ranked_flush(const struct wanted *wanted, const struct tally *tally)
{
    const int tops = tally->of[wanted->top][wanted->suit];
    int others = tops > 0 ? tops - 1 : 0;

    for (int rank = 2; rank < wanted->top; rank++) {
        others += tally->of[rank][wanted->suit];
    }
    return (tops == 0) + (others < 4 ? 4 - others : 0);
}

/* The cards wanted that are not there, or with `sign` -1 those there beyond what is wanted. */
static int shortfall(const struct wanted *wanted, const struct tally *tally, int sign)
{
    int total = 0;

    if (wanted->top) {
        return sign > 0 ? short_of_ranked_flush(wanted, tally) : 0;
    }
    for (int i = 0; i < wanted->count; i++) {
        const int gap = sign * (wanted->copies[i] - tally->of[wanted->ranks[i]][wanted->suit]);

        total += gap > 0 ? gap : 0;
    }
    return total;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are wilds. */
static bool can_be_made(const struct wanted *wanted, struct tally *tally, int wilds, cr_card from)
{
    bool made = shortfall(wanted, tally, 1) == 0;

    for (cr_card card = from; card < POKER_FACES && wilds > 0 && !made; card++) {
        count_card(tally, card, 1);
        made = can_be_made(wanted, tally, wilds - 1, card);
        count_card(tally, card, -1);
    }
    return made;
}

struct showdown {
    const cr_rules *rules;
    struct cards cards;
    struct tally naturals;
    int wilds;
};

static bool is_wild(const struct showdown *table, cr_card card)
{
    return card == CR_POKER_JOKER || (card < 4 && has_option(table->rules, "wild", "deuces"));
}

static void lay_out(struct showdown *table)
{
    for (size_t i = 0; i < table->cards.count; i++) {
        if (is_wild(table, table->cards.at[i])) {
            table->wilds++;
        } else if (table->cards.at[i] != CR_POKER_BLANK) {
            count_card(&table->naturals, table->cards.at[i], 1);
        }
    }
}

static bool fits(const struct wanted *wanted, const cr_claim_part *part)
{
    return part->card < POKER_FACES && (!wanted->top || 2 + part->card / 4 <= wanted->top) &&
           (part->rank < 0 || part->rank == 2 + part->card / 4) &&
           (part->suit < 0 || part->suit == part->card % 4);
}

/* The parts name each wanted card once, and use each card of the table at most once. */
static void check_parts(const struct showdown *table, const struct wanted *wanted,
                        const cr_claim_part *parts, size_t count)
{
    const int gaps = shortfall(wanted, &table->naturals, 1);
    bool used[CR_MAX_CARDS] = {false};
    struct tally named = {0};
    int roles[CR_PART_SPARE + 1] = {0};

    for (const cr_claim_part *part = parts; part < parts + count; part++) {
        REQUIRE(part->role == CR_PART_SPARE || !roles[CR_PART_SPARE], "spare cards come last");
        roles[part->role]++;
        if (part->role != CR_PART_SPARE) {
            named.of[part->rank < 0 ? 0 : part->rank][part->suit < 0 ? ANY : part->suit]++;
        }
        if (part->role == CR_PART_MISSING) {
            REQUIRE(part->index == -1 && part->card == CR_CARD_NONE, "a missing card is there");
            continue;
        }
        REQUIRE(!used[part->index] && table->cards.at[part->index] == part->card, "a wrong index");
        used[part->index] = true;
        REQUIRE(is_wild(table, part->card) ? part->role == CR_PART_WILD
                                           : part->role != CR_PART_WILD && fits(wanted, part),
                "card %d cannot have role %d", part->card, part->role);
    }
    REQUIRE(wanted->top ? count == 5 && named.of[wanted->top][wanted->suit] == 1 &&
                              named.of[0][wanted->suit] == 4
                        : shortfall(wanted, &named, 1) + shortfall(wanted, &named, -1) == 0,
            "other cards named");
    REQUIRE(roles[CR_PART_WILD] == (gaps < table->wilds ? gaps : table->wilds), "wilds misused");
    REQUIRE(roles[CR_PART_MISSING] == gaps - roles[CR_PART_WILD], "a wrong number missing");
    REQUIRE(roles[CR_PART_SPARE] == (wanted->exact ? shortfall(wanted, &table->naturals, -1) : 0),
            "a wrong number spare");
}

static bool check_verdict(struct showdown *table, cr_move claim)
{
    const struct wanted wanted = wanted_by(table->rules, claim);
    const bool spoilt = wanted.exact && shortfall(&wanted, &table->naturals, -1) > 0;
    const bool expected = !spoilt && can_be_made(&wanted, &table->naturals, table->wilds, 0);
    const struct cards *cards = &table->cards;
    cr_claim_part parts[CR_MAX_CLAIM_PARTS];
    size_t count;
    int32_t holds;
    int32_t alone;

    REQUIRE_OK(cr_claim_check(table->rules, claim, cards->at, cards->count, &holds, parts,
                              CR_MAX_CLAIM_PARTS, &count));
    REQUIRE_OK(cr_claim_check(table->rules, claim, cards->at, cards->count, &alone, NULL, 0, NULL));
    REQUIRE(holds == expected && alone == expected, "%s is %d with %d wilds",
            move_name(table->rules, claim), expected, table->wilds);
    check_parts(table, &wanted, parts, count);
    return expected;
}

/* Each wild makes the brute force some twenty times slower, so more wilds get fewer claims. */
static const struct trial {
    int wilds, tables, claims;
} trials[] = {{0, 150, 200}, {1, 150, 200}, {2, 100, 40}, {3, 60, 8}, {4, 15, 4}};

TEST_EACH(a_claim_holds_when_some_choice_for_the_wilds_makes_it, COUNT(trials))
{
    const struct trial *trial = &trials[_i];
    struct dice dice = {(uint64_t)_i};
    int verdicts[2] = {0};

    for (int done = 0; done < trial->tables;) {
        const cr_rules *rules = rules_of(roll_rules(&dice, CR_GAME_LIARS_POKER));
        struct showdown table = {.rules = rules, .cards = deck_of(rules)};

        roll_order(&dice, &table.cards);
        table.cards.count = (size_t)roll_below(&dice, (int)table.cards.count + 1);
        lay_out(&table);
        if (table.wilds != trial->wilds) {
            continue;
        }
        for (int i = 0; i < trial->claims; i++) {
            verdicts[check_verdict(&table, roll_below(&dice, cr_claim_count(rules)))]++;
        }
        done++;
    }
    ck_assert_int_gt(verdicts[false], trial->tables / 2);
    ck_assert_int_gt(verdicts[true], trial->tables / 2);
}

TEST(so_does_a_ranked_flush_with_several_decks_and_wilds)
{
    const cr_rules *rules = rules_of("liars_poker decks=2 jokers=2 blanks=2 hands=flush flush=top");
    struct dice dice = {1};
    int holding = 0;

    for (int i = 0; i < 300; i++) {
        struct showdown table = {.rules = rules, .cards = deck_of(rules)};

        roll_order(&dice, &table.cards);
        table.cards.count = 20;
        lay_out(&table);
        for (int claims = 0; table.wilds < 3 && claims < 8; claims++) {
            holding += check_verdict(&table, roll_below(&dice, cr_claim_count(rules)));
        }
    }
    ck_assert_int_gt(holding, 100);
}

/* The cards that count for a claim of the seat on turn. */
static struct cards pool_of(const cr_state *state)
{
    const bool own_jokers = has_option(cr_state_rules(state), "own_jokers", "on");
    struct cards pool = {0};

    for (int seat = 0; seat <= players_of(state); seat++) {
        const bool is_hand = seat < players_of(state);
        const struct cards cards = is_hand ? hand_of(state, seat) : common_of(state);
        const bool is_rival = is_hand && seat != cr_state_turn(state);
        for (size_t i = 0; i < cards.count; i++) {
            if (!(own_jokers && is_rival && cards.at[i] == CR_POKER_JOKER)) {
                pool.at[pool.count++] = cards.at[i];
            }
        }
    }
    return pool;
}

TEST(a_challenge_at_the_table_gets_the_same_verdict)
{
    struct dice dice = {7};

    for (int i = 0; i < 1500; i++) {
        cr_state *state = load(string_of("%s seed=%d", roll_rules(&dice, CR_GAME_LIARS_POKER), i));
        const cr_rules *rules = cr_state_rules(state);
        const cr_move claim = roll_below(&dice, cr_claim_count(rules));
        struct cards shown = {0};
        int32_t holds;

        REQUIRE_OK(cr_apply(state, CR_ON_TURN, CR_POKER_DEAL(rules), state));
        while (cr_state_phase(state) == CR_PHASE_PICK) {
            REQUIRE_OK(cr_apply(state, CR_ON_TURN, CR_POKER_PICK(rules, 0), state));
        }
        const struct cards all = pool_of(state);
        REQUIRE_OK(cr_claim_check(rules, claim, all.at, all.count, &holds, NULL, 0, NULL));
        REQUIRE_OK(cr_apply(state, CR_ON_TURN, claim, state));
        REQUIRE_OK(cr_poker_showdown_cards(state, shown.at, COUNT(shown.at), &shown.count));
        REQUIRE(shown.count == 0, "cards are shown before the challenge");
        REQUIRE_OK(cr_apply(state, CR_ON_TURN, CR_POKER_CHALLENGE(rules), state));
        REQUIRE_OK(cr_poker_showdown_cards(view_of(state, CR_SPECTATOR), shown.at, COUNT(shown.at),
                                           &shown.count));
        REQUIRE(memcmp(&shown, &all, sizeof all) == 0, "other cards count in %s", save_of(state));
        REQUIRE((cr_poker_loser(state) == cr_poker_challenger(state)) == holds, "%s",
                save_of(state));
    }
}

TEST_EACH(no_verdict_has_more_than_32_parts, 2)
{
    const cr_rules *rules = rules_of(_i ? "liars_poker decks=3 jokers=8" : "liars_poker decks=4");
    const struct cards deck = deck_of(rules);
    cr_claim_part parts[CR_MAX_CLAIM_PARTS];
    size_t count;
    int32_t holds;

    for (cr_move claim = 0; claim < cr_claim_count(rules); claim++) {
        assert_ok(cr_claim_check(rules, claim, deck.at, deck.count, &holds, parts,
                                 CR_MAX_CLAIM_PARTS, &count));
    }
}
