/* What the real hands say of each claim. Only the critic is told. */
#include "school.h"

enum { FAR = 5 };

void look_at_hands(const struct poker *game, struct round *round)
{
    const uint8_t *card = game->cards;

    memset(&round->hands, 0, sizeof round->hands);
    for (int seat = 0; seat < game->match.players; seat++) {
        for (int i = 0; i < game->sizes[seat]; i++) {
            round->hands.rows[cri_row_of_card(&game->rules, *card++)][seat]++;
        }
    }
    for (int i = 0; i < cards_on_table(game); i++) {
        round->hands.rows[cri_row_of_card(&game->rules, game->cards[i])][TABLE_LANE]++;
    }
    cri_total_holding(&round->hands);
    for (cr_move claim = 0; claim < claim_count(&game->rules); claim++) {
        uint8_t shortfalls[LANES];
        cri_find_shortfalls(&round->hands, round->hands.rows[JOKER_ROW],
                            &round->bidding.demands[claim], shortfalls);
        memcpy(round->shortfalls[claim], shortfalls, sizeof *round->shortfalls);
    }
}

static void pass_claim(const struct round *round, cr_move claim, int next, struct later *later)
{
    const bool is_true = is_true_claim(round, claim);
    const int lacks = round->shortfalls[claim][next];
    const int nearness = FAR + 1 - smaller(lacks, FAR);

    if (is_true && nearness > later->way_up) {
        later->way_up = nearness;
    }
    if (lacks != SPOILED && lacks * round->bidding.demands[claim].step <= later->answers_distance) {
        later->answers_distance = lacks * round->bidding.demands[claim].step;
        later->answer_is_true = is_true;
    }
}

void describe_for_critic(const struct round *round, const struct poker *game, cr_move claim,
                         struct later *later, float features[CRITIC_FEATURES])
{
    const int next = left_of(&game->match, game->match.turn);
    const uint8_t lacks = round->shortfalls[claim][next];

    while (later->first > claim + 1) {
        pass_claim(round, --later->first, next, later);
    }
    features[C_IS_TRUE] = (float)is_true_claim(round, claim);
    features[C_IS_TOPPED] = (float)(later->way_up > 0);
    features[C_NEXT_SEATS_SUPPORT] =
        (float)support_for(round->bidding.demands[claim].cards, lacks) / 3;
    features[C_NEXT_SEATS_SHORTFALL] = (float)smaller(lacks, FAR) / 3;
    features[C_NEXT_SEAT_KNOWS_FALSE] = (float)(lacks == SPOILED);
    features[C_NEXT_SEATS_WAY_UP] = (float)later->way_up / FAR;
    features[C_NEXT_SEATS_DISTANCE] =
        squash((float)(lacks * round->bidding.demands[claim].step), 12);
    features[C_ANSWERS_DISTANCE] = squash((float)later->answers_distance, 12);
    features[C_ANSWER_IS_TRUE] = later->answer_is_true;
    features[C_MEETS_ODDS] = (float)(round->rival == ODDS);
}
