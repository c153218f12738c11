/* Reading the cards of a position where each has two faces, which a '/' parts. */
#include "text/dealing.h"

/* A card with a '/' is one word, or else all the words up to the next comma. */
static bool read_both_faces(const struct game *game, struct cursor *cursor, struct phrase *words,
                            struct reading *reading)
{
    struct cursor ahead = {cursor->text, words->span.start, cursor->end};
    struct reading longer;
    struct phrase all;

    start_reading(reading);
    if (strchr(words->text, '/') && game->two_faced->read(words->text, reading)) {
        return true;
    }
    start_reading(&longer);
    cri_next_phrase(&ahead, WHOLE_PHRASE, &all);
    const char *stroke = strchr(all.text, '/');
    if (!stroke || strchr(stroke + 1, '/') ||
        !(game->two_faced->read(all.text, &longer) || *longer.why)) {
        return false;
    }
    *cursor = ahead;
    *words = all;
    *reading = longer;
    return !*longer.why;
}

/* A half-known card is in no deck, and is only for a view. */
static bool take_two_faced(struct dealing *dealing, const struct field *field, struct span place,
                           int card)
{
    struct reader *reader = dealing->fields->reader;
    int *copies = &dealing->copies[card];

    if (*copies == 0) {
        return is_view(&dealing->state->match) ||
               cri_fail(reader, CR_ERR_BAD_POSITION, &place, field->name,
                        "only a view may have '?' for a face; add viewer= and a seat");
    }
    if (*copies < 0) {
        return cri_fail(reader, CR_ERR_BAD_POSITION, &place, field->name,
                        "there are more copies of %s than the deck has", cri_quote(reader, place));
    }
    use_copy(copies);
    return true;
}

bool cri_read_two_faced(struct dealing *dealing, const struct field *field, struct cursor *cursor,
                        const struct phrase *first, int zone, struct pile *found)
{
    struct reader *reader = dealing->fields->reader;
    struct phrase words = *first;
    struct reading reading;
    int copies[CARD_CODES] = {0};

    if (read_both_faces(dealing->fields->game, cursor, &words, &reading)) {
        add_to_pile(found, reading.card);
        return take_two_faced(dealing, field, words.span, reading.card);
    }
    if (strchr(words.text, '/')) {
        return cri_fail(reader, *reading.why ? CR_ERR_BAD_POSITION : CR_ERR_SYNTAX, &words.span,
                        field->name, "'%s' %s", cri_quote(reader, words.span),
                        *reading.why
                            ? reading.why
                            : "is not a card; write its two faces, with a '/' between them");
    }
    /* Which copy is meant, and whether one is left, is settled once every zone is read. */
    for (int face = 0; face < dealing->fields->game->card_count; face++) {
        copies[face] = CR_MAX_CARDS;
    }
    const struct card_source source = {reader, dealing->fields->game, field->name, copies, false};
    const bool is_fine = cri_read_next_cards(&source, cursor, first, found);
    const int start = dealing->layout.zones[zone].size;
    for (int i = start; i < start + found->size && i < CR_MAX_CARDS; i++) {
        dealing->is_loose[zone][i] = true;
    }
    return is_fine;
}

static bool settle_loose_face(struct dealing *dealing, const struct field *field, uint8_t *entry)
{
    const struct game *game = dealing->fields->game;
    char buffer[CR_MAX_NAME];
    struct writer name = WRITER_ON(buffer);
    bool is_in_play = false;

    for (int card = 0; card < CARD_CODES; card++) {
        const bool has_face = dealing->copies[card] != 0 &&
                              game->two_faced->face_of(dealing->state, card, false) == *entry;
        if (has_face && dealing->copies[card] > 0) {
            use_copy(&dealing->copies[card]);
            *entry = (uint8_t)card;
            return true;
        }
        is_in_play = is_in_play || has_face;
    }
    cri_write_card(&name, game, *entry, CR_STYLE_SHORT);
    return cri_refuse(dealing->fields, CR_ERR_BAD_POSITION, field->name,
                      is_in_play
                          ? "there are more copies of %s than the deck has"
                          : "%s is not on the side that is in play; give both faces, or set side",
                      cri_written(&name));
}

bool cri_settle_loose_faces(struct dealing *dealing, const struct field *field, int zone)
{
    struct pile *pile = &dealing->layout.zones[zone];

    for (int i = 0; i < pile->size; i++) {
        if (dealing->is_loose[zone][i] && !settle_loose_face(dealing, field, &pile->cards[i])) {
            return false;
        }
    }
    return true;
}
