/* Observations and action masks of single states. */
#include <cardrules/batch.h>

#include "support/harness.h"
#include "support/suite.h"

enum { ROOM = 2048, GUARD = 0xa5 };

static const cr_game games[] = {CR_GAME_UNO, CR_GAME_LIARS_POKER, CR_GAME_UNO_FLIP,
                                CR_GAME_UNO_NO_MERCY};

struct observation {
    size_t size;
    uint8_t bytes[ROOM];
};

static struct observation observation_in(int version, const cr_state *state, int seat)
{
    struct observation seen;

    memset(seen.bytes, GUARD, ROOM);
    REQUIRE_OK(cr_observe(state, seat, version, seen.bytes, ROOM, &seen.size));
    REQUIRE(seen.bytes[seen.size] == GUARD, "the observation runs past its size");
    return seen;
}

/* In the oldest version that can describe the rules. */
static struct observation observation_of(const cr_state *state, int seat)
{
    return observation_in(cr_observation_version(cr_state_rules(state)), state, seat);
}

static bool look_alike(const cr_state *a, const cr_state *b, int seat)
{
    return memcmp(observation_of(a, seat).bytes, observation_of(b, seat).bytes, ROOM) == 0;
}

static void check_nothing_hidden_shows(const struct step *step)
{
    const int seat = roll_below(step->dice, players_of(step->after));
    const cr_seed seed = seed_of(roll(step->dice));
    const cr_state *view = view_of(step->after, seat);
    cr_state *twin = BLANK_STATE;

    REQUIRE_OK(cr_view_sample(view, &seed, twin));
    REQUIRE_IN(step, look_alike(step->after, view, seat));
    REQUIRE_IN(step, look_alike(step->after, twin, seat));
}

TEST_EACH(a_state_its_view_and_any_state_that_fits_the_view_give_the_same_bytes, COUNT(games))
{
    play_matches(games[_i], 1, 8000, check_nothing_hidden_shows);
}

static void check_fields_cover_and_bound(const struct step *step)
{
    const cr_rules *rules = cr_state_rules(step->after);
    const int version = cr_observation_version(rules);
    const struct observation seen = observation_of(step->after, step->seat);
    cr_observation_field field = {.size = sizeof field};
    int end = 0;

    for (int index = 0; cr_observation_describe(rules, version, index, &field) == CR_OK; index++) {
        REQUIRE_IN(step, field.offset == end && field.length > 0);
        for (; end < field.offset + field.length; end++) {
            REQUIRE_IN(step, seen.bytes[end] <= field.max);
        }
    }
    REQUIRE_IN(step, end == (int)seen.size && end == cr_observation_size(rules, version));
}

TEST_EACH(the_fields_cover_an_observation_and_bound_its_bytes, COUNT(games))
{
    play_matches(games[_i], 2, 10000, check_fields_cover_and_bound);
}

static void check_mask(const struct step *step)
{
    const cr_state *state = step->after;
    const int seat = roll_below(step->dice, players_of(state));
    const int wait = cr_rules_move_count(cr_state_rules(state));
    int8_t expected[CR_MAX_MOVES + 1] = {0};
    int8_t mask[CR_MAX_MOVES + 1] = {0};
    int32_t asked[CR_MAX_SEATS];
    struct moves moves;
    size_t count;

    list_moves(state, seat, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        expected[moves.at[i]] = 1;
    }
    REQUIRE_OK(cr_seats_to_ask(state, asked, CR_MAX_SEATS, &count));
    expected[wait] = (int8_t)(seat != cr_state_turn(state) && seat_set(asked, count) >> seat & 1);
    REQUIRE_OK(cr_action_mask(view_of(state, seat), seat, mask, sizeof mask, &count));
    REQUIRE_IN(step, memcmp(mask, expected, sizeof mask) == 0);
    REQUIRE_IN(step, (int)count == cr_action_count(cr_state_rules(state)));
}

TEST_EACH(a_mask_has_the_legal_moves_and_waiting_for_a_seat_asked_off_turn, COUNT(games))
{
    play_matches(games[_i], 3, 6000, check_mask);
}

/* The bytes that are not zero, as "offset:value". */
static char *sketch_of(const cr_state *state, int seat)
{
    const struct observation seen = observation_of(state, seat);
    char *sketch = new_string();

    for (size_t i = 0; i < seen.size; i++) {
        if (seen.bytes[i] != 0) {
            append(sketch, "%zu:%d ", i, seen.bytes[i]);
        }
    }
    return sketch;
}

