# shellcheck shell=bash
# cross-build the shared library into build/natives, for every platform or those named

# shellcheck source=.dev/natives.bash
source .dev/natives.bash
(($#)) || set -- "${platforms[@]}"
need_known platform "${platforms[*]}" "$@"
need_python_tools zig
for platform in "$@"; do
    build_native "$platform"
    echo "build/natives/$platform"
done
