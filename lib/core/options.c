#include "core/options.h"

#include <string.h>

int cri_option_value(const struct option *option, const cr_state *rules)
{
    const uint8_t *stored = (const uint8_t *)rules + option->offset;
    int32_t wide;

    if (option->size == 1) {
        return *stored;
    }
    memcpy(&wide, stored, sizeof wide);
    return wide;
}

void cri_set_option(const struct option *option, cr_state *rules, int32_t value)
{
    uint8_t *stored = (uint8_t *)rules + option->offset;

    if (option->size == 1) {
        *stored = (uint8_t)value;
    } else {
        memcpy(stored, &value, sizeof value);
    }
}
