/* Writing a state as one line. */
#include "text/text.h"

void cri_write_seed(struct writer *writer, const struct key *key)
{
    cri_write_key(writer, "seed");
    for (int i = 0; i < 4 * KEY_WORDS; i++) {
        cri_put_hex(writer, key->words[i / 4] >> i % 4 * 8, 2);
    }
}

static void write_position(struct writer *writer, const cr_state *state)
{
    const struct match *match = &state->match;
    int32_t out[CR_MAX_SEATS];
    size_t out_count;

    cri_write_rules(writer, state);
    if (is_view(match)) {
        cri_write_seat(writer, "viewer", match->viewer);
    } else {
        cri_write_seed(writer, &match->key);
    }
    cri_write_key(writer, "phase");
    cri_put(writer, cr_phase_name(match->phase));
    cri_write_seat(writer, "turn", match->turn);
    cri_write_seat(writer, "dealer", match->dealer);
    cri_write_number(writer, "round", match->round);
    cri_write_number(writer, "shuffles", match->shuffles);
    cr_state_out(state, out, CR_MAX_SEATS, &out_count);
    cri_write_numbers(writer, "out", out, (int)out_count);
    cri_write_seat_set(writer, "winners", match->winners);
    for (int seat = 0; seat < match->players; seat++) {
        cri_put(writer, " hand");
        cri_put_number(writer, seat);
        cri_put(writer, "=");
        cri_write_cards(writer, state, seat);
    }
    cri_write_key(writer, "draw");
    cri_write_cards(writer, state, PLACE_DRAW);
    game_of(state)->write_keys(writer, state);
}

cr_status cr_state_format(const cr_state *state, char *text, size_t capacity, size_t *length)
{
    char buffer[CR_MAX_SAVE];
    struct writer writer = WRITER_ON(buffer);

    if (!game_of(state)) {
        return state_fault(state);
    }
    cri_put(&writer, SAVE_TAG);
    cri_put_number(&writer, FORMAT_VERSION);
    cri_put(&writer, " ");
    write_position(&writer, state);
    const uint32_t checksum = cri_crc32(buffer, writer.length);
    cri_write_key(&writer, "crc");
    cri_put_hex(&writer, checksum, 8);
    return cri_give_text(&writer, text, capacity, length);
}
