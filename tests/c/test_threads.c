/* Threads may share whatever is const, and step separate ranges of a batch. This suite also runs
 * under ThreadSanitizer. */
#include <cardrules/bots.h>
#include <pthread.h>

#include "support/batch_rig.h"
#include "support/suite.h"

enum { THREADS = 4, MOVES = 40 };

struct job {
    const cr_state *state;
    const cr_state *view;
    const cr_experiment *experiment;
    uint64_t digest;
};

static void digest_bytes(struct job *job, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        job->digest = job->digest * 31 + ((const uint8_t *)bytes)[i];
    }
}

static void digest_a_move(struct job *job, const cr_state *state, cr_state *next)
{
    const cr_rules *rules = cr_state_rules(state);
    const cr_seed seed = seed_of(3);
    char text[CR_MAX_SAVE];
    cr_event events[256];
    cr_move move;
    size_t count;
    size_t length;

    REQUIRE_OK(cr_bot_move(state, CR_ON_TURN, "random", &seed, &move));
    REQUIRE_OK(cr_move_events(state, CR_ON_TURN, move, CR_SPECTATOR, events, 256, &count));
    REQUIRE_OK(cr_event_format(rules, &events[0], NULL, text, sizeof text, &length));
    digest_bytes(job, text, length);
    REQUIRE_OK(cr_move_format(rules, move, CR_STYLE_ENGLISH, text, sizeof text, &length));
    REQUIRE_OK(cr_state_format(state, text + CR_MAX_NAME, sizeof text - CR_MAX_NAME, &length));
    digest_bytes(job, text + CR_MAX_NAME, length);
    REQUIRE_OK(cr_apply(load(text + CR_MAX_NAME), CR_ON_TURN, move_of(rules, text), next));
}

static void *digest_the_library(void *argument)
{
    struct job *job = argument;
    const cr_seed seed = seed_of(2);
    cr_totals totals = {.size = sizeof totals};
    cr_state *state = BLANK_STATE;
    double odds[CR_MAX_MOVES];
    size_t count;

    digest_a_move(job, job->state, state);
    REQUIRE_OK(cr_view_sample(job->view, &seed, state));
    for (int i = 0; i < MOVES && cr_state_phase(state) != CR_PHASE_OVER; i++) {
        digest_a_move(job, state, state);
    }
    if (cr_poker_odds(job->view, odds, COUNT(odds), &count) == CR_OK) {
        digest_bytes(job, odds, count * sizeof *odds);
    }
    for (int bot = 0; cr_bot_name(game_of(state), bot); bot++) {
        cr_move move;

        REQUIRE_OK(
            cr_bot_move(job->view, CR_ON_TURN, cr_bot_name(game_of(state), bot), &seed, &move));
        digest_bytes(job, &move, sizeof move);
    }
    REQUIRE_OK(cr_simulate(job->experiment, 0, 4, &totals, NULL));
    digest_bytes(job, &totals, sizeof totals);
    return NULL;
}

static const char *const tables[] = {"uno players=2 target=0 dealer=0 moves deal",
                                     "liars_poker players=2 moves deal"};

TEST_EACH(threads_that_share_a_state_get_what_one_thread_gets, COUNT(tables))
{
    const cr_state *state = load(tables[_i]);
    const cr_seed seed = seed_of(1);
    cr_experiment *experiment;
    pthread_t threads[THREADS];
    struct job jobs[THREADS];

    assert_ok(
        cr_experiment_new(cr_state_rules(state), "random,random", &seed, 999, &experiment, NULL));
    struct job alone = {state, view_of(state, cr_state_turn(state)), experiment, 0};
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = alone;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, digest_the_library, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
    }
    digest_the_library(&alone);
    for (int i = 0; i < THREADS; i++) {
        ck_assert_uint_eq(jobs[i].digest, alone.digest);
    }
    cr_experiment_free(experiment);
}

struct share {
    struct rig *rig;
    const int32_t *actions;
    size_t first, count;
};

static void *step_a_share(void *argument)
{
    const struct share *share = argument;
    cr_batch *batch = share->rig->batch;

    REQUIRE_OK(cr_batch_check_range(batch, share->first, share->count, share->actions, NULL));
    REQUIRE_OK(cr_batch_step_range(batch, share->first, share->count, share->actions,
                                   &share->rig->arrays, NULL));
    return NULL;
}

/* The matches are short and keep memories, so that slots often start anew at the same time. */
TEST(threads_that_step_ranges_of_a_batch_get_what_one_step_gets)
{
    static struct rig shared;
    static struct rig alone;
    const char *const bots[] = {NULL, "random"};
    const cr_batch_settings settings = SETTINGS(.max_moves = 6, .version = 3, .bots = bots);
    struct dice dice = {1};
    int32_t actions[SLOTS];

    set_up(&shared, "uno players=2 hand_size=2 target=0", settings, 1);
    set_up(&alone, "uno players=2 hand_size=2 target=0", settings, 1);
    for (int step = 0; step < MOVES; step++) {
        struct share first = {&shared, actions, 0, 1};
        struct share rest = {&shared, actions, 1, SLOTS - 1};
        pthread_t thread;

        roll_actions(&alone, &dice, actions);
        ck_assert_int_eq(pthread_create(&thread, NULL, step_a_share, &first), 0);
        step_a_share(&rest);
        ck_assert_int_eq(pthread_join(thread, NULL), 0);
        assert_ok(cr_batch_step(alone.batch, actions, SLOTS, &alone.arrays, NULL));
        ck_assert_mem_eq(&shared.out, &alone.out, sizeof alone.out);
    }
    cr_batch_free(shared.batch);
    cr_batch_free(alone.batch);
}
