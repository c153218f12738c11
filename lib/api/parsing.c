/* Reading rules, states, records, moves and cards. */
#include "api/caller.h"
#include "text/text.h"

cr_status cr_rules_parse(const char *text, cr_rules **rules, cr_error *error)
{
    struct reader reader;
    struct fields fields = {.reader = &reader};
    cr_state options;
    cr_state table;
    cr_state *copy = NULL;

    if (!open_string(&reader, text, error) || !cri_require(&reader, rules ? CR_OK : CR_ERR_NULL)) {
        return close_text(&reader, error);
    }
    struct cursor cursor = cursor_on(&reader, whole_text(&reader));
    if (cri_read_rules(&fields, &cursor, OPTIONS_ONLY, &options)) {
        cri_empty_table(&options, &table);
        if (cri_require(&reader, cr_state_clone(&table, &copy))) {
            *rules = (cr_rules *)copy;
        }
    }
    return close_text(&reader, error);
}

cr_status cr_state_parse(const char *text, size_t length, const cr_seed *seed, cr_state **state,
                         cr_error *error)
{
    struct reader reader;
    struct replay replay;

    replay.moves = NULL;
    if (can_report(&reader, error) && cri_open(&reader, text, length) &&
        cri_require(&reader, state ? CR_OK : CR_ERR_NULL) &&
        cri_read_record(&reader, seed, &replay)) {
        cri_require(&reader, cr_state_clone(&replay.now, state));
    }
    return close_text(&reader, error);
}

cr_status cr_record_parse(const char *text, size_t length, const cr_seed *seed, cr_state *start,
                          cr_seat_move *moves, size_t capacity, size_t *count, cr_error *error)
{
    struct reader reader;
    struct replay replay;

    /* The first reading only counts, so that a failure leaves the caller's list as it was. */
    replay.moves = NULL;
    if (can_report(&reader, error) && cri_open(&reader, text, length) &&
        cri_require(&reader, start && is_buffer(moves, capacity, count) ? CR_OK : CR_ERR_NULL) &&
        cri_read_record(&reader, seed, &replay) &&
        cri_require(&reader, reserve(moves, capacity, count, replay.count))) {
        replay.moves = moves;
        cri_read_record(&reader, seed, &replay);
        cr_state_copy(&replay.start, start);
    }
    return close_text(&reader, error);
}

cr_status cr_move_parse(const cr_rules *rules, const char *text, cr_move *move, cr_error *error)
{
    struct reader reader;
    cr_move found = CR_MOVE_NONE;

    if (open_string(&reader, text, error) &&
        cri_require(&reader, move ? check_state(as_state(rules)) : CR_ERR_NULL) &&
        cri_read_lone_move(&reader, as_state(rules), &found)) {
        *move = found;
    }
    return close_text(&reader, error);
}

cr_status cr_moves_parse(const cr_rules *rules, const char *text, cr_move *moves, size_t capacity,
                         size_t *count, cr_error *error)
{
    struct reader reader;
    size_t found = 0;

    if (open_string(&reader, text, error) && cri_require(&reader, check_state(as_state(rules))) &&
        cri_read_moves(&reader, as_state(rules), NULL, &found) &&
        cri_require(&reader, reserve(moves, capacity, count, found))) {
        cri_read_moves(&reader, as_state(rules), moves, &found);
    }
    return close_text(&reader, error);
}

cr_status cr_cards_parse(const cr_rules *rules, const char *text, cr_card *cards, size_t capacity,
                         size_t *count, cr_error *error)
{
    const struct game *game = game_of(as_state(rules));
    struct reader reader;
    struct pile pile;

    if (open_string(&reader, text, error) && cri_require(&reader, check_state(as_state(rules)))) {
        game->deck(as_state(rules), &pile);
        if ((game->two_faced ? cri_read_cards_of_any_deck : cri_read_cards)(&reader, game, &pile)) {
            cri_require(&reader, give_cards(&pile, cards, capacity, count));
        }
    }
    return close_text(&reader, error);
}

cr_status cr_game_cards_parse(cr_game game, const char *text, cr_card *cards, size_t capacity,
                              size_t *count, cr_error *error)
{
    const struct game *found = game_by_id(game);
    struct reader reader;
    struct pile pile;

    if (open_string(&reader, text, error) && cri_require(&reader, found ? CR_OK : CR_ERR_RANGE) &&
        cri_read_cards_of_any_deck(&reader, found, &pile)) {
        cri_require(&reader, give_cards(&pile, cards, capacity, count));
    }
    return close_text(&reader, error);
}
