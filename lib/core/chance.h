/* Letting a caller say what is drawn. The rules tell the log just before they look at a shuffled
 * card, and the caller's next choice is swapped into that place. An ordinary log ignores them.
 *
 * The cards of the draw pile whose order nothing has depended on yet are loose:
 *
 *     | settled, from the top | loose | settled, down to the bottom |
 *
 * They are counted from the bottom, so taking the top card needs no bookkeeping. */
#ifndef CRI_CHANCE_H
#define CRI_CHANCE_H

#include "core/zones.h"

struct chance {
    const int32_t *chosen;
    size_t chosen_count;
    size_t used;
    int loose;
    int bottom;
    bool is_impossible;  /* a chosen card was not among those that could come */
    struct pile options; /* for the first card that has not been chosen; empty if there is none */
};

/* Brings the next chosen card to `cards[place]`, from anywhere among the `count` cards. */
void cri_choose(struct chance *chance, uint8_t *cards, int count, int place);

/* Settles the first `count` cards of a pile of `size`. */
void cri_settle_top(struct chance *chance, uint8_t *pile, int size, int count);

/* Settles the card at `place` of a pile of `size`, which is about to leave it. */
void cri_settle_pick(struct chance *chance, uint8_t *pile, int size, int place);

static inline bool is_choosing(const struct events *log)
{
    return log && log->chance;
}

static inline int settled_on_top(const struct chance *chance, int size)
{
    return size - chance->loose - chance->bottom;
}

static inline void reveal_top(struct events *log, uint8_t *pile, int size, int count)
{
    if (is_choosing(log)) {
        cri_settle_top(log->chance, pile, size, count);
    }
}

static inline void reveal_pick(struct events *log, uint8_t *pile, int size, int place)
{
    if (is_choosing(log)) {
        cri_settle_pick(log->chance, pile, size, place);
    }
}

/* For shuffled cards that are not the draw pile. */
static inline void reveal_all(struct events *log, struct pile *cards)
{
    for (int i = 0; is_choosing(log) && i < cards->size; i++) {
        cri_choose(log->chance, cards->cards + i, cards->size - i, 0);
    }
}

static inline void note_new_pile(struct events *log, int size)
{
    if (is_choosing(log)) {
        log->chance->loose = size;
        log->chance->bottom = 0;
    }
}

static inline void note_put_under(struct events *log, int count)
{
    if (is_choosing(log)) {
        log->chance->bottom += count;
    }
}

static inline void note_turned_over(struct events *log, int size)
{
    if (is_choosing(log)) {
        log->chance->bottom = settled_on_top(log->chance, size);
    }
}

#endif
