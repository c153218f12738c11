/* What holds of every state that play can reach. */
#include "harness.h"
#include "piles.h"

/* The queries give each whole card of a save as its face in play and its back. */
static void check_faces_of_hand(const struct step *step, int seat, const cr_card *saved)
{
    const int side = cr_uno_side(step->after);
    const struct cards fronts = hand_of(step->after, seat);
    const struct cards backs = backs_of(step->after, seat);
    bool is_met[CR_MAX_CARDS] = {0};

    REQUIRE_IN(step, backs.count == fronts.count);
    for (size_t i = 0; i < fronts.count; i++) {
        const cr_card card = side == CR_SIDE_LIGHT ? WHOLE_CARD(fronts.at[i], backs.at[i])
                                                   : WHOLE_CARD(backs.at[i], fronts.at[i]);
        size_t place = 0;

        while (place < fronts.count && (is_met[place] || saved[place] != card)) {
            place++;
        }
        REQUIRE_IN(step, place < fronts.count && (i == 0 || fronts.at[i - 1] <= fronts.at[i]));
        is_met[place] = true;
    }
}

/* Adds the hands and the discards to the pile, with both faces. */
static void add_whole_cards(const struct step *step, const char *save, struct cards *seen)
{
    const cr_state *state = step->after;
    const int side = cr_uno_side(state);

    REQUIRE_IN(step, cr_uno_pile_back(state) ==
                         (seen->count ? face_of(seen->at[0], !side) : CR_CARD_NONE));
    for (int seat = 0; seat < players_of(state); seat++) {
        const size_t start = seen->count;
        const char key[] = {'h', 'a', 'n', 'd', (char)('0' + seat), '\0'};

        read_pile(CR_GAME_UNO_FLIP, find_field(save, key), seen);
        REQUIRE_IN(step, (int)(seen->count - start) == cr_state_hand_size(state, seat));
        check_faces_of_hand(step, seat, seen->at + start);
    }
    read_pile(CR_GAME_UNO_FLIP, find_field(save, "discard"), seen);
    REQUIRE_IN(step, cr_state_round(state) == 0 ||
                         cr_uno_top(state) == face_of(seen->at[seen->count - 1], side));
}

/* Adds all the other cards to the pile, where a card has one face. */
static void add_cards(const struct step *step, const char *save, struct cards *seen)
{
    const cr_state *state = step->after;
    size_t count = seen->count;

    if (game_of(state) == CR_GAME_UNO_NO_MERCY) {
        read_pile(game_of(state), find_field(save, "aside"), seen);
        REQUIRE_IN(step, (int)(seen->count - count) == cr_uno_aside_size(state));
    }
    for (int seat = 0; seat < players_of(state); seat++) {
        count = seen->count;
        add_hand(seen, state, seat);
        REQUIRE_IN(step, (int)(seen->count - count) == cr_state_hand_size(state, seat));
    }
    REQUIRE_OK((is_uno(game_of(state)) ? cr_uno_discards : cr_poker_common)(
        state, seen->at + seen->count, CR_MAX_CARDS - seen->count, &count));
    seen->count += count;
}

void check_no_card_is_lost(const struct step *step)
{
    const cr_state *state = step->after;
    const bool is_flip = game_of(state) == CR_GAME_UNO_FLIP;
    const struct cards deck = is_flip ? *flip_deck() : deck_of(cr_state_rules(state));
    const char *save = save_of(state);
    static uint8_t copies[WHOLE_CARD(FLIP_FACES, FLIP_FACES)]; /* all 0 again when it passes */
    struct cards seen;

    seen.count = 0;
    read_pile(game_of(state), find_field(save, "draw"), &seen);
    REQUIRE_IN(step, (int)seen.count == cr_state_draw_size(state));
    (is_flip ? add_whole_cards : add_cards)(step, save, &seen);
    REQUIRE_IN(step, seen.count == deck.count);
    for (size_t i = 0; i < deck.count; i++) {
        copies[deck.at[i]]++;
    }
    for (size_t i = 0; i < seen.count; i++) {
        REQUIRE_IN(step, copies[seen.at[i]]-- > 0);
    }
}

static bool is_illegal(cr_status status)
{
    return status >= CR_ERR_NO_SUCH_MOVE && status < CR_ERR_SYNTAX;
}

