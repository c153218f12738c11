/* What holds of every state that play can reach. */
#include "harness.h"
#include "piles.h"

void check_no_card_is_lost(const struct step *step)
{
    const cr_state *state = step->after;
    const cr_game game = game_of(state);
    const struct cards deck = deck_of(cr_state_rules(state));
    struct cards seen;
    int copies[UNO_FACES] = {0};

    seen.count = 0;
    read_pile(game, find_field(save_of(state), "draw"), &seen);
    REQUIRE_IN(step, (int)seen.count == cr_state_draw_size(state));
    for (int seat = 0; seat <= players_of(state); seat++) {
        cr_card *room = seen.at + seen.count;
        const size_t capacity = CR_MAX_CARDS - seen.count;
        size_t count = 0;

        if (seat < players_of(state)) {
            REQUIRE_OK(cr_state_hand(state, seat, room, capacity, &count));
            REQUIRE_IN(step, (int)count == cr_state_hand_size(state, seat));
        } else if (game == CR_GAME_UNO) {
            REQUIRE_OK(cr_uno_discards(state, room, capacity, &count));
        }
        seen.count += count;
    }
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

    const bool may_leave = !over && !is_out(state, seat);
    REQUIRE_IN(step, (cr_apply(state, seat, CR_MOVE_LEAVE, next) == CR_OK) == may_leave);
}

void check_save_loads_back(const struct step *step)
{
    const cr_state *loaded = load(save_of(step->after));

    REQUIRE_IN(step, cr_state_equal(loaded, step->after));
    REQUIRE_IN(step, cr_state_hash(loaded) == cr_state_hash(step->after));
    REQUIRE_IN(step, !cr_state_equal(loaded, step->before) || step->move == CR_UNO_PASS);
}

/* Exposed seats, then seats off turn, each in the order of play, then the seat on turn. */
static int asking_rank(const cr_state *state, int seat)
{
    const int players = players_of(state);
    const int way = game_of(state) == CR_GAME_UNO ? cr_uno_direction(state) : 1;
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
        with_moves += moves.count > 0;
    }
    REQUIRE_IN(step, mover_count == with_moves);
    if (cr_state_phase(state) == CR_PHASE_OVER) {
        REQUIRE_IN(step, turn == CR_SEAT_NONE && cr_state_winners(state) != 0);
        REQUIRE_IN(step, mover_count == 0 && asked_count == 0);
        return;
    }
    REQUIRE_IN(step, turn >= 0 && (moving >> turn & 1) && !is_out(state, turn));
    REQUIRE_IN(step, cr_state_winners(state) == 0);
    REQUIRE_IN(step, (moving & ~seat_set(asked, asked_count)) == 0);
    REQUIRE_IN(step, asked_count > 0 && asked[asked_count - 1] == turn);
    check_asking_order(step, movers, mover_count);
    check_asking_order(step, asked, asked_count - 1);
}

static bool is_bluff(const cr_state *state, cr_move move)
{
    if (move != CR_UNO_WILD_DRAW_FOUR) {
        return false;
    }

    const struct cards hand = hand_of(state, cr_state_turn(state));
    for (size_t i = 0; i < hand.count; i++) {
        if (cr_uno_card_color(hand.at[i]) == cr_uno_color(state)) {
            return true;
        }
    }
    return false;
}

void check_timeout_move(const struct step *step)
{
    const cr_state *state = step->before;
    const int turn = cr_state_turn(state);
    cr_move move;
    cr_move from_view;

    REQUIRE_OK(cr_timeout_move(state, turn, &move));
    REQUIRE_IN(step, move != CR_MOVE_LEAVE && cr_check_move(state, turn, move) == CR_OK);
    REQUIRE_OK(cr_timeout_move(view_of(state, turn), turn, &from_view));
    REQUIRE_IN(step, from_view == move);
    if (game_of(state) != CR_GAME_UNO || move >= UNO_FACES) {
        return;
    }
    REQUIRE_IN(step, !is_bluff(state, move));
    for (cr_move instead = CR_UNO_DRAW; instead <= CR_UNO_ACCEPT; instead++) {
        REQUIRE_IN(step, cr_check_move(state, turn, instead) != CR_OK);
    }
}
