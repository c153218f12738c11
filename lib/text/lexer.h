/* Text as people type it, reduced to lower-case ASCII words and a few marks. */
#ifndef CRI_TEXT_LEXER_H
#define CRI_TEXT_LEXER_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct span {
    size_t start;
    size_t end;
};

/* The part of a text that is still to be read. */
struct cursor {
    const char *text;
    size_t at;
    size_t end;
};

/* What stands for a character that has no place in the format. It matches no word. */
enum { STRANGE = 0x7f };

/* Reads one character as the ASCII one that it stands for, as `STRANGE`, or as 0 if it has no
 * width. Letters keep their case. */
char cri_next_character(struct cursor *cursor);

/* The other tokens are the marks themselves: '=', ':', '+', ',' and '\n'. */
enum { TOKEN_END = 0, TOKEN_WORD = 'w' };

struct token {
    char kind;
    struct span span;
    char text[80];
};

static inline bool token_is(const struct token *token, const char *word)
{
    return token->text[0] == word[0] && strcmp(token->text, word) == 0;
}

/* Passes over spaces and comments. Returns the token's kind. */
char cri_next_token(struct cursor *cursor, struct token *token);

/* Moves past the next token if it is that mark. */
bool cri_take_mark(struct cursor *cursor, char mark);

/* Tokens joined by single spaces, though by none around ':' or '-'. */
struct phrase {
    struct span span;
    char text[128];
};

enum { WHOLE_PHRASE = -1 };

/* Passes over commas and line ends, and reads up to the next one, but at most `max_tokens`.
 * Returns false at the end of the text. */
bool cri_next_phrase(struct cursor *cursor, int max_tokens, struct phrase *phrase);

/* If a comma comes next, adds the phrase after it to `phrase`, with a space for the comma. */
bool cri_extend_phrase(struct cursor *cursor, struct phrase *phrase);

#endif
