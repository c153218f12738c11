/* The layout of an observation, and observing a single state. */
#include "api/caller.h"
#include "core/asking.h"
#include "core/moves.h"
#include "core/view.h"
#include "sim/encoding.h"

static cr_status check_version_of(const cr_state *rules, int version, struct encoding *encoding)
{
    if (!game_of(rules)) {
        return state_fault(rules);
    }
    return find_encoding(rules, version, encoding) ? CR_OK : CR_ERR_RANGE;
}

int cr_observation_version(const cr_rules *rules)
{
    for (int version = 1; version <= CR_OBSERVATION_NEWEST; version++) {
        if (cr_observation_size(rules, version) > 0) {
            return version;
        }
    }
    return 0;
}

int cr_observation_size(const cr_rules *rules, int version)
{
    struct encoding encoding;

    return check_version_of(as_state(rules), version, &encoding) == CR_OK ? encoding.size : 0;
}

cr_status cr_observation_describe(const cr_rules *rules, int version, int index,
                                  cr_observation_field *field)
{
    struct observed fields[MOST_FIELDS];
    struct encoding encoding;
    cr_status status = CHECK_SIZED(cr_observation_field, field);

    if (status == CR_OK) {
        status = check_version_of(as_state(rules), version, &encoding);
    }
    if (status != CR_OK) {
        return status;
    }
    list_observed(encoding.observer, as_state(rules), fields, &encoding.first_of_memory);
    for (int i = 0, listed = 0; i < encoding.field_count; i++) {
        if (fields[i].length > 0 && listed++ == index) {
            const cr_observation_field described = {.offset = encoding.at[i],
                                                    .length = fields[i].length,
                                                    .max = fields[i].max,
                                                    .name = fields[i].name};
            GIVE_SIZED(field, &described);
            return CR_OK;
        }
    }
    return CR_ERR_RANGE;
}

/* Unlike a mover, an observer may be out, and its match over. */
static cr_status find_observer(const cr_state *state, int *seat)
{
    const struct match *match = &state->match;

    if (*seat == CR_ON_TURN && match->phase == CR_PHASE_OVER) {
        return CR_ERR_MATCH_OVER;
    }
    *seat = *seat == CR_ON_TURN ? match->turn : *seat;
    if (!is_seat(match, *seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    const bool is_known = knows_moves_of(game_of(state), state, *seat) &&
                          (!is_view(match) || cri_sees_hand(state, *seat));
    return is_known ? CR_OK : CR_ERR_HIDDEN;
}

cr_status cr_observe(const cr_state *state, int seat, int version, uint8_t *observation,
                     size_t capacity, size_t *count)
{
    return cr_observe_with_memory(state, seat, NULL, version, observation, capacity, count);
}

cr_status cr_observe_with_memory(const cr_state *state, int seat, const cr_memory *memory,
                                 int version, uint8_t *observation, size_t capacity, size_t *count)
{
    struct encoding encoding;
    cr_status status = check_version_of(state, version, &encoding);

    if (status == CR_OK) {
        status = find_observer(state, &seat);
    }
    if (status == CR_OK && (memory || encoding.observer->of_memory)) {
        status = memory ? check_memory_fits(memory, state, seat) : CR_ERR_NEEDS_MEMORY;
    }
    if (status == CR_OK) {
        status = reserve(observation, capacity, count, (size_t)encoding.size);
    }
    if (status == CR_OK) {
        encode(&encoding, state, seat, memory, observation);
    }
    return status;
}

int cr_action_count(const cr_rules *rules)
{
    return game_of(as_state(rules)) ? action_count(as_state(rules)) : 0;
}

static bool is_asked_off_turn(const cr_state *state, int seat)
{
    int32_t seats[CR_MAX_SEATS];

    for (int i = list_interrupters(state, seats) - 1; i >= 0; i--) {
        if (seats[i] == seat) {
            return seat != state->match.turn;
        }
    }
    return false;
}

cr_status cr_action_mask(const cr_state *state, int seat, int8_t *mask, size_t capacity,
                         size_t *count)
{
    const struct game *game = game_of(state);
    const cr_status mover = game ? find_mover(game, state, &seat) : state_fault(state);

    if (!game || (mover != CR_OK && !has_no_moves(mover))) {
        return mover;
    }
    const cr_status status = reserve(mask, capacity, count, (size_t)action_count(state));
    if (status == CR_OK) {
        memset(mask, 0, *count);
    }
    if (status == CR_OK && mover == CR_OK) {
        game->mark_moves(state, seat, mask);
        if (is_asked_off_turn(state, seat)) {
            mask[game->move_count(state)] = 1;
        }
    }
    return status;
}