/* These were worked out from the tables of the manual, and hold in every release. */
TEST(version_1_of_uno_is_fixed)
{
    const cr_state *state = load("uno players=3 hand0=G1 hand1=R5,R5,W hand2=B1,B2 "
                                 "discard=R3,R3,Y7 direction=right scores=499,0,100 "
                                 "dealer=2 turn=1 phase=drawn drawn=W");

    ck_assert_str_eq(sketch_of(state, 1),
                     "5:2 52:1 111:1 164:1 180:2 223:1 239:1 246:1 252:1 254:103 255:3 256:2 257:1 "
                     "259:51 260:254 261:1 262:1 263:1 267:1 274:1 ");
}

TEST(version_2_of_uno_is_fixed)
{
    const cr_state *home =
        load("uno target=0 places=on multi_play=on uno_call=early home=3,0 "
             "hand1=R5,W hand2=B1 discard=G5 dealer=2 turn=1 phase=more called=1");
    const cr_state *open = load("uno teams=on open_partners=on hand0=R1 hand1=G1 hand2=R5,R5,W "
                                "hand3=B1 discard=R3 dealer=1 turn=2 phase=drawn drawn=W");

    ck_assert_str_eq(sketch_of(home, 2), "27:1 136:1 195:1 237:1 254:108 255:1 258:2 263:1 264:1 "
                                         "265:1 266:1 274:1 279:1 283:1 287:1 289:1 290:2 ");
    ck_assert_str_eq(sketch_of(open, 0),
                     "1:1 111:1 121:1 180:1 236:1 246:1 254:105 255:1 256:1 257:3 258:1 263:1 "
                     "264:1 265:1 266:1 273:1 280:1 297:2 344:1 ");
}

/* The fields that version 2 adds, from what the other calls say. */
static void check_version_2_of_uno(const struct step *step)
{
    const cr_state *state = step->after;
    const int players = players_of(state);
    const int seat = roll_below(step->dice, players);
    const int partner = partner_of(state, seat);
    struct observation expected = observation_in(2, state, seat);
    uint8_t *more = expected.bytes + 255 + 7 * (size_t)players;
    uint8_t *called = more + 1;
    uint8_t *home = called + players;
    uint8_t *partner_hand = home + players;
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    REQUIRE_IN(step, (int)expected.size == 315 + 9 * players);
    if (cr_observation_version(cr_state_rules(state)) == 1) {
        expected = observation_in(1, state, seat);
    }
    memset(more, 0, (size_t)(partner_hand + UNO_FACES - more));
    *more = cr_state_phase(state) == CR_PHASE_MORE;
    if (cr_uno_called(state) != CR_SEAT_NONE) {
        called[(cr_uno_called(state) - seat + players) % players] = 1;
    }
    REQUIRE_OK(cr_uno_home(state, seats, COUNT(seats), &count));
    for (size_t i = 0; i < count; i++) {
        home[(seats[i] - seat + players) % players] = (uint8_t)(i + 1);
    }
    if (partner != seat && sees_hand(state, seat, partner)) {
        const struct cards hand = hand_of(state, partner);

        for (size_t i = 0; i < hand.count; i++) {
            partner_hand[hand.at[i]]++;
        }
    }
    REQUIRE_IN(step, memcmp(expected.bytes, observation_in(2, state, seat).bytes, ROOM) == 0);
}

TEST(version_2_of_uno_is_version_1_and_then_the_house_rules)
{
    play_matches(CR_GAME_UNO, 4, 20000, check_version_2_of_uno);
}

static const uint8_t *field_in(const struct observation *seen, const cr_state *state,
                               const char *name)
{
    cr_observation_field field = {.size = sizeof field};

    for (int index = 0; !field.name || strcmp(field.name, name) != 0; index++) {
        REQUIRE_OK(cr_observation_describe(cr_state_rules(state), 2, index, &field));
    }
    return seen->bytes + field.offset;
}

static void check_copies(const struct step *step, const uint8_t *copies, struct cards cards,
                         size_t faces)
{
    uint8_t expected[FLIP_FACES] = {0};

    for (size_t i = 0; i < cards.count; i++) {
        expected[cards.at[i]]++;
    }
    REQUIRE_IN(step, memcmp(copies, expected, faces) == 0);
}

