/* Line-ups, opponents that the caller plays, and skipping forced answers. */
#include "support/batch_rig.h"
#include "support/suite.h"

#define DUEL "uno players=2 target=0 uno_call=auto"

enum { RED_1 = CR_UNO_CARD(CR_COLOR_RED, 1), RED_2 = CR_UNO_CARD(CR_COLOR_RED, 2) };

static const uint32_t seat_1[] = {2};

static cr_status answer_all(struct rig *rig, int32_t action)
{
    const int32_t actions[SLOTS] = {action, action, action, action};

    return cr_batch_step_opponents(rig->batch, actions, SLOTS, &rig->arrays, NULL);
}

TEST(an_opponent_finishes_the_step_that_a_learner_began)
{
    static struct rig rig;
    const char *const bots[] = {NULL, NULL, NULL, "eager"};
    const uint32_t opponents[] = {2, 0};

    set_up(&rig, DUEL,
           SETTINGS(.max_moves = 99, .version = 1, .bots = bots, .line_ups = 2,
                    .opponents = opponents),
           1);
    put_everywhere(&rig, DUEL " hand0=R1,B7 hand1=R2 discard=R5");
    assert_ok(step_all(&rig, RED_1));
    ck_assert_mem_eq(rig.out.ended, "\0\1\0\1", SLOTS);
    assert_status(step_all(&rig, RED_2), CR_ERR_NOT_YOUR_TURN);
    ck_assert_int_ne(answer_all(&rig, RED_1), CR_OK);
    assert_ok(answer_all(&rig, RED_2));
    for (size_t slot = 0; slot < SLOTS; slot++) {
        ck_assert(rig.out.ended[slot] && rig.out.rewards[2 * slot] < 0);
        ck_assert_uint_eq(cr_state_winners(final_state(&rig, slot)), 2);
    }
    cr_batch_free(rig.batch);
}
END_TEST

TEST(a_match_that_an_opponent_ends_at_once_is_reported_by_the_next_step)
{
    static struct rig rig;
    cr_batch_progress progress = {.size = sizeof progress};
    cr_state *state = BLANK_STATE;
    cr_move deal = 0;

    set_up(&rig, DUEL, SETTINGS(.max_moves = 99, .version = 1, .opponents = seat_1), 1);
    put_everywhere(&rig, DUEL " hand0=R1,B7 hand1=R2 discard=R5 turn=1");
    assert_ok(answer_all(&rig, RED_2));
    ck_assert(!rig.out.ended[0] && rig.out.seats[0] == 0);
    assert_ok(cr_batch_get(rig.batch, 0, state, &progress));
    ck_assert_uint_eq(progress.stopped, 1);
    assert_ok(cr_batch_set(rig.batch, 0, state, &progress, &rig.arrays));
    assert_ok(cr_move_parse(rules_of(DUEL), "deal", &deal, NULL));
    assert_ok(step_all(&rig, deal));
    ck_assert(rig.out.ended[0] && rig.out.rewards[0] < 0 && rig.out.rewards[1] > 0);
    cr_batch_free(rig.batch);
}
END_TEST

TEST(only_a_seat_that_can_jump_in_is_asked_if_forced_answers_are_skipped)
{
    static struct rig rig;

    for (uint32_t skips = 0; skips < 2; skips++) {
        set_up(&rig, "uno players=3 jump_in=on",
               SETTINGS(.max_moves = 99, .version = 1, .skip_forced = skips), 1);
        put_everywhere(&rig,
                       "uno players=3 jump_in=on hand0=R1,B7 hand1=G1,G2 hand2=R5,G3 discard=R5");
        ck_assert_int_eq(rig.out.seats[0], skips ? 2 : 1);
        cr_batch_free(rig.batch);
    }
}
END_TEST

TEST(settings_that_make_no_sense_are_refused)
{
    const char *const bots[] = {NULL, "eager"};
    const cr_batch_settings wrong[] = {
        SETTINGS(.max_moves = 9, .version = 1, .line_ups = SLOTS + 1),
        SETTINGS(.max_moves = 9, .version = 1, .skip_forced = 2),
        SETTINGS(.max_moves = 9, .version = 1, .bots = bots, .opponents = seat_1),
        SETTINGS(.max_moves = 9, .version = 1, .opponents = (const uint32_t[]){3}),
        SETTINGS(.max_moves = 9, .version = 1, .opponents = (const uint32_t[]){4}),
    };
    const cr_seed seed = seed_of(1);
    cr_batch *batch = NULL;

    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_status(cr_batch_new(rules_of(DUEL), &wrong[i], &seed, &batch, NULL), CR_ERR_RANGE);
    }
    assert_status(cr_batch_step_opponents(NULL, NULL, 0, NULL, NULL), CR_ERR_NULL);
}
END_TEST
