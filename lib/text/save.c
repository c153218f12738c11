/* Writing a state as one line. */
#include "base/crc32.h"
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

    cri_write_rules(writer, state);
    if (is_view(match)) {
        cri_write_seat(writer, "viewer", match->viewer);
    } else {
        cri_write_seed(writer, &match->key);
    }
    cri_write_key(writer, "phase");
    cri_put(writer, cri_phase_name(match->phase));
    cri_write_seat(writer, "turn", match->turn);
    cri_write_seat(writer, "dealer", match->dealer);
    cri_write_number(writer, "round", match->round);
    cri_write_number(writer, "shuffles", match->shuffles);
    cri_write_bytes(writer, "out", match->out, match->out_count);
    cri_write_seat_set(writer, "winners", match->winners);
    for (int seat = 0; seat < match->players; seat++) {
        cri_put(writer, " hand");
        cri_put_number(writer, seat);
        cri_put(writer, "=");
        cri_write_cards(writer, state, seat);
    }
    cri_write_key(writer, "draw");
    cri_write_cards(writer, state, ZONE_DRAW);
    game_of(state)->write_keys(writer, state);
}

void cri_write_save(struct writer *writer, const cr_state *state)
{
    cri_put(writer, SAVE_TAG);
    cri_put_number(writer, FORMAT_VERSION);
    cri_put(writer, " ");
    write_position(writer, state);
    const uint32_t checksum = cri_crc32(writer->text, writer->length);
    cri_write_key(writer, "crc");
    cri_put_hex(writer, checksum, 8);
}
