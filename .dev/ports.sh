# shellcheck shell=bash
# replay the recorded matches with GCC and Clang, on 32-bit x86, on s390x and under Wine

need_packages clang qemu-user wine wine64 gcc-mingw-w64-x86-64 \
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
export WINEPREFIX=$PWD/build/ports/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

# port NAME COMPILER RUNNER...: builds the shared library, and replays tests/compat against it.
port() {
    local name=$1 compiler=$2 options=(-Dtests=disabled -Dwerror=true)
    local directory=build/ports/$name/lib/package
    shift 2
    if [[ -f .dev/cross/$name.ini ]]; then
        build "ports/$name" "${options[@]}" --cross-file ".dev/cross/$name.ini"
    else
        CC=$compiler build "ports/$name" "${options[@]}"
    fi
    "$compiler" -std=c11 -O2 -Iinclude tests/compat/replay.c -L"$directory" -lcardrules \
        -o "$directory/replay.exe"
    say "$name"
    LD_LIBRARY_PATH=$directory "$@" "$directory/replay.exe" tests/compat/*.txt
}

port gcc gcc env
port clang clang env
port i686 i686-linux-gnu-gcc qemu-i386 -L /usr/i686-linux-gnu
port s390x s390x-linux-gnu-gcc qemu-s390x -L /usr/s390x-linux-gnu
port mingw x86_64-w64-mingw32-gcc wine
