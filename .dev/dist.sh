# shellcheck shell=bash
# write every package into dist/, for every platform, with their SHA-256 sums

# shellcheck source=.dev/natives.bash
source .dev/natives.bash
need_packages cmake g++ jq llvm make zip
need_python_tools dist
version=$(grep -oP '#define CR_VERSION "\K[^"]+' include/cardrules/cardrules.h)
work=$PWD/build/dist
rm -rf "$work" dist
mkdir -p "$work" dist

declare -A wheel_tags=(
    [linux-x64]=manylinux_2_17_x86_64.manylinux2014_x86_64
    [linux-arm64]=manylinux_2_17_aarch64.manylinux2014_aarch64
    [linux-musl-x64]=musllinux_1_2_x86_64
    [linux-musl-arm64]=musllinux_1_2_aarch64
    [win-x64]=win_amd64
    [osx-x64]=macosx_11_0_x86_64
    [osx-arm64]=macosx_11_0_arm64
)

# pack_wheel PLATFORM: this machine's wheel, with that platform's library and tag in place of its own.
pack_wheel() {
    local folder=$work/wheel-$1 library
    local contents=$folder/cardrules-$version
    library=$(echo "build/natives/$1"/*)
    quietly wheel unpack build/wheel/*.whl --dest "$folder"
    mv "$contents"/*.data/purelib/cardrules "$contents"
    rm -r "$contents"/*.data "$contents/.cardrules.mesonpy.libs"
    cp "$library" "$contents/cardrules/libcardrules.${library##*.}"
    quietly wheel pack "$contents" --dest-dir "$folder"
    quietly wheel tags --remove --platform-tag "${wheel_tags[$1]}" "$folder"/*.whl
    mv "$folder"/*.whl dist
}

# pack_archive PLATFORM: the headers, the shared library and the CMake package, laid out as a prefix.
pack_archive() {
    local name=cardrules-$version-$1 binaries=lib import_library='' shared template
    local prefix=$work/$name package=/lib/cmake/cardrules
    [[ $1 != win-* ]] || binaries=bin import_library=/lib/cardrules.lib
    lay_out_native "$1" "$prefix/$binaries" "$prefix/lib"
    shared=$(find "$prefix/$binaries" -type f -printf "/$binaries/%f")
    cp -r include "$prefix"
    mkdir -p "$prefix$package"
    for template in lib/package/*.cmake.in; do
        sed -e "s|@version@|$version|; s|@package@|$package|; s|@include@|/include|; s|@static@||" \
            -e "s|@shared@|$shared|; s|@import_library@|$import_library|" "$template" \
            >"$prefix$package/$(basename "$template" .in)"
    done
    if [[ $1 == win-* ]]; then
        (cd "$work" && zip -qrX - "$name") >"dist/$name.zip"
    else
        tar -czf "dist/$name.tar.gz" --owner=0 --group=0 -C "$work" "$name"
    fi
}

for command in natives amalgamate npm nuget unity; do
    ./dev $command >/dev/null
done
say "Packing the wheels and the C archives"
install_wheel
quietly python -m build --sdist --no-isolation
for platform in "${platforms[@]}"; do
    pack_wheel "$platform"
    pack_archive "$platform"
done

say "Checking them"
# shellcheck source=.dev/dist-checks.bash
source .dev/dist-checks.bash
inspect_wheels "$version"
run_wheels "$version"
run_archive "$version"

(cd dist && sha256sum -- * >"$work/SHA256SUMS")
mv "$work/SHA256SUMS" dist
printf '%s\n' dist/*
