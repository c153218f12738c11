/* Plays random matches under random options with every check of the harness on.
 *
 *     soak MOVES SEED
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/harness.h"

int main(int argc, char **argv)
{
    char *end = NULL;
    const long moves = argc == 3 ? strtol(argv[1], &end, 10) : 0;

    if (moves <= 0 || *end) {
        (void)fputs("usage: soak MOVES SEED\n", stderr);
        return 2;
    }

    const unsigned long long seed = strtoull(argv[2], NULL, 10);
    const long tenth = moves / 10;
    play_matches(CR_GAME_UNO, seed, moves - 6 * tenth, check_everything);
    play_matches(CR_GAME_LIARS_POKER, seed, tenth, check_everything);
    play_matches(CR_GAME_UNO_FLIP, seed, 3 * tenth, check_everything);
    play_matches(CR_GAME_UNO_NO_MERCY, seed, 2 * tenth, check_everything);
    printf("seed %llu: every check held for %ld moves\n", seed, moves);
    return 0;
}
