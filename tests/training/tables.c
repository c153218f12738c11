#include "tables.h"

enum { MATCHES_A_TABLE = 16 };

/* A kind of table, and its share of the rounds. Without rules, they are chosen for each match. */
struct table {
    const char *rules;
    enum rival rival;
    int share;
};

static const struct table tables[] = {
    {"blef players=2", HUNTER, 54},
    {"blef players=2", ODDS, 11},
    {"liars_poker players=2", HUNTER, 13},
    {"liars_poker players=2", ODDS, 4},
    {"blef players=4", ITSELF, 3},
    {"blef players=4", ODDS, 2},
    {"liars_poker players=4", ITSELF, 2},
    {"liars_poker players=4", ODDS, 6},
    {NULL, ITSELF, 4},
    {NULL, ODDS, 1},
};

enum { TABLES = sizeof tables / sizeof *tables, ALL_SHARES = 100 };

static const char *const players[] = {"2", "2", "2", "3", "3", "4", "5", "6", "8", "12"};
static const char *const variations[] = {
    "decks=2",       "low_rank=7",
    "cards=3",       "wild=none",
    "exact=off",     "exact=on",
    "jokers=2",      "blanks=3",
    "own_jokers=on", "common_cards=2",
    "ace_low=on",    "long_runs=off",
    "flush=top",     "hands=single,pair,three,four,many",
};

static cr_rules *choose_rules(struct dice *dice)
{
    cr_rules *rules;
    char text[256];

    do {
        int length = sprintf(text, "%s players=%s", roll_below(dice, 2) ? "blef" : "liars_poker",
                             players[roll_below(dice, sizeof players / sizeof *players)]);
        for (size_t i = 0; i < sizeof variations / sizeof *variations; i++) {
            length += roll_below(dice, 6) ? 0 : sprintf(text + length, " %s", variations[i]);
        }
    } while (cr_rules_parse(text, &rules, NULL) != CR_OK);
    return rules;
}

/* Brings a match to the next bidding, or starts a new one if it has none. */
static void deal_round(const struct table *table, cr_state *state, struct dice *dice)
{
    cr_move move;

    if (state->match.players == 0 || state->match.phase == CR_PHASE_OVER) {
        cr_rules *rules;
        cr_seed seed;

        if (!table->rules || cr_rules_parse(table->rules, &rules, NULL) != CR_OK) {
            rules = choose_rules(dice);
        }
        cr_seed_from_number(roll_word(dice), &seed);
        cr_state_init(rules, &seed, state);
        cr_rules_free(rules);
    }
    while (state->match.phase != CR_PHASE_BID) {
        cr_timeout_move(state, CR_ON_TURN, &move);
        cr_apply(state, CR_ON_TURN, move, state);
    }
}

/* Against rivals: the rounds that the bot lost, and those that an even share would be. */
static struct {
    double lost;
    double even;
} records[TABLES];

void play_round(struct school *school)
{
    static cr_state matches[TABLES][MATCHES_A_TABLE];
    struct dice *dice = &school->dice;
    int table = 0;

    for (int mark = roll_below(dice, ALL_SHARES); mark >= tables[table].share; table++) {
        mark -= tables[table].share;
    }
    cr_state *state = &matches[table][roll_below(dice, MATCHES_A_TABLE)];
    deal_round(&tables[table], state, dice);
    records[table].even += 1.0 / count_bits(state->match.seated);
    records[table].lost += learn_from_round(school, state, tables[table].rival);
}

void report_tables(void)
{
    for (int table = 0; table < TABLES; table++) {
        if (tables[table].rival != ITSELF && records[table].even > 0) {
            printf("  %s: about %.2f of an even share of the losses to %s\n",
                   tables[table].rules ? tables[table].rules : "other rules",
                   records[table].lost / records[table].even,
                   tables[table].rival == ODDS ? "odds" : "the hunter");
        }
    }
    memset(records, 0, sizeof records);
}
