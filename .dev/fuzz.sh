# shellcheck shell=bash
# fuzz text, words and calls, or those named, for ten minutes each; other arguments go to libFuzzer

targets=() flags=()
for argument in "$@"; do
    if [[ $argument == -* ]]; then
        flags+=("$argument")
    elif [[ -f tests/fuzz/$argument.c ]]; then
        targets+=("$argument")
    else
        echo "dev: there is no fuzz target '$argument'; try text, words or calls" >&2
        exit 2
    fi
done
((${#targets[@]})) || targets=(text words calls)

need_packages check clang
# Older releases have no such package, since their clang comes with libFuzzer.
if apt-cache show libclang-rt-dev >/dev/null 2>&1; then
    need_packages libclang-rt-dev
fi
CC=clang build fuzz -Dtests=enabled -Dwerror=true -Dbuildtype=debugoptimized -Db_lundef=false \
    -Db_sanitize=address,undefined '-Dc_args=-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'

# The inputs to start from: each text of the rule cases, and the short ones of version 1.
seeds=build/fuzz/seeds
rm -rf "$seeds"
mkdir -p "$seeds"/{cases,compat}
sed -n 's/^\(text\|claim\|cards\|rules\) = "\([^\\]*\)"$/\2/p' tests/cases/*/*.toml | sort -u |
    split -l 1 -a 3 - "$seeds/cases/"
sed -E '/^(#|$|= counts)/d; s/^= .*cardrules\/1 (.*) crc=.*/\1/' tests/compat/{saves,counts,uno-*}.txt |
    split -l 1 -a 3 - "$seeds/compat/"
split -l 1 tests/fuzz/memories.txt "$seeds/cases/memory-"

for target in "${targets[@]}"; do
    corpus=${FUZZ_CORPUS:-build/corpus}/$target${FUZZ_GAME:+-$FUZZ_GAME} log=build/fuzz/$target.log
    mkdir -p "$corpus"
    # `calls` reads no text, so the many cases would only use up its runs.
    [[ $target == calls ]] && start=$seeds/compat || start=$seeds
    quietly meson compile -C build/fuzz "fuzz_$target"
    say "Fuzzing $target; the log is $log"
    if ! "build/fuzz/tests/fuzz_$target" -dict=tests/fuzz/format.dict -max_len=1500 -timeout=60 \
        -artifact_prefix="build/$target-" -max_total_time=600 "${flags[@]}" "$corpus" "$start" \
        2>"$log"; then
        tail -n 60 "$log" >&2
        exit 1
    fi
    tail -n 1 "$log"
done
