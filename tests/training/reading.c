/* Teaching the reader to tell the real hands from the imagined ones. */
#include "school.h"

/* Makes the reader's output larger for one lane's hands, or with a positive `slope` smaller. */
static void nudge_reader(struct round *round, const struct poker *game, int age,
                         const struct clues *clues, int lane, float slope)
{
    float inputs[PUBLIC_FEATURES + CLUES];

    cri_describe_in_public(game, &round->bidding, round->bidding.heard[age].move, age, inputs);
    cri_describe_clues(clues, lane, inputs + PUBLIC_FEATURES);
    add_slopes(&pupil_at(round, game->match.turn)->reader, inputs, slope);
}

static int count_real_helpers(const struct poker *game, const struct bidding *bidding)
{
    const int maker = previous_in_round(game, game->match.turn);
    const uint8_t *cards = game->cards + hand_start(game, maker);
    int count = 0;

    for (int i = 0; i < game->sizes[maker] && last_demand(bidding); i++) {
        count += cri_is_helper(last_demand(bidding), cri_row_of_card(&game->rules, cards[i]));
    }
    return count;
}

/* The real hands should be likelier than a few of the imagined ones, drawn by their likelihood. */
void teach_reader(struct round *round, const struct poker *game, const struct survey *survey,
                  float reach)
{
    enum { DRAWS = 4 };
    const float pull_to_nought = 0.001F; /* only differences count, so the outputs could drift */
    const struct bidding *bidding = &round->bidding;
    const struct deals *deals = &survey->deals;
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
        float readings[LANES] = {0};

        if (maker != game->match.turn) {
            cri_read_clues(bidding, age, &real[age], readings);
        }
        reading += readings[maker];
    }
    FOR_EACH_LANE(lane) {
        imagined += deals->likelihood[lane];
    }
    const double weight = survey->stock.weights[count_real_helpers(game, bidding)];
    const float miss = (float)(imagined / (imagined + weight * exponential(reading)));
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
