#include "work.h"

#include <cardrules/batch.h>
#include <cardrules/bots.h>
#include <cardrules/liars_poker.h>
#include <cardrules/uno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "floor.h"

enum { MOVE_CAP = 1000000, TABLES = 64 };

static void must(cr_status status)
{
    if (status != CR_OK) {
        (void)fprintf(stderr, "bench: %s\n", cr_status_message(status));
        abort();
    }
}

static cr_seed seed_of(long number)
{
    cr_seed seed;

    must(cr_seed_from_number((uint64_t)number, &seed));
    return seed;
}

static cr_state *new_match(const struct job *job, long number)
{
    const cr_seed seed = seed_of(number);
    cr_rules *rules;
    cr_state *state;

    must(cr_rules_parse(job->rules, &rules, NULL));
    must(cr_state_new(rules, &seed, &state));
    cr_rules_free(rules);
    return state;
}

static cr_state *dealt_match(const struct job *job, long number)
{
    cr_state *state = new_match(job, number);
    cr_move deal;
    size_t count;

    must(cr_legal_moves(state, CR_ON_TURN, &deal, 1, &count));
    must(cr_apply(state, CR_ON_TURN, deal, state));
    return state;
}

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    must(memory ? CR_OK : CR_ERR_MEMORY);
    return memory;
}

static size_t random_below(uint64_t *random, size_t bound)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)((*random >> 32) * bound >> 32);
}

long floor_rounds(const struct job *job)
{
    floor_play(job->players, job->count);
    return job->count;
}

long floor_turns(const struct job *job)
{
    return floor_play(job->players, job->count);
}

struct share {
    const struct job *job;
    uint64_t first;
    cr_totals totals;
};

static void *simulate(void *argument)
{
    struct share *share = argument;
    const cr_seed seed = seed_of(1);
    cr_state *state = new_match(share->job, 1);
    cr_experiment *experiment;

    share->totals.size = sizeof share->totals;
    must(cr_experiment_new(cr_state_rules(state), share->job->bots, &seed, MOVE_CAP, &experiment,
                           NULL));
    must(cr_simulate(experiment, share->first, (uint64_t)share->job->count, &share->totals, NULL));
    cr_experiment_free(experiment);
    cr_state_free(state);
    return NULL;
}

long simulate_games(const struct job *job)
{
    struct share share = {.job = job};

    simulate(&share);
    return (long)share.totals.games;
}

long simulate_moves(const struct job *job)
{
    struct share share = {.job = job};

    simulate(&share);
    return (long)share.totals.moves;
}

long simulate_in_two_threads(const struct job *job)
{
    struct share other = {.job = job, .first = (uint64_t)job->count};
    pthread_t thread;

    if (pthread_create(&thread, NULL, simulate, &other) != 0) {
        abort();
    }
    const long games = simulate_games(job);
    pthread_join(thread, NULL);
    return games + (long)other.totals.games;
}

/* `eager` as a program would write it, where no bluff is legal: any move but `draw` and `pass`,
 * which come last, if there is one. Each round starts from a seed, and has its cut. */
long play_uno_by_calls(const struct job *job)
{
    cr_state *state = new_match(job, 0);
    cr_move moves[CR_MAX_MOVES];
    uint64_t random = 1;
    size_t count;

    for (long round = 0; round < job->count; round++) {
        const cr_seed seed = seed_of(round);
        must(cr_state_init(cr_state_rules(state), &seed, state));
        for (;;) {
            must(cr_legal_moves(state, CR_ON_TURN, moves, CR_MAX_MOVES, &count));
            if (count == 0) {
                break;
            }
            const size_t keen = count - (moves[count - 1] >= CR_UNO_DRAW);
            must(cr_apply(state, CR_ON_TURN, moves[random_below(&random, keen)], state));
        }
    }
    cr_state_free(state);
    return job->count;
}

/* The smallest raise, or one time in three the last move, which is the challenge. */
long play_poker_by_calls(const struct job *job)
{
    cr_state *state = new_match(job, 0);
    cr_move moves[CR_MAX_MOVES];
    uint64_t random = 1;
    size_t count;
    long made = 0;

    for (long match = 0; match < job->count; match++) {
        const cr_seed seed = seed_of(match);
        must(cr_state_init(cr_state_rules(state), &seed, state));
        for (; cr_state_phase(state) != CR_PHASE_OVER; made++) {
            must(cr_legal_moves(state, CR_ON_TURN, moves, CR_MAX_MOVES, &count));
            const size_t choice = random_below(&random, 3) == 0 ? count - 1 : 0;
            must(cr_apply(state, CR_ON_TURN, moves[choice], state));
        }
    }
    cr_state_free(state);
    return made;
}

