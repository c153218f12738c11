/* One move, as text. */
#include <string.h>

#include "text/text.h"

bool cri_read_move(struct reader *reader, const cr_state *rules, const char *words,
                   struct span place, const char *key, cr_move *move)
{
    const struct game *game = game_of(rules);
    const int host_move = cri_find_choice(HOST_MOVES, words);

    *move = CR_MOVE_LEAVE - host_move;
    const cr_status status = host_move < 0           ? game->read_move(rules, words, move)
                             : is_move(rules, *move) ? CR_OK
                                                     : CR_ERR_NO_SUCH_MOVE;
    if (status == CR_ERR_NO_SUCH_MOVE) {
        return cri_fail(reader, status, &place, key, "these rules do not offer '%s'",
                        cri_quote(reader, place));
    }
    const bool may_be_several = *key && strchr(words, ' ');
    return status == CR_OK ||
           cri_fail(reader, status, &place, key, "'%s' is not a move; write one as %s%s",
                    cri_quote(reader, place), game->move_examples,
                    may_be_several ? ", with a comma or a line end between moves" : "");
}

bool cri_read_lone_move(struct reader *reader, const cr_state *rules, cr_move *move)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct phrase phrase;
    struct phrase more;

    cri_next_phrase(&cursor, WHOLE_PHRASE, &phrase);
    if (cri_next_phrase(&cursor, WHOLE_PHRASE, &more)) {
        return cri_fail(reader, CR_ERR_SYNTAX, &more.span, "",
                        "only one move is wanted here, so '%s' is one too many",
                        cri_quote(reader, more.span));
    }
    const char *colon = strchr(phrase.text, ':');
    if (colon && colon > phrase.text && colon[-1] >= '0' && colon[-1] <= '9') {
        return cri_fail(reader, CR_ERR_SYNTAX, &phrase.span, "",
                        "'%s' is not a move; only in a record may a move carry a seat",
                        cri_quote(reader, phrase.span));
    }
    return cri_read_move(reader, rules, phrase.text, phrase.span, "", move);
}

void cri_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style)
{
    if (is_host_move(move)) {
        cri_put_choice(writer, cri_choice_at(HOST_MOVES, CR_MOVE_LEAVE - move));
    } else {
        game_of(rules)->write_move(writer, rules, move, style);
    }
}
