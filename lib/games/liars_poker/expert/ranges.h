/* Imagining the hands of a round, as a spectator would who has heard its claims. */
#ifndef CRI_POKER_RANGES_H
#define CRI_POKER_RANGES_H

#include "base/dice.h"
#include "games/liars_poker/expert/holding.h"

/* The expert heeds so many of the latest claims. After them it needs its own hand and the next. */
enum { MOST_HEARD = 4, TURNS_AHEAD = 2 };

/* Seats are counted in order of play, from the one before the first that is heard. Those that come
 * too late to matter share a holding. */
enum { OTHER_SEATS = 1 + MOST_HEARD + TURNS_AHEAD, UNDEALT, HOLDERS };

/* A claim that was made, and how likely a hand of each fit was to make it. */
struct heard_claim {
    struct demand demand;
    int maker;
    float likelihood[FITS];
};

struct ranges {
    const struct poker_rules *rules;
    struct dice dice;
    int seats;
    int heard_count;
    struct heard_claim heard[MOST_HEARD];

    /* Each lane has an order of the unknown cards. The first `dealt` are in hands. */
    int card_count;
    int dealt;
    int next_to_swap;
    uint8_t holder_at[CR_MAX_CARDS];
    uint8_t cards[CR_MAX_CARDS][LANES];
    struct card_rows rows_of[POKER_FACES];

    float likelihood[LANES];          /* that each deal would have led to the claims heard */
    struct holding holdings[HOLDERS]; /* each hand has the common cards in it too */
    struct holding table;
    uint8_t deck[HOLDING_ROWS];
};

/* The hands of the seat that moves so many turns after the last claim heard: 0 for the next. */
static inline const struct holding *hands_after(const struct ranges *ranges, int turns)
{
    return &ranges->holdings[(1 + ranges->heard_count + turns) % ranges->seats];
}

/* Starts with nothing heard, and `first_seat` to move. Of the hands it reads only that of
 * `known_seat`, which may be no seat. */
void cri_open_ranges(struct ranges *ranges, const struct poker *game, int first_seat,
                     int known_seat);

/* The seat to move makes a claim. */
void cri_hear_claim(struct ranges *ranges, const struct demand *demand,
                    const float likelihood[FITS]);

/* Moves on to other deals. In the long run each comes up as often as the claims make it likely. */
void cri_imagine_deals(struct ranges *ranges);

/* Whether a claim holds in each deal, if it is made by the seat that `hands_after` finds. */
void cri_judge_claim(const struct ranges *ranges, const struct demand *demand, int turns,
                     uint8_t holds[LANES]);

#endif
