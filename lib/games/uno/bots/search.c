/* The UNO bot that tries each move on guesses at what it cannot see. It makes the move of the rules
 * of thumb unless another does clearly better. */
#include "core/memory.h"
#include "core/view.h"
#include "games/uno/bots/bots.h"

/* The usual move has a head start, of so many times the typical difference that a move makes to one
 * playout. It is the same for any budget: a few lucky playouts cannot make it up, but over many a
 * small edge does. */
enum { HEAD_START = 7 };

/* After each heat, a move drops out if it trails the leader by this many standard errors. */
enum { HOPELESS = 2, GUESSES_IN_A_HEAT = 16 };

/* Its playouts are measured against those of the usual move, on the same guesses. */
struct candidate {
    cr_move move;
    int64_t gain;
    int64_t gain_squared;
};

/* The usual move comes first, and never drops out. */
struct race {
    struct candidate candidates[ACTS_END];
    int count;
    int guesses;
};

/* The rules of thumb, but with the odds of a bluff as the memory has them. */
static cr_move usual_choice(const cr_state *view, int seat, const cr_memory *memory,
                            struct dice *dice)
{
    const struct uno *game = as_uno(view);
    const int move = move_on_turn_by_rule(game, seat, dice);

    if (game->prior_color == CR_COLOR_NONE || (move != ACT_ACCEPT && move != ACT_CHALLENGE) ||
        !memory) {
        return public_move(game, move);
    }
    const int suspects =
        game->sizes[game->player] - cards_lacking(game, memory, game->player, game->prior_color);
    const bool challenges = remembered_bluff(memory) < 0
                                ? dares_to_challenge(game, seat, suspects, dice)
                                : remembered_bluff(memory) == 1;
    return public_move(game, challenges ? ACT_CHALLENGE : ACT_ACCEPT);
}

/* A known bluff is not accepted, and a card that is known to be honest is not challenged. */
static struct move_set moves_to_try(const struct uno *game, int seat, const cr_memory *memory)
{
    struct move_set moves = moves_on_turn(game, seat);

    if (has_move(moves, ACT_CHALLENGE) && remembered_bluff(memory) >= 0) {
        moves.high &= remembered_bluff(memory) ? ~HIGH(ACT_ACCEPT) : ~HIGH(ACT_CHALLENGE);
    }
    return moves;
}

static void enter_moves(const struct uno *game, cr_move usual, struct move_set moves,
                        struct race *race)
{
    race->candidates[0] = (struct candidate){usual, 0, 0};
    race->count = 1;
    race->guesses = 0;
    FOR_EACH_MOVE(move, moves) {
        if (public_move(game, move) != usual) {
            race->candidates[race->count++] = (struct candidate){public_move(game, move), 0, 0};
        }
    }
}

/* Every candidate meets the same cards and the same dice, so that luck cancels. */
static void try_moves(const cr_state *guess, int seat, struct dice luck, struct race *race)
{
    const int usual = play_out(guess, seat, race->candidates[0].move, luck);

    for (int i = 1; i < race->count; i++) {
        struct candidate *candidate = &race->candidates[i];
        const int64_t gain = play_out(guess, seat, candidate->move, luck) - usual;
        candidate->gain += gain;
        candidate->gain_squared += gain * gain;
    }
    race->guesses++;
}

/* Whether `lead` is more than `times` the root of `square`. */
static bool is_clear(int64_t lead, int times, int64_t square)
{
    return lead > 0 && (double)lead * (double)lead > (double)square * times * times;
}

static struct candidate leader_of(const struct race *race)
{
    struct candidate leader = race->candidates[0];

    for (int i = 1; i < race->count; i++) {
        const struct candidate *candidate = &race->candidates[i];
        if (candidate->gain > leader.gain &&
            is_clear(candidate->gain, HEAD_START, candidate->gain_squared / race->guesses)) {
            leader = *candidate;
        }
    }
    return leader;
}

static void drop_the_hopeless(struct race *race)
{
    const struct candidate leader = leader_of(race);
    int kept = 1;

    for (int i = 1; i < race->count; i++) {
        const struct candidate *candidate = &race->candidates[i];
        if (!is_clear(leader.gain - candidate->gain, HOPELESS,
                      leader.gain_squared + candidate->gain_squared)) {
            race->candidates[kept++] = *candidate;
        }
    }
    race->count = kept;
}

static cr_move run_race(struct guesser *guesser, int seat, int budget, struct race *race,
                        struct dice *dice)
{
    cr_state guess;

    budget -= guess_state(guesser, dice, &guess);
    for (int i = 0; i < race->count; i++) {
        if (wins_outright(&guess, seat, race->candidates[i].move, *dice)) {
            return race->candidates[i].move;
        }
    }
    while (race->count > 1 && budget >= race->count) {
        budget -= race->count;
        try_moves(&guess, seat, (struct dice){roll_word(dice)}, race);
        if (race->guesses % GUESSES_IN_A_HEAT == 0) {
            drop_the_hopeless(race);
        }
        budget -= guess_state(guesser, dice, &guess);
    }
    return leader_of(race).move;
}

cr_move cri_uno_choose_by_search(const cr_state *state, int seat, const struct bot *bot,
                                 const cr_memory *memory, struct dice *dice)
{
    struct race race;
    cr_state view;
    cr_state recalled;
    int reflex;

    if (has_reflex(as_uno(state), seat, &reflex)) {
        return public_move(as_uno(state), reflex);
    }
    cri_view(state, seat, &view);
    enter_moves(as_uno(&view), usual_choice(&view, seat, memory, dice),
                moves_to_try(as_uno(&view), seat, memory), &race);
    if (race.count == 1) {
        return race.candidates[0].move;
    }
    const uint64_t word = roll_word(dice);
    const bool remembers = memory && cri_recall(memory, &view, &recalled) == CR_OK;
    struct guesser guesser = {remembers ? &recalled : &view,
                              remembers ? memory : NULL,
                              {{(uint32_t)word, (uint32_t)(word >> 32)}},
                              0};
    return run_race(&guesser, seat, bot->budget, &race, dice);
}
