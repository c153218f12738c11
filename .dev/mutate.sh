# shellcheck shell=bash
# break the rules in small ways, one at a time, and list the breaks that no test notices

need_packages check
need_compiler
ulimit -c 0
python .dev/mutate.py "$@"
