/* What a seat knows of a Liar's Poker table, as numbers. */
#include "games/liars_poker/hooks.h"

enum {
    POKER_SEEN_HAND,
    POKER_SEEN_CLAIMS,
    POKER_SEEN_LAST_KIND,
    POKER_SEEN_LAST_RANK,
    POKER_SEEN_LAST_SECOND_RANK,
    POKER_SEEN_LAST_SUIT,
    POKER_SEEN_LAST_SIZE,
    POKER_SEEN_PHASE,
    POKER_SEEN_HAND_SIZES,
    POKER_SEEN_COUNTS,
    POKER_SEEN_TURN,
    POKER_SEEN_DEALER,
    POKER_SEEN_CHALLENGER,
    POKER_SEEN_LOSER,

    /* From version 2. */
    POKER_SEEN_JOKERS,
    POKER_SEEN_BLANKS,
    POKER_SEEN_COMMON,
    POKER_SEEN_FIELDS
};

enum { RANKS = CR_RANK_ACE + 1 - DEUCE, POKER_SEEN_PHASES = 4, LARGEST_CLAIM = 32 };

static int list_poker_fields(const cr_state *rules, struct observed *fields)
{
    const int players = rules->match.players;
    const int deck = deck_size(&as_poker(rules)->rules);
    const struct observed all[POKER_SEEN_FIELDS] = {
        [POKER_SEEN_HAND] = {"hand", SUITED_FACES, as_poker(rules)->rules.decks},
        [POKER_SEEN_CLAIMS] = {"claims", claim_count(&as_poker(rules)->rules), players},
        [POKER_SEEN_LAST_KIND] = {"last_kind", CLAIM_KINDS, 1},
        [POKER_SEEN_LAST_RANK] = {"last_rank", RANKS, 1},
        [POKER_SEEN_LAST_SECOND_RANK] = {"last_second_rank", RANKS, 1},
        [POKER_SEEN_LAST_SUIT] = {"last_suit", SUITS, 1},
        [POKER_SEEN_LAST_SIZE] = {"last_size", 1, LARGEST_CLAIM},
        [POKER_SEEN_PHASE] = {"phase", POKER_SEEN_PHASES, 1},
        [POKER_SEEN_HAND_SIZES] = {"hand_sizes", players, deck},
        [POKER_SEEN_COUNTS] = {"counts", players, deck},
        [POKER_SEEN_TURN] = {"turn", players, 1},
        [POKER_SEEN_DEALER] = {"dealer", players, 1},
        [POKER_SEEN_CHALLENGER] = {"challenger", players, 1},
        [POKER_SEEN_LOSER] = {"loser", players, 1},
        [POKER_SEEN_JOKERS] = {"jokers", 1, MOST_EXTRAS},
        [POKER_SEEN_BLANKS] = {"blanks", 1, MOST_EXTRAS},
        [POKER_SEEN_COMMON] = {"common", POKER_FACES, MOST_EXTRAS},
    };

    memcpy(fields, all, sizeof all);
    return POKER_SEEN_FIELDS;
}

static int list_first_poker_fields(const cr_state *rules, struct observed *fields)
{
    const struct poker_rules *options = &as_poker(rules)->rules;

    list_poker_fields(rules, fields);
    return options->jokers || options->blanks || options->common_cards ? 0 : POKER_SEEN_JOKERS;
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

    bytes[at[POKER_SEEN_LAST_KIND] + last.kind] = 1;
    if (last.rank != CR_RANK_NONE) {
        bytes[at[POKER_SEEN_LAST_RANK] + last.rank - DEUCE] = 1;
    }
    if (last.second_rank != CR_RANK_NONE) {
        bytes[at[POKER_SEEN_LAST_SECOND_RANK] + last.second_rank - DEUCE] = 1;
    }
    if (last.suit != CR_SUIT_NONE) {
        bytes[at[POKER_SEEN_LAST_SUIT] + last.suit] = 1;
    }
    bytes[at[POKER_SEEN_LAST_SIZE]] = (uint8_t)last.cards;
}

static void observe_first_poker_fields(const cr_state *state, int seat, const int *at,
                                       uint8_t *bytes)
{
    const struct poker *game = as_poker(state);
    const struct match *match = &game->match;
    const uint8_t *hand = game->cards + hand_start(game, seat);

    for (int i = 0; i < game->sizes[seat] && is_suited(hand[i]); i++) {
        bytes[at[POKER_SEEN_HAND] + hand[i]]++;
    }
    if (game->last_claim != CR_MOVE_NONE) {
        observe_claims(game, seat, bytes + at[POKER_SEEN_CLAIMS]);
        observe_last_claim(game, at, bytes);
    }
    bytes[at[POKER_SEEN_PHASE] +
          (match->phase == CR_PHASE_DEAL ? 0 : 1 + match->phase - CR_PHASE_PICK)] = 1;
    for (int other = 0; other < match->players; other++) {
        bytes[at[POKER_SEEN_HAND_SIZES] + place_from(match, seat, other)] = game->sizes[other];
        bytes[at[POKER_SEEN_COUNTS] + place_from(match, seat, other)] = game->counts[other];
    }
    mark_seat(bytes + at[POKER_SEEN_TURN], match, seat, match->turn);
    mark_seat(bytes + at[POKER_SEEN_DEALER], match, seat, match->dealer);
    mark_seat(bytes + at[POKER_SEEN_CHALLENGER], match, seat, game->challenger);
    mark_seat(bytes + at[POKER_SEEN_LOSER], match, seat, game->loser);
}

static void observe_poker(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct poker *game = as_poker(state);
    const uint8_t *hand = game->cards + hand_start(game, seat);
    const uint8_t *common = game->cards + cards_in_hands(game);

    observe_first_poker_fields(state, seat, at, bytes);
    for (int i = 0; i < game->sizes[seat]; i++) {
        bytes[at[POKER_SEEN_JOKERS]] += hand[i] == CR_POKER_JOKER;
        bytes[at[POKER_SEEN_BLANKS]] += hand[i] == CR_POKER_BLANK;
    }
    for (int i = 0; i < game->common_size; i++) {
        bytes[at[POKER_SEEN_COMMON] + common[i]]++;
    }
}

const struct observer cri_poker_observers[] = {
    {list_first_poker_fields, observe_first_poker_fields, NULL},
    {list_poker_fields, observe_poker, NULL},
    {list_poker_fields, observe_poker, &cri_poker_memory_observer},
};
