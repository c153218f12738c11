/* A memory as one line of text. */
#include "core/memory.h"
#include "core/view.h"
#include "text/text.h"

void cri_start_memory(const cr_state *state, int viewer, cr_memory *memory)
{
    char save[CR_MAX_SAVE];
    struct writer writer = WRITER_ON(save);
    cr_state view;

    cri_view(state, viewer, &view);
    cri_write_save(&writer, &view);
    cri_begin_memory(&view, cri_written(&writer), memory);
}

/* The blanks at the end of a list are left out, and so is a list that has nothing else. */
static void write_note(struct writer *writer, const cr_memory *memory, const struct note *note)
{
    const int16_t *numbers = memory->notes + note->first;
    int count = note->count;

    while (count > 0 && numbers[count - 1] == blank_of(note)) {
        count--;
    }
    for (int i = 0; i < count; i++) {
        if (i == 0) {
            cri_write_key(writer, note->key);
        } else {
            cri_put(writer, ",");
        }
        if (numbers[i] < 0) {
            cri_put(writer, "none");
        } else {
            cri_put_number(writer, numbers[i]);
        }
    }
}

void cri_write_memory(struct writer *writer, const cr_memory *memory)
{
    const struct game *game = game_of(&memory->table);
    cr_state table = memory->table;
    struct layout layout;

    cri_unpack(&memory->known, &layout);
    game->set_cards(&table, &layout);
    cri_start_save(writer, MEMORY_SAVE_TAG);
    cri_write_rules(writer, &table);
    cri_write_seat(writer, "viewer", table.match.viewer);
    cri_write_key(writer, "key");
    cri_put_key(writer, &memory->digest);
    cri_write_moment(writer, &table.match);
    cri_write_number(writer, "round", table.match.round);
    cri_write_hands_and_pile(writer, &table);
    for (int zone = FIRST_OWN_ZONE; zone < ZONES && has_zone(&table, zone); zone++) {
        cri_write_key(writer, game->own_zones[zone - FIRST_OWN_ZONE]);
        cri_write_cards(writer, &table, zone);
    }
    if (game->two_faced) {
        game->two_faced->write_side(writer, &table);
    }
    for (int n = 0; n < game->remembering->note_count; n++) {
        write_note(writer, memory, &game->remembering->notes[n]);
    }
    cri_end_save(writer);
}

static int highest_note(const cr_state *rules, enum note_kind kind)
{
    switch (kind) {
    case NOTE_SEAT:
        return rules->match.players - 1;
    case NOTE_CARD:
        return game_of(rules)->card_count - 1;
    case NOTE_MOVE:
        return game_of(rules)->move_count(rules) - 1;
    default:
        return UINT8_MAX;
    }
}

static bool read_note(struct fields *fields, const struct note *note, cr_memory *memory)
{
    const struct field *field = cri_field(fields, note->key);
    struct phrase phrase;

    if (!field) {
        return true;
    }
    struct cursor cursor = cursor_on(fields->reader, field->value);
    for (int i = 0; cri_next_phrase(&cursor, 1, &phrase); i++) {
        int number = blank_of(note);
        if (i == note->count ||
            (strcmp(phrase.text, "none") != 0 &&
             !cri_is_number(phrase.text, 0, highest_note(&memory->table, note->kind), &number))) {
            return cri_fail(fields->reader, CR_ERR_BAD_VALUE, &phrase.span, note->key,
                            "%s cannot have '%s' there under these rules", note->key,
                            cri_quote(fields->reader, phrase.span));
        }
        memory->notes[note->first + i] = (int16_t)number;
    }
    return true;
}

static bool read_remembered_cards(struct fields *fields, cr_memory *memory)
{
    const struct two_faced *two_faced = fields->game->two_faced;
    cr_state table = memory->table;
    struct layout layout;

    if (!cri_read_layout(fields, &table) ||
        (two_faced && !two_faced->read_side(fields, &memory->table))) {
        return false;
    }
    cri_lay_out(&table, &layout);
    cri_pack(&layout, &memory->known);
    return cri_fits_deck(&table, &layout) ||
           cri_refuse(fields, CR_ERR_BAD_POSITION, "draw",
                      "no deck has all the cards that this memory names");
}

static bool read_memory_keys(struct fields *fields, cr_memory *memory)
{
    static const char *const needed[] = {"viewer", "key", "phase", "turn", "round", "draw"};
    const struct remembering *remembering = fields->game->remembering;
    struct match *match = &memory->table.match;
    cr_seed digest;

    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!cri_field(fields, needed[i])) {
            return cri_refuse(fields, CR_ERR_MISSING_KEY, needed[i], "a memory needs %s",
                              needed[i]);
        }
    }
    if (!cri_read_heading(fields, NULL, match) ||
        !cri_read_seat(fields, "turn", match->players, &match->turn) ||
        !cri_read_seed(fields->reader, cri_field(fields, "key"), &digest) ||
        !read_remembered_cards(fields, memory)) {
        return false;
    }
    memory->digest = cri_key_from_seed(&digest);
    for (int n = 0; n < remembering->note_count; n++) {
        if (!read_note(fields, &remembering->notes[n], memory)) {
            return false;
        }
    }
    return remembering->is_sound(memory) ||
           cri_refuse(fields, CR_ERR_BAD_POSITION, "", "no match leads to what this memory holds");
}

bool cri_read_memory(struct reader *reader, cr_memory *memory)
{
    struct fields fields = {.reader = reader};
    struct envelope envelope;
    struct token more;
    cr_state rules;

    if (!cri_open_envelope(reader, MEMORY_SAVE_TAG, &envelope)) {
        return false;
    }
    if (envelope.fields.start == 0) {
        return cri_fail(reader, CR_ERR_SYNTAX, NULL, "",
                        "this is not a saved memory, which starts with " MEMORY_SAVE_TAG "%d",
                        FORMAT_VERSION);
    }
    struct cursor cursor = {reader->text, envelope.log.start, envelope.torn.end};
    while (cri_next_token(&cursor, &more) != TOKEN_END) {
        if (more.kind != '\n') {
            return cri_fail(reader, CR_ERR_SYNTAX, NULL, "",
                            "a memory ends with its checksum, but more text follows it");
        }
    }
    cursor = cursor_on(reader, envelope.fields);
    if (!cri_read_rules(&fields, &cursor, OPTIONS_AND_MEMORY, &rules)) {
        return false;
    }
    cri_blank_memory(&rules, CR_SPECTATOR, memory);
    return read_memory_keys(&fields, memory);
}
