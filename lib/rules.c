/* What can be asked of a game's options, and of a set of rules. */
#include <stdlib.h>

#include "output.h"
#include "state.h"

int cr_option_count(cr_game game)
{
    const struct game *found = game_by_id((uint32_t)game);

    return found ? found->option_count : 0;
}

cr_status cr_option_describe(cr_game game, int index, cr_option *option)
{
    const cr_status status = CHECK_SIZED(option);

    if (status != CR_OK) {
        return status;
    }
    if (index < 0 || index >= cr_option_count(game)) {
        return CR_ERR_RANGE;
    }
    const struct option *row = &game_by_id((uint32_t)game)->options[index];
    *option = (cr_option){
        .size = option->size,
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
    return CR_OK;
}

void cr_rules_free(cr_rules *rules)
{
    free(rules);
}

cr_game cr_rules_game(const cr_rules *rules)
{
    const cr_state *state = as_state(rules);

    return game_of(state) ? (cr_game)(state->match.tag - STATE_TAG) : CR_GAME_NONE;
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
    game->deck(as_state(rules), &deck);
    return give_cards(&deck, cards, capacity, count);
}

cr_status cr_move_describe(const cr_rules *rules, cr_move move, cr_move_info *info)
{
    const struct game *game = game_of(as_state(rules));
    const cr_status status = game ? CHECK_SIZED(info) : state_fault(as_state(rules));

    if (status != CR_OK) {
        return status;
    }
    if (!is_move(as_state(rules), move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    *info = (cr_move_info){info->size, CR_KIND_LEAVE, -1, -1, -1, -1};
    if (move != CR_MOVE_LEAVE) {
        game->describe_move(as_state(rules), move, info);
    }
    return CR_OK;
}

cr_status cr_game_describe(cr_game game, cr_game_info *info)
{
    const struct game *found = game_by_id((uint32_t)game);
    const cr_status status = found ? CHECK_SIZED(info) : CR_ERR_RANGE;

    if (status == CR_OK) {
        *info = (cr_game_info){info->size,          found->family,      found->title,
                               found->score_name,   found->default_bot, found->strongest_bot,
                               found->move_examples};
    }
    return status;
}

cr_status cr_card_describe(cr_game game, cr_card card, cr_card_info *info)
{
    const struct game *found = game_by_id((uint32_t)game);
    const cr_status status = found ? CHECK_SIZED(info) : CR_ERR_RANGE;

    if (status != CR_OK) {
        return status;
    }
    if (card < 0 || card >= found->faces) {
        return CR_ERR_NO_SUCH_CARD;
    }
    *info = (cr_card_info){info->size, -1, -1, -1, -1, -1, -1};
    found->describe_card(card, info);
    return CR_OK;
}

int cr_card_is_wild(const cr_rules *rules, cr_card card)
{
    const struct game *game = game_of(as_state(rules));

    return game && card >= 0 && card < game->faces && game->is_wild(as_state(rules), card);
}
