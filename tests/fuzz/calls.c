/* Fuzzes sequences of calls, right and wrong, on a few states that they share. The variable
 * FUZZ_GAME keeps it to the game of that name. */
#include <cardrules/bots.h>
#include <stdlib.h>

#include "../c/support/harness.h"
#include "../c/support/remembering.h"
#include "target.h"

enum { SLOTS = 3, MAX_CALLS = 48, FEW = 12 };

struct input {
    const uint8_t *next, *end;
};

static int take_byte(struct input *input)
{
    return input->next < input->end ? *input->next++ : 0;
}

/* Mostly from -4 up to a little past `bound`, and now and then a number at some limit. */
static int32_t take_number(struct input *input, int bound)
{
    static const int32_t limits[] = {
        INT32_MIN,       -256,         255,           256,   CR_MOVE_STOP,
        CR_MOVE_PENALTY, CR_MOVE_JOIN, CR_MOVE_LEAVE, 65536, INT32_MAX};
    const int low = take_byte(input);

    if (low >= 256 - (int)COUNT(limits)) {
        return limits[255 - low];
    }
    return (bound < 200 ? low : low + 248 * take_byte(input)) % (bound + 6) - 4;
}

struct call {
    struct input *input;
    struct dice *dice;
    cr_state *state;
    cr_state *result;
    const cr_rules *rules;
    int seat;
    cr_move move;
};

static cr_status play_a_legal_move(const struct call *call)
{
    struct moves moves;
    const int seat = call->seat % 2 ? call->seat / 2 : CR_ON_TURN;
    const cr_status status =
        cr_legal_moves(call->state, seat, moves.at, CR_MAX_MOVES, &moves.count);

    if (status == CR_OK && moves.count > 0 && cr_state_viewer(call->state) == CR_ALL_SEEING) {
        const cr_seat_move made = {.seat = seat,
                                   .move = moves.at[(size_t)call->move % moves.count]};

        take_step(call->state, made, call->dice, check_everything);
    }
    return status;
}

static void check_nothing_more(const struct step *step)
{
    (void)step;
}

static cr_status play_a_stretch(const struct call *call)
{
    if (cr_state_viewer(call->state) == CR_ALL_SEEING) {
        play_on(call->state, call->dice, take_byte(call->input) / 4, check_nothing_more);
    }
    return CR_OK;
}

static cr_status apply(const struct call *call)
{
    return cr_apply(call->state, call->seat, call->move, call->result);
}

static cr_status view(const struct call *call)
{
    return cr_state_view(call->state, call->seat, call->result);
}

static cr_status sample(const struct call *call)
{
    const cr_seed seed = seed_of((uint64_t)call->move);

    return cr_view_sample(call->state, &seed, call->result);
}

static cr_status restart(const struct call *call)
{
    const cr_seed seed = seed_of((uint64_t)call->move);

    return cr_state_init(call->rules, &seed, call->result);
}

/* What a short buffer holds is not looked at: the sanitizers are the judge of these. */
static cr_status query(const struct call *call)
{
    const size_t capacity = (size_t)take_byte(call->input) % (FEW + 1);
    int32_t numbers[FEW];
    int32_t *room = numbers + FEW - capacity;
    cr_event events[FEW];
    cr_seat_move claims[FEW];
    size_t count;

    cr_state_hand(call->state, call->seat, room, capacity, &count);
    cr_state_out(call->state, room, capacity, &count);
    cr_uno_discards(call->state, room, capacity, &count);
    cr_uno_home(call->state, room, capacity, &count);
    cr_uno_backs(call->state, call->seat, room, capacity, &count);
    cr_uno_deck_backs(call->rules, room, capacity, &count);
    cr_uno_knocked_out(call->state, room, capacity, &count);
    cr_uno_pile_back(call->state);
    cr_asked_moves(call->state, call->seat, room, capacity, &count);
    cr_state_place(call->state, call->seat);
    cr_state_score(call->state, call->seat);
    cr_seats_to_ask(call->state, room, capacity, &count);
    cr_seats_to_move(call->state, room, capacity, &count);
    cr_poker_claims(call->state, claims + FEW - capacity, capacity, &count);
    cr_timeout_move(call->state, call->seat, numbers);
    return cr_move_events(call->state, call->seat, call->move, take_number(call->input, 4),
                          events + FEW - capacity, capacity, &count);
}

static cr_status describe(const struct call *call)
{
    cr_event event = {.seat = call->seat, .value = call->move};
    cr_claim_info claim = {.size = sizeof claim};
    cr_move_info info = {.size = sizeof info};
    char text[CR_MAX_SAVE];
    size_t length;

    event.kind = take_number(call->input, CR_EVENT_OUTLASTED);
    event.other = take_number(call->input, 4);
    event.card = take_number(call->input, FLIP_FACES);
    event.change = take_number(call->input, 4);
    cr_event_format(call->rules, &event, NULL, text, sizeof text, &length);
    cr_card_format(event.other, event.card, event.change, text, CR_MAX_NAME, &length);
    cr_move_format(call->rules, call->move, event.change, text, CR_MAX_NAME, &length);
    cr_card_describe(event.other, event.card, &(cr_card_info){.size = sizeof(cr_card_info)});
    cr_card_is_wild(call->rules, event.card);
    cr_claim_describe(call->rules, call->move, &claim);
    return cr_move_describe(call->rules, call->move, &info);
}

