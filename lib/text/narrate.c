/* Events in English.
 *
 * A sentence is a pattern, in which a letter after '$' stands for a part of the event:
 *
 *     S  the seat      P  "seat 1's" or "your"         V  the value, in figures
 *     O  the other     W  "was" or "were"              D  the change, in figures
 *     C  "a red 5"     N  the value, as "two cards"    M  the value, as a move
 *     B  "red 5"
 *
 * A verb after a seat is in the past tense, or is `$W`, so that it suits "You" too. */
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
        return "$S $W dealt $C.";
    case CR_EVENT_SHOWN:
        return event->other != CR_SEAT_NONE ? "$S showed $O $C." : "$S showed $C.";
    case CR_EVENT_CHALLENGED:
        return "$S challenged $O.";
    case CR_EVENT_VERDICT:
        return event->value ? "$S had been bluffing."
                            : "$O had not been bluffing, so $S lost the challenge.";
    case CR_EVENT_OUT:
        return event->value ? "$S left the match." : "$S $W knocked out.";
    case CR_EVENT_RETURNED:
        return "$S put $N under the pile.";
    case CR_EVENT_TURN:
        return event->value == CR_PHASE_DEAL ? "It is $P turn to deal." : "It is $P turn.";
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
    const cr_event *end; /* of the events that may share a sentence */
    size_t start;        /* of the sentence */
    bool is_one_line;
};

static bool is_you(const struct telling *telling, int seat)
{
    const bool is_named = telling->names && is_seat(&telling->rules->match, seat);

    return is_named && telling->names[seat] &&
           cri_find_choice("You,you", telling->names[seat]) >= 0;
}