/* A first decision has the most cards to think about. Only those with a choice count. */
long decide_by_bot(const struct job *job)
{
    long decisions = 0;

    for (long deal = 0; decisions < job->count; deal++) {
        const cr_seed seed = seed_of(deal);
        cr_state *state = dealt_match(job, deal);
        cr_move moves[CR_MAX_MOVES];
        size_t count;
        must(cr_legal_moves(state, CR_ON_TURN, moves, CR_MAX_MOVES, &count));
        must(cr_bot_move(state, CR_ON_TURN, job->bots, &seed, moves));
        decisions += count > 1;
        cr_state_free(state);
    }
    return decisions;
}

long copy_states(const struct job *job)
{
    cr_state *states[TABLES];

    for (int i = 0; i < TABLES; i++) {
        states[i] = new_match(job, i);
    }
    for (long i = 0; i < job->count; i++) {
        must(cr_state_copy(states[i % TABLES], states[(i + TABLES / 2) % TABLES]));
    }
    for (int i = 0; i < TABLES; i++) {
        cr_state_free(states[i]);
    }
    return job->count;
}

/* Every claim, against all the hands of a fresh deal. */
long check_claims(const struct job *job)
{
    long checks = 0;

    for (long deal = 0; deal < job->count; deal++) {
        cr_state *state = dealt_match(job, deal);
        const cr_rules *rules = cr_state_rules(state);
        cr_card cards[CR_MAX_CARDS];
        size_t total = 0;
        size_t size;
        int32_t holds;
        for (int seat = 0; seat < cr_rules_players(rules); seat++, total += size) {
            must(cr_state_hand(state, seat, cards + total, CR_MAX_CARDS - total, &size));
        }
        for (cr_move claim = cr_claim_count(rules) - 1; claim >= 0; claim--, checks++) {
            must(cr_claim_check(rules, claim, cards, total, &holds, NULL, 0, NULL));
        }
        cr_state_free(state);
    }
    return checks;
}

long count_all_odds(const struct job *job)
{
    cr_state *views[TABLES];
    double odds[CR_MAX_MOVES];
    size_t count;

    for (int i = 0; i < TABLES; i++) {
        views[i] = dealt_match(job, i);
        must(cr_state_view(views[i], 0, views[i]));
    }
    for (long i = 0; i < job->count; i++) {
        must(cr_poker_odds(views[i % TABLES], odds, CR_MAX_MOVES, &count));
    }
    for (int i = 0; i < TABLES; i++) {
        cr_state_free(views[i]);
    }
    return job->count;
}

/* Makes a batch of `count` slots, and takes the first legal action in each for some steps. */
long step_batch(const struct job *job)
{
    enum { STEPS = 10 };
    const size_t slots = (size_t)job->count;
    const cr_seed seed = seed_of(1);
    const cr_batch_settings settings = {.size = sizeof settings,
                                        .slots = (uint32_t)slots,
                                        .max_moves = MOVE_CAP,
                                        .version = CR_OBSERVATION_VERSION};
    cr_state *state = new_match(job, 0);
    const cr_rules *rules = cr_state_rules(state);
    const size_t width = (size_t)cr_action_count(rules);
    const cr_batch_arrays arrays = {
        .size = sizeof arrays,
        .observations = allocate(slots, (size_t)cr_observation_size(rules, settings.version)),
        .masks = allocate(slots, width)};
    int32_t *actions = allocate(slots, sizeof *actions);
    cr_batch *batch;

    must(cr_batch_new(rules, &settings, &seed, &batch, NULL));
    must(cr_batch_observe(batch, &arrays));
    for (int step = 0; step < STEPS; step++) {
        for (size_t slot = 0; slot < slots; slot++) {
            const int8_t *mask = arrays.masks + slot * width;
            actions[slot] = (int32_t)((const int8_t *)memchr(mask, 1, width) - mask);
        }
        must(cr_batch_step(batch, actions, slots, &arrays, NULL));
    }
    cr_batch_free(batch);
    cr_state_free(state);
    free(arrays.observations);
    free(arrays.masks);
    free(actions);
    return job->count;
}

/* Writes the first `count` moves of a match as a log, and reads them back. */
long write_and_read_log(const struct job *job)
{
    const cr_seed seed = seed_of(1);
    cr_state *state = new_match(job, 0);
    cr_seat_move *moves = allocate((size_t)job->count, sizeof *moves);
    const size_t capacity = 1000 + 16 * (size_t)job->count;
    char *text = allocate(capacity, 1);
    cr_experiment *experiment;
    size_t length;
    size_t count;

    must(cr_experiment_new(cr_state_rules(state), job->bots, &seed, (uint32_t)job->count,
                           &experiment, NULL));
    must(cr_experiment_record(experiment, 0, text, capacity, &length));
    must(cr_record_parse(text, length, NULL, state, moves, (size_t)job->count, &count, NULL));
    must(count == (size_t)job->count ? CR_OK : CR_ERR_MATCH_OVER);
    cr_experiment_free(experiment);
    cr_state_free(state);
    free(moves);
    free(text);
    return job->count;
}
