# shellcheck shell=bash
# The C# package on .NET and Mono, then as NuGet and Unity users get it, with the manual's examples.

# shellcheck source=.dev/csharp.bash
source .dev/csharp.bash
need_runtimes
install_library

dotnet format whitespace --folder --verify-no-changes --include {bindings,tests,examples}/csharp/
build_csharp suite
python tests/csharp/list_cases.py >build/csharp/cases.txt
on_each_runtime suite build/csharp/cases.txt tests/compat
build_csharp bench

host=build/csharp/host/linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
install -D -t "$host" build/prefix/lib/libcardrules.so
pack_nuget build/csharp/feed "$host"
./dev amalgamate >/dev/null
need_python_tools python
mypy --strict bindings/csharp/unity/pack.py
pytest --quiet tests/csharp
