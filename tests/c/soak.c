/* Plays random matches of every game under random options, with the checks of the harness on.
 *
 *     soak MOVES SEED
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/harness.h"

/* One move in this many, picked at random, also gets the checks that go through a save. */
enum { MOVES_PER_FULL_CHECK = 32 };

static long fully_checked;

static void check_move(const struct step *step)
{
    if (roll_below(step->dice, MOVES_PER_FULL_CHECK) == 0) {
        check_everything(step);
        fully_checked++;
    } else {
        check_without_saves(step);
    }
}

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
    play_matches(CR_GAME_UNO, seed, moves - 6 * tenth, check_move);
    play_matches(CR_GAME_LIARS_POKER, seed, tenth, check_move);
    play_matches(CR_GAME_UNO_FLIP, seed, 3 * tenth, check_move);
    play_matches(CR_GAME_UNO_NO_MERCY, seed, 2 * tenth, check_move);
    printf("seed %llu: %ld moves passed, %ld of them with every check\n", seed, moves,
           fully_checked);
    return 0;
}
