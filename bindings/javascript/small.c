/* The library with every function built for size. meson.build then exempts the hot ones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
#include "cardrules.c"
#pragma clang attribute pop
