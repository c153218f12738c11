#include "core/events.h"

#include <string.h>

static bool is_witness(int viewer, uint32_t witnesses)
{
    return witnesses == EVERYONE || viewer == CR_ALL_SEEING ||
           (viewer >= 0 && has_bit(witnesses, viewer));
}

void cri_record(struct events *log, cr_event event, uint32_t witnesses)
{
    if (!is_witness(log->viewer, witnesses)) {
        event.card = CR_CARD_HIDDEN;
    }
    if (log->list) {
        log->list[log->count] = event;
    }
    log->count++;
}

static bool closes_move(const cr_event *event)
{
    return event->kind == CR_EVENT_TURN || event->kind == CR_EVENT_WON;
}

void cri_keep_close_last(struct events *log, size_t first)
{
    for (size_t end = log->count; log->list && first > 0 && closes_move(&log->list[first - 1]);) {
        const cr_event close = log->list[--first];

        memmove(&log->list[first], &log->list[first + 1], (--end - first) * sizeof close);
        log->list[end] = close;
    }
}
