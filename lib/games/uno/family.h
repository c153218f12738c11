/* What the descriptors of all the UNO games have in common. */
#ifndef CRI_UNO_FAMILY_H
#define CRI_UNO_FAMILY_H

#include "games/uno/hooks.h"

#define RULE(field) STORED_IN(struct uno, rules.field)

/* Rows for a table of options. */
#define OPTION_PLAYERS                                                                             \
    {                                                                                              \
        "players", STORED_IN(struct uno, match.players), NUMBER(2, UNO_SEATS, ""), "4",            \
            "How many seats the table has."                                                        \
    }
#define OPTION_HAND_SIZE                                                                           \
    {                                                                                              \
        "hand_size", RULE(hand_size), NUMBER(2, 20, ""), "7",                                      \
            "The cards dealt to each seat; at most 100 in all."                                    \
    }
#define OPTION_SCORING                                                                             \
    {                                                                                              \
        "scoring", RULE(scoring), CHOICE("winner,lowest"), "winner",                               \
            "Who goes out scores the other hands, or each adds its own and the lowest total wins." \
    }
#define OPTION_UNO_CALL                                                                            \
    {                                                                                              \
        "uno_call", RULE(uno_call), CHOICE("manual,auto,early"), "manual",                         \
            "UNO is called after the card, is called for you, or may also be called before the "   \
            "card."                                                                                \
    }
#define OPTION_UNO_PENALTY                                                                         \
    {                                                                                              \
        "uno_penalty", RULE(uno_penalty), NUMBER(1, 20, ""), "2",                                  \
            "The cards drawn by a seat that is caught."                                            \
    }
#define OPTION_DRAW_UNTIL                                                                          \
    {                                                                                              \
        "draw_until", RULE(draw_until), SWITCH, "off",                                             \
            "A seat that draws goes on until it has a card that it may play."                      \
    }
#define OPTION_MUST_PLAY                                                                           \
    {                                                                                              \
        "must_play", RULE(must_play), CHOICE("off,drawn,always"), "off",                           \
            "A drawn card that fits must be played; with always, nobody may draw who can play."    \
    }
#define OPTION_LATE_JOIN                                                                           \
    {                                                                                              \
        "late_join", RULE(late_join), SWITCH, "off", "A seat that is out may join the match."      \
    }
#define OPTION_REFEREE                                                                             \
    {                                                                                              \
        "referee", RULE(referee), SWITCH, "off", "The host may give penalties and stop a round."   \
    }
#define OPTION_TARGET(default_value)                                                               \
    {                                                                                              \
        "target", RULE(target), NUMBER(0, MAX_TARGET, ""), default_value,                          \
            "The score that ends the match. With 0, whoever goes out first wins."                  \
    }

#define FAMILY_KEYS                                                                                \
    "discard,color,direction,scores,pending,exposed,drawn,player,prior_color,bluff,called"
#define FAMILY_PHASES                                                                              \
    (BIT(CR_PHASE_DEAL) | BIT(CR_PHASE_PLAY) | BIT(CR_PHASE_DRAWN) | BIT(CR_PHASE_COLOR) |         \
     BIT(CR_PHASE_RESPOND) | BIT(CR_PHASE_OVER))

/* The number of the move `uno`, which follows the cards and the colours. */
#define CALL_AFTER(cards, colors) ((cards) + (colors) + ACT_CALL - ACT_DRAW)

/* clang-format off */
#define FAMILY_ENTRIES                                                                             \
    .family = CR_GAME_UNO,                                                                         \
    .rules_size = offsetof(struct uno, rules) + sizeof(struct uno_rules),                          \
    .deck = cri_uno_deck,                                                                          \
    .describe_card = cri_uno_describe_card,                                                        \
    .is_wild = cri_uno_is_wild,                                                                    \
    .clear = cri_uno_clear,                                                                        \
    .count_cards = cri_uno_count_cards,                                                            \
    .get_cards = cri_uno_get_cards,                                                                \
    .set_cards = cri_uno_set_cards,                                                                \
    .sees = cri_uno_sees,                                                                          \
    .knows_own_moves = cri_uno_knows_own_moves,                                                    \
    .fill_secrets = cri_uno_fill_secrets,                                                          \
    .remembering = &cri_uno_remembering,                                                           \
    .move_count = cri_uno_move_count,                                                              \
    .describe_move = cri_uno_describe_move,                                                        \
    .legal_moves = cri_uno_legal_moves,                                                            \
    .mark_moves = cri_uno_mark_moves,                                                              \
    .check_move = cri_uno_check_move,                                                              \
    .timeout_move = cri_uno_timeout_move,                                                          \
    .refusals = cri_uno_refusals,                                                                  \
    .refusal_count = UNO_REFUSALS,                                                                 \
    .offers = cri_uno_offers,                                                                      \
    .check_host_move = cri_uno_check_host_move,                                                    \
    .has_interruptions = cri_uno_has_interruptions,                                                \
    .interrupters = cri_uno_interrupters,                                                          \
    .score = cri_uno_score,                                                                        \
    .standing = cri_uno_standing,                                                                  \
    .partner = cri_uno_partner,                                                                    \
    .score_name = "score",                                                                         \
    .read_card = cri_uno_read_card,                                                                \
    .write_card = cri_uno_write_card,                                                              \
    .read_move = cri_uno_read_move,                                                                \
    .write_move = cri_uno_write_move,                                                              \
    .sentence = cri_uno_sentence,                                                                  \
    .is_news = cri_uno_is_news,                                                                    \
    .usual_phase = CR_PHASE_PLAY,                                                                  \
    .read_seating = cri_uno_read_seating,                                                          \
    .bots = cri_uno_bots,                                                                          \
    .bot_count = UNO_BOTS,                                                                         \
    .default_bot = "heuristic",                                                                    \
    .strongest_bot = "search",                                                                     \
    .observer_count = UNO_OBSERVERS
/* clang-format on */

#endif
