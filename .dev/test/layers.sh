# shellcheck shell=bash
# lib/ keeps the shape that docs/architecture.md gives it.

need_compiler
cd lib || exit
mapfile -t files < <(find . -name '*.[ch]' -printf '%P\n' | sort)
includes=$(grep -oP '^#include "\K[^"]+' "${files[@]}" | tr : ' ')

# The folders under games/ name the games. So does each word of their names, bar everyday ones.
names=$(find games -mindepth 1 -maxdepth 1 -type d -printf '%f\n' | tr _ '\n' | grep -vx no | paste -sd '|')
{ grep -rniP "(?<![a-z])($names|blef|liar)(?![a-z])" . --exclude-dir=games --exclude=cardrules.map || true; } |
    refuse "names a game outside lib/games"

# A game sits on text/. Only its api.c may use the headers of api/, and none may use sim/.
awk 'BEGIN { split("base core text sim api games", order); for (i in order) height[order[i]] = i }
    { split($1, from, "/"); split($2, to, "/") }
    from[1] == "games" ? to[1] == "sim" || (to[1] == "api" && $1 !~ /\/api\.c$/) \
                       : $1 != "cardrules.c" && height[to[1]] > height[from[1]]' <<<"$includes" |
    refuse "includes a file from a layer that it may not use"
{ grep -nP '\bcr_\w+\(' "${files[@]}" | grep -vP '^(api/|games/\w+/api\.c)' || true; } |
    refuse "is a public function, which belongs in api/ or a game's api.c"
tsort <<<"$includes" >/dev/null

comm -23 <(printf '%s\n' "${files[@]}" | grep '/.*\.c$') <(cut -d ' ' -f 2 <<<"$includes" | sort -u) |
    refuse "is not compiled: list it in cardrules.c or its game's sources.h"

# States are compared and hashed as bytes, so any padding must be a named field, which stays zero.
for header in core/match.h $(grep -l 'sizeof(cr_state)' games/*/*.h); do
    cc -std=c11 -Wpadded -fsyntax-only -I. -I../include -x c "$header" 2>&1 |
        { grep "^$header:.*padd" || true; } | refuse "has padding that is not named"
done
echo "${#files[@]} files keep to their layers"
