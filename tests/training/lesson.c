/* Playing one round, and learning from every decision in it. The result of a challenge is known
 * from the hands, so it is the raises that are followed, each with the weight of its line. */
#include <math.h>

#include "core/view.h"
#include "games/liars_poker/hooks.h"
#include "turn.h"

/* A line of play is followed for certain while it has this chance, and then only now and again. */
static const float least_reach = 0.3F;

/* The next seat learns as if this share of the moves went by interest. With more, it would come to
 * expect bluffs that the finished bot never makes. With less, it would trust any rare claim. */
static const float slip = 0.04F;

/* The hunter looks ahead in this share of its turns, unless a challenge is as safe as this. */
static const float probing = 0.15F;
static const float safe_challenge = 0.25F;

/* The raise that it finds is played against so many hands, each with this weight. */
enum { PROBED_HANDS = 6 };
static const float reach_of_probe = 0.7F;

int make_move(cr_state *state, cr_move move)
{
    cri_poker_apply(state, state->match.turn, move, NULL);
    return as_poker(state)->loser;
}

bool must_challenge(const struct poker *view)
{
    return cri_poker_legal_range(view).first == claim_count(&view->rules) + MOVE_CHALLENGE ||
           cri_odds_of_last_claim(view) == 0;
}

static void play_on(struct round *round, cr_state *state, float reach, float risks[CR_MAX_SEATS]);

/* NOLINTNEXTLINE(misc-no-recursion) */
static void play_probe(struct round *round, const cr_state *state, const struct turn *turn)
{
    const cr_move claim = find_best_raise(round, state, turn);
    cr_state worlds[PROBED_HANDS];

    if (claim != CR_MOVE_NONE) {
        guess_worlds(round, state, PROBED_HANDS, worlds);
        for (cr_state *world = worlds; world < worlds + PROBED_HANDS; world++) {
            float risks[CR_MAX_SEATS] = {0};

            look_at_hands(as_poker(world), round);
            make_move(world, claim);
            play_on(round, world, reach_of_probe, risks);
        }
    }
    look_at_hands(as_poker(state), round);
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are claims */
static void play_learner(struct round *round, cr_state *state, float reach,
                         float risks[CR_MAX_SEATS])
{
    const cr_move challenge = claim_count(&as_poker(state)->rules) + MOVE_CHALLENGE;
    const int next = left_of(&state->match, state->match.turn);
    cr_state challenged = *state;
    struct turn turn;

    memset(&turn, 0, offsetof(struct turn, mix));
    turn.seat = state->match.turn;
    turn.reach = reach;
    think(round, state, &turn);
    if (pupil_at(round, turn.seat) == &round->school->hunter &&
        turn.risk_of_challenge > safe_challenge &&
        roll_fraction(&round->school->dice) < probing * reach) {
        play_probe(round, state, &turn);
    }
    if (as_poker(state)->last_claim != CR_MOVE_NONE) {
        turn.loser = make_move(&challenged, challenge);
    }
    const float raising =
        (1 - slip) * (1 - turn.mix.challenge) + slip * interest_in_raising(&turn.mix);
    const float onward =
        fminf(1, reach * raising / least_reach + curiosity * interest_in_raising(&turn.mix));
    const struct raise *tried = &turn.raises[turn.tried];
    const float weight =
        ((1 - slip) * tried->chance + slip * tried->interest) / chance_of_trying(tried);
    float follow = 0;

    if (!turn.mix.may_challenge || roll_fraction(&round->school->dice) < onward) {
        turn.onward = turn.mix.may_challenge ? onward : 1;
        follow = (1 - turn.mix.challenge) / turn.onward;
        make_move(state, turn.raises[turn.tried].claim);
        play_on(round, state, reach * raising * weight / turn.onward, risks);
    } else {
        *state = challenged;
    }
    const float risk = learn_from_turn(round, &turn, risks[turn.seat]);
    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        risks[seat] = follow * risks[seat] + (1 - follow) * (float)(seat == turn.loser);
    }
    /* The seat's own risk is better known, and the next seat takes up the difference. */
    risks[next] += risks[turn.seat] - risk;
    risks[turn.seat] = risk;
}

/* Plays on from a state, and sets each seat's chance of losing the round. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void play_on(struct round *round, cr_state *state, float reach, float risks[CR_MAX_SEATS])
{
    const cr_move challenge = claim_count(&as_poker(state)->rules) + MOVE_CHALLENGE;
    const int seat = state->match.turn;
    cr_move move = challenge;
    cr_state view;

    cri_view(state, seat, &view);
    if (round->rival == ODDS && seat != round->bots_seat) {
        move = cri_poker_choose_by_odds(state, seat, NULL, NULL, &round->school->dice);
    } else if (!must_challenge(as_poker(&view))) {
        play_learner(round, state, reach, risks);
        return;
    }
    const int loser = make_move(state, move);
    if (move == challenge) {
        risks[loser] = 1;
    } else {
        play_on(round, state, reach, risks);
    }
}

float learn_from_round(struct school *school, cr_state *state, enum rival rival)
{
    /* Without common cards, the bidding opens the same for the same rules and number of cards. */
    static struct round rounds[2][CR_MAX_CARDS + 1];
    const struct poker *game = as_poker(state);
    struct round *round = &rounds[game->rules.exact][cards_on_table(game)];
    float risks[CR_MAX_SEATS] = {0};

    round->school = school;
    round->rival = rival;
    round->bots_seat = roll_member(&school->dice, state->match.seated, select_bit);
    if (game->common_size || memcmp(&round->rules, &game->rules, sizeof game->rules) != 0) {
        round->rules = game->rules;
        cri_open_bidding(game, &round->bidding);
    }
    look_at_hands(game, round);
    play_on(round, state, 1, risks);
    return risks[round->bots_seat];
}
