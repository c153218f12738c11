# shellcheck shell=bash
# build the Unity package into dist/com.libcardrules.cardrules-VERSION.tgz

need_python_tools zig
./dev natives linux-x64 win-x64 osx-x64 osx-arm64 >/dev/null
./dev amalgamate >/dev/null
python bindings/csharp/unity/pack.py build/natives dist
