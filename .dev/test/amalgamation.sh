# shellcheck shell=bash
# The library as one file: it compiles alone, in plain C11, and passes the rule cases and replays.

need_packages check clang g++
need_compiler
./dev amalgamate >/dev/null
out=$PWD/build/amalgamation
rm -rf "$out"
mkdir -p "$out"/{source,header,include/cardrules}
strict=(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Werror)

# Each file lies in a folder of its own, so that it can lean on nothing else.
cp dist/cardrules.c "$out/source"
cp dist/cardrules.h "$out/header"
gcc -std=c11 "${strict[@]}" -O2 -c "$out/source/cardrules.c" -o "$out/gcc.o"
for standard in c11 gnu2x; do
    clang -std=$standard "${strict[@]}" -fsyntax-only "$out/source/cardrules.c"
done
gcc -std=c99 "${strict[@]}" -fsyntax-only "$out/header/cardrules.h"
g++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ "$out/header/cardrules.h"

# This takes the branches that MSVC would, and refuses any extension that is left in them.
plain=(-std=c11 -fgnuc-version=0 -U__SIZEOF_INT128__)
clang "${plain[@]}" "${strict[@]}" -c "$out/source/cardrules.c" -o "$out/plain.o"
grep -v '^#include <' dist/cardrules.c | clang "${plain[@]}" -E -P -x c - |
    { grep -P '\b__\w+|\b_(Atomic|Complex|Thread_local)\b|\[static ' || true; } |
    refuse "is more than MSVC has"

# The tests include the usual headers, and get the single one for each.
for header in include/cardrules/*.h; do
    ln -s "$out/header/cardrules.h" "$out/$header"
done
python tests/c/cases/tabulate.py >"$out/case_table.c"
mapfile -t support < <(grep -LE '#include "(sim|games)/' tests/c/support/*.c)
read -ra check < <(pkg-config --cflags --libs check)
gcc -I"$out/include" -Itests/c tests/c/test_cases.c tests/c/cases/*.c "$out/case_table.c" \
    "${support[@]}" "$out/gcc.o" "${check[@]}" -lm -o "$out/test_cases"
(cd tests && "$out/test_cases" | grep -v "^ ")
for object in gcc plain; do
    gcc -I"$out/include" tests/compat/replay.c "$out/$object.o" -o "$out/replay"
    "$out/replay" tests/compat/*.txt
done
