/* What the expert's networks are told about a claim. Each is a number of about 0 to 1.
 *
 * The weights are stored in this order, so a change here needs `./dev train`. A hand's *support*
 * for a claim is how many of the claim's cards it supplies. */
#ifndef CRI_POKER_FEATURES_H
#define CRI_POKER_FEATURES_H

enum feature {
    F_ALWAYS,

    /* The table. */
    F_TABLE_SIZE,
    F_SHARE_OF_DECK,
    F_WILDS_EXPECTED,
    F_FEW_SEATS,
    F_MAKERS_SIZE,
    F_MAKERS_SHARE,
    F_NEXT_SEATS_SHARE,

    /* The claim, and its odds for a spectator who takes no notice of the bidding. */
    F_CARDS,
    F_IS_EXACT,
    F_IS_SUITED,
    F_IS_RUN,
    F_HAS_TWO_NEEDS,
    F_PUBLIC_ODDS,
    F_PUBLIC_LONG_ODDS,
    F_BEST_PUBLIC_ODDS_ABOVE,
    F_PUBLIC_ROOM_ABOVE,

    /* Its place in the bidding. */
    F_IS_OPENING,
    F_CLAIMS_BEFORE,
    F_IS_WEAKEST,
    F_CLAIMS_SKIPPED,
    F_PUBLIC_ROOM_SKIPPED,
    F_LIKE_THE_LAST,
    F_LIKE_MAKERS_EARLIER,
    F_LIKE_OTHERS_EARLIER,
    PUBLIC_FEATURES,

    /* The bot's own hand. */
    F_PLAIN_ODDS = PUBLIC_FEATURES,
    F_OWN_SUPPORT,
    F_OWN_SHORTFALL,
    F_IS_SPOILED,
    F_OWN_WILDS,

    /* The imagined deals, which allow for the bidding. */
    F_ODDS,
    F_LONG_ODDS,
    F_BEST_ODDS_ABOVE,
    F_ROOM_ABOVE,
    F_ODDS_OF_BEST_RAISE,
    F_ODDS_OF_THE_LAST,
    F_TOPPED,
    F_HIGHEST_TRUE,
    F_NEXT_SEATS_SUPPORT,
    F_NEXT_SEATS_SUPPORT_IF_TRUE,
    F_NEXT_SEAT_KNOWS_TRUE,
    F_NEXT_SEAT_KNOWS_FALSE,
    F_NEXT_SEATS_WAY_UP,
    F_ANSWERS_DISTANCE,
    F_ANSWER_IS_TRUE,
    F_SEQUELS, /* the later claims that name all its cards, and so tempt a seat that believes it */
    F_ODDS_OF_SEQUELS,
    RAISE_FEATURES,

    /* When a challenge is weighed, the features from `F_CARDS` on come a second time. They are the
     * averages for the raises that the bot would make instead. */
    FEATURES = 2 * RAISE_FEATURES - F_CARDS
};

/* What the reader is told of a hand that may have made a claim, after the public features. */
enum clue {
    CLUE_SUPPORT,
    CLUE_IS_COMPLETE,
    CLUE_IS_SPOILED,
    CLUE_SUPPORT_FOR_PASSED, /* the same three, for the claim that it did not challenge */
    CLUE_PASSED_IS_COMPLETE,
    CLUE_PASSED_IS_SPOILED,
    CLUE_FIRST_NEED,
    CLUE_WILDS,
    CLUE_HIGHER_SET, /* the most cards of one rank above those that the claim names */
    CLUE_LOWER_SET,
    CLUE_LONGEST_SUIT,
    CLUE_DISTANCE,
    CLUE_DISTANCE_ABOVE, /* from the nearest of the later claims */
    CLUE_DISTANCE_BELOW, /* from the nearest of the raises that it skipped */
    CLUES
};

/* Brings a number from 0 up into 0 to 1, with `middle` at a half. */
static inline float squash(float number, float middle)
{
    return number / (number + middle);
}

#endif
