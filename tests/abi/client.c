/* A program of release 1.0.0, which is built against the headers in 1.0/. It passes the sized
 * struct named on its command line to every function that takes one, at each size in `enum fit`.
 * The struct lies on the heap, so ASan sees any byte that the library touches past its end. */
#include <cardrules/batch.h>
#include <cardrules/bots.h>
#include <cardrules/liars_poker.h>
#include <cardrules/uno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../c/support/require.h"

#define EXPECT(condition) REQUIRE(condition, "%s, at %s", #condition, fit_names[fit])
#define SAME(a, b) (strcmp(a, b) == 0)

/* # Handing a struct over */

static enum fit { EXACT, LARGER, A_BYTE_SHORT, SIZE_NOT_SET, FITS } fit;
static const char *const fit_names[] = {"its size in 1.0.0", "a larger size", "a byte short",
                                        "size 0"};

/* A larger struct goes on with zeros, for the fields that the library may know of, and ends in a
 * guard, for those that it cannot. */
enum { LATER_FIELDS = 1024, GUARD = 32, LARGEST = 4096, JUNK = 0x5a };

static struct {
    unsigned char *bytes;
    size_t length;
    unsigned char before[LARGEST];
} handed;

/* Puts a struct on the heap, in place of the last one. With no `value` its fields are junk. */
static void *hand_over(const void *value, size_t first_size)
{
    const size_t lengths[] = {first_size, first_size + LATER_FIELDS + GUARD, first_size - 1,
                              sizeof(uint32_t)};
    const uint32_t size = fit == SIZE_NOT_SET ? 0 : (uint32_t)lengths[fit];

    memset(handed.before, JUNK, LARGEST);
    memset(handed.before + first_size, 0, LATER_FIELDS);
    if (value) {
        memcpy(handed.before, value, first_size);
    }
    memcpy(handed.before, &size, sizeof size);
    free(handed.bytes);
    handed.length = lengths[fit];
    handed.bytes = malloc(handed.length);
    return memcpy(handed.bytes, handed.before, handed.length);
}

#define TO_FILL(type) ((type *)hand_over(NULL, sizeof(type)))
#define TO_READ(value) hand_over(&(value), sizeof(value))

/* Checks what a call did with the struct handed over, and says whether it was large enough. */
static bool accepted(cr_status status, cr_status wanted)
{
    const bool fits = fit == EXACT || fit == LARGER;
    const size_t kept = !fits ? handed.length : fit == LARGER ? GUARD : 0;
    const size_t from = handed.length - kept;

    REQUIRE(status == (fits ? wanted : CR_ERR_STRUCT_SIZE), "got %s at %s", cr_status_name(status),
            fit_names[fit]);
    EXPECT(memcmp(handed.bytes, handed.before, sizeof(uint32_t)) == 0);
    EXPECT(memcmp(handed.bytes + from, handed.before + from, kept) == 0);
    return fits;
}

/* # What the calls need */

enum { SLOTS = 2, SEATS = 2, UNO_MOVES = 91, OBSERVATION = 255 + 7 * SEATS, STATE_WORDS = 128 };
enum { RED_1 = CR_UNO_CARD(CR_COLOR_RED, 1) };

static const cr_seed seed = {{1}};
static cr_rules *uno, *poker;

/* Seat 0 wins by playing its red 1. */
static cr_state *last_card;
#define TWO_PLAY_A_ROUND "uno players=2 target=0 uno_call=auto"
#define LAST_CARD TWO_PLAY_A_ROUND " hand0=R1 hand1=G1,G2 discard=R5"

/* These have room to spare, so that only the struct under test can be too small. */
static const union {
    cr_batch_settings settings;
    char room[LARGEST];
} usual = {{.size = sizeof usual, .slots = SLOTS, .max_moves = 100, .version = 1}};

static const union {
    cr_batch_arrays arrays;
    char room[LARGEST];
} empty = {{.size = sizeof empty}};

static cr_batch *batch_at_the_last_card(void)
{
    cr_batch *batch;

    REQUIRE_OK(cr_batch_new(uno, &usual.settings, &seed, &batch, NULL));
    for (size_t slot = 0; slot < SLOTS; slot++) {
        REQUIRE_OK(cr_batch_set(batch, slot, last_card, NULL, &empty.arrays));
    }
    return batch;
}

