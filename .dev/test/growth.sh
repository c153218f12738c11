# shellcheck shell=bash
# A program built against 1.0.0 runs on this library, and will still run once its structs grow.

copy=build/growth-source client=build/growth/client
package=$PWD/build/growth/lib/package
sized_struct='typedef struct (\w+) \{\s*uint32_t size;[^}]*'

rm -rf $copy
mkdir -p $copy/tests
cp -r meson.build meson_options.txt include lib $copy
touch $copy/tests/meson.build
mapfile -t structs < <(perl -0ne "print qq(\$1\n) while /$sized_struct/g" tests/abi/1.0/cardrules/*.h)
((${#structs[@]}))

build_copy() {
    CC=gcc build growth $copy -Dbuildtype=debug -Db_sanitize=address
}

# rewrite PATTERN REPLACEMENT FILE...: edits the copy, and fails if the pattern is nowhere.
rewrite() {
    local before
    before=$(cat "${@:3}")
    perl -0pi -e "s/$1/$2/g" "${@:3}"
    if [[ $(cat "${@:3}") == "$before" ]]; then
        echo "nothing matches $1 in ${*:3}" >&2
        return 1
    fi
}

run_client() {
    for struct in "${structs[@]}"; do
        $client "$struct"
    done
}

say "The 1.0.0 client, on the library as it is"
build_copy
gcc -std=c11 -g -Wall -Wextra -Wpedantic -Werror -fsanitize=address -Itests/abi/1.0 \
    tests/abi/client.c tests/c/support/require.c -L"$package" -Wl,-rpath,"$package" -lcardrules \
    -o $client
run_client

say "With a field appended to every sized struct"
rewrite "$sized_struct" '$&    int32_t appended[4];\n' $copy/include/cardrules/*.h
build_copy
run_client

say "With the library demanding the new sizes, which must fail for each struct"
rewrite '#define FIRST_SIZE\(\w+\)(.*\\\n)*.*' '#define FIRST_SIZE(type) sizeof(type)' \
    $copy/lib/api/sized.h
build_copy
for struct in "${structs[@]}"; do
    if output=$($client "$struct" 2>&1) || [[ $output != *"struct_size at its size in 1.0.0"* ]]; then
        echo "the client was not refused its $struct: $output" >&2
        exit 1
    fi
done
