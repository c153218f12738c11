# shellcheck shell=bash
# build the C# package into dist/CardRules.VERSION.nupkg, for every platform or those named

# shellcheck source=.dev/csharp.bash
source .dev/csharp.bash
built=$(./dev natives "$@")
mapfile -t natives <<<"$built"
need_dotnet
pack_nuget dist "${natives[@]}"
ls dist/CardRules.*.nupkg
