# shellcheck shell=bash
# rewrite the parts of the manual that come from the headers and the option tables

install_package
python .dev/manual.py
