/* The cut, the deal and the opening card. */
#include "core/decks.h"
#include "games/uno/rules/rules.h"

static int points_of(const struct match *match, int card)
{
    return face_numbered(game_of((const cr_state *)match), card)->points;
}

static void gather_and_shuffle(struct uno *game, struct shared_decks *decks)
{
    struct pile room;
    const struct pile *deck = cri_shuffle_deck((cr_state *)game, decks, &room);

    memset(game->hands, 0, game->match.players * sizeof *game->hands);
    memset(game->sizes, 0, sizeof game->sizes);
    memset(game->piles, 0, sizeof game->piles);
    game->discard_size = 0;
    game->aside_size = 0;
    game->draw_size = (uint8_t)deck->size;
    memcpy(draw_pile(game), deck->cards, game->draw_size);
}

FLATTEN static void deal_hands(struct uno *game, struct events *log)
{
    const int due = game->rules.hand_size * count_bits(game->match.seated);
    int seat = game->match.dealer;

    reveal_draws(game, due, log);
    for (int left = due; left > 0; left--) {
        const int card = take_top(game);
        seat = left_of(&game->match, seat);
        add_card(game, seat, card);
        tell_taken(game, CR_EVENT_DEALT, seat, card, 0, log);
    }
}

/* The deal leaves eight cards or more, so one of them is no wild that could be a bluff. */
static struct move_set opening_faces(const struct uno *game)
{
    const struct move_set usual = {~side_up(game)->bluffs, HIGH_FACES};
    struct move_set wanted = faces_allowed_by(game, game->rules.opening_card);

    wanted.low &= usual.low;
    for (int i = 0; game->rules.opening_card != ANY_CARD && i < game->draw_size; i++) {
        if (has_move(wanted, face_on(game, game->piles[pile_start(game) + i]))) {
            return wanted;
        }
    }
    return usual;
}

static void turn_opening_card(struct uno *game, struct events *log)
{
    const struct move_set allowed = opening_faces(game);

    for (;;) {
        reveal_draws(game, 1, log);
        const uint8_t card = (uint8_t)take_top(game);
        const int face = face_on(game, card);
        tell_face(game, CR_EVENT_TURNED, CR_SEAT_NONE, face, log);
        if (has_move(allowed, face)) {
            discard(game, card, face);
            return;
        }
        put_under_pile(game, &card, 1, log);
        tell_face_up(log, CR_EVENT_PUT_BACK, CR_SEAT_NONE, face_at(game, face)->number, 0);
    }
}

/* For a card that has no effect: the seat names a colour if none is in force, and plays. */
void lead(struct uno *game, int seat, struct events *log)
{
    settle_card(game, log);
    wait_for(&game->match, seat, game->color == CR_COLOR_NONE ? CR_PHASE_COLOR : CR_PHASE_PLAY,
             log);
}

static void open_play(struct uno *game, struct events *log)
{
    const struct edition *edition = edition_of(game);
    const int dealer = game->match.dealer;
    const int first = left_of(&game->match, dealer);

    if (edition->open_with && edition->open_with(game, log)) {
        return;
    }
    switch (is_wild(top_face(game)) ? CR_SYMBOL_WILD : top_face(game)->symbol) {
    case CR_SYMBOL_SKIP:
        miss_turn(game, first, log);
        break;
    case CR_SYMBOL_REVERSE:
        reverse_if(game, true, log);
        start_turn(game,
                   game->rules.opening_reverse == OPENING_REVERSE_DEALER ? dealer
                                                                         : next_seat(game, dealer),
                   log);
        break;
    case CR_SYMBOL_DRAW:
        draw_cards(game, first, top_face(game)->figure, CR_DRAW_PENALTY, log);
        lose_turn(game, first, log);
        break;
    default:
        lead(game, first, log);
    }
}

static void start_round(struct uno *game, struct shared_decks *decks, struct events *log)
{
    struct match *match = &game->match;
    const bool needs_cut = match->dealer == CR_SEAT_NONE;

    game->side = 0;
    game->direction = LEFT;
    if (game->benched_count > 0) {
        memset(game->benched, 0, sizeof game->benched);
        game->benched_count = 0;
        cri_set_playing(match, match->seated);
    }
    if (needs_cut) {
        match->dealer = (int8_t)cri_cut(match, draw_pile(game), game->draw_size, points_of, log);
    }
    if (cri_begin_round(match, needs_cut, log)) {
        gather_and_shuffle(game, decks);
        note_new_pile(log, game->draw_size);
    }
}

FLATTEN static void deal_classic_hands(struct uno *game)
{
    restate_game(game, CR_GAME_UNO);
    deal_hands(game, NULL);
}

APART void deal_round(struct uno *game, struct shared_decks *decks, struct events *log)
{
    start_round(game, decks, log);
    if (is_classic(game) && !log) {
        deal_classic_hands(game);
    } else {
        deal_hands(game, log);
    }
    turn_opening_card(game, log);
    open_play(game, log);
}
