/* What the rules keep true of an UNO table, and so what a written position must meet. */
#include "games/uno/rules/rules.h"
#include "text/fields.h"

static bool is_phase(const struct uno *game, cr_phase phase)
{
    return game->match.phase == phase;
}

/* The player of a last Wild Draw Color names the colour before the round ends. */
static bool is_going_out(const struct uno *game, int seat)
{
    return is_phase(game, CR_PHASE_COLOR) && seat == game->player &&
           top_face(game)->symbol == CR_SYMBOL_DRAW_COLOR && game->prior_color == CR_COLOR_NONE;
}

static bool check_seat(struct fields *fields, const struct uno *game, int seat)
{
    const struct match *match = &game->match;
    const char hand[] = {'h', 'a', 'n', 'd', (char)('0' + seat), '\0'};
    const int partner = partner_of(game, seat);
    const bool may_be_exposed =
        owes_call(game, seat) && is_mid_round(match) && !is_phase(game, CR_PHASE_DRAWN);
    const bool is_turn_begun = is_phase(game, CR_PHASE_MORE) && seat != match->turn;

    return cri_expect(fields, is_in(match, seat) || game->sizes[seat] == 0, hand,
                      "must be none, since that seat is out") &&
           cri_expect(fields,
                      !is_playing(match, seat) || !is_mid_round(match) || game->sizes[seat] > 0 ||
                          is_going_out(game, seat),
                      hand, "is empty in mid-round") &&
           cri_expect(fields,
                      is_playing(match, seat) || !is_mid_round(match) || game->sizes[seat] == 0,
                      hand, "must be none in mid-round, since that seat is not playing") &&
           cri_expect(fields, !has_bit(game->called, seat) || is_time_to_call_early(game, seat),
                      "called",
                      "may name only the seat on turn, with two cards and uno_call=early, in phase "
                      "play, drawn, respond or more") &&
           cri_expect(fields, is_in(match, seat) == is_in(match, partner), "out",
                      "must list both partners or neither") &&
           cri_expect(fields, game->scores[seat] == game->scores[partner], "scores",
                      "must be the same for partners") &&
           cri_expect(fields, may_be_exposed || !has_bit(game->exposed, seat), "exposed",
                      "may list only seats with one card, unless uno_call=auto, in mid-round and "
                      "not in phase drawn") &&
           cri_expect(fields, !is_turn_begun || !has_bit(game->exposed, seat), "exposed",
                      "may list only the seat on turn in phase more");
}

static bool check_places(struct fields *fields, const struct uno *game)
{
    const struct match *match = &game->match;
    const bool is_over = is_phase(game, CR_PHASE_OVER);
    const bool names_last_color = is_phase(game, CR_PHASE_COLOR) && game->player == match->turn;
    const bool is_player_home = game->player != CR_SEAT_NONE && is_in(match, game->player) &&
                                !is_playing(match, game->player);

    return cri_expect(fields, !is_phase(game, CR_PHASE_DEAL) || game->benched_count == 0, "home",
                      "must be none in phase deal") &&
           cri_expect(fields, is_over == (count_bits(match->playing) == 1), "home",
                      "must leave one seat in phase over, and more until then") &&
           cri_expect(fields, !is_over || match->winners == first_place(game), "winners",
                      "must be the first seat home") &&
           cri_expect(
               fields, is_over || is_playing(match, match->turn) || names_last_color, "turn",
               "may be a seat that is home only while it names the colour for its last card") &&
           cri_expect(fields,
                      !is_player_home || !is_phase(game, CR_PHASE_RESPOND) ||
                          can_be_stacked_on(game),
                      "phase",
                      "cannot be respond to the card of a seat that is home, unless it can be "
                      "stacked on") &&
           cri_expect(fields,
                      !is_player_home || (game->player == game->benched[game->benched_count - 1] &&
                                          !is_phase(game, CR_PHASE_DARE)),
                      "player", "may be a seat that is home only while its last card is settled");
}

static bool check_result(struct fields *fields, const struct uno *game)
{
    const struct match *match = &game->match;
    const int32_t target = game->rules.target;
    const bool is_walkover = is_one_side(game, match->seated);

    if (is_phase(game, CR_PHASE_OVER) && !is_walkover) {
        const bool is_shared = target > 0 && game->rules.scoring == SCORING_LOWEST;
        return cri_expect(fields, is_shared || is_one_side(game, match->winners), "winners",
                          "must be one seat, or one team") &&
               cri_expect(fields,
                          target == 0 || match->winners ==
                                             leaders_at_target(game, match->seated, game->scores),
                          "winners", "must be the seats that the scores and the target give");
    }
    for (int seat = 0; seat < match->players; seat++) {
        if (game->scores[seat] >= (target > 0 ? target : MAX_TARGET + 1)) {
            return cri_refuse(fields, CR_ERR_BAD_POSITION, "scores",
                              "scores has %ld, which would have ended the match: target=%ld",
                              (long)game->scores[seat], (long)target);
        }
    }
    return cri_expect(fields, !is_walkover || is_phase(game, CR_PHASE_OVER), "out",
                      "leaves one team, so the phase must be over") &&
           cri_expect(fields, !is_walkover || match->winners == match->seated, "winners",
                      "must be the seats that are left");
}

