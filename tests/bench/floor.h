#ifndef BENCH_FLOOR_H
#define BENCH_FLOOR_H

/* Plays rounds, and returns how many turns they took. */
long floor_play(int players, long rounds);

#endif
