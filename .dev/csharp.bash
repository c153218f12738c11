# shellcheck shell=bash
# What `./dev nuget`, `./dev bench --csharp` and the csharp suite share.

# Puts the .NET 8 SDK on PATH. Later SDKs would download the reference assemblies of .NET Standard 2.1.
need_dotnet() {
    need_from_conda dotnet 'dotnet-sdk 8.*'
    export DOTNET_ROOT=$PWD/build/dotnet/lib/dotnet DOTNET_CLI_HOME=$PWD/build/dotnet/home
    export PATH=$DOTNET_ROOT:$PATH DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
    # The compiler stays up between builds, but no server outlives the command.
    export MSBUILDDISABLENODEREUSE=1
    trap 'dotnet build-server shutdown --vbcscompiler >/dev/null' EXIT
}

# Mono's facade for .NET Standard is in its development package.
need_runtimes() {
    need_dotnet
    need_from_conda dotnet10 'dotnet-runtime 10.*'
    need_packages mono-devel mono-utils
}

# build_csharp PROJECT: builds tests/csharp/PROJECT, and the package with it.
build_csharp() {
    quietly dotnet build "tests/csharp/$1" --configuration Release -maxCpuCount:1
}

# on_each_runtime PROJECT ARGUMENT...: runs what `build_csharp` built on .NET 8, .NET 10 and Mono.
on_each_runtime() {
    local program=build/csharp/bin/$1/release/$1.dll host
    shift
    for host in build/dotnet build/dotnet10; do
        $host/lib/dotnet/dotnet exec --runtimeconfig tests/csharp/runtimeconfig.json "$program" "$@"
    done
    mono "$program" "$@"
}

# pack_nuget OUTPUT FOLDER...: packs into OUTPUT. Each folder has a platform's name and its library.
pack_nuget() {
    local runtimes=$PWD/build/csharp/runtimes folder
    rm -rf "$runtimes" "$1"/CardRules.*.nupkg
    for folder in "${@:2}"; do
        install -D -m 644 -t "$runtimes/$(basename "$folder")/native" "$folder"/*
    done
    quietly dotnet pack bindings/csharp --output "$1" "-property:Runtimes=$runtimes"
}
