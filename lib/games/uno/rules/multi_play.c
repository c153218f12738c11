/* Playing several cards of one number together. */
#include "games/uno/rules/rules.h"

/* The seat is asked even if it has no other such card, or not asking would give that away.
 * A drawn card and a jump-in go down alone. */
bool invites_more(const struct uno *game, int seat, int card)
{
    const int phase = game->match.phase;

    return seat == game->match.turn && (phase == CR_PHASE_PLAY || phase == CR_PHASE_MORE) &&
           has_bit(NUMBER_FACES, card);
}

struct move_set moves_for_more(const struct uno *game, int seat)
{
    const uint64_t same_number = FACES_OF_RANK(face_of(top_card(game))->symbol);

    return (struct move_set){game->hands[seat].held & same_number, HIGH(CR_UNO_DONE)};
}

/* A 7 or a 0 takes effect once, however many went down. */
void finish_laying(struct uno *game, int seat, struct events *log)
{
    follow_card(game, seat, top_card(game), game->color, log);
}
