/* The functions of <cardrules/liars_poker.h>. */
#include "api/caller.h"
#include "base/tuning.h"
#include "games/liars_poker/memory/memory.h"
#include "games/liars_poker/odds/odds.h"

#define FIRST_END_OF_cr_claim_info suit
#define FIRST_END_OF_cr_showdown claimed

static bool is_poker(const cr_state *state)
{
    return is_of_family(state, CR_GAME_LIARS_POKER);
}

static bool is_poker_card(cr_card card)
{
    return card >= 0 && card < POKER_FACES;
}

int cr_poker_card_rank(cr_card card)
{
    return is_poker_card(card) && is_suited(card) ? rank_of(card) : CR_RANK_NONE;
}

int cr_poker_card_suit(cr_card card)
{
    return is_poker_card(card) && is_suited(card) ? suit_of(card) : CR_SUIT_NONE;
}

int cr_poker_card_is_wild(const cr_rules *rules, cr_card card)
{
    return is_poker(as_state(rules)) && is_poker_card(card) &&
           is_wild_card(&as_poker(as_state(rules))->rules, card);
}

int cr_poker_count(const cr_state *state, int seat)
{
    return is_poker(state) && is_seat(&state->match, seat) ? as_poker(state)->counts[seat] : 0;
}

int cr_poker_challenger(const cr_state *state)
{
    return is_poker(state) ? as_poker(state)->challenger : CR_SEAT_NONE;
}

int cr_poker_loser(const cr_state *state)
{
    return is_poker(state) ? as_poker(state)->loser : CR_SEAT_NONE;
}

cr_status cr_poker_claims(const cr_state *state, cr_seat_move *claims, size_t capacity,
                          size_t *count)
{
    size_t made = 0;

    if (!is_poker(state)) {
        return state_fault(state);
    }
    const struct poker *game = as_poker(state);
    for (int i = 0; i < COUNT_OF(game->claims); i++) {
        made += (size_t)count_bits(game->claims[i]);
    }
    const cr_status status = reserve(claims, capacity, count, made);
    int seat = is_mid_round(&game->match) ? game->match.turn : game->challenger;
    for (cr_move claim = game->last_claim; status == CR_OK && made > 0; claim--) {
        if (was_claimed(game, claim)) {
            seat = previous_in_round(game, seat);
            claims[--made] = (cr_seat_move){seat, claim, {0}};
        }
    }
    return status;
}

cr_status cr_poker_common(const cr_state *state, cr_card *cards, size_t capacity, size_t *count)
{
    struct pile common;

    if (!is_poker(state)) {
        return state_fault(state);
    }
    cri_poker_get_cards(state, ZONE_COMMON, &common);
    return give_cards(&common, cards, capacity, count);
}

cr_status cr_poker_showdown_cards(const cr_state *state, cr_card *cards, size_t capacity,
                                  size_t *count)
{
    struct pile pool = {0};

    if (!is_poker(state)) {
        return state_fault(state);
    }
    if (as_poker(state)->challenger != CR_SEAT_NONE) {
        cri_pool_cards(as_poker(state), last_maker(as_poker(state)), &pool);
    }
    return memchr(pool.cards, UNSEEN, (size_t)pool.size)
               ? CR_ERR_HIDDEN
               : give_cards(&pool, cards, capacity, count);
}

int cr_claim_count(const cr_rules *rules)
{
    return is_poker(as_state(rules)) ? claim_count(&as_poker(as_state(rules))->rules) : 0;
}

static cr_status check_claim(const cr_rules *rules, cr_move claim)
{
    if (!is_poker(as_state(rules))) {
        return state_fault(as_state(rules));
    }
    return claim >= 0 && claim < cr_claim_count(rules) ? CR_OK : CR_ERR_NO_SUCH_MOVE;
}

cr_status cr_claim_describe(const cr_rules *rules, cr_move claim, cr_claim_info *info)
{
    cr_status status = check_claim(rules, claim);

    if (status == CR_OK) {
        status = CHECK_SIZED(cr_claim_info, info);
    }
    if (status == CR_OK) {
        const struct claim parts = cri_claim_of(&as_poker(as_state(rules))->rules, claim);
        const cr_claim_info described = {.kind = parts.kind,
                                         .cards = parts.cards,
                                         .rank = parts.rank,
                                         .second_rank = parts.second_rank,
                                         .suit = parts.suit};
        GIVE_SIZED(info, &described);
    }
    return status;
}

cr_status cr_claim_compare(const cr_rules *rules, cr_move a, cr_move b, int32_t *order)
{
    cr_status status = order ? check_claim(rules, a) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = check_claim(rules, b);
    }
    if (status == CR_OK) {
        const struct poker_rules *options = &as_poker(as_state(rules))->rules;
        *order = (a >= cri_next_claim(options, b)) - (b >= cri_next_claim(options, a));
    }
    return status;
}

/* Copies and counts a caller's cards, which must all be in the deck at once. */
static cr_status take_cards(const cr_state *rules, const cr_card *cards, size_t count,
                            struct pile *pile, struct tally *tally)
{
    const struct poker_rules options = as_poker(rules)->rules;

