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

/* A seat is a danger with so few cards. */
enum { DANGEROUS_HAND = 2, LARGE_HAND = 8, NEARLY_OUT = 3 };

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

int cards_with(const struct uno *game, int seat, uint64_t faces)
{
    const struct hand *hand = &game->hands[seat];
    int count = 0;

    if (is_classic(game)) {
        const int shift = lowest_bit(faces | BIT(63));
        return count_bits((hand->held & faces) >> shift | (hand->spare[0] & faces) >> shift << 32);
    }
    FOR_EACH_BIT(face, hand->held & faces) {
        count += copies_held(game, seat, face);
    }
    return count;
}

static int advice_on(const struct uno *game, int seat, int move)
{
    return edition_of(game)->advise ? edition_of(game)->advise(game, seat, move) : 0;
}

/* How many cards fewer the seat would hold for the hands that this card moves. */
static int cards_shed_by(const struct outlook *outlook, const struct face *face)
{
    const struct uno *game = outlook->game;
    const int kept = game->sizes[outlook->seat] - 1;
    const bool moves_hands = game->rules.seven_zero;
    const uint64_t steps = steps_on(&game->rules, face);
    const int by_swapping = kept - game->sizes[leading_opponent(game, outlook->seat)];

    if (face->symbol == CR_SYMBOL_SWAP) {
        return by_swapping > 0 ? by_swapping : 0;
    }
    if ((moves_hands && is_number(face, 7)) || has_bit(steps, STEP_SWAP)) {
        return by_swapping;
    }
    if ((moves_hands && is_number(face, 0)) || has_bit(steps, STEP_ROTATE)) {
        return kept - game->sizes[game->match.neighbor[!game->direction][outlook->seat]];
    }
    return face->symbol == CR_SYMBOL_SHUFFLE || has_bit(steps, STEP_SHUFFLE) ? by_swapping / 2 : 0;
}

static int worth_of_colored(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    const struct side *side = side_up(game);
    const struct face *face = face_at(game, card);
    const struct taste *taste = outlook->taste;
    const uint64_t color = faces_of_color(game, face->color);
    const uint64_t is_only_copy = is_classic(game)
                                      ? !has_bit(game->hands[outlook->seat].spare[0], card)
                                      : copies_held(game, outlook->seat, card) == 1;
    const uint64_t rest = game->hands[outlook->seat].held ^ is_only_copy << card;
    const bool links = (rest & face->fits_on_it & ~side->wilds & ~color) != 0;
    int worth = taste->per_card_of_its_color * (cards_with(game, outlook->seat, color) - 1);

    worth += rest & color ? 0 : taste->emptying_a_color;
    if (face->symbol != CR_SYMBOL_NUMBER) {
        worth += links && !(rest & color) ? taste->action_that_links : taste->action;
    } else {
        worth += links ? FOR_BREAKING_A_LINK : 0;
        worth += rest & color & ~side->numbers ? FOR_BARING_AN_ACTION : 0;
    }
    if (face->color != game->color) {
        worth += outlook->is_in_danger ? FOR_CHANGING_COLOR_IN_DANGER : FOR_CHANGING_COLOR;
    }
    return worth;
}

/* What the house rules add: cards that go down together, and those that must not be left to last.
 */
static int worth_by_house_rules(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    const uint64_t others = game->hands[outlook->seat].held & ~just(card).low;
    int worth = 0;

    if (game->rules.multi_play && invites_more(game, outlook->seat, card)) {
        worth += PER_CARD_PLAYED_WITH_IT *
                 count_bits(others & face_at(game, card)->fits_on_it & side_up(game)->numbers);
    }
    if (!has_move(faces_allowed_by(game, game->rules.last_card), card) &&
        game->sizes[outlook->seat] <= NEARLY_OUT) {
        worth += FOR_A_CARD_THAT_CANNOT_BE_LAST;
    }
    return worth;
}

static int worth_of_card(const struct outlook *outlook, int card)
{
    const struct uno *game = outlook->game;
    const struct face *face = face_at(game, card);
    int worth = is_wild(face) ? outlook->taste->wild : worth_of_colored(outlook, card);

    if (is_wild(face) && is_draw_card(face) && outlook->is_in_danger) {
        worth += FOR_A_DRAW_FOUR_IN_DANGER;
    }
    if (face->symbol > CR_SYMBOL_WILD || game->rules.seven_zero) {
        worth += PER_CARD_SHED_BY_MOVING_HANDS * cards_shed_by(outlook, face);
    }
    if (RARELY(game->rules.multi_play | game->rules.last_card)) {
        worth += worth_by_house_rules(outlook, card);
    }
    return worth + advice_on(game, outlook->seat, card);
}

/* With a large hand, a wild is better kept for the end, even at the price of one card. */
static int worth_of_waiting(const struct uno *game, int seat)
{
    const bool is_drawing = game->match.phase == CR_PHASE_PLAY;

    if (is_drawing && game->rules.draw_until) {
        return INT32_MIN;
    }
    return (is_drawing ? FOR_DRAWING : FOR_KEEPING_A_DRAWN_CARD) +
           PER_CARD_HELD_WHEN_WAITING * smaller(game->sizes[seat], LARGE_HAND);
}

