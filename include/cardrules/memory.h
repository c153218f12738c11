/* What one seat remembers of a match. All of this header is since 1.1. */
#ifndef CARDRULES_MEMORY_H
#define CARDRULES_MEMORY_H

#include <cardrules/cardrules.h>

#ifdef __cplusplus
extern "C" {
#endif

/* # Memories */

/* What a seat, or the spectator, has learnt from its own events. Like a state it is a flat value:
 * `memcpy` copies it, equal memories have equal bytes, and it is saved as text. The library never
 * allocates one. Any `cr_memory_size()` bytes aligned as `uint64_t` will hold it. */
typedef struct cr_memory cr_memory;

/* The size of every memory, in bytes: a multiple of 8, and at most `CR_MAX_MEMORY`. */
enum { CR_MAX_MEMORY = 2048 };
CR_API size_t cr_memory_size(void);

/* Starts the memory of a seat or `CR_SPECTATOR`, for a new match that is yet to be dealt. */
CR_API cr_status cr_memory_init(const cr_rules *rules, int viewer, cr_memory *memory);

/* Starts a memory that knows what a view shows, for a position or a match that is under way. */
CR_API cr_status cr_memory_from_view(const cr_state *view, cr_memory *memory);

/* Writes the memory after `count` more events to `next`, which may be `memory`. They must be all
 * the events of one move, or of several in a row, as `cr_move_events` lists them for the memory's
 * viewer. Events that show another viewer's cards give `CR_ERR_OTHER_VIEWER`, and those that cannot
 * follow from what is remembered give `CR_ERR_OUT_OF_STEP`. Not every such mistake can be seen. */
CR_API cr_status cr_memory_after(const cr_memory *memory, const cr_event *events, size_t count,
                                 cr_memory *next);

/* The rules inside a memory, which last as long as it does; null if there is no memory. */
CR_API const cr_rules *cr_memory_rules(const cr_memory *memory);

/* Whose memory it is: a seat or `CR_SPECTATOR`. */
CR_API int cr_memory_viewer(const cr_memory *memory);

/* Writes a digest of the view that the memory started from and of every event since, as 64 hex
 * digits. It is the same on every platform. Two memories that have seen the same things have the
 * same key. Any others differ, unless their 256 bits collide by chance. The key is as secret as the
 * seat's cards. */
CR_API cr_status cr_memory_key(const cr_memory *memory, char *text, size_t capacity,
                               size_t *length);

/* Lists a seat's cards in number order, as far as they are known for certain, and then
 * `CR_CARD_HIDDEN` for each of the rest. */
CR_API cr_status cr_memory_hand(const cr_memory *memory, int seat, cr_card *cards, size_t capacity,
                                size_t *count);

/* # Memories and views */

/* Writes a view that also names every card whose place the memory knows. `recalled` may be `view`.
 * The view must be the one that the memory's viewer has now. Other rules give `CR_ERR_WRONG_GAME`,
 * another's view gives `CR_ERR_OTHER_VIEWER`, and another moment gives `CR_ERR_OUT_OF_STEP`. */
CR_API cr_status cr_memory_recall(const cr_memory *memory, const cr_state *view,
                                  cr_state *recalled);

/* As `cr_view_sample`, but the state also agrees with all that the memory knows for certain. It
 * refuses what `cr_memory_recall` does. */
CR_API cr_status cr_memory_sample(const cr_memory *memory, const cr_state *view,
                                  const cr_seed *seed, cr_state *state);

/* # Memories as text */

/* Writes a memory as one checksummed line, with no line end. `CR_MAX_SAVE` bytes are enough. */
CR_API cr_status cr_memory_format(const cr_memory *memory, char *text, size_t capacity,
                                  size_t *length);

/* Reads what `cr_memory_format` wrote. */
CR_API cr_status cr_memory_parse(const char *text, size_t length, cr_memory *memory,
                                 cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