    if (!cards && count > 0) {
        return CR_ERR_NULL;
    }
    if (count > (size_t)deck_size(&options)) {
        return CR_ERR_TOO_MANY_CARDS;
    }
    *tally = (struct tally){0};
    pile->size = (int)count;
    for (size_t i = 0; i < count; i++) {
        const cr_card card = cards[i];
        const int copies = is_poker_card(card) ? copies_in_deck(&options, card) : 0;
        if (RARELY(copies == 0 || tally->faces[card]++ == copies)) {
            return copies == 0 ? CR_ERR_NO_SUCH_CARD : CR_ERR_TOO_MANY_CARDS;
        }
        pile->cards[i] = (uint8_t)card;
    }
    cri_set_wilds_apart(&options, tally);
    return CR_OK;
}

cr_status cr_claim_check(const cr_rules *rules, cr_move claim, const cr_card *cards,
                         size_t card_count, int32_t *holds, cr_claim_part *parts, size_t capacity,
                         size_t *count)
{
    struct pile table;
    struct tally tally;
    cr_status status = holds ? check_claim(rules, claim) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = take_cards(as_state(rules), cards, card_count, &table, &tally);
    }
    if (status != CR_OK) {
        return status;
    }
    const struct poker_rules *options = &as_poker(as_state(rules))->rules;
    const struct claim named = cri_claim_of(options, claim);
    if (count) {
        cr_claim_part cast[CR_MAX_CLAIM_PARTS];
        const size_t cast_count = cri_explain_claim(options, &named, &table, cast);
        status = give_list(cast, cast_count, sizeof *parts, parts, capacity, count);
    }
    if (status == CR_OK) {
        *holds = cri_claim_holds(options, &named, &tally);
    }
    return status;
}

cr_status cr_claim_odds(const cr_rules *rules, cr_move claim, const cr_card *known,
                        size_t known_count, int unknown, double *odds)
{
    struct knowledge knowledge;
    struct pile cards;
    struct tally tally;
    cr_status status = odds ? check_claim(rules, claim) : CR_ERR_NULL;

    if (status == CR_OK) {
        status = take_cards(as_state(rules), known, known_count, &cards, &tally);
    }
    if (status != CR_OK) {
        return status;
    }
    const struct poker_rules *options = &as_poker(as_state(rules))->rules;
    cri_know_cards(options, &cards, cards.cards, cards.size, &knowledge);
    knowledge.unknown = unknown;
    if (unknown < 0 || unknown > knowledge.pool_size) {
        return unknown < 0 ? CR_ERR_RANGE : CR_ERR_TOO_MANY_CARDS;
    }
    *odds = cri_odds_of(options, &knowledge, claim);
    return CR_OK;
}

cr_status cr_poker_odds(const cr_state *view, double *odds, size_t capacity, size_t *count)
{
    if (!is_poker(view)) {
        return state_fault(view);
    }
    if (!is_view(&view->match)) {
        return CR_ERR_NOT_A_VIEW;
    }
    const struct poker *game = as_poker(view);
    const cr_status status = reserve(odds, capacity, count, (size_t)claim_count(&game->rules));
    if (status == CR_OK) {
        cri_odds_of_view(game, odds);
    }
    return status;
}

cr_move cr_poker_claimed(const cr_memory *memory, int seat)
{
    return check_seat_remembered(memory, CR_GAME_LIARS_POKER, seat) == CR_OK
               ? poker_notes(memory)->claimed[seat]
               : CR_MOVE_NONE;
}

cr_status cr_poker_last_showdown(const cr_memory *memory, cr_showdown *showdown)
{
    cr_status status = CHECK_SIZED(cr_showdown, showdown);

    if (status == CR_OK) {
        status = check_seat_remembered(memory, CR_GAME_LIARS_POKER, 0);
    }
    if (status != CR_OK) {
        return status;
    }
    const struct poker_notes *notes = poker_notes(memory);
    cr_showdown found = {
        .claim = notes->maker < 0 ? CR_MOVE_NONE : notes->shown_claims[notes->maker],
        .maker = notes->maker,
        .challenger = notes->challenger,
        .loser = notes->loser_seat,
    };
    for (int seat = 0; seat < CR_MAX_SEATS; seat++) {
        found.claimed[seat] = notes->shown_claims[seat];
    }
    GIVE_SIZED(showdown, &found);
    return CR_OK;
}

cr_status cr_poker_last_shown(const cr_memory *memory, int seat, cr_card *cards, size_t capacity,
                              size_t *count)
{
    const bool is_common = seat == CR_SEAT_NONE;
    const cr_status status =
        check_seat_remembered(memory, CR_GAME_LIARS_POKER, is_common ? 0 : seat);
    struct pile shown;

    if (status != CR_OK) {
        return status;
    }
    cri_poker_list_shown(memory, is_common ? SHOWN_COMMON : seat, &shown);
    return give_cards(&shown, cards, capacity, count);
}
