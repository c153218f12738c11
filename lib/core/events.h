/* The events of one move, written for one viewer. A null log records nothing. */
#ifndef CRI_EVENTS_H
#define CRI_EVENTS_H

#include <cardrules/cardrules.h>

#include "base/bits.h"

struct chance;

struct events {
    cr_event *list; /* null to count only */
    size_t count;
    int viewer;
    struct chance *chance; /* null unless the caller says what is drawn: see chance.h */
};

/* As the set of seats that see a card: these and the spectators too. */
#define EVERYONE UINT32_MAX

/* Records an event, with its card blanked unless the viewer is among `witnesses`. */
void cri_record(struct events *log, cr_event event, uint32_t witnesses);

/* Moves the events from `first` on ahead of those that closed the move, which must stay last. */
void cri_keep_close_last(struct events *log, size_t first);

static inline void tell_card(struct events *log, int kind, int seat, int other, cr_card card,
                             int value, uint32_t witnesses)
{
    if (log) {
        cri_record(log, (cr_event){kind, seat, other, card, value, 0, {0}}, witnesses);
    }
}

/* An event between two seats that shows no card. */
static inline void tell_pair(struct events *log, int kind, int seat, int other, int value)
{
    tell_card(log, kind, seat, other, CR_CARD_NONE, value, EVERYONE);
}

static inline void tell(struct events *log, int kind, int seat, int value)
{
    tell_pair(log, kind, seat, CR_SEAT_NONE, value);
}

/* A card that the whole table sees. */
static inline void tell_face_up(struct events *log, int kind, int seat, cr_card card, int value)
{
    tell_card(log, kind, seat, CR_SEAT_NONE, card, value, EVERYONE);
}

/* A card that only its holder sees. */
static inline void tell_face_down(struct events *log, int kind, int seat, cr_card card, int value)
{
    tell_card(log, kind, seat, CR_SEAT_NONE, card, value, (uint32_t)BIT(seat));
}

static inline void tell_score(struct events *log, int seat, int score, int change)
{
    if (log) {
        cr_event event = {CR_EVENT_SCORED, seat, CR_SEAT_NONE, CR_CARD_NONE, score, change, {0}};
        cri_record(log, event, EVERYONE);
    }
}

#endif
