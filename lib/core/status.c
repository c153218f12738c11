#include "core/status.h"

#include "core/game.h"

static const struct status statuses[] = {
    {CR_OK, "ok", "no error"},
    {CR_ERR_NULL, "null", "a pointer that is needed is null"},
    {CR_ERR_RANGE, "range", "a number is out of range"},
    {CR_ERR_BUFFER, "buffer", "the buffer is too short"},
    {CR_ERR_MEMORY, "memory", "there is not enough memory"},
    {CR_ERR_STRUCT_SIZE, "struct_size", "the size field of a struct was not set"},
    {CR_ERR_NOT_A_STATE, "not_a_state", "the memory holds no state"},
    {CR_ERR_WRONG_GAME, "wrong_game", "that belongs to another game"},
    {CR_ERR_NO_SUCH_SEAT, "no_such_seat", "the table has no such seat"},
    {CR_ERR_NO_SUCH_CARD, "no_such_card", "the deck has no such card"},
    {CR_ERR_TOO_MANY_CARDS, "too_many_cards", "the deck does not have that many cards"},
    {CR_ERR_HIDDEN, "hidden", "that is hidden from this view"},
    {CR_ERR_NOT_A_VIEW, "not_a_view", "that needs a view, not a full state"},
    {CR_ERR_NO_SUCH_BOT, "no_such_bot", "the game has no such bot"},
    {CR_ERR_NOT_A_MEMORY, "not_a_memory", "those bytes are not a seat's memory"},
    {CR_ERR_OTHER_VIEWER, "other_viewer", "that is for another viewer than the memory's own"},
    {CR_ERR_OUT_OF_STEP, "out_of_step",
     "the memory is out of step with the match: it needs each move's events once and in order, "
     "from the first deal or from the view that it started with"},
    {CR_ERR_NEEDS_MEMORY, "needs_memory", "that needs the seat's memory, and there is none"},

    {CR_ERR_NO_SUCH_MOVE, "no_such_move", "these rules have no such move"},
    {CR_ERR_MATCH_OVER, "match_over", "the match is over"},
    {CR_ERR_SEAT_OUT, "seat_out", "this seat is out of the match"},
    {CR_ERR_SEAT_IN, "seat_in", "this seat is in the match already"},
    {CR_ERR_NOT_YOUR_TURN, "not_your_turn", "it is not this seat's turn"},
    {CR_ERR_WRONG_PHASE, "wrong_phase", "that move does not belong to this phase"},
    {CR_ERR_CANNOT_CHALLENGE, "cannot_challenge", "there is nothing that can be challenged"},

    {CR_ERR_SYNTAX, "syntax", "a word makes no sense there"},
    {CR_ERR_ENCODING, "encoding", "the text is not UTF-8"},
    {CR_ERR_TOO_LONG, "too_long", "the text is over the limit of 16 MiB"},
    {CR_ERR_UNKNOWN_GAME, "unknown_game", "there is no such game"},
    {CR_ERR_UNKNOWN_KEY, "unknown_key", "there is no such key or option"},
    {CR_ERR_DUPLICATE_KEY, "duplicate_key", "a key is given twice"},
    {CR_ERR_MISSING_KEY, "missing_key", "a key that is needed is missing"},
    {CR_ERR_BAD_VALUE, "bad_value", "a value does not suit its key"},
    {CR_ERR_CONFLICT, "conflict", "two options contradict each other"},
    {CR_ERR_BAD_POSITION, "bad_position", "the rules cannot lead to this position"},
    {CR_ERR_NO_SEED, "no_seed", "neither the text nor the caller gives a seed"},
    {CR_ERR_CHECKSUM, "checksum", "the save is cut short or damaged"},
    {CR_ERR_VERSION, "version", "the save is of a later version of the format"},
    {CR_ERR_CUT_OFF, "cut_off", "the last line of the log is cut off"},
};

static const struct status *find_among(const struct status *table, int count, cr_status code)
{
    for (int i = 0; i < count; i++) {
        if (table[i].code == code) {
            return &table[i];
        }
    }
    return NULL;
}

const struct status *cri_find_status(cr_status code)
{
    static const struct status unknown = {-1, "unknown", "an unknown status"};
    const struct status *found = find_among(statuses, COUNT_OF(statuses), code);

    for (int i = 0; !found && i < cri_game_count; i++) {
        found = find_among(cri_games[i]->refusals, cri_games[i]->refusal_count, code);
    }
    return found ? found : &unknown;
}

const char *cri_phase_name(cr_phase phase)
{
    static const char *const names[] = {NULL,    "deal",    "play", "drawn", "target", "dare",
                                        "color", "respond", "pick", "bid",   "over",   "more"};

    return phase >= 0 && phase < COUNT_OF(names) ? names[phase] : NULL;
}
