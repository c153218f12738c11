/* Batches, against a plain loop over the calls for single states. */
#include "support/batch_rig.h"
#include "support/suite.h"

static const cr_game games[] = {CR_GAME_UNO, CR_GAME_LIARS_POKER, CR_GAME_UNO_FLIP,
                                CR_GAME_UNO_NO_MERCY};

static bool shows(const struct rig *rig, const uint8_t *row, const cr_state *state, int seat)
{
    uint8_t bytes[ROOM];
    size_t size;

    REQUIRE_OK(cr_observe(view_of(state, seat), seat, rig->version, bytes, ROOM, &size));
    return memcmp(row, bytes, rig->size) == 0;
}

/* One slot of self-play, as the headers describe it. */
struct model {
    uint64_t words[STATE_WORDS];
    size_t waits;
    uint32_t moves;
};

static void check_question(const struct rig *rig, size_t slot, const struct model *model)
{
    const cr_state *state = (const cr_state *)model->words;
    const int wait = cr_rules_move_count(cr_state_rules(state));
    int32_t asked[CR_MAX_SEATS];
    size_t count;

    REQUIRE_OK(cr_seats_to_ask(state, asked, CR_MAX_SEATS, &count));
    const int seat = asked[model->waits];
    const bool is_last = model->waits + 1 == count;
    REQUIRE(cr_state_equal(state_in(rig, slot), state), "%s", save_of(state));
    REQUIRE(rig->out.seats[slot] == seat, "%s", save_of(state));
    REQUIRE(shows(rig, rig->out.observations + slot * rig->size, state, seat), "observation");
    REQUIRE(is_last || rig->actions == wait + 1, "no action to wait with");
    for (int action = 0; action < rig->actions; action++) {
        const bool is_in_place =
            is_last || seat != cr_state_turn(state) || kind_of(state, action % wait) == CR_KIND_UNO;
        const bool is_open =
            action == wait ? !is_last : is_in_place && cr_check_move(state, seat, action) == CR_OK;
        REQUIRE(mask_in(rig, slot)[action] == is_open, "action %d in %s", action, save_of(state));
    }
}

static void restart_model(const struct rig *rig, size_t slot, struct model *model)
{
    *model = (struct model){.moves = 1};
    REQUIRE(cr_state_round(get_into((cr_state *)model->words, rig, slot)) == 1, "not a new match");
}

static void check_step(const struct rig *rig, size_t slot, struct model *model, cr_seat_move made,
                       uint32_t max_moves)
{
    cr_state *state = (cr_state *)model->words;
    cr_state *before = BLANK_STATE;

    REQUIRE_OK(cr_state_copy(state, before));
    model->waits++;
    if (made.move < cr_rules_move_count(cr_state_rules(state))) {
        REQUIRE_OK(cr_apply(state, made.seat, made.move, state));
        model->waits = 0;
        model->moves++;
    }
    if (cr_state_phase(state) == CR_PHASE_DEAL && model->moves < max_moves) {
        REQUIRE_OK(cr_apply(state, CR_ON_TURN, move_of(cr_state_rules(state), "deal"), state));
        model->moves++;
    }
    const bool is_over = cr_state_phase(state) == CR_PHASE_OVER;
    for (int seat = 0; seat < rig->players; seat++) {
        const bool has_lost = !is_out(before, seat) && (is_over || is_out(state, seat));
        const float reward = cr_state_winners(state) >> seat & 1 ? 1.0F : (float)-has_lost;
        REQUIRE(rig->out.rewards[(int)slot * rig->players + seat] == reward, "%s", save_of(state));
    }
    REQUIRE(rig->out.ended[slot] == is_over, "ended");
    REQUIRE(rig->out.truncated[slot] == (!is_over && model->moves == max_moves), "truncated");
    if (is_over || model->moves == max_moves) {
        const uint8_t *last = rig->out.final_observations + slot * rig->size;
        REQUIRE(cr_state_equal(final_state(rig, slot), state), "final state");
        REQUIRE(shows(rig, last, state, made.seat), "final observation");
        restart_model(rig, slot, model);
    }
}

