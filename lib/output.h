/* Handing lists and structs to the caller, on the terms that the public headers give. */
#ifndef CRI_OUTPUT_H
#define CRI_OUTPUT_H

#include <string.h>

#include "layout.h"

static inline bool is_buffer(const void *buffer, size_t capacity, const size_t *count)
{
    return count && (buffer || capacity == 0);
}

/* Sets the count, and says whether that many entries may be written. */
static inline cr_status reserve(const void *buffer, size_t capacity, size_t *count, size_t needed)
{
    if (!is_buffer(buffer, capacity, count)) {
        return CR_ERR_NULL;
    }
    *count = needed;
    return needed > capacity ? CR_ERR_BUFFER : CR_OK;
}

static inline cr_status give_list(const void *list, size_t entries, size_t entry_size, void *buffer,
                                  size_t capacity, size_t *count)
{
    const cr_status status = reserve(buffer, capacity, count, entries);

    if (status == CR_OK && entries > 0) {
        memcpy(buffer, list, entries * entry_size);
    }
    return status;
}

static inline cr_status give_cards(const struct pile *pile, cr_card *cards, size_t capacity,
                                   size_t *count)
{
    const cr_status status = reserve(cards, capacity, count, (size_t)pile->size);

    for (int i = 0; status == CR_OK && i < pile->size; i++) {
        cards[i] = pile->cards[i] == UNSEEN ? CR_CARD_HIDDEN : pile->cards[i];
    }
    return status;
}

/* For a pointer to a struct that starts with its size. */
#define CHECK_SIZED(pointer)                                                                       \
    (!(pointer) ? CR_ERR_NULL : (pointer)->size < sizeof *(pointer) ? CR_ERR_STRUCT_SIZE : CR_OK)

#endif
