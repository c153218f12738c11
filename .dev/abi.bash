# shellcheck shell=bash
# What the ABI's baseline and its test share.

abi_library=build/abi/lib/package/libcardrules.so

build_with_types() {
    need_packages abigail-tools
    CC=gcc build abi -Dtests=disabled -Dbuildtype=debug -Dwerror=true
}

describe_abi() {
    abidw --headers-dir include/cardrules --drop-private-types --no-corpus-path --no-comp-dir-path \
        --no-show-locs --short-locs --type-id-style hash --no-elf-needed "$abi_library"
}

# Prints the value of each constant in the headers that is meant to last. Debug information leaves
# those out.
list_constants() {
    {
        printf '#include <%s>\n' stdio.h "$PWD"/include/cardrules/*.h
        echo 'int main(void) {'
        grep -ohP '\bCR_\w+(?= = )' include/cardrules/*.h | sort -u |
            grep -vx CR_OBSERVATION_NEWEST |
            sed 's/.*/printf("& %ld\\n", (long)&);/'
        echo '}'
    } | cc -Iinclude -x c - -o build/abi/constants
    build/abi/constants
}
