/* The cut, the deal and the opening card. */
#include "games/uno/rules/rules.h"

static int points_of(int card)
{
    return face_of(card)->points;
}

static void gather_and_shuffle(struct uno *game)
{
    uint8_t deck[UNO_CARDS];

    memset(game->hands, 0, game->match.players * sizeof *game->hands);
    memset(game->sizes, 0, sizeof game->sizes);
    memset(game->piles, 0, sizeof game->piles);
    game->discard_size = 0;
    game->draw_size = (uint8_t)list_deck(game->rules.deck, deck);
    cri_shuffle_in_play(&game->match, deck, game->draw_size);
    memcpy(draw_pile(game), deck, game->draw_size);
}

static void deal_hands(struct uno *game, struct events *log)
{
    int seat = game->match.dealer;

    for (int left = game->rules.hand_size * count_bits(game->match.seated); left > 0; left--) {
        const int card = take_top(game);
        seat = left_of(&game->match, seat);
        give_card(game, seat, card);
        tell_taken(game, CR_EVENT_DEALT, seat, card, 0, log);
    }
}

/* The deal leaves eight cards or more, so one of them is no Wild Draw Four. */
static uint64_t opening_faces(struct uno *game)
{
    const uint64_t usual = ~BIT(CR_UNO_WILD_DRAW_FOUR);
    const uint64_t wanted = usual & faces_allowed_by(game->rules.opening_card);

    for (int i = 0; i < game->draw_size; i++) {
        if (has_bit(wanted, draw_pile(game)[i])) {
            return wanted;
        }
    }
    return usual;
}

static int turn_opening_card(struct uno *game, struct events *log)
{
    const uint64_t allowed = opening_faces(game);

    for (;;) {
        const uint8_t card = (uint8_t)take_top(game);
        tell_face_up(log, CR_EVENT_TURNED, CR_SEAT_NONE, card, face_of(card)->color);
        if (has_bit(allowed, card)) {
            discard(game, card);
            return card;
        }
        put_under_pile(game, &card, 1);
        tell_face_up(log, CR_EVENT_PUT_BACK, CR_SEAT_NONE, card, 0);
    }
}

static void open_play(struct uno *game, int card, struct events *log)
{
    const int dealer = game->match.dealer;
    const int first = left_of(&game->match, dealer);

    if (is_wild(card)) {
        wait_for(&game->match, first, CR_PHASE_COLOR, log);
        return;
    }
    switch (face_of(card)->symbol) {
    case CR_UNO_SKIP:
        miss_turn(game, first, log);
        break;
    case CR_UNO_REVERSE:
        reverse_if(game, true, log);
        start_turn(game,
                   game->rules.opening_reverse == OPENING_REVERSE_DEALER ? dealer
                                                                         : next_seat(game, dealer),
                   log);
        break;
    case CR_UNO_DRAW_TWO:
        pay_penalty(game, first, DRAW_TWO_PENALTY, log);
        break;
    default:
        start_turn(game, first, log);
    }
}

APART void deal_round(struct uno *game, struct events *log)
{
    struct match *match = &game->match;
    const bool needs_cut = match->dealer == CR_SEAT_NONE;

    if (needs_cut) {
        match->dealer = (int8_t)cri_cut(match, draw_pile(game), game->draw_size, points_of, log);
    }
    if (cri_begin_round(match, needs_cut, log)) {
        gather_and_shuffle(game);
    }
    game->direction = LEFT;
    deal_hands(game, log);
    open_play(game, turn_opening_card(game, log), log);
}
