/* Cards and lists of cards, as text. */
#include "text/text.h"

/* No card takes more words. */
enum { LONGEST_CARD = 4 };

static bool take_copy(struct reader *reader, const struct game *game, struct span place,
                      const char *key, int *copies, cr_card card)
{
    char buffer[CR_MAX_NAME];
    struct writer name = WRITER_ON(buffer);

    if (*copies > 0) {
        *copies = *copies > 1 ? *copies - 1 : -1;
        return true;
    }
    game->write_card(&name, card, CR_STYLE_SHORT);
    if (*copies == 0) {
        return cri_fail(reader, CR_ERR_BAD_VALUE, &place, key,
                        "%s is not in the deck that these options give", cri_written(&name));
    }
    return cri_fail(reader, *key ? CR_ERR_BAD_POSITION : CR_ERR_BAD_VALUE, &place, key,
                    "there are more copies of %s than the deck has", cri_written(&name));
}

/* Spaces part both the words of a card and the cards of a list, so the longest reading wins. */
bool cri_read_card(struct reader *reader, struct cursor *cursor, const struct game *game,
                   const char *key, int copies[CARD_CODES], cr_card *card)
{
    struct phrase phrase;

    for (int tokens = LONGEST_CARD; tokens > 0; tokens--) {
        struct cursor ahead = *cursor;
        cri_next_phrase(&ahead, tokens, &phrase);
        if (game->read_card(phrase.text, card)) {
            *cursor = ahead;
            return !copies || take_copy(reader, game, phrase.span, key, &copies[*card], *card);
        }
    }
    cri_next_phrase(cursor, WHOLE_PHRASE, &phrase);
    return cri_fail(reader, CR_ERR_SYNTAX, &phrase.span, key, "'%s' is not a card; write one as %s",
                    cri_quote(reader, phrase.span), game->card_examples);
}

bool cri_read_cards(struct reader *reader, const struct game *game, struct pile *cards)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct cursor ahead = cursor;
    struct phrase phrase;
    int copies[CARD_CODES];

    cri_tally(cards, copies);
    cards->size = 0;
    if (cri_next_phrase(&ahead, 1, &phrase) && strcmp(phrase.text, "none") == 0 &&
        !cri_next_phrase(&ahead, 1, &phrase)) {
        return true;
    }
    for (ahead = cursor; cri_next_phrase(&ahead, 1, &phrase); ahead = cursor) {
        cr_card card;
        if (!cri_read_card(reader, &cursor, game, "", copies, &card)) {
            return false;
        }
        add_to_pile(cards, card);
    }
    return true;
}

/* The deck that reads furthest has the real fault. The others only lack a card. */
bool cri_read_cards_of_any_deck(struct reader *reader, const struct game *game, struct pile *cards)
{
    const struct reader start = *reader;

    for (int index = 0; game->any_deck(index, cards); index++) {
        struct reader attempt = start;
        if (cri_read_cards(&attempt, game, cards)) {
            *reader = start;
            return true;
        }
        if (index == 0 || attempt.error.offset > reader->error.offset) {
            *reader = attempt;
        }
    }
    return false;
}

void cri_write_card(struct writer *writer, const struct game *game, int card, int style)
{
    if (card == UNSEEN) {
        cri_put(writer, style == CR_STYLE_SHORT ? "?" : "a card");
    } else {
        game->write_card(writer, card, style);
    }
}

void cri_write_cards(struct writer *writer, const cr_state *state, int zone)
{
    struct pile pile;

    game_of(state)->get_cards(state, zone, &pile);
    cri_put(writer, pile.size == 0 ? "none" : "");
    for (int i = 0; i < pile.size; i++) {
        cri_put(writer, i > 0 ? "," : "");
        cri_write_card(writer, game_of(state), pile.cards[i], CR_STYLE_SHORT);
    }
}

cr_status cri_write_any_card(struct writer *writer, const struct game *game, cr_card card,
                             int style)
{
    if (card != CR_CARD_HIDDEN && (card < 0 || card >= game->card_count)) {
        return CR_ERR_NO_SUCH_CARD;
    }
    cri_write_card(writer, game, card == CR_CARD_HIDDEN ? UNSEEN : card, style);
    return CR_OK;
}
