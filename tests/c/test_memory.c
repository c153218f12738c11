/* What a memory knows, when it forgets, and what it refuses. */
#include <cardrules/bots.h>

#include "support/dice.h"
#include "support/remembering.h"
#include "support/suite.h"

enum { SPOILT_MOVES = 1500 };

#define SWAPS "uno seven_zero=on uno_call=auto discard=R3 "
#define DUEL SWAPS "players=2 hand0=R0,G1,G2 hand1=Y1,Y2,Y3 "
#define TRIO SWAPS "players=3 hand0=R0,G1,G2 hand1=Y1,Y2,Y3 hand2=B1,B2 "
#define BLUFF "uno players=3 discard=R3 turn=2 hand0=Y1,Y2 hand1=B1,B2 hand2=W4,R1,G1 "
#define MERCY "uno_no_mercy players=3 uno_call=auto discard=R3 "
#define FLIP "uno_flip players=2 uno_call=auto discard=R5/P2 "

/* After `moves`, the memory of `viewer` has `value` for `key` in its text. A value that starts or
 * ends with a comma gives only that end of a list. */
static const struct {
    const char *start;
    const char *moves;
    int viewer;
    const char *key;
    const char *value;
} lessons[] = {
    /* Hands that move. */
    {DUEL, "R0", 0, "hand1", "G1,G2"},
    {DUEL, "R0", CR_SPECTATOR, "hand1", "?,?"},
    {TRIO, "R0", 0, "hand1", "G1,G2"},
    {TRIO, "R0", 0, "hand2", "?,?,?"},
    {SWAPS "players=3 hand0=R7,G1,G2 hand1=Y1 hand2=B1,B2", "R7 target2", 0, "hand2", "G1,G2"},
    {SWAPS "players=3 hand0=R0,G0,G2,G3 hand1=Y1 hand2=B1,B2", "R0 G0", 0, "hand2", "G2,G3"},

    /* A card that is played may be the known copy, unless it has just been drawn. */
    {SWAPS "players=2 hand0=R0,R1,G2 hand1=Y1,Y2 draw=R1,B9", "R0 draw R1", 0, "hand1", "R1,G2"},
    {SWAPS "players=2 hand0=R0,R1,G2 hand1=Y1,Y2 draw=R1,B9", "R0 draw pass draw pass R1", 0,
     "hand1", "G2,?"},

    /* Hands that are shown. */
    {BLUFF, "W4 blue challenge", 0, "hand2", "R1,G1,?,?,?,?"},
    {BLUFF, "W4 blue challenge", 1, "hand2", "?,?,?,?,?,?"},
    {"uno players=2 discard=R3 hand0=R1 hand1=G1,G2", "R1", 0, "hand1", "G1,G2"},
    {"uno players=2 hand_size=2 discard=R3 hand0=R1 hand1=G1", "R1 deal", CR_SPECTATOR, "hand1",
     "?,"},
    {"uno teams=on open_partners=on discard=R3 turn=2 hand0=R1,R2 hand1=G1 hand2=B1 hand3=Y1 "
     "draw=Y9",
     "draw", 0, "hand2", "B1,Y9"},

    /* Shuffled hands. With one rival, it has whatever did not come back. */
    {"uno players=2 deck=shuffle discard=R3 hand0=WH,G1,G1 hand1=Y1", "WH", 0, "in_hands",
     "0,0,0,0,0,0,0,0,0,0,0,0,0,0,2"},

    /* Cards that go under the pile, or aside. */
    {TRIO, "R0 leave", 0, "draw", ",?,G1,G2"},
    {TRIO "draw=Y9", "R0 draw leave", 0, "draw", ",?,?,?"},
    {"uno players=2 hand_size=2 dealer=0 draw=R1,R2,G1,G2,W4,B5 ", "deal", 0, "draw", ",?,W4"},
    {"blef players=3 hand0=9s hand1=Kd hand2=Ah turn=1", "leave", 0, "draw", ",9s,?,?"},
    {MERCY "hand_size=2 mercy=4 hand0=R0,G1,G2 hand1=Y1 hand2=B1 draw=Y8,Y9", "R0 draw", 0, "aside",
     "G1,G2,?,?"},

    /* Cards that are turned up, or discarded together. */
    {MERCY "hand0=WC,R1 hand1=Y1 hand2=B1 draw=G5,B6", "WC blue", 2, "hand1", "G5,B6,?"},
    {MERCY "hand0=RA,R1,G1,G2 hand1=Y1 hand2=B1", "RA", 1, "discard", "R3,R1,RA"},

    /* When the pile runs out, a lone rival has all that is not in sight. */
    {"uno players=2 turn=1 hand0=R1,R2 hand1=G1,G2 draw=none discard=*,R3", "draw", 0, "hand1",
     "G1,G2,?"},

    /* What was drawn on goes with the hand, and is for one round. */
    {DUEL "turn=1", "draw pass", 0, "drew_on", "none,3"},
    {DUEL "turn=1", "draw pass R0", 0, "drew_on", "3"},
    {DUEL "turn=1 draw=B9,B8", "draw pass", 0, "held_since", "0,0,0,0,0,0,0,0,3"},
    {DUEL "turn=1 draw=B9,B8", "draw pass draw pass Y3", 0, "held_since", "3,0,0,0,0,0,0,0,2"},
    {"uno players=2 discard=R3 turn=1 hand0=R1 hand1=G1 draw=B9", "draw pass R1 deal", 0, "drew_on",
     ""},

    /* Two faces. */
    {FLIP "hand0=RF/P8,G1/O5 hand1=B4/V1,Y2/T8", "RF", 0, "hand1", "B4/V1,Y2/T8"},
    {FLIP "hand0=RF/P8,G1/O5 hand1=B4/V1,Y2/T8", "RF", 0, "hand0", "G1/O5"},
    {FLIP "hand0=RF/P8,G1/O5 hand1=B4/V1,Y2/T8", "RF", 0, "discard", "RF/?,R5/P2"},
    {FLIP "hand0=R1/P3,G1/O5 hand1=B4/V1 draw=Y1/PE", "draw", 0, "hand0", "Y1/PE,R1/?,G1/?"},
    {FLIP "turn=1 hand0=G1/O5 hand1=R1/P3,R1/V2,B4/V1", "R1", 0, "discard", "R5/?,R1/P3"},
    {FLIP "hand0=RF/P8,G1/O5 hand1=B4/V1 draw=Y1/PE", "RF", 1, "draw", ",?,?/PE"},
};

