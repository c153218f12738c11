/* Bots play a match of UNO or one of its editions, narrated as a spectator sees it.
 *
 *   cc uno_match.c $(pkg-config --cflags --libs cardrules) -o uno_match
 *   ./uno_match ["uno players=3 stacking=same seed=7"]
 *   ./uno_match uno_flip
 */
#include <cardrules/bots.h>
#include <cardrules/uno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void must(cr_status status)
{
    if (status != CR_OK) {
        fprintf(stderr, "uno_match: %s\n", cr_status_message(status));
        exit(EXIT_FAILURE);
    }
}

/* One line for each move. The library puts each sentence on a line of its own. */
static void narrate(const cr_state *state, int seat, cr_move move)
{
    cr_event events[CR_MAX_EVENTS];
    char story[8192];
    size_t count;
    size_t told = 0;
    size_t length;

    must(cr_move_events(state, seat, move, CR_SPECTATOR, events, CR_MAX_EVENTS, &count));
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind != CR_EVENT_TURN) { /* The next line shows whose turn it was. */
            events[told++] = events[i];
        }
    }
    must(cr_events_format(cr_state_rules(state), events, told, NULL, NULL, story, sizeof story,
                          &length));
    printf("%s", cr_state_phase(state) == CR_PHASE_DEAL ? "\n" : " ");
    for (char *sentence = strtok(story, "\n"); sentence; sentence = strtok(NULL, "\n")) {
        printf(" %s", sentence);
    }
    printf("\n");
}

/* Seats off turn may call, catch or jump in, so they are asked first. */
static void play_next_move(cr_state *state, const cr_seed *seed)
{
    int32_t seats[CR_MAX_SEATS];
    size_t count;

    must(cr_seats_to_move(state, seats, CR_MAX_SEATS, &count));
    for (size_t i = 0; i < count; i++) {
        cr_move move;
        must(cr_bot_move(state, seats[i], "heuristic", seed, &move));
        if (move != CR_MOVE_NONE) {
            narrate(state, seats[i], move);
            must(cr_apply(state, seats[i], move, state));
            return;
        }
    }
}

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "uno players=4";
    cr_error error = CR_ERROR_INIT;
    cr_game_info game = {.size = sizeof game};
    cr_state *state;
    cr_seed seed;

    /* The clock will do for bots. For people, fill all of `seed.bytes` from the system. */
    must(cr_seed_from_number((uint64_t)time(NULL), &seed));
    if (cr_state_parse(text, strlen(text), &seed, &state, &error) != CR_OK) {
        fprintf(stderr, "uno_match: %s\n", error.message);
        return EXIT_FAILURE;
    }
    must(cr_game_describe(cr_rules_game(cr_state_rules(state)), &game));
    must(game.family == CR_GAME_UNO ? CR_OK : CR_ERR_WRONG_GAME);
    while (cr_state_phase(state) != CR_PHASE_OVER) {
        play_next_move(state, &seed);
    }
    printf("\nFinal scores:");
    for (int seat = 0; seat < cr_rules_players(cr_state_rules(state)); seat++) {
        printf(" %ld", (long)cr_uno_score(state, seat));
    }
    printf("\n");
    cr_state_free(state);
    return EXIT_SUCCESS;
}
