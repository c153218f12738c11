# shellcheck shell=bash
# replay the recorded matches on every platform and compiler that can run here, or those named

# shellcheck source=.dev/natives.bash
source .dev/natives.bash
all=(gcc clang i686 s390x mingw clang-cl "${platforms[@]}")
(($#)) || set -- "${all[@]}"
need_known port "${all[*]}" "$@"

need_packages clang lld cmake make qemu-user musl libc6-arm64-cross \
    wine wine64 libwine-dev gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64 \
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
export WINEPREFIX=$PWD/build/ports/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

# with_meson COMPILER: builds the shared library of the port, and a replay that links it.
with_meson() {
    local options=(-Dtests=disabled -Dwerror=true)
    if [[ -f .dev/cross/$port.ini ]]; then
        build "ports/$port" "${options[@]}" --cross-file ".dev/cross/$port.ini"
    else
        CC=$1 build "ports/$port" "${options[@]}"
    fi
    libraries=$out/lib/package
    "$1" -std=c11 -O2 -Iinclude tests/compat/replay.c -L"$libraries" -lcardrules -o "$program"
}

# Links a replay to the very library that ./dev dist ships.
with_native() {
    need_python_tools zig
    build_native "$port"
    libraries=$out/lib
    rm -rf "$libraries"
    lay_out_native "$port" "$libraries" "$libraries"
    zig_cc "$port" -O2 -s -dynamic tests/compat/replay.c -L"$libraries" -lcardrules -o "$program"
}

# The single file, in Clang's imitation of MSVC, with Wine's copy of Microsoft's C library.
with_clang_cl() {
    local headers=/usr/include/wine/wine imports=/usr/lib/x86_64-linux-gnu/wine/x86_64-windows
    ./dev amalgamate >/dev/null
    clang --driver-mode=cl --target=x86_64-pc-windows-msvc /std:c11 /O2 /W4 /WX /GS- /D_UCRT \
        /imsvc $headers/msvcrt /imsvc $headers/windows /Iinclude /DCR_STATIC /c "/Fo$out/" \
        dist/cardrules.c tests/compat/replay.c
    lld-link /nodefaultlib /subsystem:console /entry:mainCRTStartup "/out:$program" "$out"/*.obj \
        $imports/lib{ucrtbase,winecrt0,kernel32,ntdll}.a
}

# On Windows a CMake package has two files to name: the DLL and its import library.
try_windows_package() {
    local prefix=$PWD/$out/installed/usr/local
    rm -rf "$out"/{installed,user}
    quietly meson install -C "$out" --destdir installed
    quietly cmake -S tests/install -B "$out/user" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build "$out/user"
    WINEPATH=$prefix/bin wine "$out/user/version.exe"
}

# Debian has musl for Arm only in Arm's own list of packages, which is fetched into build/.
need_musl_for_arm() {
    local folder=$PWD/$out/musl
    local apt=(apt-get -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o "Dir::State::lists=$folder" -o "Dir::Cache=$folder" -o Dir::State::status=/dev/null)
    if [[ ! -d $out/root ]]; then
        mkdir -p "$folder"
        quietly "${apt[@]}" update
        (cd "$folder" && quietly "${apt[@]}" download musl)
        dpkg-deb --extract "$folder"/musl_*.deb "$out/root"
    fi
}

for port in "$@"; do
    say "$port"
    out=build/ports/$port libraries='' program=build/ports/$port/replay.exe
    mkdir -p "$out"
    case $port in
    gcc | clang) with_meson "$port" ;;
    i686 | s390x) with_meson "$port-linux-gnu-gcc" ;;
    mingw) with_meson x86_64-w64-mingw32-gcc ;;
    clang-cl) with_clang_cl ;;
    *) with_native ;;
    esac
    case $port in
    i686) runner=(qemu-i386 -L /usr/i686-linux-gnu) ;;
    s390x) runner=(qemu-s390x -L /usr/s390x-linux-gnu) ;;
    linux-arm64) runner=(qemu-aarch64 -L /usr/aarch64-linux-gnu) ;;
    linux-musl-arm64)
        need_musl_for_arm
        runner=(qemu-aarch64 "$(find "$out/root" -name libc.so)")
        ;;
    mingw | clang-cl | win-*) runner=(wine) ;;
    osx-*)
        echo "linked, but not run"
        continue
        ;;
    *) runner=() ;;
    esac
    LD_LIBRARY_PATH=$libraries WINEPATH=$PWD/$libraries "${runner[@]}" "$program" tests/compat/*.txt
    [[ $port != mingw ]] || try_windows_package
done
