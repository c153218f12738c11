/* What the `heuristic` bot makes of the backs that it sees. */
#include "games/uno_flip/flip.h"

/* These are estimates, on the scale of the weights in uno/bots/heuristic.c. */
enum {
    FOR_A_FLIP = 12,
    PER_BACK_THAT_ATTACKS = -25,
    PER_BACK_THAT_IS_WILD = -25,
    FOR_A_DRAW_COLOR_IN_DANGER = 40
};

/* A Flip gives the next seat the cards that it now shows, and so is worth less if those are good.
 */
static int worth_of_flipping(const struct uno *game, int seat)
{
    const struct side *after = &cri_flip_sides[!game->side];
    struct pile hand;
    int worth = FOR_A_FLIP;

    list_hand(game, next_seat(game, seat), &hand);
    for (int i = 0; i < hand.size; i++) {
        const int back = face_on_side(hand.cards[i], !game->side);
        if (back != UNSEEN) {
            worth += is_wild(&after->faces[back]) ? PER_BACK_THAT_IS_WILD : 0;
            worth += is_draw_card(&after->faces[back]) ? PER_BACK_THAT_ATTACKS : 0;
        }
    }
    return worth;
}

int advise_in_flip(const struct uno *game, int seat, int move)
{
    const int symbol = move < MOST_FACES ? face_at(game, move)->symbol : 0;

    if (symbol == CR_SYMBOL_DRAW_COLOR && game->sizes[next_seat(game, seat)] <= 2) {
        return FOR_A_DRAW_COLOR_IN_DANGER;
    }
    return symbol == CR_SYMBOL_FLIP ? worth_of_flipping(game, seat) : 0;
}
