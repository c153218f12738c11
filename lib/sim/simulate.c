/* Playing a range of an experiment's games, and adding them up. */
#include "core/decks.h"
#include "core/places.h"
#include "sim/counting.h"
#include "sim/experiment.h"

/* What the games played so far on one deal came to. */
struct deal_totals {
    uint64_t moves;
    uint64_t counts[CR_COUNTS];
    uint8_t bot_wins[CR_MAX_SEATS];
    uint8_t seat_wins[CR_MAX_SEATS];
};

/* Kept apart, so that other games pay nothing for memories, counts or the room that they take. */
APART static uint32_t play_watched_game(const cr_experiment *experiment, const struct bot *bots,
                                        struct dice dice, cr_state *state, int32_t *counts)
{
    cr_memory room[CR_MAX_SEATS];
    const struct recollection kept = cri_start_recollection(bots, state, room);
    uint32_t moves = 0;

    for (; moves < experiment->max_moves && state->match.phase != CR_PHASE_OVER; moves++) {
        const cr_seat_move next = cri_ask_bots(state, bots, &kept, &dice);
        cri_witness_move(&kept, state, next.seat, next.move);
        if (experiment->choices & CR_EXPERIMENT_KEEP_COUNTS) {
            cri_apply_and_count(state, next.seat, next.move, counts);
        } else {
            game_of(state)->apply(state, next.seat, next.move, NULL);
        }
    }
    return moves;
}

static uint32_t play_game(const cr_experiment *experiment, uint64_t number, int rotation,
                          cr_state *state, struct shared_decks *decks, int32_t *counts)
{
    static const struct recollection no_memories;
    const struct game *game = game_of(state);
    const struct bot *bots = seated_bots(experiment, rotation);
    struct dice dice = dice_of_game(experiment, number);
    uint32_t moves = 0;

    if (experiment->needs_events) {
        return play_watched_game(experiment, bots, dice, state, counts);
    }
    for (;; moves++) {
        if (experiment->short_cut) {
            moves +=
                experiment->short_cut(state, bots, &dice, decks, experiment->max_moves - moves);
        }
        if (moves == experiment->max_moves || state->match.phase == CR_PHASE_OVER) {
            return moves;
        }
        const cr_seat_move next = cri_ask_bots(state, bots, &no_memories, &dice);
        game->apply(state, next.seat, next.move, NULL);
    }
}

/* Adds to a deal's total, and returns how much its square grew. */
static uint64_t count_win(uint8_t *wins)
{
    return 2 * (uint64_t)(*wins)++ + 1;
}

static void add_game(const cr_state *state, uint32_t moves, int rotation, struct deal_totals *deal,
                     cr_totals *totals)
{
    const struct match *match = &state->match;
    int places[CR_MAX_SEATS] = {0};

    if (match->phase == CR_PHASE_OVER) {
        cri_find_places(state, places);
    }
    totals->games++;
    totals->unfinished += match->phase != CR_PHASE_OVER;
    totals->shared += (match->winners & (match->winners - 1)) != 0;
    totals->rounds += (uint64_t)match->round;
    totals->moves += moves;
    totals->moves_squared += (2 * deal->moves + moves) * moves;
    deal->moves += moves;
    for (int seat = 0; seat < match->players; seat++) {
        const int bot = seat - rotation + (seat < rotation ? match->players : 0);
        totals->bot_scores[bot] += (uint64_t)game_of(state)->score(state, seat);
        totals->bot_places[bot] += (uint64_t)places[seat];
        totals->seat_places[seat] += (uint64_t)places[seat];
    }
    FOR_EACH_BIT(seat, match->winners) {
        const int bot = seat - rotation + (seat < rotation ? match->players : 0);
        totals->seat_wins[seat]++;
        totals->seat_wins_squared[seat] += count_win(&deal->seat_wins[seat]);
        totals->bot_wins[bot]++;
        totals->bot_wins_squared[bot] += count_win(&deal->bot_wins[bot]);
    }
}

static void add_counts(const int32_t *counts, struct deal_totals *deal, cr_totals *totals)
{
    for (int kind = 0; kind < CR_COUNTS; kind++) {
        const uint64_t count = (uint64_t)counts[kind];
        totals->counts[kind] += count;
        totals->counts_squared[kind] += (2 * deal->counts[kind] + count) * count;
        deal->counts[kind] += count;
    }
}

static cr_game_row row_of(const cr_state *state, uint64_t game, uint32_t moves,
                          const int32_t *counts)
{
    cr_game_row row = {game, state->match.winners, (uint32_t)state->match.round, moves, {0}, {0}};

    for (int seat = 0; seat < state->match.players; seat++) {
        row.scores[seat] = game_of(state)->score(state, seat);
    }
    memcpy(row.counts, counts, sizeof row.counts);
    return row;
}

void cri_simulate(const cr_experiment *experiment, uint64_t first, uint64_t end, cr_totals *totals,
                  cr_game_row *rows)
{
    const int players = experiment->table.match.players;
    const uint64_t deal_size = games_on_a_deal(experiment);
    uint64_t game = first - first % deal_size;
    int rotation = (int)(game % (uint64_t)players);
    cr_totals earlier = {0};

    /* A range that starts within a deal plays that deal's earlier games too, uncounted: the
     * squares can only be made to add up by knowing how they went. */
    for (uint64_t deal = first / deal_size; game < end; deal++) {
        struct deal_totals so_far = {0};
        struct shared_decks decks;
        cr_state start;
        decks.rounds = 0;
        cri_start_deal(experiment, deal, &start);
        for (uint64_t left = deal_size; left > 0 && game < end; left--, game++) {
            cr_totals *sums = game < first ? &earlier : totals;
            int32_t counts[CR_COUNTS] = {0};
            cr_state state = start;
            const uint32_t moves = play_game(experiment, game, rotation, &state, &decks, counts);
            add_game(&state, moves, rotation, &so_far, sums);
            if (experiment->choices & CR_EXPERIMENT_KEEP_COUNTS) {
                add_counts(counts, &so_far, sums);
            }
            if (rows && game >= first) {
                rows[game - first] = row_of(&state, game, moves, counts);
            }
            rotation = rotation + 1 < players ? rotation + 1 : 0;
        }
    }
}
