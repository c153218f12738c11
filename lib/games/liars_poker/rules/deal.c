/* The cut, the deal, the common cards and the blind pick of a last card. */
#include "core/chance.h"
#include "core/decks.h"
#include "games/liars_poker/hooks.h"

static int worth_in_poker_cut(const struct match *match, int card)
{
    (void)match;
    return is_suited(card) ? rank_of(card) : 0;
}

static int cards_dealt_to(const struct poker *game, int seat)
{
    return game->rules.fan && game->counts[seat] == 1 ? 0 : game->counts[seat];
}

/* A hand while it is dealt: its cards as they come, and their faces as a set. */
struct new_hand {
    int seat;
    int size;
    uint8_t *place; /* in the state */
    uint64_t faces;
    uint8_t cards[CR_MAX_CARDS];
};

/* Unless there are twins, the set gives the order. */
static void put_in_order(const struct new_hand *hand)
{
    uint8_t *place = hand->place;
    int count = 0;

    FOR_EACH_BIT(face, hand->faces) {
        place[count++] = (uint8_t)face;
    }
    for (int i = 0; RARELY(count < hand->size) && i < hand->size; i++) {
        insert_in_order(place, i, hand->cards[i]);
    }
}

/* Gives the seats their sizes, and lists them from the dealer's left. Returns the cards due. */
static int plan_hands(struct poker *game, struct new_hand *hands)
{
    const int players = game->match.players;
    const int first = game->match.dealer + 1;
    int due = 0;

    for (int seat = 0; seat < players; seat++) {
        struct new_hand *hand = &hands[seat - first + (seat < first ? players : 0)];
        hand->seat = seat;
        hand->size = game->sizes[seat] = (uint8_t)cards_dealt_to(game, seat);
        hand->place = game->cards + due;
        hand->faces = 0;
        due += hand->size;
    }
    return due;
}

/* One card at a time, to each seat that is still due one. Which seats those are changes with every
 * round, so no branch hangs on it. */
static void deal_counts(struct poker *game, struct events *log)
{
    struct new_hand hands[CR_MAX_SEATS];
    const struct new_hand *end = hands + game->match.players;
    const int due = plan_hands(game, hands);
    const uint8_t *card = game->cards;

    reveal_top(log, game->cards, deck_size(&game->rules), due + game->rules.common_cards);
    for (int lap = 0; card < game->cards + due; lap++) {
        for (struct new_hand *hand = hands; hand < end && card < game->cards + due; hand++) {
            const bool is_due = lap < hand->size;
            hand->faces |= (uint64_t)is_due << *card;
            hand->cards[lap] = *card;
            tell_face_down(is_due ? log : NULL, CR_EVENT_DEALT, hand->seat, *card, 0);
            card += is_due;
        }
    }
    for (const struct new_hand *hand = hands; hand < end; hand++) {
        put_in_order(hand);
    }
}

/* They lie just after the hands, where the top of the pile was. */
static void turn_common_cards(struct poker *game, struct events *log)
{
    game->common_size = game->rules.common_cards;
    for (int i = 0; i < game->common_size; i++) {
        tell_face_up(log, CR_EVENT_COMMON, CR_SEAT_NONE, game->cards[cards_in_hands(game) + i], 0);
    }
}

static int opener(const struct poker *game)
{
    if (game->loser == CR_SEAT_NONE) {
        return game->match.dealer;
    }
    return is_in(&game->match, game->loser) ? game->loser : left_of(&game->match, game->loser);
}

static void pick_or_bid(struct poker *game, struct events *log)
{
    struct match *match = &game->match;
    int seat = match->dealer;

    do {
        seat = left_of(match, seat);
        if (game->sizes[seat] == 0) {
            wait_for(match, seat, CR_PHASE_PICK, log);
            return;
        }
    } while (seat != match->dealer);
    wait_for(match, opener(game), CR_PHASE_BID, log);
}

/* Until the first deal every card is in the pile, and after it they are all gathered. */
void cri_poker_deal(cr_state *state, struct shared_decks *decks, struct events *log)
{
    struct poker *game = edit_poker(state);
    struct match *match = &game->match;
    const bool needs_cut = match->dealer == CR_SEAT_NONE;
    const int size = deck_size(&game->rules);
    struct pile room;

    if (RARELY(needs_cut)) {
        const int top = cards_on_table(game);
        match->dealer =
            (int8_t)cri_cut(match, game->cards + top, size - top, worth_in_poker_cut, log);
    }
    if (cri_begin_round(match, needs_cut, log)) {
        memcpy(game->cards, cri_shuffle_deck(state, decks, &room)->cards, (size_t)size);
        note_new_pile(log, size);
    }
    cri_poker_forget_claims(game);
    deal_counts(game, log);
    turn_common_cards(game, log);
    pick_or_bid(game, log);
}

void cri_poker_pick(struct poker *game, int seat, int place, struct events *log)
{
    const int fan = cards_on_table(game);
    const int from = fan + place;
    const int to = hand_start(game, seat);

    reveal_pick(log, game->cards + fan, deck_size(&game->rules) - fan, place);
    const uint8_t card = game->cards[from];
    memmove(game->cards + to + 1, game->cards + to, (size_t)(from - to));
    game->cards[to] = card;
    game->sizes[seat] = 1;
    tell_face_down(log, CR_EVENT_PICKED, seat, card, place);
    pick_or_bid(game, log);
}
