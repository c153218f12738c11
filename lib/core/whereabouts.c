#include "core/whereabouts.h"

static int start_of_zone(const struct whereabouts *known, int zone)
{
    int start = 0;

    for (int before = 0; before < zone; before++) {
        start += known->sizes[before];
    }
    return start;
}

/* Opens or closes a gap at a place in a zone, and returns where that is. */
static uint8_t *resize_zone(struct whereabouts *known, int zone, int place, int change)
{
    const size_t at = (size_t)start_of_zone(known, zone) + (size_t)place;
    const size_t gap = (size_t)(change < 0 ? -change : change);
    uint8_t *cards = known->cards + at;

    if (change < 0) {
        memmove(cards, cards + gap, CR_MAX_CARDS - at - gap);
        memset(known->cards + CR_MAX_CARDS - gap, 0, gap);
    } else {
        memmove(cards + gap, cards, CR_MAX_CARDS - at - gap);
    }
    known->sizes[zone] = (uint8_t)(known->sizes[zone] + change);
    return cards;
}

void cri_get_zone(const struct whereabouts *known, int zone, struct pile *pile)
{
    pile->size = known->sizes[zone];
    memcpy(pile->cards, known->cards + start_of_zone(known, zone), (size_t)pile->size);
}

void cri_set_zone(struct whereabouts *known, int zone, const struct pile *pile)
{
    uint8_t *cards = resize_zone(known, zone, 0, pile->size - known->sizes[zone]);

    memcpy(cards, pile->cards, (size_t)pile->size);
    for (int i = 0; zone < ZONE_DRAW && i < pile->size; i++) {
        insert_in_order(cards, i, cards[i]);
    }
}

void cri_pack(const struct layout *layout, struct whereabouts *known)
{
    memset(known, 0, sizeof *known);
    for (int zone = 0; zone < ZONES; zone++) {
        if (layout->zones[zone].size > 0) {
            cri_set_zone(known, zone, &layout->zones[zone]);
        }
    }
}

void cri_unpack(const struct whereabouts *known, struct layout *layout)
{
    for (int zone = 0; zone < ZONES; zone++) {
        cri_get_zone(known, zone, &layout->zones[zone]);
    }
}

int cri_take_from(struct whereabouts *known, int zone, int place)
{
    if (place < 0 || place >= known->sizes[zone]) {
        return NO_SUCH_CARD;
    }
    const int card = known->cards[start_of_zone(known, zone) + place];
    resize_zone(known, zone, place, -1);
    return card;
}

void cri_put_into(struct whereabouts *known, int zone, int place, int card)
{
    const int size = known->sizes[zone];

    if (zone < ZONE_DRAW) {
        insert_in_order(resize_zone(known, zone, size, 1) - size, size, card);
    } else {
        *resize_zone(known, zone, place, 1) = (uint8_t)card;
    }
}

bool cri_strike_card(struct pile *pile, int card)
{
    uint8_t *found = card < 0 ? NULL : memchr(pile->cards, card, (size_t)pile->size);

    if (found) {
        memmove(found, found + 1, (size_t)(pile->cards + --pile->size - found));
    }
    return found != NULL;
}

int cri_join_cards(const struct game *game, int one, int other)
{
    if (one == NO_SUCH_CARD || other == NO_SUCH_CARD) {
        return NO_SUCH_CARD;
    }
    if (one == other || one == UNSEEN || other == UNSEEN) {
        return smaller(one, other);
    }
    return game->two_faced ? game->two_faced->join(one, other) : NO_SUCH_CARD;
}

/* Pairs cards off where one says all that the other does. `UNSEEN` pairs with any, so it waits. */
static void pair_off(const struct game *game, struct pile *told, struct pile *known,
                     bool takes_unseen, struct pile *joined)
{
    for (int i = told->size - 1; i >= 0; i--) {
        const int card = told->cards[i];
        for (int j = 0; j < known->size; j++) {
            const int match = known->cards[j];
            const int both = cri_join_cards(game, card, match);
            if ((both == card || both == match) && (takes_unseen || match != UNSEEN)) {
                add_to_pile(joined, both);
                cri_strike_card(known, match);
                told->cards[i] = told->cards[--told->size];
                break;
            }
        }
    }
}

bool cri_join_hands(const struct game *game, const struct pile *told, struct pile *known)
{
    struct pile joined = {0};
    struct pile news = {0};

    for (int i = 0; i < told->size; i++) {
        if (told->cards[i] != UNSEEN) {
            add_to_pile(cri_strike_card(known, told->cards[i]) ? &joined : &news, told->cards[i]);
        }
    }
    pair_off(game, &news, known, false, &joined);
    pair_off(game, &news, known, true, &joined);
    for (int i = 0; i < joined.size; i++) {
        add_to_pile(known, joined.cards[i]);
    }
    return news.size == 0;
}

void cri_return_to_pile(const struct game *game, struct whereabouts *known, int zone)
{
    struct pile pile;

    cri_get_zone(known, zone, &pile);
    for (int i = 0; i < pile.size; i++) {
        const int last = pile.cards[pile.size - 1];
        const bool is_placed =
            zone > ZONE_DRAW || is_wholly_known(game, last) || pile.cards[0] == last;
        const int card = cri_take_from(known, zone, 0);
        cri_put_into(known, ZONE_DRAW, known->sizes[ZONE_DRAW], is_placed ? card : UNSEEN);
    }
}
