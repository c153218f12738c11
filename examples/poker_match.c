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

static void tell_claim(const cr_state *view, cr_move claim)
{
    double odds[CR_MAX_MOVES];
    char words[CR_MAX_NAME];
    size_t size;

    must(cr_poker_odds(view, odds, CR_MAX_MOVES, &size));
    must(cr_move_format(cr_state_rules(view), claim, CR_STYLE_ENGLISH, words, sizeof words, &size));
    printf("  Seat %d claimed %s (%.0f%%).\n", cr_state_viewer(view), words, 100 * odds[claim]);
}

/* After a challenge the hands lie face up. */
static void tell_showdown(const cr_state *state)
{
    const int loser = cr_poker_loser(state);

    printf("  Seat %d challenged.\n", cr_poker_challenger(state));
    for (int seat = 0; seat < cr_rules_players(cr_state_rules(state)); seat++) {
        cr_card hand[CR_MAX_CARDS];
        char name[CR_MAX_NAME];
        size_t count;
        size_t length;
        must(cr_state_hand(state, seat, hand, CR_MAX_CARDS, &count));
        printf("    seat %d:", seat);
        for (size_t i = 0; i < count; i++) {
            must(cr_card_format(CR_GAME_LIARS_POKER, hand[i], CR_STYLE_SHORT, name, sizeof name,
                                &length));
            printf(" %s", name);
        }
        printf("%s\n", count > 0 ? "" : " out");
    }
    printf("  It was %s: seat %d lost the round%s.\n",
           loser == cr_poker_challenger(state) ? "true" : "a bluff", loser,
           cr_poker_count(state, loser) > 0 ? "" : ", and is out");
}

/* The bot is given only its seat's view, as a player over a network would be. */
static void play_next_move(cr_state *state, cr_state *view, const cr_seed *seed)
{
    const cr_rules *rules = cr_state_rules(state);
    cr_move move;

    must(cr_state_view(state, cr_state_turn(state), view));
    must(cr_bot_move(view, CR_ON_TURN, "odds", seed, &move));
    must(cr_apply(state, CR_ON_TURN, move, state));
    if (move < cr_claim_count(rules)) {
        tell_claim(view, move);
    } else if (move == CR_POKER_CHALLENGE(rules)) {
        tell_showdown(state);
    } else if (move == CR_POKER_DEAL(rules)) {
        printf("\nSeat %d dealt round %ld.\n", cr_state_dealer(state), (long)cr_state_round(state));
    }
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
    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        if (cr_state_winners(state) >> seat & 1) {
            printf("\nSeat %d won the match.\n", seat);
        }
    }
    cr_state_free(view);
    cr_state_free(state);
    return EXIT_SUCCESS;
}
