/* Keeps the score of UNO played with real cards. After each round, type the cards left in each
 * hand, one seat a line, with "none" for the seat that went out. In UNO Flip, type the faces in
 * play. In UNO No Mercy, type "out" for a seat that was knocked out; if just one seat is left, type
 * "none" for it.
 *
 *   cc keep_score.c $(pkg-config --cflags --libs cardrules) -o keep_score
 *   ./keep_score "uno players=3"
 *   ./keep_score "uno_no_mercy players=3 target=1000"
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

static int32_t points_of(const cr_rules *rules, const cr_card *cards, size_t count)
{
    int32_t points = 0;

    for (size_t i = 0; i < count; i++) {
        cr_card_info card = {.size = sizeof card};
        cr_card_describe(cr_rules_game(rules), cards[i], &card);
        points += card.points;
    }
    return points;
}

static int says_out(const char *line)
{
    char word[5] = "";
    char more;

    return sscanf(line, "%4s %c", word, &more) == 1 &&
           (strcmp(word, "out") == 0 || strcmp(word, "Out") == 0 || strcmp(word, "OUT") == 0);
}

/* Asks until it gets a hand. Returns 0 if it is empty, -1 at the end of the input, and else 1. */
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
        if (cr_rules_game(rules) == CR_GAME_UNO_NO_MERCY && says_out(line)) {
            *points = CR_UNO_KNOCKED_OUT;
            return 1;
        }
        if (cr_cards_parse(rules, line, cards, CR_MAX_CARDS, &count, &error) == CR_OK) {
            *points = points_of(rules, cards, count);
            return count > 0;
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
    cr_game_info game = {.size = sizeof game};
    cr_rules *rules = NULL;

    if (cr_rules_parse(argc > 1 ? argv[1] : "uno", &rules, &error) != CR_OK ||
        cr_game_describe(cr_rules_game(rules), &game) != CR_OK || game.family != CR_GAME_UNO) {
        fprintf(stderr, "keep_score: %s\n", rules ? "only UNO has scores" : error.message);
        cr_rules_free(rules);
        return EXIT_FAILURE;
    }
    while (score_round(rules, scores)) {
    }
    cr_rules_free(rules);
    return EXIT_SUCCESS;
}
