#include "text/reader.h"

#include <stdio.h>

#include "text/writer.h"

enum { LONGEST_QUOTE = 40 };

bool cri_open(struct reader *reader, const char *text, size_t length)
{
    *reader = (struct reader){text, length, {0}};
    return cri_require(reader, text ? CR_OK : CR_ERR_NULL) &&
           cri_require(reader, length <= CR_MAX_TEXT ? CR_OK : CR_ERR_TOO_LONG);
}

bool cri_open_string(struct reader *reader, const char *text)
{
    size_t length = 0;

    while (text && length <= CR_MAX_TEXT && text[length] != '\0') {
        length++;
    }
    return cri_open(reader, text, length) && cri_check_encoding(reader);
}

bool cri_check_encoding(struct reader *reader)
{
    const char *nul = memchr(reader->text, '\0', reader->length);
    const bool has_mark = reader->length >= 2 && (memcmp(reader->text, "\xff\xfe", 2) == 0 ||
                                                  memcmp(reader->text, "\xfe\xff", 2) == 0);

    if (!nul && !has_mark) {
        return true;
    }
    const size_t at = has_mark ? 0 : (size_t)(nul - reader->text);
    return cri_fail(reader, CR_ERR_ENCODING, &(struct span){at, at}, "",
                    "the text %s; save it as UTF-8",
                    at < 2 ? "looks like UTF-16" : "has a NUL byte, as UTF-16 or binary data has");
}

const char *cri_quote(struct reader *reader, struct span span)
{
    struct writer writer = WRITER_ON(reader->error.word);
    struct cursor cursor = cursor_on(reader, span);

    while (cursor.at < cursor.end && writer.length < LONGEST_QUOTE) {
        const char character = cri_next_character(&cursor);
        if (character != 0) {
            cri_put_letter(&writer, (char)(character == STRANGE ? '?'
                                           : character == '\n'  ? ' '
                                                                : character));
        }
    }
    cri_put(&writer, cursor.at < cursor.end ? "..." : "");
    return cri_written(&writer);
}

static void locate(struct reader *reader, size_t offset)
{
    struct cursor cursor = {reader->text, 0, offset};
    cr_error *error = &reader->error;

    error->offset = (uint32_t)offset;
    error->line = 1;
    error->column = 1;
    while (cursor.at < cursor.end) {
        const char character = cri_next_character(&cursor);
        error->line += character == '\n';
        error->column = character == '\n' ? 1 : error->column + (character != 0);
    }
}

bool cri_fail_with(struct reader *reader, cr_status status, const struct span *place,
                   const char *key, const char *format, va_list values)
{
    cr_error *error = &reader->error;
    struct writer message = WRITER_ON(error->message);
    struct writer name = WRITER_ON(error->key);
    char reason[sizeof error->message];

    (void)vsnprintf(reason, sizeof reason, format, values);
    error->status = status;
    cri_put(&name, key);
    cri_written(&name);
    if (place) {
        cri_quote(reader, *place);
        locate(reader, place->start);
        cri_put(&message, "line ");
        cri_put_number(&message, error->line);
        cri_put(&message, ", column ");
        cri_put_number(&message, error->column);
        cri_put(&message, ": ");
    }
    cri_put(&message, reason);
    cri_written(&message);
    return false;
}

bool cri_fail(struct reader *reader, cr_status status, const struct span *place, const char *key,
              const char *format, ...)
{
    va_list values;

    va_start(values, format);
    cri_fail_with(reader, status, place, key, format, values);
    va_end(values);
    return false;
}
