/* Checks that the observations and the action masks stay the same, bit for bit. The digests of
 * version 1 are what release 1.0.0 gave. Those of version 3 also cover the text and the key of each
 * seat's memory. */
#include <cardrules/batch.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOVES = 3000, ROOM = CR_MAX_SAVE, MOVES_PER_DEPARTURE = 400 };

struct pinned {
    const char *rules;
    uint64_t digest;
};

static const struct pinned version_1[] = {
    {"uno", 0x3f6b436943f1dce4},
    {"uno players=2 deck=classic target=0 draw_four=honest uno_call=auto", 0x8c676badb960c942},
    {"uno players=10 hand_size=2 target=100 scoring=lowest must_play=always", 0x92d27233fb36da7e},
    {"uno players=6 teams=on hand_size=3 deck=shuffle stacking=any must_play=always",
     0x35485b0976542815},
    {"uno players=3 hand_size=2 jump_in=on seven_zero=on draw_until=on stacking=same",
     0x90464e4a4a19dfac},
    {"uno hand_size=3 custom1=dare:target:2 custom2=show:others+swap custom3=rotate+again",
     0xb5e3a7244a496092},
    {"liars_poker", 0x44b931d3f930d2e6},
    {"liars_poker players=16 decks=4 ace_low=on suit_order=on", 0x7f4fc15209fd8d1a},
    {"blef players=3", 0xe370360f6db14fbf},
};

static const struct pinned version_2[] = {
    {"uno", 0x4f35d2454721dc95},
    {"uno target=0 places=on multi_play=on uno_call=early", 0xb81915af431206a0},
    {"uno teams=on open_partners=on hand_size=3", 0x1461d2446c98b446},
    {"liars_poker jokers=4 blanks=2 common_cards=2", 0x9a18e0c6a367e1e1},
    {"uno_flip", 0xb2340f51027a5e56},
    {"uno_flip players=10 hand_size=3 stacking=same uno_call=early", 0x56431df72372fb06},
    {"uno_no_mercy", 0xba641f818c15f829},
    {"uno_no_mercy players=6 mercy=12 target=1000", 0xdcd299a879d22775},
};

static const struct pinned version_3[] = {
    {"uno players=3 seven_zero=on", 0xe08cf0698542fcd5},
    {"liars_poker players=3 jokers=2 common_cards=1", 0x1041651246cec24d},
    {"uno_flip players=3", 0x2545ef9f2f1748b4},
    {"uno_no_mercy players=3", 0x2dcd6def0afeca74},
};

/* Version 3 alone keeps them. */
static uint64_t memories[CR_MAX_SEATS][CR_MAX_MEMORY / 8];

static int seats_that_remember(const cr_state *state, int version)
{
    return version == 3 ? cr_rules_players(cr_state_rules(state)) : 0;
}

static void require(cr_status status)
{
    if (status != CR_OK) {
        (void)fprintf(stderr, "%s\n", cr_status_message(status));
        exit(1);
    }
}

/* FNV-1a. */
static uint64_t digest_bytes(uint64_t digest, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        digest = (digest ^ bytes[i]) * UINT64_C(0x100000001b3);
    }
    return digest;
}

static uint64_t digest_state(uint64_t digest, const cr_state *state, int version)
{
    uint8_t bytes[ROOM];
    size_t count = 0;

    for (int seat = 0; seat < cr_rules_players(cr_state_rules(state)); seat++) {
        const cr_memory *memory = (const cr_memory *)memories[seat];

        if (seats_that_remember(state, version) > 0) {
            require(cr_memory_format(memory, (char *)bytes, ROOM, &count));
            digest = digest_bytes(digest, bytes, count);
            require(cr_observe_with_memory(state, seat, memory, version, bytes, ROOM, &count));
        } else {
            require(cr_observe(state, seat, version, bytes, ROOM, &count));
        }
        digest = digest_bytes(digest, bytes, count);
        require(cr_action_mask(state, seat, (int8_t *)bytes, ROOM, &count));
        digest = digest_bytes(digest, bytes, count);
    }
    return digest;
}

/* The digest so far serves as the dice. */
static void move_by_chance(cr_state *state, int version, uint64_t digest)
{
    static cr_event events[CR_MAX_EVENTS];
    int32_t seats[CR_MAX_SEATS];
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    require(cr_seats_to_move(state, seats, CR_MAX_SEATS, &count));
    const int seat = seats[(digest >> 48) % count];
    require(cr_legal_moves(state, seat, moves, CR_MAX_MOVES, &count));
    const bool leaves = (digest >> 16) % MOVES_PER_DEPARTURE == 0;
    const cr_move move = leaves ? CR_MOVE_LEAVE : moves[(digest >> 32) % count];

    for (int viewer = 0; viewer < seats_that_remember(state, version); viewer++) {
        cr_memory *memory = (cr_memory *)memories[viewer];

        require(cr_move_events(state, seat, move, viewer, events, CR_MAX_EVENTS, &count));
        require(cr_memory_after(memory, events, count, memory));
    }
    require(cr_apply(state, seat, move, state));
}

static void start_memories(const cr_state *state, int version)
{
    for (int viewer = 0; viewer < seats_that_remember(state, version); viewer++) {
        require(cr_memory_init(cr_state_rules(state), viewer, (cr_memory *)memories[viewer]));
    }
}

static uint64_t digest_matches(const char *text, int version)
{
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    cr_rules *rules = NULL;
    cr_state *state = NULL;
    cr_seed seed = {{0}};

    require(cr_rules_parse(text, &rules, NULL));
    require(cr_state_new(rules, &seed, &state));
    start_memories(state, version);
    for (int move = 0; move < MOVES; move++) {
        digest = digest_state(digest, state, version);
        if (cr_state_phase(state) == CR_PHASE_OVER) {
            require(cr_seed_from_number(digest, &seed));
            require(cr_state_init(rules, &seed, state));
            start_memories(state, version);
        } else {
            move_by_chance(state, version, digest);
        }
    }
    cr_state_free(state);
    cr_rules_free(rules);
    return digest;
}

static int check_version(int version, const struct pinned *pinned, size_t count)
{
    int failed = 0;

    for (size_t i = 0; i < count; i++) {
        const uint64_t digest = digest_matches(pinned[i].rules, version);

        if (digest != pinned[i].digest) {
            printf("%s gives 0x%016" PRIx64 "\n", pinned[i].rules, digest);
            failed = 1;
        }
    }
    return failed;
}

int main(void)
{
    return check_version(1, version_1, sizeof version_1 / sizeof *version_1) |
           check_version(2, version_2, sizeof version_2 / sizeof *version_2) |
           check_version(3, version_3, sizeof version_3 / sizeof *version_3);
}