/* # The structs */

static void expect_error(cr_status status, cr_status wanted, const char *word)
{
    const cr_error *error = (const cr_error *)handed.bytes;

    if (accepted(status, wanted)) {
        EXPECT(error->status == wanted && SAME(error->word, word));
        EXPECT(memchr(error->message, '\0', sizeof error->message) && error->message[0]);
    }
}

static void pass_error(void)
{
    const char *record = LAST_CARD "\nmoves G1";
    const size_t length = strlen(record);
    cr_batch_settings settings = usual.settings;
    uint64_t start[STATE_WORDS];
    cr_experiment *experiment;
    cr_rules *rules;
    cr_state *state;
    cr_batch *batch;
    cr_move move;
    size_t count;

    if (accepted(cr_rules_parse("uno", &rules, TO_FILL(cr_error)), CR_OK)) {
        EXPECT(memcmp(handed.bytes, handed.before, handed.length) == 0);
        cr_rules_free(rules);
    }

    cr_error *error = TO_FILL(cr_error);
    if (accepted(cr_rules_parse("uno\nplayers=11", &rules, error), CR_ERR_BAD_VALUE)) {
        EXPECT(error->line == 2 && error->column == 9 && error->offset == 12);
        EXPECT(SAME(error->key, "players") && SAME(error->other_key, ""));
        EXPECT(SAME(error->word, "11") && strstr(error->message, "players"));
    }
    error = TO_FILL(cr_error);
    if (accepted(cr_state_parse(record, length, &seed, &state, error), CR_ERR_CARD_NOT_HELD)) {
        EXPECT(error->move_number == 1 && error->line == 2 && SAME(error->word, "G1"));
    }
    expect_error(cr_record_parse(record, length, &seed, (cr_state *)start, NULL, 0, &count,
                                 TO_FILL(cr_error)),
                 CR_ERR_CARD_NOT_HELD, "G1");
    expect_error(cr_move_parse(uno, "jump", &move, TO_FILL(cr_error)), CR_ERR_SYNTAX, "jump");
    expect_error(cr_cards_parse(uno, "R1 X9", NULL, 0, &count, TO_FILL(cr_error)), CR_ERR_SYNTAX,
                 "X9");
    expect_error(cr_experiment_new(uno, "random,oracle", &seed, 9, &experiment, TO_FILL(cr_error)),
                 CR_ERR_NO_SUCH_BOT, "oracle");
    settings.size = sizeof settings;
    settings.bots = (const char *[]){NULL, "oracle"};
    expect_error(cr_batch_new(uno, &settings, &seed, &batch, TO_FILL(cr_error)), CR_ERR_NO_SUCH_BOT,
                 "oracle");
}

static void pass_option(void)
{
    cr_option *option = TO_FILL(cr_option);

    if (accepted(cr_option_describe(CR_GAME_UNO, 0, option), CR_OK)) {
        EXPECT(SAME(option->name, "players") && option->type == CR_OPTION_NUMBER);
        EXPECT(option->min == 2 && option->max == 10 && option->max_items == 0);
        EXPECT(SAME(option->choices, "") && SAME(option->separator, ""));
        EXPECT(SAME(option->default_value, "4") && strlen(option->help) > 0);
    }
}

static void pass_move_info(void)
{
    const struct {
        const cr_rules *rules;
        cr_move move;
        cr_move_info parts;
    } moves[] = {
        {uno, RED_1, {0, CR_KIND_CARD, RED_1, -1, -1, -1}},
        {uno, CR_UNO_NAME_COLOR + CR_COLOR_BLUE, {0, CR_KIND_COLOR, -1, CR_COLOR_BLUE, -1, -1}},
        {uno, CR_UNO_CATCH + 1, {0, CR_KIND_CATCH, -1, -1, 1, -1}},
        {uno, CR_MOVE_LEAVE, {0, CR_KIND_LEAVE, -1, -1, -1, -1}},
        {poker, CR_POKER_PICK(poker, 7), {0, CR_KIND_PICK, -1, -1, -1, 7}},
    };

    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        const cr_move_info *parts = &moves[i].parts;
        cr_move_info *info = TO_FILL(cr_move_info);

        if (accepted(cr_move_describe(moves[i].rules, moves[i].move, info), CR_OK)) {
            EXPECT(info->kind == parts->kind && info->card == parts->card);
            EXPECT(info->color == parts->color && info->seat == parts->seat);
            EXPECT(info->place == parts->place);
        }
    }
}

