/* Writing a state as one line. */
#include "base/crc32.h"
#include "text/text.h"

void cri_put_key(struct writer *writer, const struct key *key)
{
    for (int i = 0; i < 4 * KEY_WORDS; i++) {
        cri_put_hex(writer, key->words[i / 4] >> i % 4 * 8, 2);
    }
}

void cri_write_seed(struct writer *writer, const struct key *key)
{
    cri_write_key(writer, "seed");
    cri_put_key(writer, key);
}

void cri_write_moment(struct writer *writer, const struct match *match)
{
    cri_write_key(writer, "phase");
    cri_put(writer, cri_phase_name(match->phase));
    cri_write_seat(writer, "turn", match->turn);
}

void cri_write_hands_and_pile(struct writer *writer, const cr_state *state)
{
    for (int seat = 0; seat < state->match.players; seat++) {
        cri_put(writer, " hand");
        cri_put_number(writer, seat);
        cri_put(writer, "=");
        cri_write_cards(writer, state, seat);
    }
    cri_write_key(writer, "draw");
    cri_write_cards(writer, state, ZONE_DRAW);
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
    cri_write_moment(writer, match);
    cri_write_seat(writer, "dealer", match->dealer);
    cri_write_number(writer, "round", match->round);
    cri_write_number(writer, "shuffles", match->shuffles);
    cri_write_bytes(writer, "out", match->out, match->out_count);
    cri_write_seat_set(writer, "winners", match->winners);
    cri_write_hands_and_pile(writer, state);
    game_of(state)->write_keys(writer, state);
}

void cri_start_save(struct writer *writer, const char *tag)
{
    cri_put(writer, tag);
    cri_put_number(writer, FORMAT_VERSION);
    cri_put(writer, " ");
}

void cri_end_save(struct writer *writer)
{
    const uint32_t checksum = cri_crc32(writer->text, writer->length);

    cri_write_key(writer, "crc");
    cri_put_hex(writer, checksum, 8);
}

void cri_write_save(struct writer *writer, const cr_state *state)
{
    cri_start_save(writer, SAVE_TAG);
    write_position(writer, state);
    cri_end_save(writer);
}
