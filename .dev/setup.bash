# shellcheck shell=bash
# What the commands of ./dev use to set a machine up. Each does nothing when there is nothing to do.

say() {
    printf '==> %s\n' "$*" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        printf '%s\n' "$output" >&2
        return 1
    fi
}

# refuse WHY: fails if there is anything on standard input.
refuse() {
    if grep . >&2; then
        echo "^ $1" >&2
        return 1
    fi
}

# need_known KIND CHOICES WORD...: ends the command if a word is not among the choices.
need_known() {
    local word
    for word in "${@:3}"; do
        if [[ $word == *' '* || " $2 " != *" $word "* ]]; then
            echo "dev: there is no $1 '$word'; try $2" >&2
            exit 2
        fi
    done
}

# need_packages NAME...: installs the Debian packages that are missing.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        say "Not Debian or Ubuntu, so trusting that you have the likes of: $*"
        return
    fi
    local name missing=() as_root=()
    for name in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null) != installed* ]]; then
            missing+=("$name")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    say "Installing with apt: ${missing[*]}"
    # Two suites may get here at once, and `apt-get update` does not wait for its lock.
    quietly flock --close /etc/apt "${as_root[@]}" apt-get update
    quietly flock --close /etc/apt "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}"
}

# need_python_tools NAME: installs .dev/requirements/NAME.txt into .venv, and puts that on PATH.
need_python_tools() {
    local list=.dev/requirements/$1.txt stamp=.venv/installed-$1.txt
    if [[ ! -x .venv/bin/pip ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
        say "Making a virtual environment in .venv"
        python3 -m venv .venv
    fi
    [[ $PATH == "$PWD/.venv/bin:"* ]] || export PATH=$PWD/.venv/bin:$PATH
    if ! cmp -s "$list" "$stamp"; then
        say "Installing into .venv: $(grep -v '^#' "$list" | xargs)"
        quietly pip install --requirement "$list"
        cp "$list" "$stamp"
    fi
}

# need_from_conda NAME SPEC: installs a package of conda-forge into build/NAME.
need_from_conda() {
    local stamp=build/$1/installed.txt
    [[ ! -f $stamp || $(<"$stamp") != "$2" ]] || return 0
    need_python_tools conda
    say "Installing from conda-forge into build/$1: $2"
    quietly python - "build/$1" "$2" <<'PYTHON'
import asyncio
import os
import sys
from rattler import VirtualPackage, install, solve

_, prefix, spec = sys.argv
records = asyncio.run(solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect()))
asyncio.run(install(records, target_prefix=prefix, show_progress=False))
os._exit(0)  # The threads of rattler can crash an interpreter that is shutting down.
PYTHON
    echo "$2" >"$stamp"
}

need_compiler() {
    need_packages gcc libc6-dev pkg-config
    need_python_tools build
}

# build NAME OPTION...: configures build/NAME with those Meson options, and compiles it.
build() {
    local directory=build/$1
    shift
    need_compiler
    if [[ ! -f $directory/options || $(<"$directory/options") != "$*" ]]; then
        rm -rf "$directory"
        quietly meson setup "$directory" "$@"
        echo "$*" >"$directory/options"
    fi
    quietly meson compile -C "$directory"
}

# Installs the release build under build/prefix, and points pkg-config and the loader at it.
install_library() {
    local prefix=$PWD/build/prefix
    build release --prefix="$prefix" --libdir=lib -Dtests=disabled
    quietly meson install -C build/release
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
}

# build_program SOURCE OUTPUT FLAG...: compiles a C program against the installed library.
build_program() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs cardrules)
    mkdir -p "$(dirname "$2")"
    "${CC:-cc}" "${@:3}" "$1" "${flags[@]}" -o "$2"
}

# Builds the wheel, and installs it into .venv by itself.
install_wheel() {
    need_compiler
    need_python_tools wheel
    rm -rf build/wheel
    quietly pip wheel . --no-deps --no-build-isolation --wheel-dir build/wheel \
        --config-settings build-dir=build/python
    quietly pip install --no-deps --force-reinstall build/wheel/cardrules-*.whl
}

# Installs the wheel with all that its extras and its tests need.
install_package() {
    need_python_tools python
    install_wheel
}