static void pass_claim_info(void)
{
    cr_claim_info *info = TO_FILL(cr_claim_info);
    cr_move claim;

    REQUIRE_OK(cr_move_parse(poker, "5-Th", &claim, NULL));
    if (accepted(cr_claim_describe(poker, claim, info), CR_OK)) {
        EXPECT(info->kind == CR_CLAIM_STRAIGHT_FLUSH && info->cards == 6);
        EXPECT(info->rank == 10 && info->second_rank == 5 && info->suit == CR_SUIT_HEARTS);
    }
}

static void pass_observation_field(void)
{
    cr_observation_field *field = TO_FILL(cr_observation_field);

    if (accepted(cr_observation_describe(uno, CR_OBSERVATION_VERSION, 3, field), CR_OK)) {
        EXPECT(SAME(field->name, "discards") && field->offset == 3 * 59);
        EXPECT(field->length == 59 && field->max == 4);
    }
}

/* Two slots, in which a bot has seat 1 and an illegal move forfeits. */
static void pass_batch_settings(void)
{
    cr_batch_settings settings = usual.settings;
    const int32_t actions[SLOTS] = {CR_UNO_ACCEPT, RED_1};
    uint8_t forfeited[SLOTS];
    int32_t seats[SLOTS];
    const cr_batch_arrays arrays = {.size = sizeof arrays, .seats = seats, .forfeited = forfeited};
    cr_state *bot_on_turn;
    cr_batch *batch;

    settings.on_illegal = CR_ILLEGAL_FORFEIT;
    settings.bots = (const char *[]){NULL, "random"};
    if (!accepted(cr_batch_new(uno, TO_READ(settings), &seed, &batch, NULL), CR_OK)) {
        return;
    }

    const char *text = TWO_PLAY_A_ROUND " hand0=R1 hand1=G1,G2 discard=R5 draw=B9 turn=1";
    REQUIRE_OK(cr_state_parse(text, strlen(text), &seed, &bot_on_turn, NULL));
    for (size_t slot = 0; slot < SLOTS; slot++) {
        REQUIRE_OK(cr_batch_set(batch, slot, bot_on_turn, NULL, &arrays));
        EXPECT(seats[slot] == 0);
    }
    REQUIRE_OK(cr_batch_step(batch, actions, SLOTS, &arrays, NULL));
    EXPECT(forfeited[0] == 1 && forfeited[1] == 0);
    cr_state_free(bot_on_turn);
    cr_batch_free(batch);
}

struct question {
    int32_t seats[SLOTS];
    uint8_t observations[SLOTS][OBSERVATION];
    int8_t masks[SLOTS][UNO_MOVES];
};

static void expect_the_last_card(struct question *asked)
{
    EXPECT(asked->seats[1] == 0 && asked->observations[1][RED_1] == 1);
    EXPECT(asked->masks[1][RED_1] == 1 && asked->masks[1][CR_UNO_PASS] == 0);
    memset(asked, JUNK, sizeof *asked);
}

static void pass_batch_arrays(void)
{
    const int32_t actions[SLOTS] = {RED_1, CR_UNO_DRAW};
    cr_batch *batch = batch_at_the_last_card();
    struct question asked;
    float rewards[SLOTS][SEATS] = {{9, 9}, {9, 9}};
    uint8_t ended[SLOTS] = {9, 9};
    uint8_t truncated[SLOTS] = {9, 9};
    uint8_t forfeited[SLOTS] = {9, 9};
    uint8_t final_observations[SLOTS][OBSERVATION] = {{0}};
    uint64_t final_states[SLOTS * STATE_WORDS] = {0};
    const cr_batch_arrays arrays = {
        .seats = asked.seats,
        .observations = *asked.observations,
        .masks = *asked.masks,
        .rewards = *rewards,
        .ended = ended,
        .truncated = truncated,
        .forfeited = forfeited,
        .final_observations = *final_observations,
        .final_states = (cr_state *)final_states,
    };

    memset(&asked, JUNK, sizeof asked);
    if (accepted(cr_batch_observe(batch, TO_READ(arrays)), CR_OK)) {
        expect_the_last_card(&asked);
    }
    if (accepted(cr_batch_set(batch, 1, last_card, NULL, TO_READ(arrays)), CR_OK)) {
        expect_the_last_card(&asked);
    }
    if (accepted(cr_batch_step(batch, actions, SLOTS, TO_READ(arrays), NULL), CR_OK)) {
        EXPECT(rewards[0][0] == 1 && rewards[0][1] == -1 && rewards[1][0] == 0);
        EXPECT(ended[0] == 1 && ended[1] == 0 && truncated[0] == 0 && forfeited[0] == 0);
        EXPECT(final_observations[0][2 * 59 + RED_1] == 1);
        EXPECT(cr_state_winners(arrays.final_states) == 1U << 0);
        EXPECT(asked.seats[1] == 0 && asked.masks[1][CR_UNO_PASS] == 1);
    }
    cr_batch_free(batch);
}

