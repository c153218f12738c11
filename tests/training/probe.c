/* The hunter's look ahead. It asks the bot how it would answer some raises with the hands that it
 * may hold, and so finds the faults of one position, which no network would have learnt. */
#include <math.h>
#include <stdlib.h>

#include "core/view.h"
#include "turn.h"

/* The worse half of the raises is dropped after each lot of questions. */
enum { CANDIDATES = 8, QUESTIONS_A_LOT = 32 };

/* What the hunter's own bidder thinks of a raise counts as so many questions. */
static const float worth_of_opinion = 8;

struct candidate {
    cr_move claim;
    float losses;
};

/* Gives the next seat the hand of one lane. The draw pile is left as it is, since nobody draws. */
static void give_hand(const struct holding *hands, int lane, struct poker *game)
{
    const struct poker dealt = *game;
    const int own_start = hand_start(game, game->match.turn);
    uint8_t *card = game->cards + hand_start(game, left_of(&game->match, game->match.turn));
    uint8_t given[HOLDING_ROWS] = {0};

    for (int i = 0; i < deck_size(&game->rules); i++) {
        const int row = cri_row_of_card(&game->rules, dealt.cards[i]);
        const bool is_own = i >= own_start && i < own_start + game->sizes[game->match.turn];

        if (!is_own && given[row] < hands->rows[row][lane]) {
            given[row]++;
            *card++ = dealt.cards[i];
        }
    }
}

void guess_worlds(struct round *round, const cr_state *state, int count, cr_state *worlds)
{
    struct school *school = round->school;
    struct stock stock;
    struct deals deals;
    cr_state view;

    cri_view(state, state->match.turn, &view);
    cri_hear_bidding(as_poker(&view), &school->hunter.reader.network, &round->bidding);
    cri_take_stock(as_poker(&view), last_demand(&round->bidding), &stock);
    for (int i = 0; i < count; i++) {
        double mark = 0;
        int lane = 0;

        cri_imagine_deals(as_poker(&view), &round->bidding, &stock, &school->dice, &deals);
        FOR_EACH_LANE(each) {
            mark += deals.likelihood[each];
        }
        mark *= roll_fraction(&school->dice);
        while (lane < LANES - 1 && mark >= deals.likelihood[lane]) {
            mark -= deals.likelihood[lane++];
        }
        worlds[i] = *state;
        give_hand(&deals.next_hand, lane, edit_poker(&worlds[i]));
    }
}

/* The chance of losing by a raise, for a seat that will challenge any answer. */
static float risk_of_raise(struct round *round, const cr_state *world, cr_move claim)
{
    const float is_false = (float)!is_true_claim(round, claim);
    cr_state raised = *world;
    struct survey survey;
    struct mix mix;
    cr_state view;
    float answers_truth = 0;

    make_move(&raised, claim);
    cri_view(&raised, raised.match.turn, &view);
    if (must_challenge(as_poker(&view))) {
        return is_false;
    }
    size_up(round, &round->school->bot, as_poker(&view), LANES, &survey, &mix);
    for (int place = survey.first_raise; place < survey.count; place++) {
        answers_truth +=
            is_true_claim(round, survey.prospects[place].claim) ? mix.raises[place] : 0;
    }
    return mix.challenge * is_false + (1 - mix.challenge) * answers_truth;
}

/* Draws raises by their interest, and none twice. */
static int list_candidates(struct school *school, const struct turn *turn,
                           struct candidate *candidates)
{
    bool is_listed[MOST_PROSPECTS] = {false};
    float best = turn->raises[0].aptness;
    int count = 0;

    for (int i = 1; i < turn->count; i++) {
        best = fmaxf(best, turn->raises[i].aptness);
    }
    for (int tries = 0; tries < 4 * CANDIDATES && count < CANDIDATES; tries++) {
        float mark = roll_fraction(&school->dice);
        int i = 0;

        while (i < turn->count - 1 && mark >= turn->raises[i].interest) {
            mark -= turn->raises[i++].interest;
        }
        if (!is_listed[i]) {
            const float cost = school->hunter.heat * (best - turn->raises[i].aptness);
            is_listed[i] = true;
            candidates[count++] =
                (struct candidate){turn->raises[i].claim, worth_of_opinion * cost};
        }
    }
    return count;
}

static int by_losses(const void *one, const void *other)
{
    const float lead =
        ((const struct candidate *)one)->losses - ((const struct candidate *)other)->losses;
    return (lead > 0) - (lead < 0);
}

cr_move find_best_raise(struct round *round, const cr_state *state, const struct turn *turn)
{
    struct candidate candidates[CANDIDATES];
    cr_state worlds[QUESTIONS_A_LOT];
    int count = list_candidates(round->school, turn, candidates);
    int asked = 0;

    do {
        const int lot = QUESTIONS_A_LOT / (count > 1 ? count : 2);

        guess_worlds(round, state, lot, worlds);
        for (int world = 0; world < lot; world++) {
            look_at_hands(as_poker(&worlds[world]), round);
            for (int i = 0; i < count; i++) {
                candidates[i].losses += risk_of_raise(round, &worlds[world], candidates[i].claim);
            }
        }
        asked += lot;
        qsort(candidates, (size_t)count, sizeof *candidates, by_losses);
        count = (count + 1) / 2;
    } while (count > 1);
    return candidates->losses < (float)asked * turn->risk_of_challenge ? candidates->claim
                                                                       : CR_MOVE_NONE;
}