static bool has_value(const char *text, const char *key, const char *wanted)
{
    const char *found = find_field(text, key);
    const size_t length = found ? strcspn(found, " ") : 0;
    const size_t part = strlen(wanted);

    if (!found || part == 0 || part > length) {
        return !found && part == 0;
    }
    return (wanted[0] == ',' || wanted[part - 1] == ',' || part == length) &&
           strncmp(wanted[0] == ',' ? found + length - part : found, wanted, part) == 0;
}

TEST_EACH(a_memory_knows_what_is_certain_and_no_more, COUNT(lessons))
{
    cr_state *state = load(lessons[_i].start);
    cr_memory *memory = memory_of(state, lessons[_i].viewer);

    watch(memory, state, lessons[_i].moves);
    ck_assert_msg(has_value(text_of_memory(memory), lessons[_i].key, lessons[_i].value), "%s",
                  text_of_memory(memory));
}

TEST(samples_give_the_rival_the_hand_that_it_was_passed)
{
    cr_state *state = load(DUEL);
    cr_memory *memory = memory_of(state, 0);

    watch(memory, state, "R0");
    for (uint64_t number = 0; number < 2000; number++) {
        const struct cards hand = hand_of(sample_with(memory, state, number), 1);

        REQUIRE(hand.at[0] == CR_UNO_CARD(CR_COLOR_GREEN, 1) && hand.at[1] == hand.at[0] + 1,
                "sample %d", (int)number);
    }
}

