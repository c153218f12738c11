/* How UNO's events are told. text/narrate.c explains the patterns. */
#include "games/uno/hooks.h"

static const char *const uno_sentences[] = {
    [CR_EVENT_TURNED] = "The first card turned up was $C.",
    [CR_EVENT_PUT_BACK] = "The $B went back under the pile.",
    [CR_EVENT_PLAYED] = "$S played $C.",
    [CR_EVENT_PASSED] = "$S passed.",
    [CR_EVENT_SKIPPED] = "$S missed a turn.",
    [CR_EVENT_TARGET] = "$S chose $O.",
    [CR_EVENT_RESHUFFLED] = "The discards were shuffled into a new pile of $N.",
    [CR_EVENT_DARED] = "$O dared $S, who must do the dare or draw $N.",
    [CR_EVENT_EXPOSED] = "$S $W down to one card.",
    [CR_EVENT_SAFE] = "It was too late to catch $S.",
    [CR_EVENT_CALLED] = "$S called UNO!",
    [CR_EVENT_CAUGHT] = "$S caught $O not calling UNO.",
    [CR_EVENT_ACCEPTED] = "$S accepted the penalty.",
    [CR_EVENT_WENT_OUT] = "$S went out.",
    [CR_EVENT_SCORED] = "$S scored $D, for a total of $V.",
    [CR_EVENT_HOME] = "$S went out, and took place $V.",
    [CR_EVENT_JOINED] = "$S joined the match.",
    [CR_EVENT_PENALIZED] = "The referee gave $S a penalty.",
    [CR_EVENT_STOPPED] = "Time was up, and $S had the best hand.",
    [CR_EVENT_FLIPPED] = "All the cards turned over, which brought $C to the top.",
    [CR_EVENT_FACE] = "$S turned over $C.",
    [CR_EVENT_BACK] = "The back of a card in $P hand showed $C.",
    [CR_EVENT_DISCARDED] = "$S also discarded $C.",
    [CR_EVENT_KNOCKED_OUT] = "With $N in hand, $S $W knocked out of the round.",
    [CR_EVENT_OUTLASTED] = "$S $W the last one left in the round.",
};

static const char *const reasons_to_draw[] = {
    [CR_DRAW_CHOICE] = "$S drew $C.",
    [CR_DRAW_PENALTY] = "$S drew $C.",
    [CR_DRAW_BLUFF] = "$S drew $C for bluffing.",
    [CR_DRAW_FAILED_CHALLENGE] = "$S drew $C for a failed challenge.",
    [CR_DRAW_CAUGHT] = "$S drew $C for not calling UNO.",
    [CR_DRAW_CUSTOM] = "$S drew $C because of the custom card.",
    [CR_DRAW_FORFEIT] = "$S drew $C as a forfeit.",
    [CR_DRAW_REFEREE] = "$S drew $C as a penalty.",
    [CR_DRAW_JOINING] = "$S took $C to start with.",
    [CR_DRAW_ROULETTE] = "$S turned up $C.",
};

static const char *const colors_named[] = {"$S chose red.",    "$S chose green.", "$S chose blue.",
                                           "$S chose yellow.", "$S chose pink.",  "$S chose teal.",
                                           "$S chose orange.", "$S chose purple."};

#define SENTENCE_IN(table, index)                                                                  \
    ((index) >= 0 && (index) < COUNT_OF(table) ? (table)[index] : NULL)

const char *cri_uno_sentence(const cr_event *event)
{
    const bool has_other = event->other != CR_SEAT_NONE;

    switch (event->kind) {
    case CR_EVENT_DREW:
        return SENTENCE_IN(reasons_to_draw, event->value);
    case CR_EVENT_COLOR:
        return SENTENCE_IN(colors_named, event->value);
    case CR_EVENT_REVERSED:
        return event->value == CR_DIRECTION_LEFT ? "Play now goes to the left."
                                                 : "Play now goes to the right.";
    case CR_EVENT_HAND_MOVED:
        return has_other ? "$S handed $N to $O." : "$S gave up $N to be shuffled.";
    case CR_EVENT_RECEIVED:
        return has_other ? "$S got $C from $O." : "$S got $C.";
    case CR_EVENT_ANSWERED:
        return event->value ? "$S did the dare." : "$S refused the dare.";
    case CR_EVENT_CALL_ENDED:
        return event->value ? "$S had called UNO in time." : "The call of UNO by $S lapsed.";
    case CR_EVENT_PILE_BACK:
        return event->card == CR_CARD_NONE ? "The pile ran out." : "The top of the pile showed $C.";
    case CR_EVENT_PENDING:
        return event->value ? "The penalty is now $N." : "No more cards are owed.";
    default:
        return SENTENCE_IN(uno_sentences, event->kind);
    }
}

/* Backs are there to be looked at, and a penalty that is drawn at once needs no running total. */
bool cri_uno_is_news(const cr_event *event, const cr_event *end)
{
    if (event->kind != CR_EVENT_PENDING) {
        return event->kind != CR_EVENT_SAFE && event->kind != CR_EVENT_BACK &&
               event->kind != CR_EVENT_PILE_BACK &&
               (event->kind != CR_EVENT_FACE || event->card != CR_CARD_HIDDEN);
    }
    for (const cr_event *later = event + 1; later < end && later->kind != CR_EVENT_TURN; later++) {
        if (later->kind == CR_EVENT_PENDING) {
            return false;
        }
    }
    return event->value > 0;
}
