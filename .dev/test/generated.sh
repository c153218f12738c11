# shellcheck shell=bash
# What ./dev generate writes from the headers is current, and the generator reads them rightly.

need_compiler
need_python_tools generate
need_python_tools python
mypy --strict bindings/generator
python -m pytest --quiet tests/generator
