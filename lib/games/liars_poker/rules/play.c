/* Claiming, challenging and leaving. */
#include "games/liars_poker/hooks.h"

static void set_count(struct poker *game, int seat, int count, struct events *log)
{
    tell_score(log, seat, count, count - game->counts[seat]);
    game->counts[seat] = (uint8_t)count;
}

static void put_out(struct poker *game, int seat, bool has_left, struct events *log)
{
    set_count(game, seat, 0, log);
    cri_unseat(&game->match, seat);
    tell(log, CR_EVENT_OUT, seat, has_left);
}

static void lose_round(struct poker *game, int seat, struct events *log)
{
    const bool gains = game->rules.loser == LOSER_HAS_MORE;
    const int count = game->counts[seat] + (gains ? 1 : -1);

    game->loser = (int8_t)seat;
    if (count == 0 || (gains && count > game->rules.count_limit)) {
        put_out(game, seat, false, log);
    } else {
        set_count(game, seat, count, log);
    }
}

static bool end_if_alone(struct match *match, struct events *log)
{
    const bool is_alone = count_bits(match->seated) == 1;

    if (is_alone) {
        cri_end_match(match, match->seated, log);
    }
    return is_alone;
}

static void show_hands(const struct poker *game, struct events *log)
{
    const uint8_t *card = game->cards;

    for (int seat = 0; log && seat < game->match.players; seat++) {
        for (int i = 0; i < game->sizes[seat]; i++) {
            tell_face_up(log, CR_EVENT_SHOWN, seat, *card++, 0);
        }
    }
}

static void challenge(struct poker *game, int challenger, struct events *log)
{
    const int maker = game->match.neighbor[RIGHT][challenger];
    const struct claim claim = cri_claim_of(&game->rules, game->last_claim);
    struct tally table = {0};

    game->challenger = (int8_t)challenger;
    tell_pair(log, CR_EVENT_CHALLENGED, challenger, maker, 0);
    show_hands(game, log);
    cri_add_to_tally(&game->rules, game->cards, cards_in_hands(game), &table);
    if (cri_claim_holds(&game->rules, &claim, &table)) {
        tell_pair(log, CR_EVENT_VERDICT, challenger, maker, false);
        lose_round(game, challenger, log);
    } else {
        tell_pair(log, CR_EVENT_VERDICT, maker, challenger, true);
        lose_round(game, maker, log);
    }
    if (!end_if_alone(&game->match, log)) {
        cri_pass_deal(&game->match, log);
    }
}

void cri_poker_apply(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct poker *game = edit_poker(state);
    const int past_claims = move - claim_count(&game->rules);

    if (past_claims < 0) {
        add_claim(game, move);
        tell(log, CR_EVENT_CLAIMED, seat, move);
        wait_for(&game->match, left_of(&game->match, seat), CR_PHASE_BID, log);
    } else if (past_claims == MOVE_CHALLENGE) {
        challenge(game, seat, log);
    } else if (past_claims == MOVE_DEAL) {
        cri_poker_deal(state, log);
    } else {
        cri_poker_pick(game, seat, past_claims - MOVE_PICK, log);
    }
}

/* Nobody paid to see these hands, so they go under the pile face down. */
static void void_round(struct poker *game, struct events *log)
{
    const size_t held = (size_t)cards_in_hands(game);
    const size_t piled = (size_t)deck_size(&game->rules) - held;
    uint8_t hands[CR_MAX_CARDS];

    cri_poker_forget_claims(game);
    tell(log, CR_EVENT_VOIDED, CR_SEAT_NONE, 0);
    memcpy(hands, game->cards, held);
    memmove(game->cards, game->cards + held, piled);
    memcpy(game->cards + piled, hands, held);
    for (int seat = 0; seat < game->match.players; seat++) {
        if (game->sizes[seat] > 0) {
            tell(log, CR_EVENT_RETURNED, seat, game->sizes[seat]);
        }
        game->sizes[seat] = 0;
    }
}

/* The game has no other move for a host. */
void cri_poker_leave(cr_state *state, int seat, cr_move move, struct events *log)
{
    struct poker *game = edit_poker(state);
    const bool is_void = is_mid_round(&game->match);

    (void)move;
    put_out(game, seat, true, log);
    if (is_void) {
        void_round(game, log);
    }
    if (!end_if_alone(&game->match, log)) {
        (is_void ? cri_pass_deal : cri_replace_dealer)(&game->match, log);
    }
}
