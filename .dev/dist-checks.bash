# shellcheck shell=bash
# How ./dev dist checks what it has written. Each function takes the version.

# The usual tools, and whether each library is what its wheel's tag promises.
inspect_wheels() {
    local wheel tag
    quietly twine check --strict dist/*.whl "dist/cardrules-$1.tar.gz"
    quietly check-wheel-contents dist/*.whl
    for wheel in dist/*linux*.whl; do
        tag=$(auditwheel show --json "$wheel" | jq --raw-output .overall_tag)
        if [[ $wheel != *[-.]"$tag".* ]]; then
            echo "$wheel should be tagged $tag, says auditwheel" >&2
            return 1
        fi
    done
    # The usual tool for macOS, delocate, runs only there.
    llvm-objdump --macho --dylibs-used build/natives/osx-*/* |
        awk '/^\t/ && !/libcardrules|libSystem/' | refuse "is a library that a Mac may not have"
}

# Installs the wheel for this machine, and one built from the sdist, and plays a game with each.
run_wheels() {
    local python=$PWD/build/dist/user/bin/python wheels
    python -m venv build/dist/user
    quietly "$python" -m pip wheel --no-deps --no-cache-dir --wheel-dir build/dist/from-sdist \
        "dist/cardrules-$1.tar.gz"
    for wheels in dist build/dist/from-sdist; do
        quietly "$python" -m pip install --force-reinstall --no-deps --no-index --only-binary :all: \
            --find-links $wheels cardrules
        "$python" -I -c 'import cardrules, doctest
failed, attempted = doctest.testmod(cardrules)
assert attempted and not failed'
    done
}

# Unpacks the C archive for this machine, and builds a CMake project with it.
run_archive() {
    local platform=linux-x64 folder=$PWD/build/dist/unpacked
    [[ $(uname -m) != aarch64 ]] || platform=linux-arm64
    mkdir "$folder"
    tar -xzf "dist/cardrules-$1-$platform.tar.gz" -C "$folder" --strip-components=1
    quietly cmake -S tests/install -B "$folder/user" -DCMAKE_PREFIX_PATH="$folder" -DWANTED="$1"
    quietly cmake --build "$folder/user"
    quietly "$folder/user/version"
}
