# shellcheck shell=bash
# A short run of each fuzz target, from a fixed seed and an empty corpus.

export FUZZ_CORPUS=build/fuzz-corpus-of-the-test
rm -rf "$FUZZ_CORPUS"
./dev fuzz text words -seed=1 -runs=4000
./dev fuzz calls -seed=1 -runs=1200
