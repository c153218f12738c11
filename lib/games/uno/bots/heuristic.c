/* The UNO bot that plays by rules of thumb. Each gives a move some worth, and the best is made. */
#include "games/uno/bots/bots.h"

/* What each trait of a move is worth. */
struct taste {
    int per_card_of_its_color;
    int emptying_a_color;
    int action;
    int action_that_links; /* its symbol leads on to another colour */
    int wild;
};

/* These were tuned in play against `eager`. Head to head it pays to hoard wilds for the end. */
static const struct taste head_to_head = {3, 10, -20, 0, -78};
static const struct taste at_a_full_table = {19, -6, -15, 16, -46};

enum {
    FOR_BREAKING_A_LINK = -5,
    FOR_BARING_AN_ACTION = -22,
    FOR_CHANGING_COLOR = -6,
    FOR_CHANGING_COLOR_IN_DANGER = -54,
    FOR_A_DRAW_FOUR_IN_DANGER = 40,
    FOR_DRAWING = -120,
    FOR_KEEPING_A_DRAWN_CARD = -104,
    PER_CARD_HELD_WHEN_WAITING = 8,
    PER_CARD_SHED_BY_MOVING_HANDS = 30,
    PER_CARD_PLAYED_WITH_IT = 40,
    FOR_A_CARD_THAT_CANNOT_BE_LAST = 100
};

/* A seat is a danger with so few cards, and a Draw Four from a hand so large is suspect. */
enum { DANGEROUS_HAND = 2, SUSPECT_HAND = 7, LARGE_HAND = 8, NEARLY_OUT = 3 };

/* What the rules of thumb look at. */
struct outlook {
    const struct uno *game;
    const struct taste *taste;
    int seat;
    bool is_in_danger;
};

/* The opponent with the fewest cards. */
static int leading_opponent(const struct uno *game, int seat)
{
    int leader = next_seat(game, seat);

    for (int other = next_seat(game, leader); other != seat; other = next_seat(game, other)) {
        if (game->sizes[other] < game->sizes[leader] && other != partner_of(game, seat)) {
            leader = other;
        }
    }
    return leader;
}

static int cards_of_color(const struct hand *hand, int color, uint64_t faces)
{
    const uint64_t mask = FACES_OF_COLOR(color) & faces;
    const int shift = UNO_RANKS * color;

    return count_bits((hand->held & mask) >> shift | (hand->spare & mask) >> shift << UNO_RANKS);
}

/* How many cards fewer the seat would hold for the hands that this card moves. */
static int cards_shed_by(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    const int kept = game->sizes[outlook->seat] - 1;
    const int symbol = game->rules.seven_zero ? face_of(card)->symbol : -1;
    const uint64_t steps = steps_on(&game->rules, card);
    const int by_swapping = kept - game->sizes[leading_opponent(game, outlook->seat)];

    if (card == CR_UNO_WILD_SWAP) {
        return by_swapping > 0 ? by_swapping : 0;
    }
    if (symbol == 7 || has_bit(steps, STEP_SWAP)) {
        return by_swapping;
    }
    if (symbol == 0 || has_bit(steps, STEP_ROTATE)) {
        return kept - game->sizes[game->match.neighbor[!game->direction][outlook->seat]];
    }
    return card == CR_UNO_WILD_SHUFFLE || has_bit(steps, STEP_SHUFFLE) ? by_swapping / 2 : 0;
}

static int worth_of_colored(const struct outlook *outlook, int card)
{
    const struct face *face = face_of(card);
    const struct taste *taste = outlook->taste;
    struct hand rest = outlook->game->hands[outlook->seat];

    remove_card(&rest, card);
    const uint64_t same_color = rest.held & FACES_OF_COLOR(face->color);
    const bool links = (rest.held & face->fits_on_it & ~WILD_FACES & ~same_color) != 0;
    int worth = taste->per_card_of_its_color * cards_of_color(&rest, face->color, ALL_FACES);

    worth += same_color ? 0 : taste->emptying_a_color;
    if (has_bit(ACTION_FACES, card)) {
        worth += links && !same_color ? taste->action_that_links : taste->action;
    } else {
        worth += links ? FOR_BREAKING_A_LINK : 0;
        worth += same_color & ACTION_FACES ? FOR_BARING_AN_ACTION : 0;
    }
    if (face->color != outlook->game->color) {
        worth += outlook->is_in_danger ? FOR_CHANGING_COLOR_IN_DANGER : FOR_CHANGING_COLOR;
    }
    return worth;
}

/* What the house rules add: cards that go down together, and those that must not be left to last.
 */
static int worth_by_house_rules(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    const uint64_t others = game->hands[outlook->seat].held & ~BIT(card);
    int worth = 0;

    if (game->rules.multi_play && invites_more(game, outlook->seat, card)) {
        worth +=
            PER_CARD_PLAYED_WITH_IT * count_bits(others & FACES_OF_RANK(face_of(card)->symbol));
    }
    if (!has_bit(faces_allowed_by(game->rules.last_card), card) &&
        game->sizes[outlook->seat] <= NEARLY_OUT) {
        worth += FOR_A_CARD_THAT_CANNOT_BE_LAST;
    }
    return worth;
}

