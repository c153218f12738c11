# shellcheck shell=bash
# Every example in the manual runs, its links lead somewhere, and its tables of options are current.

need_packages cmake make
install_library
install_package
mypy --strict .dev/manual.py
pytest --quiet --numprocesses auto tests/docs
