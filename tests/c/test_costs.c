/* What calls cost, counted and never timed. This suite has its own build of the library, which
 * reports each basic block that it runs and allocates through the functions here. */
#include <cardrules/batch.h>
#include <cardrules/bots.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "support/dice.h"
#include "support/suite.h"

static struct meter {
    uint64_t blocks;
    size_t bytes;
    int allocations;
    int live;
    int failing; /* which allocation fails, from 1 */
} meter;

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler's name. */
void __sanitizer_cov_trace_pc(void);
void *metered_calloc(size_t count, size_t size);
void *metered_malloc(size_t size);
void metered_free(void *memory);

void __sanitizer_cov_trace_pc(void)
{
    meter.blocks++;
}

void *metered_calloc(size_t count, size_t size)
{
    if (++meter.allocations == meter.failing) {
        return NULL;
    }
    meter.bytes += count * size;
    meter.live++;
    return calloc(count, size);
}

void *metered_malloc(size_t size)
{
    void *memory = metered_calloc(1, size);

    return memory ? memset(memory, 0xa5, size) : NULL;
}

void metered_free(void *memory)
{
    meter.live -= memory != NULL;
    free(memory);
}

enum allocator {
    RULES_PARSE,
    STATE_NEW,
    STATE_CLONE,
    STATE_PARSE,
    EXPERIMENT_NEW,
    BATCH_NEW,
    ALLOCATORS
};

/* Frees what the call made, and so crashes if a call that failed set its result. */
static cr_status allocate_and_free(enum allocator call, const cr_state *source, cr_error *error)
{
    const cr_rules *two_players = cr_state_rules(source);
    const cr_seed seed = seed_of(1);
    const cr_batch_settings settings = {sizeof settings, .slots = 3, .max_moves = 9, .version = 1};
    cr_experiment *experiment = NULL;
    cr_batch *batch = NULL;
    cr_rules *rules = NULL;
    cr_state *state = NULL;
    cr_status status;

    if (call == RULES_PARSE) {
        status = cr_rules_parse("blef", &rules, error);
    } else if (call == STATE_PARSE) {
        status = cr_state_parse("uno moves deal", 14, &seed, &state, error);
    } else if (call == BATCH_NEW) {
        status = cr_batch_new(two_players, &settings, &seed, &batch, error);
    } else if (call == EXPERIMENT_NEW) {
        status = cr_experiment_new(two_players, "random,random", &seed, 9, &experiment, error);
    } else {
        status = error->status = call == STATE_NEW ? cr_state_new(two_players, &seed, &state)
                                                   : cr_state_clone(source, &state);
    }
    ck_assert((status == CR_OK) == (batch || experiment || rules || state));
    cr_batch_free(batch);
    cr_experiment_free(experiment);
    cr_rules_free(rules);
    cr_state_free(state);
    return status;
}

TEST_EACH(a_failed_allocation_is_reported_and_leaks_nothing, ALLOCATORS)
{
    const cr_state *source = load("uno players=2");
    cr_error error = CR_ERROR_INIT;

    meter = (struct meter){0};
    assert_ok(allocate_and_free(_i, source, &error));
    const int allocations = meter.allocations;
    ck_assert(allocations > 0 && meter.live == 0);
    for (int failing = 1; failing <= allocations; failing++) {
        meter = (struct meter){.failing = failing};
        assert_status(allocate_and_free(_i, source, &error), CR_ERR_MEMORY);
        assert_status(error.status, CR_ERR_MEMORY);
        ck_assert_int_eq(meter.live, 0);
    }
}

static const char *const games[] = {"uno jump_in=on", "liars_poker"};

TEST_EACH(a_match_in_the_callers_memory_allocates_nothing, COUNT(games))
{
    static struct events events;
    const cr_rules *rules = rules_of(games[_i]);
    const cr_seed seed = seed_of(1);
    struct dice dice = {5};
    cr_state *state = BLANK_STATE;

    meter = (struct meter){0};
    REQUIRE_OK(cr_state_init(rules, &seed, state));
    while (cr_state_phase(state) != CR_PHASE_OVER) {
        const cr_seat_move made = roll_move(&dice, state, (struct temper){0});

        list_events(state, made.seat, made.move, CR_SPECTATOR, &events);
        REQUIRE_OK(cr_view_sample(view_of(state, 0), &seed, BLANK_STATE));
        REQUIRE_OK(cr_apply(state, made.seat, made.move, state));
        save_of(state);
    }
    ck_assert_int_eq(meter.allocations, 0);
}

TEST_EACH(a_batchs_steps_allocate_nothing, COUNT(games))
{
    const char *bots[] = {"eager", "random", "eager", "random"};
    const cr_batch_settings settings = {sizeof settings, 2, 500, .version = 1, .bots = bots};
    const cr_batch_arrays arrays = {.size = sizeof arrays};
    const cr_seed seed = seed_of(1);
    cr_batch *batch;

    assert_ok(cr_batch_new(rules_of(games[_i]), &settings, &seed, &batch, NULL));
    meter = (struct meter){0};
    assert_ok(cr_batch_step(batch, NULL, 2, &arrays, NULL));
    ck_assert_int_eq(meter.allocations, 0);
    cr_batch_free(batch);
}