static cr_status judge_real_cards(const struct call *call)
{
    const size_t count = (size_t)take_byte(call->input) % (FEW + 1);
    cr_card cards[FEW] = {0};
    int32_t scores[FEW] = {0};
    cr_claim_part parts[CR_MAX_CLAIM_PARTS];
    size_t part_count;
    int32_t result;
    uint32_t winners;
    double odds;

    for (size_t i = 0; i < count; i++) {
        cards[i] = take_number(call->input, UNO_FACES);
    }
    scores[count / 2] = call->move;
    cr_uno_points(cards, count, &result);
    cr_uno_score_round(call->rules, call->seat, cards, scores, count, &winners);
    cr_claim_compare(call->rules, call->move, cards[0], &result);
    if (cr_claim_odds(call->rules, call->move, cards, count, take_number(call->input, 52), &odds) ==
        CR_OK) {
        REQUIRE(odds >= 0 && odds <= 1, "odds of %g", odds);
    }
    return cr_claim_check(call->rules, call->move, cards, count, &result, parts, 32, &part_count);
}

static cr_status ask_a_bot(const struct call *call)
{
    const char *bot = cr_bot_name(game_of(call->state), take_byte(call->input) % 8);
    const cr_seed seed = seed_of((uint64_t)call->move);
    cr_move move = CR_MOVE_NONE;
    const bool is_slow = bot && strstr("search expert hard", bot);
    const char *quick = game_of(call->state) == CR_GAME_LIARS_POKER ? "expert:1" : "search:6";
    const cr_status status =
        cr_bot_move(call->state, call->seat, is_slow ? quick : bot, &seed, &move);

    if (move != CR_MOVE_NONE) {
        REQUIRE_OK(cr_check_move(call->state, call->seat, move));
    }
    return status;
}

static cr_status play_while_remembering(const struct call *call)
{
    if (cr_state_viewer(call->state) != CR_ALL_SEEING) {
        return CR_OK;
    }

    const int viewer = roll_viewer(call->dice, call->state);
    const struct temper temper = roll_temper(call->dice);
    cr_memory *memory = memory_of(call->state, viewer);
    for (int left = take_byte(call->input) / 8;
         left > 0 && cr_state_phase(call->state) != CR_PHASE_OVER; left--) {
        const cr_seat_move made = roll_move(call->dice, call->state, temper);

        witness(memory, call->state, made);
        REQUIRE_OK(cr_apply(call->state, made.seat, made.move, call->state));
    }
    check_memory_loads_back(memory);
    REQUIRE(cr_state_equal(view_of(sample_with(memory, call->state, roll(call->dice)), viewer),
                           view_of(call->state, viewer)),
            "a sample does not fit %s", text_of_memory(memory));
    return CR_OK;
}

/* Chooses cards that are offered until the move needs no more, and now and then any number. */
static cr_status play_chosen_cards(const struct call *call)
{
    const cr_seat_move made = cr_state_viewer(call->state) == CR_ALL_SEEING &&
                                      cr_state_phase(call->state) != CR_PHASE_OVER
                                  ? roll_move(call->dice, call->state, roll_temper(call->dice))
                                  : (cr_seat_move){.seat = call->seat, .move = call->move};
    cr_settled settled = {take_number(call->input, 4), take_number(call->input, 4)};
    cr_outcome outcomes[CR_MAX_CARDS];
    int32_t chosen[FEW];
    size_t made_so_far = 0;
    size_t count = 0;

    while (made_so_far < FEW &&
           cr_chance_outcomes(call->state, &settled, made.seat, made.move, chosen, made_so_far,
                              outcomes, COUNT(outcomes), &count) == CR_OK &&
           count > 0) {
        const int choice = take_byte(call->input);

        chosen[made_so_far++] = choice < 240 ? outcomes[(size_t)choice % count].number
                                             : take_number(call->input, FLIP_FACES);
    }
    return cr_chance_apply(call->state, &settled, made.seat, made.move, chosen, made_so_far,
                           call->result);
}

static cr_status (*const calls[])(const struct call *) = {play_a_legal_move,
                                                          play_a_stretch,
                                                          play_while_remembering,
                                                          play_chosen_cards,
                                                          apply,
                                                          view,
                                                          sample,
                                                          restart,
                                                          query,
                                                          describe,
                                                          judge_real_cards,
                                                          ask_a_bot};

static cr_game game_to_fuzz(uint64_t number)
{
    const char *name = getenv("FUZZ_GAME");

    return name ? game_of(load(name)) : CR_GAME_UNO + (cr_game)(number % LAST_GAME);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, data + size};
    struct dice dice = {0};
    uint64_t slots[SLOTS][STATE_WORDS] = {{0}};
    uint64_t before[SLOTS][STATE_WORDS];

    for (int i = 0; i < 3; i++) {
        dice.counter = dice.counter << 8 | (uint64_t)take_byte(&input);
    }
    const char *rules = roll_rules(&dice, game_to_fuzz(dice.counter));
    for (int slot = 0; slot < SLOTS; slot++) {
        load_into((cr_state *)slots[slot], rules);
    }

    for (int made = 0; made < MAX_CALLS && input.next < input.end; made++) {
        const int choice = take_byte(&input);
        struct call call = {.input = &input,
                            .dice = &dice,
                            .state = (cr_state *)slots[choice % SLOTS],
                            .result = (cr_state *)slots[choice / SLOTS % SLOTS]};

        call.rules = cr_state_rules(call.state);
        call.seat = take_number(&input, 2 * players_of(call.state));
        call.move = take_number(&input, cr_rules_move_count(call.rules));
        memcpy(before, slots, sizeof slots);

        const cr_status status = calls[choice / SLOTS / SLOTS % COUNT(calls)](&call);
        REQUIRE(strcmp(cr_status_name(status), "unknown") != 0, "status %d", status);
        REQUIRE(status == CR_OK || memcmp(before, slots, sizeof slots) == 0, "a failed call wrote");
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        const cr_state *state = (cr_state *)slots[slot];

        REQUIRE(cr_state_equal(load(save_of(state)), state), "%s", save_of(state));
    }
    return 0;
}
