# shellcheck shell=bash
# take what the headers have gained into the ABI baseline, for a release

# shellcheck source=.dev/abi.bash
source .dev/abi.bash
./dev test abi
describe_abi >"tests/abi/$(uname -m).xml"
list_constants >tests/abi/constants.txt
