/* The UNO bot that tries each move on samples of its view, and plays the round out by rule. */
#include "core/memory.h"
#include "core/places.h"
#include "core/view.h"
#include "games/uno/bots/bots.h"

enum { LONGEST_PLAYOUT = 1000, WORTH_OF_A_MATCH = 200 };

struct candidate {
    cr_move move;
    int64_t worth;
};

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

static int play_out(const cr_state *sample, int seat, cr_move move, struct dice dice)
{
    cr_state state = *sample;
    struct uno *game = edit_uno(&state);

    cri_uno_apply(&state, seat, move, NULL);
    for (int moves = 0; moves < LONGEST_PLAYOUT && is_mid_round(&game->match); moves++) {
        const int mover = game->exposed ? lowest_bit(game->exposed) : game->match.turn;
        cri_uno_apply(&state, mover, cri_uno_choose_by_rule(&state, mover, NULL, NULL, &dice),
                      NULL);
    }
    if (game->rules.places && game->match.phase == CR_PHASE_OVER) {
        int places[CR_MAX_SEATS];
        cri_find_places(&state, places);
        return (game->match.players + 1 - 2 * places[seat]) * WORTH_OF_A_MATCH;
    }
    return worth_of_round(as_uno(sample), game, seat);
}

/* Puts the move of the rules of thumb first, where it wins any tie. A sample has no memory of how
 * a Wild Draw Four came to be played, so it cannot judge a challenge, or the risk of one. */
static int list_candidates(const cr_state *view, int seat, cr_move usual,
                           struct candidate *candidates)
{
    const struct uno *game = as_uno(view);
    struct move_set legal = moves_on_turn(game, seat);
    int count = 0;

    if (game->rules.draw_four == DRAW_FOUR_CHALLENGE && game->color != CR_COLOR_NONE &&
        game->pending == 0) {
        legal.low &= ~bluffs_of(game, seat);
    }
    legal.high &= ~HIGH(ACT_CHALLENGE);
    candidates[count++] = (struct candidate){usual, 0};
    FOR_EACH_MOVE(move, legal) {
        if (public_move(game, move) != usual && own_move(game, usual) != ACT_CHALLENGE) {
            candidates[count++] = (struct candidate){public_move(game, move), 0};
        }
    }
    return count;
}

static void sort_by_worth(struct candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        const struct candidate moved = candidates[i];
        int at = i;
        for (; at > 0 && candidates[at - 1].worth < moved.worth; at--) {
            candidates[at] = candidates[at - 1];
        }
        candidates[at] = moved;
    }
}

/* Every candidate meets the same samples, so that luck cancels. The budget is spent in heats, and
 * the worse half drops out after each. */
static cr_move race(const cr_state *view, const cr_memory *memory, int seat,
                    struct candidate *candidates, int count, int budget, struct dice *dice)
{
    const uint64_t word = roll_word(dice);
    const struct key key = {{(uint32_t)word, (uint32_t)(word >> 32)}};
    uint32_t samples = 0;
    int heats = 0;

    for (int left = count; left > 1; left = (left + 1) / 2) {
        heats++;
    }
    for (; count > 1; count = (count + 1) / 2) {
        for (int left = budget / heats; left >= count; left -= count) {
            const struct dice luck = {roll_word(dice)};
            cr_state sample;
            cri_sample_recalled(memory, view, &key, samples++, &sample);
            for (int i = 0; i < count; i++) {
                candidates[i].worth += play_out(&sample, seat, candidates[i].move, luck);
            }
        }
        sort_by_worth(candidates, count);
    }
    return candidates[0].move;
}

cr_move cri_uno_choose_by_search(const cr_state *state, int seat, const struct bot *bot,
                                 const cr_memory *memory, struct dice *dice)
{
    struct candidate candidates[ACTS_END];
    cr_state view;
    cr_state recalled;
    int reflex;

    if (has_reflex(as_uno(state), seat, &reflex)) {
        return public_move(as_uno(state), reflex);
    }
    cri_view(state, seat, &view);
    const cr_move move = cri_uno_choose_by_rule(&view, seat, bot, memory, dice);
    const int count = list_candidates(&view, seat, move, candidates);
    if (count > 1 && memory && cri_recall(memory, &view, &recalled) == CR_OK) {
        return race(&recalled, memory, seat, candidates, count, bot->budget, dice);
    }
    return race(&view, NULL, seat, candidates, count, bot->budget, dice);
}
