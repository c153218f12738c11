#include "games/liars_poker/expert/bidding.h"

#include "core/view.h"
#include "games/liars_poker/odds/odds.h"

void cri_finish_ladder(struct rung *ladder, int count)
{
    float best = 0;
    float room = 0;

    for (int i = count - 1; i >= 0; i--) {
        ladder[i].best_above = best;
        ladder[i].room_above = room;
        best = ladder[i].odds > best ? ladder[i].odds : best;
        room += ladder[i].odds;
    }
}

/* 1.19 is the fourth root of 2, so this counts 12 for each halving of the odds. */
static uint8_t step_of(double odds, int cards)
{
    int distance = 0;

    for (; odds < 1 && distance < UINT8_MAX - 3; distance += 3) {
        odds *= 1.19;
    }
    return (uint8_t)(distance / cards);
}

void cri_open_bidding(const struct poker *game, struct bidding *bidding)
{
    const int claims = claim_count(&game->rules);
    struct knowledge knowledge;
    double odds[MAX_CLAIMS];
    cr_state view;

    cri_view((const cr_state *)game, CR_SPECTATOR, &view);
    cri_knowledge_of(as_poker(&view), CR_SEAT_NONE, &knowledge);
    cri_odds_from(&game->rules, &knowledge, 0, odds);
    for (cr_move claim = 0; claim < claims; claim++) {
        cri_demand_of(&game->rules, claim, &bidding->demands[claim]);
        bidding->ladder[claim].odds = (float)odds[claim];
        bidding->demands[claim].step = step_of(odds[claim], bidding->demands[claim].cards);
    }
    bidding->claim_count = claims;
    cri_finish_ladder(bidding->ladder, claims);
}

static void describe_table(const struct poker *game, int maker, float *features)
{
    const struct poker_rules *rules = &game->rules;
    const float table = (float)cards_on_table(game);
    const int wilds = most_of_a_rank(rules) - rules->decks * SUITS;

    features[F_ALWAYS] = 1;
    features[F_TABLE_SIZE] = squash(table, 8);
    features[F_SHARE_OF_DECK] = table / (float)deck_size(rules);
    features[F_WILDS_EXPECTED] = squash(features[F_SHARE_OF_DECK] * (float)wilds, 1);
    features[F_FEW_SEATS] = 1 / (float)(count_bits(game->match.seated) - 1);
    features[F_MAKERS_SIZE] = squash(game->sizes[maker], 3);
    features[F_MAKERS_SHARE] = (float)game->sizes[maker] / table;
    features[F_NEXT_SEATS_SHARE] = (float)game->sizes[left_of(&game->match, maker)] / table;
}

static void describe_kind(const struct demand *demand, const struct rung *rung, float *features)
{
    features[F_CARDS] = 2 * squash(demand->cards, 5);
    features[F_IS_EXACT] = demand->is_exact;
    features[F_IS_SUITED] = (float)(demand->outline >> SUITED_FACES != 0);
    features[F_IS_RUN] = (float)(demand->need_count > 2);
    features[F_HAS_TWO_NEEDS] = (float)(demand->need_count == 2);
    features[F_PUBLIC_ODDS] = rung->odds;
    features[F_PUBLIC_LONG_ODDS] = squash(rung->odds, 0.05F);
    features[F_BEST_PUBLIC_ODDS_ABOVE] = rung->best_above;
    features[F_PUBLIC_ROOM_ABOVE] = squash(rung->room_above, 3);
}

static void describe_place(const struct poker *game, const struct bidding *bidding, cr_move claim,
                           int age, float *features)
{
    const cr_move before = bidding->heard[age + 1].move;
    const cr_move weakest = cri_next_claim(&game->rules, before);
    const int skipped = claim > weakest ? claim - weakest : 0;
    const struct rung *ladder = bidding->ladder;

    features[F_IS_OPENING] = (float)(before == CR_MOVE_NONE);
    features[F_CLAIMS_BEFORE] = squash((float)(bidding->heard_count - age - 1), 2);
    features[F_IS_WEAKEST] = (float)(skipped == 0);
    features[F_CLAIMS_SKIPPED] = squash((float)skipped, 10);
    features[F_PUBLIC_ROOM_SKIPPED] =
        squash(ladder[claim - skipped].room_above - ladder[claim].room_above, 3);
}

static void describe_likeness(const struct bidding *bidding, cr_move claim, int age, int maker,
                              float *features)
{
    enum { LAST, MAKERS, OTHERS, SOURCES };
    uint64_t outlines[SOURCES] = {0};

    for (int older = age + 1; older < bidding->heard_count; older++) {
        const struct heard_claim *heard = &bidding->heard[older];
        const int source = older == age + 1 ? LAST : heard->maker == maker ? MAKERS : OTHERS;
        outlines[source] |= bidding->demands[heard->move].outline;
    }
    for (int source = 0; source < SOURCES; source++) {
        const int shared = count_bits(outlines[source] & bidding->demands[claim].outline);
        features[F_LIKE_THE_LAST + source] = 2 * squash((float)shared, 4);
    }
}

void cri_describe_in_public(const struct poker *game, const struct bidding *bidding, cr_move claim,
                            int age, float features[PUBLIC_FEATURES])
{
    const int maker = age == UNMADE ? game->match.turn : bidding->heard[age].maker;

    describe_table(game, maker, features);
    describe_kind(&bidding->demands[claim], &bidding->ladder[claim], features);
    describe_place(game, bidding, claim, age, features);
    describe_likeness(bidding, claim, age, maker, features);
}

void cri_hear_bidding(const struct poker *game, const struct network *reader,
                      struct bidding *bidding)
{
    struct heard_claim *heard = bidding->heard;
    int count = 0;

    heard[0].move = game->last_claim;
    for (int seat = game->match.turn; count < MOST_HEARD && heard[count].move != CR_MOVE_NONE;
         count++) {
        heard[count].maker = seat = previous_in_round(game, seat);
        heard[count + 1].move = claim_before(game, heard[count].move);
    }
    bidding->reader = reader;
    bidding->heard_count = count;
    for (int age = 0; age < count; age++) {
        float features[PUBLIC_FEATURES];

        cri_describe_in_public(game, bidding, heard[age].move, age, features);
        heard[age].reading = (struct units){{0}};
        cri_feed_units(reader, PUBLIC_FEATURES, features, &heard[age].reading);
    }
}
