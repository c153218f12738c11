/* Events in English. All is in the past tense, which suits any name, "You" among them.
 *
 * A sentence is a pattern, in which a letter after '$' stands for a part of the event: S is the
 * seat, O the other, C the card, V the value, N that many cards, M that move and D the change. */
#include "text/text.h"

/* For the events that any game may have. A game tells the rest itself. */
static const char *usual_sentence(const cr_event *event)
{
    switch (event->kind) {
    case CR_EVENT_CUT:
        return "$S cut $C.";
    case CR_EVENT_ROUND:
        return "$S dealt round $V.";
    case CR_EVENT_DEALT:
        return "$S got $C.";
    case CR_EVENT_SHOWN:
        return event->other != CR_SEAT_NONE ? "$S showed $C to $O." : "$S showed $C.";
    case CR_EVENT_CHALLENGED:
        return "$S challenged $O.";
    case CR_EVENT_VERDICT:
        return event->value ? "It was a bluff: $S lost to $O." : "It was no bluff: $S lost to $O.";
    case CR_EVENT_OUT:
        return event->value ? "$S left the match." : "$S dropped out.";
    case CR_EVENT_RETURNED:
        return "$S put $N under the pile.";
    case CR_EVENT_TURN:
        return "The next move was up to $S.";
    case CR_EVENT_WON:
        return "$S won the match.";
    default:
        return NULL;
    }
}

struct telling {
    struct writer *writer;
    const cr_state *rules;
    const char *const *names;
};

static cr_status put_seat(struct telling *telling, int seat)
{
    if (!is_seat(&telling->rules->match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (!telling->names) {
        cri_put(telling->writer, telling->writer->length == 0 ? "Seat " : "seat ");
        cri_put_number(telling->writer, seat);
        return CR_OK;
    }
    if (!telling->names[seat]) {
        return CR_ERR_NULL;
    }
    for (int i = 0; telling->names[seat][i]; i++) {
        if (i == LONGEST_NAME) {
            return CR_ERR_RANGE;
        }
        cri_put_letter(telling->writer, telling->names[seat][i]);
    }
    return CR_OK;
}

static cr_status put_move(struct telling *telling, cr_move move)
{
    if (!is_move(telling->rules, move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    cri_write_move(telling->writer, telling->rules, move, CR_STYLE_ENGLISH);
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
        return cri_write_any_card(telling->writer, game_of(telling->rules), event->card,
                                  CR_STYLE_ENGLISH);
    case 'M':
        return put_move(telling, event->value);
    default:
        cri_put_number(telling->writer, mark == 'D' ? event->change : event->value);
        cri_put(telling->writer, mark != 'N' ? "" : event->value == 1 ? " card" : " cards");
        return CR_OK;
    }
}

cr_status cri_narrate(struct writer *writer, const cr_state *rules, const cr_event *event,
                      const char *const *names)
{
    struct telling telling = {writer, rules, names};
    const char *own = game_of(rules)->sentence(event);
    const char *sentence = own ? own : usual_sentence(event);
    cr_status status = sentence ? CR_OK : CR_ERR_RANGE;

    for (; status == CR_OK && *sentence; sentence++) {
        if (*sentence == '$') {
            status = fill_in(&telling, event, *++sentence);
        } else {
            cri_put_letter(writer, *sentence);
        }
    }
    return status;
}
