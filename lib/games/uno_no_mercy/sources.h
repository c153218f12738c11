/* The files of UNO No Mercy, for lib/cardrules.c. */
#include "games/uno_no_mercy/bots/advice.c"
#include "games/uno_no_mercy/faces.c"
#include "games/uno_no_mercy/game.c"
#include "games/uno_no_mercy/observe/observer.c"
#include "games/uno_no_mercy/rules/effects.c"
#include "games/uno_no_mercy/text/keys.c"
