/* UNO, as the rest of the library sees it. */
#include "uno/hooks.h"
#include "uno/table.h"

static int move_count(const cr_state *rules)
{
    (void)rules;
    return UNO_MOVES;
}

static void deck(const cr_state *rules, struct pile *cards)
{
    cards->size = cri_uno_list_deck(rules->uno.rules.deck, cards->cards);
}

static void clear(cr_state *state)
{
    state->uno.color = CR_COLOR_NONE;
    settle(&state->uno, NULL);
}

static bool any_deck(int index, struct pile *cards)
{
    cards->size = cri_uno_list_deck(index, cards->cards);
    return index < DECK_CLASSIC;
}

static void describe_card(cr_card card, cr_card_info *info)
{
    static const int8_t actions[][2] = {
        {CR_SYMBOL_SKIP, -1},    {CR_SYMBOL_REVERSE, -1}, {CR_SYMBOL_DRAW, 2},
        {CR_SYMBOL_WILD, -1},    {CR_SYMBOL_DRAW, 4},     {CR_SYMBOL_SWAP, -1},
        {CR_SYMBOL_SHUFFLE, -1}, {CR_SYMBOL_CUSTOM, 1},   {CR_SYMBOL_CUSTOM, 2},
        {CR_SYMBOL_CUSTOM, 3},
    };
    const int rank = cr_uno_card_rank(card);
    const int action = is_wild(card) ? card - CR_UNO_WILD + 3 : rank - CR_UNO_SKIP;

    info->symbol = action < 0 ? CR_SYMBOL_NUMBER : actions[action][0];
    info->number = action < 0 ? rank : actions[action][1];
    info->rank = rank;
    info->color = face_of(card)->color;
    info->points = face_of(card)->points;
}

static bool is_wild_in(const cr_state *rules, cr_card card)
{
    (void)rules;
    return is_wild(card);
}

const struct game cri_uno_game = {
    .name = "uno",
    .title = "UNO",
    .family = CR_GAME_UNO,
    .score_name = "score",
    .default_bot = "heuristic",
    .strongest_bot = "search",
    .any_deck = any_deck,
    .describe_card = describe_card,
    .is_wild = is_wild_in,
    .spellings = "uno",
    .options = cri_uno_options,
    .option_count = UNO_OPTIONS,
    .rules_size = offsetof(struct uno, rules) + sizeof(struct uno_rules),
    .settle_rules = cri_uno_settle_rules,
    .move_count = move_count,
    .deck = deck,
    .describe_move = cri_uno_describe_move,

    .clear = clear,
    .count_cards = cri_uno_count_cards,
    .get_cards = cri_uno_get_cards,
    .set_cards = cri_uno_set_cards,
    .score = cr_uno_score,

    .legal_moves = cri_uno_legal_moves,
    .check_move = cri_uno_check_move,
    .apply = cri_uno_apply,
    .leave = cri_uno_leave,
    .interrupters = cri_uno_interrupters,
    .timeout_move = cri_uno_timeout_move,

    .copy_known = cri_uno_copy_known,
    .knows_own_moves = cri_uno_knows_own_moves,
    .fill_secrets = cri_uno_fill_secrets,

    .keys = "discard,color,direction,scores,pending,exposed,drawn,player,prior_color,bluff",
    .usual_phase = CR_PHASE_PLAY,
    .phases = BIT(CR_PHASE_DEAL) | BIT(CR_PHASE_PLAY) | BIT(CR_PHASE_DRAWN) | BIT(CR_PHASE_TARGET) |
              BIT(CR_PHASE_DARE) | BIT(CR_PHASE_COLOR) | BIT(CR_PHASE_RESPOND) | BIT(CR_PHASE_OVER),
    .faces = UNO_FACES,
    .read_card = cri_uno_read_card,
    .write_card = cri_uno_write_card,
    .read_move = cri_uno_read_move,
    .write_move = cri_uno_write_move,
    .card_examples = "R5, GS, W4, red 5 or wild draw four",
    .move_examples = "R5, blue draw two, draw, pass, green, challenge, uno or catch2",
    .score_sentence = "$S scored $D, for a total of $V.",
    .read_keys = cri_uno_read_keys,
    .write_keys = cri_uno_write_keys,
};
