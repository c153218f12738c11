/* Liar's Poker's own keys in a position, and what the rules keep true of them. */
#include "games/liars_poker/hooks.h"
#include "text/text.h"

/* A seat whose hand is left out stays in, so that the hand is missed. */
static int implied_count(const struct fields *fields, const struct poker *game, int seat)
{
    if (!is_in(&game->match, seat)) {
        return 0;
    }
    if (game->match.phase == CR_PHASE_PICK && game->sizes[seat] == 0) {
        return 1;
    }
    const bool is_dealt = cards_in_hands(game) > 0 && cri_hand_field(fields, seat);
    return is_dealt ? game->sizes[seat] : game->rules.first_count;
}

bool cri_poker_read_seating(struct fields *fields, cr_state *state)
{
    struct poker *game = edit_poker(state);
    struct match *match = &game->match;
    int32_t counts[CR_MAX_SEATS] = {0};
    int due = 0;

    for (int seat = 0; seat < match->players; seat++) {
        counts[seat] = implied_count(fields, game, seat);
    }
    if (!cri_read_per_seat(fields, "counts", match->players, deck_size(&game->rules), counts)) {
        return false;
    }
    for (int seat = 0; seat < match->players; seat++) {
        game->counts[seat] = (uint8_t)counts[seat];
        due += counts[seat];
        if (counts[seat] == 0 && !cri_field(fields, "out")) {
            cri_unseat(match, seat);
        }
        if (!cri_expect(fields, is_in(match, seat) == (counts[seat] > 0), "out",
                        "must list just the seats that have 0 in counts") ||
            !cri_expect(fields,
                        game->rules.loser == LOSER_HAS_FEWER ||
                            counts[seat] <= game->rules.count_limit,
                        "counts", "must not pass max_cards, nor may a hand")) {
            return false;
        }
    }
    return cri_expect(fields, due <= deck_size(&game->rules), "counts",
                      "add up to more cards than the deck has") &&
           cri_expect(fields, due + game->rules.common_cards <= deck_size(&game->rules), "counts",
                      "leave too few cards in the deck for common_cards");
}

static bool read_claims(struct fields *fields, cr_state *state)
{
    const struct field *field = cri_field(fields, "claims");
    struct reader *reader = fields->reader;
    struct poker *game = edit_poker(state);
    struct phrase phrase;

    if (!field || cri_value_is(reader, field, "none")) {
        return true;
    }
    struct cursor cursor = cursor_on(reader, field->value);
    while (cri_next_phrase(&cursor, WHOLE_PHRASE, &phrase)) {
        struct reading reading;
        const cr_status status = cri_hear_move(state, &cursor, &phrase, &reading);
        if (status != CR_OK && *reading.why) {
            return cri_fail(reader, CR_ERR_BAD_VALUE, &phrase.span, "claims", "in claims, '%s' %s",
                            cri_quote(reader, phrase.span), reading.why);
        }
        const cr_move claim = status == CR_OK ? reading.moves[0] : CR_MOVE_NONE;
        if (claim == CR_MOVE_NONE || claim >= claim_count(&game->rules)) {
            return cri_bad_value(
                reader, field, phrase.span,
                "claims that these rules offer, with commas between, as in K,KK33,5-9");
        }
        if (claim < cri_next_claim(&game->rules, game->last_claim)) {
            return cri_fail(reader, CR_ERR_BAD_POSITION, &phrase.span, "claims",
                            "claims are out of order: '%s' is no stronger than the one before",
                            cri_quote(reader, phrase.span));
        }
        add_claim(game, claim);
    }
    return true;
}

/* Between rounds there may be none: before the first deal, or after a void round. */
static bool check_common(struct fields *fields, const struct poker *game)
{
    const int due = game->rules.common_cards;
    const bool may_be_none = !is_mid_round(&game->match);

    if (game->common_size != due && !(may_be_none && game->common_size == 0)) {
        return cri_field(fields, "common")
                   ? cri_refuse(fields, CR_ERR_BAD_POSITION, "common",
                                "common must list as many cards as common_cards=%d, and it has %d",
                                due, game->common_size)
                   : cri_refuse(fields, CR_ERR_MISSING_KEY, "common",
                                "common is missing; with common_cards=%d a round needs it", due);
    }
    return cri_expect(fields,
                      !memchr(game->cards + cards_in_hands(game), UNSEEN, game->common_size),
                      "common", "must name its cards, since they lie face up");
}

static bool check_round(struct fields *fields, const struct poker *game)
{
    const struct match *match = &game->match;
    const bool is_picking = match->phase == CR_PHASE_PICK;

    for (int seat = 0; seat < match->players; seat++) {
        const bool may_pick = is_picking && game->counts[seat] == 1;
        if (game->sizes[seat] != game->counts[seat] && !(may_pick && game->sizes[seat] == 0)) {
            return cri_refuse(fields, CR_ERR_BAD_POSITION, "counts",
                              "hand%d has %d cards in mid-round, but counts gives that seat %d",
                              seat, game->sizes[seat], game->counts[seat]);
        }
    }
    return cri_expect(fields, is_in(match, match->dealer), "dealer", "must be a seat that is in") &&
           cri_expect(fields, game->challenger == CR_SEAT_NONE, "challenger",
                      "must be none in mid-round") &&
           cri_expect(fields, !is_picking || game->rules.fan, "phase", "pick needs fan=on") &&
           cri_expect(fields, !is_picking || game->sizes[match->turn] == 0, "turn",
                      "must be a seat that has yet to pick its card") &&
           cri_expect(fields, !is_picking || game->last_claim == CR_MOVE_NONE, "claims",
                      "must be none until every card is picked");
}

static bool check_between_rounds(struct fields *fields, const struct poker *game)
{
    const struct match *match = &game->match;

    return cri_expect(fields, (game->challenger == CR_SEAT_NONE) == (game->last_claim < 0),
                      "challenger", "and claims come together between rounds, or not at all") &&
           cri_expect(fields, match->phase != CR_PHASE_OVER || count_bits(match->seated) == 1,
                      "phase", "over needs all seats but one to be out");
}

bool cri_poker_read_keys(struct fields *fields, cr_state *state)
{
    struct poker *game = edit_poker(state);
    const int players = game->match.players;

    return check_common(fields, game) && read_claims(fields, state) &&
           cri_read_seat(fields, "challenger", players, &game->challenger) &&
           cri_read_seat(fields, "loser_seat", players, &game->loser) &&
           (is_mid_round(&game->match) ? check_round : check_between_rounds)(fields, game);
}

void cri_poker_write_keys(struct writer *writer, const cr_state *state)
{
    const struct poker *game = as_poker(state);

    if (game->common_size > 0) {
        cri_write_key(writer, "common");
        cri_write_cards(writer, state, ZONE_COMMON);
    }
    cri_write_bytes(writer, "counts", game->counts, game->match.players);
    cri_write_key(writer, "claims");
    cri_put(writer, game->last_claim == CR_MOVE_NONE ? "none" : "");
    for (cr_move claim = 0; claim <= game->last_claim; claim++) {
        if (was_claimed(game, claim)) {
            cri_poker_write_move(writer, state, claim, CR_STYLE_SHORT);
            cri_put(writer, claim < game->last_claim ? "," : "");
        }
    }
    cri_write_seat(writer, "challenger", game->challenger);
    cri_write_seat(writer, "loser_seat", game->loser);
}
