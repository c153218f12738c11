/* UNO, as the rest of the library sees it. */
#include "games/uno/rules/rules.h"

static int count_uno_moves(const cr_state *rules)
{
    (void)rules;
    return UNO_MOVES;
}

static void clear_uno(cr_state *state)
{
    edit_uno(state)->color = CR_COLOR_NONE;
    settle_card(edit_uno(state), NULL);
}

static int score_in_uno(const cr_state *state, int seat)
{
    return as_uno(state)->scores[seat];
}

static int partner_in_uno(const cr_state *state, int seat)
{
    return partner_of(as_uno(state), seat);
}

static const struct bot uno_bots[] = {
    {"eager", "Plays a random card if it can, never as a bluff, and else draws.",
     cri_uno_choose_eagerly, cri_uno_eager_short_cut, 0},
    {"heuristic", "Plays by rules of thumb: stays in its long colour and saves its wilds.",
     cri_uno_choose_by_rule, NULL, 0},
    {"search",
     "Plays each move out on samples of what it cannot see; search:N sets how many games.",
     cri_uno_choose_by_search, NULL, 4000},
};

const struct game cri_uno_game = {
    .name = "uno",
    .spellings = "uno",
    .title = "UNO",
    .family = CR_GAME_UNO,

    .options = cri_uno_options,
    .option_count = UNO_OPTIONS,
    .rules_size = offsetof(struct uno, rules) + sizeof(struct uno_rules),
    .settle_rules = cri_uno_settle_rules,

    .card_count = UNO_FACES,
    .deck = cri_uno_deck,
    .any_deck = cri_uno_any_deck,
    .describe_card = cri_uno_describe_card,
    .is_wild = cri_uno_is_wild,

    .own_zones = {"discard"},
    .clear = clear_uno,
    .count_cards = cri_uno_count_cards,
    .get_cards = cri_uno_get_cards,
    .set_cards = cri_uno_set_cards,
    .sees = cri_uno_sees,

    .copy_known = cri_uno_copy_known,
    .knows_own_moves = cri_uno_knows_own_moves,
    .fill_secrets = cri_uno_fill_secrets,

    .move_count = count_uno_moves,
    .describe_move = cri_uno_describe_move,
    .legal_moves = cri_uno_legal_moves,
    .mark_moves = cri_uno_mark_moves,
    .check_move = cri_uno_check_move,
    .apply = cri_uno_apply,
    .timeout_move = cri_uno_timeout_move,
    .refusals = cri_uno_refusals,
    .refusal_count = UNO_REFUSALS,

    .offers = cri_uno_offers,
    .check_host_move = cri_uno_check_host_move,
    .apply_host_move = cri_uno_apply_host_move,

    .has_interruptions = cri_uno_has_interruptions,
    .interrupters = cri_uno_interrupters,
    .early_move = CR_UNO_CALL,

    .score = score_in_uno,
    .standing = cri_uno_standing,
    .partner = partner_in_uno,
    .score_name = "score",

    .read_card = cri_uno_read_card,
    .write_card = cri_uno_write_card,
    .read_move = cri_uno_read_move,
    .write_move = cri_uno_write_move,
    .card_examples = "R5, GS, W4, red 5 or wild draw four",
    .move_examples = "R5, blue draw two, draw, pass, green, challenge, uno or catch2",
    .sentence = cri_uno_sentence,
    .is_news = cri_uno_is_news,

    .keys =
        "discard,color,direction,scores,pending,exposed,drawn,player,prior_color,bluff,called,home",
    .phases = BIT(CR_PHASE_DEAL) | BIT(CR_PHASE_PLAY) | BIT(CR_PHASE_DRAWN) | BIT(CR_PHASE_TARGET) |
              BIT(CR_PHASE_DARE) | BIT(CR_PHASE_COLOR) | BIT(CR_PHASE_RESPOND) |
              BIT(CR_PHASE_OVER) | BIT(CR_PHASE_MORE),
    .usual_phase = CR_PHASE_PLAY,
    .read_seating = cri_uno_read_seating,
    .read_keys = cri_uno_read_keys,
    .write_keys = cri_uno_write_keys,

    .bots = uno_bots,
    .bot_count = COUNT_OF(uno_bots),
    .default_bot = "heuristic",
    .strongest_bot = "search",
    .observers = cri_uno_observers,
    .observer_count = UNO_OBSERVERS,
};
