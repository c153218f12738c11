# shellcheck shell=bash
# build the library, and watch bots play UNO and Liar's Poker

say "Building the library and the examples in build/"
install_library
for name in uno_match poker_match check_bluff keep_score; do
    build_program "examples/$name.c" "build/examples/$name" "-Wl,-rpath,$LD_LIBRARY_PATH"
done

say "UNO, to 500 points"
build/examples/uno_match
say "Liar's Poker, to the last player"
build/examples/poker_match
say "A bluff, checked"
build/examples/check_bluff "four kings" "Ks Kh 2c 7d 9h"
