/* What the `heuristic` bot must know of UNO No Mercy. */
#include "games/uno_no_mercy/no_mercy.h"

/* These are estimates, on the scale of the weights in uno/bots/heuristic.c. */
enum { PER_CARD_DISCARDED = 30, PER_CARD_OF_PENALTY = -4, FOR_A_ROULETTE = 60 };

int advise_without_mercy(const struct uno *game, int seat, int move)
{
    if (move >= MOST_FACES) {
        return 0;
    }
    const struct face *face = face_at(game, move);
    if (face->symbol == CR_SYMBOL_DISCARD_ALL) {
        return PER_CARD_DISCARDED * (cards_with(game, seat, faces_of_color(game, face->color)) - 1);
    }
    /* A large draw card is the only answer to another, so it is kept back. */
    return face->symbol == CR_SYMBOL_ROULETTE ? FOR_A_ROULETTE
                                              : PER_CARD_OF_PENALTY * penalty_of(face);
}
