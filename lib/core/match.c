#include "core/match.h"

#include "base/shuffle.h"
#include "core/chance.h"
#include "core/state.h"

/* It takes a second lap for the first seats to see the last. */
void cri_set_playing(struct match *match, uint64_t seats)
{
    const int last = match->players - 1;
    int left = 0;
    int right = 0;

    match->playing = (uint16_t)seats;
    for (int lap = 0; lap < 2; lap++) {
        for (int seat = 0; seat <= last; seat++) {
            match->neighbor[RIGHT][seat] = (uint8_t)right;
            match->neighbor[LEFT][last - seat] = (uint8_t)left;
            right = has_bit(seats, seat) ? seat : right;
            left = has_bit(seats, last - seat) ? last - seat : left;
        }
    }
}

void cri_seat_everyone(struct match *match)
{
    match->seated = (uint16_t)(BIT(match->players) - 1);
    cri_set_playing(match, match->seated);
}

void cri_unseat(struct match *match, int seat)
{
    match->seated &= (uint16_t)~BIT(seat);
    match->out[match->out_count++] = (uint8_t)seat;
    cri_set_playing(match, match->playing & ~BIT(seat));
}

void cri_reseat(struct match *match, int seat)
{
    match->seated |= (uint16_t)BIT(seat);
    strike_from_list(match->out, &match->out_count, seat);
    cri_set_playing(match, match->playing | BIT(seat));
}

int cri_cut(const struct match *match, uint8_t *pile, int size,
            int (*worth)(const struct match *match, int card), struct events *log)
{
    uint64_t tied = match->seated;

    while (count_bits(tied) > 1 && count_bits(tied) <= size) {
        uint64_t highest = 0;
        int best = -1;
        FOR_EACH_BIT(seat, tied) {
            reveal_top(log, pile, size--, 1);
            const int card = face_in_play((const cr_state *)match, *pile++);
            tell_face_up(log, CR_EVENT_CUT, seat, card, 0);
            if (worth(match, card) > best) {
                best = worth(match, card);
                highest = 0;
            }
            if (worth(match, card) == best) {
                highest |= BIT(seat);
            }
        }
        tied = highest;
    }
    return lowest_bit(tied);
}

static void count_up(int32_t *count)
{
    *count += *count < INT32_MAX;
}

bool cri_begin_round(struct match *match, bool was_cut, struct events *log)
{
    const bool gather = was_cut || match->round > 0;

    count_up(&match->round);
    match->shuffles = 0;
    tell(log, CR_EVENT_ROUND, match->dealer, match->round);
    return gather;
}

void cri_shuffle_in_play(struct match *match, uint8_t *cards, int count)
{
    struct stream stream;

    cri_stream_open(&stream, &match->key, (uint32_t)match->round, (uint32_t)match->shuffles,
                    FOR_PLAY);
    cri_shuffle(&stream, cards, count);
    count_up(&match->shuffles);
}

/* A seat that sat out the round still has its turn to deal. */
static int next_to_deal(const struct match *match, int seat)
{
    const uint64_t later = match->seated & ~(BIT(seat + 1) - 1);

    return lowest_bit(later ? later : match->seated);
}

void cri_pass_deal(struct match *match, struct events *log)
{
    match->dealer = (int8_t)next_to_deal(match, match->dealer);
    wait_for(match, match->dealer, CR_PHASE_DEAL, log);
}

void cri_replace_dealer(struct match *match, struct events *log)
{
    if (is_in(match, match->turn)) {
        return;
    }
    if (match->dealer == CR_SEAT_NONE) {
        wait_for(match, next_to_deal(match, match->turn), CR_PHASE_DEAL, log);
    } else {
        cri_pass_deal(match, log);
    }
}

void cri_end_match(struct match *match, uint32_t winners, struct events *log)
{
    match->phase = CR_PHASE_OVER;
    match->turn = CR_SEAT_NONE;
    match->winners = (uint16_t)winners;
    FOR_EACH_BIT(seat, winners) {
        tell(log, CR_EVENT_WON, seat, 0);
    }
}
