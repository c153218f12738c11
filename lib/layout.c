#include "layout.h"

#include <string.h>

void cri_tally(const struct pile *pile, int copies[FACES])
{
    memset(copies, 0, FACES * sizeof *copies);
    for (int i = 0; i < pile->size; i++) {
        copies[pile->cards[i]]++;
    }
}

void cri_unnamed_cards(const struct pile *deck, const struct layout *layout, struct pile *unnamed)
{
    int named[FACES] = {0};

    for (int place = 0; place < PLACES; place++) {
        const struct pile *pile = &layout->places[place];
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
