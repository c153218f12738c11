# shellcheck shell=bash
# run every test, or only the suites named, such as c or python

mapfile -t suites < <(basename -s .sh .dev/test/*.sh)
need_known suite "${suites[*]}" "$@"
(($# == 0)) || suites=("$@")

failed=()
for suite in "${suites[@]}"; do
    say "Testing: $suite"
    started=$SECONDS
    bash -euo pipefail -c "source .dev/setup.bash; source .dev/test/$suite.sh" || failed+=("$suite")
    say "$suite took $((SECONDS - started)) s"
done
((${#failed[@]} == 0)) || say "Failed: ${failed[*]}"
echo "suites: $((${#suites[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
