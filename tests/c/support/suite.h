/* Declares the tests of a Check suite. Each test_*.c is one program, and one test of it runs with
 * CK_RUN_CASE set to that test's name. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

#include "table.h"

/* Runs `test` once for each `_i` from `first` up to `end`, each time in a process of its own.
 * CK_RUN_SUITE picks the tests of one `group`, which are added one after another. */
void add_test(const char *group, const char *name, const TTest *test, int first, int end);

/* Heads a test that runs `count` times, with `_i` counting from 0. */
#define TEST_EACH(name, count)                                                                     \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void add_##name(void)                                      \
    {                                                                                              \
        add_test("cardrules", #name, name, 0, (int)(count));                                       \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define assert_status(call, status) require_status_at(__FILE__, __LINE__, #call, call, status)
#define assert_ok(call) assert_status(call, CR_OK)

#endif
