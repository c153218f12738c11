#include "require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)fprintf(stderr, "%s:%d: ", file, line);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void require_status_at(const char *file, int line, const char *call, cr_status got,
                       cr_status wanted)
{
    if (got != wanted) {
        fail_at(file, line, "%s gave %s, not %s", call, cr_status_name(got),
                cr_status_name(wanted));
    }
}
