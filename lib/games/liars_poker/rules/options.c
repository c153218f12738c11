/* Liar's Poker's options. A save lists them in this order, and a default can never change. */
#include "games/liars_poker/hooks.h"
#include "text/fields.h"
#include "text/words.h"

enum { MOST_CARDS = 26, MOST_CARDS_BY_DEFAULT = 11 };

#define POKER_RULE(field) STORED_IN(struct poker, rules.field)

/* In the order of the `CR_CLAIM_` constants. */
#define KINDS "single,pair,two_pair,three,straight,flush,full_house,four,straight_flush,many"

const struct option cri_poker_options[] = {
    {"players", STORED_IN(struct poker, match.players), NUMBER(2, CR_MAX_SEATS, ""), "4",
     "How many seats the table has."},
    {"decks", POKER_RULE(decks), NUMBER(1, MAX_DECKS, ""), "1",
     "How many decks are shuffled together."},
    {"low_rank", POKER_RULE(low_rank), NUMBER(DEUCE, 9, ""), "2",
     "Lower ranks are left out of the deck. Above 2, there are no deuces to be wild."},
    {"cards", POKER_RULE(cards), NUMBER(1, MOST_CARDS, "auto"), "auto",
     "Each seat's cards at the start; auto runs from 9 for two seats to 3 for seven or more."},
    {"loser", POKER_RULE(loser), CHOICE("fewer,more"), "fewer",
     "The loser of a round has one card fewer and is out at none, or has one more."},
    {"max_cards", POKER_RULE(max_cards), NUMBER(1, MOST_CARDS, "auto"), "auto",
     "With loser=more, a seat above this is out; auto shares out the deck, to at most 11."},
    {"wild", POKER_RULE(wild), CHOICE("deuces,none"), "deuces",
     "Which cards, besides jokers, stand for any other."},
    {"exact", POKER_RULE(exact), SWITCH, "on",
     "A claim is false if a rank that it names has more natural cards than it says."},
    {"hands", POKER_RULE(hands), LIST(KINDS, ",", 0, 0, NULL),
     "single,pair,two_pair,three,straight,full_house,four,straight_flush,many",
     "The kinds of hand that may be claimed, weakest first."},
    {"long_runs", POKER_RULE(long_runs), SWITCH, "on", "A run may be longer than five cards."},
    {"ace_low", POKER_RULE(ace_low), SWITCH, "off",
     "Ace to 5 is the weakest run. Needs low_rank=2."},
    {"suit_order", POKER_RULE(suit_order), SWITCH, "off",
     "Claims that are otherwise equal rank clubs, diamonds, hearts, spades."},
    {"fan", POKER_RULE(fan), SWITCH, "on",
     "A seat's last card is picked blind from the fanned pile."},
    {"jokers", POKER_RULE(jokers), NUMBER(0, MOST_EXTRAS, ""), "0",
     "How many jokers are added to the deck. Each is wild."},
    {"own_jokers", POKER_RULE(own_jokers), SWITCH, "off",
     "A joker counts only if the claim's maker holds it, or it is a common card."},
    {"blanks", POKER_RULE(blanks), NUMBER(0, MOST_EXTRAS, ""), "0",
     "How many cards that count for nothing are added to the deck."},
    {"common_cards", POKER_RULE(common_cards), NUMBER(0, MOST_EXTRAS, ""), "0",
     "How many cards are dealt face up each round. They count for every claim."},
    {"flush", POKER_RULE(flush), CHOICE("suit,top"), "suit",
     "A flush names only its suit, or its top card too. The latter needs flush in hands."},
};

static void work_out_counts(struct poker_rules *rules, int players)
{
    static const uint8_t dealt_to[] = {[2] = 9, [3] = 7, [4] = 6, [5] = 5, [6] = 4, [7] = 3};
    const int share = (suited_cards(rules) - rules->common_cards) / players;
    const int usual_limit = share < MOST_CARDS_BY_DEFAULT ? share : MOST_CARDS_BY_DEFAULT;

    rules->first_count = rules->cards ? rules->cards : dealt_to[players < 7 ? players : 7];
    rules->count_limit = (uint8_t)(rules->max_cards ? rules->max_cards : usual_limit);
}

static bool check_deck_size(struct fields *fields, const struct poker_rules *rules)
{
    const bool do_jokers_fit = suited_cards(rules) + rules->jokers <= CR_MAX_CARDS;
    const char *key = do_jokers_fit ? "blanks" : "jokers";

    return deck_size(rules) <= CR_MAX_CARDS ||
           cri_conflict(fields, key, "decks",
                        "%s=%d with decks=%d makes a deck of %d cards, and the most is %d", key,
                        do_jokers_fit ? rules->blanks : rules->jokers, rules->decks,
                        deck_size(rules), CR_MAX_CARDS);
}

