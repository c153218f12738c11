/* What a batch refuses, and that a refusal changes nothing. */
#include "support/batch_rig.h"
#include "support/suite.h"

#define ORDINARY "uno players=2 hand0=R1,R2,B1 hand1=G3,G4 discard=R5"

static const struct refusal {
    const char *position;
    int32_t legal, action;
    cr_status status;
} refusals[] = {
    {ORDINARY, 1, CR_UNO_CARD(CR_COLOR_BLUE, 1), CR_ERR_CARD_DOES_NOT_FIT},
    {ORDINARY, 1, WAIT, CR_ERR_WRONG_PHASE},
    {ORDINARY, 1, WAIT + 1, CR_ERR_NO_SUCH_MOVE},
    {ORDINARY, 1, CR_MOVE_NONE, CR_ERR_NO_SUCH_MOVE},
    {ORDINARY, 1, CR_MOVE_LEAVE, CR_ERR_NO_SUCH_MOVE},
    {ORDINARY, 1, INT32_MIN, CR_ERR_NO_SUCH_MOVE},
    {EXPOSED_ON_TURN, WAIT, 1, CR_ERR_NOT_YOUR_TURN},
};

TEST_EACH(an_illegal_action_is_refused_whole_with_its_slot, COUNT(refusals))
{
    static struct rig rig;
    static struct written before;
    const struct refusal *row = &refusals[_i];
    const int32_t actions[SLOTS] = {row->legal, row->legal, row->action, -7};
    size_t refused = 0;

    set_up(&rig, "uno players=2", PLAIN(NULL), 1);
    put_everywhere(&rig, row->position);
    before = *(struct written *)memset(&rig.out, 1, sizeof rig.out);
    assert_status(cr_batch_step(rig.batch, actions, SLOTS, &rig.arrays, &refused), row->status);
    ck_assert_uint_eq(refused, 2);
    ck_assert_mem_eq(&before, &rig.out, sizeof before);
    ck_assert(cr_state_equal(state_in(&rig, 0), load(row->position)));
    assert_ok(step_all(&rig, row->legal));
    cr_batch_free(rig.batch);
}

TEST(a_range_answers_only_for_its_own_slots_and_a_check_moves_none)
{
    static struct rig rig;
    const int32_t actions[SLOTS] = {-7, 1, 1, WAIT};
    size_t refused = 0;

    set_up(&rig, "uno players=2", PLAIN(NULL), 1);
    put_everywhere(&rig, ORDINARY);
    assert_status(cr_batch_check_range(rig.batch, 1, 3, actions, &refused), CR_ERR_WRONG_PHASE);
    ck_assert_uint_eq(refused, 3);
    assert_status(cr_batch_step_range(rig.batch, 1, 3, actions, &rig.arrays, NULL),
                  CR_ERR_WRONG_PHASE);
    assert_ok(cr_batch_check_range(rig.batch, 1, 2, actions, NULL));
    memset(rig.out.ended, 1, SLOTS);
    assert_ok(cr_batch_step_range(rig.batch, 2, 1, actions, &rig.arrays, NULL));
    ck_assert_mem_eq(rig.out.ended, "\1\1\0\1", SLOTS);
    for (size_t slot = 0; slot < SLOTS; slot++) {
        const char *expected = slot == 2 ? ORDINARY " moves R1" : ORDINARY;
        ck_assert(cr_state_equal(state_in(&rig, slot), load(expected)));
    }
    cr_batch_free(rig.batch);
}

TEST(a_check_vouches_only_for_that_action_until_the_slot_changes)
{
    static struct rig rig;
    const int32_t red_ones[SLOTS] = {1, 1, 1, 1};

    set_up(&rig, "uno players=2", PLAIN(NULL), 1);
    put_everywhere(&rig, ORDINARY);
    assert_ok(cr_batch_check_range(rig.batch, 0, SLOTS, red_ones, NULL));
    assert_status(step_all(&rig, WAIT), CR_ERR_WRONG_PHASE);
    put_everywhere(&rig, "uno players=2 hand0=R2,B1 hand1=G3,G4 discard=R5");
    ck_assert_int_ne(step_all(&rig, 1), CR_OK);
    put_everywhere(&rig, ORDINARY);
    assert_ok(step_all(&rig, 1));
    ck_assert_int_ne(step_all(&rig, 1), CR_OK);
    cr_batch_free(rig.batch);
}