TEST(the_card_just_drawn_is_none_of_those_known_before)
{
    cr_state *state = load(DUEL);
    cr_memory *memory = memory_of(state, 0);

    watch(memory, state, "R0 draw");
    for (uint64_t number = 0; number < 100; number++) {
        const cr_state *sample = sample_with(memory, state, number);
        const struct cards hand = hand_of(sample, 1);

        ck_assert_int_eq(hand.at[0] + hand.at[1] + hand.at[2] - cr_uno_drawn(sample),
                         CR_UNO_CARD(CR_COLOR_GREEN, 1) + CR_UNO_CARD(CR_COLOR_GREEN, 2));
    }
}

TEST(a_card_known_to_be_honest_stays_so_when_its_player_is_caught)
{
    cr_state *state = load("uno players=2 seven_zero=on discard=R3 hand0=R0,W4,G1 hand1=Y1,Y2");
    cr_memory *memory = memory_of(state, 0);

    watch(memory, state, "R0 W4 blue catch1");
    for (uint64_t number = 0; number < 50; number++) {
        ck_assert_str_eq(field_of(sample_with(memory, state, number), "bluff"), "off");
    }
}

TEST(after_a_reshuffle_the_old_cards_are_in_some_hand)
{
    cr_state *state = load("uno players=3 hand0=R1,R2 hand1=G0 hand2=B0 draw=none discard=*,R3");
    cr_memory *memory = memory_of(state, 0);
    int as_it_is = 0;

    watch(memory, state, "draw");
    for (uint64_t number = 0; number < 100; number++) {
        const cr_state *sample = sample_with(memory, state, number);
        const char *hands =
            string_of("%s %s", field_of(sample, "hand1"), field_of(sample, "hand2"));

        ck_assert(strcmp(hands, "G0 B0") == 0 || strcmp(hands, "B0 G0") == 0);
        as_it_is += hands[0] == 'G';
    }
    ck_assert(as_it_is > 25 && as_it_is < 75);
}

TEST(a_lone_rival_has_the_shuffled_cards_that_did_not_come_back)
{
    cr_state *state = load(SWAPS "players=2 deck=shuffle hand0=R0,WH,G1,G2 hand1=Y1,Y2,Y3");
    cr_memory *memory = memory_of(state, 0);

    watch(memory, state, "R0 WH");
    ck_assert(has_value(text_of_memory(memory), "hand1", field_of(state, "hand1")));
}

/* The two orders of play reach one view, and the rival's hidden cards differ in the third. */
TEST(the_key_tells_histories_apart_and_hidden_cards_not)
{
    static const char *const tables[] = {"hand1=R4,R5,G1", "hand1=R4,R5,G1", "hand1=R4,R5,B9"};
    static const char *const moves[] = {"R1 R4 R2 R5", "R2 R4 R1 R5", "R1 R4 R2 R5"};
    const char *keys[COUNT(moves)];

    for (size_t i = 0; i < COUNT(moves); i++) {
        cr_state *state = load(string_of("uno players=2 discard=R3 hand0=R1,R2,R6 %s", tables[i]));
        cr_memory *memory = memory_of(state, 0);

        watch(memory, state, moves[i]);
        keys[i] = key_of(memory);
    }
    ck_assert_str_ne(keys[0], keys[1]);
    ck_assert_str_eq(keys[0], keys[2]);
}

TEST(a_view_between_rounds_gives_the_last_showdown)
{
    const cr_state *state =
        load("blef players=3 hand0=9s hand1=Kd hand2=Ah turn=0 moves 9,T,A,KK,challenge");
    const cr_memory *memory = memory_of(state, CR_SPECTATOR);
    const cr_rules *rules = cr_state_rules(state);
    cr_showdown last = {.size = sizeof last};
    struct cards shown;

    assert_ok(cr_poker_last_showdown(memory, &last));
    ck_assert(last.maker == 0 && last.challenger == 1 && last.loser == 0);
    ck_assert(last.claim == move_of(rules, "KK") && last.claimed[1] == move_of(rules, "T"));
    ck_assert_int_eq(cr_poker_claimed(memory, 2), move_of(rules, "A"));
    assert_ok(cr_poker_last_shown(memory, 2, shown.at, CR_MAX_CARDS, &shown.count));
    ck_assert(shown.count == 1 && shown.at[0] == hand_of(state, 2).at[0]);
    assert_status(cr_poker_last_showdown(memory_of(load("uno"), 0), &last), CR_ERR_WRONG_GAME);
}

