# shellcheck shell=bash
# cross-build the shared library into build/natives, for every platform or those named

# shellcheck source=.dev/natives.bash
source .dev/natives.bash
(($#)) || set -- "${platforms[@]}"
for platform in "$@"; do
    if ! printf '%s\n' "${platforms[@]}" | grep -qxFe "$platform"; then
        echo "dev: there is no platform '$platform'; try ${platforms[*]}" >&2
        exit 2
    fi
done
need_python_tools zig
for platform in "$@"; do
    build_native "$platform"
    echo "build/natives/$platform"
done
