/* What a seat knows of an UNO table, as numbers. */
#include <string.h>

#include "batch/observer.h"
#include "uno/legal.h"

enum {
    HAND,
    DRAWN,
    TOP,
    DISCARDS,
    COLOR,
    PRIOR_COLOR,
    PHASE,
    REVERSED,
    PENDING,
    DRAW_SIZE,
    HAND_SIZES,
    SCORES,
    SEATED,
    EXPOSED,
    TURN,
    PLAYER,
    DEALER,
    FIELDS
};

/* `over` takes the entry after `respond`, in place of a phase that UNO does not have. */
enum { MOST_COPIES = 4, PHASES = CR_PHASE_RESPOND + 1 };

static int list_fields(const cr_state *rules, struct observed *fields)
{
    const int players = rules->match.players;
    const struct observed all[FIELDS] = {
        [HAND] = {"hand", UNO_FACES, MOST_COPIES},
        [DRAWN] = {"drawn", UNO_FACES, 1},
        [TOP] = {"top", UNO_FACES, 1},
        [DISCARDS] = {"discards", UNO_FACES, MOST_COPIES},
        [COLOR] = {"color", UNO_COLORS, 1},
        [PRIOR_COLOR] = {"prior_color", UNO_COLORS, 1},
        [PHASE] = {"phase", PHASES, 1},
        [REVERSED] = {"reversed", 1, 1},
        [PENDING] = {"pending", 1, UNO_CARDS},
        [DRAW_SIZE] = {"draw_size", 1, UNO_CARDS},
        [HAND_SIZES] = {"hand_sizes", players, UNO_CARDS},
        [SCORES] = {"scores", players, UINT8_MAX},
        [SEATED] = {"seated", players, 1},
        [EXPOSED] = {"exposed", players, 1},
        [TURN] = {"turn", players, 1},
        [PLAYER] = {"player", players, 1},
        [DEALER] = {"dealer", players, 1},
    };

    memcpy(fields, all, sizeof all);
    return FIELDS;
}

static void observe_cards(const struct uno *game, int seat, const int *at, uint8_t *bytes)
{
    const struct hand hand = game->hands[seat];
    const int discard_size = game->discard_size;
    uint8_t *held = bytes + at[HAND];
    uint8_t *discards = bytes + at[DISCARDS];

    FOR_EACH_BIT(card, hand.held) {
        held[card] = (uint8_t)copies_held(&hand, card);
    }
    if (game->match.phase == CR_PHASE_DRAWN && game->match.turn == seat) {
        bytes[at[DRAWN] + game->drawn] = 1;
    }
    if (discard_size > 0) {
        bytes[at[TOP] + top_card(game)] = 1;
    }
    for (int i = 0; i < discard_size; i++) {
        /* A written view may leave old discards unnamed. */
        if (game->piles[i] != UNSEEN) {
            discards[game->piles[i]]++;
        }
    }
}

static void observe_seats(const struct uno *game, int seat, const int *at, uint8_t *bytes)
{
    const struct match *match = &game->match;
    const int target = game->rules.target;

    for (int other = 0; other < match->players; other++) {
        uint8_t *entry = bytes + place_from(match, seat, other);
        entry[at[HAND_SIZES]] = game->sizes[other];
        entry[at[SEATED]] = is_in(match, other);
        entry[at[EXPOSED]] = has_bit(game->exposed, other);
        if (target > 0) {
            entry[at[SCORES]] =
                (uint8_t)(UINT8_MAX * smaller(game->scores[other], target) / target);
        }
    }
    mark_seat(bytes + at[TURN], match, seat, match->turn);
    mark_seat(bytes + at[PLAYER], match, seat, game->player);
    mark_seat(bytes + at[DEALER], match, seat, match->dealer);
}

static void observe(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct uno *game = &state->uno;

    observe_cards(game, seat, at, bytes);
    if (game->color != CR_COLOR_NONE) {
        bytes[at[COLOR] + game->color] = 1;
    }
    if (game->prior_color != CR_COLOR_NONE) {
        bytes[at[PRIOR_COLOR] + game->prior_color] = 1;
    }
    bytes[at[PHASE] + smaller(game->match.phase, PHASES) - CR_PHASE_DEAL] = 1;
    bytes[at[REVERSED]] = game->direction == RIGHT;
    bytes[at[PENDING]] = (uint8_t)smaller(game->pending, UNO_CARDS);
    bytes[at[DRAW_SIZE]] = game->draw_size;
    observe_seats(game, seat, at, bytes);
}

static void mark_moves(const cr_state *state, int seat, int8_t *mask)
{
    const struct move_set legal = legal_set(&state->uno, seat);

    FOR_EACH_BIT(move, legal.low) {
        mask[move] = 1;
    }
    FOR_EACH_BIT(move, legal.high) {
        mask[64 + move] = 1;
    }
}

static bool has_interruptions(const cr_state *rules)
{
    return rules->uno.rules.uno_call == CALL_MANUAL || rules->uno.rules.jump_in;
}

const struct observer cri_uno_observer = {list_fields, observe, mark_moves, has_interruptions};
