/* A small batch with room for all that it writes. */
#ifndef TESTS_BATCH_RIG_H
#define TESTS_BATCH_RIG_H

#include <cardrules/batch.h>

#include "dice.h"

enum { SLOTS = 4, ROOM = 2048, WAIT = 91 };

/* All that a batch writes. It has no padding, so that two can be compared. */
struct written {
    uint64_t final_states[SLOTS * STATE_WORDS];
    int32_t seats[SLOTS];
    float rewards[SLOTS * CR_MAX_SEATS];
    uint8_t observations[SLOTS * ROOM];
    uint8_t final_observations[SLOTS * ROOM];
    int8_t masks[SLOTS * ROOM];
    uint8_t ended[SLOTS];
    uint8_t truncated[SLOTS];
    uint8_t forfeited[2 * SLOTS];
};

struct rig {
    cr_batch *batch;
    cr_batch_arrays arrays;
    int players;
    int version;
    size_t size;
    int actions;
    struct written out;
};

#define SETTINGS(...) ((cr_batch_settings){sizeof(cr_batch_settings), SLOTS, __VA_ARGS__})
#define PLAIN(names) SETTINGS(.max_moves = 100000, .version = 1, .bots = (names))

#define EXPOSED_ON_TURN "uno players=2 hand0=RS,R1 hand1=G3,G4 discard=R5 moves RS"

/* The caller frees `rig->batch`. */
void set_up(struct rig *rig, const char *text, cr_batch_settings settings, uint64_t number);

#define state_in(rig, slot) get_into(BLANK_STATE, rig, slot)
cr_state *get_into(cr_state *state, const struct rig *rig, size_t slot);

const cr_state *final_state(const struct rig *rig, size_t slot);
const int8_t *mask_in(const struct rig *rig, size_t slot);
void put_everywhere(struct rig *rig, const char *text);

/* In UNO, mostly the first open action, which brings the round's end nearer. */
void roll_actions(const struct rig *rig, struct dice *dice, int32_t *actions);

void step_at_random(struct rig *rig, struct dice *dice);
cr_status step_all(struct rig *rig, int32_t action);

#endif
