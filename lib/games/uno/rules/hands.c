/* Showing whole hands, and moving them. */
#include "games/uno/rules/rules.h"

/* Shows it to one seat, or to all if `to` is `CR_SEAT_NONE`. */
APART void show_hand(const struct uno *game, int seat, int to, struct events *log)
{
    tell_hand(game, CR_EVENT_SHOWN, seat, to, to < 0 ? EVERYONE : seers_of(game, seat) | BIT(to),
              log);
}

/* Each of `givers` gives its hand to its entry of `takers`. */
static void pass_hands(struct uno *game, uint64_t givers, const uint8_t *takers, struct events *log)
{
    struct hand hands[UNO_SEATS];
    uint8_t sizes[UNO_SEATS];

    memcpy(hands, game->hands, sizeof hands);
    memcpy(sizes, game->sizes, sizeof sizes);
    FOR_EACH_BIT(seat, givers) {
        game->hands[takers[seat]] = hands[seat];
        game->sizes[takers[seat]] = sizes[seat];
        tell_pair(log, CR_EVENT_HAND_MOVED, seat, takers[seat], sizes[seat]);
    }
    FOR_EACH_BIT(seat, givers) {
        tell_hand(game, CR_EVENT_RECEIVED, takers[seat], seat, seers_of(game, takers[seat]), log);
    }
    expose_after_move(game, givers, log);
}

void swap_hands(struct uno *game, int seat, int other, struct events *log)
{
    uint8_t takers[UNO_SEATS] = {0};

    takers[seat] = (uint8_t)other;
    takers[other] = (uint8_t)seat;
    pass_hands(game, BIT(seat) | BIT(other), takers, log);
}

void rotate_hands(struct uno *game, struct events *log)
{
    pass_hands(game, game->match.playing, game->match.neighbor[game->direction], log);
}

void shuffle_hands(struct uno *game, int player, struct events *log)
{
    struct pile pile;

    FOR_EACH_BIT(seat, game->match.playing) {
        tell(log, CR_EVENT_HAND_MOVED, seat, game->sizes[seat]);
    }
    /* The player's hand takes in the others, which puts all the cards in number order. */
    FOR_EACH_BIT(seat, game->match.playing & ~BIT(player)) {
        list_hand(game, seat, &pile);
        empty_hand(game, seat);
        for (int i = 0; i < pile.size; i++) {
            add_card(game, player, pile.cards[i]);
        }
    }
    list_hand(game, player, &pile);
    empty_hand(game, player);
    cri_shuffle_in_play(&game->match, pile.cards, pile.size);
    reveal_all(log, &pile);
    for (int i = 0, seat = player; i < pile.size; i++) {
        seat = left_of(&game->match, seat);
        add_card(game, seat, pile.cards[i]);
        tell_taken(game, CR_EVENT_RECEIVED, seat, pile.cards[i], 0, log);
    }
    expose_after_move(game, game->match.playing, log);
}
