/* What the rules keep true of an UNO table, and so what a written position must meet. */
#include "games/uno/rules/rules.h"
#include "text/fields.h"

static bool is_phase(const struct uno *game, cr_phase phase)
{
    return game->match.phase == phase;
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
                      !is_playing(match, seat) || !is_mid_round(match) || game->sizes[seat] > 0,
                      hand, "is empty in mid-round") &&
           cri_expect(fields,
                      is_playing(match, seat) || !is_mid_round(match) || game->sizes[seat] == 0,
                      hand, "must be none in mid-round, since that seat is home") &&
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
    if (!is_wild(top_card(game))) {
        return cri_expect(fields, game->color == face_of(top_card(game))->color, "color",
                          "must be that of the top card");
    }
    if (is_phase(game, CR_PHASE_PLAY) || is_phase(game, CR_PHASE_DRAWN) ||
        is_phase(game, CR_PHASE_RESPOND)) {
        return has_color ||
               cri_refuse(fields,
                          cri_field(fields, "color") ? CR_ERR_BAD_POSITION : CR_ERR_MISSING_KEY,
                          "color", "color must be red, green, blue or yellow with a wild on top");
    }
    return cri_expect(fields, !has_color || !is_mid_round(&game->match), "color",
                      "must be none until it has been named");
}

static bool top_card_suits_phase(const struct uno *game)
{
    const struct uno_rules *rules = &game->rules;
    const int top = top_card(game);

    switch (game->match.phase) {
    case CR_PHASE_TARGET:
        return top == CR_UNO_WILD_SWAP || (steps_on(rules, top) & TARGETED_STEPS) ||
               (rules->seven_zero && face_of(top)->symbol == 7);
    case CR_PHASE_DARE:
        return (steps_on(rules, top) & DARE_STEPS) != 0;
    case CR_PHASE_COLOR:
        return is_wild(top);
    case CR_PHASE_RESPOND:
        return top == CR_UNO_WILD_DRAW_FOUR
                   ? can_be_stacked_on(game) || rules->draw_four == DRAW_FOUR_CHALLENGE
                   : can_be_stacked_on(game) && is_draw_two(top);
    case CR_PHASE_MORE:
        return rules->multi_play && has_bit(NUMBER_FACES, top);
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
        return cri_expect(fields, is_none || game->player == turn, "player",
                          "must be none or the seat on turn in phase color");
    case CR_PHASE_DARE:
        return cri_expect(
            fields,
            has_bit(steps_on(&game->rules, top_card(game)), STEP_DARE_NEXT) ? is_before : is_other,
            "player", "must be the seat that dared the one on turn");
    case CR_PHASE_RESPOND:
        return cri_expect(fields, is_none || is_before, "player",
                          "must be none or the seat before the one on turn in phase respond");
    default:
        return cri_expect(fields, is_none, "player",
                          "must be none outside the phases target, dare, color and respond");
    }
}

static bool check_penalty(struct fields *fields, const struct uno *game)
{
    const struct uno_rules *rules = &game->rules;
    const bool is_draw_four = is_mid_round(&game->match) && top_card(game) == CR_UNO_WILD_DRAW_FOUR;
    const bool is_owed =
        is_phase(game, CR_PHASE_RESPOND) || (is_draw_four && game->player != CR_SEAT_NONE);
    const int least = is_draw_four ? DRAW_FOUR_PENALTY : DRAW_TWO_PENALTY;
    const int step = rules->stacking == STACKING_SAME ? least : DRAW_TWO_PENALTY;
    const bool is_stack = game->pending > least && game->pending % step == 0;
    const bool has_challenge = is_draw_four && game->player != CR_SEAT_NONE &&
                               is_playing(&game->match, game->player) && game->pending == least &&
                               rules->draw_four == DRAW_FOUR_CHALLENGE;

    return cri_expect(fields, is_owed || game->pending == 0, "pending",
                      "must be 0 unless the Draw Two or W4 on top is still being settled") &&
           cri_expect(fields,
                      !is_owed || game->pending == least || (can_be_stacked_on(game) && is_stack),
                      "pending", "must be what the top card, and any stack under it, adds up to") &&
           cri_expect(fields, has_challenge || game->prior_color == CR_COLOR_NONE, "prior_color",
                      "must be none unless the player of a W4 on top can still be challenged");
}

static bool check_drawn(struct fields *fields, const struct uno *game)
{
    if (!is_phase(game, CR_PHASE_DRAWN)) {
        return cri_expect(fields, game->drawn == CR_CARD_NONE, "drawn",
                          "must be none outside phase drawn");
    }
    return cri_expect(fields,
                      game->drawn == UNSEEN ||
                          (game->drawn != CR_CARD_NONE &&
                           has_bit(game->hands[game->match.turn].held, game->drawn)),
                      "drawn", "must be a card in the hand of the seat on turn in phase drawn");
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
