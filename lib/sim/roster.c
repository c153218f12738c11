#include "sim/roster.h"

#include "core/policy.h"
#include "text/values.h"

enum { HIGHEST_BUDGET = 1000000 };

static cr_move choose_at_random(const cr_state *state, int seat, const struct bot *bot,
                                const cr_memory *memory, struct dice *dice)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = game_of(state)->legal_moves(state, seat, moves, CR_MAX_MOVES);

    (void)bot;
    (void)memory;
    return count > 0 ? moves[roll_below(dice, (int)count)] : CR_MOVE_NONE;
}

/* Every game has `random`, and then its own. */
const struct bot *cri_bot_at(const struct game *game, int index)
{
    static const struct bot random_bot = {.name = "random",
                                          .help = "Picks uniformly among the legal moves.",
                                          .choose = choose_at_random,
                                          .policy = cri_uniform_policy};

    if (index < 0 || index > game->bot_count) {
        return NULL;
    }
    return index == 0 ? &random_bot : &game->bots[index - 1];
}

bool cri_find_bot(const struct game *game, const char *name, struct bot *bot)
{
    const size_t length = strcspn(name, ":");

    for (int index = 0; index <= game->bot_count; index++) {
        *bot = *cri_bot_at(game, index);
        if (strncmp(name, bot->name, length) == 0 && bot->name[length] == '\0') {
            return name[length] == '\0' ||
                   (bot->budget > 0 &&
                    cri_is_number(name + length + 1, 1, HIGHEST_BUDGET, &bot->budget));
        }
    }
    return false;
}

bool cri_refuse_bot(struct reader *reader, const struct game *game, struct span name)
{
    const char *word = cri_quote(reader, name);
    char list[128];
    char buffer[256];
    struct writer names = WRITER_ON(list);
    struct writer wanted = WRITER_ON(buffer);

    for (int index = 0; index <= game->bot_count; index++) {
        cri_put(&names, cri_bot_at(game, index)->name);
        cri_put(&names, ",");
    }
    cri_put_alternatives(&wanted, cri_written(&names));
    for (int index = 0; strchr(word, ':') && index < game->bot_count; index++) {
        if (game->bots[index].budget > 0) {
            cri_put(&wanted, ", and only ");
            cri_put(&wanted, game->bots[index].name);
            cri_put(&wanted, " takes :N, from 1 to ");
            cri_put_number(&wanted, HIGHEST_BUDGET);
        }
    }
    return cri_fail(reader, CR_ERR_NO_SUCH_BOT, NULL, "bots", "%s has no bot '%s'; choose %s",
                    game->name, word, cri_written(&wanted));
}

bool cri_read_bot(const struct game *game, const char *text, struct bot *bot)
{
    struct reader reader;
    struct phrase name;
    struct phrase more;

    if (!cri_open_string(&reader, text)) {
        return false;
    }
    struct cursor cursor = cursor_on(&reader, whole_text(&reader));
    return cri_next_phrase(&cursor, WHOLE_PHRASE, &name) && !cri_next_phrase(&cursor, 1, &more) &&
           cri_find_bot(game, name.text, bot);
}

struct dice cri_dice_for(const cr_seed *seed, const cr_state *view)
{
    const struct key key = cri_key_from_seed(seed);
    struct stream stream;

    cri_stream_open(&stream, &key, 0, 0, FOR_BOTS);
    return (struct dice){stream_word(&stream) ^ cri_hash_state(view)};
}

cr_seat_move cri_ask_bots(const cr_state *state, const struct bot *seated,
                          const struct recollection *kept, struct dice *dice)
{
    const int turn = state->match.turn;
    int32_t seats[CR_MAX_SEATS];
    const int count = list_interrupters(state, seats);

    for (int i = 0; i < count; i++) {
        const struct bot *bot = &seated[seats[i]];
        const cr_move move =
            bot->choose(state, seats[i], bot, memory_kept_by(kept, seats[i]), dice);
        if (may_interrupt_with(state, seats[i], move)) {
            return (cr_seat_move){seats[i], move, {0}};
        }
    }
    const struct bot *bot = &seated[turn];
    return (cr_seat_move){
        turn, bot->choose(state, turn, bot, memory_kept_by(kept, turn), dice), {0}};
}
