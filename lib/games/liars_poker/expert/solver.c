/* Regret matching (CFR+) over every deal. The bot makes one claim, and challenges any raise of it.
 * Its rival is held to no such rule, so what the solution promises holds against any play. */
#include "games/liars_poker/expert/solver.h"

/* Every opening keeps this chance, so that even a poor one gets a sound answer. */
static const float slip = 1e-4F;

/* For each type of card, a number for each move. */
typedef float move_table[CARD_TYPES][SMALL_MOVES];

static int type_of_card(int card)
{
    return is_suited(card) ? card / SUITS : SUITED_FACES / SUITS + card - CR_POKER_JOKER;
}

static bool holds_with_two(const struct poker_rules *rules, const struct claim *claim, int makers,
                           int others)
{
    const uint8_t cards[] = {(uint8_t)makers, (uint8_t)others};
    struct tally table = {0};

    cri_add_to_tally(rules, cards, rules->own_jokers && others == CR_POKER_JOKER ? 1 : 2, &table);
    return cri_claim_holds(rules, claim, &table);
}

static int first_card_of_next_type(int card)
{
    return card + (is_suited(card) ? SUITS : 1);
}

static int copies_of_type(const struct poker_rules *rules, int card)
{
    return copies_in_deck(rules, card) * (is_suited(card) ? SUITS : 1);
}

static void find_stakes(const struct poker_rules *rules, const struct claim *claim,
                        float stakes[CARD_TYPES][CARD_TYPES])
{
    const float deals = (float)(deck_size(rules) * (deck_size(rules) - 1));

    for (int own = 0; own < POKER_FACES; own = first_card_of_next_type(own)) {
        for (int other = 0; other < POKER_FACES; other = first_card_of_next_type(other)) {
            const int ways =
                copies_of_type(rules, own) * (copies_of_type(rules, other) - (own == other));
            stakes[type_of_card(other)][type_of_card(own)] =
                (float)(holds_with_two(rules, claim, own, other) ? ways : -ways) / deals;
        }
    }
}

/* Shares each card's chances among the moves from `first` up to `end`, by their regrets. A card
 * that has none makes the last. */
static void match_regrets(move_table regrets, int first, int end, move_table chances)
{
    for (int type = 0; type < CARD_TYPES; type++) {
        float total = 0;
        for (int move = first; move < end; move++) {
            total += regrets[type][move];
        }
        for (int move = first; move < end; move++) {
            chances[type][move] =
                total > 0 ? regrets[type][move] / total : (float)(move == end - 1);
        }
    }
}

static void add_regrets(move_table regrets, int first, int end, move_table chances,
                        move_table values)
{
    for (int type = 0; type < CARD_TYPES; type++) {
        float expected = 0;
        for (int move = first; move < end; move++) {
            expected += chances[type][move] * values[type][move];
        }
        for (int move = first; move < end; move++) {
            const float regret = regrets[type][move] + values[type][move] - expected;
            regrets[type][move] = regret > 0 ? regret : 0;
        }
    }
}

/* The opener meets a raise as best it can. `last_word` gets the claim that is then challenged. */
static void meet_raise(const struct solver *solver, int raise, move_table answers,
                       float won[CARD_TYPES], int last_word[CARD_TYPES])
{
    const int end = solver->opener_may_raise ? solver->claims : raise + 1;
    float values[MOST_SMALL_CLAIMS][CARD_TYPES] = {{0}};

    for (int other = 0; other < CARD_TYPES; other++) {
        const float chance = answers[other][raise];
        for (int own = 0; chance > 0 && own < CARD_TYPES; own++) {
            values[raise][own] -= chance * solver->stakes[raise][own][other];
        }
        for (int claim = raise + 1; chance > 0 && claim < end; claim++) {
            for (int own = 0; own < CARD_TYPES; own++) {
                values[claim][own] += chance * solver->stakes[claim][other][own];
            }
        }
    }
    for (int own = 0; own < CARD_TYPES; own++) {
        int best = raise;
        for (int claim = raise + 1; claim < end; claim++) {
            best = values[claim][own] > values[best][own] ? claim : best;
        }
        last_word[own] = best;
        won[own] += values[best][own];
    }
}

