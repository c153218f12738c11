/* Which events a move brings about, in what order, and what each says. */
#include "support/suite.h"
#include "support/uno_tables.h"

struct row {
    const char *rule;
    const char *text;
    const char *expect;
};

/* Makes each row of an array a test, named for its rule. */
#define TEST_ROWS(rows, check)                                                                     \
    START_TEST(rows##_row)                                                                         \
    {                                                                                              \
        check(&(rows)[_i]);                                                                        \
    }                                                                                              \
    __attribute__((constructor)) static void add_##rows(void)                                      \
    {                                                                                              \
        for (int i = 0; i < (int)COUNT(rows); i++)                                                 \
            add_test(#rows, (rows)[i].rule, rows##_row, i, i + 1);                                 \
    }

static const char *const kinds[] = {
    "",        "cut",        "round",  "dealt",      "turned",    "put_back",   "picked",
    "played",  "drew",       "passed", "skipped",    "reversed",  "color",      "target",
    "moved",   "received",   "shown",  "reshuffled", "dared",     "answered",   "exposed",
    "safe",    "called",     "caught", "pending",    "accepted",  "challenged", "claimed",
    "verdict", "went_out",   "scored", "out",        "returned",  "voided",     "turn",
    "won",     "call_ended", "home",   "joined",     "penalized", "stopped"};

static const char *value_text(const cr_rules *rules, const cr_event *event)
{
    static const char *const colors[] = {"", "red", "green", "blue", "yellow"};
    static const char *const reasons[] = {"",       "choice", "penalty", "bluff",   "challenge",
                                          "caught", "custom", "forfeit", "referee", "joining"};

    switch (event->kind) {
    case CR_EVENT_TURNED:
    case CR_EVENT_PLAYED:
    case CR_EVENT_COLOR:
        return colors[event->value + 1];
    case CR_EVENT_DREW:
        return reasons[event->value];
    case CR_EVENT_TURN:
        return cr_phase_name(event->value);
    case CR_EVENT_CLAIMED:
        return move_name(rules, event->value);
    default:
        return event->value ? string_of("=%d", event->value) : "";
    }
}

/* As "kind seat>other card value change", without what is unused. */
static void append_event(char *text, const cr_rules *rules, const cr_event *event)
{
    const char *value = value_text(rules, event);

    append(text, "%s%s", *text ? ", " : "", kinds[event->kind]);
    if (event->seat != CR_SEAT_NONE) {
        append(text, " %d", event->seat);
    }
    if (event->other != CR_SEAT_NONE) {
        append(text, ">%d", event->other);
    }
    if (event->card != CR_CARD_NONE) {
        append(text, " %s", card_name(cr_rules_game(rules), event->card));
    }
    if (*value) {
        append(text, " %s", value);
    }
    if (event->change) {
        append(text, " %+d", event->change);
    }
}

/* The events of a record's last move. */
static const char *last_events(const char *record, int viewer)
{
    static char text[CR_MAX_SAVE];
    static struct events events;
    const cr_seed seed = seed_of(1);
    cr_state *state = BLANK_STATE;
    cr_seat_move moves[8];
    size_t count;

    assert_ok(cr_record_parse(record, strlen(record), &seed, state, moves, 8, &count, NULL));
    for (size_t i = 0; i < count; i++) {
        list_events(state, moves[i].seat, moves[i].move, viewer, &events);
        assert_ok(cr_apply(state, moves[i].seat, moves[i].move, state));
    }
    text[0] = '\0';
    for (size_t i = 0; i < events.count; i++) {
        append_event(text, cr_state_rules(state), &events.at[i]);
    }
    return text;
}

/* A row's `expect` is all the events, or with "..." at its end only the first. */
static void check_events_for(int viewer, const struct row *row)
{
    const char *events = last_events(row->text, viewer);
    const size_t length = strcspn(row->expect, ".");

    ck_assert_msg(strncmp(events, row->expect, row->expect[length] ? length : length + 1) == 0,
                  "the events are: %s", events);
}

static void check_all_seen(const struct row *row)
{
    check_events_for(CR_ALL_SEEING, row);
}

#define DEALT_TO_TWO "round 0 =1, dealt 1 R1, dealt 0 R2, dealt 1 G1, dealt 0 G2, "

static const struct row uno_moves[] = {
    {"the cut comes before the round", "uno players=3 draw=W,R1,W4,G2,G7 moves deal",
     "cut 0 W, cut 1 R1, cut 2 W4, cut 0 G2, cut 2 G7, round 2 =1, dealt 0 ..."},
    {"a deal", OPENING_FOR_TWO "B5 moves deal", DEALT_TO_TWO "turned B5 blue, turn 1 play"},
    {"a card put back", OPENING_FOR_TWO "W4,W moves deal",
     DEALT_TO_TWO "turned W4, put_back W4, turned W, turn 1 color"},
    {"an opening Reverse", OPENING_FOR_TWO "BR moves deal",
     DEALT_TO_TWO "turned BR blue, reversed =-1, turn 1 play"},
    {"an opening Skip", OPENING_FOR_TWO "BS moves deal",
     DEALT_TO_TWO "turned BS blue, skipped 1, turn 0 play"},
    {"a play", THREE "hand0=G5,B1,B2 moves G5", "played 0 G5 green, turn 1 play"},
    {"a draw", THREE "hand0=B1 draw=Y9 moves draw", "drew 0 Y9 choice, turn 0 drawn"},
    {"a pass", THREE "hand0=B1 moves draw, pass", "passed 0, turn 1 play"},
    {"a reshuffle comes where the pile runs out",
     HOARD "draw_until=on hand0=B1 draw=Y8 discard=R9,R9,R5 moves draw",
     "drew 0 Y8 choice, reshuffled =2, drew 0 R9 choice, turn 0 drawn"},
    {"a Skip", THREE "hand0=RS,B1,B2 moves RS", "played 0 RS red, skipped 1, turn 2 play"},
    {"a Reverse", THREE "hand0=RR,B1,B2 moves RR", "played 0 RR red, reversed =-1, turn 2 play"},
    {"a Draw Two", THREE "hand0=RD,B1,B2 draw=Y8,Y9 moves RD",
     "played 0 RD red, pending =2, drew 1 Y8 penalty, drew 1 Y9 penalty, skipped 1, pending, "
     "turn 2 play"},
    {"a Wild Draw Four tells nothing of its guilt", THREE "hand0=W4,R1,B2 moves W4",
     "played 0 W4, pending =4, turn 0 color"},
    {"a colour", THREE "hand0=W4,R1,B2 moves W4, blue", "color 0 blue, turn 1 respond"},
    {"a stack accepted", THREE "stacking=same hand0=RD,B1,B2 draw=Y8,Y9 moves RD, accept",
     "accepted 1 =2, drew 1 Y8 penalty, drew 1 Y9 penalty, skipped 1, pending, turn 2 play"},
    {"a bluffer's hand is shown before its penalty",
     THREE "hand0=W4,R1,B2 draw=Y6,Y7,Y8,Y9 moves W4, blue, challenge",
     "challenged 1>0, shown 0>1 R1, shown 0>1 B2, verdict 0>1 =1, drew 0 Y6 bluff, "
     "drew 0 Y7 bluff, drew 0 Y8 bluff, drew 0 Y9 bluff, pending, turn 1 play"},
    {"a failed challenge", THREE "hand0=W4,B1,B2 draw=Y6 moves W4, blue, challenge",
     "challenged 1>0, shown 0>1 B1, shown 0>1 B2, verdict 1>0, drew 1 Y6 challenge, ..."},
    {"a swap", THREE "hand0=WS,B1,B2,B3 moves WS, target2",
     "target 0>2, moved 0>2 =3, moved 2>0 =2, received 2>0 B1, received 2>0 B2, "
     "received 2>0 B3, received 0>2 Y1, received 0>2 Y2, turn 0 color"},
    {"a swap declined", THREE "hand0=WS,B1,B2 moves WS, pass", "passed 0, turn 0 color"},
    {"hands to be shuffled go to nobody", TWO "deck=shuffle hand0=WH,B1,B2 moves WH",
     "played 0 WH, moved 0 =2, moved 1 =2, received 1 ..."},
    {"the steps of a custom card",
     THREE "custom1=show:others+draw:self:1+dare:next:3 hand0=C1,B1,B2 draw=Y9 moves C1",
     "played 0 C1, shown 1>0 G1, shown 1>0 G2, shown 2>0 Y1, shown 2>0 Y2, drew 0 Y9 custom, "
     "dared 1>0 C1 =3, turn 1 dare"},
    {"a dare done", THREE "custom1=dare:next:1 hand0=C1,B1,B2 moves C1, done",
     "answered 1 =1, turn 0 color"},
    {"a dare forfeited", THREE "custom1=dare:next:1 hand0=C1,B1,B2 draw=Y9 moves C1, forfeit",
     "answered 1, drew 1 Y9 forfeit, turn 0 color"},
    {"an exposure", THREE "hand0=R1,B2 moves R1", "played 0 R1 red, exposed 0, turn 1 play"},
    {"a call", THREE "hand0=R1,B2 moves R1, 0:uno", "called 0, safe 0"},
    {"a catch", THREE "uno_penalty=1 hand0=R1,B2 draw=Y9 moves R1, 2:catch0",
     "caught 2>0, safe 0, drew 0 Y9 caught"},
    {"the end of a round shows the hands to all", TWO "scores=10,0 hand0=R1 moves R1",
     "played 0 R1 red, went_out 0, shown 1 G1, shown 1 G2, scored 0 =13 +3, turn 0 deal"},
    {"the end of a match", TWO "target=0 hand0=R1 moves R1",
     "played 0 R1 red, went_out 0, shown 1 G1, shown 1 G2, scored 0 =3 +3, won 0"},
    {"a departure", THREE "hand0=R1 moves leave", "out 0 =1, returned 0 =1, turn 1 play"},
};
TEST_ROWS(uno_moves, check_all_seen)

#define EARLY THREE "uno_call=early "
#define PLACES THREE "target=0 places=on "
#define TWO_AND_A_CHAIR                                                                            \
    "uno players=3 late_join=on hand_size=2 out=2 discard=R5 hand0=R1 hand1=G1 draw=Y8,Y9 "

static const struct row house_rules[] = {
    {"each card that may not open is put back",
     OPENING_FOR_TWO "BS,B5 opening_card=number moves deal",
     DEALT_TO_TWO "turned BS blue, put_back BS, turned B5 blue, turn 1 play"},
    {"an early call", EARLY "hand0=R1,B2 moves uno", "called 0 =1"},
    {"an early call is used", EARLY "hand0=R1,B2 moves uno, R1",
     "played 0 R1 red, call_ended 0 =1, turn 1 play"},
    {"an early call lapses", EARLY "hand0=R1,B2 draw=Y9 moves uno, draw",
     "call_ended 0, drew 0 Y9 choice, turn 0 drawn"},
    {"a card that invites more", THREE "multi_play=on hand0=R4,B1,B2 moves R4",
     "played 0 R4 red, turn 0 more"},
    {"done is no answer to a dare", THREE "multi_play=on hand0=R4,B1,B2 moves R4, done",
     "turn 1 play"},
    {"going home shows no hand", PLACES "hand0=R1 moves R1",
     "played 0 R1 red, home 0 =1, turn 1 play"},
    {"the last place is settled, and nobody scores", TWO "target=0 places=on hand0=R1 moves R1",
     "played 0 R1 red, home 0 =1, shown 1 G1, shown 1 G2, won 0"},
    {"a seat joins", TWO_AND_A_CHAIR "moves 2:join",
     "joined 2, drew 2 Y8 joining, drew 2 Y9 joining"},
    {"a joiner's score is raised", TWO_AND_A_CHAIR "scoring=lowest scores=40,90,10 moves 2:join",
     "joined 2, scored 2 =90 +80, drew 2 Y8 joining, ..."},
    {"a penalty", THREE "referee=on uno_penalty=1 hand0=R1,B2 draw=Y9 moves R1, 0:penalty",
     "penalized 0, safe 0, drew 0 Y9 referee"},
    {"a stop names the best hand", TWO "referee=on hand0=R9 moves stop",
     "stopped 1, shown 0 R9, shown 1 G1, shown 1 G2, scored 1 =9 +9, turn 0 deal"},
    {"a stop sends seats home", PLACES "referee=on hand0=R9 moves stop",
     "stopped 1, home 1 =1, home 2 =2, shown 0 R9, shown 1 G1, shown 1 G2, shown 2 Y1, shown 2 Y2, "
     "won 1"},
};
TEST_ROWS(house_rules, check_all_seen)

#define POKER "liars_poker players=3 hand0=Ks hand1=7c,8c hand2=Kh "

static const struct row poker_moves[] = {
    {"a cut", "liars_poker players=2 draw=3c,Kd moves deal", "cut 0 3c, cut 1 Kd, round 1 =1, ..."},
    {"a deal", "liars_poker players=2 counts=1,2 dealer=0 draw=3c,4c moves deal",
     "round 0 =1, dealt 1 3c, dealt 1 4c, turn 0 pick"},
    {"a pick", "liars_poker players=2 counts=1,2 dealer=0 draw=3c,4c,5c,6c moves deal, pick1",
     "picked 0 6c =1, turn 0 bid"},
    {"a claim", POKER "moves KK", "claimed 0 KK, turn 1 bid"},
    {"a true claim challenged", POKER "moves KK, challenge",
     "challenged 1>0, shown 0 Ks, shown 1 7c, shown 1 8c, shown 2 Kh, verdict 1>0, "
     "scored 1 =1 -1, turn 0 deal"},
    {"a bluff that ends the match", "liars_poker players=2 hand0=Ks hand1=7c moves A, challenge",
     "challenged 1>0, shown 0 Ks, shown 1 7c, verdict 0>1 =1, scored 0 -1, out 0, won 1"},
    {"a void round shows no card", POKER "moves KK, leave",
     "scored 1 -2, out 1 =1, voided, returned 0 =1, returned 1 =2, returned 2 =1, turn 0 deal"},
};
TEST_ROWS(poker_moves, check_all_seen)

static void check_seen_by_seat_2(const struct row *row)
{
    check_events_for(2, row);
}

#define OPEN FOUR "teams=on open_partners=on "

static const struct row bystanders[] = {
    {"an open partner's draw is seen", OPEN "hand0=B1 draw=Y9 moves draw",
     "drew 0 Y9 choice, turn 0 drawn"},
    {"so is the hand that it gets", OPEN "hand0=WS,B1 moves WS, target1",
     "target 0>1, moved 0>1 =1, moved 1>0 =2, received 1>0 ?, received 0>1 G1, received 0>1 G2, "
     "..."},
    {"but not a hand that is shown to it", OPEN "custom1=show:next hand0=C1,B1,B2 moves C1",
     "played 0 C1, shown 1>0 ?, shown 1>0 ?, turn 0 color"},
    {"nor one that it challenges",
     "uno teams=on open_partners=on discard=R5 turn=3 hand0=G1 hand1=G2 hand2=G3 hand3=W4,B1,B2 "
     "moves W4, red, challenge",
     "challenged 0>3, shown 3>0 ?, shown 3>0 ?, verdict 0>3, drew 0 ..."},
    {"another seat's draw is hidden", THREE "hand0=B1 moves draw", "drew 0 ? choice, turn 0 drawn"},
    {"a challenged hand reaches only the challenger",
     THREE "hand0=W4,R1,B2 moves W4, blue, challenge",
     "challenged 1>0, shown 0>1 ?, shown 0>1 ?, verdict 0>1 =1, drew 0 ? bluff, ..."},
    {"a shown hand reaches only the player", THREE "custom1=show:next hand0=C1,B1,B2 moves C1",
     "played 0 C1, shown 1>0 ?, shown 1>0 ?, turn 0 color"},
};
TEST_ROWS(bystanders, check_seen_by_seat_2)

static const char *sentence(const cr_event *event, const char *const *names)
{
    char *text = new_string();
    size_t length;

    assert_ok(cr_event_format(rules_of("uno players=2"), event, names, text, CR_MAX_SAVE, &length));
    return text;
}

TEST(an_event_is_told_with_the_names_of_its_seats_as_plain_text)
{
    const cr_event played = {.kind = CR_EVENT_PLAYED, .seat = 1, .other = -1, .card = 5};
    const cr_event caught = {.kind = CR_EVENT_CAUGHT, .seat = 1, .other = 0, .card = -1};
    const char *const names[] = {"%s{0}$o", "north"};

    ck_assert_str_eq(sentence(&played, NULL), "Seat 1 played a red 5.");
    ck_assert_str_eq(sentence(&played, names), "north played a red 5.");
    ck_assert_ptr_nonnull(strstr(sentence(&caught, names), names[0]));
}
