/* Making a batch from its settings. */
#include <stdlib.h>

#include "batch/slot.h"
#include "output.h"
#include "text/reader.h"

static bool is_in_range(struct reader *reader, const char *key, int64_t number, int low, int high)
{
    return (number >= low && number <= high) ||
           cri_fail(reader, CR_ERR_RANGE, NULL, key, "%s must be from %d to %d", key, low, high);
}

static bool check_settings(struct reader *reader, const cr_batch_settings *settings)
{
    return is_in_range(reader, "slots", settings->slots, 1, CR_MAX_SLOTS) &&
           is_in_range(reader, "max_moves", settings->max_moves, 1, HIGHEST_MOVE_CAP) &&
           is_in_range(reader, "version", settings->version, 1, CR_OBSERVATION_VERSION) &&
           is_in_range(reader, "on_illegal", settings->on_illegal, 0, CR_ILLEGAL_FORFEIT) &&
           is_in_range(reader, "reserved", settings->reserved, 0, 0);
}

static bool read_bots(struct reader *reader, const cr_rules *rules, const char *const *names,
                      struct bot *bots)
{
    const cr_game game = cr_rules_game(rules);

    for (int seat = 0; names && seat < cr_rules_players(rules); seat++) {
        if (names[seat] && !cri_read_bot(game, names[seat], &bots[seat])) {
            return cri_open_string(reader, names[seat], NULL) &&
                   cri_refuse_bot(reader, game, whole_text(reader));
        }
    }
    return true;
}

static void set_up(cr_batch *batch, const cr_state *rules, const cr_batch_settings *settings,
                   const cr_seed *seed)
{
    struct stream stream;

    cri_empty_table(rules, &batch->table);
    batch->game = game_of(rules);
    cri_find_encoding(rules, settings->version, &batch->encoding);
    batch->key = cri_key_from_seed(seed);
    cri_stream_open(&stream, &batch->key, 0, 0, FOR_BOTS);
    batch->luck = stream_word(&stream);
    for (int seat = 0; seat < rules->match.players; seat++) {
        batch->learners |= (uint32_t)!batch->bots[seat].choose << seat;
    }
    batch->max_moves = settings->max_moves;
    batch->forfeits = settings->on_illegal == CR_ILLEGAL_FORFEIT;
    batch->count = settings->slots;
    for (uint32_t number = 0; number < settings->slots; number++) {
        batch->slots[number].number = number;
        cri_slot_start(batch, &batch->slots[number]);
    }
}

cr_status cr_batch_new(const cr_rules *rules, const cr_batch_settings *settings,
                       const cr_seed *seed, cr_batch **batch, cr_error *error)
{
    const cr_status status = seed && batch ? CHECK_SIZED(settings) : CR_ERR_NULL;
    struct bot bots[CR_MAX_SEATS] = {{0}};
    struct reader reader;

    if (!cri_open_string(&reader, "", error) || !cri_require(&reader, status) ||
        !cri_require(&reader, check_state(as_state(rules))) || !check_settings(&reader, settings) ||
        !read_bots(&reader, rules, settings->bots, bots)) {
        return cri_close(&reader, error);
    }
    cr_batch *made = calloc(1, sizeof *made + settings->slots * sizeof *made->slots);
    if (made) {
        memcpy(made->bots, bots, sizeof bots);
        set_up(made, as_state(rules), settings, seed);
        *batch = made;
    }
    cri_require(&reader, made ? CR_OK : CR_ERR_MEMORY);
    return cri_close(&reader, error);
}

void cr_batch_free(cr_batch *batch)
{
    free(batch);
}
