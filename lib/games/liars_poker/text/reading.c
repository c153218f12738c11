/* Reading the cards and moves of Liar's Poker. */
#include "games/liars_poker/text/reading.h"

/* "As", or with its suit first, "SA", as RLCard has it. No suit's letter is also a rank's. */
static cr_card card_in_one_word(const char *word)
{
    const int first_suit = cri_take_suit_letter(&word);
    const int rank = cri_take_rank_letter(&word);
    const int suit = first_suit >= 0 ? first_suit : cri_take_suit_letter(&word);

    return rank < 0 || suit < 0 || *word ? CR_CARD_NONE : CR_POKER_CARD(rank, suit);
}

bool cri_poker_read_card(const struct game *game, const char *words, struct reading *reading)
{
    (void)game;
    reading->card = card_in_one_word(words);
    if (reading->card != CR_CARD_NONE) {
        return true;
    }
    take(&words, "the");
    const int unsuited = cri_find_choice(UNSUITED_CARDS, words);
    if (unsuited >= 0) {
        reading->card = CR_POKER_JOKER + unsuited;
        return true;
    }
    const int rank = cri_take_rank(&words);
    if (rank < 0) {
        return false;
    }
    if (!*words) {
        return cri_explain(reading, "is not a card: it lacks a suit, as in %cs",
                           RANK_LETTERS[rank - DEUCE]);
    }
    take(&words, "of");
    const int suit = cri_take_suit(&words);
    reading->card = CR_POKER_CARD(rank, suit);
    reading->grip = GRIP_FIRM;
    return suit >= 0 && !*words;
}

cr_status cri_poker_read_move(const cr_state *rules, const char *words, struct reading *reading)
{
    const struct poker_rules *options = &as_poker(rules)->rules;
    const int word = cri_find_choice(POKER_WORD_MOVES, words);
    const char *rest = words;
    int place;

    if (word >= 0) {
        return found_move(reading, claim_count(options) + word);
    }
    struct claim claim = cri_read_short_claim(words);
    if (claim.kind >= 0) {
        return found_move(reading, cri_move_of(options, &claim));
    }
    if (cri_find_choice("check,call,bs,bs!,liar,liar!", words) >= 0) {
        return found_move(reading, claim_count(options) + MOVE_CHALLENGE);
    }
    if (cri_take_numbered(&rest, "pick", &place) && !*rest) {
        const bool exists = place < deck_size(options);
        return found_move(reading,
                          exists ? claim_count(options) + MOVE_PICK + place : CR_MOVE_NONE);
    }
    claim = cri_read_spoken_claim(options, words, reading);
    return claim.kind < 0 ? CR_ERR_SYNTAX : found_move(reading, cri_move_of(options, &claim));
}
