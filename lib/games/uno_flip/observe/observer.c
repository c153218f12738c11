/* What a seat knows of an UNO Flip table beyond any UNO game's, as numbers. */
#include "games/uno_flip/flip.h"

enum { FLIP_SEEN_DARK = UNO_FIELDS, FLIP_SEEN_PILE_BACK, FLIP_SEEN_BACKS, FLIP_SEEN_FIELDS };

static int list_flip_fields(const cr_state *rules, struct observed *fields)
{
    cri_uno_list_fields(rules, fields);
    fields[FLIP_SEEN_DARK] = (struct observed){"dark", 1, 1};
    fields[FLIP_SEEN_PILE_BACK] = (struct observed){"pile_back", FLIP_FACES, 1};
    fields[FLIP_SEEN_BACKS] =
        (struct observed){"backs", (rules->match.players - 1) * FLIP_FACES, 4};
    return FLIP_SEEN_FIELDS;
}

static void count_back(const cr_state *state, int card, uint8_t *copies)
{
    const int back = cri_flip_face_of(state, card, true);

    if (back != UNSEEN) {
        copies[back]++;
    }
}

static void observe_flip(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct uno *game = as_uno(state);
    struct pile hand;

    cri_uno_observe(state, seat, at, bytes);
    bytes[at[FLIP_SEEN_DARK]] = game->side;
    if (game->draw_size > 0) {
        count_back(state, game->piles[pile_start(game)], bytes + at[FLIP_SEEN_PILE_BACK]);
    }
    FOR_EACH_BIT(other, game->match.seated & ~BIT(seat)) {
        const int row = place_from(&game->match, seat, other) - 1;
        list_hand(game, other, &hand);
        for (int i = 0; i < hand.size; i++) {
            count_back(state, hand.cards[i], bytes + at[FLIP_SEEN_BACKS] + row * FLIP_FACES);
        }
    }
}

const struct observer cri_flip_observers[] = {
    {cri_uno_list_no_fields, NULL, NULL},
    {list_flip_fields, observe_flip, NULL},
    {list_flip_fields, observe_flip, &cri_uno_memory_observer},
};
