/* Playing a round out by the rules of thumb, and saying how well it went. */
#include "core/places.h"
#include "games/uno/bots/bots.h"

/* Worth is counted in points. */
enum { LONGEST_PLAYOUT = 1000, WORTH_OF_A_MATCH = 200 };

/* How well a round went for a seat: by who won the match, and by the points that changed hands. */
static int worth_of_round(const struct uno *before, const struct uno *after, int seat)
{
    const uint64_t opponents = before->match.seated & ~side_of(before, seat);
    const int count = count_bits(opponents);
    const int verdict = has_bit(after->match.winners, seat) ? count : -(after->match.winners != 0);
    int lead = count * (after->scores[seat] - before->scores[seat]);

    FOR_EACH_BIT(other, opponents) {
        lead -= after->scores[other] - before->scores[other];
    }
    if (before->rules.target == 0) {
        lead = 0;
    }
    return (before->rules.scoring == SCORING_LOWEST ? -lead : lead) + verdict * WORTH_OF_A_MATCH;
}

static cr_move usual_move(const cr_state *state, int seat, struct dice *dice)
{
    return cri_uno_choose_by_rule(state, seat, NULL, NULL, dice);
}

int play_out(const cr_state *sample, int seat, cr_move move, struct dice dice)
{
    cr_state state = *sample;
    struct uno *game = edit_uno(&state);

    cri_uno_apply(&state, seat, move, NULL);
    for (int moves = 0; moves < LONGEST_PLAYOUT && is_mid_round(&game->match); moves++) {
        const int mover = game->exposed ? lowest_bit(game->exposed) : game->match.turn;
        cri_uno_apply(&state, mover, usual_move(&state, mover, &dice), NULL);
    }
    if (game->rules.places && game->match.phase == CR_PHASE_OVER) {
        int places[CR_MAX_SEATS];
        cri_find_places(&state, places);
        return (game->match.players + 1 - 2 * places[seat]) * WORTH_OF_A_MATCH;
    }
    return worth_of_round(as_uno(sample), game, seat);
}

/* Going out can end the match in another's favour, when the lowest score wins. */
static bool has_won(const struct uno *game, int seat)
{
    return game->rules.places || !game->match.winners || has_bit(game->match.winners, seat);
}

/* Whether the move starts a run in which the seat sheds its hand before anybody else has a turn.
 * A run that takes a card or needs a verdict is no sure thing. */
bool wins_outright(const cr_state *sample, int seat, cr_move move, struct dice dice)
{
    cr_state state = *sample;
    const struct uno *game = as_uno(&state);

    for (;; move = usual_move(&state, seat, &dice)) {
        const int own = own_move(game, move);
        const int size = game->sizes[seat];
        const uint64_t held = game->hands[seat].held;
        if (own == ACT_DRAW || own == ACT_ACCEPT || own == ACT_CHALLENGE) {
            return false;
        }
        cri_uno_apply(&state, seat, move, NULL);
        if (game->sizes[seat] == 0) {
            return own < MOST_FACES && has_won(game, seat);
        }
        if (game->match.turn != seat || !is_mid_round(&game->match) || game->sizes[seat] > size ||
            (game->hands[seat].held & ~held)) {
            return false;
        }
    }
}
