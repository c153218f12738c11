# shellcheck shell=bash
# train the networks of Liar's Poker's expert for so many more rounds; add "anew" to start afresh

build training -Dtests=disabled "-Dc_args=-march=native -ffast-math"
quietly meson compile -C build/training tests/training/train
build/training/tests/training/train lib/games/liars_poker/expert/weights.c "$@"