static bool check_color(struct fields *fields, const struct uno *game)
{
    const bool has_color = game->color != CR_COLOR_NONE;

    if (game->discard_size == 0) {
        return cri_expect(fields, !has_color, "color", "must be none with no discard");
    }
    if (!is_wild(top_face(game))) {
        return cri_expect(fields, game->color == top_face(game)->color, "color",
                          "must be that of the top card");
    }
    if (is_phase(game, CR_PHASE_PLAY) || is_phase(game, CR_PHASE_DRAWN) ||
        is_phase(game, CR_PHASE_RESPOND)) {
        return has_color ||
               cri_refuse(fields,
                          cri_field(fields, "color") ? CR_ERR_BAD_POSITION : CR_ERR_MISSING_KEY,
                          "color", "color must name the colour in force when a wild is on top");
    }
    return cri_expect(fields, !has_color || !is_mid_round(&game->match), "color",
                      "must be none until it has been named");
}

static bool top_card_suits_phase(const struct uno *game)
{
    const struct face *top = top_face(game);

    switch (game->match.phase) {
    case CR_PHASE_TARGET:
        return needs_target(game, top);
    case CR_PHASE_DARE:
        return (steps_on(&game->rules, top) & DARE_STEPS) != 0;
    case CR_PHASE_COLOR:
        return is_wild(top);
    case CR_PHASE_RESPOND:
        return can_be_stacked_on(game) || invites_challenge(game);
    case CR_PHASE_MORE:
        return game->rules.multi_play && top->symbol == CR_SYMBOL_NUMBER;
    default:
        return true;
    }
}

static bool check_player(struct fields *fields, const struct uno *game)
{
    const int turn = game->match.turn;
    const bool is_none = game->player == CR_SEAT_NONE;
    const bool is_other = !is_none && is_in(&game->match, game->player) && game->player != turn;
    const bool is_before = is_other && next_seat(game, game->player) == turn;

    switch (game->match.phase) {
    case CR_PHASE_TARGET:
        return cri_expect(fields, game->player == turn, "player",
                          "must be the seat on turn in phase target");
    case CR_PHASE_COLOR:
        if (top_face(game)->symbol == CR_SYMBOL_ROULETTE) {
            return cri_expect(fields, is_none || is_before, "player",
                              "must be none or the seat before the one that names the colour");
        }
        return cri_expect(fields, is_none || game->player == turn, "player",
                          "must be none or the seat on turn in phase color");
    case CR_PHASE_DARE:
        return cri_expect(
            fields,
            has_bit(steps_on(&game->rules, top_face(game)), STEP_DARE_NEXT) ? is_before : is_other,
            "player", "must be the seat that dared the one on turn");
    case CR_PHASE_RESPOND:
        return cri_expect(
            fields, is_none || is_before || (game->player == turn && falls_on_its_player(game)),
            "player", "must be none or the seat before the one on turn in phase respond");
    default:
        return cri_expect(fields, is_none, "player",
                          "must be none outside the phases target, dare, color and respond");
    }
}

static bool check_penalty(struct fields *fields, const struct uno *game)
{
    const bool is_settling_wild = game->player != CR_SEAT_NONE && is_wild(top_face(game));
    const bool was_flipped_up = is_two_faced(game) && is_phase(game, CR_PHASE_COLOR) &&
                                game->pending == 0 && game->prior_color == CR_COLOR_NONE;
    const bool is_owed = is_phase(game, CR_PHASE_RESPOND) || (is_settling_wild && !was_flipped_up);
    const int least = is_owed ? penalty_of(top_face(game)) : 0;
    const int step = game->rules.stacking == STACKING_SAME ? least : 2;
    const bool is_stack =
        least > 0 && can_be_stacked_on(game) && game->pending > least && game->pending % step == 0;
    const bool has_challenge = is_settling_wild && invites_challenge(game) &&
                               is_playing(&game->match, game->player) && game->pending == least;

    return cri_expect(fields, least > 0 || game->pending == 0, "pending",
                      "must be 0 unless a draw card on top is still being settled") &&
           cri_expect(fields, game->pending == least || is_stack, "pending",
                      "must be what the top card, and any stack under it, adds up to") &&
           cri_expect(fields, has_challenge || game->prior_color == CR_COLOR_NONE, "prior_color",
                      "must be none unless the player of the card on top can still be challenged");
}

static bool check_drawn(struct fields *fields, const struct uno *game)
{
    if (!is_phase(game, CR_PHASE_DRAWN)) {
        return cri_expect(fields, game->drawn == CR_CARD_NONE, "drawn",
                          "must be none outside phase drawn");
    }
    struct pile hand;
    list_hand(game, game->match.turn, &hand);
    const bool is_held = game->drawn >= 0 && memchr(hand.cards, game->drawn, (size_t)hand.size) &&
                         face_on(game, game->drawn) != UNSEEN;
    return cri_expect(fields, game->drawn == UNSEEN || is_held, "drawn",
                      "must be a card in the hand of the seat on turn in phase drawn");
}

bool cri_uno_check_position(struct fields *fields, const struct uno *game)
{
    for (int seat = 0; seat < game->match.players; seat++) {
        if (!check_seat(fields, game, seat)) {
            return false;
        }
    }
    return check_result(fields, game) && (!game->rules.places || check_places(fields, game)) &&
           cri_expect(fields, !is_mid_round(&game->match) || top_card_suits_phase(game), "phase",
                      "does not suit the top card under these options") &&
           check_color(fields, game) && check_player(fields, game) && check_penalty(fields, game) &&
           check_drawn(fields, game);
}
