# shellcheck shell=bash
# The library keeps its released ABI, exports just what the headers declare, and stays pure.

# shellcheck source=.dev/abi.bash
source .dev/abi.bash
build_with_types
archive=${abi_library%.so}.a

declared=$(grep -ohP '^CR_API .*?\b\Kcr_\w+(?=\()' include/cardrules/*.h | sort)
diff <(echo "$declared") <(grep -oP 'cr_\w+(?=;)' lib/api/cardrules.map | sort)
diff <(echo "$declared") \
    <(nm -D --defined-only "$abi_library" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | sort)
diff <(printf '%s\n' 'NEEDED libc.so.6' 'SONAME libcardrules.so.1') \
    <(objdump -p "$abi_library" | awk '/NEEDED|SONAME/ && !/ld-linux/ { print $1, $2 }')

nm -g --defined-only "$archive" | awk 'NF == 3 && $3 !~ /^cri?_/' |
    refuse "could clash with a name in a program that links the static library"
size -A "$archive" | awk '/\(ex / { file = $1 } $1 ~ /^\.t?(data|bss)$/ && $2 > 0 { print file }' |
    refuse "has a variable outside any call"
nm -D --undefined-only "$abi_library" |
    awk '$1 == "U" && $2 !~ /^(__)?(mem|str[cnlrs]|v?snprintf|[mc]alloc|free|stack_chk)/' |
    refuse "is more of libc than a pure library needs"

comm -23 <(sort -u tests/abi/*/constants.txt) <(list_constants | sort) |
    refuse "was released with that value"

# Passes on every line of abidiff's report but those that tell of a field at the end of a struct
# with a `size`. A suppression would also hide the other changes to such a struct.
all_but_appended_fields() {
    local sized
    sized=$(grep -ohzP 'typedef struct \K\w+(?= \{\s*uint32_t size;)' include/cardrules/*.h |
        tr '\0' '|')
    awk -v sized="^.struct (${sized%|}). changed:" '
        $0 ~ sized || /summary: |^$|data member insertions?:$/ { next }
        /type size changed from/ { old_size = $5; next }
        /, at offset [0-9]+ \(in bits\)$/ && $(NF - 2) >= old_size { next }
        { print }'
}

describe_abi >build/abi/now.xml
for release in tests/abi/*/; do
    baseline=$release$(uname -m).xml
    if [[ ! -f $baseline ]]; then
        say "There is no $baseline, so structs and signatures were not compared"
        continue
    fi
    # Bit 2 of the status stands for a difference, which the report then describes.
    abidiff --no-added-syms --leaf-changes-only "$baseline" build/abi/now.xml \
        >build/abi/changes.txt || (($? == 4))
    all_but_appended_fields <build/abi/changes.txt | refuse "is a change to the ABI of $release"
done
