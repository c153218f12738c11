/* The Liar's Poker bot that never looks at its cards. */
#include "games/liars_poker/hooks.h"

enum { TURNS_PER_CHALLENGE = 3 };

cr_move cri_poker_choose_eagerly(const cr_state *state, int seat, const struct bot *bot,
                                 const cr_memory *memory, struct dice *dice)
{
    const struct poker *game = as_poker(state);

    (void)bot;
    (void)memory;
    if (seat != game->match.turn) {
        return CR_MOVE_NONE;
    }
    const struct move_range legal = cri_poker_legal_range(game);
    if (game->match.phase != CR_PHASE_BID) {
        return legal.first + roll_below(dice, legal.end - legal.first);
    }
    const bool challenges =
        game->last_claim != CR_MOVE_NONE && roll_below(dice, TURNS_PER_CHALLENGE) == 0;
    return challenges ? claim_count(&game->rules) + MOVE_CHALLENGE : legal.first;
}

void cri_poker_eager_policy(const cr_state *states, size_t count, int seat, const struct bot *bot,
                            double *chances)
{
    const struct poker *game = as_poker(states);
    const double doubt = game->last_claim == CR_MOVE_NONE ? 0 : 1.0 / TURNS_PER_CHALLENGE;

    if (!is_bidding(states, seat)) {
        cri_uniform_policy(states, count, seat, bot, chances);
        return;
    }
    for (size_t i = 0; i < count; i++, chances += game_of(states)->move_count(states)) {
        chances[cri_poker_legal_range(game).first] = 1 - doubt;
        chances[claim_count(&game->rules) + MOVE_CHALLENGE] += doubt;
    }
}

FLATTEN static uint32_t raise_on(cr_state *state, const struct bot *seated, struct dice *dice,
                                 struct shared_decks *decks, uint32_t max_moves)
{
    const uint64_t eager_seats =
        seats_of_bot(seated, state->match.players, cri_poker_choose_eagerly);
    struct dice own = *dice;
    uint32_t moves = 0;

    for (; moves < max_moves && has_bit(eager_seats, state->match.turn & 63); moves++) {
        const int seat = state->match.turn;
        const cr_move move = cri_poker_choose_eagerly(state, seat, NULL, NULL, &own);
        cri_poker_make_move(state, seat, move, decks, NULL);
    }
    *dice = own;
    return moves;
}

bot_short_cut *cri_poker_eager_short_cut(const cr_state *rules)
{
    (void)rules;
    return raise_on;
}
