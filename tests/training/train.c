/* Trains the networks of Liar's Poker's `expert`, in play against themselves and against `odds`.
 *
 *     train FILE ROUNDS [anew]
 *
 * It goes on from the weights that it was built with, unless it is told `anew`. It writes the new
 * ones to the file again and again, so little is lost if it is stopped. */
#include <stdlib.h>

#include "tables.h"

/* The critic always starts anew, and has the first rounds to itself. */
enum { DEALS = 512, ROUNDS_OF_CRITIC = 12000, ROUNDS_A_STEP = 128, ROUNDS_A_SAVE = 100000 };

static bool save(const struct school *school, const char *path)
{
    FILE *file = fopen(path, "w");

    if (!file) {
        return false;
    }
    (void)fputs(
        "/* Written by `./dev train`; do not edit. */\n"
        "#include \"games/liars_poker/expert/features.h\"\n"
        "#include \"games/liars_poker/expert/network.h\"\n\n/* clang-format off */\n"
        "static const float reader_weights[PUBLIC_FEATURES + CLUES + 1][HIDDEN_UNITS] = {\n",
        file);
    print_weights(&school->reader, file);
    (void)fputs("};\n\nstatic const float bidder_weights[RAISE_FEATURES + 1][HIDDEN_UNITS] = {\n",
                file);
    print_weights(&school->bidder, file);
    (void)fputs("};\n\nstatic const float doubter_weights[FEATURES + 1][HIDDEN_UNITS] = {\n", file);
    print_weights(&school->doubter, file);
    (void)fputs("};\n\nconst struct judgement cri_poker_judgement = {\n"
                "    {PUBLIC_FEATURES + CLUES, reader_weights},\n"
                "    {RAISE_FEATURES, bidder_weights},\n"
                "    {FEATURES, doubter_weights},\n};\n",
                file);
    return fclose(file) == 0;
}

static void open_school(struct school *school, bool is_anew)
{
    struct judgement from = cri_poker_judgement;

    if (is_anew) {
        from.reader.weights = from.bidder.weights = from.doubter.weights = NULL;
    }
    school->dice.state = scramble(1);
    school->deals = DEALS;
    start_learner(&school->reader, from.reader, &school->dice);
    start_learner(&school->bidder, from.bidder, &school->dice);
    start_learner(&school->doubter, from.doubter, &school->dice);
    start_learner(&school->critic, (struct network){CRITIC_FEATURES, NULL}, &school->dice);
}

/* The steps grow shorter and the play sharper as the share of the rounds that are `done` grows. */
static void take_steps(struct school *school, bool is_critic_ready, float done)
{
    const float rate = 0.004F - 0.003F * done;

    school->heat = 0.016F - 0.004F * done;
    take_step(&school->critic, 0.003F);
    take_step(&school->reader, 2 * rate);
    take_step(&school->bidder, is_critic_ready ? rate : 0);
    take_step(&school->doubter, is_critic_ready ? rate : 0);
}

int main(int argc, char **argv)
{
    static struct school school;
    char *rest = NULL;
    const long rounds = argc > 2 ? strtol(argv[2], &rest, 10) : 0;

    if (rounds <= 0 || *rest || argc > 4 || (argc == 4 && strcmp(argv[3], "anew") != 0)) {
        (void)fputs("usage: ./dev train ROUNDS [anew], with a number from 1\n", stderr);
        return 2;
    }
    open_school(&school, argc == 4);
    for (long round = 1; round <= rounds; round++) {
        play_round(&school);
        if (round % ROUNDS_A_STEP == 1) {
            take_steps(&school, round > ROUNDS_OF_CRITIC, (float)round / (float)rounds);
        }
        if (round % ROUNDS_A_SAVE == 0 || round == rounds) {
            printf("After %ld rounds:\n", round);
            report_tables();
            if (fflush(stdout) != 0 || !save(&school, argv[1])) {
                perror(argv[1]);
                return 1;
            }
        }
    }
    return 0;
}
