# shellcheck shell=bash
# run every test, or only the suites named, such as c or python

suites=("$@")
if ((${#suites[@]} == 0)); then
    mapfile -t suites < <(basename -s .sh .dev/test/*.sh)
fi
for suite in "${suites[@]}"; do
    if [[ ! -f .dev/test/$suite.sh ]]; then
        echo "dev: there is no suite '$suite'; try $(basename -s .sh .dev/test/*.sh | xargs)" >&2
        exit 2
    fi
done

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
