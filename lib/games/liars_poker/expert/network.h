/* The expert's three small neural networks. Each has one hidden layer and one output. */
#ifndef CRI_POKER_NETWORK_H
#define CRI_POKER_NETWORK_H

/* Weights are kept multiplied by the scale, so that whole numbers are fine enough. */
enum { HIDDEN_UNITS = 128, WEIGHT_SCALE = 64 };

/* `weights` has a row for each input, and then one for the output. */
struct network {
    int inputs;
    const float (*weights)[HIDDEN_UNITS];
};

/* Each network gives the logarithm of how apt something is to happen. */
struct judgement {
    struct network reader;  /* a hand makes the claim */
    struct network bidder;  /* the bot makes the claim, if it raises */
    struct network doubter; /* the bot challenges the claim, against raising */
};

/* What `./dev train` has learnt. */
extern const struct judgement cri_poker_judgement;

/* What the inputs so far add up to in each hidden unit. */
struct units {
    float sums[HIDDEN_UNITS];
};

static inline float activity_of(float sum)
{
    return sum > 0 ? sum : 0;
}

/* Adds the first `count` of the network's inputs. */
void cri_feed_units(const struct network *network, int count, const float *inputs,
                    struct units *units);

/* The output for all the inputs. */
float cri_run_network(const struct network *network, const float *inputs);

/* About e to the power, without libm. It is never 0. */
static inline double exponential(double power)
{
    enum { SQUARINGS = 10, MOST = 60 };
    double result = 1 + (power < -MOST ? -MOST : power > MOST ? MOST : power) / (1 << SQUARINGS);

    for (int i = 0; i < SQUARINGS; i++) {
        result *= result;
    }
    return result;
}

/* Turns logarithms of weights into shares that add up to 1. */
void cri_share_out(float *numbers, int count);

#endif
