# shellcheck shell=bash
# The library as its users get it: through pkg-config, Meson and CMake, and its examples.

need_packages cmake g++ make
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

cc -nodefaultlibs -Iinclude tests/install/version.c build/prefix/lib/libcardrules.a -lc -o $out/libc
expect "a program with nothing but libc" "$greeting" "$($out/libc)"

# From here to the examples, each program must find its library without help.
release_libraries=$LD_LIBRARY_PATH
unset PKG_CONFIG_PATH LD_LIBRARY_PATH

# meson_installs NAME SOURCE OPTION...: builds a project, and installs it into $out/NAME.
meson_installs() {
    quietly meson setup "$out/$1-build" "$2" --prefix="$PWD/$out/$1" --libdir=lib \
        --buildtype=plain --force-fallback-for=cardrules "${@:3}"
    quietly meson install -C "$out/$1-build"
}

# files_in FOLDER: lists them on one line.
files_in() {
    find "$1" ! -type d -printf '%P\n' | sort | xargs
}

# The copy has only what the library is built from.
copy=$out/user/subprojects/cardrules
mkdir -p $copy
cp tests/install/* $out/user
cp -r --parents meson.build meson_options.txt include lib bindings/cmake $copy
meson_installs parent $out/user
meson_installs static-parent $out/user -Ddefault_library=static -Dc_link_args=-static
for parent in parent static-parent; do
    expect "what a $parent installs" bin/version "$(files_in $out/$parent)"
    expect "a $parent" "$greeting" "$($out/$parent/bin/version)"
done

# cmake_builds WHAT NEEDED OPTION...: builds and runs a program, which must load just that library.
cmake_builds() {
    rm -rf $out/cmake
    quietly cmake -S tests/install -B $out/cmake "${@:3}"
    quietly cmake --build $out/cmake
    expect "$1" "$greeting" "$($out/cmake/version)"
    expect "what $1 loads" "$2" "$(objdump -p $out/cmake/version | awk '/NEEDED.*card/ { print $2 }')"
}

cmake_builds add_subdirectory "" -DCHECKOUT="$PWD/$copy"
cmake_builds "a shared add_subdirectory" libcardrules.so.1 -DCHECKOUT="$PWD/$copy" -DBUILD_SHARED_LIBS=ON
diff <(nm -D --defined-only --format=just-symbols "$release_libraries/libcardrules.so.$version") \
    <(nm -D --defined-only --format=just-symbols "$out/cmake/cardrules/libcardrules.so.$version")

# Each prefix is moved after it was installed.
meson_installs static-only . -Dtests=disabled -Ddefault_library=static -Dc_link_args=-static
expect "a static install's libraries" libcardrules.a "$(cd $out/static-only/lib && echo lib*)"
mv $out/static-only "$out/moved static"
cmake_builds "a static package" "" -DCMAKE_PREFIX_PATH="$PWD/$out/moved static"
meson_installs both . -Dtests=disabled --includedir=headers/here
mv $out/both $out/moved
moved=-DCMAKE_PREFIX_PATH=$PWD/$out/moved
cmake_builds "a package" libcardrules.so.1 "$moved"
cmake_builds cardrules::static "" "$moved" -DLIBRARY=cardrules::static
for request in 1=yes "$version;EXACT=yes" 0.9...2=yes "0.9...$version=yes" \
    0.9=no 1.99=no 2=no "0.9...<$version=no"; do
    found=yes
    cmake $out/cmake -DWANTED="${request%=*}" >/dev/null 2>&1 || found=no
    expect "find_package(cardrules ${request%=*})" "${request#*=}" $found
done

install_library
for example in examples/*.c; do
    build_program "$example" "$out/$(basename "$example" .c)" -std=c11 "${strict[@]}"
done
for rules in uno uno_flip 'uno_no_mercy target=500'; do
    expect "seats that reach 500 in $rules" 1 \
        "$($out/uno_match "$rules seed=1" | tail -n 1 | xargs -n 1 | awk '$1 + 0 >= 500' | wc -l)"
done
expect "Liar's Poker to the last of four" 3 \
    "$($out/poker_match 'blef players=4 seed=1' | grep -c 'was knocked out')"
expect "a true claim" "pair of kings is true:|  Ks is a king|  2c stands for a king" \
    "$($out/check_bluff 'pair of kings' '2c Ks 9d' | paste -sd '|')"
expect "a spare card" "  Ad is one too many" "$($out/check_bluff AA As,Ah,Ad | tail -n 1)"
expect "a missing card" "  a ten of hearts is missing" \
    "$($out/check_bluff 6-Th '6h 7h 8h 9h Ts' | tail -n 1)"
expect "a score sheet, with a slip" "  seat 0:   55  wins|  seat 1:   20" \
    "$(printf '%s\n' 'red skip' none none R11 'W4, blue 5' |
        $out/keep_score 'uno players=2 target=50' | tail -n 2 | paste -sd '|')"
expect "the score of dark faces" "  seat 0:   90  wins" \
    "$(printf '%s\n' none 'PE WC' | $out/keep_score 'uno_flip players=2 target=90' | grep wins)"
expect "the score of a knock-out" "  seat 0:  300  wins" \
    "$(printf '%s\n' none out W10 | $out/keep_score 'uno_no_mercy players=3' | grep wins)"
./dev demo >$out/demo.txt 2>&1
expect "the demo's winners" 2 "$(grep -c 'won the match' $out/demo.txt)"