TEST(a_view_that_does_not_fit_is_refused)
{
    cr_state *state = load(DUEL);
    const cr_memory *memory = memory_of(state, 0);
    cr_state *out = BLANK_STATE;

    assert_status(cr_memory_recall(memory, state, out), CR_ERR_NOT_A_VIEW);
    assert_status(cr_memory_recall(memory, view_of(state, 1), out), CR_ERR_OTHER_VIEWER);
    assert_status(cr_memory_recall(memory, view_of(load(DUEL "jump_in=on"), 0), out),
                  CR_ERR_WRONG_GAME);
    assert_status(cr_memory_recall(memory, view_of(load(DUEL "turn=1"), 0), out),
                  CR_ERR_OUT_OF_STEP);
    assert_status(
        cr_memory_recall(memory, view_of(load(SWAPS "players=2 hand0=R0,G1,G3 hand1=Y1,Y2,Y3"), 0),
                         out),
        CR_ERR_OUT_OF_STEP);
    assert_status(cr_memory_recall((const cr_memory *)state, view_of(state, 0), out),
                  CR_ERR_NOT_A_MEMORY);
    assert_status(cr_memory_recall(NULL, view_of(state, 0), out), CR_ERR_NULL);
    ck_assert_int_eq(cr_state_phase(out), CR_PHASE_NONE);
}

TEST(wrong_calls_are_refused)
{
    const cr_state *state = load(DUEL);
    const cr_memory *memory = memory_of(state, 0);
    const cr_memory *blank = BLANK_MEMORY;
    const cr_seed seed = seed_of(1);
    cr_memory *out = BLANK_MEMORY;
    struct cards cards;
    char text[64];
    size_t length;

    assert_status(cr_memory_init(NULL, 0, out), CR_ERR_NULL);
    assert_status(cr_memory_init(cr_state_rules(state), 0, NULL), CR_ERR_NULL);
    assert_status(cr_memory_init(cr_state_rules(state), CR_ALL_SEEING, out), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_memory_from_view(state, out), CR_ERR_NOT_A_VIEW);
    assert_status(cr_memory_from_view((const cr_state *)memory, out), CR_ERR_NOT_A_STATE);
    assert_status(cr_memory_after(memory, NULL, 1, out), CR_ERR_NULL);
    assert_status(cr_memory_after(blank, NULL, 0, out), CR_ERR_NOT_A_MEMORY);
    assert_status(cr_memory_parse("", 0, NULL, NULL), CR_ERR_NULL);
    ck_assert(is_same_memory(out, blank));

    assert_status(cr_memory_sample(memory, view_of(state, 0), NULL, BLANK_STATE), CR_ERR_NULL);
    assert_status(cr_memory_hand(memory, 2, cards.at, CR_MAX_CARDS, &length), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_memory_hand(blank, 0, cards.at, CR_MAX_CARDS, &length), CR_ERR_NOT_A_MEMORY);
    assert_status(cr_memory_format(blank, text, sizeof text, &length), CR_ERR_NOT_A_MEMORY);
    assert_status(cr_memory_key(NULL, text, sizeof text, &length), CR_ERR_NULL);
    assert_status(cr_memory_key(memory, text, sizeof text, &length), CR_ERR_BUFFER);
    ck_assert_uint_eq(length, 64);
    assert_status(cr_bot_move_with_memory(state, 0, "random", blank, &seed, cards.at),
                  CR_ERR_NOT_A_MEMORY);
    ck_assert(!cr_memory_rules(blank) && cr_memory_viewer(blank) == CR_SEAT_NONE);
    ck_assert(cr_uno_drew_on(memory, 2) == CR_CARD_NONE &&
              cr_poker_claimed(memory, 0) == CR_MOVE_NONE);
    ck_assert_int_eq(cr_uno_held_since_drawing(memory, 0, CR_COLOR_NONE), 0);
}

