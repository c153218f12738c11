/* Moves, as text. */
#include <string.h>

#include "text/text.h"

static cr_status hear_words(const cr_state *rules, const char *words, struct reading *reading)
{
    const int index = cri_find_choice(HOST_MOVES, words);

    start_reading(reading);
    if (index < 0) {
        return game_of(rules)->read_move(rules, words, reading);
    }
    const cr_move move = CR_MOVE_LEAVE - index;
    return found_move(reading, is_move(rules, move) ? move : CR_MOVE_NONE);
}

cr_status cri_hear_move(const cr_state *rules, struct cursor *cursor, struct phrase *phrase,
                        struct reading *reading)
{
    cr_status status = hear_words(rules, phrase->text, reading);

    while (status == CR_ERR_SYNTAX && reading->is_unfinished) {
        struct cursor ahead = *cursor;
        struct phrase longer = *phrase;
        struct reading again;
        if (!cri_extend_phrase(&ahead, &longer)) {
            break;
        }
        const cr_status outcome = hear_words(rules, longer.text, &again);
        if (outcome == CR_ERR_SYNTAX && !*again.why) {
            break;
        }
        status = outcome;
        *cursor = ahead;
        *phrase = longer;
        *reading = again;
    }
    return status;
}

bool cri_read_move(struct reader *reader, const cr_state *rules, struct cursor *cursor,
                   struct phrase *phrase, const char *key, struct reading *reading)
{
    const cr_status status = cri_hear_move(rules, cursor, phrase, reading);

    if (status == CR_OK) {
        return true;
    }
    const char *words = cri_quote(reader, phrase->span);
    if (status == CR_ERR_NO_SUCH_MOVE) {
        return cri_fail(reader, status, &phrase->span, key, "these rules do not offer '%s'", words);
    }
    if (*reading->why) {
        return cri_fail(reader, status, &phrase->span, key, "'%s' %s", words, reading->why);
    }
    const bool may_be_several = *key && strchr(phrase->text, ' ');
    return cri_fail(reader, status, &phrase->span, key, "'%s' is not a move; write one as %s%s",
                    words, game_of(rules)->move_examples,
                    may_be_several ? ", with a comma or a line end between moves" : "");
}

static bool read_unseated(struct reader *reader, const cr_state *rules, struct cursor *cursor,
                          struct phrase *phrase, struct reading *reading)
{
    const char *colon = strchr(phrase->text, ':');

    start_reading(reading);
    if (colon && colon > phrase->text && colon[-1] >= '0' && colon[-1] <= '9') {
        return cri_fail(reader, CR_ERR_SYNTAX, &phrase->span, "",
                        "'%s' is not a move; only in a record may a move carry a seat",
                        cri_quote(reader, phrase->span));
    }
    return cri_read_move(reader, rules, cursor, phrase, "", reading);
}

static bool refuse_several(struct reader *reader, const cr_state *rules, struct span place,
                           const struct reading *reading)
{
    char buffer[3 * CR_MAX_NAME];
    struct writer list = WRITER_ON(buffer);

    for (int i = 0; i < reading->move_count; i++) {
        cri_put(&list, i > 0 ? " and then " : "");
        cri_write_move(&list, rules, reading->moves[i], CR_STYLE_SHORT);
    }
    return cri_fail(
        reader, CR_ERR_SYNTAX, &place, "", "only one move is wanted here, but '%s' is %s moves: %s",
        cri_quote(reader, place), reading->move_count == 2 ? "two" : "three", cri_written(&list));
}

bool cri_read_lone_move(struct reader *reader, const cr_state *rules, cr_move *move)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct phrase phrase;
    struct reading reading = {0};

    cri_next_phrase(&cursor, WHOLE_PHRASE, &phrase);
    if (!read_unseated(reader, rules, &cursor, &phrase, &reading)) {
        return false;
    }
    if (reading.move_count > 1) {
        return refuse_several(reader, rules, phrase.span, &reading);
    }
    if (cri_next_phrase(&cursor, WHOLE_PHRASE, &phrase)) {
        return cri_fail(reader, CR_ERR_SYNTAX, &phrase.span, "",
                        "only one move is wanted here, so '%s' is one too many",
                        cri_quote(reader, phrase.span));
    }
    *move = reading.moves[0];
    return true;
}

bool cri_read_moves(struct reader *reader, const cr_state *rules, cr_move *moves, size_t *count)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct phrase phrase;
    struct reading reading;

    *count = 0;
    while (cri_next_phrase(&cursor, WHOLE_PHRASE, &phrase)) {
        if (!read_unseated(reader, rules, &cursor, &phrase, &reading)) {
            return false;
        }
        if (moves) {
            memcpy(moves + *count, reading.moves, (size_t)reading.move_count * sizeof *moves);
        }
        *count += (size_t)reading.move_count;
    }
    return true;
}

void cri_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style)
{
    if (is_host_move(move)) {
        cri_put_choice(writer, cri_choice_at(HOST_MOVES, CR_MOVE_LEAVE - move));
    } else {
        game_of(rules)->write_move(writer, rules, move, style);
    }
}
