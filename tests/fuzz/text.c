/* Fuzzes the text parser. Whatever loads is saved, viewed, sampled and played on, and whatever
 * does not is tried as a memory. */
#include "../c/support/harness.h"
#include "../c/support/remembering.h"
#include "base/crc32.h"
#include "target.h"

enum { MOVES_PLAYED_ON = 4, MAX_RECORD = 4096 };

static void check_record_agrees(const char *text, size_t length, const cr_state *end)
{
    static cr_seat_move moves[MAX_RECORD];
    const cr_seed seed = seed_of(1);
    cr_state *state = BLANK_STATE;
    size_t count;

    REQUIRE_OK(cr_record_parse(text, length, &seed, state, moves, MAX_RECORD, &count, NULL));
    for (size_t i = 0; i < count; i++) {
        REQUIRE_OK(cr_apply(state, moves[i].seat, moves[i].move, state));
    }
    REQUIRE(cr_state_equal(state, end), "the listed moves lead elsewhere");
}

/* A memory is read only with its tag and checksum, which a fuzzer would never hit on. */
static void read_as_memory(const char *fields, size_t length)
{
    char *text = string_of("cardrules-memory/1 %.*s", (int)length, fields);
    cr_error error = CR_ERROR_INIT;
    cr_memory *memory = BLANK_MEMORY;

    append(text, " crc=%08x", (unsigned)cri_crc32(text, strlen(text)));
    if (cr_memory_parse(text, strlen(text), memory, &error) == CR_OK) {
        check_memory_loads_back(memory);
    } else {
        check_error_is_fit_to_show(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    cr_state *state = BLANK_STATE;
    const cr_error error = parse_into(state, text, size);
    struct dice dice = {size};

    REQUIRE(error.offset <= size, "the fault lies past the text");
    if (error.status != CR_OK) {
        read_as_memory(text, size < CR_MAX_SAVE / 2 ? size : CR_MAX_SAVE / 2);
        return 0;
    }
    check_record_agrees(text, size, state);
    check_safe_to_play_on(state, &dice, MOVES_PLAYED_ON);
    return 0;
}
