/* The layout of an observation, and observing a single state. */
#include "batch/observer.h"
#include "output.h"

/* In the order of `cr_game`. */
#define OBSERVER_OF_GAME(name, table) &cri_##name##_observer,
static const struct observer *const observers[] = {FOR_EACH_GAME(OBSERVER_OF_GAME)};

cr_status cri_find_encoding(const cr_state *rules, int version, struct encoding *encoding)
{
    struct observed fields[MOST_FIELDS];

    if (!game_of(rules)) {
        return state_fault(rules);
    }
    if (version != CR_OBSERVATION_VERSION) {
        return CR_ERR_RANGE;
    }
    const struct observer *observer = observers[cr_rules_game(cr_state_rules(rules)) - 1];
    const int moves = game_of(rules)->move_count(rules);
    *encoding = (struct encoding){
        .observer = observer,
        .field_count = observer->list_fields(rules, fields),
        .moves = moves,
        .actions = moves + (observer->has_interruptions && observer->has_interruptions(rules)),
    };
    for (int i = 0; i < encoding->field_count; i++) {
        encoding->at[i] = encoding->size;
        encoding->size += fields[i].length;
    }
    return CR_OK;
}

int cr_observation_size(const cr_rules *rules, int version)
{
    struct encoding encoding = {0};

    cri_find_encoding(as_state(rules), version, &encoding);
    return encoding.size;
}

int cr_action_count(const cr_rules *rules)
{
    struct encoding encoding = {0};

    cri_find_encoding(as_state(rules), CR_OBSERVATION_VERSION, &encoding);
    return encoding.actions;
}

cr_status cr_observation_describe(const cr_rules *rules, int version, int index,
                                  cr_observation_field *field)
{
    struct observed fields[MOST_FIELDS];
    struct encoding encoding;
    cr_status status = CHECK_SIZED(field);

    if (status == CR_OK) {
        status = cri_find_encoding(as_state(rules), version, &encoding);
    }
    if (status != CR_OK || index < 0 || index >= encoding.field_count) {
        return status != CR_OK ? status : CR_ERR_RANGE;
    }
    encoding.observer->list_fields(as_state(rules), fields);
    *field = (cr_observation_field){field->size, encoding.at[index], fields[index].length,
                                    fields[index].max, fields[index].name};
    return CR_OK;
}

/* Unlike a mover, an observer may be out, and its match over. */
static cr_status find_observer(const cr_state *state, int *seat)
{
    const struct match *match = &state->match;
    const struct game *game = game_of(state);

    if (*seat == CR_ON_TURN && match->phase == CR_PHASE_OVER) {
        return CR_ERR_MATCH_OVER;
    }
    *seat = *seat == CR_ON_TURN ? match->turn : *seat;
    if (!is_seat(match, *seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (is_view(match) && (*seat != match->viewer || !cri_sees_hand(state, *seat) ||
                           (game->knows_own_moves && !game->knows_own_moves(state)))) {
        return CR_ERR_HIDDEN;
    }
    return CR_OK;
}

cr_status cr_observe(const cr_state *state, int seat, int version, uint8_t *observation,
                     size_t capacity, size_t *count)
{
    struct encoding encoding;
    cr_status status = cri_find_encoding(state, version, &encoding);

    if (status == CR_OK) {
        status = find_observer(state, &seat);
    }
    if (status == CR_OK) {
        status = reserve(observation, capacity, count, (size_t)encoding.size);
    }
    if (status == CR_OK) {
        memset(observation, 0, (size_t)encoding.size);
        encoding.observer->observe(state, seat, encoding.at, observation);
    }
    return status;
}

static bool is_asked_off_turn(const cr_state *state, int seat)
{
    int32_t seats[CR_MAX_SEATS];
    size_t count = 0;

    cr_seats_to_ask(state, seats, CR_MAX_SEATS, &count);
    for (size_t i = 0; i < count; i++) {
        if (seats[i] == seat) {
            return seat != state->match.turn;
        }
    }
    return false;
}

cr_status cr_action_mask(const cr_state *state, int seat, int8_t *mask, size_t capacity,
                         size_t *count)
{
    struct encoding encoding;
    cr_status status = cri_find_encoding(state, CR_OBSERVATION_VERSION, &encoding);

    if (status != CR_OK) {
        return status;
    }
    const cr_status mover = cri_find_mover(state, &seat);
    if (mover != CR_OK && mover != CR_ERR_MATCH_OVER && mover != CR_ERR_SEAT_OUT) {
        return mover;
    }
    status = reserve(mask, capacity, count, (size_t)encoding.actions);
    if (status == CR_OK) {
        memset(mask, 0, (size_t)encoding.actions);
    }
    if (status == CR_OK && mover == CR_OK) {
        encoding.observer->mark_moves(state, seat, mask);
        if (encoding.actions > encoding.moves) {
            mask[encoding.moves] = (int8_t)is_asked_off_turn(state, seat);
        }
    }
    return status;
}