static int take_turn(const struct uno *game, int seat, struct dice *dice)
{
    const struct move_set legal = game->match.phase == CR_PHASE_PLAY
                                      ? moves_in_play(game, seat)
                                      : moves_after_drawing(game, seat);
    const int next = next_seat(game, seat);
    struct move_set cards = cards_in(game, legal);
    int best = has_move(legal, ACT_DRAW) ? ACT_DRAW : ACT_PASS;

    if (RARELY(game->rules.draw_four == DRAW_FOUR_CHALLENGE &&
               (cards.low & bluffs_of(game, seat)))) {
        if (dares_to_bluff(game, seat, dice)) {
            return lowest_bit(bluffs_of(game, seat));
        }
        cards.low &= ~bluffs_of(game, seat);
    }
    if (!has_any(cards) || game->sizes[seat] == 1) {
        return has_any(cards) ? first_move(cards) : best;
    }
    /* One coloured card leaves nothing to weigh. */
    if (!has_any(after_first(cards)) && (cards.low & ~side_up(game)->wilds) &&
        !game->rules.seven_zero) {
        return first_move(cards);
    }
    const struct outlook outlook = {
        game, next_seat(game, next) == seat ? &head_to_head : &at_a_full_table, seat,
        game->sizes[next] <= DANGEROUS_HAND};
    int most = has_move(legal, best) ? worth_of_waiting(game, seat) : INT32_MIN;
    FOR_EACH_MOVE(card, cards) {
        const int worth = worth_of_card(&outlook, card);
        best = worth > most ? card : best;
        most = worth > most ? worth : most;
    }
    return best;
}

/* Number cards count double, since the actions are being saved. */
static int strength_in(const struct uno *game, int seat, int color)
{
    const uint64_t faces = faces_of_color(game, color);

    return cards_with(game, seat, faces) + cards_with(game, seat, faces & side_up(game)->numbers);
}

/* A partner's hand counts too, if it is open. */
static int name_longest_color(const struct uno *game, int seat)
{
    int best = 0;
    int most = INT32_MIN;

    for (int color = 0; color < UNO_COLORS; color++) {
        int worth = advice_on(game, seat, ACT_COLOR + color);
        FOR_EACH_BIT(member, seers_of(game, seat)) {
            worth += strength_in(game, member, color);
        }
        best = worth > most ? color : best;
        most = worth > most ? worth : most;
    }
    return ACT_COLOR + best;
}

/* Every card of the number goes down, and the one of the longest colour goes last. */
static int lay_more(const struct uno *game, int seat)
{
    int best = ACT_DONE;
    int least = INT32_MAX;

    FOR_EACH_BIT(card, moves_for_more(game, seat).low) {
        const int strength = strength_in(game, seat, face_at(game, card)->color);
        best = strength < least ? card : best;
        least = smaller(least, strength);
    }
    return best;
}

static int pick_on_leader(const struct uno *game, int seat)
{
    const int leader = leading_opponent(game, seat);
    const bool may_decline = has_move(moves_for_target(game, seat), ACT_PASS);

    return may_decline && game->sizes[leader] >= game->sizes[seat] ? ACT_PASS : ACT_TARGET + leader;
}

static int respond(const struct uno *game, int seat, struct dice *dice)
{
    const struct move_set legal = moves_in_response(game, seat);

    if (has_any(cards_in(game, legal))) {
        return first_move(legal);
    }
    return has_move(legal, ACT_CHALLENGE) &&
                   dares_to_challenge(game, seat, game->sizes[game->player], dice)
               ? ACT_CHALLENGE
               : ACT_ACCEPT;
}

int move_on_turn_by_rule(const struct uno *game, int seat, struct dice *dice)
{
    if (game->match.phase == CR_PHASE_PLAY || game->match.phase == CR_PHASE_DRAWN) {
        return take_turn(game, seat, dice);
    }
    switch (game->match.phase) {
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

static int move_by_rule(const struct uno *game, int seat, struct dice *dice)
{
    int move;

    return has_reflex(game, seat, &move) ? move : move_on_turn_by_rule(game, seat, dice);
}

APART static int move_by_rule_in_any_edition(const struct uno *game, int seat, struct dice *dice)
{
    return move_by_rule(game, seat, dice);
}

FLATTEN cr_move cri_uno_choose_by_rule(const cr_state *state, int seat, const struct bot *bot,
                                       const cr_memory *memory, struct dice *dice)
{
    const struct uno *game = as_uno(state);

    (void)bot;
    (void)memory;
    if (!is_classic(game)) {
        return public_move(game, move_by_rule_in_any_edition(game, seat, dice));
    }
    assume_game(game, CR_GAME_UNO);
    return public_move(game, move_by_rule(game, seat, dice));
}

FLATTEN static uint32_t play_on_by_rule(cr_state *state, const struct bot *seated,
                                        struct dice *dice, struct shared_decks *decks,
                                        uint32_t max_moves)
{
    struct uno *game = edit_uno(state);
    const uint64_t seats = seats_of_bot(seated, game->match.players, cri_uno_choose_by_rule);
    uint32_t moves = 0;

    for (; moves < max_moves && has_free_turn(game, seats); moves++) {
        const int seat = game->match.turn;
        restate_game(game, CR_GAME_UNO);
        make_simulated_move(game, seat, move_on_turn_by_rule(game, seat, dice), decks);
    }
    return moves;
}

bot_short_cut *cri_uno_heuristic_short_cut(const cr_state *rules)
{
    return is_classic(as_uno(rules)) && allows_short_cuts(as_uno(rules)) ? play_on_by_rule : NULL;
}
