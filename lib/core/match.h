/* What a match of any game has: seats, a phase, a dealer, a key. Each game's state starts so. */
#ifndef CRI_MATCH_H
#define CRI_MATCH_H

#include "base/chacha.h"
#include "core/events.h"

enum { LEFT, RIGHT };

/* In place of a card, or of a fact, that a view does not know. */
enum { UNSEEN = UINT8_MAX };

struct match {
    uint32_t tag; /* `STATE_TAG` plus the game */
    uint8_t players;
    int8_t viewer;
    uint8_t phase;
    int8_t turn;
    int8_t dealer;
    uint8_t out_count;
    uint16_t seated;  /* the seats that are in */
    uint16_t playing; /* those of them that are not sitting out the rest of the round */
    uint16_t winners;
    int32_t round;
    int32_t shuffles;
    uint8_t out[CR_MAX_SEATS];
    uint8_t neighbor[2][CR_MAX_SEATS]; /* the nearest playing seat to the `LEFT` or `RIGHT` */
    struct key key;
};

enum { STATE_TAG = 0x43524c00 };

static inline bool is_view(const struct match *match)
{
    return match->viewer != CR_ALL_SEEING;
}

static inline bool is_seat(const struct match *match, int seat)
{
    return seat >= 0 && seat < match->players;
}

static inline bool is_in(const struct match *match, int seat)
{
    return has_bit(match->seated, seat);
}

static inline bool is_playing(const struct match *match, int seat)
{
    return has_bit(match->playing, seat);
}

static inline int left_of(const struct match *match, int seat)
{
    return match->neighbor[LEFT][seat];
}

static inline bool is_mid_round(const struct match *match)
{
    return match->phase != CR_PHASE_DEAL && match->phase != CR_PHASE_OVER;
}

/* Takes a seat off a list of them, if it is there, and leaves a zero after the rest. */
static inline void strike_from_list(uint8_t *seats, uint8_t *count, int seat)
{
    int kept = 0;

    for (int i = 0; i < *count; i++) {
        const uint8_t listed = seats[i];
        seats[i] = 0;
        if (listed != seat) {
            seats[kept++] = listed;
        }
    }
    *count = (uint8_t)kept;
}

static inline void wait_for(struct match *match, int seat, cr_phase phase, struct events *log)
{
    match->turn = (int8_t)seat;
    match->phase = (uint8_t)phase;
    tell(log, CR_EVENT_TURN, seat, phase);
}

void cri_seat_everyone(struct match *match);
void cri_unseat(struct match *match, int seat);
void cri_reseat(struct match *match, int seat);

/* Says which of the seats that are in take part in the round. */
void cri_set_playing(struct match *match, uint64_t seats);

/* The seat that wins the cut from a pile, where `worth` says how high a card is. */
int cri_cut(const struct match *match, uint8_t *pile, int size,
            int (*worth)(const struct match *match, int card), struct events *log);

/* Counts a new round. Returns whether the deck must be gathered and shuffled for it, which is
 * always, unless it is the first and there was no cut. */
bool cri_begin_round(struct match *match, bool was_cut, struct events *log);

/* Makes the next shuffle of this round. */
void cri_shuffle_in_play(struct match *match, uint8_t *cards, int count);

void cri_pass_deal(struct match *match, struct events *log);

/* Hands the deal to the left if the seat that was to make it has gone. */
void cri_replace_dealer(struct match *match, struct events *log);

void cri_end_match(struct match *match, uint32_t winners, struct events *log);

#endif
