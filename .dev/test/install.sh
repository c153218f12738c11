# shellcheck shell=bash
# The library as its users get it: installed, static, from C++, as a subproject, and its examples.

need_packages g++
install_library
out=build/install
rm -rf "$out"
strict=(-Wall -Wextra -Wpedantic -Werror)

# expect WHAT WANTED GOT
expect() {
    if [[ $3 != "$2" ]]; then
        printf '%s:\n  wanted: %s\n  got:    %s\n' "$1" "$2" "$3" >&2
        exit 1
    fi
}

version=$(pkg-config --modversion cardrules)
greeting="$version $version $version 563"
expect "the ChangeLog's first entry" "$version" "$(grep -om1 '^[0-9][0-9.]*' ChangeLog)"

for header in include/cardrules/*.h; do
    cc -std=c99 "${strict[@]}" -Iinclude -fsyntax-only "$header"
    c++ -std=c++11 "${strict[@]}" -Iinclude -fsyntax-only -x c++ "$header"
    cmp "$header" "build/prefix/$header"
done
build_program tests/install/version.c $out/shared -std=c99 "${strict[@]}"
CC=c++ build_program tests/install/version.c $out/c++ -x c++ "${strict[@]}"
build_program tests/install/version.c $out/static -static
expect "a C program" "$greeting" "$($out/shared)"
expect "a C++ program" "$greeting" "$($out/c++)"
expect "a static program" "$greeting" "$(LD_LIBRARY_PATH='' $out/static)"

# The copy has only what the library is built from.
mkdir -p $out/user/subprojects/cardrules
cp tests/install/* $out/user
cp -r meson.build meson_options.txt include lib $out/user/subprojects/cardrules
quietly meson setup $out/user/build $out/user
quietly meson compile -C $out/user/build version
expect "a subproject" "$greeting" "$(LD_LIBRARY_PATH='' $out/user/build/version)"

for example in examples/*.c; do
    build_program "$example" "$out/$(basename "$example" .c)" -std=c11 "${strict[@]}"
done
expect "seats that reach 500" 1 \
    "$($out/uno_match 'uno seed=1' | tail -n 1 | xargs -n 1 | awk '$1 + 0 >= 500' | wc -l)"
expect "Liar's Poker to the last of four" 3 \
    "$($out/poker_match 'blef players=4 seed=1' | grep -c 'and is out')"
expect "a true claim" "pair of kings is true:|  Ks is a king|  2c stands for a king" \
    "$($out/check_bluff 'pair of kings' '2c Ks 9d' | paste -sd '|')"
expect "a spare card" "  Ad is one too many" "$($out/check_bluff AA As,Ah,Ad | tail -n 1)"
expect "a missing card" "  a ten of hearts is missing" \
    "$($out/check_bluff 6-Th '6h 7h 8h 9h Ts' | tail -n 1)"
expect "a score sheet, with a slip" "  seat 0:   55  wins|  seat 1:   20" \
    "$(printf '%s\n' 'red skip' none none R11 'W4, blue 5' |
        $out/keep_score 'uno players=2 target=50' | tail -n 2 | paste -sd '|')"
./dev demo >$out/demo.txt 2>&1
expect "the demo's winners" 2 "$(grep -c 'won the match' $out/demo.txt)"
