/* When it pays to challenge a Wild Draw Four or its like, and when to bluff with one. */
#include "games/uno/bots/bots.h"

/* Chances are counted out of `CERTAIN`. About 23 cards in 100 have any one colour. */
enum { CERTAIN = 1000, OF_ONE_COLOR = 230 };

/* How often a seat that holds the colour plays the card all the same, as a chance. It has far more
 * reason to if the next seat is about to go out. */
enum { IDLE_BOLDNESS = 15, PRESSED_BOLDNESS = 200, PRESSING_HAND = 1 };

/* In cards. A Wild Draw Color has no figure, and brings about four. */
enum { COST_OF_A_TURN = 1, CARDS_TO_A_COLOR = 4 };

/* A bluff spends a card that is worth keeping, so it pays only to stop a seat that is pressing, and
 * is made less often as the chance of a challenge nears this. */
enum { MOST_RISK = 500 };

static int boldness_against(const struct uno *game, int victim)
{
    return game->sizes[victim] <= PRESSING_HAND ? PRESSED_BOLDNESS : IDLE_BOLDNESS;
}

/* Rolls for whether the player of the card on top would have played it as a bluff. */
bool seems_bold(const struct uno *game, struct dice *dice)
{
    return roll_below(dice, CERTAIN) < boldness_against(game, next_seat(game, game->player));
}

static int chance_of_lacking_a_color(int cards)
{
    int chance = CERTAIN;

    for (; cards > 0; cards--) {
        chance = chance * (CERTAIN - OF_ONE_COLOR) / CERTAIN;
    }
    return chance;
}

/* A challenge pays if the odds of a bluff beat the ratio of what it risks to what it wins. Those
 * odds grow with the boldness of the player, which is taken to lie anywhere from none to twice the
 * usual. This is the chance that it is enough, so that no bluffer can count on the answer. */
static int chance_of_challenge(const struct uno *game, int victim, const struct face *card,
                               int suspects)
{
    const int penalty = is_draw_card(card) ? penalty_of(card) : CARDS_TO_A_COLOR;
    const int rivals = count_bits(game->match.playing) - 1;
    const int gain = penalty + COST_OF_A_TURN + penalty / rivals;
    const int lacked = chance_of_lacking_a_color(suspects);
    const int risked = EXTRA_FOR_A_FAILED_CHALLENGE * lacked * CERTAIN;
    const int won = gain * (CERTAIN - lacked) * 2 * boldness_against(game, victim);

    return won > risked ? (int)((int64_t)(won - risked) * CERTAIN / won) : 0;
}

/* The seat must be free to challenge. `suspects` is how many of the player's cards might have the
 * colour. */
bool dares_to_challenge(const struct uno *game, int seat, int suspects, struct dice *dice)
{
    return !has_bit(side_of(game, seat), game->player) &&
           roll_below(dice, CERTAIN) < chance_of_challenge(game, seat, top_face(game), suspects);
}

/* The seat must hold the card, and the colour in force. */
bool dares_to_bluff(const struct uno *game, int seat, struct dice *dice)
{
    const int victim = next_seat(game, seat);
    const struct face *card = face_at(game, lowest_bit(side_up(game)->bluffs));

    return game->sizes[victim] <= PRESSING_HAND && !has_bit(side_of(game, seat), victim) &&
           roll_below(dice, MOST_RISK) >=
               chance_of_challenge(game, victim, card, game->sizes[seat] - 1);
}
