/* What a seat knows of a Liar's Poker table, as numbers. */
#include <string.h>

#include "batch/observer.h"
#include "liars_poker/hooks.h"

enum {
    HAND,
    CLAIMS,
    LAST_KIND,
    LAST_RANK,
    LAST_SECOND_RANK,
    LAST_SUIT,
    LAST_SIZE,
    PHASE,
    HAND_SIZES,
    COUNTS,
    TURN,
    DEALER,
    CHALLENGER,
    LOSER,
    FIELDS
};

enum { RANKS = CR_RANK_ACE + 1 - DEUCE, PHASES = 4, LARGEST_CLAIM = 32 };

static int list_fields(const cr_state *rules, struct observed *fields)
{
    const int players = rules->match.players;
    const int deck = deck_size(&rules->poker.rules);
    const struct observed all[FIELDS] = {
        [HAND] = {"hand", POKER_FACES, rules->poker.rules.decks},
        [CLAIMS] = {"claims", claim_count(&rules->poker.rules), players},
        [LAST_KIND] = {"last_kind", CLAIM_KINDS, 1},
        [LAST_RANK] = {"last_rank", RANKS, 1},
        [LAST_SECOND_RANK] = {"last_second_rank", RANKS, 1},
        [LAST_SUIT] = {"last_suit", SUITS, 1},
        [LAST_SIZE] = {"last_size", 1, LARGEST_CLAIM},
        [PHASE] = {"phase", PHASES, 1},
        [HAND_SIZES] = {"hand_sizes", players, deck},
        [COUNTS] = {"counts", players, deck},
        [TURN] = {"turn", players, 1},
        [DEALER] = {"dealer", players, 1},
        [CHALLENGER] = {"challenger", players, 1},
        [LOSER] = {"loser", players, 1},
    };

    memcpy(fields, all, sizeof all);
    return FIELDS;
}

static void observe_claims(const struct poker *game, int seat, uint8_t *claims)
{
    int maker = is_mid_round(&game->match) ? game->match.turn : game->challenger;
    uint16_t made[MAX_CLAIMS];
    int count = 0;

    for (int byte = 0; byte <= game->last_claim / 8; byte++) {
        FOR_EACH_BIT(bit, game->claims[byte]) {
            made[count++] = (uint16_t)(8 * byte + bit);
        }
    }
    /* Only the last claim's maker is known outright. */
    while (count > 0) {
        maker = previous_in_round(game, maker);
        claims[made[--count]] = (uint8_t)(1 + place_from(&game->match, seat, maker));
    }
}

static void observe_last_claim(const struct poker *game, const int *at, uint8_t *bytes)
{
    const struct claim last = cri_claim_of(&game->rules, game->last_claim);

    bytes[at[LAST_KIND] + last.kind] = 1;
    if (last.rank != CR_RANK_NONE) {
        bytes[at[LAST_RANK] + last.rank - DEUCE] = 1;
    }
    if (last.second_rank != CR_RANK_NONE) {
        bytes[at[LAST_SECOND_RANK] + last.second_rank - DEUCE] = 1;
    }
    if (last.suit != CR_SUIT_NONE) {
        bytes[at[LAST_SUIT] + last.suit] = 1;
    }
    bytes[at[LAST_SIZE]] = (uint8_t)last.cards;
}

static void observe(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct poker *game = &state->poker;
    const struct match *match = &game->match;
    const uint8_t *hand = game->cards + hand_start(game, seat);

    for (int i = 0; i < game->sizes[seat]; i++) {
        bytes[at[HAND] + hand[i]]++;
    }
    if (game->last_claim != CR_MOVE_NONE) {
        observe_claims(game, seat, bytes + at[CLAIMS]);
        observe_last_claim(game, at, bytes);
    }
    bytes[at[PHASE] + (match->phase == CR_PHASE_DEAL ? 0 : 1 + match->phase - CR_PHASE_PICK)] = 1;
    for (int other = 0; other < match->players; other++) {
        bytes[at[HAND_SIZES] + place_from(match, seat, other)] = game->sizes[other];
        bytes[at[COUNTS] + place_from(match, seat, other)] = game->counts[other];
    }
    mark_seat(bytes + at[TURN], match, seat, match->turn);
    mark_seat(bytes + at[DEALER], match, seat, match->dealer);
    mark_seat(bytes + at[CHALLENGER], match, seat, game->challenger);
    mark_seat(bytes + at[LOSER], match, seat, game->loser);
}

static void mark_moves(const cr_state *state, int seat, int8_t *mask)
{
    if (seat == state->match.turn) {
        const struct move_range legal = cri_poker_legal_range(&state->poker);
        memset(mask + legal.first, 1, (size_t)(legal.end - legal.first));
    }
}

const struct observer cri_poker_observer = {list_fields, observe, mark_moves, NULL};
