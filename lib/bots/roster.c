/* The bots by name, and asking one for a move. */
#include <cardrules/bots.h>
#include <string.h>

#include "bots/bot.h"
#include "text/values.h"

enum { MOST_PLAYOUTS = 1000000 };

struct entry {
    const char *name;
    const char *help;
    struct bot bot; /* one with a budget takes another after a colon */
    cr_game game;   /* `CR_GAME_NONE` if it plays them all */
};

static const struct entry roster[] = {
    {"random", "Picks uniformly among the legal moves.", {cri_choose_at_random, 0}, CR_GAME_NONE},
    {"eager",
     "Plays a random card if it can, never as a bluff, and else draws.",
     {cri_uno_choose_eagerly, 0},
     CR_GAME_UNO},
    {"heuristic",
     "Plays by rules of thumb: stays in its long colour and saves its wilds.",
     {cri_uno_choose_by_rule, 0},
     CR_GAME_UNO},
    {"search",
     "Plays each move out on samples of what it cannot see; search:N sets how many games.",
     {cri_uno_choose_by_search, 4000},
     CR_GAME_UNO},
    {"eager",
     "Challenges one time in three, and else makes the smallest raise.",
     {cri_poker_choose_eagerly, 0},
     CR_GAME_LIARS_POKER},
    {"odds",
     "Plays by the exact odds, heeds what others have claimed, and mixes in bluffs.",
     {cri_poker_choose_by_odds, 0},
     CR_GAME_LIARS_POKER},
    {"honest",
     "As odds, but never makes a claim that it thinks is more likely false than true.",
     {cri_poker_choose_honestly, 0},
     CR_GAME_LIARS_POKER},
};

static const struct entry *entry_at(cr_game game, int index)
{
    for (int i = 0; cr_game_name(game) && index >= 0 && i < COUNT_OF(roster); i++) {
        if ((roster[i].game == game || roster[i].game == CR_GAME_NONE) && index-- == 0) {
            return &roster[i];
        }
    }
    return NULL;
}

const char *cr_bot_name(cr_game game, int index)
{
    const struct entry *entry = entry_at(game, index);

    return entry ? entry->name : NULL;
}

const char *cr_bot_help(cr_game game, int index)
{
    const struct entry *entry = entry_at(game, index);

    return entry ? entry->help : NULL;
}

bool cri_find_bot(cr_game game, const char *name, struct bot *bot)
{
    const struct entry *entry;

    for (int index = 0; (entry = entry_at(game, index)) != NULL; index++) {
        const size_t length = strlen(entry->name);
        if (strncmp(name, entry->name, length) == 0) {
            *bot = entry->bot;
            return name[length] == '\0' ||
                   (name[length] == ':' && bot->budget > 0 &&
                    cri_is_number(name + length + 1, 1, MOST_PLAYOUTS, &bot->budget));
        }
    }
    return false;
}

bool cri_read_bot(cr_game game, const char *text, struct bot *bot)
{
    struct reader reader;
    struct phrase name;
    struct phrase more;

    if (!cri_open_string(&reader, text, NULL)) {
        return false;
    }
    struct cursor cursor = cursor_on(&reader, whole_text(&reader));
    return cri_next_phrase(&cursor, WHOLE_PHRASE, &name) && !cri_next_phrase(&cursor, 1, &more) &&
           cri_find_bot(game, name.text, bot);
}

/* The view goes into the dice, so that one seed gives fresh rolls for every decision. */
static struct dice dice_for(const cr_seed *seed, const cr_state *view)
{
    const struct key key = cri_key_from_seed(seed);
    struct stream stream;

    cri_stream_open(&stream, &key, 0, 0, FOR_BOTS);
    return (struct dice){stream_word(&stream) ^ cr_state_hash(view)};
}

cr_status cr_bot_move(const cr_state *state, int seat, const char *bot, const cr_seed *seed,
                      cr_move *move)
{
    cr_status status = bot && seed && move ? check_state(state) : CR_ERR_NULL;
    struct bot chosen;
    cr_state view;

    if (status != CR_OK) {
        return status;
    }
    if (!cri_read_bot(cr_rules_game(cr_state_rules(state)), bot, &chosen)) {
        return CR_ERR_NO_SUCH_BOT;
    }
    status = cri_find_mover(state, &seat);
    if (status == CR_ERR_MATCH_OVER || status == CR_ERR_SEAT_OUT) {
        *move = CR_MOVE_NONE;
        return CR_OK;
    }
    if (status == CR_OK) {
        cr_state_view(state, seat, &view);
        struct dice dice = dice_for(seed, &view);
        *move = chosen.choose(&view, seat, &chosen, &dice);
    }
    return status;
}

cr_seat_move cri_ask_bots(const cr_state *state, const struct bot *seated, struct dice *dice)
{
    const struct game *game = game_of(state);
    const int turn = state->match.turn;
    int32_t seats[CR_MAX_SEATS];
    const int count = game->interrupters ? game->interrupters(state, seats) : 0;

    for (int i = 0; i < count; i++) {
        const struct bot *bot = &seated[seats[i]];
        const cr_move move = bot->choose(state, seats[i], bot, dice);
        if (may_interrupt_with(state, seats[i], move)) {
            return (cr_seat_move){seats[i], move, {0}};
        }
    }
    return (cr_seat_move){turn, seated[turn].choose(state, turn, &seated[turn], dice), {0}};
}
