/* What a viewer remembers: where cards lie, its game's own notes, and a digest of all it saw. */
#ifndef CRI_MEMORY_H
#define CRI_MEMORY_H

#include <cardrules/memory.h>

#include "core/whereabouts.h"

enum { MEMORY_TAG = 0x43524d00, MOST_NOTES = 264, NOTE_SIZE = sizeof(int16_t) };

/* As in a state, bytes that hold nothing are zero. */
struct cr_memory {
    uint32_t tag;
    struct key digest;
    struct whereabouts known;
    uint8_t padding;

    /* An empty table, which has the rules. Its viewer, phase, turn and round are kept up. */
    cr_state table;

    /* A game lays its own struct of `int16_t` over these, and asserts that it fits. */
    union {
        int16_t notes[MOST_NOTES];
        unsigned char note_bytes[MOST_NOTES * sizeof(int16_t)];
    };
};

_Static_assert(sizeof(cr_memory) <= CR_MAX_MEMORY && sizeof(cr_memory) % 8 == 0,
               "as cr_memory_size promises");

/* What a note holds. A count starts at 0, and all the others at -1, for none. */
enum note_kind { NOTE_COUNT, NOTE_SEAT, NOTE_CARD, NOTE_MOVE, NOTE_BYTE };

/* A run of a game's notes, which a save lists under one key. */
struct note {
    const char *key;
    int first;
    int count;
    enum note_kind kind;
};

#define NOTE(type, field, kind)                                                                    \
    {                                                                                              \
#field, offsetof(type, field) / NOTE_SIZE, sizeof(((type *)0)->field) / NOTE_SIZE, kind    \
    }

/* Events that a memory is taking in. Their seats and cards are in range, or none. */
struct lesson {
    cr_memory *memory;
    const struct game *game;
    const cr_event *event; /* the one to learn from */
    const cr_event *end;
};

/* How a game remembers. */
struct remembering {
    const struct note *notes;
    int note_count;

    /* Takes notes from the view that a memory starts with. */
    void (*begin)(cr_memory *memory, const cr_state *view);

    /* Learns from one event. If it reads on, it leaves the lesson at the last that it used up. */
    cr_status (*learn)(struct lesson *lesson);

    /* Says whether the notes fit a view that has been given the remembered cards, and gives it
     * what else a view can hold. */
    bool (*recall)(const cr_memory *memory, cr_state *view);

    /* Optional: before a sample is filled in, places by chance the cards that are known to be in
     * one of several zones. */
    void (*scatter)(const cr_memory *memory, struct layout *layout, struct stream *stream);

    /* Optional: makes a sample agree with what the memory knows and no view can hold. `filled`
     * has the sample's cards in the places that they have in the layout of the recalled view. */
    void (*correct)(const cr_memory *memory, const cr_state *view, const struct layout *filled,
                    cr_state *sample);

    /* Whether the notes agree with each other and the cards, as after any real events they do. */
    bool (*is_sound)(const cr_memory *memory);

    /* The zones after the draw pile whose order has no bearing on play, and is not remembered. */
    uint32_t unordered_zones;
};

/* Null unless `memory` points to a memory. */
static inline const struct game *game_remembered(const cr_memory *memory)
{
    return memory && memory->tag == MEMORY_TAG ? game_of(&memory->table) : NULL;
}

static inline int owner_of(const cr_memory *memory)
{
    return memory->table.match.viewer;
}

static inline int blank_of(const struct note *note)
{
    return note->kind == NOTE_COUNT ? 0 : -1;
}

static inline cr_status in_step_if(bool follows)
{
    return follows ? CR_OK : CR_ERR_OUT_OF_STEP;
}

/* A memory with no cards, blank notes and a digest of nothing. */
void cri_blank_memory(const cr_state *rules, int viewer, cr_memory *memory);

/* Takes in a view, which `save` is the text of. */
void cri_begin_memory(const cr_state *view, const char *save, cr_memory *memory);

/* As `cr_memory_after`, for events that are in range. A failure leaves the memory spoilt. */
cr_status cri_remember(cr_memory *memory, const cr_event *events, size_t count);

/* For a game's `learn`: a card comes to a zone from a place in the draw pile. */
cr_status cri_learn_draw(struct lesson *lesson, int place, int card, int zone);

/* For a game's `learn`: reads `count` events of one kind and one seat, from `first`, as their
 * cards. Returns false if there are fewer. */
bool cri_read_run(const struct lesson *lesson, const cr_event *first, int count,
                  struct pile *cards);

/* Whether some order of the deck has all these cards. */
bool cri_fits_deck(const cr_state *rules, const struct layout *layout);

/* As `cr_memory_recall`, but `recalled` must not be `view`. */
cr_status cri_recall(const cr_memory *memory, const cr_state *view, cr_state *recalled);

/* As `cri_sample`, for what `cri_recall` gave. With a null memory it is just `cri_sample`. */
void cri_sample_recalled(const cr_memory *memory, const cr_state *recalled, const struct key *key,
                         uint32_t number, cr_state *state);

#endif
