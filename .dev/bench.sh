# shellcheck shell=bash
# measure speed as ratios; --peers adds RLCard, OpenSpiel, Node and 1.0.0, --bots gives win rates, --csharp times C#

case "$*" in
'' | --peers | --bots | --csharp) ;;
*)
    echo "dev: bench takes --peers, --bots, --csharp or nothing, not '$*'" >&2
    exit 2
    ;;
esac
if [[ $* == --csharp ]]; then
    # shellcheck source=.dev/csharp.bash
    source .dev/csharp.bash
    need_runtimes
    install_library
    quietly meson compile -C build/release tests/bench/bench
    build_csharp bench
    on_each_runtime bench build/release/tests/bench/bench
    exit
fi
install_package
if [[ $* == --bots ]]; then
    python tests/bench/strength.py
    exec python tests/bench/poker_bots.py
fi
if [[ $* == --peers ]]; then
    need_python_tools peers
    # shellcheck source=.dev/javascript.bash
    source .dev/javascript.bash
    build_package
fi
install_library
quietly meson compile -C build/release tests/bench/bench
python tests/bench/report.py build/release/tests/bench/bench "$@"
