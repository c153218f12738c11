/* Assertions for hot loops and programs without Check, whose own each cost a write to a pipe. */
#ifndef TESTS_REQUIRE_H
#define TESTS_REQUIRE_H

#include <cardrules/cardrules.h>

/* Prints the message and aborts, which Check and libFuzzer both report. */
__attribute__((format(printf, 3, 4))) _Noreturn void fail_at(const char *file, int line,
                                                             const char *format, ...);

void require_status_at(const char *file, int line, const char *call, cr_status got,
                       cr_status wanted);

/* The arguments after the condition are worked out only when it fails. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

#define REQUIRE_OK(call) require_status_at(__FILE__, __LINE__, #call, call, CR_OK)

#endif
