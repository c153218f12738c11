/* Starts, feeds and reads memories, failing the test where the library refuses. */
#ifndef TESTS_REMEMBERING_H
#define TESTS_REMEMBERING_H

#include <cardrules/memory.h>

#include "table.h"

enum { MEMORY_WORDS = CR_MAX_MEMORY / 8 };

/* Zeroed room for one memory, which lasts to the end of its block. */
#define BLANK_MEMORY ((cr_memory *)(uint64_t[MEMORY_WORDS]){0})

/* A memory that starts from a viewer's view of a state. */
#define memory_of(state, viewer) memory_into(BLANK_MEMORY, state, viewer)
cr_memory *memory_into(cr_memory *memory, const cr_state *state, int viewer);

/* Feeds a memory a move that is about to be made. */
void witness(cr_memory *memory, const cr_state *state, cr_seat_move made);

/* Makes moves, written as in a record and parted by spaces, while a memory looks on. */
void watch(cr_memory *memory, cr_state *state, const char *moves);

#define recalled_of(memory, state) recall_into(BLANK_STATE, memory, state)
cr_state *recall_into(cr_state *recalled, const cr_memory *memory, const cr_state *state);

#define sample_with(memory, state, number) sample_memory_into(BLANK_STATE, memory, state, number)
cr_state *sample_memory_into(cr_state *sample, const cr_memory *memory, const cr_state *state,
                             uint64_t number);

char *text_of_memory(const cr_memory *memory);
char *key_of(const cr_memory *memory);
bool is_same_memory(const cr_memory *a, const cr_memory *b);
void check_memory_loads_back(const cr_memory *memory);

#endif
