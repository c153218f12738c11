#include "remembering.h"

cr_memory *memory_into(cr_memory *memory, const cr_state *state, int viewer)
{
    REQUIRE_OK(cr_memory_from_view(view_of(state, viewer), memory));
    return memory;
}

void witness(cr_memory *memory, const cr_state *state, cr_seat_move made)
{
    struct events events;

    list_events(state, made.seat, made.move, cr_memory_viewer(memory), &events);
    const cr_status status = cr_memory_after(memory, events.at, events.count, memory);
    REQUIRE(status == CR_OK, "%s from %s\n%s moves %d:%s", cr_status_name(status),
            text_of_memory(memory), position_of(state), made.seat,
            move_name(cr_state_rules(state), made.move));
}

void watch(cr_memory *memory, cr_state *state, const char *moves)
{
    while (*moves) {
        const int length = (int)strcspn(moves, " ");
        const cr_seat_move made =
            seat_move_of(cr_state_rules(state), string_of("%.*s", length, moves));

        witness(memory, state, made);
        REQUIRE_OK(cr_apply(state, made.seat, made.move, state));
        moves += length + (moves[length] == ' ');
    }
}

cr_state *recall_into(cr_state *recalled, const cr_memory *memory, const cr_state *state)
{
    const cr_status status =
        cr_memory_recall(memory, view_of(state, cr_memory_viewer(memory)), recalled);

    REQUIRE(status == CR_OK, "%s from %s\n%s", cr_status_name(status), text_of_memory(memory),
            position_of(state));
    return recalled;
}

cr_state *sample_memory_into(cr_state *sample, const cr_memory *memory, const cr_state *state,
                             uint64_t number)
{
    const cr_seed seed = seed_of(number);

    REQUIRE_OK(cr_memory_sample(memory, view_of(state, cr_memory_viewer(memory)), &seed, sample));
    return sample;
}

char *text_of_memory(const cr_memory *memory)
{
    char *text = new_string();
    size_t length;

    REQUIRE_OK(cr_memory_format(memory, text, CR_MAX_SAVE, &length));
    return text;
}

char *key_of(const cr_memory *memory)
{
    char *key = new_string();
    size_t length;

    REQUIRE_OK(cr_memory_key(memory, key, CR_MAX_SAVE, &length));
    return key;
}

bool is_same_memory(const cr_memory *a, const cr_memory *b)
{
    return memcmp(a, b, cr_memory_size()) == 0;
}

void check_memory_loads_back(const cr_memory *memory)
{
    const char *text = text_of_memory(memory);
    cr_error error = CR_ERROR_INIT;
    cr_memory *loaded = BLANK_MEMORY;

    REQUIRE(cr_memory_parse(text, strlen(text), loaded, &error) == CR_OK, "%s\n%s", error.message,
            text);
    REQUIRE(is_same_memory(loaded, memory), "another memory loads from %s", text);
}
