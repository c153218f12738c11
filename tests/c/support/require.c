#include "require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void require_ok_at(const char *file, int line, const char *call, cr_status status)
{
    if (status != CR_OK)
        fail_at(file, line, "%s gave %s", call, cr_status_name(status));
}
