/* Classic UNO, as the rest of the library sees it. */
#include "games/uno/family.h"

const struct bot cri_uno_bots[] = {
    {.name = "eager",
     .help = "Plays a random card if it can, never as a bluff, and else draws.",
     .choose = cri_uno_choose_eagerly,
     .find_short_cut = cri_uno_eager_short_cut},
    {.name = "heuristic",
     .help = "Plays by rules of thumb: stays in its long colour and saves its wilds.",
     .choose = cri_uno_choose_by_rule,
     .find_short_cut = cri_uno_heuristic_short_cut},
    {.name = "search",
     .help = "Plays each move out on samples of what it cannot see; search:N sets how many games.",
     .choose = cri_uno_choose_by_search,
     .budget = 4000,
     .remembers = true},
    {.name = "easy",
     .help = "Plays any card that fits, and now and then misses a call or a catch.",
     .choose = cri_uno_choose_casually},
    {.name = "normal",
     .help = "A fair opponent who saves the best cards for last. It plays as heuristic does.",
     .choose = cri_uno_choose_by_rule,
     .find_short_cut = cri_uno_heuristic_short_cut},
    {.name = "hard",
     .help = "Remembers what you drew on, and thinks ahead. It is a quicker search.",
     .choose = cri_uno_choose_by_short_search,
     .remembers = true},
};

const struct game cri_uno_game = {
    FAMILY_ENTRIES,
    .name = "uno",
    .spellings = "uno",
    .title = "UNO",
    .details = &cri_uno_edition,

    .options = cri_uno_options,
    .option_count = UNO_OPTIONS,
    .settle_rules = cri_uno_settle_rules,

    .card_count = UNO_FACES,
    .any_deck = cri_uno_any_deck,
    .own_zones = {"discard"},
    .copy_known = cri_uno_copy_known,

    .apply = cri_uno_apply,
    .apply_host_move = cri_uno_apply_host_move,
    .early_move = CR_UNO_CALL,

    .card_examples = "R5, GS, W4, red 5 or wild draw four",
    .move_examples = "R5, blue draw two, draw, pass, green, challenge, uno or catch2",
    .keys = FAMILY_KEYS ",home",
    .phases = FAMILY_PHASES | BIT(CR_PHASE_TARGET) | BIT(CR_PHASE_DARE) | BIT(CR_PHASE_MORE),
    .read_keys = cri_uno_read_keys,
    .write_keys = cri_uno_write_keys,

    .observers = cri_uno_observers,
};
