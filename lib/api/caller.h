/* Checking a caller's arguments and handing results back, on the terms of the public headers. */
#ifndef CRI_CALLER_H
#define CRI_CALLER_H

#include "api/sized.h"
#include "core/memory.h"
#include "core/moves.h"
#include "core/view.h"
#include "text/reader.h"
#include "text/writer.h"

/* Why a pointer is no state, or no state of the game that a call is for. */
static inline cr_status state_fault(const cr_state *state)
{
    if (!state) {
        return CR_ERR_NULL;
    }
    return game_of(state) ? CR_ERR_WRONG_GAME : CR_ERR_NOT_A_STATE;
}

static inline cr_status check_state(const cr_state *state)
{
    return game_of(state) ? CR_OK : state_fault(state);
}

/* Whatever the move, a view gives the same answer. */
static inline cr_status check_in_full(const struct game *game, const cr_state *state, int *seat,
                                      cr_move move)
{
    if (!game) {
        return state_fault(state);
    }
    return is_view(&state->match) ? CR_ERR_HIDDEN : check_move(game, state, seat, move);
}

static inline bool is_viewer(const struct match *match, int viewer)
{
    return viewer == CR_SPECTATOR || viewer == CR_ALL_SEEING || is_seat(match, viewer);
}

static inline bool is_of_family(const cr_state *state, cr_game family)
{
    return game_of(state) && game_of(state)->family == family;
}

static inline cr_status check_memory(const cr_memory *memory)
{
    if (!memory) {
        return CR_ERR_NULL;
    }
    return game_remembered(memory) ? CR_OK : CR_ERR_NOT_A_MEMORY;
}

/* Whether a memory is that of a seat as it sees a state now. The state must yield that view. */
static inline cr_status check_memory_fits(const cr_memory *memory, const cr_state *state, int seat)
{
    cr_state view;
    cr_state recalled;

    if (!game_remembered(memory)) {
        return check_memory(memory);
    }
    cri_view(state, seat, &view);
    return cri_recall(memory, &view, &recalled);
}

/* Whether a memory of one family's games can be asked about a seat. */
static inline cr_status check_seat_remembered(const cr_memory *memory, cr_game family, int seat)
{
    if (!game_remembered(memory)) {
        return check_memory(memory);
    }
    if (!is_of_family(&memory->table, family)) {
        return CR_ERR_WRONG_GAME;
    }
    return is_seat(&memory->table.match, seat) ? CR_OK : CR_ERR_NO_SUCH_SEAT;
}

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

static inline cr_status give_seats(const uint8_t *list, int entries, int32_t *seats,
                                   size_t capacity, size_t *count)
{
    const cr_status status = reserve(seats, capacity, count, (size_t)entries);

    for (int i = 0; status == CR_OK && i < entries; i++) {
        seats[i] = list[i];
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

/* Copies all that was written. */
static inline cr_status give_text(struct writer *writer, char *text, size_t capacity,
                                  size_t *length)
{
    const cr_status status =
        give_list(cri_written(writer), writer->length + 1, 1, text, capacity, length);

    if (status != CR_ERR_NULL) {
        *length = writer->length;
    }
    return status;
}

/* Every call that reads a text starts with one of these, and returns `close_text`. */
static inline bool can_report(struct reader *reader, const cr_error *error)
{
    *reader = (struct reader){0};
    return cri_require(reader, error ? CHECK_SIZED(cr_error, error) : CR_OK);
}

static inline bool open_string(struct reader *reader, const char *text, const cr_error *error)
{
    return can_report(reader, error) && cri_open_string(reader, text);
}

static inline bool is_in_range(struct reader *reader, const char *key, int64_t number, int low,
                               int high)
{
    return (number >= low && number <= high) ||
           cri_fail(reader, CR_ERR_RANGE, NULL, key, "%s must be from %d to %d", key, low, high);
}

/* Returns how the reading went, and passes any report on. */
static inline cr_status close_text(const struct reader *reader, cr_error *error)
{
    if (reader->error.status != CR_OK && CHECK_SIZED(cr_error, error) == CR_OK) {
        GIVE_SIZED(error, &reader->error);
    }
    return reader->error.status;
}

#endif
