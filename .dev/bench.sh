# shellcheck shell=bash
# measure speed as ratios; --peers first installs RLCard and OpenSpiel, --bots measures win rates

case "$*" in
'' | --peers | --bots) ;;
*)
    echo "dev: bench takes --peers, --bots or nothing, not '$*'" >&2
    exit 2
    ;;
esac
install_package
if [[ $* == --bots ]]; then
    exec python tests/bench/strength.py
fi
[[ $* != --peers ]] || need_python_tools peers
install_library
quietly meson compile -C build/release tests/bench/bench
python tests/bench/report.py build/release/tests/bench/bench
