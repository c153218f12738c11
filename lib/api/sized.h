/* Structs that start with their size, so that later releases can append fields.
 *
 * A caller may have been built with a shorter struct than ours, or a longer one. So the library
 * works on a whole struct of its own, and copies only the bytes that both have. */
#ifndef CRI_SIZED_H
#define CRI_SIZED_H

#include <cardrules/batch.h>
#include <cardrules/bots.h>
#include <string.h>

/* The last field that each struct had when it was first released. These never change. A game's own
 * structs are listed in its api.c. */
#define FIRST_END_OF_cr_batch_arrays final_states
#define FIRST_END_OF_cr_batch_progress rewarded
#define FIRST_END_OF_cr_batch_settings bots
#define FIRST_END_OF_cr_card_info points
#define FIRST_END_OF_cr_error message
#define FIRST_END_OF_cr_game_info move_examples
#define FIRST_END_OF_cr_move_info place
#define FIRST_END_OF_cr_observation_field name
#define FIRST_END_OF_cr_option help
#define FIRST_END_OF_cr_totals bot_scores

#define END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))
#define FIRST_SIZE(type) END_OF(type, FIRST_END_OF_##type)

/* Whether the caller's struct can be used. */
#define CHECK_SIZED(type, theirs)                                                                  \
    (!(theirs) ? CR_ERR_NULL : (theirs)->size < FIRST_SIZE(type) ? CR_ERR_STRUCT_SIZE : CR_OK)

/* Copies all but the size. Each struct has at least its first size. */
static inline void copy_fields(void *to, const void *from, size_t their_size, size_t our_size)
{
    const size_t shared = their_size < our_size ? their_size : our_size;

    memcpy((uint32_t *)to + 1, (const uint32_t *)from + 1, shared - sizeof(uint32_t));
}

/* Hands our struct to the caller. */
#define GIVE_SIZED(theirs, ours) copy_fields(theirs, ours, (theirs)->size, sizeof *(ours))

/* Reads the caller's struct into ours, which starts as zeros. */
#define TAKE_SIZED(ours, theirs) copy_fields(ours, theirs, (theirs)->size, sizeof *(ours))

#endif
