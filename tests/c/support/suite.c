#include "suite.h"

#include <stdlib.h>

/* Only to end a test that hangs: no test is timed. */
enum { PATIENCE_SECONDS = 300 };

static Suite *the_suite(void)
{
    static Suite *suite;

    if (!suite) {
        suite = suite_create("cardrules");
    }
    return suite;
}

void add_test(const char *name, const TTest *test, int first, int end)
{
    TCase *one = tcase_create(name);

    tcase_set_timeout(one, PATIENCE_SECONDS);
    tcase_add_loop_test(one, test, first, end);
    suite_add_tcase(the_suite(), one);
}

int main(void)
{
    SRunner *runner = srunner_create(the_suite());

    srunner_run_all(runner, CK_ENV);
    const int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
