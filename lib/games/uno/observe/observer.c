/* What a seat knows of an UNO table, as numbers. */
#include "core/observer.h"
#include "games/uno/rules/rules.h"

enum {
    UNO_SEEN_HAND,
    UNO_SEEN_DRAWN,
    UNO_SEEN_TOP,
    UNO_SEEN_DISCARDS,
    UNO_SEEN_COLOR,
    UNO_SEEN_PRIOR_COLOR,
    UNO_SEEN_PHASE,
    UNO_SEEN_REVERSED,
    UNO_SEEN_PENDING,
    UNO_SEEN_DRAW_SIZE,
    UNO_SEEN_HAND_SIZES,
    UNO_SEEN_SCORES,
    UNO_SEEN_SEATED,
    UNO_SEEN_EXPOSED,
    UNO_SEEN_TURN,
    UNO_SEEN_PLAYER,
    UNO_SEEN_DEALER,

    /* From version 2. */
    UNO_SEEN_MORE,
    UNO_SEEN_CALLED,
    UNO_SEEN_HOME,
    UNO_SEEN_PARTNER_HAND,
    UNO_SEEN_FIELDS
};

_Static_assert((int)UNO_SEEN_FIELDS == (int)UNO_FIELDS, "the editions count on from there");

/* `over` takes the entry after `respond`, in place of a phase that UNO does not have. */
enum { UNO_SEEN_PHASES = CR_PHASE_RESPOND + 1 };

/* Where cards have two faces, a view has only the top discard. */
int cri_uno_list_fields(const cr_state *rules, struct observed *fields)
{
    const struct uno *game = as_uno(rules);
    const int players = rules->match.players;
    const int faces = game_of(rules)->card_count;
    const int colors = is_two_faced(game) ? 2 * UNO_COLORS : UNO_COLORS;
    const int deck = edition_of(game)->most_cards;
    const int copies = edition_of(game)->most_copies;
    const struct observed all[UNO_SEEN_FIELDS] = {
        [UNO_SEEN_HAND] = {"hand", faces, copies},
        [UNO_SEEN_DRAWN] = {"drawn", faces, 1},
        [UNO_SEEN_TOP] = {"top", faces, 1},
        [UNO_SEEN_DISCARDS] = {"discards", is_two_faced(game) ? 0 : faces, copies},
        [UNO_SEEN_COLOR] = {"color", colors, 1},
        [UNO_SEEN_PRIOR_COLOR] = {"prior_color", colors, 1},
        [UNO_SEEN_PHASE] = {"phase", UNO_SEEN_PHASES, 1},
        [UNO_SEEN_REVERSED] = {"reversed", 1, 1},
        [UNO_SEEN_PENDING] = {"pending", 1, deck},
        [UNO_SEEN_DRAW_SIZE] = {"draw_size", 1, deck},
        [UNO_SEEN_HAND_SIZES] = {"hand_sizes", players, deck},
        [UNO_SEEN_SCORES] = {"scores", players, UINT8_MAX},
        [UNO_SEEN_SEATED] = {"seated", players, 1},
        [UNO_SEEN_EXPOSED] = {"exposed", players, 1},
        [UNO_SEEN_TURN] = {"turn", players, 1},
        [UNO_SEEN_PLAYER] = {"player", players, 1},
        [UNO_SEEN_DEALER] = {"dealer", players, 1},
        [UNO_SEEN_MORE] = {"more", is_classic(game), 1},
        [UNO_SEEN_CALLED] = {"called", players, 1},
        [UNO_SEEN_HOME] = {"home", is_classic(game) ? players : 0, players},
        [UNO_SEEN_PARTNER_HAND] = {"partner_hand", is_classic(game) ? faces : 0, copies},
    };

    memcpy(fields, all, sizeof all);
    return UNO_SEEN_FIELDS;
}

int cri_uno_list_no_fields(const cr_state *rules, struct observed *fields)
{
    (void)rules;
    (void)fields;
    return 0;
}

static int list_first_uno_fields(const cr_state *rules, struct observed *fields)
{
    const struct uno_rules *options = &as_uno(rules)->rules;

    cri_uno_list_fields(rules, fields);
    return options->uno_call == CALL_EARLY || options->multi_play || options->places ||
                   options->open_partners
               ? 0
               : UNO_SEEN_MORE;
}

