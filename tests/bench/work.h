/* The pieces of work that the benchmark times, each through the shared library. */
#ifndef BENCH_WORK_H
#define BENCH_WORK_H

struct job {
    const char *name;
    long (*run)(const struct job *job); /* returns how many units of work it did */
    long count;
    const char *rules;
    const char *bots;
    int players;
};

long floor_rounds(const struct job *job);
long floor_turns(const struct job *job);
long simulate_games(const struct job *job);
long simulate_moves(const struct job *job);
long simulate_in_two_threads(const struct job *job);
long play_uno_by_calls(const struct job *job);
long play_poker_by_calls(const struct job *job);
long decide_by_bot(const struct job *job);
long copy_states(const struct job *job);
long check_claims(const struct job *job);
long count_all_odds(const struct job *job);
long step_batch(const struct job *job);
long write_and_read_log(const struct job *job);

#endif
