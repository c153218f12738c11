/* The list of games, and the one type that holds a state of any of them. */
#ifndef CRI_STATE_H
#define CRI_STATE_H

#include "game.h"
#include "liars_poker/poker.h"
#include "uno/uno.h"

/* In the order of `cr_game`: the tag of each game's struct, and its table of functions. */
#define FOR_EACH_GAME(GAME)                                                                        \
    GAME(uno, cri_uno_game)                                                                        \
    GAME(poker, cri_poker_game)

#define DECLARE_GAME(name, table) extern const struct game table;
#define STATE_OF_GAME(name, table) struct name name;
#define ADDRESS_OF_GAME(name, table) &(table),

FOR_EACH_GAME(DECLARE_GAME)

union any_game {
    FOR_EACH_GAME(STATE_OF_GAME)
};

/* Bytes that hold nothing are zero, so equal states have equal bytes. */
struct cr_state {
    union {
        struct match match;
        FOR_EACH_GAME(STATE_OF_GAME)
        uint64_t whole_words[(sizeof(union any_game) + 7) / 8];
    };
};

_Static_assert(sizeof(cr_state) < 1024 && sizeof(cr_state) % 8 == 0, "as cr_state_size promises");

/* Null for a number that is no game. */
static inline const struct game *game_by_id(uint32_t id)
{
    static const struct game *const games[] = { FOR_EACH_GAME(ADDRESS_OF_GAME) };

    return id - 1 < (uint32_t)COUNT_OF(games) ? games[id - 1] : NULL;
}

/* Null unless `state` points to a state. */
static inline const struct game *game_of(const cr_state *state)
{
    return state ? game_by_id(state->match.tag - STATE_TAG) : NULL;
}

static inline bool is_game(const cr_state *state, cr_game game)
{
    return state && state->match.tag == STATE_TAG + (uint32_t)game;
}

/* Why `game_of` or `is_game` said no. */
static inline cr_status state_fault(const cr_state *state)
{
    if (!state) {
        return CR_ERR_NULL;
    }
    return game_of(state) ? CR_ERR_WRONG_GAME : CR_ERR_NOT_A_STATE;
}

static inline cr_status check_state(const cr_state *state)
{
    return game_of(state) ? CR_OK : state_fault(state);
}

/* Rules are a state of which only the options count. */
static inline const cr_state *as_state(const cr_rules *rules)
{
    return (const cr_state *)rules;
}

static inline bool is_move(const cr_state *rules, cr_move move)
{
    return move == CR_MOVE_LEAVE || (move >= 0 && move < game_of(rules)->move_count(rules));
}

/* Builds a table with no cards and no key, from zero. `state` must not be `rules`. */
void cri_empty_table(const cr_state *rules, cr_state *state);

/* Turns an empty table into a new match. */
void cri_start_match(cr_state *state, const struct key *key);

/* Shuffles the cards that a new match or a position does not name. */
void cri_shuffle_unnamed(const struct match *match, struct pile *unnamed);

void cri_lay_out(const cr_state *state, struct layout *layout);
bool cri_sees_hand(const cr_state *state, int seat);

/* Finds the seat that `*seat` names, and says whether the state can tell its moves. */
cr_status cri_find_mover(const cr_state *state, int *seat);

/* `view` must not be `state`. */
void cri_build_view(const cr_state *state, int viewer, cr_state *view);
void cri_sample(const cr_state *view, const struct key *key, uint32_t number, cr_state *state);

#endif
