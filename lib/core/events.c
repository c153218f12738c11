#include "core/events.h"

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
