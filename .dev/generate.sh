# shellcheck shell=bash
# rewrite all that comes from the headers and the option tables: api.json, declarations and pages

need_python_tools generate
python -m bindings.generator
install_wheel
python .dev/manual.py
