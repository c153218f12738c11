# Prints C files with each of the project's own includes replaced by that file, the first time it
# is met. No such include stands under an #if, so its first place serves for all the others.

function expand(path,    line, name) {
    if (seen[path]++) {
        return
    }
    if ((getline line <path) <= 0) {
        print "cannot read " path >"/dev/stderr"
        exit 1
    }
    print "\n/* ======== " path " ======== */"
    do {
        split(line, name, /[<">]/)
        if (line ~ /^#include "/) {
            expand("lib/" name[2])
        } else if (line ~ /^#include <cardrules\//) {
            expand("include/" name[2])
        } else {
            print line
        }
    } while ((getline line <path) > 0)
    close(path)
}

BEGIN {
    print "/* libcardrules, written by `./dev amalgamate`: edit the files named below, not this one."
    print " *"
    print " * Compile cardrules.c as C11 along with your program, and include cardrules.h. To make a"
    print " * shared library of it instead, define CR_BUILDING. */"
    print "#if !defined(CR_BUILDING) && !defined(CR_STATIC)"
    print "#define CR_STATIC"
    print "#endif"
    for (file = 1; file < ARGC; file++) {
        expand(ARGV[file])
    }
}
