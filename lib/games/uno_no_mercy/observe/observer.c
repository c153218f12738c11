/* What a seat knows of an UNO No Mercy table beyond any UNO game's, as numbers. */
#include "games/uno_no_mercy/no_mercy.h"

enum { MERCY_SEEN_KNOCKED_OUT = UNO_FIELDS, MERCY_SEEN_ASIDE_SIZE, MERCY_SEEN_FIELDS };

static int list_mercy_fields(const cr_state *rules, struct observed *fields)
{
    cri_uno_list_fields(rules, fields);
    fields[MERCY_SEEN_KNOCKED_OUT] = (struct observed){"knocked_out", rules->match.players, 1};
    fields[MERCY_SEEN_ASIDE_SIZE] = (struct observed){"aside_size", 1, MERCY_CARDS};
    return MERCY_SEEN_FIELDS;
}

static void observe_no_mercy(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct uno *game = as_uno(state);

    cri_uno_observe(state, seat, at, bytes);
    for (int i = 0; i < game->benched_count; i++) {
        mark_seat(bytes + at[MERCY_SEEN_KNOCKED_OUT], &game->match, seat, game->benched[i]);
    }
    bytes[at[MERCY_SEEN_ASIDE_SIZE]] = game->aside_size;
}

const struct observer cri_no_mercy_observers[] = {
    {cri_uno_list_no_fields, NULL, NULL},
    {list_mercy_fields, observe_no_mercy, NULL},
    {list_mercy_fields, observe_no_mercy, &cri_uno_memory_observer},
};
