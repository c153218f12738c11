/* The `key=value` fields of a text, found first and then read in whatever order suits. */
#ifndef CRI_TEXT_FIELDS_H
#define CRI_TEXT_FIELDS_H

#include "core/game.h"
#include "text/reader.h"

struct field {
    char name[32];
    struct span key;
    struct span value;
};

/* More than any game has options and keys, and none may be given twice. */
enum { MAX_FIELDS = 96 };

struct fields {
    struct reader *reader;
    const struct game *game;
    struct span title; /* the game's name, where a fault with no field of its own is reported */
    bool has_moves;
    int count;
    struct field list[MAX_FIELDS];
};

enum scope { OPTIONS_ONLY, OPTIONS_AND_POSITION, OPTIONS_AND_MEMORY };

/* Finds the fields up to the end of the text, or up to and past the word `moves`. */
bool cri_find_fields(struct fields *fields, struct cursor *cursor, enum scope scope);

/* Null if the text leaves that key out. */
const struct field *cri_field(const struct fields *fields, const char *name);
const struct field *cri_hand_field(const struct fields *fields, int seat);
bool cri_has_hands(const struct fields *fields);

/* Reports a fault at a key's field. Returns false. */
bool cri_refuse(struct fields *fields, cr_status status, const char *key, const char *format, ...)
    LIKE_PRINTF(4, 5);

/* Reports two options that contradict each other. The reason names both. Returns false. */
bool cri_conflict(struct fields *fields, const char *key, const char *other_key, const char *format,
                  ...) LIKE_PRINTF(4, 5);

/* Returns `holds`, and if it is false refuses the position with "KEY REASON". */
bool cri_expect(struct fields *fields, bool holds, const char *key, const char *reason);

#endif