TEST_EACH(self_play_is_the_plain_loop_under_random_options, COUNT(games))
{
    static struct rig rig;
    struct dice dice = {1};
    int ended = 0;
    int truncated = 0;

    for (int table = 0; table < 40; table++) {
        const uint32_t cap = 2 + (uint32_t)roll_below(&dice, 300);
        const char *rules = roll_rules(&dice, games[_i]);
        struct model models[SLOTS];
        set_up(&rig, rules, SETTINGS(cap, .version = cr_observation_version(rules_of(rules))), 1);
        for (size_t slot = 0; slot < SLOTS; slot++) {
            restart_model(&rig, slot, &models[slot]);
        }
        for (int step = 0; step < 300; step++) {
            int32_t actions[SLOTS];
            cr_seat_move made[SLOTS];
            roll_actions(&rig, &dice, actions);
            for (size_t slot = 0; slot < SLOTS; slot++) {
                check_question(&rig, slot, &models[slot]);
                made[slot] = (cr_seat_move){rig.out.seats[slot], actions[slot], {0}};
            }
            REQUIRE_OK(cr_batch_step(rig.batch, actions, SLOTS, &rig.arrays, NULL));
            for (size_t slot = 0; slot < SLOTS; slot++) {
                check_step(&rig, slot, &models[slot], made[slot], cap);
                ended += rig.out.ended[slot];
                truncated += rig.out.truncated[slot];
            }
        }
        cr_batch_free(rig.batch);
    }
    ck_assert(ended > 0 && truncated > 0);
}

static void roll_bots(struct dice *dice, const char *bots[CR_MAX_SEATS])
{
    static const char *const names[] = {NULL, "random", "eager"};

    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        bots[seat] = names[roll_below(dice, COUNT(names))];
    }
}

TEST_EACH(a_restored_batch_goes_on_alike_and_asks_only_learners, COUNT(games))
{
    static struct rig rig;
    static struct rig restored;
    struct dice dice = {2};

    for (int table = 0; table < 40; table++) {
        const char *rules = roll_rules(&dice, games[_i]);
        const char *bots[CR_MAX_SEATS];
        const cr_batch_settings settings =
            SETTINGS(60, cr_observation_version(rules_of(rules)), .bots = bots);
        roll_bots(&dice, bots);
        set_up(&rig, rules, settings, 7);
        set_up(&restored, rules, settings, 7);
        for (int step = roll_below(&dice, 50); step > 0; step--) {
            step_at_random(&rig, &dice);
        }
        for (size_t slot = 0; slot < SLOTS; slot++) {
            cr_batch_progress progress = {.size = sizeof progress};
            cr_state *state = BLANK_STATE;
            REQUIRE_OK(cr_batch_get(rig.batch, slot, state, &progress));
            REQUIRE_OK(cr_batch_set(restored.batch, slot, state, &progress, &restored.arrays));
        }
        for (int step = 0; step < 50; step++) {
            struct dice same = dice;
            step_at_random(&rig, &dice);
            step_at_random(&restored, &same);
            for (size_t slot = 0; slot < SLOTS; slot++) {
                const int seat = rig.out.seats[slot];
                REQUIRE(seat == CR_SEAT_NONE || !bots[seat], "a bot is asked");
                REQUIRE(cr_state_equal(state_in(&rig, slot), state_in(&restored, slot)), "state");
            }
            for (size_t i = 0; i < COUNT(rig.out.rewards); i++) {
                REQUIRE(rig.out.rewards[i] == restored.out.rewards[i], "rewards");
            }
        }
        cr_batch_free(rig.batch);
        cr_batch_free(restored.batch);
    }
}

TEST(the_deals_of_a_slot_depend_on_the_seed_its_number_and_its_matches_alone)
{
    static struct rig rig;
    static struct rig other;
    cr_batch_settings fewer = SETTINGS(.max_moves = 2, .version = 1);
    struct dice dice = {3};
    cr_state *first = BLANK_STATE;

    fewer.slots = 2;
    set_up(&rig, "blef", SETTINGS(.max_moves = 4, .version = 1), 1);
    set_up(&other, "blef", fewer, 1);
    ck_assert(cr_state_equal(get_into(first, &rig, 1), state_in(&other, 1)));
    ck_assert(!cr_state_equal(first, state_in(&rig, 0)));
    assert_ok(cr_batch_step(other.batch, (int32_t[]){5, 5}, 2, &other.arrays, NULL));
    while (!rig.out.truncated[1]) {
        step_at_random(&rig, &dice);
    }
    ck_assert(cr_state_equal(state_in(&rig, 1), state_in(&other, 1)));
    ck_assert(!cr_state_equal(state_in(&rig, 1), first));
    cr_batch_free(other.batch);
    set_up(&other, "blef", fewer, 2);
    ck_assert(!cr_state_equal(state_in(&other, 1), first));
    cr_batch_free(other.batch);
    cr_batch_free(rig.batch);
}

