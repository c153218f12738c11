/* Keeps the score of UNO played with real cards. After each round, type the cards left in each
 * hand, one seat a line, with "none" for the seat that went out.
 *
 *   cc keep_score.c $(pkg-config --cflags --libs cardrules) -o keep_score
 *   ./keep_score "uno players=3"
 */
#include <cardrules/uno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A line that is too long is passed over whole, so that no part of it counts as a hand. */
static int read_line(char *line, int capacity)
{
    while (fgets(line, capacity, stdin)) {
        if (strchr(line, '\n') || feof(stdin)) {
            return 1;
        }
        while (fgets(line, capacity, stdin) && !strchr(line, '\n')) {
        }
        printf("That line is too long. Once more: ");
    }
    return 0;
}

/* Asks until it gets a hand. Returns how many cards it has, or -1 at the end of the input. */
static int ask_for_hand(const cr_rules *rules, int seat, int32_t *points)
{
    char line[2048];
    cr_card cards[CR_MAX_CARDS];
    cr_error error = CR_ERROR_INIT;
    size_t count;

    for (;;) {
        printf("Cards of seat %d: ", seat);
        fflush(stdout);
        if (!read_line(line, sizeof line)) {
            return -1;
        }
        if (cr_cards_parse(rules, line, cards, CR_MAX_CARDS, &count, &error) == CR_OK) {
            cr_uno_points(cards, count, points);
            return (int)count;
        }
        printf("%s\n", error.message);
    }
}

/* Returns 0 when there is no more to do. */
static int score_round(const cr_rules *rules, int32_t *scores)
{
    const int players = cr_rules_players(rules);
    int32_t points[CR_MAX_SEATS];
    uint32_t winners = 0;
    int went_out = CR_SEAT_NONE;
    int empty_hands = 0;

    for (int seat = 0; seat < players; seat++) {
        const int cards = ask_for_hand(rules, seat, &points[seat]);
        if (cards < 0) {
            return 0;
        }
        went_out = cards == 0 ? seat : went_out;
        empty_hands += cards == 0;
    }
    if (empty_hands != 1 ||
        cr_uno_score_round(rules, went_out, points, scores, (size_t)players, &winners) != CR_OK) {
        printf("Just one hand must be empty, and all must come from one deck. Once more:\n");
        return 1;
    }
    for (int seat = 0; seat < players; seat++) {
        printf("\n  seat %d: %4ld%s", seat, (long)scores[seat],
               winners >> seat & 1 ? "  wins" : "");
    }
    printf("\n");
    return winners == 0;
}

int main(int argc, char **argv)
{
    int32_t scores[CR_MAX_SEATS] = {0};
    cr_error error = CR_ERROR_INIT;
    cr_rules *rules = NULL;

    if (cr_rules_parse(argc > 1 ? argv[1] : "uno", &rules, &error) != CR_OK ||
        cr_rules_game(rules) != CR_GAME_UNO) {
        fprintf(stderr, "keep_score: %s\n", rules ? "only UNO has scores" : error.message);
        cr_rules_free(rules);
        return EXIT_FAILURE;
    }
    while (score_round(rules, scores)) {
    }
    cr_rules_free(rules);
    return EXIT_SUCCESS;
}
