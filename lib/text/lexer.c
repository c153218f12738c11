#include "text/lexer.h"

#include "bits.h"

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

char cri_next_character(struct cursor *cursor)
{
    const uint32_t point = next_code_point(cursor);

    if (point >= ' ' && point < STRANGE) {
        return (char)point;
    }
    if (point == '\r' && cursor->at < cursor->end && cursor->text[cursor->at] == '\n') {
        cursor->at++;
    }
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        if (point >= stand_ins[i].first && point <= stand_ins[i].last) {
            return stand_ins[i].plain;
        }
    }
    return STRANGE;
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

static void skip_blanks(struct cursor *cursor)
{
    bool in_comment = false;

    for (struct cursor ahead = *cursor; ahead.at < ahead.end; *cursor = ahead) {
        const char character = cri_next_character(&ahead);
        in_comment = in_comment || character == '#';
        if (character == '\n' || (!in_comment && character != ' ' && character != 0)) {
            return;
        }
    }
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

char cri_next_token(struct cursor *cursor, struct token *token)
{
    size_t length = 0;

    skip_blanks(cursor);
    token->kind = TOKEN_END;
    token->text[0] = '\0';
    token->span.start = cursor->at;
    for (struct cursor ahead = *cursor; ahead.at < ahead.end; *cursor = ahead) {
        const char character = cri_next_character(&ahead);
        if (length > 0 && (token->kind != TOKEN_WORD || kind_of(character) != TOKEN_WORD)) {
            break;
        }
        token->kind = kind_of(character);
        if (character != 0) {
            const bool is_capital = character >= 'A' && character <= 'Z';
            append(token->text, sizeof token->text, &length,
                   (char)(is_capital ? character - 'A' + 'a' : character));
        }
    }
    token->span.end = cursor->at;
    return token->kind;
}

static bool is_separator(char kind)
{
    return kind == ',' || kind == '\n';
}

static bool binds(char character)
{
    return character == ':' || character == '-';
}

bool cri_next_phrase(struct cursor *cursor, int max_tokens, struct phrase *phrase)
{
    struct cursor ahead = *cursor;
    struct token token;
    size_t length = 0;

    while (is_separator(cri_next_token(&ahead, &token))) {
        *cursor = ahead;
    }
    phrase->span = token.span;
    phrase->text[0] = '\0';
    for (int taken = 1; token.kind != TOKEN_END && !is_separator(token.kind); taken++) {
        if (length > 0 && !binds(phrase->text[length - 1]) && !binds(token.text[0])) {
            append(phrase->text, sizeof phrase->text, &length, ' ');
        }
        for (const char *character = token.text; *character; character++) {
            append(phrase->text, sizeof phrase->text, &length, *character);
        }
        phrase->span.end = token.span.end;
        *cursor = ahead;
        if (taken == max_tokens) {
            break;
        }
        cri_next_token(&ahead, &token);
    }
    return length > 0;
}