void check_listed_moves_alone_apply(const struct step *step)
{
    const cr_state *state = step->after;
    const bool over = cr_state_phase(state) == CR_PHASE_OVER;
    const int seat = over || roll_below(step->dice, 2) ? roll_below(step->dice, players_of(state))
                                                       : cr_state_turn(state);
    const int move_count = cr_rules_move_count(cr_state_rules(state));
    cr_state *untouched = BLANK_STATE;
    cr_state *next = BLANK_STATE;
    struct moves moves;
    size_t met = 0;

    list_moves(state, seat, &moves);
    for (cr_move move = -1; move <= move_count; move++) {
        const bool listed = met < moves.count && moves.at[met] == move;
        const cr_status status = cr_apply(state, seat, move, listed ? next : untouched);

        REQUIRE(listed ? status == CR_OK : is_illegal(status), "move %d of seat %d gave %s in %s",
                move, seat, cr_status_name(status), position_of(state));
        REQUIRE_IN(step, cr_check_move(state, seat, move) == status);
        met += listed;
    }
    REQUIRE_IN(step, met == moves.count);
    REQUIRE_IN(step, memcmp(untouched, BLANK_STATE, cr_state_size()) == 0);
}

/* Those of the pile, the discards under the top one, and any that lie aside. */
static int cards_to_be_had(const cr_state *state)
{
    struct cards discards;

    REQUIRE_OK(cr_uno_discards(state, discards.at, COUNT(discards.at), &discards.count));
    return cr_state_draw_size(state) + (int)discards.count - 1 + cr_uno_aside_size(state);
}

static bool host_may(const cr_state *state, int seat, cr_move move)
{
    const cr_rules *rules = cr_state_rules(state);
    const cr_phase phase = cr_state_phase(state);

    if (move == CR_MOVE_JOIN) {
        return is_on(rules, "late_join") && is_out(state, seat) &&
               (phase == CR_PHASE_DEAL ||
                (phase == CR_PHASE_PLAY &&
                 cards_to_be_had(state) >= number_of(option_of(rules, "hand_size"))));
    }
    if (move == CR_MOVE_PENALTY && cr_state_hand_size(state, seat) == 0) {
        return false;
    }
    return phase != CR_PHASE_OVER && !is_out(state, seat) && !is_home(state, seat) &&
           (move == CR_MOVE_LEAVE ||
            (is_on(rules, "referee") && phase != CR_PHASE_DEAL && !is_knocked_out(state, seat)));
}

void check_host_moves(const struct step *step)
{
    const cr_state *state = step->after;
    const int seat = roll_below(step->dice, players_of(state));
    const cr_state *view = view_of(state, seat);

    for (cr_move move = CR_MOVE_STOP; move <= CR_MOVE_LEAVE; move++) {
        cr_state *next = BLANK_STATE;
        const cr_status status = cr_apply(state, seat, move, next);

        REQUIRE(host_may(state, seat, move) ? status == CR_OK : is_illegal(status),
                "move %d of seat %d gave %s in %s", move, seat, cr_status_name(status),
                position_of(state));
        REQUIRE_IN(step, cr_check_move(state, seat, move) == status);
        REQUIRE_IN(step, cr_check_move(view, seat, move) == status);
        REQUIRE_IN(step, status == CR_OK || memcmp(next, BLANK_STATE, cr_state_size()) == 0);
    }
}

void check_save_loads_back(const struct step *step)
{
    const cr_state *loaded = load(save_of(step->after));
    const int kind = kind_of(step->before, step->move);
    const bool may_change_nothing =
        kind == CR_KIND_PASS || (kind == CR_KIND_PENALTY && cards_to_be_had(step->before) == 0);

    REQUIRE_IN(step, cr_state_equal(loaded, step->after));
    REQUIRE_IN(step, cr_state_hash(loaded) == cr_state_hash(step->after));
    REQUIRE_IN(step, !cr_state_equal(loaded, step->before) || may_change_nothing);
}

/* Exposed seats, then seats off turn, each in the order of play, then the seat on turn. */
static int asking_rank(const cr_state *state, int seat)
{
    const int players = players_of(state);
    const int way = is_uno(game_of(state)) ? cr_uno_direction(state) : 1;
    const int steps = ((seat - cr_state_turn(state)) * way + players - 1) % players;

    return cr_uno_exposed(state) >> seat & 1 ? 0 : 1 + steps;
}

static void check_asking_order(const struct step *step, const int32_t *seats, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        REQUIRE_IN(step,
                   asking_rank(step->after, seats[i - 1]) <= asking_rank(step->after, seats[i]));
    }
}

