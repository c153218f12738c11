#include "games/liars_poker/expert/drawing.h"

#include "games/liars_poker/expert/features.h"

/* Hands that are rarer than this are drawn less often than the rest. */
static const float rare = 0.015F;

bool cri_is_helper(const struct demand *claim, int row)
{
    bool is_named = false;

    for (int i = 0; i < claim->need_count && is_suited(row); i++) {
        is_named |= claim->rows[i] == row || claim->rows[i] == RANK_ROWS + rank_of(row) ||
                    claim->rows[i] == SUIT_ROWS + suit_of(row);
    }
    return is_named || row == WILD_ROW || row == JOKER_ROW;
}

static void list_unseen(const struct poker *view, const struct demand *last_claim,
                        struct stock *stock)
{
    struct pile *unseen = &stock->unseen;
    uint8_t seen[CARD_CODES] = {0};

    for (int i = 0; i < cards_on_table(view); i++) {
        seen[view->cards[i]]++;
    }
    unseen->size = 0;
    stock->helpers = 0;
    for (int card = 0; card < POKER_FACES; card++) {
        for (int copy = seen[card]; copy < copies_in_deck(&view->rules, card); copy++) {
            const int row = cri_row_of_card(&view->rules, card);

            add_to_pile(unseen, row);
            if (last_claim && cri_is_helper(last_claim, row)) {
                unseen->cards[unseen->size - 1] = unseen->cards[stock->helpers];
                unseen->cards[stock->helpers++] = (uint8_t)row;
            }
        }
    }
}

/* The chance of each number of helpers in a fair hand, which is built up a card at a time. */
static void find_fair_chances(const struct stock *stock, float *chances)
{
    chances[0] = 1;
    for (int drawn = 0; drawn < stock->hand_size; drawn++) {
        chances[drawn + 1] = 0;
        for (int held = drawn; held >= 0; held--) {
            const float helps =
                (float)(stock->helpers - held) / (float)(stock->unseen.size - drawn);
            chances[held + 1] += chances[held] * helps;
            chances[held] *= 1 - helps;
        }
    }
}

void cri_take_stock(const struct poker *view, const struct demand *last_claim, struct stock *stock)
{
    float chances[CR_MAX_CARDS + 1];
    float total = 0;

    list_unseen(view, last_claim, stock);
    stock->hand_size = view->sizes[previous_in_round(view, view->match.turn)];
    stock->wanted = cards_in_hands(view) - view->sizes[view->match.turn];
    find_fair_chances(stock, chances);
    for (int held = 0; held <= stock->hand_size; held++) {
        total += squash(chances[held], rare);
    }
    for (int held = 0; held <= stock->hand_size; held++) {
        stock->shares[held] = squash(chances[held], rare) / total;
        stock->weights[held] = (chances[held] + rare) * total;
    }
}

/* Brings a card from between two places to the first of them. */
static inline void pick_card(uint8_t *cards, int first, int end, struct dice *dice)
{
    const int pick = first + roll_below(dice, end - first);
    const uint8_t card = cards[pick];

    cards[pick] = cards[first];
    cards[first] = card;
}

/* Puts the cards that are wanted at the start, with so many helpers in the last maker's hand. */
static inline void draw_lane(const struct stock *stock, int held, uint8_t *cards, struct dice *dice)
{
    const int size = stock->unseen.size;
    int at = 0;

    memcpy(cards, stock->unseen.cards, (size_t)size);
    for (; at < held; at++) {
        pick_card(cards, at, stock->helpers, dice);
    }
    for (int other = stock->helpers; at < stock->hand_size; at++, other++) {
        pick_card(cards, other, size, dice);
        const uint8_t card = cards[other];
        cards[other] = cards[at];
        cards[at] = card;
    }
    for (; at < stock->wanted; at++) {
        pick_card(cards, at, size, dice);
    }
}

/* The lanes take their numbers of helpers from evenly spaced marks along the shares. */
void cri_draw_hands(const struct stock *stock, struct dice *dice, uint8_t drawn[][LANES],
                    double weights[LANES])
{
    const int most = smaller(stock->helpers, stock->hand_size);
    struct dice own_dice = {roll_word(dice)};
    float mark = (float)roll_below(&own_dice, LANES) / (LANES * LANES);
    int held = 0;
    uint8_t cards[CR_MAX_CARDS];

    FOR_EACH_LANE(lane) {
        while (held < most && mark >= stock->shares[held]) {
            mark -= stock->shares[held++];
        }
        mark += 1.0F / LANES;
        weights[lane] = stock->weights[held];
        draw_lane(stock, held, cards, &own_dice);
        for (int i = 0; i < stock->wanted; i++) {
            drawn[i][lane] = cards[i];
        }
    }
}
