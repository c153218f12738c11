/* Teaching the reader to tell the real hands from the imagined ones. */
#include "school.h"

/* Makes the reader's output larger for one lane's hands, or with a positive `slope` smaller. */
static void nudge_reader(struct round *round, const struct poker *game, int age,
                         const struct clues *clues, int lane, float slope)
{
    float inputs[PUBLIC_FEATURES + CLUES];

    cri_describe_in_public(game, &round->bidding, round->bidding.heard[age].move, age, inputs);
    cri_describe_clues(clues, lane, inputs + PUBLIC_FEATURES);
    add_slopes(&round->school->reader, inputs, slope);
}

/* The real hands should be likelier than a few of the imagined ones, drawn by their likelihood. */
void teach_reader(struct round *round, const struct poker *game, const struct deals *deals,
                  float reach)
{
    enum { DRAWS = 4 };
    const float pull_to_nought = 0.001F; /* only differences count, so the outputs could drift */
    const struct bidding *bidding = &round->bidding;
    struct clues real[MOST_HEARD];
    double imagined = 0;
    float reading = 0;

    for (int seat = 0; seat < game->match.players; seat++) {
        if (seat != game->match.turn) {
            cri_find_clues(bidding, seat, &round->hands, real);
        }
    }
    for (int age = 0; age < bidding->heard_count; age++) {
        const int maker = bidding->heard[age].maker;
        reading += maker == game->match.turn ? 0 : cri_read_clues(bidding, age, &real[age], maker);
    }
    FOR_EACH_LANE(lane) {
        imagined += deals->likelihood[lane];
    }
    const float miss = (float)(imagined / (imagined + exponential(reading)));
    const double first_mark = roll_fraction(&round->school->dice) * imagined / DRAWS;
    for (int age = 0; age < bidding->heard_count; age++) {
        const int maker = bidding->heard[age].maker;
        double mark = first_mark;

        if (maker == game->match.turn) {
            continue;
        }
        nudge_reader(round, game, age, &real[age], maker,
                     reach * (pull_to_nought * reading - miss));
        FOR_EACH_LANE(lane) {
            mark -= deals->likelihood[lane];
            while (mark < 0) {
                mark += imagined / DRAWS;
                nudge_reader(round, game, age, &deals->clues[age], lane, reach * miss / DRAWS);
            }
        }
    }
}
