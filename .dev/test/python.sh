# shellcheck shell=bash
# the Python package: its types, and its tests against the installed wheel

install_package
mypy
mypy --strict .dev/mutate.py tests/c/cases/tabulate.py
pytest --quiet --numprocesses auto --dist loadgroup
