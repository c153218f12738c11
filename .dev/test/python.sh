# shellcheck shell=bash
# the Python package: its types, and its tests against the installed wheel

install_package
mypy
pytest --quiet --numprocesses auto --dist loadgroup
