/* UNO's own keys in a position, both ways. */
#include "games/uno/rules/rules.h"
#include "text/text.h"

#define DIRECTIONS "left,right"
#define GUILT "off,on"

/* Only those of the side that is in play. */
static const char *colors_or_none(const struct uno *game)
{
    return game->side == 0 ? "none,red,green,blue,yellow" : "none,pink,teal,orange,purple";
}

static bool read_color(struct fields *fields, const struct uno *game, const char *key,
                       int8_t *color)
{
    const struct field *field = cri_field(fields, key);
    struct phrase phrase;
    int index = *color + 1;
    const bool is_given = field && cri_read_phrase(fields->reader, field, &phrase);
    const int named = is_given ? cri_uno_read_color(phrase.text) : CR_COLOR_NONE;

    if (named >= 0 && named / UNO_COLORS == game->side) {
        *color = (int8_t)(named % UNO_COLORS);
        return true;
    }
    const bool is_fine = cri_read_choice(fields, key, colors_or_none(game), &index);
    *color = (int8_t)(index - 1);
    return is_fine;
}

static bool is_unseen(struct fields *fields, const struct uno *game, const char *key)
{
    const struct field *field = cri_field(fields, key);

    return is_view(&game->match) && field && cri_value_is(fields->reader, field, "?");
}

/* A face alone means the first copy of it in the hand. */
static bool read_card_in_hand(const struct uno *game, const char *words, struct reading *reading)
{
    const cr_state *state = (const cr_state *)game;
    const struct two_faced *two_faced = game_of(state)->two_faced;
    struct pile hand = {0};

    if (two_faced && strchr(words, '/')) {
        return two_faced->read(words, reading);
    }
    if (!cri_uno_read_card(game_of(state), words, reading)) {
        return false;
    }
    if (two_faced && game->match.turn != CR_SEAT_NONE) {
        list_hand(game, game->match.turn, &hand);
    }
    for (int i = 0; i < hand.size; i++) {
        if (two_faced->face_of(state, hand.cards[i], false) == reading->card) {
            reading->card = hand.cards[i];
            return true;
        }
    }
    return !two_faced;
}

static bool read_drawn(struct fields *fields, struct uno *game)
{
    const struct field *field = cri_field(fields, "drawn");
    struct phrase phrase;
    struct reading reading = {.card = UNSEEN};

    if (!field || cri_value_is(fields->reader, field, "none")) {
        return true;
    }
    if (!cri_read_phrase(fields->reader, field, &phrase)) {
        return false;
    }
    if (!is_unseen(fields, game, "drawn") && !read_card_in_hand(game, phrase.text, &reading)) {
        return cri_bad_value(fields->reader, field, phrase.span,
                             "none or one card of the seat on turn, such as R5");
    }
    game->drawn = (int16_t)reading.card;
    return true;
}

/* In a view only the player can know its guilt. For the rest it follows from the sampled hand. */
static bool read_bluff(struct fields *fields, struct uno *game)
{
    const bool can_be_challenged = game->prior_color != CR_COLOR_NONE;
    const bool is_hidden = is_unseen(fields, game, "bluff");
    int guilt = false;

    if (!is_hidden && !cri_read_choice(fields, "bluff", GUILT, &guilt)) {
        return false;
    }
    game->bluffed = (uint8_t)guilt;
    if (can_be_challenged && is_view(&game->match) &&
        (is_hidden || !sees_hand_of(game, game->match.viewer, game->player) ||
         game->unseen[game->player] > 0)) {
        game->bluffed = UNSEEN;
    }
    return cri_expect(fields, can_be_challenged || !guilt, "bluff",
                      "must be off without a prior_color: no card can be challenged");
}