TEST(a_bot_catches_a_learner_that_waits_and_not_one_that_calls)
{
    static struct rig rig;

    set_up(&rig, "uno players=2", PLAIN(((const char *[]){NULL, " Eager "})), 1);
    put_everywhere(&rig, EXPOSED_ON_TURN);
    assert_ok(cr_batch_step(rig.batch, (int32_t[]){WAIT, CR_UNO_CALL, WAIT, WAIT}, SLOTS,
                            &rig.arrays, NULL));
    ck_assert_int_eq(cr_state_hand_size(state_in(&rig, 0), 0), 3);
    ck_assert_int_eq(cr_state_hand_size(state_in(&rig, 1), 0), 1);
    cr_batch_free(rig.batch);
}

TEST(a_match_ends_as_its_last_learner_goes_out)
{
    static struct rig rig;

    set_up(&rig, "blef players=3 max_cards=1", PLAIN(((const char *[]){"odds", NULL, "odds"})), 1);
    put_everywhere(&rig, "blef players=3 max_cards=1 hand0=9c hand1=Tc hand2=Jc moves 9");
    assert_ok(step_all(&rig, move_of(rules_of("blef"), "challenge")));
    ck_assert(rig.out.ended[0] && !rig.out.truncated[0]);
    ck_assert(rig.out.rewards[0] == 0 && rig.out.rewards[1] == -1 && rig.out.rewards[2] == 0);
    ck_assert_int_eq(cr_state_phase(final_state(&rig, 0)), CR_PHASE_DEAL);
    cr_batch_free(rig.batch);
}

TEST(a_learner_that_goes_home_first_is_rewarded_once_the_bots_have_played_on)
{
    static struct rig rig;
    const char *rules = "uno players=3 target=0 places=on";
    const char *bots[] = {NULL, "eager", "eager"};

    set_up(&rig, rules, SETTINGS(100000, 2, .bots = bots), 1);
    put_everywhere(&rig, string_of("%s hand0=R1 hand1=G1,G2 hand2=Y1,Y2 discard=R5", rules));
    assert_ok(step_all(&rig, move_of(rules_of(rules), "R1")));
    ck_assert(rig.out.ended[0] && cr_state_phase(final_state(&rig, 0)) == CR_PHASE_OVER);
    ck_assert(rig.out.rewards[0] == 1 && rig.out.rewards[1] == -1 && rig.out.rewards[2] == -1);
    cr_batch_free(rig.batch);
}

TEST(a_match_that_never_asks_the_learner_waits_at_the_deal_and_is_then_reported)
{
    static struct rig rig;
    const char *rules = "uno players=2 hand_size=2 target=0 uno_call=auto";

    set_up(&rig, rules, PLAIN(((const char *[]){"eager", NULL})), 1);
    put_everywhere(&rig, string_of("%s dealer=1 draw=RS,G1,RS,G2,R5", rules));
    ck_assert_int_eq(rig.out.seats[0], 1);
    for (int action = 0; action < rig.actions; action++) {
        ck_assert_int_eq(mask_in(&rig, 0)[action], action == CR_UNO_DEAL);
    }
    assert_status(step_all(&rig, CR_UNO_DRAW), CR_ERR_WRONG_PHASE);
    assert_ok(step_all(&rig, CR_UNO_DEAL));
    ck_assert(rig.out.ended[0] && rig.out.rewards[0] == 1 && rig.out.rewards[1] == -1);
    cr_batch_free(rig.batch);
}

TEST_EACH(with_bots_in_every_seat_each_step_plays_a_match_up_to_the_cap, 2)
{
    static struct rig rig;
    const char *bots[] = {"eager", "heuristic", "search:1"};

    set_up(&rig, "uno players=3 target=0", SETTINGS(_i ? 100000 : 1, 1, .bots = bots), 1);
    for (int step = 0; step < 3; step++) {
        ck_assert_int_eq(rig.out.seats[0], CR_SEAT_NONE);
        assert_ok(cr_batch_step(rig.batch, NULL, SLOTS, &rig.arrays, NULL));
        ck_assert_mem_eq(_i ? rig.out.ended : rig.out.truncated, "\1\1\1\1", SLOTS);
        ck_assert(rig.out.rewards[0] + rig.out.rewards[1] + rig.out.rewards[2] == (float)-_i);
    }
    cr_batch_free(rig.batch);
}

TEST(null_arrays_are_skipped)
{
    static struct rig rig;

    set_up(&rig, "blef players=2", PLAIN(((const char *[]){"eager", "eager"})), 1);
    const cr_state *first = state_in(&rig, 0);
    rig.arrays = (cr_batch_arrays){.size = sizeof rig.arrays};
    assert_ok(cr_batch_step(rig.batch, NULL, SLOTS, &rig.arrays, NULL));
    ck_assert(!cr_state_equal(first, state_in(&rig, 0)));
    cr_batch_free(rig.batch);
}
