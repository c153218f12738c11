# shellcheck shell=bash
# play 100 million random moves with every invariant checked; takes MOVES and SEED

need_packages check
build soak -Dtests=enabled -Db_lto=true
quietly meson compile -C build/soak soak
build/soak/tests/soak "${1:-100000000}" "${2:-1}"