/* Plays out one opening. Both seats learn from it, and `answers` gets how it was answered. */
static void try_opening(struct solver *solver, int opening, move_table openings,
                        move_table opening_values, move_table answers)
{
    const int challenge = solver->claims;
    move_table values = {{0}};
    float won[CARD_TYPES] = {0};

    match_regrets(solver->answer_regrets[opening], opening + 1, challenge + 1, answers);
    for (int answer = opening + 1; answer <= challenge; answer++) {
        int last_word[CARD_TYPES];

        if (answer != challenge) {
            meet_raise(solver, answer, answers, won, last_word);
        }
        for (int own = 0; own < CARD_TYPES; own++) {
            const int claim = answer == challenge ? opening : last_word[own];
            const float reach = openings[own][opening] + slip;
            for (int other = 0; other < CARD_TYPES; other++) {
                const float stake = claim == answer ? -solver->stakes[claim][own][other]
                                                    : solver->stakes[claim][other][own];
                values[other][answer] -= reach * stake;
            }
        }
    }
    for (int own = 0; own < CARD_TYPES; own++) {
        for (int other = 0; other < CARD_TYPES; other++) {
            won[own] += answers[other][challenge] * solver->stakes[opening][other][own];
        }
        opening_values[own][opening] = won[own];
    }
    add_regrets(solver->answer_regrets[opening], opening + 1, challenge + 1, answers, values);
}

/* Later iterations are nearer the answer, and count for more. */
static void add_to_strategy(struct strategy *strategy, move_table chances, int iteration)
{
    for (int type = 0; type < CARD_TYPES; type++) {
        for (int move = 0; move < strategy->move_count; move++) {
            strategy->weights[type][move] +=
                (float)iteration * (float)iteration * chances[type][move];
        }
    }
}

bool cri_is_solvable(const struct poker *game)
{
    bool has_small_claim = false;

    for (int entry = 0; entry < CLAIM_KINDS; entry++) {
        const int kind = game->rules.hands[entry].choice - 1;
        has_small_claim |= kind == CR_CLAIM_SINGLE || kind == CR_CLAIM_PAIR;
    }
    return has_small_claim && cards_on_table(game) == 2;
}

void cri_solve_round(const struct poker *game, int budget, struct solver *solver,
                     struct strategy *strategy)
{
    const bool is_opening = game->last_claim == CR_MOVE_NONE;

    memset(solver, 0, sizeof *solver);
    solver->opener_may_raise = !is_opening;
    memset(strategy, 0, sizeof *strategy);
    for (cr_move move = 0; move < claim_count(&game->rules); move++) {
        const struct claim claim = cri_claim_of(&game->rules, move);
        if (claim.cards <= 2) {
            find_stakes(&game->rules, &claim, solver->stakes[solver->claims]);
            strategy->moves[solver->claims++] = move;
        }
    }
    strategy->moves[solver->claims] = claim_count(&game->rules) + MOVE_CHALLENGE;
    strategy->move_count = solver->claims + 1;
    if (!is_opening && claim_before(game, game->last_claim) != CR_MOVE_NONE) {
        for (int type = 0; type < CARD_TYPES; type++) {
            strategy->weights[type][solver->claims] = 1;
        }
        return;
    }
    for (int iteration = 1; iteration <= 1 + 12 * (budget / (2 * solver->claims + 1));
         iteration++) {
        move_table openings = {{0}};
        move_table values;

        match_regrets(solver->opening_regrets, 0, solver->claims, openings);
        for (int opening = 0; opening < solver->claims; opening++) {
            move_table answers = {{0}};
            try_opening(solver, opening, openings, values, answers);
            if (strategy->moves[opening] == game->last_claim) {
                add_to_strategy(strategy, answers, iteration);
            }
        }
        add_regrets(solver->opening_regrets, 0, solver->claims, openings, values);
        if (is_opening) {
            add_to_strategy(strategy, openings, iteration);
        }
    }
}

void cri_follow_strategy(const struct strategy *strategy, const struct poker *game,
                         bool may_challenge, double *weights)
{
    const int type = type_of_card(game->cards[hand_start(game, game->match.turn)]);

    for (int move = 0; move < strategy->move_count; move++) {
        weights[strategy->moves[move]] = strategy->weights[type][move];
    }
    /* Any raise is better than a challenge that is sure to fail. */
    if (!may_challenge) {
        weights[claim_count(&game->rules) + MOVE_CHALLENGE] = 0;
        weights[cri_next_claim(&game->rules, game->last_claim)] += slip;
    }
}
