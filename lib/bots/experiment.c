#include "bots/experiment.h"

#include <stdlib.h>

#include "output.h"
#include "text/text.h"

bool cri_refuse_bot(struct reader *reader, cr_game game, struct span name)
{
    char list[128];
    char buffer[128];
    struct writer names = WRITER_ON(list);
    struct writer wanted = WRITER_ON(buffer);

    for (int index = 0; cr_bot_name(game, index); index++) {
        cri_put(&names, cr_bot_name(game, index));
        cri_put(&names, ",");
    }
    cri_put_alternatives(&wanted, cri_written(&names));
    const char *word = cri_quote(reader, name);
    cri_fail(reader, CR_ERR_NO_SUCH_BOT, NULL, "bots", "%s has no bot '%s'; choose %s%s",
             cr_game_name(game), word, cri_written(&wanted),
             strchr(word, ':') ? ", and only search takes :N, from 1 to 1000000" : "");
    return false;
}

static bool read_bots(struct reader *reader, const cr_rules *rules, struct bot *bots)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    const int players = cr_rules_players(rules);
    struct phrase name;
    int count = 0;

    for (; cri_next_phrase(&cursor, WHOLE_PHRASE, &name); count++) {
        struct bot bot;
        if (!cri_find_bot(cr_rules_game(rules), name.text, &bot)) {
            return cri_refuse_bot(reader, cr_rules_game(rules), name.span);
        }
        if (count < players) {
            bots[count] = bots[count + players] = bot;
        }
    }
    return count == players ||
           cri_fail(reader, CR_ERR_RANGE, NULL, "bots",
                    "players=%d needs one bot for each seat, not %d", players, count);
}

static void set_up(cr_experiment *experiment, const cr_state *rules, const cr_seed *seed)
{
    struct match *match = &experiment->table.match;
    struct stream stream;

    cri_empty_table(rules, &experiment->table);
    match->dealer = (int8_t)(game_of(rules)->dealer_leads ? 0 : match->players - 1);
    match->turn = match->dealer;
    for (int bot = 0; bot < match->players; bot++) {
        experiment->has_short_cut |= experiment->bots[bot].choose == cri_uno_choose_eagerly;
    }
    experiment->key = cri_key_from_seed(seed);
    cri_stream_open(&stream, &experiment->key, 0, 0, FOR_BOTS);
    experiment->luck = stream_word(&stream);
}

cr_status cr_experiment_new(const cr_rules *rules, const char *bots, const cr_seed *seed,
                            uint32_t max_moves, cr_experiment **experiment, cr_error *error)
{
    cr_experiment planned = {.max_moves = max_moves};
    struct reader reader;

    if (!cri_open_string(&reader, bots, error) ||
        !cri_require(&reader, seed && experiment ? check_state(as_state(rules)) : CR_ERR_NULL) ||
        !read_bots(&reader, rules, planned.bots)) {
        return cri_close(&reader, error);
    }
    if (max_moves < 1 || max_moves > HIGHEST_MOVE_CAP) {
        cri_fail(&reader, CR_ERR_RANGE, NULL, "max_moves", "max_moves must be from 1 to %d",
                 HIGHEST_MOVE_CAP);
        return cri_close(&reader, error);
    }
    set_up(&planned, as_state(rules), seed);
    cr_experiment *made = malloc(sizeof *made);
    if (made) {
        memcpy(made, &planned, sizeof *made);
        *experiment = made;
    }
    cri_require(&reader, made ? CR_OK : CR_ERR_MEMORY);
    return cri_close(&reader, error);
}

void cr_experiment_free(cr_experiment *experiment)
{
    free(experiment);
}

void cri_start_deal(const cr_experiment *experiment, uint64_t deal, cr_state *state)
{
    struct stream stream;

    cri_stream_open(&stream, &experiment->key, (uint32_t)(deal >> 32), (uint32_t)deal, FOR_DEAL);
    const struct key key = cri_stream_key(&stream);
    memcpy(state, &experiment->table, sizeof *state);
    cri_start_match(state, &key);
}

cr_status cr_experiment_start(const cr_experiment *experiment, uint64_t game, cr_state *state)
{
    if (!experiment || !state) {
        return CR_ERR_NULL;
    }
    cri_start_deal(experiment, game / experiment->table.match.players, state);
    return CR_OK;
}

static void write_record(struct writer *writer, const cr_experiment *experiment, uint64_t game)
{
    const struct bot *bots = seated_bots(experiment, (int)(game % experiment->table.match.players));
    struct dice dice = dice_of_game(experiment, game);
    cr_state state;

    cr_experiment_start(experiment, game, &state);
    cri_write_rules(writer, &state);
    cri_write_seed(writer, &state.match.key);
    cri_write_seat(writer, "dealer", state.match.dealer);
    cri_put(writer, "\nmoves\n");
    for (uint32_t moves = 0; moves < experiment->max_moves && state.match.phase != CR_PHASE_OVER;
         moves++) {
        const cr_seat_move next = cri_ask_bots(&state, bots, &dice);
        if (next.seat != state.match.turn) {
            cri_put_number(writer, next.seat);
            cri_put(writer, ":");
        }
        cri_write_move(writer, &state, next.move, CR_STYLE_SHORT);
        cri_put(writer, "\n");
        game_of(&state)->apply(&state, next.seat, next.move, NULL);
    }
}

cr_status cr_experiment_record(const cr_experiment *experiment, uint64_t game, char *text,
                               size_t capacity, size_t *length)
{
    struct writer counter = {NULL, 0, 0};

    if (!experiment || !is_buffer(text, capacity, length)) {
        return CR_ERR_NULL;
    }
    write_record(&counter, experiment, game);
    *length = counter.length;
    if (counter.length >= capacity) {
        return CR_ERR_BUFFER;
    }
    struct writer writer = {text, capacity, 0};
    write_record(&writer, experiment, game);
    cri_written(&writer);
    return CR_OK;
}
