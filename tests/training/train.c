/* Trains the networks of Liar's Poker's `expert`, in play against the rivals of tables.c.
 *
 *     train FILE ROUNDS [anew]
 *
 * It goes on from the weights that it was built with, unless it is told `anew`. It writes the new
 * ones to the file again and again, so little is lost if it is stopped. */
#include <stdlib.h>

#include "tables.h"

/* The critics always start anew, and have the first rounds to themselves. */
enum { ROUNDS_OF_CRITIC = 12000, ROUNDS_A_STEP = 64, ROUNDS_A_SAVE = 50000 };

static bool save(const struct pupil *bot, const char *path)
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
    print_weights(&bot->reader, file);
    (void)fputs("};\n\nstatic const float bidder_weights[RAISE_FEATURES + 1][HIDDEN_UNITS] = {\n",
                file);
    print_weights(&bot->bidder, file);
    (void)fputs("};\n\nstatic const float doubter_weights[FEATURES + 1][HIDDEN_UNITS] = {\n", file);
    print_weights(&bot->doubter, file);
    (void)fputs("};\n\nconst struct judgement cri_poker_judgement = {\n"
                "    {PUBLIC_FEATURES + CLUES, reader_weights},\n"
                "    {RAISE_FEATURES, bidder_weights},\n"
                "    {FEATURES, doubter_weights},\n};\n",
                file);
    return fclose(file) == 0;
}

static void enrol(struct pupil *pupil, bool is_anew, struct dice *dice)
{
    struct judgement from = cri_poker_judgement;

    if (is_anew) {
        from.reader.weights = from.bidder.weights = from.doubter.weights = NULL;
    }
    start_learner(&pupil->reader, from.reader, dice);
    start_learner(&pupil->bidder, from.bidder, dice);
    start_learner(&pupil->doubter, from.doubter, dice);
    start_learner(&pupil->critic, (struct network){CRITIC_FEATURES, NULL}, dice);
}

static void open_school(struct school *school, bool is_anew)
{
    school->dice.state = scramble(1);
    school->bot.heat = 0.012F;
    school->hunter.heat = 0.009F;
    enrol(&school->bot, is_anew, &school->dice);
    enrol(&school->hunter, is_anew, &school->dice);
}

static void take_steps(struct pupil *pupil, bool is_critic_ready, float rate)
{
    take_step(&pupil->critic, 0.003F);
    take_step(&pupil->reader, 2 * rate);
    take_step(&pupil->bidder, is_critic_ready ? rate : 0);
    take_step(&pupil->doubter, is_critic_ready ? rate : 0);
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
            /* The steps grow shorter, and the hunter stays the quicker to learn. */
            const float rate = 0.0025F - 0.0023F * (float)round / (float)rounds;
            take_steps(&school.bot, round > ROUNDS_OF_CRITIC, rate);
            take_steps(&school.hunter, round > ROUNDS_OF_CRITIC, rate + 0.001F);
        }
        if (round % ROUNDS_A_SAVE == 0 || round == rounds) {
            printf("After %ld rounds:\n", round);
            report_tables();
            if (fflush(stdout) != 0 || !save(&school.bot, argv[1])) {
                perror(argv[1]);
                return 1;
            }
        }
    }
    return 0;
}
