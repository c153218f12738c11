/* Making a move with the cards that the caller says are drawn. */
#include "core/chance.h"
#include "api/caller.h"
#include "core/moves.h"

/* A move being made on a copy of a state. */
struct trial {
    cr_state state;
    struct chance chance;
    struct events log;
};

static int pile_size(const cr_state *state)
{
    return game_of(state)->count_cards(state, ZONE_DRAW);
}

static cr_status find_loose_cards(const cr_state *state, const cr_settled *given,
                                  struct chance *chance)
{
    const cr_settled settled = given ? *given : (cr_settled){0};
    const int size = pile_size(state);
    const bool is_top_showing = game_of(state)->two_faced && is_mid_round(&state->match);

    if (settled.top < 0 || settled.bottom < 0 || settled.top > size - settled.bottom) {
        return CR_ERR_RANGE;
    }
    chance->bottom = settled.bottom;
    chance->loose = size - settled.top - settled.bottom;
    chance->loose -= is_top_showing && settled.top == 0 && chance->loose > 0;
    return CR_OK;
}

/* Only the trial's log need be set: to say for whom its events are, and where they go. */
static cr_status try_move(const cr_state *state, const cr_settled *settled, int seat, cr_move move,
                          const int32_t *chosen, size_t chosen_count, struct trial *trial)
{
    const struct game *game = game_of(state);
    struct chance *chance = &trial->chance;
    cr_status status =
        chosen || chosen_count == 0 ? check_in_full(game, state, &seat, move) : CR_ERR_NULL;

    *chance = (struct chance){.chosen = chosen, .chosen_count = chosen_count};
    if (status == CR_OK) {
        status = find_loose_cards(state, settled, chance);
    }
    if (status != CR_OK) {
        return status;
    }
    trial->state = *state;
    trial->log.chance = chance;
    apply_move(game, &trial->state, seat, move, &trial->log);
    if (chance->is_impossible) {
        return CR_ERR_NO_SUCH_CARD;
    }
    return chance->used < chosen_count ? CR_ERR_TOO_MANY_CARDS : CR_OK;
}

static cr_status finish_move(const cr_state *state, const cr_settled *settled, int seat,
                             cr_move move, const int32_t *chosen, size_t chosen_count,
                             struct trial *trial)
{
    const cr_status status = try_move(state, settled, seat, move, chosen, chosen_count, trial);

    return status == CR_OK && trial->chance.options.size > 0 ? CR_ERR_HIDDEN : status;
}

cr_status cr_chance_outcomes(const cr_state *state, const cr_settled *settled, int seat,
                             cr_move move, const int32_t *chosen, size_t chosen_count,
                             cr_outcome *outcomes, size_t capacity, size_t *count)
{
    struct trial trial = {.log = {.viewer = CR_SPECTATOR}};
    const cr_status status = try_move(state, settled, seat, move, chosen, chosen_count, &trial);
    cr_outcome list[CR_MAX_CARDS];
    int copies[CARD_CODES];
    size_t listed = 0;
    cr_state table;

    if (status != CR_OK) {
        return status;
    }
    cri_tally(&trial.chance.options, copies);
    cri_empty_table(state, &table);
    for (int card = 0; trial.chance.options.size > 0 && card < CARD_CODES; card++) {
        if (copies[card] > 0) {
            const struct two_faced *two_faced = game_of(state)->two_faced;
            const cr_card back = two_faced ? two_faced->face_of(&table, card, true) : CR_CARD_NONE;
            list[listed++] = (cr_outcome){card, face_in_play(&table, card), back, copies[card]};
        }
    }
    return give_list(list, listed, sizeof *list, outcomes, capacity, count);
}

cr_status cr_chance_apply(const cr_state *state, cr_settled *settled, int seat, cr_move move,
                          const int32_t *chosen, size_t chosen_count, cr_state *next)
{
    struct trial trial = {.log = {.viewer = CR_SPECTATOR}};
    const cr_status status =
        next ? finish_move(state, settled, seat, move, chosen, chosen_count, &trial) : CR_ERR_NULL;

    if (status != CR_OK) {
        return status;
    }
    if (settled) {
        settled->top = settled_on_top(&trial.chance, pile_size(&trial.state));
        settled->bottom = trial.chance.bottom;
    }
    return cr_state_copy(&trial.state, next);
}

cr_status cr_chance_events(const cr_state *state, const cr_settled *settled, int seat, cr_move move,
                           const int32_t *chosen, size_t chosen_count, int viewer, cr_event *events,
                           size_t capacity, size_t *count)
{
    struct trial trial = {.log = {.viewer = CR_SPECTATOR}};
    cr_status status = finish_move(state, settled, seat, move, chosen, chosen_count, &trial);

    if (status == CR_OK) {
        status = is_viewer(&state->match, viewer)
                     ? reserve(events, capacity, count, trial.log.count)
                     : CR_ERR_NO_SUCH_SEAT;
    }
    if (status == CR_OK) {
        trial.log = (struct events){.list = events, .viewer = viewer};
        status = finish_move(state, settled, seat, move, chosen, chosen_count, &trial);
    }
    return status;
}

int cr_rules_leading_dealer(const cr_rules *rules)
{
    return game_of(as_state(rules)) ? dealer_for_seat_0(as_state(rules)) : CR_SEAT_NONE;
}
