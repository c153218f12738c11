/* How the events of Liar's Poker are told. text/narrate.c explains the patterns. */
#include "games/liars_poker/hooks.h"

const char *cri_poker_sentence(const cr_event *event)
{
    switch (event->kind) {
    case CR_EVENT_PICKED:
        return "$S picked $C from the fan.";
    case CR_EVENT_COMMON:
        return "The dealer turned up $C for everyone.";
    case CR_EVENT_CLAIMED:
        return "$S claimed $M.";
    case CR_EVENT_SCORED:
        return event->value ? "$S will be dealt $N." : "$S ran out of cards.";
    case CR_EVENT_VOIDED:
        return "The round was called off.";
    default:
        return NULL;
    }
}
