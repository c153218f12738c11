/* Starting a memory, and feeding it events. */
#include "core/memory.h"

#include "core/view.h"

/* Each step keys the cipher with the digest so far. docs/memory.md specifies it. */
static void digest_words(cr_memory *memory, uint32_t first, uint32_t second, uint32_t third)
{
    uint32_t block[BLOCK_WORDS];
    struct stream stream;

    cri_stream_open(&stream, &memory->digest, second, third, FOR_DIGEST);
    stream.input[12] = first;
    cri_chacha8(stream.input, block);
    memcpy(memory->digest.words, block, sizeof memory->digest.words);
}

/* The first word is 0, which that of an event never is. */
static void digest_text(cr_memory *memory, const char *text)
{
    while (*text) {
        uint32_t words[2] = {0};
        for (int i = 0; i < 8 && *text; i++) {
            words[i / 4] |= (uint32_t)(uint8_t)*text++ << i % 4 * 8;
        }
        digest_words(memory, 0, words[0], words[1]);
    }
}

static void digest_event(cr_memory *memory, const cr_event *event)
{
    const uint32_t head = (uint32_t)event->kind | (uint32_t)(uint8_t)event->seat << 8 |
                          (uint32_t)(uint8_t)event->other << 16 |
                          (uint32_t)(uint8_t)event->card << 24;

    digest_words(memory, head, (uint32_t)event->value, (uint32_t)event->change);
}

void cri_blank_memory(const cr_state *rules, int viewer, cr_memory *memory)
{
    const struct remembering *remembering = game_of(rules)->remembering;

    memset(memory, 0, sizeof *memory);
    memory->tag = MEMORY_TAG;
    cri_empty_table(rules, &memory->table);
    memory->table.match.viewer = (int8_t)viewer;
    for (int n = 0; n < remembering->note_count; n++) {
        const struct note *note = &remembering->notes[n];
        for (int i = 0; i < note->count; i++) {
            memory->notes[note->first + i] = (int16_t)blank_of(note);
        }
    }
}

void cri_begin_memory(const cr_state *view, const char *save, cr_memory *memory)
{
    struct layout layout;

    cri_blank_memory(view, view->match.viewer, memory);
    memory->table.match.phase = view->match.phase;
    memory->table.match.turn = view->match.turn;
    memory->table.match.round = view->match.round;
    cri_lay_out(view, &layout);
    cri_pack(&layout, &memory->known);
    game_of(view)->remembering->begin(memory, view);
    digest_text(memory, save);
}

cr_status cri_learn_draw(struct lesson *lesson, int place, int card, int zone)
{
    struct whereabouts *known = &lesson->memory->known;
    const int drawn = cri_join_cards(lesson->game, cri_take_from(known, ZONE_DRAW, place), card);

    if (drawn != NO_SUCH_CARD) {
        cri_put_into(known, zone, known->sizes[zone], drawn);
    }
    return in_step_if(drawn != NO_SUCH_CARD);
}

bool cri_read_run(const struct lesson *lesson, const cr_event *first, int count, struct pile *cards)
{
    cards->size = 0;
    for (const cr_event *event = first; cards->size < count && event < lesson->end &&
                                        event->kind == first->kind && event->seat == first->seat;
         event++) {
        add_to_pile(cards, event->card < 0 ? UNSEEN : event->card);
    }
    return count > 0 && cards->size == count;
}

static void gather_cards(struct whereabouts *known)
{
    int count = 0;

    for (int zone = 0; zone < ZONES; zone++) {
        count += known->sizes[zone];
        known->sizes[zone] = 0;
    }
    known->sizes[ZONE_DRAW] = (uint8_t)count;
    memset(known->cards, UNSEEN, (size_t)count);
}

static cr_status follow_match(struct lesson *lesson)
{
    struct match *match = &lesson->memory->table.match;
    const cr_event *event = lesson->event;

    if (event->kind == CR_EVENT_ROUND) {
        const bool is_next = match->phase == CR_PHASE_DEAL && event->value > 0;
        gather_cards(&lesson->memory->known);
        match->round = event->value;
        return in_step_if(is_next);
    }
    /* Backs are told just before the move closes, but show the table as it is after that. */
    while (event + 1 < lesson->end &&
           (event->kind == CR_EVENT_BACK || event->kind == CR_EVENT_PILE_BACK)) {
        event++;
    }
    if (event->kind == CR_EVENT_TURN) {
        match->turn = (int8_t)event->seat;
        match->phase = (uint8_t)event->value;
        return event->value == match->phase && match->phase < 32 &&
                       has_bit(lesson->game->phases, match->phase)
                   ? CR_OK
                   : CR_ERR_RANGE;
    }
    if (event->kind == CR_EVENT_WON) {
        match->turn = CR_SEAT_NONE;
        match->phase = CR_PHASE_OVER;
    }
    return CR_OK;
}

cr_status cri_remember(cr_memory *memory, const cr_event *events, size_t count)
{
    struct lesson lesson = {memory, cri_games[game_id(&memory->table) - 1], events, events + count};
    cr_status status = CR_OK;

    for (size_t i = 0; i < count; i++) {
        digest_event(memory, &events[i]);
    }
    for (; status == CR_OK && lesson.event < lesson.end; lesson.event++) {
        status = follow_match(&lesson);
        if (status == CR_OK) {
            status = lesson.game->remembering->learn(&lesson);
        }
    }
    return status;
}
