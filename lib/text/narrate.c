/* Events in English. All is in the past tense, which suits any name, "You" among them. */
#include <cardrules/uno.h>

#include "text/text.h"

enum { LONGEST_NAME = 256 };

/* In a sentence, S is the seat, O the other, C the card, V the value, N that many cards, K that
 * colour, M that claim and D the change, each after a '$'. */
static const char *const sentences[] = {
    [CR_EVENT_CUT] = "$S cut $C.",
    [CR_EVENT_ROUND] = "$S dealt round $V.",
    [CR_EVENT_DEALT] = "$S got $C.",
    [CR_EVENT_TURNED] = "The opening card was $C.",
    [CR_EVENT_PUT_BACK] = "The $C went back under the pile.",
    [CR_EVENT_PICKED] = "$S picked $C from the fan.",
    [CR_EVENT_PLAYED] = "$S played $C.",
    [CR_EVENT_PASSED] = "$S passed.",
    [CR_EVENT_SKIPPED] = "$S missed a turn.",
    [CR_EVENT_COLOR] = "$S named $K.",
    [CR_EVENT_TARGET] = "$S chose $O.",
    [CR_EVENT_RESHUFFLED] = "The discards were shuffled into a new pile of $N.",
    [CR_EVENT_DARED] = "$O dared $S, on pain of $N.",
    [CR_EVENT_EXPOSED] = "$S had one card left.",
    [CR_EVENT_SAFE] = "$S could no longer be caught.",
    [CR_EVENT_CALLED] = "$S called UNO!",
    [CR_EVENT_CAUGHT] = "$S caught $O without a call of UNO.",
    [CR_EVENT_ACCEPTED] = "$S accepted $N.",
    [CR_EVENT_CHALLENGED] = "$S challenged $O.",
    [CR_EVENT_CLAIMED] = "$S claimed $M.",
    [CR_EVENT_WENT_OUT] = "$S went out.",
    [CR_EVENT_RETURNED] = "$S put $N under the pile.",
    [CR_EVENT_VOIDED] = "The round was void.",
    [CR_EVENT_TURN] = "The next move was up to $S.",
    [CR_EVENT_WON] = "$S won the match.",
};

static const char *const reasons_to_draw[] = {
    [CR_DRAW_CHOICE] = "$S drew $C.",
    [CR_DRAW_PENALTY] = "$S had to draw $C.",
    [CR_DRAW_BLUFF] = "$S drew $C for bluffing.",
    [CR_DRAW_FAILED_CHALLENGE] = "$S drew $C for a failed challenge.",
    [CR_DRAW_CAUGHT] = "$S drew $C for not calling UNO.",
    [CR_DRAW_CUSTOM] = "$S drew $C by the custom rule.",
    [CR_DRAW_FORFEIT] = "$S drew $C as a forfeit.",
};

static const char *entry_of(const char *const *table, int size, int index)
{
    return index >= 0 && index < size ? table[index] : NULL;
}

static const char *sentence_for(const cr_state *rules, const cr_event *event)
{
    const bool has_other = event->other != CR_SEAT_NONE;

    switch (event->kind) {
    case CR_EVENT_DREW:
        return entry_of(reasons_to_draw, COUNT_OF(reasons_to_draw), event->value);
    case CR_EVENT_REVERSED:
        return event->value == CR_DIRECTION_LEFT ? "Play turned left." : "Play turned right.";
    case CR_EVENT_HAND_MOVED:
        return has_other ? "$S handed $N to $O." : "$S gave up $N to be shuffled.";
    case CR_EVENT_RECEIVED:
        return has_other ? "$S got $C from $O." : "$S got $C.";
    case CR_EVENT_SHOWN:
        return has_other ? "$S showed $C to $O." : "$S showed $C.";
    case CR_EVENT_ANSWERED:
        return event->value ? "$S did the dare." : "$S refused the dare.";
    case CR_EVENT_PENDING:
        return event->value ? "The penalty stood at $N." : "No more cards were owed.";
    case CR_EVENT_VERDICT:
        return event->value ? "It was a bluff: $S lost to $O." : "It was no bluff: $S lost to $O.";
    case CR_EVENT_SCORED:
        return game_of(rules)->score_sentence;
    case CR_EVENT_OUT:
        return event->value ? "$S left the match." : "$S dropped out.";
    default:
        return entry_of(sentences, COUNT_OF(sentences), event->kind);
    }
}

struct telling {
    struct writer writer;
    const cr_state *rules;
    const char *const *names;
};

static cr_status put_seat(struct telling *telling, int seat)
{
    if (!is_seat(&telling->rules->match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (!telling->names) {
        cri_put(&telling->writer, telling->writer.length == 0 ? "Seat " : "seat ");
        cri_put_number(&telling->writer, seat);
        return CR_OK;
    }
    if (!telling->names[seat]) {
        return CR_ERR_NULL;
    }
    for (int i = 0; telling->names[seat][i]; i++) {
        if (i == LONGEST_NAME) {
            return CR_ERR_RANGE;
        }
        cri_put_letter(&telling->writer, telling->names[seat][i]);
    }
    return CR_OK;
}

static cr_status put_card(struct telling *telling, cr_card card)
{
    char name[CR_MAX_NAME];
    size_t length;
    const cr_status status = cr_card_format(cr_rules_game(cr_state_rules(telling->rules)), card,
                                            CR_STYLE_ENGLISH, name, sizeof name, &length);

    cri_put(&telling->writer, status == CR_OK ? name : "");
    return status;
}

static cr_status put_move(struct telling *telling, int64_t move)
{
    if (move > INT32_MAX || !is_move(telling->rules, (cr_move)move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    cri_write_move(&telling->writer, telling->rules, (cr_move)move, CR_STYLE_ENGLISH);
    return CR_OK;
}

static cr_status fill_in(struct telling *telling, const cr_event *event, char mark)
{
    switch (mark) {
    case 'S':
        return put_seat(telling, event->seat);
    case 'O':
        return put_seat(telling, event->other);
    case 'C':
        return put_card(telling, event->card);
    case 'K':
        return put_move(telling, (int64_t)CR_UNO_NAME_COLOR + event->value);
    case 'M':
        return put_move(telling, event->value);
    default:
        cri_put_number(&telling->writer, mark == 'D' ? event->change : event->value);
        cri_put(&telling->writer, mark != 'N' ? "" : event->value == 1 ? " card" : " cards");
        return CR_OK;
    }
}

cr_status cr_event_format(const cr_rules *rules, const cr_event *event, const char *const *names,
                          char *text, size_t capacity, size_t *length)
{
    char buffer[4 * LONGEST_NAME];
    struct telling telling = {WRITER_ON(buffer), as_state(rules), names};
    cr_status status = event ? check_state(telling.rules) : CR_ERR_NULL;

    if (status != CR_OK) {
        return status;
    }
    const char *sentence = sentence_for(telling.rules, event);
    if (!sentence) {
        return CR_ERR_RANGE;
    }
    for (; status == CR_OK && *sentence; sentence++) {
        if (*sentence == '$') {
            status = fill_in(&telling, event, *++sentence);
        } else {
            cri_put_letter(&telling.writer, *sentence);
        }
    }
    return status == CR_OK ? cri_give_text(&telling.writer, text, capacity, length) : status;
}
