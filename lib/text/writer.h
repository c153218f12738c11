/* Building text. A writer counts all that it is given, and keeps what fits. */
#ifndef CRI_TEXT_WRITER_H
#define CRI_TEXT_WRITER_H

#include <cardrules/cardrules.h>

#include "text/words.h"

struct writer {
    char *text;
    size_t capacity;
    size_t length;
};

#define WRITER_ON(array)                                                                           \
    {                                                                                              \
        array, sizeof(array), 0                                                                    \
    }

void cri_put(struct writer *writer, const char *text);
void cri_put_choice(struct writer *writer, struct choice choice);
void cri_put_letter(struct writer *writer, char letter);
void cri_put_number(struct writer *writer, int64_t number);
void cri_put_hex(struct writer *writer, uint32_t number, int digits);

/* Writes "a, b or c". */
void cri_put_alternatives(struct writer *writer, const char *choices);

/* Closes the text with a NUL, and returns it. The writer must have a buffer. */
const char *cri_written(struct writer *writer);

#endif