/* A seat on turn that is asked ahead of the others may only call. */
static void check_asked_moves(const struct step *step, const int32_t *asked, size_t count)
{
    const cr_state *state = step->after;
    const int index = roll_below(step->dice, (int)count);
    const bool may_only_call = asked[index] == cr_state_turn(state) && index + 1 < (int)count;
    struct moves legal;
    struct moves offered;
    size_t met = 0;

    list_moves(state, asked[index], &legal);
    REQUIRE_OK(cr_asked_moves(state, index, offered.at, COUNT(offered.at), &offered.count));
    for (size_t i = 0; i < legal.count; i++) {
        if (!may_only_call || kind_of(state, legal.at[i]) == CR_KIND_UNO) {
            REQUIRE_IN(step, met < offered.count && offered.at[met++] == legal.at[i]);
        }
    }
    REQUIRE_IN(step, met == offered.count);
}

void check_who_may_move(const struct step *step)
{
    const cr_state *state = step->after;
    const int turn = cr_state_turn(state);
    int32_t movers[CR_MAX_SEATS];
    int32_t asked[CR_MAX_SEATS];
    size_t mover_count;
    size_t asked_count;
    size_t with_moves = 0;

    REQUIRE_OK(cr_seats_to_move(state, movers, COUNT(movers), &mover_count));
    REQUIRE_OK(cr_seats_to_ask(state, asked, COUNT(asked), &asked_count));
    const uint32_t moving = seat_set(movers, mover_count);
    for (int seat = 0; seat < players_of(state); seat++) {
        struct moves moves;

        list_moves(state, seat, &moves);
        REQUIRE_IN(step, (moves.count > 0) == (moving >> seat & 1));
        REQUIRE_IN(step, seat == turn || !is_home(state, seat) ||
                             !(seat_set(asked, asked_count) >> seat & 1));
        with_moves += moves.count > 0;
    }
    REQUIRE_IN(step, mover_count == with_moves);
    if (cr_state_phase(state) == CR_PHASE_OVER) {
        REQUIRE_IN(step, turn == CR_SEAT_NONE && cr_state_winners(state) != 0);
        REQUIRE_IN(step, mover_count == 0 && asked_count == 0);
        return;
    }
    REQUIRE_IN(step, turn >= 0 && (moving >> turn & 1) && !is_out(state, turn));
    REQUIRE_IN(step, !is_home(state, turn) || cr_state_phase(state) == CR_PHASE_COLOR);
    REQUIRE_IN(step, !is_knocked_out(state, turn) || cr_state_phase(state) == CR_PHASE_DEAL);
    REQUIRE_IN(step, cr_state_winners(state) == 0);
    REQUIRE_IN(step, (moving & ~seat_set(asked, asked_count)) == 0);
    REQUIRE_IN(step, asked_count > 0 && asked[asked_count - 1] == turn);
    check_asking_order(step, movers, mover_count);
    check_asking_order(step, asked, asked_count - 1);
    check_asked_moves(step, asked, asked_count);
}

static bool is_bluff(const cr_state *state, cr_card card)
{
    const cr_card_info info = card_info(game_of(state), card);
    const struct cards hand = hand_of(state, cr_state_turn(state));

    return (info.symbol == CR_SYMBOL_DRAW || info.symbol == CR_SYMBOL_DRAW_COLOR) &&
           info.color == CR_COLOR_NONE && game_of(state) != CR_GAME_UNO_NO_MERCY &&
           has_color(game_of(state), hand.at, hand.count, cr_uno_color(state));
}

void check_timeout_move(const struct step *step)
{
    const cr_state *state = step->before;
    const int turn = cr_state_turn(state);
    cr_move move;
    cr_move from_view;
    struct moves moves;

    REQUIRE_OK(cr_timeout_move(state, turn, &move));
    REQUIRE_IN(step, move < CR_MOVE_STOP && cr_check_move(state, turn, move) == CR_OK);
    REQUIRE_OK(cr_timeout_move(view_of(state, turn), turn, &from_view));
    REQUIRE_IN(step, from_view == move);

    const cr_move_info info = move_info(cr_state_rules(state), move);
    REQUIRE_IN(step, info.kind != CR_KIND_UNO && info.kind != CR_KIND_CATCH);
    if (info.kind != CR_KIND_CARD) {
        return;
    }
    REQUIRE_IN(step, !is_bluff(state, info.card));
    list_moves(state, turn, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        const int kind = kind_of(state, moves.at[i]);

        REQUIRE_IN(step, kind == CR_KIND_CARD || kind == CR_KIND_UNO || kind == CR_KIND_CATCH);
    }
}