static int worth_of_card(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    int worth = is_wild(card) ? outlook->taste->wild : worth_of_colored(outlook, card);

    if (card == CR_UNO_WILD_DRAW_FOUR && outlook->is_in_danger) {
        worth += FOR_A_DRAW_FOUR_IN_DANGER;
    }
    if (card > CR_UNO_WILD_DRAW_FOUR || game->rules.seven_zero) {
        worth += PER_CARD_SHED_BY_MOVING_HANDS * cards_shed_by(outlook, card);
    }
    if (RARELY(game->rules.multi_play | game->rules.last_card)) {
        worth += worth_by_house_rules(outlook, card);
    }
    return worth;
}

/* With a large hand, a wild is better kept for the end, even at the price of a draw. */
static int worth_of_waiting(const struct uno *game, int seat)
{
    const int held = game->sizes[seat] < LARGE_HAND ? game->sizes[seat] : LARGE_HAND;

    return (game->match.phase == CR_PHASE_PLAY ? FOR_DRAWING : FOR_KEEPING_A_DRAWN_CARD) +
           PER_CARD_HELD_WHEN_WAITING * held;
}

static cr_move take_turn(const struct uno *game, int seat)
{
    const struct move_set legal = moves_on_turn(game, seat);
    const uint64_t barred = game->rules.draw_four == DRAW_FOUR_FREE ? 0 : bluffs(game, seat);
    const uint64_t cards = legal.low & ALL_FACES & ~barred;
    const int next = next_seat(game, seat);
    cr_move best = has_bit(legal.low, CR_UNO_DRAW) ? CR_UNO_DRAW : CR_UNO_PASS;

    if (!cards || game->sizes[seat] == 1) {
        return cards ? lowest_bit(cards) : best;
    }
    /* One coloured card leaves nothing to weigh. */
    if (!(cards & (cards - 1)) && !(cards & WILD_FACES) && !game->rules.seven_zero) {
        return lowest_bit(cards);
    }
    const struct outlook outlook = {
        game, next_seat(game, next) == seat ? &head_to_head : &at_a_full_table, seat,
        game->sizes[next] <= DANGEROUS_HAND};
    int most = has_move(legal, best) ? worth_of_waiting(game, seat) : INT32_MIN;
    FOR_EACH_BIT(card, cards) {
        const int worth = worth_of_card(&outlook, card);
        best = worth > most ? card : best;
        most = worth > most ? worth : most;
    }
    return best;
}

/* Number cards count double, since the actions are being saved. */
static int strength_in(const struct hand *hand, int color)
{
    return cards_of_color(hand, color, ALL_FACES) + cards_of_color(hand, color, ~ACTION_FACES);
}

/* A partner's hand counts too, if it is open. */
static cr_move name_longest_color(const struct uno *game, int seat)
{
    int best = 0;
    int most = 0;

    for (int color = 0; color < UNO_COLORS; color++) {
        int worth = 0;
        FOR_EACH_BIT(member, seers_of(game, seat)) {
            worth += strength_in(&game->hands[member], color);
        }
        best = worth > most ? color : best;
        most = worth > most ? worth : most;
    }
    return CR_UNO_NAME_COLOR + best;
}

/* Every card of the number goes down, and the one of the longest colour goes last. */
static cr_move lay_more(const struct uno *game, int seat)
{
    cr_move best = CR_UNO_DONE;
    int least = INT32_MAX;

    FOR_EACH_BIT(card, moves_for_more(game, seat).low) {
        const int strength = strength_in(&game->hands[seat], face_of(card)->color);
        best = strength < least ? card : best;
        least = smaller(least, strength);
    }
    return best;
}

static cr_move pick_on_leader(const struct uno *game, int seat)
{
    const int leader = leading_opponent(game, seat);
    const bool may_decline = has_move(moves_for_target(game, seat), CR_UNO_PASS);

    return may_decline && game->sizes[leader] >= game->sizes[seat] ? CR_UNO_PASS
                                                                   : CR_UNO_TARGET + leader;
}

static cr_move respond(const struct uno *game, int seat, struct dice *dice)
{
    const struct move_set legal = moves_in_response(game, seat);

    if (legal.low) {
        return lowest_bit(legal.low);
    }
    const bool is_suspicious = has_move(legal, CR_UNO_CHALLENGE) &&
                               game->sizes[game->player] >= SUSPECT_HAND &&
                               roll_below(dice, 3) == 0;
    return is_suspicious ? CR_UNO_CHALLENGE : CR_UNO_ACCEPT;
}

FLATTEN cr_move cri_uno_choose_by_rule(const cr_state *state, int seat, const struct bot *bot,
                                       struct dice *dice)
{
    const struct uno *game = as_uno(state);
    cr_move move;

    (void)bot;
    if (has_reflex(game, seat, &move)) {
        return move;
    }
    switch (game->match.phase) {
    case CR_PHASE_PLAY:
    case CR_PHASE_DRAWN:
        return take_turn(game, seat);
    case CR_PHASE_COLOR:
        return name_longest_color(game, seat);
    case CR_PHASE_MORE:
        return lay_more(game, seat);
    case CR_PHASE_TARGET:
        return pick_on_leader(game, seat);
    case CR_PHASE_RESPOND:
        return respond(game, seat, dice);
    default:
        return eager_move_on_turn(game, seat, dice, select_bit);
    }
}
