# shellcheck shell=bash
# write this release's ABI baseline, beside those of the earlier ones

# shellcheck source=.dev/abi.bash
source .dev/abi.bash
./dev test abi
release=tests/abi/$(grep -oP '#define CR_VERSION "\K\d+\.\d+' include/cardrules/cardrules.h)
mkdir -p "$release"
describe_abi >"$release/$(uname -m).xml"
list_constants >"$release/constants.txt"