/* The fields of the editions, from what the other calls say. */
static void check_fields_of_an_edition(const struct step *step)
{
    const cr_state *state = step->after;
    const int players = players_of(state);
    const int seat = roll_below(step->dice, players);
    const int steps = 1 + roll_below(step->dice, players - 1);
    const int other = (seat + steps) % players;
    const struct observation seen = observation_of(state, seat);
    const struct cards pile_back = {cr_state_draw_size(state) > 0, {cr_uno_pile_back(state)}};

    if (game_of(state) == CR_GAME_UNO_NO_MERCY) {
        check_copies(step, field_in(&seen, state, "hand"), hand_of(state, seat), NO_MERCY_FACES);
        REQUIRE_IN(step,
                   field_in(&seen, state, "knocked_out")[steps] == is_knocked_out(state, other));
        REQUIRE_IN(step, *field_in(&seen, state, "aside_size") == cr_uno_aside_size(state));
        return;
    }
    check_copies(step, field_in(&seen, state, "hand"), hand_of(state, seat), FLIP_FACES);
    check_copies(step, field_in(&seen, state, "pile_back"), pile_back, FLIP_FACES);
    check_copies(step, field_in(&seen, state, "backs") + (size_t)(steps - 1) * FLIP_FACES,
                 backs_of(state, other), FLIP_FACES);
    REQUIRE_IN(step, *field_in(&seen, state, "dark") == (cr_uno_side(state) == CR_SIDE_DARK));
}

TEST(the_editions_add_what_else_their_seats_see)
{
    play_matches(CR_GAME_UNO_FLIP, 5, 4000, check_fields_of_an_edition);
    play_matches(CR_GAME_UNO_NO_MERCY, 5, 4000, check_fields_of_an_edition);
}

static const char *const beyond_version_1[] = {"uno uno_call=early",
                                               "uno multi_play=on",
                                               "uno target=0 places=on",
                                               "uno teams=on open_partners=on",
                                               "uno_flip",
                                               "uno_no_mercy"};

TEST_EACH(version_1_refuses_rules_that_it_cannot_describe, COUNT(beyond_version_1))
{
    const cr_state *state = load(beyond_version_1[_i]);
    const cr_rules *rules = cr_state_rules(state);
    const cr_batch_settings settings = {
        .size = sizeof settings, .slots = 1, .max_moves = 1, .version = 1};
    const cr_seed seed = seed_of(1);
    cr_observation_field field = {.size = sizeof field};
    cr_error error = CR_ERROR_INIT;
    cr_batch *batch = NULL;
    uint8_t bytes[ROOM];
    size_t count;

    ck_assert_int_eq(cr_observation_version(rules), 2);
    ck_assert_int_eq(cr_observation_size(rules, 1), 0);
    assert_status(cr_observe(state, 0, 1, bytes, ROOM, &count), CR_ERR_RANGE);
    assert_status(cr_observation_describe(rules, 1, 0, &field), CR_ERR_RANGE);
    assert_status(cr_batch_new(rules, &settings, &seed, &batch, &error), CR_ERR_RANGE);
    ck_assert_str_eq(error.key, "version");
}

TEST(version_1_serves_the_house_rules_that_add_nothing_to_see)
{
    const cr_rules *rules =
        rules_of("uno opening_card=number last_card=number stacking=twos late_join=on referee=on");

    ck_assert_int_eq(cr_observation_version(rules), 1);
    ck_assert_int_eq(cr_observation_version(NULL), 0);
}

TEST(version_1_of_liars_poker_is_fixed)
{
    const cr_state *state = load("blef players=3 hand0=9c hand1=Td,As hand2=Kh dealer=0 "
                                 "loser_seat=1 turn=1 moves 9, K, TT99, challenge");

    ck_assert_str_eq(sketch_of(state, 1), "33:1 51:1 52:1 56:2 64:3 142:1 158:1 170:1 180:4 181:1 "
                                          "185:2 186:1 187:1 188:2 189:1 190:2 191:1 194:1 197:1 "
                                          "202:1 ");
}

TEST(version_2_of_liars_poker_adds_jokers_blanks_and_common_cards)
{
    const cr_state *state = load("blef players=2 hands=single jokers=3 blanks=1 common_cards=2 "
                                 "hand0=9c,joker,joker,blank hand1=As common=joker,Kd");

    ck_assert_str_eq(sketch_of(state, 0),
                     "28:1 101:1 103:4 104:1 105:4 106:1 107:1 110:1 115:2 116:1 162:1 169:1 ");
}

