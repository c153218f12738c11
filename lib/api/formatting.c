/* Writing rules, states, moves, cards and events. */
#include "api/caller.h"
#include "text/text.h"

static bool is_style(int style)
{
    return style == CR_STYLE_SHORT || style == CR_STYLE_ENGLISH;
}

static cr_status format_with(void (*write)(struct writer *, const cr_state *),
                             const cr_state *state, char *text, size_t capacity, size_t *length)
{
    char buffer[CR_MAX_SAVE];
    struct writer writer = WRITER_ON(buffer);

    if (!game_of(state)) {
        return state_fault(state);
    }
    write(&writer, state);
    return give_text(&writer, text, capacity, length);
}

cr_status cr_rules_format(const cr_rules *rules, char *text, size_t capacity, size_t *length)
{
    return format_with(cri_write_rules, as_state(rules), text, capacity, length);
}

cr_status cr_state_format(const cr_state *state, char *text, size_t capacity, size_t *length)
{
    return format_with(cri_write_save, state, text, capacity, length);
}

cr_status cr_rules_option(const cr_rules *rules, const char *name, char *text, size_t capacity,
                          size_t *length)
{
    const struct game *game = game_of(as_state(rules));
    char buffer[128];
    struct writer writer = WRITER_ON(buffer);

    if (!game) {
        return state_fault(as_state(rules));
    }
    if (!name) {
        return CR_ERR_NULL;
    }
    for (int i = 0; i < game->option_count; i++) {
        if (strcmp(game->options[i].name, name) == 0) {
            cri_write_option(&writer, &game->options[i], as_state(rules));
            return give_text(&writer, text, capacity, length);
        }
    }
    return CR_ERR_UNKNOWN_KEY;
}

cr_status cr_move_format(const cr_rules *rules, cr_move move, int style, char *text,
                         size_t capacity, size_t *length)
{
    char buffer[CR_MAX_NAME];
    struct writer writer = WRITER_ON(buffer);

    if (!game_of(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    if (!is_style(style)) {
        return CR_ERR_RANGE;
    }
    if (!is_move(as_state(rules), move)) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    cri_write_move(&writer, as_state(rules), move, style);
    return give_text(&writer, text, capacity, length);
}

cr_status cr_card_format(cr_game game, cr_card card, int style, char *text, size_t capacity,
                         size_t *length)
{
    char buffer[CR_MAX_NAME];
    struct writer writer = WRITER_ON(buffer);

    if (!game_by_id(game) || !is_style(style)) {
        return CR_ERR_RANGE;
    }
    const cr_status status = cri_write_any_card(&writer, game_by_id(game), card, style);
    return status == CR_OK ? give_text(&writer, text, capacity, length) : status;
}

cr_status cr_event_format(const cr_rules *rules, const cr_event *event, const char *const *names,
                          char *text, size_t capacity, size_t *length)
{
    char buffer[LONGEST_SENTENCE];
    struct writer writer = WRITER_ON(buffer);
    cr_status status = event ? check_state(as_state(rules)) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = cri_narrate(&writer, as_state(rules), event, names);
    }
    return status == CR_OK ? give_text(&writer, text, capacity, length) : status;
}

cr_status cr_events_format(const cr_rules *rules, const cr_event *events, size_t count,
                           const char *const *names, int32_t *lines, char *text, size_t capacity,
                           size_t *length)
{
    struct writer writer = {NULL, 0, 0};
    const bool has_all = is_buffer(text, capacity, length) && (events || count == 0);
    cr_status status = has_all ? check_state(as_state(rules)) : CR_ERR_NULL;

    /* The first telling only measures, so that a failure leaves the caller's memory as it was. */
    if (status == CR_OK) {
        status = cri_narrate_all(&writer, as_state(rules), events, count, names, NULL);
    }
    if (status != CR_OK) {
        return status;
    }
    *length = writer.length;
    if (writer.length >= capacity) {
        return CR_ERR_BUFFER;
    }
    writer = (struct writer){text, capacity, 0};
    status = cri_narrate_all(&writer, as_state(rules), events, count, names, lines);
    cri_written(&writer);
    return status;
}
