/* The keys `knocked_out` and `aside`, and what the mercy rule keeps true of a position. */
#include "games/uno_no_mercy/no_mercy.h"
#include "text/text.h"

static bool check_hand_sizes(struct fields *fields, const struct uno *game)
{
    for (int seat = 0; seat < game->match.players; seat++) {
        const char hand[] = {'h', 'a', 'n', 'd', (char)('0' + seat), '\0'};
        if (!cri_expect(fields, !game->rules.mercy || game->sizes[seat] < game->rules.mercy, hand,
                        "has as many cards as mercy, which would have knocked that seat out") ||
            !cri_expect(fields, is_playing(&game->match, seat) || game->sizes[seat] == 0, hand,
                        "must be none, since that seat is out or knocked out")) {
            return false;
        }
    }
    return true;
}

bool cri_no_mercy_read_keys(struct fields *fields, cr_state *state)
{
    const struct uno *game = as_uno(state);
    const struct match *match = &game->match;
    const bool is_mid = is_mid_round(match);

    return check_hand_sizes(fields, game) &&
           cri_expect(fields, game->rules.mercy || game->aside_size == 0, "aside",
                      "must be none with mercy=0") &&
           cri_expect(fields, match->round > 0 || game->benched_count == 0, "knocked_out",
                      "must be none before the first deal") &&
           cri_expect(fields, !is_mid || count_bits(match->playing) > 1, "knocked_out",
                      "must leave two seats in the round, or it would have ended") &&
           cri_expect(fields, !is_mid || is_playing(match, match->turn), "turn",
                      "must be a seat that is not knocked out") &&
           cri_uno_read_keys(fields, state) &&
           cri_expect(fields, game->player == CR_SEAT_NONE || is_playing(match, game->player),
                      "player", "must be a seat that is not knocked out");
}

void cri_no_mercy_write_keys(struct writer *writer, const cr_state *state)
{
    cri_uno_write_keys(writer, state);
    cri_write_bytes(writer, "knocked_out", as_uno(state)->benched, as_uno(state)->benched_count);
    cri_write_key(writer, "aside");
    cri_write_cards(writer, state, ZONE_ASIDE);
}
