# shellcheck shell=bash
# check 100 million random moves, or as many million as you say; run it again to carry on

millions=${1:-100} first_seed=${2:-1}
if [[ ! $millions$first_seed =~ ^[0-9]+$ || $millions == 0* || $first_seed == 0* ]]; then
    echo "usage: ./dev soak [MILLIONS_OF_MOVES [FIRST_SEED]], each a number from 1" >&2
    exit 2
fi

need_packages check
build soak -Dtests=enabled -Db_lto=true
quietly meson compile -C build/soak soak

# The folder is named for the program, so that changed code starts afresh.
run=build/soaked/$(sha256sum build/soak/tests/soak | cut -c 1-12)
mkdir -p "$run"
[[ -x $run/soak ]] || cp build/soak/tests/soak "$run"
touch "$run/log"
say "The pieces that have passed are in $run/log"

# Each million has a seed of its own, so cores share the work and a failure is soon found again.
seq "$first_seed" $((first_seed + millions - 1)) |
    awk -F '[ :]' 'FILENAME != "-" { passed[$2]; next } !($1 in passed)' "$run/log" - |
    xargs --no-run-if-empty -n 1 -P "$(nproc)" "$run/soak" 1000000 | tee -a "$run/log"
say "All $millions million moves passed"