TEST(events_that_stop_in_the_middle_of_a_draw_are_refused)
{
    const cr_state *state = load(DUEL);
    struct events events;

    list_events(state, 0, CR_UNO_DRAW, 0, &events);
    assert_status(cr_memory_after(memory_of(state, 0), events.at, 1, BLANK_MEMORY),
                  CR_ERR_OUT_OF_STEP);
}

TEST(a_played_face_must_be_on_the_card_whose_back_has_gone)
{
    const cr_state *state = load(FLIP "turn=1 hand0=G1/O5 hand1=R1/P3,B4/V1,B5/P9");
    struct events events;

    list_events(state, 1, move_of(cr_state_rules(state), "R1"), 0, &events);
    events.at[0].card = move_of(cr_state_rules(state), "R9");
    assert_status(cr_memory_after(memory_of(state, 0), events.at, events.count, BLANK_MEMORY),
                  CR_ERR_OUT_OF_STEP);
}

/* Each event of a real move is spoilt in turn. Whatever is taken in must still save and load. */
TEST_EACH(spoilt_events_are_refused_or_do_no_harm, 4)
{
    struct dice dice = {(uint64_t)_i};
    cr_state *state = load(roll_rules(&dice, _i + 1));
    cr_memory *memory = memory_of(state, 0);
    const struct temper temper = {200, 2, 10};
    struct events events;
    int refused = 0;

    for (int made = 0; made < SPOILT_MOVES; made++) {
        const cr_seat_move move = roll_move(&dice, state, temper);
        cr_memory *next = BLANK_MEMORY;

        list_events(state, move.seat, move.move, 0, &events);
        cr_event *event = &events.at[roll_below(&dice, (int)events.count)];
        int32_t *fields[] = {&event->kind, &event->seat, &event->other, &event->card,
                             &event->value};
        *fields[roll_below(&dice, COUNT(fields))] = roll_below(&dice, made % 2 ? 8 : 120) - 3;
        if (cr_memory_after(memory, events.at, events.count, next) == CR_OK) {
            const char *text = text_of_memory(next);

            REQUIRE(cr_memory_parse(text, strlen(text), next, NULL) == CR_OK, "%s", text);
        } else {
            refused++;
            REQUIRE(cr_memory_rules(next) == NULL, "a refusal wrote a memory");
        }
        witness(memory, state, move);
        REQUIRE_OK(cr_apply(state, move.seat, move.move, state));
        if (cr_state_phase(state) == CR_PHASE_OVER) {
            memory_into(memory, load_into(state, roll_rules(&dice, _i + 1)), 0);
        }
    }
    ck_assert_int_gt(refused, SPOILT_MOVES / 4);
}

/* The search bot of seat 0 knows that the rival's last card is green, and so must not name green.
 */
TEST(search_uses_what_it_remembers)
{
    cr_state *state = load(SWAPS "players=2 target=0 hand0=R0,R1,G9 hand1=W,G1,G2,G3,Y1");
    cr_memory *memory = memory_of(state, 0);
    int differences = 0;

    watch(memory, state, "R0 R1 W");
    for (uint64_t number = 0; number < 8; number++) {
        const cr_seed seed = seed_of(number);
        cr_move with;
        cr_move without;

        assert_ok(cr_bot_move_with_memory(state, 0, "search:200", memory, &seed, &with));
        assert_ok(cr_bot_move(state, 0, "search:200", &seed, &without));
        ck_assert_int_ne(with, CR_UNO_NAME_COLOR + CR_COLOR_GREEN);
        differences += with != without;
    }
    ck_assert_int_gt(differences, 0);
}
