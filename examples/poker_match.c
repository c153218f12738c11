/* Bots play Liar's Poker to the last player. Each claim is shown with its odds, as its maker saw
 * them, and each challenge with the cards.
 *
 *   cc poker_match.c $(pkg-config --cflags --libs cardrules) -o poker_match
 *   ./poker_match ["blef players=4 seed=7"]
 */
#include <cardrules/bots.h>
#include <cardrules/liars_poker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void must(cr_status status)
{
    if (status != CR_OK) {
        fprintf(stderr, "poker_match: %s\n", cr_status_message(status));
        exit(EXIT_FAILURE);
    }
}

/* Tells a move as a spectator sees it, and leaves out whose turn is next. */
static void narrate(const cr_state *state, cr_move move)
{
    cr_event events[CR_MAX_EVENTS];
    char story[8192];
    size_t count;
    size_t length;

    must(cr_move_events(state, CR_ON_TURN, move, CR_SPECTATOR, events, CR_MAX_EVENTS, &count));
    count -= events[count - 1].kind == CR_EVENT_TURN;
    must(cr_events_format(cr_state_rules(state), events, count, NULL, NULL, story, sizeof story,
                          &length));
    printf("%s%.*s", move == CR_POKER_DEAL(cr_state_rules(state)) ? "\n" : "", (int)length - 1,
           story);
}

/* The bot is given only its seat's view, as a player over a network would be. */
static void play_next_move(cr_state *state, cr_state *view, const cr_seed *seed)
{
    double odds[CR_MAX_MOVES];
    size_t count;
    cr_move move;

    must(cr_state_view(state, cr_state_turn(state), view));
    must(cr_bot_move(view, CR_ON_TURN, "odds", seed, &move));
    narrate(state, move);
    if (move < cr_claim_count(cr_state_rules(state))) {
        must(cr_poker_odds(view, odds, CR_MAX_MOVES, &count));
        printf(" (%.0f%%)", 100 * odds[move]);
    }
    printf("\n");
    must(cr_apply(state, CR_ON_TURN, move, state));
}

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "liars_poker players=3 cards=4";
    cr_error error = CR_ERROR_INIT;
    cr_state *state;
    cr_state *view;
    cr_seed seed;

    must(cr_seed_from_number((uint64_t)time(NULL), &seed));
    if (cr_state_parse(text, strlen(text), &seed, &state, &error) != CR_OK) {
        fprintf(stderr, "poker_match: %s\n", error.message);
        return EXIT_FAILURE;
    }
    must(cr_claim_count(cr_state_rules(state)) > 0 ? cr_state_clone(state, &view)
                                                   : CR_ERR_WRONG_GAME);
    while (cr_state_phase(state) != CR_PHASE_OVER) {
        play_next_move(state, view, &seed);
    }
    cr_state_free(view);
    cr_state_free(state);
    return EXIT_SUCCESS;
}
