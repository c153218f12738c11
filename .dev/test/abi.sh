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

comm -23 <(sort tests/abi/constants.txt) <(list_constants | sort) |
    refuse "was released with that value"

baseline=tests/abi/$(uname -m).xml
if [[ -f $baseline ]]; then
    describe_abi >build/abi/now.xml
    abidiff --no-added-syms "$baseline" build/abi/now.xml
else
    say "There is no ABI baseline for $(uname -m), so structs and signatures were not compared"
fi