TEST(a_range_must_lie_within_the_slots)
{
    static struct rig rig;
    const int32_t actions[SLOTS] = {0};
    const size_t outside[][2] = {{0, SLOTS + 1}, {SLOTS + 1, 0}, {2, SIZE_MAX}, {SIZE_MAX, 2}};

    set_up(&rig, "uno players=2", PLAIN(NULL), 1);
    for (size_t i = 0; i < COUNT(outside); i++) {
        const size_t first = outside[i][0];
        const size_t count = outside[i][1];
        assert_status(cr_batch_check_range(rig.batch, first, count, actions, NULL), CR_ERR_RANGE);
        assert_status(cr_batch_step_range(rig.batch, first, count, actions, &rig.arrays, NULL),
                      CR_ERR_RANGE);
    }
    assert_ok(cr_batch_step_range(rig.batch, SLOTS, 0, actions, &rig.arrays, NULL));
    assert_status(cr_batch_check_range(NULL, 0, 1, actions, NULL), CR_ERR_NULL);
    assert_status(cr_batch_check_range(rig.batch, 0, 1, NULL, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step_range(NULL, 0, 1, actions, &rig.arrays, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step_range(rig.batch, 0, 1, NULL, &rig.arrays, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step_range(rig.batch, 0, 1, actions, NULL, NULL), CR_ERR_NULL);
    cr_batch_free(rig.batch);
}

TEST(an_illegal_action_can_forfeit_instead_but_not_a_number_that_is_no_action)
{
    static struct rig rig;

    set_up(&rig, "uno players=2", SETTINGS(99, 1, .on_illegal = CR_ILLEGAL_FORFEIT), 1);
    put_everywhere(&rig, ORDINARY);
    assert_status(step_all(&rig, WAIT + 1), CR_ERR_NO_SUCH_MOVE);
    assert_ok(cr_batch_step(rig.batch, (int32_t[]){1, WAIT, 2, 3}, SLOTS, &rig.arrays, NULL));
    ck_assert_mem_eq(rig.out.forfeited, "\0\1\0\1", SLOTS);
    ck_assert_mem_eq(rig.out.ended, "\0\1\0\1", SLOTS);
    ck_assert(rig.out.rewards[2] == -1 && rig.out.rewards[3] == 1);
    ck_assert(cr_state_equal(final_state(&rig, 3), load(ORDINARY " moves leave")));
    cr_batch_free(rig.batch);
}

#define NAMING_FROM_HOME                                                                           \
    "uno players=3 target=0 places=on hand0=W hand1=G1,G2 hand2=Y1,Y2 discard=R5 moves W"

TEST_EACH(a_seat_that_is_home_cannot_leave_so_it_forfeits_only_its_choice_of_color, 2)
{
    static struct rig rig;

    set_up(&rig, "uno players=3 target=0 places=on", SETTINGS(99, 2, .on_illegal = _i), 1);
    put_everywhere(&rig, NAMING_FROM_HOME);
    assert_status(step_all(&rig, CR_UNO_DRAW), _i == CR_ILLEGAL_FORFEIT ? CR_OK : CR_ERR_SEAT_HOME);
    ck_assert_int_eq(rig.out.forfeited[0], _i);
    ck_assert(!rig.out.ended[0] && rig.out.rewards[0] == 0);
    ck_assert(
        cr_state_equal(state_in(&rig, 0), load(_i ? NAMING_FROM_HOME ", red" : NAMING_FROM_HOME)));
    cr_batch_free(rig.batch);
}

TEST(the_moves_of_a_host_are_no_actions)
{
    static struct rig rig;

    set_up(&rig, "uno late_join=on referee=on", SETTINGS(99, 1, .on_illegal = CR_ILLEGAL_FORFEIT),
           1);
    for (cr_move move = CR_MOVE_STOP; move <= CR_MOVE_LEAVE; move++) {
        assert_status(step_all(&rig, move), CR_ERR_NO_SUCH_MOVE);
    }
    cr_batch_free(rig.batch);
}

enum { SIZE = sizeof(cr_batch_settings) };

static const char *const wrong_bots[] = {NULL, "odds"};

static const struct bad_settings {
    cr_batch_settings settings;
    cr_status status;
    const char *key;
} bad_settings[] = {
    {{0, 1, 1, 1, 0, 0, .bots = NULL}, CR_ERR_STRUCT_SIZE, ""},
    {{SIZE, 0, 1, 1, 0, 0, .bots = NULL}, CR_ERR_RANGE, "slots"},
    {{SIZE, CR_MAX_SLOTS + 1, 1, 1, 0, 0, .bots = NULL}, CR_ERR_RANGE, "slots"},
    {{SIZE, 1, 0, 1, 0, 0, .bots = NULL}, CR_ERR_RANGE, "max_moves"},
    {{SIZE, 1, 10000001, 1, 0, 0, .bots = NULL}, CR_ERR_RANGE, "max_moves"},
    {{SIZE, 1, 1, 0, 0, 0, .bots = NULL}, CR_ERR_RANGE, "version"},
    {{SIZE, 1, 1, 1, 2, 0, .bots = NULL}, CR_ERR_RANGE, "on_illegal"},
    {{SIZE, 1, 1, 1, 0, 7, .bots = NULL}, CR_ERR_RANGE, "reserved"},
    {{SIZE, 1, 1, 1, 0, 0, .bots = wrong_bots}, CR_ERR_NO_SUCH_BOT, "bots"},
};

TEST_EACH(a_wrong_setting_is_named, COUNT(bad_settings))
{
    const struct bad_settings *row = &bad_settings[_i];
    const cr_seed seed = seed_of(1);
    cr_error error = CR_ERROR_INIT;
    cr_batch *batch = NULL;

    assert_status(cr_batch_new(rules_of("uno players=2"), &row->settings, &seed, &batch, &error),
                  row->status);
    ck_assert_str_eq(error.key, row->key);
    check_error_is_fit_to_show(&error);
    ck_assert_ptr_null(batch);
}

TEST(wrong_calls_change_nothing)
{
    static struct rig rig;
    const cr_rules *rules = rules_of("uno players=2");
    const cr_seed seed = seed_of(1);
    const int32_t actions[SLOTS] = {1, 1, 1, 1};
    const cr_batch_arrays unsized = {0};
    const cr_batch_arrays *arrays = &rig.arrays;
    const cr_state *state = load(ORDINARY);
    cr_batch_progress progress = {0};

    assert_status(cr_batch_new(NULL, &PLAIN(NULL), &seed, &rig.batch, NULL), CR_ERR_NULL);
    assert_status(cr_batch_new(rules, NULL, &seed, &rig.batch, NULL), CR_ERR_NULL);
    assert_status(cr_batch_new(rules, &PLAIN(NULL), NULL, &rig.batch, NULL), CR_ERR_NULL);
    assert_status(cr_batch_new(rules, &PLAIN(NULL), &seed, NULL, NULL), CR_ERR_NULL);
    set_up(&rig, "uno players=2", PLAIN(NULL), 1);
    put_everywhere(&rig, ORDINARY);
    cr_batch *batch = rig.batch;

    assert_status(cr_batch_observe(NULL, arrays), CR_ERR_NULL);
    assert_status(cr_batch_observe(batch, &unsized), CR_ERR_STRUCT_SIZE);
    assert_status(cr_batch_step(NULL, actions, SLOTS, arrays, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step(batch, NULL, SLOTS, arrays, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step(batch, actions, SLOTS, NULL, NULL), CR_ERR_NULL);
    assert_status(cr_batch_step(batch, actions, SLOTS - 1, arrays, NULL), CR_ERR_RANGE);
    assert_status(cr_batch_get(NULL, 0, NULL, NULL), CR_ERR_NULL);
    assert_status(cr_batch_get(batch, SLOTS, NULL, NULL), CR_ERR_RANGE);
    assert_status(cr_batch_get(batch, 0, NULL, &progress), CR_ERR_STRUCT_SIZE);
    assert_status(cr_batch_set(batch, 0, NULL, NULL, arrays), CR_ERR_NULL);
    assert_status(cr_batch_set(batch, 0, state, NULL, &unsized), CR_ERR_STRUCT_SIZE);
    assert_status(cr_batch_set(batch, 0, view_of(state, 0), NULL, arrays), CR_ERR_HIDDEN);
    assert_status(cr_batch_set(batch, 0, load(ORDINARY " target=0"), NULL, arrays),
                  CR_ERR_WRONG_GAME);
    assert_status(cr_batch_set(batch, 0, load(ORDINARY " moves leave"), NULL, arrays),
                  CR_ERR_MATCH_OVER);
    progress = (cr_batch_progress){.size = sizeof progress, .waits = 256};
    assert_status(cr_batch_set(batch, 0, state, &progress, arrays), CR_ERR_RANGE);
    progress = (cr_batch_progress){.size = sizeof progress, .moves = 100000};
    assert_status(cr_batch_set(batch, 0, state, &progress, arrays), CR_ERR_RANGE);
    progress = (cr_batch_progress){.size = sizeof progress, .rewarded = 1};
    assert_status(cr_batch_set(batch, 0, state, &progress, arrays), CR_ERR_RANGE);
    ck_assert(cr_state_equal(state_in(&rig, 0), state));
    cr_batch_free(batch);
    cr_batch_free(NULL);
}
