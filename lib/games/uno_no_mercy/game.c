/* UNO No Mercy, as the rest of the library sees it. */
#include "games/uno/family.h"
#include "games/uno_no_mercy/no_mercy.h"
#include "text/fields.h"

/* A save lists them in this order, and a default can never change. */
static const struct option mercy_options[] = {
    OPTION_PLAYERS,
    OPTION_HAND_SIZE,
    OPTION_TARGET("0"),
    OPTION_SCORING,
    {"mercy", RULE(mercy), NUMBER(0, 100, ""), "25",
     "A seat that comes to hold this many cards is knocked out of the round; 0 turns that off."},
    OPTION_UNO_CALL,
    OPTION_UNO_PENALTY,
    OPTION_LATE_JOIN,
    OPTION_REFEREE,
};

static bool settle_mercy_rules(struct fields *fields, cr_state *state)
{
    struct uno_rules *rules = &edit_uno(state)->rules;

    rules->opening_card = NUMBER_CARD;
    rules->draw_until = true;
    rules->must_play = MUST_PLAY_DRAWN;
    rules->seven_zero = true;
    rules->draw_four = DRAW_FOUR_FREE;
    rules->stacking = STACKING_UP;
    if (rules->mercy > 0 && rules->mercy <= rules->hand_size) {
        return cri_conflict(fields, "mercy", "hand_size",
                            "mercy=%d must be 0, or more than hand_size=%d", rules->mercy,
                            rules->hand_size);
    }
    return cri_uno_settle_rules(fields, state);
}

const struct game cri_no_mercy_game = {
    FAMILY_ENTRIES,
    .name = "uno_no_mercy",
    .spellings = "uno no mercy",
    .title = "UNO No Mercy",
    .details = &cri_no_mercy_edition,

    .options = mercy_options,
    .option_count = COUNT_OF(mercy_options),
    .settle_rules = settle_mercy_rules,

    .card_count = MERCY_FACES,
    .any_deck = cri_uno_any_deck,
    .own_zones = {"discard", "aside"},
    .copy_known = cri_uno_copy_known,

    .apply = cri_uno_apply,
    .apply_host_move = cri_uno_apply_host_move,
    .early_move = CALL_AFTER(MERCY_FACES, UNO_COLORS),

    .card_examples = "R5, GD4, W10, red discard all or wild draw 6",
    .move_examples =
        "R5, blue draw four, wild draw 10, draw, accept, green, target1, uno or catch2",
    .keys = FAMILY_KEYS ",knocked_out,aside",
    .phases = FAMILY_PHASES | BIT(CR_PHASE_TARGET),
    .read_keys = cri_no_mercy_read_keys,
    .write_keys = cri_no_mercy_write_keys,

    .observers = cri_no_mercy_observers,
};
