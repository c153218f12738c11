#include "text/lexer.h"

#include "base/bits.h"

struct stand_in {
    uint32_t first;
    uint32_t last;
    char plain;
};

/* Those below 0x100 also cover the lone bytes of a file saved as Windows-1252. */
static const struct stand_in stand_ins[] = {
    {'\t', '\t', ' '},      {'\n', '\r', '\n'},    {0x92, 0x92, '\''},     {0x96, 0x97, '-'},
    {0xa0, 0xa0, ' '},      {0xad, 0xad, 0},       {0xd7, 0xd7, 'x'},      {0x2000, 0x200a, ' '},
    {0x200b, 0x200f, 0},    {0x2010, 0x2015, '-'}, {0x2018, 0x2019, '\''}, {0x202f, 0x202f, ' '},
    {0x2028, 0x2029, '\n'}, {0x2060, 0x2060, 0},   {0x2212, 0x2212, '-'},  {0x2660, 0x2660, 's'},
    {0x2661, 0x2661, 'h'},  {0x2662, 0x2662, 'd'}, {0x2663, 0x2663, 'c'},  {0x2664, 0x2664, 's'},
    {0x2665, 0x2665, 'h'},  {0x2666, 0x2666, 'd'}, {0x2667, 0x2667, 'c'},  {0x3000, 0x3000, ' '},
    {0xfe0e, 0xfe0f, 0},    {0xfeff, 0xfeff, 0},
};

/* A byte that starts no UTF-8 sequence stands for itself. */
static uint32_t next_code_point(struct cursor *cursor)
{
    const unsigned char *bytes = (const unsigned char *)cursor->text + cursor->at++;
    const size_t more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc2;

    if (more == 0 || more > cursor->end - cursor->at) {
        return bytes[0];
    }
    uint32_t point = bytes[0] & 0x3fU >> more;
    for (size_t i = 1; i <= more; i++) {
        if (bytes[i] >> 6 != 2) {
            return bytes[0];
        }
        point = point << 6 | (bytes[i] & 0x3fU);
    }
    cursor->at += more;
    return point < 0x80 ? STRANGE : point;
}

struct character {
    char plain;
    size_t end;
};

static struct character peek_past_ascii(const char *text, size_t at, size_t end)
{
    struct cursor ahead = {text, at, end};
    const uint32_t point = next_code_point(&ahead);

    if (point == '\r' && ahead.at < end && text[ahead.at] == '\n') {
        ahead.at++;
    }
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        if (point >= stand_ins[i].first && point <= stand_ins[i].last) {
            return (struct character){stand_ins[i].plain, ahead.at};
        }
    }
    return (struct character){STRANGE, ahead.at};
}

static inline struct character peek(struct cursor cursor)
{
    const char byte = cursor.text[cursor.at];

    return byte >= ' ' && byte < STRANGE ? (struct character){byte, cursor.at + 1}
                                         : peek_past_ascii(cursor.text, cursor.at, cursor.end);
}

char cri_next_character(struct cursor *cursor)
{
    const struct character character = peek(*cursor);

    cursor->at = character.end;
    return character.plain;
}

/* What a character starts: a token, or with ' ' and '#' a space and a comment. */
static char kind_of(char character)
{
    switch (character) {
    case '=':
    case ':':
    case '+':
    case ',':
    case '\n':
    case ' ':
    case '#':
        return character;
    case ';':
        return ',';
    default:
        return TOKEN_WORD;
    }
}

/* Moves up to the first character of a token, and returns it. At the end of the text, that is 0. */
static inline struct character skip_blanks(struct cursor *cursor)
{
    for (bool in_comment = false; cursor->at < cursor->end;) {
        const struct character next = peek(*cursor);
        in_comment = in_comment || next.plain == '#';
        if (next.plain == '\n' || (!in_comment && next.plain != ' ' && next.plain != 0)) {
            return next;
        }
        cursor->at = next.end;
    }
    return (struct character){0, cursor->at};
}

/* Text that outgrows its buffer is spoiled, so that its start cannot pass for the whole. */
static void append(char *text, size_t capacity, size_t *length, char character)
{
    if (*length + 1 < capacity) {
        text[(*length)++] = character;
        text[*length] = '\0';
    } else {
        text[0] = STRANGE;
    }
}

static char lower_case(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

char cri_next_token(struct cursor *cursor, struct token *token)
{
    struct cursor ahead = {cursor->text, cursor->at, cursor->end};
    struct character next = skip_blanks(&ahead);
    const char kind = (char)(next.plain ? kind_of(next.plain) : TOKEN_END);
    size_t length = 0;

    token->kind = kind;
    token->text[0] = '\0';
    token->span.start = ahead.at;
    do {
        if (next.plain != 0) {
            append(token->text, sizeof token->text, &length, lower_case(next.plain));
        }
        ahead.at = next.end;
    } while (kind == TOKEN_WORD && ahead.at < ahead.end &&
             kind_of((next = peek(ahead)).plain) == TOKEN_WORD);
    token->span.end = cursor->at = ahead.at;
    return kind;
}

bool cri_take_mark(struct cursor *cursor, char mark)
{
    struct cursor ahead = {cursor->text, cursor->at, cursor->end};
    const struct character next = skip_blanks(&ahead);

    if (next.plain == mark) {
        cursor->at = next.end;
    }
    return next.plain == mark;
}

static bool is_separator(char kind)
{
    return kind == ',' || kind == '\n';
}

static bool binds(char character)
{
    return character == ':' || character == '-';
}

/* Whether a token comes before the next separator or the end. */
static bool phrase_goes_on(const struct cursor *cursor)
{
    struct cursor ahead = {cursor->text, cursor->at, cursor->end};
    const char next = skip_blanks(&ahead).plain;

    return next != 0 && !is_separator(kind_of(next));
}

static void skip_separators(struct cursor *cursor)
{
    struct cursor ahead = {cursor->text, cursor->at, cursor->end};

    for (struct character next; is_separator(kind_of((next = skip_blanks(&ahead)).plain));) {
        cursor->at = ahead.at = next.end;
    }
}

bool cri_next_phrase(struct cursor *cursor, int max_tokens, struct phrase *phrase)
{
    struct token token;
    size_t length = 0;

    skip_separators(cursor);
    phrase->span = (struct span){cursor->end, cursor->end};
    phrase->text[0] = '\0';
    for (int taken = 0; taken != max_tokens && phrase_goes_on(cursor); taken++) {
        cri_next_token(cursor, &token);
        if (taken == 0) {
            phrase->span.start = token.span.start;
        } else if (!binds(phrase->text[length - 1]) && !binds(token.text[0])) {
            append(phrase->text, sizeof phrase->text, &length, ' ');
        }
        for (const char *character = token.text; *character; character++) {
            append(phrase->text, sizeof phrase->text, &length, *character);
        }
        phrase->span.end = token.span.end;
    }
    return length > 0;
}

bool cri_extend_phrase(struct cursor *cursor, struct phrase *phrase)
{
    struct phrase more;
    size_t length = strlen(phrase->text);

    if (!cri_take_mark(cursor, ',') || !cri_next_phrase(cursor, WHOLE_PHRASE, &more)) {
        return false;
    }
    append(phrase->text, sizeof phrase->text, &length, ' ');
    for (const char *character = more.text; *character; character++) {
        append(phrase->text, sizeof phrase->text, &length, *character);
    }
    phrase->span.end = more.span.end;
    return true;
}
