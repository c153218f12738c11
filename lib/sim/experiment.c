#include "sim/experiment.h"

#include "text/text.h"

static bool read_line_up(struct reader *reader, const cr_state *rules, struct bot *bots)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    const int players = rules->match.players;
    struct phrase name;
    int count = 0;

    for (; cri_next_phrase(&cursor, WHOLE_PHRASE, &name); count++) {
        struct bot bot;
        if (!cri_find_bot(game_of(rules), name.text, &bot)) {
            return cri_refuse_bot(reader, game_of(rules), name.span);
        }
        if (count < players) {
            bots[count] = bots[count + players] = bot;
        }
    }
    return count == players ||
           cri_fail(reader, CR_ERR_RANGE, NULL, "bots",
                    "players=%d needs one bot for each seat, not %d", players, count);
}

bool cri_plan_experiment(struct reader *reader, const cr_state *rules, const cr_seed *seed,
                         cr_experiment *experiment)
{
    struct match *match = &experiment->table.match;
    struct stream stream;

    if (!read_line_up(reader, rules, experiment->bots)) {
        return false;
    }
    cri_empty_table(rules, &experiment->table);
    match->dealer = (int8_t)dealer_for_seat_0(rules);
    match->turn = match->dealer;
    experiment->needs_events = (experiment->choices & CR_EXPERIMENT_KEEP_COUNTS) ||
                               cri_seats_that_remember(experiment->bots, match->players) != 0;
    for (int bot = 0; bot < match->players && !experiment->needs_events; bot++) {
        if (!experiment->short_cut && experiment->bots[bot].find_short_cut) {
            experiment->short_cut = experiment->bots[bot].find_short_cut(rules);
        }
    }
    experiment->key = cri_key_from_seed(seed);
    cri_stream_open(&stream, &experiment->key, 0, 0, FOR_BOTS);
    experiment->luck = stream_word(&stream);
    return true;
}

void cri_start_deal(const cr_experiment *experiment, uint64_t deal, cr_state *state)
{
    struct stream stream;

    cri_stream_open(&stream, &experiment->key, (uint32_t)(deal >> 32), (uint32_t)deal, FOR_DEAL);
    const struct key key = cri_stream_key(&stream);
    memcpy(state, &experiment->table, sizeof *state);
    cri_start_match(state, &key);
}

struct recollection cri_start_recollection(const struct bot *seated, const cr_state *state,
                                           cr_memory room[CR_MAX_SEATS])
{
    const struct recollection kept = {cri_seats_that_remember(seated, state->match.players), room};

    cri_start_memories(&kept, state);
    return kept;
}

void cri_write_game(struct writer *writer, const cr_experiment *experiment, uint64_t game)
{
    const struct bot *bots = seated_bots(experiment, (int)(game % experiment->table.match.players));
    struct dice dice = dice_of_game(experiment, game);
    cr_memory room[CR_MAX_SEATS];
    cr_state state;

    cri_start_deal(experiment, game / games_on_a_deal(experiment), &state);
    const struct recollection kept = cri_start_recollection(bots, &state, room);
    cri_write_rules(writer, &state);
    cri_write_seed(writer, &state.match.key);
    cri_write_seat(writer, "dealer", state.match.dealer);
    cri_put(writer, "\nmoves\n");
    for (uint32_t moves = 0; moves < experiment->max_moves && state.match.phase != CR_PHASE_OVER;
         moves++) {
        const cr_seat_move next = cri_ask_bots(&state, bots, &kept, &dice);
        if (next.seat != state.match.turn) {
            cri_put_number(writer, next.seat);
            cri_put(writer, ":");
        }
        cri_write_move(writer, &state, next.move, CR_STYLE_SHORT);
        cri_put(writer, "\n");
        cri_witness_move(&kept, &state, next.seat, next.move);
        game_of(&state)->apply(&state, next.seat, next.move, NULL);
    }
}
