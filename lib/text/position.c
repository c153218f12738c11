/* The keys that a position of any game has, and what must be true of them. */
#include <string.h>

#include "text/text.h"

static bool read_hex_seed(const char *digits, cr_seed *seed)
{
    static const char hex[] = "0123456789abcdef";

    if (strlen(digits) != 2 * sizeof seed->bytes || digits[strspn(digits, hex)] != '\0') {
        return false;
    }
    for (size_t i = 0; i < sizeof seed->bytes; i++, digits += 2) {
        seed->bytes[i] =
            (uint8_t)((strchr(hex, digits[0]) - hex) * 16 + strchr(hex, digits[1]) - hex);
    }
    return true;
}

bool cri_read_seed(struct reader *reader, const struct field *field, cr_seed *seed)
{
    struct phrase phrase;
    const char *digits = phrase.text;
    uint64_t number;

    if (!cri_read_phrase(reader, field, &phrase)) {
        return false;
    }
    if (read_hex_seed(digits, seed)) {
        return true;
    }
    if (cri_take_digits(&digits, UINT64_MAX, &number) && !*digits) {
        *seed = cri_seed_of_number(number);
        return true;
    }
    return cri_bad_value(reader, field, phrase.span, "a decimal 64-bit number or 64 hex digits");
}

/* A view has a viewer where a full state has a seed. */
static bool read_seed_or_viewer(struct fields *fields, const cr_seed *seed, struct match *match)
{
    const struct field *field = cri_field(fields, "seed");
    cr_seed written;

    if (cri_field(fields, "viewer")) {
        const bool is_fine = cri_read_seat(fields, "viewer", match->players, &match->viewer);
        match->viewer = (int8_t)(match->viewer == CR_SEAT_NONE ? CR_SPECTATOR : match->viewer);
        return is_fine && cri_expect(fields, !field, "seed", "has no place in a view");
    }
    if (!field && !seed) {
        return cri_refuse(fields, CR_ERR_NO_SEED, "seed",
                          "there is no seed; add seed= to the text, or pass one with it");
    }
    if (field && !cri_read_seed(fields->reader, field, &written)) {
        return false;
    }
    match->key = cri_key_from_seed(field ? &written : seed);
    return true;
}

static bool read_phase(struct fields *fields, struct match *match)
{
    cr_phase phases[32];
    char buffer[96];
    struct writer names = WRITER_ON(buffer);
    int count = 0;
    int index = -1;

    FOR_EACH_BIT(phase, fields->game->phases) {
        phases[count++] = phase;
        cri_put(&names, cri_phase_name(phase));
        cri_put(&names, ",");
    }
    if (!cri_read_choice(fields, "phase", cri_written(&names), &index)) {
        return false;
    }
    const cr_phase implied = cri_has_hands(fields) ? fields->game->usual_phase : CR_PHASE_DEAL;
    match->phase = (uint8_t)(index >= 0 ? phases[index] : implied);
    match->round = match->phase != CR_PHASE_DEAL;
    return true;
}

static bool read_out(struct fields *fields, struct match *match)
{
    struct pile out;

    if (!cri_read_seats(fields, "out", match->players, &out)) {
        return false;
    }
    for (int i = 0; i < out.size; i++) {
        cri_unseat(match, out.cards[i]);
    }
    return true;
}

static bool check_hands(struct fields *fields, const cr_state *state)
{
    const struct match *match = &state->match;
    const bool needs_hands = cri_has_hands(fields) || is_mid_round(match);

    FOR_EACH_BIT(seat, match->playing) {
        if (needs_hands && !cri_hand_field(fields, seat)) {
            char buffer[16];
            struct writer key = WRITER_ON(buffer);
            cri_put(&key, "hand");
            cri_put_number(&key, seat);
            return cri_refuse(fields, CR_ERR_MISSING_KEY, cri_written(&key),
                              "%s is missing; each seat that is in needs a hand, and players=%d",
                              buffer, match->players);
        }
    }
    struct pile deck;
    fields->game->deck(state, &deck);
    return cri_expect(
        fields,
        match->round > 0 ||
            (!is_mid_round(match) && fields->game->count_cards(state, ZONE_DRAW) == deck.size),
        "round", "must be 1 or more once cards have been dealt");
}

static bool read_turn_and_dealer(struct fields *fields, cr_state *state)
{
    struct match *match = &state->match;
    const bool is_dealing = match->phase == CR_PHASE_DEAL;
    const uint64_t present = is_mid_round(match) ? match->playing : match->seated;
    const int lowest = lowest_bit(present);

    match->dealer = (int8_t)(is_dealing ? CR_SEAT_NONE : highest_bit(present));
    if (!cri_read_seat(fields, "dealer", match->players, &match->dealer)) {
        return false;
    }
    const int usual_turn = match->phase == CR_PHASE_OVER      ? CR_SEAT_NONE
                           : is_dealing && match->dealer >= 0 ? match->dealer
                                                              : lowest;
    match->turn = (int8_t)usual_turn;
    if (!cri_read_seat(fields, "turn", match->players, &match->turn)) {
        return false;
    }
    if (match->phase == CR_PHASE_OVER) {
        return cri_expect(fields, match->turn == CR_SEAT_NONE, "turn",
                          "must be none in phase over");
    }
    /* A seat that joins before the cut leaves the turn where it was. */
    if (is_dealing && match->dealer == CR_SEAT_NONE && is_move(state, CR_MOVE_JOIN)) {
        return cri_expect(fields, match->turn >= 0 && is_in(match, match->turn), "turn",
                          "must be a seat that is in");
    }
    if (is_dealing) {
        return cri_expect(fields, is_in(match, usual_turn), "dealer",
                          "must be a seat that is in") &&
               cri_expect(fields, match->turn == usual_turn, "turn",
                          "must be the dealer in phase deal, or the lowest seat before the cut");
    }
    return cri_expect(fields, match->dealer >= 0, "dealer", "must be a seat in mid-round") &&
           cri_expect(fields, match->turn >= 0 && is_in(match, match->turn), "turn",
                      "must be a seat that is in");
}

static bool read_winners(struct fields *fields, struct match *match)
{
    const bool is_over = match->phase == CR_PHASE_OVER;

    return cri_read_seat_set(fields, "winners", match->players, &match->winners) &&
           cri_expect(fields, is_over || !match->winners, "winners",
                      "must be none until phase over") &&
           cri_expect(fields, !is_over || (match->winners && !(match->winners & ~match->seated)),
                      "winners", "must list seats that are in, in phase over") &&
           cri_expect(fields, is_over || count_bits(match->seated) > 1, "out",
                      "leaves one seat, so the phase must be over");
}

bool cri_read_heading(struct fields *fields, const cr_seed *seed, struct match *match)
{
    return read_seed_or_viewer(fields, seed, match) && read_phase(fields, match) &&
           cri_read_number(fields, "round", INT32_MAX, &match->round);
}

bool cri_read_position(struct fields *fields, const cr_seed *seed, cr_state *state)
{
    const struct game *game = fields->game;
    struct match *match = &state->match;

    return cri_read_heading(fields, seed, match) &&
           cri_read_number(fields, "shuffles", INT32_MAX, &match->shuffles) &&
           read_out(fields, match) && cri_read_layout(fields, state) &&
           (!game->read_seating || game->read_seating(fields, state)) &&
           cri_expect(fields, (is_mid_round(match) ? match->playing : match->seated) != 0, "out",
                      "must leave a seat in the match") &&
           check_hands(fields, state) && read_turn_and_dealer(fields, state) &&
           read_winners(fields, match) && game->read_keys(fields, state);
}
