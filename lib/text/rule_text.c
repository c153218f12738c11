/* A game's name and its options, as text. */
#include "text/text.h"

/* No name of a game has more words. */
enum { LONGEST_TITLE = 3 };

static bool take_title(struct cursor *cursor, const char *names, struct span *title)
{
    for (int tokens = 1; tokens <= LONGEST_TITLE; tokens++) {
        struct cursor ahead = *cursor;
        struct phrase phrase;
        cri_next_phrase(&ahead, tokens, &phrase);
        const char *words = phrase.text;
        if (take(&words, names) && !*words) {
            *cursor = ahead;
            *title = phrase.span;
            return true;
        }
    }
    return false;
}

static bool refuse_title(struct reader *reader, struct cursor *cursor)
{
    char list[128];
    char buffer[128];
    struct writer names = WRITER_ON(list);
    struct writer wanted = WRITER_ON(buffer);
    struct phrase first;

    for (cr_game id = 1; game_by_id(id); id++) {
        const struct game *game = game_by_id(id);
        cri_put(&names, game->name);
        cri_put(&names, game->preset_name ? "," : "");
        cri_put(&names, game->preset_name ? game->preset_name : "");
        cri_put(&names, ",");
    }
    cri_put_alternatives(&wanted, cri_written(&names));
    if (!cri_next_phrase(cursor, 1, &first)) {
        return cri_fail(reader, CR_ERR_UNKNOWN_GAME, &first.span, "",
                        "the text is empty; it must start with a game: %s", cri_written(&wanted));
    }
    return cri_fail(reader, CR_ERR_UNKNOWN_GAME, &first.span, "",
                    "'%s' is not a game; the first word must be %s", cri_quote(reader, first.span),
                    cri_written(&wanted));
}

static bool read_options(struct fields *fields, struct cursor *cursor, enum scope scope,
                         cr_state *rules)
{
    bool is_fine = cri_find_fields(fields, cursor, scope);

    for (int i = 0; is_fine && i < fields->game->option_count; i++) {
        is_fine = cri_read_option(fields, &fields->game->options[i], rules);
    }
    return is_fine;
}

static void apply_preset(const struct game *game, cr_state *rules)
{
    struct reader reader;
    struct fields fields = {.reader = &reader, .game = game};

    cri_open_string(&reader, game->preset);
    struct cursor cursor = cursor_on(&reader, whole_text(&reader));
    read_options(&fields, &cursor, OPTIONS_ONLY, rules);
}

bool cri_read_rules(struct fields *fields, struct cursor *cursor, enum scope scope, cr_state *rules)
{
    /* The later games come first, since an edition's name starts with that of its parent. */
    for (cr_game id = cri_game_count; id > 0; id--) {
        const struct game *game = game_by_id(id);
        const bool is_preset =
            game->preset_name && take_title(cursor, game->preset_name, &fields->title);
        if (!is_preset && !take_title(cursor, game->spellings, &fields->title)) {
            continue;
        }
        fields->game = game;
        memset(rules, 0, sizeof *rules);
        rules->match.tag = STATE_TAG + (uint32_t)id;
        for (int i = 0; i < game->option_count; i++) {
            cri_reset_option(&game->options[i], rules);
        }
        if (is_preset) {
            apply_preset(game, rules);
        }
        return read_options(fields, cursor, scope, rules) && game->settle_rules(fields, rules);
    }
    refuse_title(fields->reader, cursor);
    return false;
}

void cri_write_rules(struct writer *writer, const cr_state *rules)
{
    const struct game *game = game_of(rules);

    cri_put(writer, game->name);
    for (const struct option *option = game->options; option < game->options + game->option_count;
         option++) {
        char buffer[128];
        struct writer value = WRITER_ON(buffer);
        cri_write_option(&value, option, rules);
        if (strcmp(cri_written(&value), option->default_value) != 0 ||
            strcmp(option->name, "players") == 0) {
            cri_write_key(writer, option->name);
            cri_put(writer, buffer);
        }
    }
}