/* `key` is the option that lets a seat have `count` cards. */
static bool check_room_for_common(struct fields *fields, const struct poker_rules *rules,
                                  int players, const char *key, int count)
{
    return players * count + rules->common_cards <= deck_size(rules) ||
           cri_conflict(fields, "common_cards", key,
                        "common_cards=%d with %s=%d and players=%d needs more than the %d cards in "
                        "the deck",
                        rules->common_cards, key, count, players, deck_size(rules));
}

static bool check_counts(struct fields *fields, const struct poker_rules *rules, int players)
{
    const int deck = deck_size(rules);

    if (players * rules->first_count > deck) {
        return cri_conflict(fields, "cards", "players",
                            "cards=%d with players=%d deals more than the %d in the deck",
                            rules->first_count, players, deck);
    }
    if (!check_room_for_common(fields, rules, players, "cards", rules->first_count)) {
        return false;
    }
    if (rules->loser == LOSER_HAS_FEWER) {
        return !rules->max_cards || cri_conflict(fields, "max_cards", "loser",
                                                 "a number for max_cards needs loser=more");
    }
    if (players * rules->count_limit > deck) {
        return cri_conflict(fields, "max_cards", "players",
                            "max_cards=%d with players=%d can deal more than the %d in the deck",
                            rules->count_limit, players, deck);
    }
    if (!check_room_for_common(fields, rules, players, "max_cards", rules->count_limit)) {
        return false;
    }
    return rules->first_count <= rules->count_limit ||
           cri_conflict(fields, "cards", "max_cards", "cards=%d is more than max_cards=%d",
                        rules->first_count, rules->count_limit);
}

static bool number_claims(struct fields *fields, struct poker_rules *rules)
{
    uint64_t listed = 0;

    for (int entry = 0; entry < CLAIM_KINDS; entry++) {
        const int kind = rules->hands[entry].choice - 1;
        if (kind >= 0 && has_bit(listed, kind)) {
            const struct choice name = cri_choice_at(KINDS, kind);
            return cri_refuse(fields, CR_ERR_BAD_VALUE, "hands", "hands lists %.*s twice",
                              name.length, name.text);
        }
        listed |= kind >= 0 ? BIT(kind) : 0;
        const int claims = kind >= 0 ? cri_claims_of_kind(rules, kind) : 0;
        rules->first_claim[entry + 1] = (uint16_t)(rules->first_claim[entry] + claims);
    }
    if (!listed) {
        return cri_refuse(fields, CR_ERR_BAD_VALUE, "hands", "hands leaves no claim to make");
    }
    const char *other_key = rules->wild == WILD_NONE ? "wild" : "low_rank";
    return claim_count(rules) > 0 ||
           cri_conflict(fields, "hands", other_key,
                        "hands=many leaves no claim to make: there is one deck, and by the option "
                        "%s no card is wild",
                        other_key);
}

static bool lists_kind(const struct poker_rules *rules, int kind)
{
    for (int entry = 0; entry < CLAIM_KINDS; entry++) {
        if (rules->hands[entry].choice - 1 == kind) {
            return true;
        }
    }
    return false;
}

/* Only jokers and ranked flushes can take the claims past `CR_MAX_MOVES` or `CR_MAX_CLAIM_PARTS`.
 */
static bool check_claim_limits(struct fields *fields, const struct poker_rules *rules)
{
    if (claim_count(rules) > MAX_CLAIMS) {
        const char *key = rules->jokers ? "jokers" : "flush";
        return cri_conflict(fields, key, "hands",
                            "the options %s and hands give %d claims with decks=%d, and the most "
                            "is %d",
                            key, claim_count(rules), rules->decks, MAX_CLAIMS);
    }
    return most_of_a_rank(rules) <= CR_MAX_CLAIM_PARTS || !lists_kind(rules, CR_CLAIM_MANY) ||
           cri_conflict(fields, "jokers", "decks",
                        "jokers=%d with decks=%d lets a claim of many name %d cards, and the most "
                        "is %d",
                        rules->jokers, rules->decks, most_of_a_rank(rules), CR_MAX_CLAIM_PARTS);
}

bool cri_poker_settle_rules(struct fields *fields, cr_state *rules)
{
    struct poker_rules *options = &edit_poker(rules)->rules;

    if (options->ace_low && options->low_rank != DEUCE) {
        return cri_conflict(fields, "ace_low", "low_rank", "ace_low=on needs low_rank=2");
    }
    if (options->flush == FLUSH_BY_TOP && !lists_kind(options, CR_CLAIM_FLUSH)) {
        return cri_conflict(fields, "flush", "hands", "flush=top needs flush in hands");
    }
    /* Without jokers it means nothing, so it must not tell two sets of rules apart. */
    options->own_jokers = options->own_jokers && options->jokers > 0;
    work_out_counts(options, rules->match.players);
    return check_deck_size(fields, options) &&
           check_counts(fields, options, rules->match.players) && number_claims(fields, options) &&
           check_claim_limits(fields, options);
}
