/* Plays random matches under random options with every check of the harness on.
 *
 *     soak MOVES SEED
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/harness.h"

/* Each batch has a seed of its own, so a failure is found again without the batches before it. */
enum { BATCH = 1000000 };

int main(int argc, char **argv)
{
    char *end = NULL;
    const long long moves = argc == 3 ? strtoll(argv[1], &end, 10) : 0;

    if (moves <= 0 || *end) {
        fputs("usage: soak MOVES SEED\n", stderr);
        return 2;
    }

    uint64_t seed = strtoull(argv[2], NULL, 10);
    for (long long made = 0; made < moves; seed++) {
        const long batch = moves - made < BATCH ? (long)(moves - made) : BATCH;

        play_matches(CR_GAME_UNO, seed, batch - batch / 10, check_everything);
        play_matches(CR_GAME_LIARS_POKER, seed, batch / 10, check_everything);
        made += batch;
        printf("seed %llu: every check held, %lld moves in all\n", (unsigned long long)seed, made);
        fflush(stdout);
    }
    return 0;
}
