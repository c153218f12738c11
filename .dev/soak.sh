# shellcheck shell=bash
# check every invariant over 100 million random moves, or as many million as you say; takes hours

millions=${1:-100} first_seed=${2:-1}
if [[ ! $millions$first_seed =~ ^[0-9]+$ || $millions == 0* || $first_seed == 0* ]]; then
    echo "usage: ./dev soak [MILLIONS_OF_MOVES [FIRST_SEED]], each a number from 1" >&2
    exit 2
fi

need_packages check
build soak -Dtests=enabled -Db_lto=true
quietly meson compile -C build/soak soak

# Each million has a seed of its own, so cores share the work and a failure is soon found again.
seq "$first_seed" $((first_seed + millions - 1)) |
    xargs -n 1 -P "$(nproc)" build/soak/tests/soak 1000000
