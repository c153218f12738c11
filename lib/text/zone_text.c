/* The hands and piles of a position. */
#include <string.h>

#include "text/dealing.h"

static bool read_entry(struct dealing *dealing, const struct field *field, struct cursor *cursor,
                       int zone)
{
    struct reader *reader = dealing->fields->reader;
    const struct card_source source = {reader, dealing->fields->game, field->name, dealing->copies,
                                       false};
    struct pile *pile = &dealing->layout.zones[zone];
    struct phrase word;
    struct pile found;

    found.size = 0;
    cri_next_phrase(cursor, 1, &word);
    if (strcmp(word.text, "*") == 0) {
        const bool is_first = dealing->star_zone < 0;
        dealing->star_zone = zone;
        dealing->star_index = pile->size;
        return is_first || cri_fail(reader, CR_ERR_BAD_POSITION, &word.span, field->name,
                                    "only one '*' may stand for the cards that are named nowhere");
    }
    if (strcmp(word.text, "?") == 0) {
        if (!is_view(&dealing->state->match)) {
            return cri_fail(reader, CR_ERR_BAD_POSITION, &word.span, field->name,
                            "only a view may have '?' for a card; add viewer= and a seat");
        }
        add_to_pile(&found, UNSEEN);
    } else if (source.game->two_faced
                   ? !cri_read_two_faced(dealing, field, cursor, &word, zone, &found)
                   : !cri_read_next_cards(&source, cursor, &word, &found)) {
        return false;
    }
    dealing->unplaced -= found.size;
    if (dealing->unplaced < 0) {
        return cri_fail(reader, CR_ERR_BAD_POSITION, &word.span, field->name,
                        "there are more cards than the deck has");
    }
    for (int i = 0; i < found.size; i++) {
        add_to_pile(pile, found.cards[i]);
    }
    return true;
}

static bool read_zone(struct dealing *dealing, const struct field *field, int zone)
{
    struct reader *reader = dealing->fields->reader;
    const int players = dealing->state->match.players;

    if (field && zone >= players && zone < ZONE_DRAW) {
        return cri_fail(reader, CR_ERR_BAD_POSITION, &field->key, field->name,
                        "%s names a seat that does not exist; with players=%d they are 0 to %d",
                        field->name, players, players - 1);
    }
    if (!field || cri_value_is(reader, field, "none")) {
        return true;
    }
    for (struct cursor cursor = cursor_on(reader, field->value); cursor.at < cursor.end;) {
        if (!read_entry(dealing, field, &cursor, zone)) {
            return false;
        }
    }
    return true;
}

static void place_the_rest(struct dealing *dealing, const struct pile *deck)
{
    const bool has_star = dealing->star_zone >= 0;
    struct pile *pile = &dealing->layout.zones[has_star ? dealing->star_zone : ZONE_DRAW];
    const int index = has_star ? dealing->star_index : pile->size;
    struct pile rest;

    if (is_view(&dealing->state->match)) {
        rest.size = dealing->unplaced;
        memset(rest.cards, UNSEEN, (size_t)rest.size);
    } else {
        cri_unnamed_cards(deck, &dealing->layout, &rest);
        cri_shuffle_unnamed(&dealing->state->match, &rest);
    }
    memmove(pile->cards + index + rest.size, pile->cards + index, (size_t)(pile->size - index));
    memcpy(pile->cards + index, rest.cards, (size_t)rest.size);
    pile->size += rest.size;
}

/* Null if the text leaves the zone out, or the game has no such zone. */
static const struct field *field_of_zone(const struct fields *fields, int zone)
{
    if (zone < ZONE_DRAW) {
        return cri_hand_field(fields, zone);
    }
    const char *key = zone == ZONE_DRAW ? "draw" : fields->game->own_zones[zone - FIRST_OWN_ZONE];
    return key ? cri_field(fields, key) : NULL;
}

bool cri_read_layout(struct fields *fields, cr_state *state)
{
    const struct game *game = fields->game;
    struct dealing dealing = {.fields = fields, .state = state, .star_zone = -1};
    struct pile deck;
    bool is_fine = !game->two_faced || game->two_faced->read_side(fields, state);

    game->deck(state, &deck);
    cri_tally(&deck, dealing.copies);
    dealing.unplaced = deck.size;
    for (int zone = 0; is_fine && zone < ZONES; zone++) {
        is_fine = read_zone(&dealing, field_of_zone(fields, zone), zone);
    }
    for (int zone = 0; is_fine && game->two_faced && zone < ZONES; zone++) {
        is_fine = cri_settle_loose_faces(&dealing, field_of_zone(fields, zone), zone);
    }
    if (is_fine) {
        place_the_rest(&dealing, &deck);
        game->set_cards(state, &dealing.layout);
    }
    return is_fine;
}
