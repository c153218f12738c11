/* The cut, the deal, the common cards and the blind pick of a last card. */
#include "core/chance.h"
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

static void deal_counts(struct poker *game, struct pile *pile, struct events *log)
{
    const struct match *match = &game->match;
    uint8_t *hands[CR_MAX_SEATS] = {0};
    int dealt = 0;
    int due = 0;

    for (int seat = 0; seat < match->players; seat++) {
        hands[seat] = game->cards + due;
        game->sizes[seat] = 0;
        due += cards_dealt_to(game, seat);
    }
    reveal_top(log, pile->cards, pile->size, due + game->rules.common_cards);
    for (int seat = left_of(match, match->dealer); dealt < due; seat = left_of(match, seat)) {
        if (game->sizes[seat] < cards_dealt_to(game, seat)) {
            const int card = pile->cards[dealt++];
            insert_in_order(hands[seat], game->sizes[seat]++, card);
            tell_face_down(log, CR_EVENT_DEALT, seat, card, 0);
        }
    }
    memcpy(game->cards + due, pile->cards + due, (size_t)(pile->size - due));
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

void cri_poker_deal(cr_state *state, struct events *log)
{
    struct poker *game = edit_poker(state);
    struct match *match = &game->match;
    const bool needs_cut = match->dealer == CR_SEAT_NONE;
    struct pile pile;

    cri_poker_get_cards(state, ZONE_DRAW, &pile);
    if (needs_cut) {
        match->dealer = (int8_t)cri_cut(match, pile.cards, pile.size, worth_in_poker_cut, log);
    }
    if (cri_begin_round(match, needs_cut, log)) {
        cri_poker_deck(state, &pile);
        cri_shuffle_in_play(match, pile.cards, pile.size);
        note_new_pile(log, pile.size);
    }
    cri_poker_forget_claims(game);
    deal_counts(game, &pile, log);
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
