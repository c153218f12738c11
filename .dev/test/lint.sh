# shellcheck shell=bash
# Layout and static checks of all C, Python and shell. The javascript suite has its own.

# Other versions lay code out a little differently, so 14 is used wherever it can be had.
version=-14
need_packages check shellcheck
apt-cache show clang-tidy-14 >/dev/null 2>&1 || version=
need_packages "clang-format$version" "clang-tidy$version"
need_python_tools lint

mapfile -t c_files < <(find include lib examples tests -name node_modules -prune -o -name '*.[ch]' -print)
"clang-format$version" --dry-run --Werror "${c_files[@]}"
ruff check --quiet
ruff format --quiet --check
shellcheck --external-sources dev .ci/run .dev/*.bash .dev/*.sh .dev/test/*.sh
# At its usual depth the analyzer would take six times as long.
printf '%s\n' "${c_files[@]}" | grep '\.c$' | grep -vx lib/cardrules.c |
    xargs -P "$(nproc)" -I {} "clang-tidy$version" --quiet {} -- -std=c11 -Iinclude -Ilib \
        -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=20000
