# shellcheck shell=bash
# run every test, or only the suites named, such as c or python

mapfile -t suites < <(basename -s .sh .dev/test/*.sh)
need_known suite "${suites[*]}" "$@"
(($# == 0)) || suites=("$@")

# Suites run in two lanes at once. These share the installed library, the wheel or dist/, so they
# take turns in one lane.
sharing=" amalgamation csharp docs generated install python "
first=() second=()
for suite in "${suites[@]}"; do
    [[ $sharing == *" $suite "* ]] && first+=("$suite") || second+=("$suite")
done

logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT
trap 'kill 0' INT

# Each suite's output is held back until it ends, so that the lanes' lines do not mix.
run_lane() {
    local suite started
    for suite in "$@"; do
        say "Testing: $suite"
        started=$SECONDS
        if bash -euo pipefail -c "source .dev/setup.bash; source .dev/test/$suite.sh" \
            >"$logs/$suite" 2>&1; then
            touch "$logs/$suite.passed"
        fi
        cat "$logs/$suite"
        say "$suite took $((SECONDS - started)) s"
    done
}

need_compiler
run_lane "${first[@]}" &
run_lane "${second[@]}" &
wait

failed=()
for suite in "${suites[@]}"; do
    [[ -f $logs/$suite.passed ]] || failed+=("$suite")
done
((${#failed[@]} == 0)) || say "Failed: ${failed[*]}"
echo "suites: $((${#suites[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
