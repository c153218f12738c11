/* Starting, feeding, reading and saving a seat's memory. */
#include "api/caller.h"
#include "core/view.h"
#include "text/text.h"

size_t cr_memory_size(void)
{
    return sizeof(cr_memory);
}

cr_status cr_memory_init(const cr_rules *rules, int viewer, cr_memory *memory)
{
    const struct game *game = game_of(as_state(rules));
    struct layout layout = {0};
    struct pile *pile = &layout.zones[ZONE_DRAW];
    cr_state view;

    if (!game) {
        return state_fault(as_state(rules));
    }
    if (viewer != CR_SPECTATOR && !is_seat(&as_state(rules)->match, viewer)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    cri_empty_table(as_state(rules), &view);
    view.match.viewer = (int8_t)viewer;
    game->deck(&view, pile);
    memset(pile->cards, UNSEEN, (size_t)pile->size);
    game->set_cards(&view, &layout);
    return cr_memory_from_view(&view, memory);
}

cr_status cr_memory_from_view(const cr_state *view, cr_memory *memory)
{
    if (!game_of(view) || !memory) {
        return memory ? state_fault(view) : CR_ERR_NULL;
    }
    if (!is_view(&view->match)) {
        return CR_ERR_NOT_A_VIEW;
    }
    cri_start_memory(view, view->match.viewer, memory);
    return CR_OK;
}

static cr_status check_event_to_remember(const cr_state *rules, const cr_event *event)
{
    if ((event->seat != CR_SEAT_NONE && !is_seat(&rules->match, event->seat)) ||
        (event->other != CR_SEAT_NONE && !is_seat(&rules->match, event->other))) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    if (event->card < CR_CARD_HIDDEN || event->card >= game_of(rules)->card_count) {
        return CR_ERR_NO_SUCH_CARD;
    }
    return event->kind > 0 && event->kind <= UINT8_MAX ? CR_OK : CR_ERR_RANGE;
}

cr_status cr_memory_after(const cr_memory *memory, const cr_event *events, size_t count,
                          cr_memory *next)
{
    cr_status status = next && (events || count == 0) ? check_memory(memory) : CR_ERR_NULL;
    struct layout layout;

    for (size_t i = 0; status == CR_OK && i < count; i++) {
        status = check_event_to_remember(&memory->table, &events[i]);
    }
    if (status != CR_OK) {
        return status;
    }
    cr_memory fed = *memory;
    status = count > 0 ? cri_remember(&fed, events, count) : CR_OK;
    if (status == CR_OK) {
        cri_unpack(&fed.known, &layout);
        status = in_step_if(cri_fits_deck(&fed.table, &layout) &&
                            game_of(&fed.table)->remembering->is_sound(&fed));
    }
    if (status == CR_OK) {
        memcpy(next, &fed, sizeof fed);
    }
    return status;
}

const cr_rules *cr_memory_rules(const cr_memory *memory)
{
    return game_remembered(memory) ? cr_state_rules(&memory->table) : NULL;
}

int cr_memory_viewer(const cr_memory *memory)
{
    return game_remembered(memory) ? owner_of(memory) : CR_SEAT_NONE;
}

cr_status cr_memory_key(const cr_memory *memory, char *text, size_t capacity, size_t *length)
{
    char buffer[2 * sizeof(struct key) + 1];
    struct writer writer = WRITER_ON(buffer);

    if (!game_remembered(memory)) {
        return check_memory(memory);
    }
    cri_put_key(&writer, &memory->digest);
    return give_text(&writer, text, capacity, length);
}

cr_status cr_memory_hand(const cr_memory *memory, int seat, cr_card *cards, size_t capacity,
                         size_t *count)
{
    struct pile hand;

    if (!game_remembered(memory)) {
        return check_memory(memory);
    }
    if (!is_seat(&memory->table.match, seat)) {
        return CR_ERR_NO_SUCH_SEAT;
    }
    cri_get_zone(&memory->known, seat, &hand);
    cri_show_faces(&memory->table, false, &hand);
    for (int i = 0; i < hand.size; i++) {
        insert_in_order(hand.cards, i, hand.cards[i]);
    }
    return give_cards(&hand, cards, capacity, count);
}

cr_status cr_memory_recall(const cr_memory *memory, const cr_state *view, cr_state *recalled)
{
    cr_status status = game_of(view) ? check_memory(memory) : state_fault(view);
    cr_state built;

    if (status == CR_OK) {
        status = cri_recall(memory, view, &built);
    }
    return status == CR_OK ? cr_state_copy(&built, recalled) : status;
}

cr_status cr_memory_sample(const cr_memory *memory, const cr_state *view, const cr_seed *seed,
                           cr_state *state)
{
    cr_state recalled;
    const cr_status status =
        seed && state ? cr_memory_recall(memory, view, &recalled) : CR_ERR_NULL;

    if (status == CR_OK) {
        const struct key key = cri_key_from_seed(seed);
        cri_sample_recalled(memory, &recalled, &key, 0, state);
    }
    return status;
}

cr_status cr_memory_format(const cr_memory *memory, char *text, size_t capacity, size_t *length)
{
    char buffer[CR_MAX_SAVE];
    struct writer writer = WRITER_ON(buffer);

    if (!game_remembered(memory)) {
        return check_memory(memory);
    }
    cri_write_memory(&writer, memory);
    return give_text(&writer, text, capacity, length);
}

cr_status cr_memory_parse(const char *text, size_t length, cr_memory *memory, cr_error *error)
{
    struct reader reader;
    cr_memory read;

    if (can_report(&reader, error) && cri_open(&reader, text, length) &&
        cri_require(&reader, memory ? CR_OK : CR_ERR_NULL) && cri_read_memory(&reader, &read)) {
        memcpy(memory, &read, sizeof read);
    }
    return close_text(&reader, error);
}
