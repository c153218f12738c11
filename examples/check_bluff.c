/* Settles a Liar's Poker challenge, and says which cards made or broke the claim.
 *
 *   cc check_bluff.c $(pkg-config --cflags --libs cardrules) -o check_bluff
 *   ./check_bluff "four kings" "Ks Kh 2c 2d" ["liars_poker exact=off"]
 */
#include <cardrules/liars_poker.h>
#include <stdio.h>
#include <stdlib.h>

static void tell_part(const cr_claim_part *part)
{
    static const char *const ranks[] = {"a two",   "a three",  "a four", "a five", "a six",
                                        "a seven", "an eight", "a nine", "a ten",  "a jack",
                                        "a queen", "a king",   "an ace"};
    static const char *const suits[] = {" of clubs", " of diamonds", " of hearts", " of spades"};
    const char *rank = part->rank == CR_RANK_NONE ? "a card" : ranks[part->rank - 2];
    const char *suit = part->suit == CR_SUIT_NONE ? "" : suits[part->suit];
    char card[CR_MAX_NAME] = "";
    size_t length;

    if (part->role == CR_PART_MISSING) {
        printf("  %s%s is missing\n", rank, suit);
        return;
    }
    cr_card_format(CR_GAME_LIARS_POKER, part->card, CR_STYLE_SHORT, card, sizeof card, &length);
    if (part->role == CR_PART_SPARE) {
        printf("  %s is one too many\n", card);
    } else {
        printf("  %s %s %s%s\n", card, part->role == CR_PART_WILD ? "stands for" : "is", rank,
               suit);
    }
}

static const char *settle(const cr_rules *rules, const char *claim_text, const char *cards_text,
                          cr_error *error)
{
    cr_card cards[CR_MAX_CARDS];
    cr_claim_part parts[CR_MAX_CLAIM_PARTS];
    size_t card_count;
    size_t part_count;
    cr_move claim;
    int32_t holds;

    if (cr_move_parse(rules, claim_text, &claim, error) != CR_OK ||
        cr_cards_parse(rules, cards_text, cards, CR_MAX_CARDS, &card_count, error) != CR_OK) {
        return error->message;
    }
    const cr_status status = cr_claim_check(rules, claim, cards, card_count, &holds, parts,
                                            CR_MAX_CLAIM_PARTS, &part_count);
    if (status != CR_OK) {
        return cr_status_message(status);
    }
    printf("%s is %s:\n", claim_text, holds ? "true" : "a bluff");
    for (size_t i = 0; i < part_count; i++) {
        tell_part(&parts[i]);
    }
    return NULL;
}

int main(int argc, char **argv)
{
    cr_error error = CR_ERROR_INIT;
    const char *fault = error.message;
    cr_rules *rules;

    if (argc != 3 && argc != 4) {
        fault = "give a claim, the cards on the table as one argument, and perhaps the rules";
    } else if (cr_rules_parse(argc == 4 ? argv[3] : "liars_poker", &rules, &error) == CR_OK) {
        fault = settle(rules, argv[1], argv[2], &error);
        cr_rules_free(rules);
    }
    if (fault) {
        fprintf(stderr, "check_bluff: %s\n", fault);
    }
    return fault ? EXIT_FAILURE : EXIT_SUCCESS;
}
