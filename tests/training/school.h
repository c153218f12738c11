/* The networks in training, and the round that they are playing. */
#ifndef TRAINING_SCHOOL_H
#define TRAINING_SCHOOL_H

#include "games/liars_poker/expert/mix.h"
#include "learner.h"

/* The critic guesses how a raise will turn out. It is told the bidder's features and these, which
 * need every hand. It only steadies the learning, and is no part of the bot. */
enum {
    C_IS_TRUE = RAISE_FEATURES,
    C_IS_TOPPED,
    C_NEXT_SEATS_SUPPORT,
    C_NEXT_SEATS_SHORTFALL,
    C_NEXT_SEAT_KNOWS_FALSE,
    C_NEXT_SEATS_WAY_UP,
    C_NEXT_SEATS_DISTANCE,
    C_ANSWERS_DISTANCE,
    C_ANSWER_IS_TRUE,
    C_MEETS_ODDS,
    CRITIC_FEATURES
};

struct pupil {
    struct learner reader;
    struct learner bidder;
    struct learner doubter;
    struct learner critic;
    float heat; /* the chance of losing that is given up for one unit of entropy */
};

/* The *hunter* starts as a copy of the bot, and learns only how to beat it. A bot that played
 * nobody but itself would keep every fault that it is unable to see. */
struct school {
    struct pupil bot;
    struct pupil hunter;
    struct dice dice;
};

/* Who has every seat but one. */
enum rival { ITSELF, ODDS, HUNTER };

/* The real hands are held with a lane for each seat, and then one for the whole table. */
enum { TABLE_LANE = CR_MAX_SEATS };

struct round {
    struct school *school;
    enum rival rival;
    int bots_seat;
    struct poker_rules rules; /* those that `bidding` was opened for */
    struct bidding bidding;
    struct holding hands;
    uint8_t shortfalls[MAX_CLAIMS][TABLE_LANE + 1];
};

static inline struct pupil *pupil_at(const struct round *round, int seat)
{
    const bool is_hunter = round->rival == HUNTER && seat != round->bots_seat;
    return is_hunter ? &round->school->hunter : &round->school->bot;
}

static inline bool is_true_claim(const struct round *round, cr_move claim)
{
    return round->shortfalls[claim][TABLE_LANE] == 0;
}

/* lesson.c */

/* Returns the seat that lost by the move, if it is a challenge. */
int make_move(cr_state *state, cr_move move);

/* Whether the seat on turn has no raise, or knows that the last claim is false. */
bool must_challenge(const struct poker *view);

/* Plays the bidding of a round to its end. Returns an estimate of the chance that the bot's seat
 * loses. */
float learn_from_round(struct school *school, cr_state *state, enum rival rival);

/* hindsight.c */

/* What the real hands make of the claims after one. The terms are those of survey.h. */
struct later {
    cr_move first; /* the claims from this one on have been looked at */
    int way_up;
    int answers_distance;
    bool answer_is_true;
};

void look_at_hands(const struct poker *game, struct round *round);

/* Sets the critic's own features. Ask about the claims from the strongest down. */
void describe_for_critic(const struct round *round, const struct poker *game, cr_move claim,
                         struct later *later, float features[CRITIC_FEATURES]);

/* reading.c */

void teach_reader(struct round *round, const struct poker *game, const struct survey *survey,
                  float reach);

#endif
