/* What wraps a save: the version tag before it, and the checksum and any log after it. */
#include <string.h>

#include "base/crc32.h"
#include "text/text.h"

static bool check_version(struct reader *reader, const struct token *tag)
{
    const char *digits = strchr(tag->text, '/') + 1;
    int version;

    if (cri_is_number(digits, FORMAT_VERSION, FORMAT_VERSION, &version)) {
        return true;
    }
    if (*digits > '0' && digits[strspn(digits, "0123456789")] == '\0') {
        return cri_fail(reader, CR_ERR_VERSION, &tag->span, "",
                        "'%s' is a later version of the format; this library reads version %d",
                        cri_quote(reader, tag->span), FORMAT_VERSION);
    }
    return cri_fail(reader, CR_ERR_CHECKSUM, &tag->span, "",
                    "the save is cut short or damaged: '%s' has no version, so no checksum holds",
                    cri_quote(reader, tag->span));
}

static bool sums_to(const struct reader *reader, size_t start, size_t end, const char *digits)
{
    char buffer[16];
    struct writer sum = WRITER_ON(buffer);

    cri_put_hex(&sum, cri_crc32(reader->text + start, end - start), 8);
    return strcmp(cri_written(&sum), digits) == 0;
}

/* Leaves the cursor after the checksum. */
static bool check_sum(struct reader *reader, struct cursor *cursor, struct span tag,
                      struct span *fields)
{
    struct token token;

    *fields = (struct span){tag.end, tag.end};
    while (cri_next_token(cursor, &token) != TOKEN_END && !token_is(&token, "crc")) {
        fields->end = token.kind == '\n' ? fields->end : token.span.end;
    }
    const struct span key = token.span;
    if (cri_next_token(cursor, &token) != '=') {
        return cri_fail(reader, CR_ERR_CHECKSUM, &key, "crc",
                        "the save is cut short: it does not end with its checksum");
    }
    cri_next_token(cursor, &token);
    return sums_to(reader, tag.start, fields->end, token.text) ||
           sums_to(reader, tag.start, key.start - 1, token.text) ||
           cri_fail(reader, CR_ERR_CHECKSUM, &token.span, "crc",
                    "the checksum does not match, so the save is cut short or damaged; to edit "
                    "one by hand, remove its first word and its crc");
}

static void split_log(struct cursor *cursor, struct envelope *envelope)
{
    struct token token;
    bool is_torn = false;

    envelope->log = (struct span){cursor->at, cursor->at};
    while (cri_next_token(cursor, &token) != TOKEN_END) {
        is_torn = token.kind != '\n';
        envelope->log.end = is_torn ? envelope->log.end : token.span.end;
    }
    envelope->torn = (struct span){envelope->log.end, is_torn ? cursor->end : envelope->log.end};
}

bool cri_open_envelope(struct reader *reader, const char *save_tag, struct envelope *envelope)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct token tag;

    *envelope = (struct envelope){.fields = whole_text(reader)};
    while (cri_next_token(&cursor, &tag) == '\n') {
    }
    if (strncmp(tag.text, save_tag, strlen(save_tag)) != 0) {
        return cri_check_encoding(reader);
    }
    if (!check_version(reader, &tag) || !check_sum(reader, &cursor, tag.span, &envelope->fields)) {
        return false;
    }
    /* A crash can leave NUL bytes at the end of a file. They are part of the tear. */
    split_log(&cursor, envelope);
    reader->length = envelope->log.end;
    return cri_check_encoding(reader);
}
