# shellcheck shell=bash
# the Python package: its types, and its tests against the installed wheel

need_compiler
need_python_tools python

rm -rf build/wheel
quietly pip wheel . --no-deps --no-build-isolation --wheel-dir build/wheel \
    --config-settings build-dir=build/python
quietly pip install --no-deps --force-reinstall build/wheel/cardrules-*.whl

mypy
pytest --quiet --numprocesses auto --dist loadgroup
