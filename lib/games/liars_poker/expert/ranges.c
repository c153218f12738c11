/* Each lane is a Metropolis chain: it swaps two cards, and is apt to swap them back if the claims
 * heard have become less likely. */
#include "games/liars_poker/expert/ranges.h"

enum { SWAPS_BETWEEN_DEALS = 10, DEALS_TO_SETTLE = 4 };

/* Puts the same cards into a holding in every lane. */
static void hold_known(struct ranges *ranges, int holder, const uint8_t *cards, int count)
{
    for (int i = 0; i < count; i++) {
        FOR_EACH_LANE(lane) {
            hold_card(&ranges->holdings[holder], lane, ranges->rows_of[cards[i]], 1);
        }
    }
}

static void seat_holders(struct ranges *ranges, const struct poker *game, int first_seat,
                         int known_seat)
{
    int seat = previous_in_round(game, first_seat);

    memset(ranges->holder_at, UNDEALT, sizeof ranges->holder_at);
    for (int order = 0; order < ranges->seats; order++, seat = left_of(&game->match, seat)) {
        const int holder = smaller(order, OTHER_SEATS);

        hold_known(ranges, holder, game->cards + cards_in_hands(game), game->common_size);
        if (seat == known_seat) {
            hold_known(ranges, holder, game->cards + hand_start(game, seat), game->sizes[seat]);
        } else {
            memset(ranges->holder_at + ranges->dealt, holder, game->sizes[seat]);
            ranges->dealt += game->sizes[seat];
        }
    }
}

/* Puts a card at a random place among those so far, so that the whole ends up shuffled. */
static void shuffle_in(struct ranges *ranges, int card)
{
    const int last = ranges->card_count++;

    FOR_EACH_LANE(lane) {
        const int place = roll_below(&ranges->dice, last + 1);
        ranges->cards[last][lane] = ranges->cards[place][lane];
        ranges->cards[place][lane] = (uint8_t)card;
    }
}

static void add_face(struct ranges *ranges, int card, int known)
{
    const struct card_rows rows = cri_rows_of_card(ranges->rules, card);
    const int copies = copies_in_deck(ranges->rules, card);

    ranges->rows_of[card] = rows;
    ranges->deck[rows.face] += (uint8_t)copies;
    ranges->deck[rows.rank] += (uint8_t)copies;
    ranges->deck[rows.suit] += (uint8_t)copies;
    for (int copy = known; copy < copies; copy++) {
        shuffle_in(ranges, card);
    }
}

void cri_open_ranges(struct ranges *ranges, const struct poker *game, int first_seat,
                     int known_seat)
{
    uint8_t known[CARD_CODES] = {0};

    memset(ranges, 0, sizeof *ranges);
    ranges->rules = &game->rules;
    ranges->dice.state = scramble((uint64_t)game->match.round + 1);
    ranges->seats = count_bits(game->match.seated);
    for (int i = cards_in_hands(game); i < cards_on_table(game); i++) {
        known[game->cards[i]]++;
    }
    for (int i = 0; known_seat != CR_SEAT_NONE && i < game->sizes[known_seat]; i++) {
        known[game->cards[hand_start(game, known_seat) + i]]++;
    }
    for (int card = 0; card < POKER_FACES; card++) {
        add_face(ranges, card, known[card]);
    }
    seat_holders(ranges, game, first_seat, known_seat);
    FOR_EACH_LANE(lane) {
        ranges->likelihood[lane] = 1;
        for (int i = 0; i < ranges->card_count; i++) {
            hold_card(&ranges->holdings[ranges->holder_at[i]], lane,
                      ranges->rows_of[ranges->cards[i][lane]], 1);
        }
    }
}

static void weigh_deals(const struct ranges *ranges, float likelihood[LANES])
{
    FOR_EACH_LANE(lane) {
        likelihood[lane] = 1;
    }
    for (int i = 0; i < ranges->heard_count; i++) {
        const struct heard_claim *heard = &ranges->heard[i];
        uint8_t fits[LANES];

        cri_fit_hands(&ranges->holdings[heard->maker], &heard->demand, fits);
        FOR_EACH_LANE(lane) {
            likelihood[lane] *= heard->likelihood[fits[lane]];
        }
    }
}

static inline void swap_places(struct ranges *ranges, int lane, int here, int there)
{
    struct holding *giver = &ranges->holdings[ranges->holder_at[here]];
    struct holding *taker = &ranges->holdings[ranges->holder_at[there]];
    const uint8_t given = ranges->cards[here][lane];
    const uint8_t taken = ranges->cards[there][lane];
    const struct card_rows given_rows = ranges->rows_of[given];
    const struct card_rows taken_rows = ranges->rows_of[taken];

    ranges->cards[here][lane] = taken;
    ranges->cards[there][lane] = given;
    hold_card(giver, lane, given_rows, -1);
    hold_card(giver, lane, taken_rows, 1);
    hold_card(taker, lane, taken_rows, -1);
    hold_card(taker, lane, given_rows, 1);
}

static void try_swaps(struct ranges *ranges, int here)
{
    enum { STEPS = 1 << 20 };
    int there[LANES];
    float likelihood[LANES];

    FOR_EACH_LANE(lane) {
        there[lane] = roll_below(&ranges->dice, ranges->card_count);
        swap_places(ranges, lane, here, there[lane]);
    }
    weigh_deals(ranges, likelihood);
    FOR_EACH_LANE(lane) {
        const float luck = (float)roll_below(&ranges->dice, STEPS) / STEPS;
        if (likelihood[lane] >= luck * ranges->likelihood[lane]) {
            ranges->likelihood[lane] = likelihood[lane];
        } else {
            swap_places(ranges, lane, here, there[lane]);
        }
    }
}

void cri_imagine_deals(struct ranges *ranges)
{
    for (int left = smaller(2 * ranges->dealt, SWAPS_BETWEEN_DEALS); left > 0; left--) {
        try_swaps(ranges, ranges->next_to_swap);
        ranges->next_to_swap = (ranges->next_to_swap + 1) % ranges->dealt;
    }
    for (int row = 0; row < HOLDING_ROWS; row++) {
        const uint8_t copies = ranges->deck[row];
        FOR_EACH_LANE(lane) {
            ranges->table.rows[row][lane] = copies - ranges->holdings[UNDEALT].rows[row][lane];
        }
    }
}

void cri_hear_claim(struct ranges *ranges, const struct demand *demand,
                    const float likelihood[FITS])
{
    struct heard_claim *heard = &ranges->heard[ranges->heard_count++];

    heard->demand = *demand;
    heard->maker = ranges->heard_count % ranges->seats;
    memcpy(heard->likelihood, likelihood, sizeof heard->likelihood);
    weigh_deals(ranges, ranges->likelihood);
    for (int i = 0; i < DEALS_TO_SETTLE; i++) {
        cri_imagine_deals(ranges);
    }
}

void cri_judge_claim(const struct ranges *ranges, const struct demand *demand, int turns,
                     uint8_t holds[LANES])
{
    const uint8_t *jokers = hands_after(ranges, turns)->rows[JOKER_ROW];
    uint8_t missing[LANES];

    cri_find_shortfalls(&ranges->table, demand, missing);
    FOR_EACH_LANE(lane) {
        missing[lane] = missing[lane] <= jokers[lane];
    }
    memcpy(holds, missing, LANES);
}
