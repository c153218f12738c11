/* A text being read, and the report of what is wrong with it. A function that reads returns false
 * once it has made that report. */
#ifndef CRI_TEXT_READER_H
#define CRI_TEXT_READER_H

#include <stdarg.h>

#include "core/status.h"
#include "text/lexer.h"

#if defined(__MINGW32__) || !defined(__GNUC__)
#define LIKE_PRINTF(format_at, values_at)
#else
#define LIKE_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#endif

struct reader {
    const char *text;
    size_t length;
    cr_error error;
};

static inline struct cursor cursor_on(const struct reader *reader, struct span span)
{
    return (struct cursor){reader->text, span.start, span.end};
}

static inline struct span whole_text(const struct reader *reader)
{
    return (struct span){0, reader->length};
}

/* Starts on a text, if it is fit for use. */
bool cri_open(struct reader *reader, const char *text, size_t length);

/* The same for a text that ends with a NUL. */
bool cri_open_string(struct reader *reader, const char *text);

/* Refuses UTF-16 and binary data. */
bool cri_check_encoding(struct reader *reader);

/* A short, printable piece of the text, which lasts until the next one. */
const char *cri_quote(struct reader *reader, struct span span);

/* Reports a fault in the words at `place`, which may be null. Returns false. */
bool cri_fail(struct reader *reader, cr_status status, const struct span *place, const char *key,
              const char *format, ...) LIKE_PRINTF(5, 6);
bool cri_fail_with(struct reader *reader, cr_status status, const struct span *place,
                   const char *key, const char *format, va_list values) LIKE_PRINTF(5, 0);

/* Returns true for `CR_OK`, and reports any other status in its own words. */
static inline bool cri_require(struct reader *reader, cr_status status)
{
    if (status != CR_OK) {
        cri_fail(reader, status, NULL, "", "%s", cri_find_status(status)->message);
    }
    return status == CR_OK;
}

#endif
