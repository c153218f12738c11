/* Telling of cards and colours in the numbers that callers know. */
#include "games/uno/rules/rules.h"

/* Tells of a face that the whole table sees, with its colour as the value. */
void tell_face(const struct uno *game, int kind, int seat, int face, struct events *log)
{
    if (log) {
        const struct face *shown = face_at(game, face);
        tell_face_up(log, kind, seat, shown->number, public_color(game, shown->color));
    }
}

/* Tells of a card that comes to a hand, to those who see that hand. Roulette is for all to see. */
void tell_taken(const struct uno *game, int kind, int seat, int card, int reason,
                struct events *log)
{
    if (log) {
        tell_card(log, kind, seat, CR_SEAT_NONE, face_at(game, face_on(game, card))->number, reason,
                  reason == CR_DRAW_ROULETTE ? EVERYONE : seers_of(game, seat));
    }
}

/* Tells of each face in a hand, in number order. */
void tell_hand(const struct uno *game, int kind, int seat, int other, uint64_t witnesses,
               struct events *log)
{
    struct pile faces;

    if (!log) {
        return;
    }
    list_faces(game, seat, &faces);
    for (int i = 0; i < faces.size; i++) {
        tell_card(log, kind, seat, other, face_at(game, faces.cards[i])->number, 0,
                  (uint32_t)witnesses);
    }
}
