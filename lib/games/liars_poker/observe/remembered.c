/* What a seat remembers of the last showdown, as numbers. */
#include "games/liars_poker/memory/memory.h"

enum {
    SHOWDOWN_HANDS,
    SHOWDOWN_COMMON,
    SHOWDOWN_CLAIMS,
    SHOWDOWN_CHALLENGER,
    SHOWDOWN_BLUFF,
    SHOWDOWN_FIELDS
};

static int list_showdown_fields(const cr_state *rules, struct observed *fields)
{
    const int players = rules->match.players;
    const struct observed all[SHOWDOWN_FIELDS] = {
        [SHOWDOWN_HANDS] = {"shown_hands", players * POKER_FACES, MOST_EXTRAS},
        [SHOWDOWN_COMMON] = {"shown_common", POKER_FACES, MOST_EXTRAS},
        [SHOWDOWN_CLAIMS] = {"shown_claims", claim_count(&as_poker(rules)->rules), players},
        [SHOWDOWN_CHALLENGER] = {"shown_challenger", players, 1},
        [SHOWDOWN_BLUFF] = {"shown_bluff", 1, 1},
    };

    memcpy(fields, all, sizeof all);
    return SHOWDOWN_FIELDS;
}

static void count_shown(const cr_memory *memory, int seat, uint8_t *copies)
{
    struct pile shown;

    cri_poker_list_shown(memory, seat, &shown);
    for (int i = 0; i < shown.size; i++) {
        if (shown.cards[i] != UNSEEN) {
            copies[shown.cards[i]]++;
        }
    }
}

static void observe_showdown(const cr_memory *memory, const int *at, uint8_t *bytes)
{
    const struct poker_notes *notes = poker_notes(memory);
    const struct match *match = &memory->table.match;

    if (notes->challenger == CR_SEAT_NONE) {
        return;
    }
    for (int seat = 0; seat < match->players; seat++) {
        const int row = place_from(match, owner_of(memory), seat);
        count_shown(memory, seat, &bytes[at[SHOWDOWN_HANDS] + row * POKER_FACES]);
        if (notes->shown_claims[seat] != CR_MOVE_NONE) {
            bytes[at[SHOWDOWN_CLAIMS] + notes->shown_claims[seat]] = (uint8_t)(1 + row);
        }
    }
    count_shown(memory, SHOWN_COMMON, bytes + at[SHOWDOWN_COMMON]);
    mark_seat(bytes + at[SHOWDOWN_CHALLENGER], match, owner_of(memory), notes->challenger);
    bytes[at[SHOWDOWN_BLUFF]] = notes->loser_seat == notes->maker;
}

const struct memory_observer cri_poker_memory_observer = {list_showdown_fields, observe_showdown};