/* Texts of any length: a start, and a piece over and over. */
static const struct endless {
    const char *start, *piece;
    size_t pieces;
    cr_status status;
} endless_texts[] = {
    /* A million moves, in which each seat draws the only card to be had and plays it. */
    {"uno players=2 hand0=B1,B2 hand1=* discard=R5,W color=red draw=none moves\n",
     "draw\nR5\ndraw\n1:wild\nred\n", 200000, CR_OK},
    {"uno", " ", 200000, CR_OK},
    {"uno players", "\r\n# a=b", 50000, CR_ERR_SYNTAX},
    {"uno moves", "\n\xc2\xa0", 50000, CR_OK},
    {"uno draw=", "R1, ", 50000, CR_ERR_BAD_POSITION},
    {"uno players=", "9", 200000, CR_ERR_BAD_VALUE},
    {"uno ", "players", 50000, CR_ERR_SYNTAX},
    {"blef moves ", "pair of ", 50000, CR_ERR_SYNTAX},
    {"cardrules/1 uno", " crc=", 50000, CR_ERR_CHECKSUM},
};

static struct meter cost_of(const struct endless *endless, size_t pieces)
{
    const size_t start = strlen(endless->start);
    const size_t piece = strlen(endless->piece);
    char *text = malloc(start + pieces * piece);

    memcpy(text, endless->start, start);
    for (size_t i = 0; i < pieces; i++) {
        memcpy(text + start + i * piece, endless->piece, piece);
    }
    meter = (struct meter){0};
    assert_status(refusal_of(text, start + pieces * piece).status, endless->status);
    free(text);
    return meter;
}

TEST_EACH(a_text_loads_in_linear_time_and_constant_memory, COUNT(endless_texts))
{
    const struct meter tenth = cost_of(&endless_texts[_i], endless_texts[_i].pieces / 10);
    const struct meter whole = cost_of(&endless_texts[_i], endless_texts[_i].pieces);

    ck_assert_uint_gt(tenth.blocks, 0);
    ck_assert_uint_le(whole.blocks, 11 * tenth.blocks);
    ck_assert_uint_le(whole.bytes, cr_state_size());
}

TEST(text_over_the_limit_is_refused_unread)
{
    const size_t length = CR_MAX_TEXT + 1;
    const char *unreadable =
        mmap(NULL, length, PROT_NONE, MAP_PRIVATE, open("/dev/zero", O_RDONLY), 0);
    size_t count;

    ck_assert_ptr_ne(unreadable, MAP_FAILED);
    meter = (struct meter){0};
    assert_status(refusal_of(unreadable, length).status, CR_ERR_TOO_LONG);
    assert_status(refusal_of(unreadable, SIZE_MAX).status, CR_ERR_TOO_LONG);
    assert_status(cr_record_parse(unreadable, length, NULL, BLANK_STATE, NULL, 0, &count, NULL),
                  CR_ERR_TOO_LONG);
    ck_assert_int_eq(meter.allocations, 0);
}

TEST(the_limit_is_16_mib_for_every_reader)
{
    const size_t limit = (size_t)16 << 20;
    const cr_rules *uno = rules_of("uno");
    char *text = memset(calloc(limit + 2, 1), ' ', limit + 1);
    cr_rules *rules;
    cr_move move;
    size_t count;

    text[0] = 'u';
    text[1] = 'n';
    text[2] = 'o';
    assert_ok(refusal_of(text, limit).status);
    assert_status(cr_rules_parse(text, &rules, NULL), CR_ERR_TOO_LONG);
    assert_status(cr_move_parse(uno, text, &move, NULL), CR_ERR_TOO_LONG);
    assert_status(cr_cards_parse(uno, text, NULL, 0, &count, NULL), CR_ERR_TOO_LONG);
    free(text);
}

/* Two of each wild's four copies leave the most choices, and the other faces make the rows. */
TEST(the_hardest_view_of_flip_loads_and_samples_in_a_few_million_blocks)
{
    const char *text =
        "uno_flip players=2 viewer=0 discard=Y8/? "
        "hand0=W/?,W/?,W2/?,W2/?,R1/?,R2/?,R3/?,R4/?,R5/?,R6/?,R7/?,R8/?,R9/?,G1/?,G2/?,G4/?,G7/?,"
        "G8/?,G9/?,B1/?,B2/?,B3/?,B4/?,B5/?,B6/?,B7/?,B8/?,B9/?,Y2/?,Y3/?,Y4/?,Y7/?,Y9/? "
        "hand1=?/W,?/W,?/WC,?/WC,?/P1,?/P3,?/P4,?/P6,?/P8,?/P9,?/T1,?/T2,?/T4,?/T5,?/T6,?/T7,?/T8,"
        "?/T9,?/O1,?/O2,?/O3,?/O5,?/O6,?/O8,?/O9,?/V1,?/V2,?/V3,?/V4,?/V5,?/V6,?/V8";
    const cr_seed seed = seed_of(1);

    meter = (struct meter){0};
    assert_ok(cr_view_sample(load(text), &seed, BLANK_STATE));
    ck_assert_uint_lt(meter.blocks, 8000000);
}
