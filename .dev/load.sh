# shellcheck shell=bash
# find how many tables the example host holds on one core; --help lists the limits

install_package
python tests/bench/host_load.py "$@"