static void pass_batch_progress(void)
{
    const cr_batch_progress given = {.size = sizeof given, .matches = 7, .moves = 30};
    cr_batch *batch = batch_at_the_last_card();

    (void)accepted(cr_batch_set(batch, 1, last_card, TO_READ(given), &empty.arrays), CR_OK);

    cr_batch_progress *progress = TO_FILL(cr_batch_progress);
    if (accepted(cr_batch_get(batch, 1, NULL, progress), CR_OK)) {
        EXPECT(progress->matches == 7 && progress->moves == 30);
        EXPECT(progress->waits == 0 && progress->rewarded == 0);
    }
    cr_batch_free(batch);
}

/* The totals of one deal, played from both seats, against the rows of its two games. */
static void pass_totals(void)
{
    cr_totals *totals = TO_FILL(cr_totals);
    cr_experiment *experiment;
    cr_game_row rows[SEATS];

    REQUIRE_OK(cr_experiment_new(uno, "random,random", &seed, 1000000, &experiment, NULL));
    if (accepted(cr_simulate(experiment, 0, SEATS, totals, rows), CR_OK)) {
        const uint64_t moves = (uint64_t)rows[0].moves + rows[1].moves;
        const uint64_t seat_0_wins = (rows[0].winners & 1) + (rows[1].winners & 1);

        EXPECT(totals->games == 2 && totals->rounds == 2);
        EXPECT(totals->unfinished == 0 && totals->shared == 0);
        EXPECT(totals->moves == moves && totals->moves_squared == moves * moves);
        EXPECT(totals->bot_wins[0] + totals->bot_wins[1] == 2);
        EXPECT(totals->seat_wins[0] == seat_0_wins);
        EXPECT(totals->bot_scores[0] == (uint64_t)rows[0].scores[0] + (uint64_t)rows[1].scores[1]);
        EXPECT(totals->bot_scores[CR_MAX_SEATS - 1] == 0);
    }
    cr_experiment_free(experiment);
}

static const struct {
    const char *name;
    void (*pass)(void);
} structs[] = {
    {"cr_batch_arrays", pass_batch_arrays},
    {"cr_batch_progress", pass_batch_progress},
    {"cr_batch_settings", pass_batch_settings},
    {"cr_claim_info", pass_claim_info},
    {"cr_error", pass_error},
    {"cr_move_info", pass_move_info},
    {"cr_observation_field", pass_observation_field},
    {"cr_option", pass_option},
    {"cr_totals", pass_totals},
};

int main(int count, char **arguments)
{
    void (*pass)(void) = NULL;

    for (size_t i = 0; count == 2 && i < sizeof structs / sizeof *structs; i++) {
        pass = SAME(structs[i].name, arguments[1]) ? structs[i].pass : pass;
    }
    REQUIRE(pass, "usage: client STRUCT, which is a sized struct of 1.0.0");
    REQUIRE_OK(cr_rules_parse(TWO_PLAY_A_ROUND, &uno, NULL));
    REQUIRE_OK(cr_rules_parse("liars_poker", &poker, NULL));
    REQUIRE_OK(cr_state_parse(LAST_CARD, strlen(LAST_CARD), &seed, &last_card, NULL));
    for (fit = EXACT; fit < FITS; fit++) {
        pass();
    }
    cr_state_free(last_card);
    cr_rules_free(poker);
    cr_rules_free(uno);
    free(handed.bytes);
    return EXIT_SUCCESS;
}
