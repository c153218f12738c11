/* The UNO bot that plays by rules of thumb. Its weights were tuned in play against `eager`. */
#include "bots/uno_habits.h"

#ifdef TUNE
extern int W[32];
#else
static const int W[32] = {20,   5,    30, -10, 10,   -5, 0, 0,  0,  0,
                          -200, -190, 0,  0,   -400, 0,  0, 10, 20, 5};
#endif

/* How many cards of each colour a hand has. */
struct suits {
    int counts[UNO_COLORS];
};

static int cards_among(const struct hand *hand, uint64_t faces)
{
    return count_bits(hand->held & faces) + count_bits(hand->spare & faces);
}

static int cards_of_color(const struct hand *hand, int color)
{
    const uint64_t faces = FACES_OF_COLOR(0);
    const int shift = UNO_RANKS * color;

    return count_bits((hand->held >> shift & faces) | (hand->spare >> shift & faces) << UNO_RANKS);
}

#define ACTION_FACES                                                                               \
    (FACES_OF_RANK(CR_UNO_SKIP) | FACES_OF_RANK(CR_UNO_REVERSE) | FACES_OF_RANK(CR_UNO_DRAW_TWO))

static int worth_of_colored(const struct uno *game, int seat, int card)
{
    const struct face *face = face_of(card);
    const int next = next_seat(game, seat);
    struct hand rest = game->hands[seat];

    remove_card(&rest, card);
    const uint64_t same_color = rest.held & FACES_OF_COLOR(face->color);
    const uint64_t same_symbol = rest.held & face->fits_on_it & ~WILD_FACES & ~same_color;
    const int length = cards_of_color(&rest, face->color);
    int worth = W[0] * (length < W[17] / 4 ? length : W[17] / 4) + W[1] * length;

    if (has_bit(ACTION_FACES, card)) {
        worth += same_color ? W[2] : same_symbol ? W[4] : W[3];
        worth += is_draw_two(card) ? W[6] : 0;
        worth += game->sizes[next] <= 2 ? W[7] + (is_draw_two(card) ? W[8] : 0) : 0;
        worth += same_color & ACTION_FACES ? W[20] : 0;
        worth += game->sizes[seat] <= 3 ? W[21] : 0;
    } else {
        worth += same_symbol ? W[5] : 0;
        worth += face->symbol == 0 ? W[9] : 0;
        worth += same_color & ACTION_FACES ? W[22] : 0;
        worth += same_color & ~ACTION_FACES ? W[23] : 0;
    }
    worth += face->color != game->color ? W[15] + (game->sizes[next] <= 2 ? W[24] : 0) : 0;
    worth += has_bit(rest.held, card) ? W[16] : 0;
    return worth;
}

static int worth_of_wild(const struct uno *game, int seat, int card)
{
    const bool is_threatened = game->sizes[next_seat(game, seat)] <= 2;

    if (card == CR_UNO_WILD_DRAW_FOUR) {
        return W[11] + (is_threatened ? W[13] : 0);
    }
    return W[10] + (is_threatened ? W[12] : 0);
}

static int best_color(const struct uno *game, int seat)
{
    int best = 0;
    int most = -1;

    for (int color = 0; color < UNO_COLORS; color++) {
        const int worth =
            W[18] * cards_of_color(&game->hands[seat], color) +
            W[19] * cards_among(&game->hands[seat], ACTION_FACES & FACES_OF_COLOR(color));
        if (worth > most) {
            most = worth;
            best = color;
        }
    }
    return best;
}

cr_move cri_uno_choose_by_rule(const cr_state *state, int seat, const struct bot *bot,
                               struct dice *dice)
{
    const struct uno *game = &state->uno;
    const int phase = game->match.phase;
    cr_move move;

    if (has_reflex(game, seat, &move)) {
        return move;
    }
    if (phase == CR_PHASE_COLOR)
        return CR_UNO_NAME_COLOR + best_color(game, seat);
    if (phase != CR_PHASE_PLAY && phase != CR_PHASE_DRAWN)
        return cri_uno_choose_eagerly(state, seat, bot, dice);
    const struct move_set legal = moves_on_turn(game, seat);
    const uint64_t cards = legal.low & ALL_FACES & ~bluffs(game, seat);
    move = has_bit(legal.low, CR_UNO_DRAW) ? CR_UNO_DRAW : CR_UNO_PASS;
    const int nx = game->sizes[next_seat(game, seat)], me = game->sizes[seat];
    int best = has_move(legal, move) && me > 1
                   ? (phase == CR_PHASE_PLAY ? W[14] : W[25]) + W[26] * (me < 8 ? me : 8) +
                         W[27] * (nx < 8 ? nx : 8)
                   : -100000;
    FOR_EACH_BIT(card, cards) {
        const int worth =
            is_wild(card) ? worth_of_wild(game, seat, card) : worth_of_colored(game, seat, card);
        if (worth > best) {
            best = worth;
            move = card;
        }
    }
    return move;
}
