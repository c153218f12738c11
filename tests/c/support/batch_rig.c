#include "batch_rig.h"

void set_up(struct rig *rig, const char *text, cr_batch_settings settings, uint64_t number)
{
    const cr_rules *rules = rules_of(text);
    const cr_seed seed = seed_of(number);
    struct written *out = &rig->out;

    *rig = (struct rig){
        .arrays = {sizeof rig->arrays, 0, out->seats, out->observations, out->masks, out->rewards,
                   out->ended, out->truncated, out->forfeited, out->final_observations,
                   (cr_state *)out->final_states, NULL},
        .players = cr_rules_players(rules),
        .version = settings.version,
        .size = (size_t)cr_observation_size(rules, settings.version),
        .actions = cr_action_count(rules),
    };
    REQUIRE_OK(cr_batch_new(rules, &settings, &seed, &rig->batch, NULL));
    REQUIRE_OK(cr_batch_observe(rig->batch, &rig->arrays));
}

cr_state *get_into(cr_state *state, const struct rig *rig, size_t slot)
{
    REQUIRE_OK(cr_batch_get(rig->batch, slot, state, NULL));
    return state;
}

const cr_state *final_state(const struct rig *rig, size_t slot)
{
    return (const cr_state *)(rig->out.final_states + slot * cr_state_size() / sizeof(uint64_t));
}

const int8_t *mask_in(const struct rig *rig, size_t slot)
{
    return rig->out.masks + slot * (size_t)rig->actions;
}

void put_everywhere(struct rig *rig, const char *text)
{
    for (size_t slot = 0; slot < SLOTS; slot++) {
        REQUIRE_OK(cr_batch_set(rig->batch, slot, load(text), NULL, &rig->arrays));
    }
}

void roll_actions(const struct rig *rig, struct dice *dice, int32_t *actions)
{
    for (size_t slot = 0; slot < SLOTS; slot++) {
        const bool is_first = rig->actions <= WAIT + 1 && roll_below(dice, 4) > 0;
        int open = 0;
        for (int action = 0; action < rig->actions && !(is_first && open); action++) {
            if (mask_in(rig, slot)[action] && roll_below(dice, ++open) == 0) {
                actions[slot] = action;
            }
        }
        REQUIRE(open > 0, "an empty mask");
    }
}

void step_at_random(struct rig *rig, struct dice *dice)
{
    int32_t actions[SLOTS];

    roll_actions(rig, dice, actions);
    REQUIRE_OK(cr_batch_step(rig->batch, actions, SLOTS, &rig->arrays, NULL));
}

cr_status step_all(struct rig *rig, int32_t action)
{
    const int32_t actions[SLOTS] = {action, action, action, action};

    return cr_batch_step(rig->batch, actions, SLOTS, &rig->arrays, NULL);
}
