/* The one place that names every game. Only lib/cardrules.c includes it. */
#include "games/liars_poker/sources.h"
#include "games/uno/sources.h"
#include "games/uno_flip/sources.h"
#include "games/uno_no_mercy/sources.h"

/* In the order of `cr_game`. */
const struct game *const cri_games[] = {&cri_uno_game, &cri_poker_game, &cri_flip_game,
                                        &cri_no_mercy_game};
const int cri_game_count = COUNT_OF(cri_games);