static cr_status put_seat(struct telling *telling, int seat)
{
    const bool opens = telling->writer->length == telling->start;

    if (!is_seat(&telling->rules->match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (!telling->names) {
        cri_put(telling->writer, opens ? "Seat " : "seat ");
        cri_put_number(telling->writer, seat);
        return CR_OK;
    }
    const char *name = is_you(telling, seat) ? (opens ? "You" : "you") : telling->names[seat];
    if (!name) {
        return CR_ERR_NULL;
    }
    for (int i = 0; name[i]; i++) {
        if (i == LONGEST_NAME) {
            return CR_ERR_RANGE;
        }
        cri_put_letter(telling->writer,
                       (char)(telling->is_one_line && name[i] == '\n' ? ' ' : name[i]));
    }
    return CR_OK;
}

static void put_card_count(struct writer *writer, int64_t count)
{
    if (count >= 1 && count <= 10) {
        cri_put_choice(writer, cri_choice_at(NUMBER_WORDS, (int)count));
    } else {
        cri_put_number(writer, count);
    }
    cri_put(writer, count == 1 ? " card" : " cards");
}

static cr_status put_card(struct telling *telling, cr_card card)
{
    const struct game *game = game_of(telling->rules);
    char buffer[CR_MAX_NAME];
    struct writer name = WRITER_ON(buffer);
    const cr_status status = cri_write_any_card(&name, game, card, CR_STYLE_ENGLISH);
    const char *article = strchr("aeiou", *cri_written(&name)) ? "an" : "a";

    if (card != CR_CARD_HIDDEN) {
        cri_put(telling->writer, game->card_article ? game->card_article : article);
        cri_put(telling->writer, " ");
    }
    cri_put(telling->writer, buffer);
    return status;
}

/* Whether there is an event of this kind for each card of a hand or a penalty. */
static bool goes_card_by_card(const cr_event *event)
{
    return event->kind == CR_EVENT_DEALT || event->kind == CR_EVENT_DREW ||
           event->kind == CR_EVENT_RECEIVED || event->kind == CR_EVENT_SHOWN ||
           event->kind == CR_EVENT_FACE || event->kind == CR_EVENT_DISCARDED ||
           event->kind == CR_EVENT_COMMON;
}

static bool share_a_sentence(const cr_event *one, const cr_event *other)
{
    return one->seat == other->seat && one->other == other->other && one->value == other->value &&
           (one->card == CR_CARD_HIDDEN) == (other->card == CR_CARD_HIDDEN);
}

/* Writes the cards of an event and of those that share its sentence. */
static cr_status put_cards(struct telling *telling, const cr_event *first)
{
    cr_status status = CR_OK;
    int64_t left = 0;

    for (const cr_event *event = first; event < telling->end; event++) {
        left += share_a_sentence(first, event);
    }
    if (left > 1 && first->card == CR_CARD_HIDDEN) {
        put_card_count(telling->writer, left);
        return CR_OK;
    }
    for (const cr_event *event = first; status == CR_OK && left > 0; event++) {
        if (share_a_sentence(first, event)) {
            status = put_card(telling, event->card);
            left--;
            cri_put(telling->writer, left > 1 ? ", " : left == 1 ? " and " : "");
        }
    }
    return status;
}

static cr_status put_move(struct telling *telling, cr_move move)
{
    if (!is_move(telling->rules, move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    cri_write_move(telling->writer, telling->rules, move, STYLE_SPOKEN);
    return CR_OK;
}

static cr_status put_owner(struct telling *telling, int seat)
{
    const cr_status status = put_seat(telling, seat);

    cri_put(telling->writer, is_you(telling, seat) ? "r" : "'s");
    return status;
}

static cr_status fill_in(struct telling *telling, const cr_event *event, char mark)
{
    switch (mark) {
    case 'S':
        return put_seat(telling, event->seat);
    case 'O':
        return put_seat(telling, event->other);
    case 'P':
        return put_owner(telling, event->seat);
    case 'W':
        cri_put(telling->writer, is_you(telling, event->seat) ? "were" : "was");
        return CR_OK;
    case 'C':
        return put_cards(telling, event);
    case 'B':
        return cri_write_any_card(telling->writer, game_of(telling->rules), event->card,
                                  CR_STYLE_ENGLISH);
    case 'M':
        return put_move(telling, event->value);
    case 'N':
        put_card_count(telling->writer, event->value);
        return CR_OK;
    default:
        cri_put_number(telling->writer, mark == 'D' ? event->change : event->value);
        return CR_OK;
    }
}

static cr_status put_sentence(struct telling *telling, const cr_event *event)
{
    const char *own = game_of(telling->rules)->sentence(event);
    const char *sentence = own ? own : usual_sentence(event);
    cr_status status = sentence ? CR_OK : CR_ERR_RANGE;

    telling->start = telling->writer->length;
    for (; status == CR_OK && *sentence; sentence++) {
        if (*sentence == '$') {
            status = fill_in(telling, event, *++sentence);
        } else {
            cri_put_letter(telling->writer, *sentence);
        }
    }
    return status;
}

cr_status cri_narrate(struct writer *writer, const cr_state *rules, const cr_event *event,
                      const char *const *names)
{
    struct telling telling = {writer, rules, names, event + 1, 0, false};

    return put_sentence(&telling, event);
}

/* A deal goes round the table, so the events that share a sentence need not be neighbours. They
 * lie within one run of their kind. */
static const cr_event *end_of_run(const cr_event *first, const cr_event *end)
{
    const cr_event *event = first + 1;

    while (goes_card_by_card(first) && event < end && event->kind == first->kind) {
        event++;
    }
    return event;
}

/* The last event before this one in its run that shares its sentence, or null. */
static const cr_event *told_with(const cr_event *run, const cr_event *event)
{
    for (const cr_event *earlier = event; earlier > run;) {
        if (share_a_sentence(--earlier, event)) {
            return earlier;
        }
    }
    return NULL;
}

cr_status cri_narrate_all(struct writer *writer, const cr_state *rules, const cr_event *events,
                          size_t count, const char *const *names, int32_t *lines)
{
    const struct game *game = game_of(rules);
    struct telling telling = {writer, rules, names, events, 0, true};
    const cr_event *run = events;
    cr_status status = CR_OK;
    int32_t next_line = 0;

    for (size_t i = 0; status == CR_OK && i < count; i++) {
        const cr_event *event = &events[i];
        int32_t line = -1;
        if (event == telling.end) {
            run = event;
            telling.end = end_of_run(run, events + count);
        }
        const cr_event *earlier = told_with(run, event);
        if (!earlier && (!game->is_news || game->is_news(event, events + count))) {
            status = put_sentence(&telling, event);
            cri_put(writer, "\n");
            line = next_line++;
        }
        if (lines) {
            lines[i] = earlier ? lines[earlier - events] : line;
        }
    }
    return status;
}
