#include "core/zones.h"

#include <string.h>

void cri_tally(const struct pile *pile, int copies[CARD_CODES])
{
    memset(copies, 0, CARD_CODES * sizeof *copies);
    for (int i = 0; i < pile->size; i++) {
        copies[pile->cards[i]]++;
    }
}

void cri_unnamed_cards(const struct pile *deck, const struct layout *layout, struct pile *unnamed)
{
    int16_t named[CARD_CODES] = {0};

    for (int zone = 0; zone < ZONES; zone++) {
        const struct pile *pile = &layout->zones[zone];
        for (int i = 0; i < pile->size; i++) {
            named[pile->cards[i]]++;
        }
    }
    unnamed->size = 0;
    for (int i = 0; i < deck->size; i++) {
        if (named[deck->cards[i]]-- <= 0) {
            add_to_pile(unnamed, deck->cards[i]);
        }
    }
}
