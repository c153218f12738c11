/* Writing the cards and moves of Liar's Poker, in short and in English. */
#include "games/liars_poker/text/reading.h"

static void put_rank(struct writer *writer, const char *before, const char *names, int rank)
{
    cri_put(writer, before);
    cri_put_choice(writer, cri_choice_at(names, rank - DEUCE));
}

static void put_suit(struct writer *writer, const char *before, int suit)
{
    cri_put(writer, before);
    cri_put_choice(writer, cri_choice_at(SUIT_WORDS, suit));
}

static void put_letters(struct writer *writer, int rank, int count)
{
    while (count-- > 0) {
        cri_put_letter(writer, RANK_LETTERS[rank - DEUCE]);
    }
}

void cri_poker_write_card(struct writer *writer, const struct game *game, cr_card card, int style)
{
    (void)game;
    if (!is_suited(card)) {
        cri_put_choice(writer, cri_choice_at(UNSUITED_CARDS, card - CR_POKER_JOKER));
    } else if (style == CR_STYLE_SHORT) {
        put_letters(writer, rank_of(card), 1);
        cri_put_letter(writer, SUIT_LETTERS[suit_of(card)]);
    } else {
        put_rank(writer, "", RANK_FIGURES, rank_of(card));
        put_suit(writer, " of ", suit_of(card));
    }
}

void cri_write_short_claim(struct writer *writer, const struct claim *claim)
{
    if (claim->kind == CR_CLAIM_FLUSH) {
        cri_put(writer, "flush-");
        put_letters(writer, claim->rank, is_ranked_flush(claim));
    } else if (claim->kind == CR_CLAIM_MANY) {
        cri_put_number(writer, claim->cards);
        cri_put(writer, "x");
        put_letters(writer, claim->rank, 1);
    } else if (is_run(claim->kind)) {
        put_letters(writer, claim->second_rank, 1);
        cri_put(writer, "-");
        put_letters(writer, claim->rank, 1);
    } else {
        const int pair = claim->second_rank == CR_RANK_NONE ? 0 : 2;
        put_letters(writer, claim->rank, claim->cards - pair);
        put_letters(writer, claim->second_rank, pair);
    }
    if (claim->suit != CR_SUIT_NONE) {
        cri_put_letter(writer, SUIT_LETTERS[claim->suit]);
    }
}

static const char *article_for(int rank)
{
    return rank == 8 || rank == CR_RANK_ACE ? "an " : "a ";
}

static void write_english_claim(struct writer *writer, const struct claim *claim)
{
    switch (claim->kind) {
    case CR_CLAIM_SINGLE:
        put_rank(writer, article_for(claim->rank), RANK_WORDS, claim->rank);
        break;
    case CR_CLAIM_PAIR:
        put_rank(writer, "pair of ", RANK_PLURALS, claim->rank);
        break;
    case CR_CLAIM_TWO_PAIR:
    case CR_CLAIM_FULL_HOUSE:
        put_rank(writer, "", RANK_PLURALS, claim->rank);
        put_rank(writer, claim->kind == CR_CLAIM_TWO_PAIR ? " and " : " full of ", RANK_PLURALS,
                 claim->second_rank);
        break;
    case CR_CLAIM_FLUSH:
        if (is_ranked_flush(claim)) {
            put_rank(writer, "", RANK_WORDS, claim->rank);
            cri_put(writer, "-high ");
        }
        put_suit(writer, "flush in ", claim->suit);
        break;
    case CR_CLAIM_STRAIGHT:
    case CR_CLAIM_STRAIGHT_FLUSH:
        put_rank(writer, "", RANK_FIGURES, claim->second_rank);
        put_rank(writer, " to ", RANK_FIGURES, claim->rank);
        if (claim->suit != CR_SUIT_NONE) {
            put_suit(writer, " of ", claim->suit);
        }
        break;
    default:
        if (claim->cards <= 10) {
            put_rank(writer, "", RANK_WORDS, claim->cards);
        } else {
            cri_put_number(writer, claim->cards);
        }
        put_rank(writer, " ", RANK_PLURALS, claim->rank);
    }
}

/* What makes a claim's English name fit after "claimed". */
static const char *const spoken_titles[CR_CLAIM_MANY + 1] = {
    [CR_CLAIM_PAIR] = "a ",
    [CR_CLAIM_TWO_PAIR] = "two pair, ",
    [CR_CLAIM_STRAIGHT] = "a straight from ",
    [CR_CLAIM_FLUSH] = "a ",
    [CR_CLAIM_FULL_HOUSE] = "a full house, ",
    [CR_CLAIM_STRAIGHT_FLUSH] = "a straight flush from ",
};

void cri_poker_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style)
{
    const int past_claims = move - claim_count(&as_poker(rules)->rules);

    if (past_claims < 0) {
        const struct claim claim = cri_claim_of(&as_poker(rules)->rules, move);
        if (style == STYLE_SPOKEN && spoken_titles[claim.kind]) {
            cri_put(writer,
                    is_ranked_flush(&claim) ? article_for(claim.rank) : spoken_titles[claim.kind]);
        }
        (style == CR_STYLE_SHORT ? cri_write_short_claim : write_english_claim)(writer, &claim);
    } else if (past_claims < MOVE_PICK) {
        cri_put_choice(writer, cri_choice_at(POKER_WORD_MOVES, past_claims));
    } else {
        cri_put(writer, style == CR_STYLE_SHORT ? "pick" : "pick ");
        cri_put_number(writer, past_claims - MOVE_PICK);
    }
}

void cri_poker_describe_move(const cr_state *rules, cr_move move, cr_move_info *info)
{
    const int past_claims = move - claim_count(&as_poker(rules)->rules);

    if (past_claims < 0) {
        info->kind = CR_KIND_CLAIM;
    } else if (past_claims < MOVE_PICK) {
        info->kind = past_claims == MOVE_CHALLENGE ? CR_KIND_CHALLENGE : CR_KIND_DEAL;
    } else {
        info->kind = CR_KIND_PICK;
        info->place = past_claims - MOVE_PICK;
    }
}
