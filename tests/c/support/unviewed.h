/* A way into the library's bots that the public API does not offer. */
#ifndef TESTS_UNVIEWED_H
#define TESTS_UNVIEWED_H

#include <cardrules/cardrules.h>

/* Asks a bot as the simulator does: with the state as it is, and no view built first. */
cr_move choose_unviewed(const char *bot, const cr_state *state, int seat, uint64_t luck);

#endif
