#include "games/liars_poker/expert/ranges.h"

static void hold_in_every_lane(struct holding *holding, int row)
{
    FOR_EACH_LANE(lane) {
        holding->rows[row][lane]++;
    }
}

void cri_hold_own_hand(const struct poker *view, struct holding *hand)
{
    const uint8_t *cards = view->cards + hand_start(view, view->match.turn);

    memset(hand, 0, sizeof *hand);
    for (int i = 0; i < view->sizes[view->match.turn]; i++) {
        hold_in_every_lane(hand, cri_row_of_card(&view->rules, cards[i]));
    }
    cri_total_holding(hand);
}

static void weigh_deals(const struct bidding *bidding, int own_seat, struct deals *deals)
{
    float readings[LANES] = {0};

    for (int age = 0; age < bidding->heard_count; age++) {
        if (bidding->heard[age].maker != own_seat) {
            cri_read_clues(bidding, age, &deals->clues[age], readings);
        }
    }
    FOR_EACH_LANE(lane) {
        deals->likelihood[lane] = deals->weight[lane] * exponential(readings[lane]);
    }
}

void cri_imagine_deals(const struct poker *view, const struct bidding *bidding,
                       const struct stock *stock, struct dice *dice, struct deals *deals)
{
    const int own_seat = view->match.turn;
    const int last_seat = previous_in_round(view, own_seat);
    struct holding *hand = &deals->next_hand;
    uint8_t drawn[CR_MAX_CARDS][LANES];
    int dealt = 0;

    cri_hold_own_hand(view, &deals->table);
    for (int i = cards_in_hands(view); i < cards_on_table(view); i++) {
        const int row = cri_row_of_card(&view->rules, view->cards[i]);
        hold_in_every_lane(&deals->table, row == JOKER_ROW ? WILD_ROW : row);
    }
    cri_draw_hands(stock, dice, drawn, deals->weight);

    /* Going to the right ends with the next seat, whose hand is kept. */
    for (int seat = last_seat; seat != own_seat; seat = previous_in_round(view, seat)) {
        memset(hand, 0, sizeof *hand);
        for (const int end = dealt + view->sizes[seat]; dealt < end; dealt++) {
            FOR_EACH_LANE(lane) {
                hand->rows[drawn[dealt][lane]][lane]++;
                deals->table.rows[drawn[dealt][lane]][lane]++;
            }
        }
        cri_total_holding(hand);
        cri_find_clues(bidding, seat, hand, deals->clues);
        if (seat == last_seat) {
            memcpy(deals->last_makers_jokers, hand->rows[JOKER_ROW], LANES);
        }
    }
    cri_total_holding(&deals->table);
    weigh_deals(bidding, own_seat, deals);
}
