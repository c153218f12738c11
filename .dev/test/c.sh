# shellcheck shell=bash
# The C suites, with warnings as errors, under ASan and UBSan, and then the threads under TSan.

need_packages check
checked=(-Dtests=enabled -Dwerror=true -Dbuildtype=debug -Doptimization=1)

build sanitized "${checked[@]}" -Db_sanitize=address,undefined -Dc_args=-fno-sanitize-recover=all
meson test -C build/sanitized --print-errorlogs

build threaded "${checked[@]}" -Db_sanitize=thread
meson test -C build/threaded --print-errorlogs --suite threaded
