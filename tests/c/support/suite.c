#include "suite.h"

#include <stdlib.h>

/* Only to end a test that hangs: no test is timed. */
enum { PATIENCE_SECONDS = 300 };

static SRunner *runner;

static Suite *suite_for(const char *group)
{
    static const char *last_group;
    static Suite *suite;

    if (!runner) {
        runner = srunner_create(NULL);
    }
    if (!last_group || strcmp(group, last_group) != 0) {
        last_group = group;
        suite = suite_create(group);
        srunner_add_suite(runner, suite);
    }
    return suite;
}

void add_test(const char *group, const char *name, const TTest *test, int first, int end)
{
    TCase *one = tcase_create(name);

    tcase_set_timeout(one, PATIENCE_SECONDS);
    tcase_add_loop_test(one, test, first, end);
    suite_add_tcase(suite_for(group), one);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    const int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
