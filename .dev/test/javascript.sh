# shellcheck shell=bash
# The JavaScript package, its examples in the manual, and the table in headless Chromium.

# shellcheck source=.dev/npm.sh
source .dev/npm.sh
build_table
need_node_modules tests/javascript
command -v "${CHROMIUM:-chromium}" >/dev/null || need_packages chromium

tools=tests/javascript/node_modules/.bin
sources=(bindings/javascript examples/web tests/javascript)
$tools/prettier --log-level warn --check "${sources[@]}"
$tools/tsc --project examples/web
$tools/eslint --config tests/javascript/eslint.config.js --max-warnings 0 "${sources[@]}"
node --test --test-concurrency=2 --test-timeout=300000 --test-reporter=dot tests/javascript/*.test.js
