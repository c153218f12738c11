/* Playing several cards of one number together. */
#include "games/uno/rules/rules.h"

/* The seat is asked even if it has no other such card, or not asking would give that away.
 * A drawn card and a jump-in go down alone. */
bool invites_more(const struct uno *game, int seat, int face)
{
    const int phase = game->match.phase;

    return seat == game->match.turn && (phase == CR_PHASE_PLAY || phase == CR_PHASE_MORE) &&
           face_at(game, face)->symbol == CR_SYMBOL_NUMBER;
}

struct move_set moves_for_more(const struct uno *game, int seat)
{
    const uint64_t same_number = top_face(game)->fits_on_it & side_up(game)->numbers;

    return (struct move_set){game->hands[seat].held & same_number, HIGH(ACT_DONE)};
}

/* A 7 or a 0 takes effect once, however many went down. */
void finish_laying(struct uno *game, int seat, struct events *log)
{
    follow_card(game, seat, game->color, log);
}
