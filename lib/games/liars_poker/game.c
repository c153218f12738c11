/* Liar's Poker, as the rest of the library sees it. */
#include "games/liars_poker/hooks.h"

static int count_poker_moves(const cr_state *rules)
{
    return claim_count(&as_poker(rules)->rules) + MOVE_PICK + deck_size(&as_poker(rules)->rules);
}

static void clear_poker(cr_state *state)
{
    struct poker *game = edit_poker(state);

    memset(game->counts, game->rules.first_count, game->match.players);
    game->loser = CR_SEAT_NONE;
    cri_poker_forget_claims(game);
}

/* Nothing but the cards is secret. */
static void copy_bidding(const cr_state *state, cr_state *view)
{
    const struct poker *game = as_poker(state);
    struct poker *known = edit_poker(view);

    known->last_claim = game->last_claim;
    known->challenger = game->challenger;
    known->loser = game->loser;
    memcpy(known->counts, game->counts, sizeof known->counts);
    memcpy(known->claims, game->claims, sizeof known->claims);
}

static int count_of_seat(const cr_state *state, int seat)
{
    return as_poker(state)->counts[seat];
}

static const struct status poker_refusals[] = {
    {CR_ERR_CLAIM_TOO_WEAK, "claim_too_weak", "a claim must be stronger than the last"},
    {CR_ERR_PICK_PAST_FAN, "pick_past_fan", "the fan does not have that many cards"},
};

static const struct bot poker_bots[] = {
    {.name = "eager",
     .help = "Challenges one time in three, and else makes the smallest raise.",
     .choose = cri_poker_choose_eagerly,
     .find_short_cut = cri_poker_eager_short_cut,
     .policy = cri_poker_eager_policy},
    {.name = "odds",
     .help = "Plays by the exact odds, heeds what others have claimed, and mixes in bluffs.",
     .choose = cri_poker_choose_by_odds},
    {.name = "honest",
     .help = "As odds, but never makes a claim that it thinks is more likely false than true.",
     .choose = cri_poker_choose_honestly},
    {.name = "expert",
     .help =
         "Works out which hands lie behind each claim; expert:N sets how many deals it imagines.",
     .choose = cri_choose_by_policy,
     .policy = cri_poker_expert_policy,
     .budget = EXPERT_DEALS},
    {.name = "easy",
     .help = "Claims what its own cards make likely, and reads nothing into what others claim.",
     .choose = cri_poker_choose_simply},
    {.name = "normal",
     .help = "A fair opponent who sometimes bluffs. It plays as odds does.",
     .choose = cri_poker_choose_by_odds},
    {.name = "hard",
     .help = "Reads your claims, and thinks ahead. It plays as expert does.",
     .choose = cri_choose_by_policy,
     .policy = cri_poker_expert_policy},
};

const struct game cri_poker_game = {
    .name = "liars_poker",
    .spellings = "liars poker,liar's poker",
    .title = "Liar's Poker",
    .family = CR_GAME_LIARS_POKER,
    .preset_name = "blef",
    .preset = "low_rank=9 wild=none exact=off cards=1 loser=more suit_order=on fan=off "
              "own_jokers=on "
              "hands=single,pair,two_pair,straight,three,full_house,flush,four,straight_flush",

    .options = cri_poker_options,
    .option_count = POKER_OPTIONS,
    .rules_size = offsetof(struct poker, rules) + sizeof(struct poker_rules),
    .settle_rules = cri_poker_settle_rules,

    .card_count = POKER_FACES,
    .deck = cri_poker_deck,
    .any_deck = cri_poker_any_deck,
    .describe_card = cri_poker_describe_card,
    .is_wild = cri_poker_is_wild,

    .own_zones = {"common"},
    .clear = clear_poker,
    .count_cards = cri_poker_count_cards,
    .get_cards = cri_poker_get_cards,
    .set_cards = cri_poker_set_cards,
    .sees = cri_poker_sees,
    .copy_known = copy_bidding,
    .remembering = &cri_poker_remembering,

    .move_count = count_poker_moves,
    .describe_move = cri_poker_describe_move,
    .legal_moves = cri_poker_legal_moves,
    .mark_moves = cri_poker_mark_moves,
    .check_move = cri_poker_check_move,
    .apply = cri_poker_apply,
    .timeout_move = cri_poker_timeout_move,
    .refusals = poker_refusals,
    .refusal_count = COUNT_OF(poker_refusals),

    .apply_host_move = cri_poker_leave,

    .score = count_of_seat,
    .score_name = "count",
    .dealer_leads = true,

    .read_card = cri_poker_read_card,
    .write_card = cri_poker_write_card,
    .read_move = cri_poker_read_move,
    .write_move = cri_poker_write_move,
    .card_examples = "As, Td, 2c or ace of spades",
    .move_examples = "K, KK33, 5-9, 5-Th, 5xK, four kings, challenge, deal or pick0",
    .sentence = cri_poker_sentence,
    .card_article = "the",

    .keys = "common,counts,claims,challenger,loser_seat",
    .phases = BIT(CR_PHASE_DEAL) | BIT(CR_PHASE_PICK) | BIT(CR_PHASE_BID) | BIT(CR_PHASE_OVER),
    .usual_phase = CR_PHASE_BID,
    .read_seating = cri_poker_read_seating,
    .read_keys = cri_poker_read_keys,
    .write_keys = cri_poker_write_keys,

    .bots = poker_bots,
    .bot_count = COUNT_OF(poker_bots),
    .default_bot = "odds",
    .strongest_bot = "expert",
    .observers = cri_poker_observers,
    .observer_count = POKER_OBSERVERS,
};
