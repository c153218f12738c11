# shellcheck shell=bash
# write the whole library as dist/cardrules.c, and all its headers as dist/cardrules.h

mkdir -p dist
awk -f .dev/amalgamate.awk include/cardrules/*.h >dist/cardrules.h
awk -f .dev/amalgamate.awk include/cardrules/*.h lib/cardrules.c >dist/cardrules.c
printf '%s\n' dist/cardrules.{c,h}
