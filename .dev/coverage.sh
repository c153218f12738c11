# shellcheck shell=bash
# measure how many lines of lib/ the C suites run, and fail under 95%

need_packages check
need_python_tools coverage
CC=gcc build coverage -Dtests=enabled -Dbuildtype=debug -Db_coverage=true
find build/coverage -name '*.gcda' -delete
quietly meson test -C build/coverage --print-errorlogs
# Threads race on the counters, which can make a count negative. Atomic ones are four times slower.
gcovr --root . --filter lib/ --txt --print-summary --fail-under-line 95 \
    --gcov-ignore-parse-errors negative_hits.warn_once_per_file build/coverage
