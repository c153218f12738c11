# shellcheck shell=bash
# build the Unity package into dist/com.libcardrules.cardrules-VERSION.tgz

need_packages llvm
need_python_tools zig
./dev natives linux-x64 win-x64 osx-x64 osx-arm64 >/dev/null
./dev amalgamate >/dev/null

rm -rf build/unity
mkdir -p build/unity/osx
cp -r build/natives/{linux,win}-x64 build/unity
# A player for both kinds of Mac needs one library that holds both.
"$(llvm-config --bindir)/llvm-lipo" -create build/natives/osx-{x64,arm64}/libcardrules.dylib \
    -output build/unity/osx/libcardrules.dylib
python bindings/csharp/unity/pack.py build/unity dist
