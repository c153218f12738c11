/* UNO Flip, as the rest of the library sees it. */
#include "games/uno/family.h"
#include "games/uno_flip/flip.h"

/* A save lists them in this order, and a default can never change. */
static const struct option flip_options[] = {
    OPTION_PLAYERS,
    OPTION_HAND_SIZE,
    OPTION_TARGET("500"),
    OPTION_SCORING,
    OPTION_UNO_CALL,
    OPTION_UNO_PENALTY,
    {"stacking", RULE(stacking), CHOICE("off,same"), "off",
     "Pass a Draw One, a Draw Five or a Wild Draw Two on with another of the same."},
    OPTION_DRAW_UNTIL,
    OPTION_MUST_PLAY,
    OPTION_LATE_JOIN,
    OPTION_REFEREE,
};

static bool settle_flip_rules(struct fields *fields, cr_state *rules)
{
    edit_uno(rules)->rules.opening_reverse = OPENING_REVERSE_DEALER;
    return cri_uno_settle_rules(fields, rules);
}

static const struct two_faced flip_faces = {
    .whole_cards = FLIP_CARDS,
    .face_of = cri_flip_face_of,
    .conceal = cri_flip_conceal,
    .join = cri_flip_join,
    .can_complete = cri_flip_can_complete,
    .complete = cri_flip_complete,
    .read_side = cri_flip_read_side,
    .write_side = cri_flip_write_side,
    .read = cri_flip_read_card,
    .write = cri_flip_write_card,
};

const struct game cri_flip_game = {
    FAMILY_ENTRIES,
    .name = "uno_flip",
    .spellings = "uno flip,uno flip!",
    .title = "UNO Flip",
    .details = &cri_flip_edition,

    .options = flip_options,
    .option_count = COUNT_OF(flip_options),
    .settle_rules = settle_flip_rules,

    .card_count = FLIP_FACES,
    .any_deck = cri_flip_any_deck,
    .two_faced = &flip_faces,
    .own_zones = {"discard"},
    .copy_known = cri_flip_copy_known,

    .apply = cri_flip_apply,
    .apply_host_move = cri_flip_apply,
    .early_move = CALL_AFTER(FLIP_FACES, 2 * UNO_COLORS),

    .card_examples = "R5, PE, W2, pink 5 or wild draw color",
    .move_examples =
        "R5, blue flip, pink skip everyone, draw, pass, teal, challenge, uno or catch2",
    .keys = FAMILY_KEYS ",side",
    .phases = FAMILY_PHASES,
    .read_keys = cri_flip_read_keys,
    .write_keys = cri_flip_write_keys,

    .observers = cri_flip_observers,
};
