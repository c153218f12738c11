#include "text/reading.h"

#include <stdio.h>

bool cri_explain(struct reading *reading, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    (void)vsnprintf(reading->why, sizeof reading->why, format, values);
    va_end(values);
    return false;
}
