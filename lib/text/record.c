/* Reading a whole text: rules, a position, and the moves played from it. */
#include "text/text.h"

static bool refuse_move(struct reader *reader, const cr_state *state, struct span place, int seat,
                        cr_status status)
{
    const struct match *match = &state->match;
    char buffer[64];
    struct writer moment = WRITER_ON(buffer);

    if (match->phase != CR_PHASE_OVER) {
        cri_put(&moment, " for seat ");
        cri_put_number(&moment, seat);
        cri_put(&moment, " in phase ");
        cri_put(&moment, cri_phase_name(match->phase));
    }
    return cri_fail(reader, status, &place, "", "move %lu, '%s', is illegal%s: %s",
                    (unsigned long)reader->error.move_number, cri_quote(reader, place),
                    cri_written(&moment), cri_find_status(status)->message);
}

static bool play_move(struct reader *reader, struct replay *replay, struct span place, int seat,
                      cr_move move)
{
    const cr_status status = check_move(game_of(&replay->now), &replay->now, &seat, move);

    reader->error.move_number = (uint32_t)replay->count + 1;
    if (status != CR_OK) {
        return refuse_move(reader, &replay->now, place, seat, status);
    }
    apply_move(game_of(&replay->now), &replay->now, seat, move, NULL);
    if (replay->moves) {
        replay->moves[replay->count] = (cr_seat_move){seat, move, {0}};
    }
    replay->count++;
    return true;
}

/* The colour that was given with a card is not asked for if that card ends the round. */
static bool is_needless(const cr_state *state, cr_move move)
{
    cr_move_info info = {0};

    game_of(state)->describe_move(state, move, &info);
    return info.kind == CR_KIND_COLOR &&
           (state->match.phase == CR_PHASE_DEAL || state->match.phase == CR_PHASE_OVER);
}

static bool play_phrase(struct reader *reader, struct replay *replay, struct cursor *cursor,
                        struct phrase *phrase)
{
    const struct match *match = &replay->now.match;
    const char *after_seat = phrase->text;
    int seat = match->phase == CR_PHASE_OVER ? CR_ON_TURN : match->turn;
    uint64_t number;
    struct reading reading;

    reader->error.move_number = (uint32_t)replay->count + 1;
    if (is_view(match)) {
        return cri_fail(reader, CR_ERR_HIDDEN, &phrase->span, "",
                        "a view cannot have moves, since it lacks the cards that they turn up");
    }
    if (cri_take_digits(&after_seat, INT32_MAX, &number) && *after_seat == ':') {
        seat = (int)number;
        memmove(phrase->text, after_seat + 1, strlen(after_seat));
        if (!is_seat(match, seat)) {
            return cri_fail(reader, CR_ERR_BAD_VALUE, &phrase->span, "moves",
                            "'%s' names a seat that does not exist; they are 0 to %d",
                            cri_quote(reader, phrase->span), match->players - 1);
        }
    }
    bool is_fine = cri_read_move(reader, &replay->now, cursor, phrase, "moves", &reading);
    for (int i = 0; is_fine && i < reading.move_count; i++) {
        is_fine = (i > 0 && is_needless(&replay->now, reading.moves[i])) ||
                  play_move(reader, replay, phrase->span, seat, reading.moves[i]);
    }
    reader->error.move_number = is_fine ? 0 : reader->error.move_number;
    return is_fine;
}

static bool play_moves(struct reader *reader, struct cursor *cursor, struct replay *replay)
{
    struct phrase phrase;

    while (cri_next_phrase(cursor, WHOLE_PHRASE, &phrase)) {
        if (!play_phrase(reader, replay, cursor, &phrase)) {
            return false;
        }
    }
    return true;
}

/* Nothing but moves may follow the checksum, or it could change what the save says. */
static bool play_log(struct fields *fields, struct span log, struct replay *replay)
{
    struct reader *reader = fields->reader;
    struct cursor cursor = cursor_on(reader, log);
    struct cursor ahead = cursor;
    struct phrase first;

    if (!cri_next_phrase(&ahead, 1, &first)) {
        return true;
    }
    if (strcmp(first.text, "moves") != 0) {
        return cri_fail(reader, CR_ERR_SYNTAX, &first.span, "",
                        "only the word moves, and moves, may follow a save's checksum, not '%s'",
                        cri_quote(reader, first.span));
    }
    return cri_find_fields(fields, &cursor, OPTIONS_AND_POSITION) &&
           play_moves(reader, &cursor, replay);
}

bool cri_read_record(struct reader *reader, const cr_seed *seed, struct replay *replay)
{
    struct fields fields = {.reader = reader};
    struct envelope envelope;

    if (!cri_open_envelope(reader, SAVE_TAG, &envelope)) {
        return false;
    }
    struct cursor cursor = cursor_on(reader, envelope.fields);
    if (!cri_read_rules(&fields, &cursor, OPTIONS_AND_POSITION, &replay->now)) {
        return false;
    }
    cri_empty_table(&replay->now, &replay->start);
    if (!cri_read_position(&fields, seed, &replay->start)) {
        return false;
    }
    replay->now = replay->start;
    replay->count = 0;
    if (!play_moves(reader, &cursor, replay) || !play_log(&fields, envelope.log, replay)) {
        return false;
    }
    if (envelope.torn.end == envelope.torn.start) {
        return true;
    }
    reader->error.move_number = (uint32_t)replay->count + 1;
    return cri_fail(reader, CR_ERR_CUT_OFF, &envelope.torn, "moves",
                    "the log is cut off: '%s' has no line end; the first %lu bytes are good",
                    cri_quote(reader, envelope.torn), (unsigned long)envelope.torn.start);
}
