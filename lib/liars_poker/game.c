/* Liar's Poker, as the rest of the library sees it. */
#include <string.h>

#include "liars_poker/hooks.h"

static int move_count(const cr_state *rules)
{
    return claim_count(&rules->poker.rules) + MOVE_PICK + deck_size(&rules->poker.rules);
}

static void clear(cr_state *state)
{
    struct poker *game = &state->poker;

    memset(game->counts, game->rules.first_count, game->match.players);
    game->loser = CR_SEAT_NONE;
    cri_poker_forget_claims(game);
}

/* Nothing but the cards is secret. */
static void copy_known(const cr_state *state, cr_state *view)
{
    const struct poker *game = &state->poker;
    struct poker *known = &view->poker;

    known->last_claim = game->last_claim;
    known->challenger = game->challenger;
    known->loser = game->loser;
    memcpy(known->counts, game->counts, sizeof known->counts);
    memcpy(known->claims, game->claims, sizeof known->claims);
}

/* The largest deck holds every other. */
static bool any_deck(int index, struct pile *deck)
{
    for (deck->size = 0; deck->size < MAX_DECKS * POKER_FACES;) {
        add_to_pile(deck, deck->size / MAX_DECKS);
    }
    return index == 0;
}

static void describe_card(cr_card card, cr_card_info *info)
{
    info->symbol = CR_SYMBOL_NUMBER;
    info->rank = rank_of(card);
    info->suit = suit_of(card);
}

static bool is_wild_in(const cr_state *rules, cr_card card)
{
    return is_wild_card(&rules->poker.rules, card);
}

const struct game cri_poker_game = {
    .name = "liars_poker",
    .title = "Liar's Poker",
    .family = CR_GAME_LIARS_POKER,
    .score_name = "count",
    .default_bot = "odds",
    .strongest_bot = "odds",
    .any_deck = any_deck,
    .describe_card = describe_card,
    .is_wild = is_wild_in,
    .spellings = "liars poker,liar's poker",
    .options = cri_poker_options,
    .option_count = POKER_OPTIONS,
    .preset_name = "blef",
    .preset = "low_rank=9 wild=none exact=off cards=1 loser=more suit_order=on fan=off "
              "hands=single,pair,two_pair,straight,three,full_house,flush,four,straight_flush",
    .rules_size = offsetof(struct poker, rules) + sizeof(struct poker_rules),
    .settle_rules = cri_poker_settle_rules,
    .move_count = move_count,
    .deck = cri_poker_deck,
    .describe_move = cri_poker_describe_move,

    .clear = clear,
    .count_cards = cri_poker_count_cards,
    .get_cards = cri_poker_get_cards,
    .set_cards = cri_poker_set_cards,
    .score = cr_poker_count,
    .dealer_leads = true,

    .legal_moves = cri_poker_legal_moves,
    .check_move = cri_poker_check_move,
    .apply = cri_poker_apply,
    .leave = cri_poker_leave,
    .timeout_move = cri_poker_timeout_move,

    .copy_known = copy_known,

    .keys = "counts,claims,challenger,loser_seat",
    .usual_phase = CR_PHASE_BID,
    .phases = BIT(CR_PHASE_DEAL) | BIT(CR_PHASE_PICK) | BIT(CR_PHASE_BID) | BIT(CR_PHASE_OVER),
    .faces = POKER_FACES,
    .read_card = cri_poker_read_card,
    .write_card = cri_poker_write_card,
    .read_move = cri_poker_read_move,
    .write_move = cri_poker_write_move,
    .card_examples = "As, Td, 2c or ace of spades",
    .move_examples = "K, KK33, 5-9, 5-Th, 5xK, four kings, challenge, deal or pick0",
    .score_sentence = "That left $S with $N to be dealt.",
    .read_seating = cri_poker_read_seating,
    .read_keys = cri_poker_read_keys,
    .write_keys = cri_poker_write_keys,
};
