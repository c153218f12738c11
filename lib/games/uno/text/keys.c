/* UNO's own keys in a position, both ways. */
#include "games/uno/rules/rules.h"
#include "text/text.h"

#define COLOR_OR_NONE "none," COLOR_NAMES
#define DIRECTIONS "left,right"
#define GUILT "off,on"

static bool read_color(struct fields *fields, const char *key, int8_t *color)
{
    int index = *color + 1;
    const bool is_fine = cri_read_choice(fields, key, COLOR_OR_NONE, &index);

    *color = (int8_t)(index - 1);
    return is_fine;
}

static bool is_unseen(struct fields *fields, const struct uno *game, const char *key)
{
    const struct field *field = cri_field(fields, key);

    return is_view(&game->match) && field && cri_value_is(fields->reader, field, "?");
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
    if (!is_unseen(fields, game, "drawn") &&
        !cri_uno_read_card(fields->game, phrase.text, &reading)) {
        return cri_bad_value(fields->reader, field, phrase.span, "none or one card, such as R5");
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
                      "must be off without a prior_color: no W4 can be challenged");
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
    if (!cri_expect(fields, top_card(game) != UNSEEN, "discard", "must end with a named card")) {
        return false;
    }
    game->color = face_of(top_card(game))->color;
    return true;
}

bool cri_uno_read_seating(struct fields *fields, cr_state *state)
{
    struct uno *game = edit_uno(state);
    struct pile home;

    if (!cri_read_seats(fields, "home", game->match.players, &home) ||
        !cri_expect(fields, home.size == 0 || game->rules.places, "home", "needs places=on")) {
        return false;
    }
    for (int i = 0; i < home.size; i++) {
        if (!cri_expect(fields,
                        is_in(&game->match, home.cards[i]) && count_bits(game->match.playing) > 1,
                        "home", "must list seats that are in, and not all of them")) {
            return false;
        }
        bench(game, home.cards[i]);
    }
    return true;
}

bool cri_uno_read_keys(struct fields *fields, cr_state *state)
{
    struct uno *game = edit_uno(state);
    const int players = game->match.players;
    int direction = LEFT;
    int32_t pending = 0;

    if (!read_discards(fields, game) || !read_color(fields, "color", &game->color) ||
        !cri_read_choice(fields, "direction", DIRECTIONS, &direction) ||
        !cri_read_per_seat(fields, "scores", players, MAX_SCORE, game->scores) ||
        !cri_read_number(fields, "pending", MAX_PENDING, &pending) ||
        !cri_read_seat_set(fields, "exposed", players, &game->exposed) ||
        !cri_read_seat_set(fields, "called", players, &game->called) || !read_drawn(fields, game) ||
        !cri_read_seat(fields, "player", players, &game->player) ||
        !read_color(fields, "prior_color", &game->prior_color) || !read_bluff(fields, game)) {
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
    cri_write_choice(writer, "color", COLOR_OR_NONE, game->color + 1);
    cri_write_choice(writer, "direction", DIRECTIONS, game->direction);
    cri_write_numbers(writer, "scores", game->scores, game->match.players);
    cri_write_number(writer, "pending", game->pending);
    cri_write_seat_set(writer, "exposed", game->exposed);
    cri_write_key(writer, "drawn");
    if (game->drawn == CR_CARD_NONE) {
        cri_put(writer, "none");
    } else {
        cri_write_card(writer, &cri_uno_game, game->drawn, CR_STYLE_SHORT);
    }
    cri_write_seat(writer, "player", game->player);
    cri_write_choice(writer, "prior_color", COLOR_OR_NONE, game->prior_color + 1);
    cri_write_choice(writer, "bluff", GUILT ",?", game->bluffed == UNSEEN ? 2 : game->bluffed);
    if (game->called) {
        cri_write_seat_set(writer, "called", game->called);
    }
    if (game->benched_count > 0) {
        cri_write_bytes(writer, "home", game->benched, game->benched_count);
    }
}
