/* Times each job, and prints its name and its nanoseconds for one unit of work. report.py makes the
 * ratios. The jobs take turns and each keeps its best time, so a busy moment favours none. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: it is the way to ask for clock_gettime */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "work.h"

#define PLAIN_UNO " deck=classic target=0 draw_four=honest uno_call=auto"
#define DUEL "uno players=2" PLAIN_UNO
#define POKER "liars_poker players=2"
#define LONG_MATCH "uno players=4 target=100000"
#define TWO "eager,eager"
#define TEN TWO "," TWO "," TWO "," TWO "," TWO

enum { PASSES = 9 };

static const struct job jobs[] = {
    {"floor_round", floor_rounds, 50000, NULL, NULL, 2},
    {"floor_turn", floor_turns, 50000, NULL, NULL, 2},
    {"simulated_round", simulate_games, 50000, DUEL, TWO, 2},
    {"two_threads", simulate_in_two_threads, 50000, DUEL, TWO, 2},
    {"called_round", play_uno_by_calls, 20000, DUEL, NULL, 2},
    {"move", simulate_moves, 50000, DUEL, TWO, 2},
    {"move_10", simulate_moves, 20000, "uno players=10" PLAIN_UNO, TEN, 10},
    {"default_move", simulate_moves, 1000, "uno players=4", TWO "," TWO, 4},
    {"heuristic_move", simulate_moves, 20000, DUEL, "heuristic,heuristic", 2},
    {"search_decision", decide_by_bot, 8, DUEL, "search", 2},
    {"flip_move", simulate_moves, 10000, "uno_flip players=2 target=0 uno_call=auto", TWO, 2},
    {"no_mercy_move", simulate_moves, 20000, "uno_no_mercy players=2 uno_call=auto", TWO, 2},
    {"copy", copy_states, 2000000, DUEL, NULL, 2},
    {"poker_move", simulate_moves, 10000, POKER, TWO, 2},
    {"poker_move_10", simulate_moves, 2000, "liars_poker players=10", TEN, 10},
    {"poker_called_move", play_poker_by_calls, 2000, POKER, NULL, 2},
    {"claim_check", check_claims, 500, "liars_poker players=4", NULL, 4},
    {"all_odds", count_all_odds, 1000, "liars_poker players=4", NULL, 4},
    {"expert_decision", decide_by_bot, 4, POKER, "expert", 2},

    /* From here on the jobs come in sizes that grow tenfold, and their memory is measured too. */
    {"games", simulate_games, 20000, DUEL, TWO, 2},
    {"games_x10", simulate_games, 200000, DUEL, TWO, 2},
    {"slots", step_batch, 500, DUEL, NULL, 2},
    {"slots_x10", step_batch, 5000, DUEL, NULL, 2},
    {"slots_x100", step_batch, 50000, DUEL, NULL, 2},
    {"log", write_and_read_log, 10000, LONG_MATCH, TWO "," TWO, 4},
    {"log_x10", write_and_read_log, 100000, LONG_MATCH, TWO "," TWO, 4},
};

enum { JOBS = sizeof jobs / sizeof *jobs, WEIGHED_JOBS = 7 };

static double nanoseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Prints the most memory that a process holds which does this job and nothing else. */
static void weigh(const struct job *job)
{
    int status;

    if (fork() == 0) {
        struct rusage usage;
        job->run(job);
        getrusage(RUSAGE_SELF, &usage);
        printf("%s_memory %ld\n", job->name, usage.ru_maxrss);
        exit(EXIT_SUCCESS);
    }
    if (wait(&status) < 0 || status != 0) {
        abort();
    }
}

static int is_wanted(const char *name, int argc, char **argv)
{
    int is_named = 0;

    for (int i = 1; i < argc; i++) {
        is_named |= strcmp(argv[i], name) == 0;
    }
    return argc == 1 || is_named;
}

int main(int argc, char **argv)
{
    double best[JOBS] = {0};

    for (int i = JOBS - WEIGHED_JOBS; i < JOBS; i++) {
        if (is_wanted(jobs[i].name, argc, argv)) {
            weigh(&jobs[i]);
        }
    }
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < JOBS; i++) {
            if (is_wanted(jobs[i].name, argc, argv)) {
                const double start = nanoseconds();
                const long units = jobs[i].run(&jobs[i]);
                const double each = (nanoseconds() - start) / (double)units;
                best[i] = pass == 0 || each < best[i] ? each : best[i];
            }
        }
    }
    for (int i = 0; i < JOBS; i++) {
        if (best[i] > 0) {
            printf("%s %.2f\n", jobs[i].name, best[i]);
        }
    }
    return 0;
}