static bool read_discards(struct fields *fields, struct uno *game)
{
    bool needs_discard = is_mid_round(&game->match);

    for (int seat = 0; seat < game->match.players; seat++) {
        needs_discard = needs_discard || game->sizes[seat] > 0;
    }
    if (game->discard_size == 0) {
        return !needs_discard ||
               cri_refuse(fields,
                          cri_field(fields, "discard") ? CR_ERR_BAD_POSITION : CR_ERR_MISSING_KEY,
                          "discard", "discard needs a card, top last, once there are hands");
    }
    if (!cri_expect(fields, game->top != UNSEEN, "discard", "must end with a named card")) {
        return false;
    }
    game->color = top_face(game)->color;
    return true;
}

/* No game has both keys. */
bool cri_uno_read_seating(struct fields *fields, cr_state *state)
{
    struct uno *game = edit_uno(state);
    const bool is_home = cri_field(fields, "home") != NULL;
    const char *key = is_home ? "home" : "knocked_out";
    struct pile seats;

    if (!cri_read_seats(fields, key, game->match.players, &seats) ||
        !cri_expect(fields, seats.size == 0 || game->rules.places || game->rules.mercy, key,
                    is_home ? "needs places=on" : "must be none with mercy=0")) {
        return false;
    }
    for (int i = 0; i < seats.size; i++) {
        const bool may_be_last = !is_home && !is_mid_round(&game->match);
        if (!cri_expect(fields,
                        is_in(&game->match, seats.cards[i]) &&
                            (may_be_last || count_bits(game->match.playing) > 1),
                        key, "must list seats that are in, and not all of them")) {
            return false;
        }
        bench(game, seats.cards[i]);
    }
    return true;
}

bool cri_uno_read_keys(struct fields *fields, cr_state *state)
{
    struct uno *game = edit_uno(state);
    const int players = game->match.players;
    int direction = LEFT;
    int32_t pending = 0;

    if (!read_discards(fields, game) || !read_color(fields, game, "color", &game->color) ||
        !cri_read_choice(fields, "direction", DIRECTIONS, &direction) ||
        !cri_read_per_seat(fields, "scores", players, MAX_TARGET + edition_of(game)->most_points,
                           game->scores) ||
        !cri_read_number(fields, "pending", MAX_PENDING, &pending) ||
        !cri_read_seat_set(fields, "exposed", players, &game->exposed) ||
        !cri_read_seat_set(fields, "called", players, &game->called) || !read_drawn(fields, game) ||
        !cri_read_seat(fields, "player", players, &game->player) ||
        !read_color(fields, game, "prior_color", &game->prior_color) || !read_bluff(fields, game)) {
        return false;
    }
    game->direction = (uint8_t)direction;
    game->pending = (uint16_t)pending;
    return cri_uno_check_position(fields, game);
}

void cri_uno_write_keys(struct writer *writer, const cr_state *state)
{
    const struct uno *game = as_uno(state);

    cri_write_key(writer, "discard");
    cri_write_cards(writer, state, ZONE_DISCARD);
    cri_write_choice(writer, "color", colors_or_none(game), game->color + 1);
    cri_write_choice(writer, "direction", DIRECTIONS, game->direction);
    cri_write_numbers(writer, "scores", game->scores, game->match.players);
    cri_write_number(writer, "pending", game->pending);
    cri_write_seat_set(writer, "exposed", game->exposed);
    cri_write_key(writer, "drawn");
    if (game->drawn == CR_CARD_NONE) {
        cri_put(writer, "none");
    } else {
        cri_write_whole_card(writer, game_of(state), game->drawn);
    }
    cri_write_seat(writer, "player", game->player);
    cri_write_choice(writer, "prior_color", colors_or_none(game), game->prior_color + 1);
    cri_write_choice(writer, "bluff", GUILT ",?", game->bluffed == UNSEEN ? 2 : game->bluffed);
    if (game->called) {
        cri_write_seat_set(writer, "called", game->called);
    }
    if (game->rules.places && game->benched_count > 0) {
        cri_write_bytes(writer, "home", game->benched, game->benched_count);
    }
}
