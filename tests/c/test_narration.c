/* Events are told as a person would tell them. */
#include "support/suite.h"

#define UNO "uno players=3 hand1=G1,G2 hand2=Y1,Y2 discard=R5 draw=B7,B8,W "
#define POKER "liars_poker players=3 hand0=As,Kd hand1=3c hand2=4h "

static const char *const names[] = {"You", "Ann", "Two\nlines"};

/* The move is made by the seat on turn. Names are used where the viewer is seat 0. */
static const struct {
    const char *text;
    const char *move;
    int viewer;
    const char *story;
} stories[] = {
    {UNO "hand0=RD,B1,B2", "RD", CR_SPECTATOR,
     "Seat 0 played a red draw two.\nSeat 1 drew two cards.\nSeat 1 missed a turn.\nIt is seat 2's "
     "turn.\n"},
    {UNO "hand0=RD,B1,B2", "RD", 1,
     "Seat 0 played a red draw two.\nSeat 1 drew a blue 7 and a blue 8.\nSeat 1 missed a turn.\nIt "
     "is seat 2's turn.\n"},
    {UNO "hand0=RD,B1,B2 stacking=same", "RD", 0,
     "You played a red draw two.\nThe penalty is now two cards.\nIt is Ann's turn.\n"},
    {UNO "hand0=B1,B2 turn=2", "draw", 0, "Two lines drew a card.\nIt is Two lines's turn.\n"},
    {UNO "hand0=B1,B2 turn=2 moves draw", "pass", 0, "Two lines passed.\nIt is your turn.\n"},
    {UNO "hand0=R1,B2", "R1", 0,
     "You played a red 1.\nYou were down to one card.\nIt is Ann's turn.\n"},
    {"uno players=3 hand_size=3 dealer=0 draw=G1,Y1,R1,G2,Y2,R2,G3,Y3,W,R5", "deal", 0,
     "You dealt round 1.\nAnn was dealt three cards.\nTwo lines was dealt three cards.\n"
     "You were dealt a red 1, a red 2 and a wild.\nThe first card turned up was a red 5.\nIt is "
     "Ann's turn.\n"},
    {POKER "turn=2", "QQ", CR_SPECTATOR,
     "Seat 2 claimed a pair of queens.\nIt is seat 0's turn.\n"},
    {POKER "moves QQ", "challenge", 0,
     "Ann challenged you.\nYou showed the king of diamonds and the ace of spades.\nAnn showed the "
     "3 of clubs.\n"
     "Two lines showed the 4 of hearts.\nYou had been bluffing.\nYou will be dealt one card.\n"},
};

TEST_EACH(a_move_is_told_in_plain_sentences, COUNT(stories))
{
    const cr_state *state = load(stories[_i].text);
    const cr_rules *rules = cr_state_rules(state);
    cr_event events[CR_MAX_EVENTS];
    char *story = new_string();
    size_t count;
    size_t length;

    assert_ok(cr_move_events(state, CR_ON_TURN, move_of(rules, stories[_i].move),
                             stories[_i].viewer, events, COUNT(events), &count));
    count -= events[count - 1].kind == CR_EVENT_TURN && events[count - 1].value == CR_PHASE_DEAL;
    assert_ok(cr_events_format(rules, events, count, stories[_i].viewer == 0 ? names : NULL, NULL,
                               story, CR_MAX_SAVE, &length));
    ck_assert_str_eq(story, stories[_i].story);
    ck_assert_uint_eq(length, strlen(story));
}

#define DEALT(seat)                                                                                \
    {                                                                                              \
        CR_EVENT_DEALT, seat, CR_SEAT_NONE, CR_CARD_HIDDEN, 0, 0,                                  \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

static const cr_event events[] = {
    DEALT(1), DEALT(0), DEALT(1), {CR_EVENT_SAFE, 0, CR_SEAT_NONE, CR_CARD_NONE, 0, 0, {0}},
    DEALT(1), DEALT(2)};

TEST(each_event_is_given_the_line_that_tells_it)
{
    int32_t lines[5];
    char *story = new_string();
    size_t length;

    assert_ok(cr_events_format(rules_of("uno players=2"), events, 5, NULL, lines, story,
                               CR_MAX_SAVE, &length));
    ck_assert_mem_eq(lines, ((const int32_t[]){0, 1, 0, -1, 2}), sizeof lines);
    ck_assert_str_eq(
        story, "Seat 1 was dealt two cards.\nSeat 0 was dealt a card.\nSeat 1 was dealt a card.\n");
}

TEST(a_telling_that_fails_writes_nothing)
{
    const cr_rules *rules = rules_of("uno players=2");
    const size_t needed = strlen("Seat 1 was dealt a card.\n");
    int32_t lines[6] = {7};
    char story[256] = "kept";
    size_t length;

    assert_status(cr_events_format(rules, events, 6, NULL, lines, story, sizeof story, &length),
                  CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_events_format(rules, NULL, 1, NULL, lines, story, sizeof story, &length),
                  CR_ERR_NULL);
    assert_status(cr_events_format(NULL, events, 1, NULL, lines, story, sizeof story, &length),
                  CR_ERR_NULL);
    assert_status(cr_events_format(rules, events, 1, NULL, lines, story, needed, &length),
                  CR_ERR_BUFFER);
    ck_assert_uint_eq(length, needed);
    ck_assert_int_eq(lines[0], 7);
    ck_assert_str_eq(story, "kept");
    assert_ok(cr_events_format(rules, NULL, 0, NULL, NULL, story, 1, &length));
    ck_assert_str_eq(story, "");
}

TEST(a_claim_as_it_is_told_reads_back)
{
    const cr_rules *rules = rules_of(
        "liars_poker ace_low=on "
        "hands=single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many");

    for (cr_move claim = 0; claim < cr_claim_count(rules); claim++) {
        const cr_event claimed = {CR_EVENT_CLAIMED, 0, CR_SEAT_NONE, CR_CARD_NONE, claim, 0, {0}};
        char sentence[256];
        size_t length;

        REQUIRE_OK(cr_event_format(rules, &claimed, NULL, sentence, sizeof sentence, &length));
        sentence[length - 1] = '\0';
        REQUIRE(move_of(rules, sentence + strlen("Seat 0 claimed ")) == claim, "%s", sentence);
    }
}
