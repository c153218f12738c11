/* UNO's options. A save lists them in this order, and a default can never change. */
#include "games/uno/family.h"
#include "text/fields.h"

enum { MOST_CARDS_DEALT = 100 };

/* In the order of the `STEP_` constants. */
#define STEPS                                                                                      \
    LIST("draw:self:N,draw:next:N,draw:target:N,draw:others:N,draw:fewest:N,"                      \
         "show:self,show:next,show:target,show:others,show:fewest,"                                \
         "swap,rotate,shuffle,reverse,skip,again,dare:next:N,dare:target:N",                       \
         "+", 1, 20,                                                                               \
         "draw:WHO:N,show:WHO,swap,rotate,shuffle,reverse,skip,again,dare:next:N,"                 \
         "dare:target:N (WHO is self/next/target/others/fewest)")

const struct option cri_uno_options[] = {
    OPTION_PLAYERS,
    {"deck", RULE(deck), CHOICE("swap,shuffle,classic"), "swap",
     "112 cards with Wild Swap Hands, the same with Wild Shuffle Hands, or the classic 108."},
    OPTION_HAND_SIZE,
    OPTION_TARGET("500"),
    OPTION_SCORING,
    {"teams", RULE(teams), SWITCH, "off",
     "Partners sit opposite, share one score and win together. Needs an even 4 or more."},
    {"opening_reverse", RULE(opening_reverse), CHOICE("right,dealer"), "right",
     "Who starts when the opening card is a Reverse: the dealer's right, or the dealer."},
    {"two_player_reverse", RULE(two_player_reverse), CHOICE("skip,plain"), "skip",
     "With two seats, a Reverse gives its player another turn, or only turns the direction."},
    {"draw_four", RULE(draw_four), CHOICE("challenge,honest,free"), "challenge",
     "A Wild Draw Four played while holding the colour can be challenged, is illegal, or is fine."},
    OPTION_UNO_CALL,
    OPTION_UNO_PENALTY,
    {"custom1", RULE(custom[0]), STEPS, "none", "What the first custom card does, step by step."},
    {"custom2", RULE(custom[1]), STEPS, "none", "What the second custom card does, step by step."},
    {"custom3", RULE(custom[2]), STEPS, "none", "What the third custom card does, step by step."},
    {"stacking", RULE(stacking), CHOICE("off,same,up,any,twos"), "off",
     "Pass a penalty on: with the same card, with the same or a Draw Four, with either, or only "
     "from Draw Two to Draw Two."},
    OPTION_DRAW_UNTIL,
    OPTION_MUST_PLAY,
    {"seven_zero", RULE(seven_zero), SWITCH, "off",
     "A 7 swaps hands with a seat of the player's choice, and a 0 passes every hand on."},
    {"jump_in", RULE(jump_in), SWITCH, "off",
     "Any seat may play the twin of a coloured top card out of turn."},
    {"opening_card", RULE(opening_card), CHOICE("any,colored,number"), "any",
     "What may start the discards: any card but a Draw Four, no wild, or only a number."},
    {"last_card", RULE(last_card), CHOICE("any,colored,number"), "any",
     "What a seat may go out on: any card, no wild, or only a number."},
    {"multi_play", RULE(multi_play), SWITCH, "off", "Cards of one number may be played together."},
    {"places", RULE(places), SWITCH, "off",
     "When a seat goes out, the others play on for second place and so on. Needs a target of 0."},
    OPTION_LATE_JOIN,
    OPTION_REFEREE,
    {"open_partners", RULE(open_partners), SWITCH, "off",
     "Partners see each other's hands. Needs teams."},
};

static bool check_steps(struct fields *fields, const struct uno_rules *rules, int custom)
{
    const char key[] = {'c', 'u', 's', 't', 'o', 'm', (char)('1' + custom), '\0'};
    const struct item *steps = rules->custom[custom];
    const uint64_t kinds = steps_on(rules, &cri_uno_side.faces[CR_UNO_WILD_CUSTOM + custom]);

    if (kinds && rules->deck == DECK_CLASSIC) {
        return cri_conflict(fields, key, "deck",
                            "%s has steps, but deck=classic has no custom cards", key);
    }
    if (has_bit(kinds, STEP_SKIP) && has_bit(kinds, STEP_AGAIN)) {
        return cri_refuse(fields, CR_ERR_BAD_VALUE, key, "%s cannot have both skip and again", key);
    }
    for (int i = 1; i < MAX_STEPS; i++) {
        if (steps[i].choice && has_bit(DARE_STEPS, steps[i - 1].choice)) {
            return cri_refuse(fields, CR_ERR_BAD_VALUE, key, "in %s a dare must be the last step",
                              key);
        }
    }
    return true;
}

/* Refuses a switch that is on while another option is not as it needs. */
static bool require_option(struct fields *fields, bool is_on, const char *key, bool is_met,
                           const char *other_key, const char *value)
{
    return !is_on || is_met ||
           cri_conflict(fields, key, other_key, "%s=on needs %s=%s", key, other_key, value);
}

static bool check_switches(struct fields *fields, const struct uno_rules *rules)
{
    const bool winner_scores = rules->scoring == SCORING_WINNER;

    return require_option(fields, rules->teams, "teams", winner_scores, "scoring", "winner") &&
           require_option(fields, rules->places, "places", !rules->teams, "teams", "off") &&
           require_option(fields, rules->places, "places", winner_scores, "scoring", "winner") &&
           require_option(fields, rules->places, "places", rules->target == 0, "target", "0") &&
           require_option(fields, rules->late_join, "late_join", !rules->teams, "teams", "off") &&
           require_option(fields, rules->open_partners, "open_partners", rules->teams, "teams",
                          "on");
}

bool cri_uno_settle_rules(struct fields *fields, cr_state *rules)
{
    const struct uno_rules *options = &as_uno(rules)->rules;
    const int players = rules->match.players;

    if (players * options->hand_size > MOST_CARDS_DEALT) {
        return cri_conflict(fields, "hand_size", "players",
                            "hand_size=%d with players=%d deals more than %d cards",
                            options->hand_size, players, MOST_CARDS_DEALT);
    }
    if (options->teams && (players < 4 || players % 2 != 0)) {
        return cri_conflict(fields, "teams", "players",
                            "teams=on needs an even table of 4 or more, not players=%d", players);
    }
    return check_switches(fields, options) && check_steps(fields, options, 0) &&
           check_steps(fields, options, 1) && check_steps(fields, options, 2);
}
