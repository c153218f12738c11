#include "core/chance.h"

#include <string.h>

/* When the choices run out or fail, the move goes on with the cards as they lie, for nothing. */
void cri_choose(struct chance *chance, uint8_t *cards, int count, int place)
{
    if (chance->used == chance->chosen_count) {
        if (chance->options.size == 0) {
            memcpy(chance->options.cards, cards, (size_t)count);
            chance->options.size = count;
        }
        return;
    }
    const int32_t card = chance->chosen[chance->used++];
    for (int i = 0; i < count; i++) {
        if (cards[i] == card) {
            cards[i] = cards[place];
            cards[place] = (uint8_t)card;
            return;
        }
    }
    chance->is_impossible = true;
}

void cri_settle_top(struct chance *chance, uint8_t *pile, int size, int count)
{
    for (int top = settled_on_top(chance, size); top < count && chance->loose > 0; top++) {
        cri_choose(chance, pile + top, chance->loose--, 0);
    }
    if (chance->loose == 0) {
        chance->bottom = 0; /* the whole pile now counts as the top, and may be drawn */
    }
}

void cri_settle_pick(struct chance *chance, uint8_t *pile, int size, int place)
{
    const int top = settled_on_top(chance, size);

    if (place >= top + chance->loose) {
        chance->bottom--;
    } else if (place >= top) {
        cri_choose(chance, pile + top, chance->loose--, place - top);
    }
}