TEST(version_1_of_liars_poker_refuses_only_the_cards_that_it_cannot_show)
{
    ck_assert_int_eq(cr_observation_size(rules_of("blef jokers=1"), 1), 0);
    ck_assert_int_eq(cr_observation_size(rules_of("blef blanks=1"), 1), 0);
    ck_assert_int_eq(cr_observation_size(rules_of("blef common_cards=1"), 1), 0);
    ck_assert_int_eq(cr_observation_size(rules_of("blef flush=top"), 1),
                     cr_observation_size(rules_of("blef"), 1) + 4);
}

TEST(a_view_that_does_not_show_the_seats_cards_cannot_tell)
{
    const cr_state *state = load("uno players=2 moves deal");
    const void *views[] = {
        view_of(state, 1),
        view_of(state, CR_SPECTATOR),
        load("uno players=2 viewer=0 hand0=R1,? hand1=? discard=R5"),
        load("uno players=2 viewer=0 hand0=R1,R2 hand1=? discard=R5 phase=drawn drawn=?"),
        load("blef players=2 viewer=0 hand0=? hand1=?"),
    };
    uint8_t bytes[ROOM];
    size_t count;

    for (size_t i = 0; i < COUNT(views); i++) {
        assert_status(cr_observe(views[i], 0, 1, bytes, ROOM, &count), CR_ERR_HIDDEN);
    }
}

TEST(a_written_view_may_leave_discards_unnamed)
{
    const cr_state *view = load("uno players=2 viewer=0 hand0=R1 hand1=? discard=?,?,R5");
    const cr_state *shorter = load("uno players=2 viewer=0 hand0=R1 hand1=?,?,? discard=R5");

    /* All that comes before the hand sizes. */
    ck_assert_mem_eq(observation_of(view, 0).bytes, observation_of(shorter, 0).bytes, 255);
}

TEST(wrong_calls_are_refused_and_write_nothing)
{
    const cr_state *state = load("uno players=2 moves deal");
    const cr_rules *rules = cr_state_rules(state);
    cr_observation_field field = {0};
    uint8_t bytes[ROOM] = {GUARD};
    int8_t *mask = (int8_t *)bytes;
    size_t count = 0;

    assert_status(cr_observe(state, 0, 1, bytes, 268, &count), CR_ERR_BUFFER);
    ck_assert_uint_eq(count, 269);
    assert_status(cr_action_mask(state, 0, NULL, 0, &count), CR_ERR_BUFFER);
    ck_assert_uint_eq(count, 92);
    assert_status(cr_observe(NULL, 0, 1, bytes, ROOM, &count), CR_ERR_NULL);
    assert_status(cr_observe(state, 0, 1, NULL, ROOM, &count), CR_ERR_NULL);
    assert_status(cr_observe(state, 0, 1, bytes, ROOM, NULL), CR_ERR_NULL);
    assert_status(cr_observe(BLANK_STATE, 0, 1, bytes, ROOM, &count), CR_ERR_NOT_A_STATE);
    assert_status(cr_observe(state, 2, 1, bytes, ROOM, &count), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_observe(state, CR_ALL_SEEING, 1, bytes, ROOM, &count), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_observe(state, 0, CR_OBSERVATION_NEWEST + 1, bytes, ROOM, &count),
                  CR_ERR_RANGE);
    assert_status(cr_observe(load("uno players=2 moves leave"), CR_ON_TURN, 1, bytes, ROOM, &count),
                  CR_ERR_MATCH_OVER);
    assert_status(cr_action_mask(NULL, 0, mask, ROOM, &count), CR_ERR_NULL);
    assert_status(cr_action_mask(state, -1, mask, ROOM, &count), CR_ERR_NO_SUCH_SEAT);
    assert_status(cr_action_mask(view_of(state, 1), 0, mask, ROOM, &count), CR_ERR_HIDDEN);
    ck_assert_int_eq(bytes[0], GUARD);

    assert_status(cr_observation_describe(rules, 1, 0, &field), CR_ERR_STRUCT_SIZE);
    field.size = sizeof field;
    assert_status(cr_observation_describe(rules, 1, -1, &field), CR_ERR_RANGE);
    assert_status(cr_observation_describe(rules, 0, 0, &field), CR_ERR_RANGE);
    assert_status(cr_observation_describe(NULL, 1, 0, &field), CR_ERR_NULL);
    assert_status(cr_observation_describe(rules, 1, 0, NULL), CR_ERR_NULL);
    ck_assert_ptr_null(field.name);
    ck_assert_int_eq(cr_observation_size(rules, CR_OBSERVATION_NEWEST + 1), 0);
    ck_assert_int_eq(cr_observation_size(NULL, 1), 0);
    ck_assert_int_eq(cr_action_count(NULL), 0);
}
