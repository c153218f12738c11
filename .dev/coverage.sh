# shellcheck shell=bash
# measure how many lines of lib/ the C suites run, and fail under 95%

need_packages check
need_python_tools coverage
CC=gcc build coverage -Dtests=enabled -Dbuildtype=debug -Db_coverage=true
find build/coverage -name '*.gcda' -delete
# Threads would race on the counters, and atomic ones are four times slower.
quietly meson test -C build/coverage --print-errorlogs --no-suite threaded
gcovr --root . --filter lib/ --txt --print-summary --fail-under-line 95 build/coverage
