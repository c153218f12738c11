/* What can be asked with no match in hand: names, games, options, rules, cards and moves. */
#include <stdlib.h>

#include "api/caller.h"
#include "core/moves.h"
#include "core/view.h"

const char *cr_version(void)
{
    return CR_VERSION;
}

const char *cr_status_name(cr_status status)
{
    return cri_find_status(status)->name;
}

const char *cr_status_message(cr_status status)
{
    return cri_find_status(status)->message;
}

const char *cr_phase_name(cr_phase phase)
{
    return cri_phase_name(phase);
}

const char *cr_game_name(cr_game game)
{
    return game_by_id(game) ? game_by_id(game)->name : NULL;
}

int cr_option_count(cr_game game)
{
    const struct game *found = game_by_id(game);

    return found ? found->option_count : 0;
}

cr_status cr_option_describe(cr_game game, int index, cr_option *option)
{
    const cr_status status = CHECK_SIZED(cr_option, option);

    if (status != CR_OK) {
        return status;
    }
    if (index < 0 || index >= cr_option_count(game)) {
        return CR_ERR_RANGE;
    }
    const struct option *row = &game_by_id(game)->options[index];
    const cr_option described = {
        .type = row->type,
        .min = row->min,
        .max = row->max,
        .max_items = max_items(row),
        .name = row->name,
        .choices = row->choices,
        .separator = row->separator,
        .default_value = row->default_value,
        .help = row->help,
    };
    GIVE_SIZED(option, &described);
    return CR_OK;
}

void cr_rules_free(cr_rules *rules)
{
    free(rules);
}

cr_game cr_rules_game(const cr_rules *rules)
{
    const cr_state *state = as_state(rules);

    return game_of(state) ? game_id(state) : CR_GAME_NONE;
}

int cr_rules_players(const cr_rules *rules)
{
    return game_of(as_state(rules)) ? as_state(rules)->match.players : 0;
}

int cr_rules_move_count(const cr_rules *rules)
{
    const struct game *game = game_of(as_state(rules));

    return game ? game->move_count(as_state(rules)) : 0;
}

cr_status cr_rules_deck(const cr_rules *rules, cr_card *cards, size_t capacity, size_t *count)
{
    const struct game *game = game_of(as_state(rules));
    struct pile deck;

    if (!game) {
        return state_fault(as_state(rules));
    }
    cri_list_deck(as_state(rules), false, &deck);
    return give_cards(&deck, cards, capacity, count);
}

cr_status cr_move_describe(const cr_rules *rules, cr_move move, cr_move_info *info)
{
    const struct game *game = game_of(as_state(rules));
    const cr_status status = game ? CHECK_SIZED(cr_move_info, info) : state_fault(as_state(rules));

    if (status != CR_OK) {
        return status;
    }
    if (!is_move(as_state(rules), move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    cr_move_info parts = {.card = -1, .color = -1, .seat = -1, .place = -1};
    if (is_host_move(move)) {
        parts.kind = CR_KIND_LEAVE + CR_MOVE_LEAVE - move;
    } else {
        game->describe_move(as_state(rules), move, &parts);
    }
    GIVE_SIZED(info, &parts);
    return CR_OK;
}

cr_status cr_game_describe(cr_game game, cr_game_info *info)
{
    const struct game *found = game_by_id(game);
    const cr_status status = found ? CHECK_SIZED(cr_game_info, info) : CR_ERR_RANGE;

    if (status == CR_OK) {
        const cr_game_info described = {
            .family = found->family,
            .title = found->title,
            .score_name = found->score_name,
            .default_bot = found->default_bot,
            .strongest_bot = found->strongest_bot,
            .move_examples = found->move_examples,
        };
        GIVE_SIZED(info, &described);
    }
    return status;
}

cr_status cr_card_describe(cr_game game, cr_card card, cr_card_info *info)
{
    const struct game *found = game_by_id(game);
    const cr_status status = found ? CHECK_SIZED(cr_card_info, info) : CR_ERR_RANGE;

    if (status != CR_OK) {
        return status;
    }
    if (card < 0 || card >= found->card_count) {
        return CR_ERR_NO_SUCH_CARD;
    }
    cr_card_info parts = {.figure = -1, .rank = -1, .color = -1, .suit = -1, .points = -1};
    found->describe_card(found, card, &parts);
    GIVE_SIZED(info, &parts);
    return CR_OK;
}

int cr_card_is_wild(const cr_rules *rules, cr_card card)
{
    const struct game *game = game_of(as_state(rules));

    return game && card >= 0 && card < game->card_count && game->is_wild(as_state(rules), card);
}