static void observe_hand(const struct uno *game, int seat, uint8_t *copies)
{
    FOR_EACH_MOVE(face, held_faces(game, seat)) {
        copies[face_at(game, face)->number] = (uint8_t)copies_held(game, seat, face);
    }
}

static void observe_cards(const struct uno *game, int seat, const int *at, uint8_t *bytes)
{
    const int discard_size = is_two_faced(game) ? 0 : game->discard_size;
    uint8_t *discards = bytes + at[UNO_SEEN_DISCARDS];

    observe_hand(game, seat, bytes + at[UNO_SEEN_HAND]);
    if (game->match.phase == CR_PHASE_DRAWN && sees_hand_of(game, seat, game->match.turn) &&
        game->drawn != UNSEEN) {
        bytes[at[UNO_SEEN_DRAWN] + face_at(game, face_on(game, game->drawn))->number] = 1;
    }
    if (game->discard_size > 0) {
        bytes[at[UNO_SEEN_TOP] + top_face(game)->number] = 1;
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
        entry[at[UNO_SEEN_HAND_SIZES]] = game->sizes[other];
        entry[at[UNO_SEEN_SEATED]] = is_in(match, other);
        entry[at[UNO_SEEN_EXPOSED]] = has_bit(game->exposed, other);
        if (target > 0) {
            entry[at[UNO_SEEN_SCORES]] =
                (uint8_t)(UINT8_MAX * smaller(game->scores[other], target) / target);
        }
    }
    mark_seat(bytes + at[UNO_SEEN_TURN], match, seat, match->turn);
    mark_seat(bytes + at[UNO_SEEN_PLAYER], match, seat, game->player);
    mark_seat(bytes + at[UNO_SEEN_DEALER], match, seat, match->dealer);
}

FLATTEN static void observe_first_uno_fields(const cr_state *state, int seat, const int *at,
                                             uint8_t *bytes)
{
    const struct uno *game = as_uno(state);

    observe_cards(game, seat, at, bytes);
    if (game->color != CR_COLOR_NONE) {
        bytes[at[UNO_SEEN_COLOR] + public_color(game, game->color)] = 1;
    }
    if (game->prior_color != CR_COLOR_NONE) {
        bytes[at[UNO_SEEN_PRIOR_COLOR] + public_color(game, game->prior_color)] = 1;
    }
    bytes[at[UNO_SEEN_PHASE] + smaller(game->match.phase, UNO_SEEN_PHASES) - CR_PHASE_DEAL] =
        game->match.phase != CR_PHASE_MORE;
    bytes[at[UNO_SEEN_REVERSED]] = game->direction == RIGHT;
    bytes[at[UNO_SEEN_PENDING]] = (uint8_t)smaller(game->pending, edition_of(game)->most_cards);
    bytes[at[UNO_SEEN_DRAW_SIZE]] = game->draw_size;
    observe_seats(game, seat, at, bytes);
}

void cri_uno_observe(const cr_state *state, int seat, const int *at, uint8_t *bytes)
{
    const struct uno *game = as_uno(state);
    const struct match *match = &game->match;

    observe_first_uno_fields(state, seat, at, bytes);
    if (match->phase == CR_PHASE_MORE) {
        bytes[at[UNO_SEEN_MORE]] = 1;
    }
    FOR_EACH_BIT(caller, game->called) {
        mark_seat(bytes + at[UNO_SEEN_CALLED], match, seat, caller);
    }
    for (int i = 0; game->rules.places && i < game->benched_count; i++) {
        bytes[at[UNO_SEEN_HOME] + place_from(match, seat, game->benched[i])] = (uint8_t)(i + 1);
    }
    if (game->rules.open_partners) {
        observe_hand(game, partner_of(game, seat), bytes + at[UNO_SEEN_PARTNER_HAND]);
    }
}

const struct observer cri_uno_observers[] = {
    {list_first_uno_fields, observe_first_uno_fields, NULL},
    {cri_uno_list_fields, cri_uno_observe, NULL},
    {cri_uno_list_fields, cri_uno_observe, &cri_uno_memory_observer},
};
