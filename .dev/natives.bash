# shellcheck shell=bash
# The platforms that get a ready-made library, under .NET's names for them.

declare -A zig_targets=(
    [linux-x64]=x86_64-linux-gnu.2.17
    [linux-arm64]=aarch64-linux-gnu.2.17
    [linux-musl-x64]=x86_64-linux-musl
    [linux-musl-arm64]=aarch64-linux-musl
    [win-x64]=x86_64-windows-gnu
    [osx-x64]=x86_64-macos.11.0
    [osx-arm64]=aarch64-macos.11.0
)
# shellcheck disable=SC2034 # The commands use it.
mapfile -t platforms < <(printf '%s\n' "${!zig_targets[@]}" | sort)

# zig_cc PLATFORM ARGUMENT...: compiles C for a platform.
zig_cc() {
    python -m ziglang cc -target "${zig_targets[$1]}" -std=c11 -Iinclude "${@:2}"
}

# build_native PLATFORM: builds build/natives/PLATFORM, unless it was built from these same files.
build_native() {
    local directory=build/natives/$1 stamp=build/natives/$1.sources sources link
    sources=$(find include lib .dev/natives.bash .dev/requirements/zig.txt -type f -print0 |
        sort -z | xargs -0 sha256sum)
    if [[ -d $directory && -f $stamp && $(<"$stamp") == "$sources" ]]; then
        return
    fi
    case $1 in
    linux-*)
        link=(-o "$directory/libcardrules.so" "-Wl,-soname,libcardrules.so.1"
            "-Wl,--version-script=lib/api/cardrules.map")
        ;;
    osx-*) link=(-o "$directory/libcardrules.dylib" -install_name @rpath/libcardrules.dylib) ;;
    win-*) link=(-o "$directory/cardrules.dll" "-Wl,--out-implib,$directory.lib") ;;
    esac
    say "Building the library for $1"
    rm -rf "$directory" "$stamp"
    mkdir -p "$directory"
    quietly zig_cc "$1" -O3 -g0 -s -shared -fvisibility=hidden -DCR_BUILDING -Ilib lib/cardrules.c \
        "${link[@]}"
    # Zig calls musl libc.so, but a wheel must use Alpine's name for it. musl answers to both.
    if [[ $1 == linux-musl-* ]]; then
        need_python_tools wheel
        patchelf --replace-needed libc.so "libc.musl-${zig_targets[$1]%%-*}.so.1" "$directory"/*
    fi
    echo "$sources" >"$stamp"
}

# lay_out_native PLATFORM BIN LIB: copies a library into folders, named as a C program looks for it.
lay_out_native() {
    local built=build/natives/$1
    mkdir -p "$2" "$3"
    case $1 in
    linux-*)
        cp "$built/libcardrules.so" "$3/libcardrules.so.1"
        ln -s libcardrules.so.1 "$3/libcardrules.so"
        ;;
    osx-*) cp "$built/libcardrules.dylib" "$3" ;;
    win-*)
        cp "$built/cardrules.dll" "$2"
        cp "$built.lib" "$3/cardrules.lib"
        ;;
    esac
}
