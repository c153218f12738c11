/* Whatever loads must be safe to play on. Positions that are almost right are the likeliest to slip
 * through, so these are made by changing a few fields of one that play has reached. */
#include "support/harness.h"
#include "support/suite.h"

enum { EDITS_PER_MOVE = 4, MOVES_PLAYED_ON = 3 };

static const char *const keys[] = {
    "phase",      "turn",   "dealer",      "round", "out",    "winners",     "hand0",
    "hand1",      "draw",   "discard",     "color", "scores", "pending",     "exposed",
    "drawn",      "player", "prior_color", "bluff", "counts", "claims",      "challenger",
    "loser_seat", "viewer", "called",      "home",  "side",   "knocked_out", "aside"};

static const char *const plain_values[] = {"none", "0",  "1",   "2",    "4",    "0,1",  "?",
                                           "*",    "on", "red", "over", "deal", "dark", "teal"};

static bool is_sometimes_written(const char *key)
{
    return strcmp(key, "called") == 0 || strcmp(key, "home") == 0;
}

/* Replaces a field's value, or with an empty one takes the field out. */
static const char *edited(const char *position, const char *key, const char *value)
{
    const char *old = find_field(position, key);

    if (!old) {
        return *value && is_sometimes_written(key) ? string_of("%s %s=%s", position, key, value)
                                                   : position;
    }

    const int kept = (int)(old - position) - (*value ? 0 : (int)strlen(key) + 1);
    return string_of("%.*s%s%s", kept, position, value, old + strcspn(old, " "));
}

static const char *roll_value(const struct step *step, const char *key)
{
    switch (roll_below(step->dice, 4)) {
    case 0:
        return "";
    case 1:
        return plain_values[roll_below(step->dice, COUNT(plain_values))];
    default:
        return field_of(step->before, key);
    }
}

static int loaded;
static int refused;

static void check_edits(const struct step *step)
{
    for (int i = 0; i < EDITS_PER_MOVE; i++) {
        const int viewer = roll_viewer(step->dice, step->after);
        const cr_state *source = i % 2 ? view_of(step->after, viewer) : step->after;
        const char *text = position_of(source);
        cr_state *state = BLANK_STATE;

        for (int edits = 1 + roll_below(step->dice, 6); edits > 0; edits--) {
            const char *key = keys[roll_below(step->dice, COUNT(keys))];

            text = edited(text, key, roll_value(step, key));
        }
        if (parse_into(state, text, strlen(text)).status != CR_OK) {
            refused++;
        } else if (!cr_state_equal(state, source)) {
            loaded++;
            check_safe_to_play_on(state, step->dice, MOVES_PLAYED_ON);
        }
    }
}

TEST_EACH(an_edited_position_is_refused_or_safe_to_play_on, LAST_GAME)
{
    play_matches(CR_GAME_UNO + _i, 11, _i ? 500 : 1500, check_edits);
    ck_assert_int_gt(loaded, 100);
    ck_assert_int_gt(refused, 100);
}
