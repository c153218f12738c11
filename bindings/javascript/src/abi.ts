// Generated from the C headers by ./dev generate. Do not edit.
// The C headers as wasm32 lays them out.

/** Constants, by their C names without `CR_`. */
export const CR = {
  OK: 0,
  ERR_NULL: 1,
  ERR_RANGE: 2,
  ERR_BUFFER: 3,
  ERR_MEMORY: 4,
  ERR_STRUCT_SIZE: 5,
  ERR_NOT_A_STATE: 6,
  ERR_WRONG_GAME: 7,
  ERR_NO_SUCH_SEAT: 8,
  ERR_NO_SUCH_CARD: 9,
  ERR_TOO_MANY_CARDS: 10,
  ERR_HIDDEN: 11,
  ERR_NOT_A_VIEW: 12,
  ERR_NO_SUCH_BOT: 13,
  ERR_NOT_A_MEMORY: 14,
  ERR_OTHER_VIEWER: 15,
  ERR_OUT_OF_STEP: 16,
  ERR_NEEDS_MEMORY: 17,
  ERR_NO_SUCH_MOVE: 100,
  ERR_MATCH_OVER: 101,
  ERR_SEAT_OUT: 102,
  ERR_NOT_YOUR_TURN: 103,
  ERR_WRONG_PHASE: 104,
  ERR_CARD_NOT_HELD: 105,
  ERR_CARD_DOES_NOT_FIT: 106,
  ERR_ONLY_DRAWN_CARD: 107,
  ERR_BLUFF_FORBIDDEN: 108,
  ERR_MUST_PLAY: 109,
  ERR_MUST_DRAW: 110,
  ERR_NOTHING_TO_DRAW: 111,
  ERR_CANNOT_STACK: 112,
  ERR_CANNOT_CHALLENGE: 113,
  ERR_BAD_TARGET: 114,
  ERR_NOT_EXPOSED: 115,
  ERR_CLAIM_TOO_WEAK: 116,
  ERR_PICK_PAST_FAN: 117,
  ERR_BAD_LAST_CARD: 118,
  ERR_NOT_SAME_NUMBER: 119,
  ERR_ALREADY_CALLED: 120,
  ERR_SEAT_HOME: 121,
  ERR_SEAT_IN: 122,
  ERR_KNOCKED_OUT: 123,
  ERR_WRONG_SIDE: 124,
  ERR_SYNTAX: 200,
  ERR_ENCODING: 201,
  ERR_TOO_LONG: 202,
  ERR_UNKNOWN_GAME: 203,
  ERR_UNKNOWN_KEY: 204,
  ERR_DUPLICATE_KEY: 205,
  ERR_MISSING_KEY: 206,
  ERR_BAD_VALUE: 207,
  ERR_CONFLICT: 208,
  ERR_BAD_POSITION: 209,
  ERR_NO_SEED: 210,
  ERR_CHECKSUM: 211,
  ERR_VERSION: 212,
  ERR_CUT_OFF: 213,
  MAX_SEATS: 16,
  MAX_CARDS: 208,
  MAX_MOVES: 1094,
  MAX_EVENTS: 1024,
  MAX_NAME: 48,
  MAX_SAVE: 8192,
  MAX_TEXT: 16777216,
  GAME_NONE: 0,
  GAME_UNO: 1,
  GAME_LIARS_POKER: 2,
  GAME_UNO_FLIP: 3,
  GAME_UNO_NO_MERCY: 4,
  SEAT_NONE: -1,
  ON_TURN: -2,
  SPECTATOR: -3,
  ALL_SEEING: -4,
  CARD_NONE: -1,
  CARD_HIDDEN: -2,
  SYMBOL_NUMBER: 1,
  SYMBOL_SKIP: 2,
  SYMBOL_REVERSE: 3,
  SYMBOL_DRAW: 4,
  SYMBOL_WILD: 5,
  SYMBOL_SWAP: 6,
  SYMBOL_SHUFFLE: 7,
  SYMBOL_CUSTOM: 8,
  SYMBOL_JOKER: 9,
  SYMBOL_BLANK: 10,
  SYMBOL_SKIP_EVERYONE: 11,
  SYMBOL_FLIP: 12,
  SYMBOL_DRAW_COLOR: 13,
  SYMBOL_DISCARD_ALL: 14,
  SYMBOL_REVERSE_DRAW: 15,
  SYMBOL_ROULETTE: 16,
  MOVE_NONE: -1,
  MOVE_LEAVE: 32767,
  MOVE_JOIN: 32766,
  MOVE_PENALTY: 32765,
  MOVE_STOP: 32764,
  PHASE_NONE: 0,
  PHASE_DEAL: 1,
  PHASE_PLAY: 2,
  PHASE_DRAWN: 3,
  PHASE_TARGET: 4,
  PHASE_DARE: 5,
  PHASE_COLOR: 6,
  PHASE_RESPOND: 7,
  PHASE_PICK: 8,
  PHASE_BID: 9,
  PHASE_OVER: 10,
  PHASE_MORE: 11,
  OPTION_NUMBER: 1,
  OPTION_SWITCH: 2,
  OPTION_CHOICE: 3,
  OPTION_LIST: 4,
  KIND_CARD: 1,
  KIND_COLOR: 2,
  KIND_DRAW: 3,
  KIND_PASS: 4,
  KIND_ACCEPT: 5,
  KIND_CHALLENGE: 6,
  KIND_DONE: 7,
  KIND_FORFEIT: 8,
  KIND_DEAL: 9,
  KIND_UNO: 10,
  KIND_TARGET: 11,
  KIND_CATCH: 12,
  KIND_CLAIM: 13,
  KIND_PICK: 14,
  KIND_LEAVE: 15,
  KIND_JOIN: 16,
  KIND_PENALTY: 17,
  KIND_STOP: 18,
  EVENT_CUT: 1,
  EVENT_ROUND: 2,
  EVENT_DEALT: 3,
  EVENT_TURNED: 4,
  EVENT_PUT_BACK: 5,
  EVENT_PICKED: 6,
  EVENT_PLAYED: 7,
  EVENT_DREW: 8,
  EVENT_PASSED: 9,
  EVENT_SKIPPED: 10,
  EVENT_REVERSED: 11,
  EVENT_COLOR: 12,
  EVENT_TARGET: 13,
  EVENT_HAND_MOVED: 14,
  EVENT_RECEIVED: 15,
  EVENT_SHOWN: 16,
  EVENT_RESHUFFLED: 17,
  EVENT_DARED: 18,
  EVENT_ANSWERED: 19,
  EVENT_EXPOSED: 20,
  EVENT_SAFE: 21,
  EVENT_CALLED: 22,
  EVENT_CAUGHT: 23,
  EVENT_PENDING: 24,
  EVENT_ACCEPTED: 25,
  EVENT_CHALLENGED: 26,
  EVENT_CLAIMED: 27,
  EVENT_VERDICT: 28,
  EVENT_WENT_OUT: 29,
  EVENT_SCORED: 30,
  EVENT_OUT: 31,
  EVENT_RETURNED: 32,
  EVENT_VOIDED: 33,
  EVENT_TURN: 34,
  EVENT_WON: 35,
  EVENT_CALL_ENDED: 36,
  EVENT_HOME: 37,
  EVENT_JOINED: 38,
  EVENT_PENALIZED: 39,
  EVENT_STOPPED: 40,
  EVENT_COMMON: 41,
  EVENT_FLIPPED: 42,
  EVENT_FACE: 43,
  EVENT_BACK: 44,
  EVENT_PILE_BACK: 45,
  EVENT_DISCARDED: 46,
  EVENT_KNOCKED_OUT: 47,
  EVENT_OUTLASTED: 48,
  STYLE_SHORT: 0,
  STYLE_ENGLISH: 1,
  OBSERVATION_VERSION: 1,
  OBSERVATION_NEWEST: 3,
  MAX_SLOTS: 1048576,
  ILLEGAL_REFUSE: 0,
  ILLEGAL_FORFEIT: 1,
  DEFAULT_MOVE_LIMIT: 1000000,
  MAX_MOVE_LIMIT: 10000000,
  EXPERIMENT_INDEPENDENT_DEALS: 1,
  EXPERIMENT_KEEP_COUNTS: 2,
  COUNT_TURNS: 0,
  COUNT_CARDS_PLAYED: 1,
  COUNT_CARDS_DRAWN: 2,
  COUNTS: 3,
  SUIT_NONE: -1,
  SUIT_CLUBS: 0,
  SUIT_DIAMONDS: 1,
  SUIT_HEARTS: 2,
  SUIT_SPADES: 3,
  RANK_NONE: -1,
  RANK_JACK: 11,
  RANK_QUEEN: 12,
  RANK_KING: 13,
  RANK_ACE: 14,
  POKER_JOKER: 52,
  POKER_BLANK: 53,
  CLAIM_SINGLE: 0,
  CLAIM_PAIR: 1,
  CLAIM_TWO_PAIR: 2,
  CLAIM_THREE: 3,
  CLAIM_STRAIGHT: 4,
  CLAIM_FLUSH: 5,
  CLAIM_FULL_HOUSE: 6,
  CLAIM_FOUR: 7,
  CLAIM_STRAIGHT_FLUSH: 8,
  CLAIM_MANY: 9,
  PART_NATURAL: 1,
  PART_WILD: 2,
  PART_MISSING: 3,
  PART_SPARE: 4,
  MAX_CLAIM_PARTS: 32,
  MAX_MEMORY: 2048,
  COLOR_NONE: -1,
  COLOR_RED: 0,
  COLOR_GREEN: 1,
  COLOR_BLUE: 2,
  COLOR_YELLOW: 3,
  COLOR_PINK: 4,
  COLOR_TEAL: 5,
  COLOR_ORANGE: 6,
  COLOR_PURPLE: 7,
  UNO_SKIP: 10,
  UNO_REVERSE: 11,
  UNO_DRAW_TWO: 12,
  UNO_WILD: 52,
  UNO_WILD_DRAW_FOUR: 53,
  UNO_WILD_SWAP: 54,
  UNO_WILD_SHUFFLE: 55,
  UNO_WILD_CUSTOM: 56,
  UNO_NAME_COLOR: 59,
  UNO_DRAW: 63,
  UNO_PASS: 64,
  UNO_ACCEPT: 65,
  UNO_CHALLENGE: 66,
  UNO_DONE: 67,
  UNO_FORFEIT: 68,
  UNO_DEAL: 69,
  UNO_CALL: 70,
  UNO_TARGET: 71,
  UNO_CATCH: 81,
  DRAW_CHOICE: 1,
  DRAW_PENALTY: 2,
  DRAW_BLUFF: 3,
  DRAW_FAILED_CHALLENGE: 4,
  DRAW_CAUGHT: 5,
  DRAW_CUSTOM: 6,
  DRAW_FORFEIT: 7,
  DRAW_REFEREE: 8,
  DRAW_JOINING: 9,
  DRAW_ROULETTE: 10,
  DIRECTION_LEFT: 1,
  DIRECTION_RIGHT: -1,
  SIDE_NONE: -1,
  SIDE_LIGHT: 0,
  SIDE_DARK: 1,
  UNO_SEAT_LEFT: -1,
  UNO_KNOCKED_OUT: -2,
} as const;

/** The number of each name in enums.ts. */
export const ENUMS = {
  CardSymbol: {
    number: 1,
    skip: 2,
    reverse: 3,
    draw: 4,
    wild: 5,
    swap: 6,
    shuffle: 7,
    custom: 8,
    joker: 9,
    blank: 10,
    skip_everyone: 11,
    flip: 12,
    draw_color: 13,
    discard_all: 14,
    reverse_draw: 15,
    roulette: 16,
  },
  ClaimKind: {
    single: 0,
    pair: 1,
    two_pair: 2,
    three: 3,
    straight: 4,
    flush: 5,
    full_house: 6,
    four: 7,
    straight_flush: 8,
    many: 9,
  },
  Color: {
    red: 0,
    green: 1,
    blue: 2,
    yellow: 3,
    pink: 4,
    teal: 5,
    orange: 6,
    purple: 7,
  },
  Direction: {
    left: 1,
    right: -1,
  },
  DrawReason: {
    choice: 1,
    penalty: 2,
    bluff: 3,
    failed_challenge: 4,
    caught: 5,
    custom: 6,
    forfeit: 7,
    referee: 8,
    joining: 9,
    roulette: 10,
  },
  EventKind: {
    cut: 1,
    round: 2,
    dealt: 3,
    turned: 4,
    put_back: 5,
    picked: 6,
    played: 7,
    drew: 8,
    passed: 9,
    skipped: 10,
    reversed: 11,
    color: 12,
    target: 13,
    hand_moved: 14,
    received: 15,
    shown: 16,
    reshuffled: 17,
    dared: 18,
    answered: 19,
    exposed: 20,
    safe: 21,
    called: 22,
    caught: 23,
    pending: 24,
    accepted: 25,
    challenged: 26,
    claimed: 27,
    verdict: 28,
    went_out: 29,
    scored: 30,
    out: 31,
    returned: 32,
    voided: 33,
    turn: 34,
    won: 35,
    call_ended: 36,
    home: 37,
    joined: 38,
    penalized: 39,
    stopped: 40,
    common: 41,
    flipped: 42,
    face: 43,
    back: 44,
    pile_back: 45,
    discarded: 46,
    knocked_out: 47,
    outlasted: 48,
  },
  Game: {
    uno: 1,
    liars_poker: 2,
    uno_flip: 3,
    uno_no_mercy: 4,
  },
  MoveKind: {
    card: 1,
    color: 2,
    draw: 3,
    pass: 4,
    accept: 5,
    challenge: 6,
    done: 7,
    forfeit: 8,
    deal: 9,
    uno: 10,
    target: 11,
    catch: 12,
    claim: 13,
    pick: 14,
    leave: 15,
    join: 16,
    penalty: 17,
    stop: 18,
  },
  OptionType: {
    number: 1,
    switch: 2,
    choice: 3,
    list: 4,
  },
  Phase: {
    deal: 1,
    play: 2,
    drawn: 3,
    target: 4,
    dare: 5,
    color: 6,
    respond: 7,
    pick: 8,
    bid: 9,
    over: 10,
    more: 11,
  },
  Role: {
    natural: 1,
    wild: 2,
    missing: 3,
    spare: 4,
  },
  Side: {
    light: 0,
    dark: 1,
  },
  Status: {
    null: 1,
    range: 2,
    buffer: 3,
    memory: 4,
    struct_size: 5,
    not_a_state: 6,
    wrong_game: 7,
    no_such_seat: 8,
    no_such_card: 9,
    too_many_cards: 10,
    hidden: 11,
    not_a_view: 12,
    no_such_bot: 13,
    not_a_memory: 14,
    other_viewer: 15,
    out_of_step: 16,
    needs_memory: 17,
    no_such_move: 100,
    match_over: 101,
    seat_out: 102,
    not_your_turn: 103,
    wrong_phase: 104,
    card_not_held: 105,
    card_does_not_fit: 106,
    only_drawn_card: 107,
    bluff_forbidden: 108,
    must_play: 109,
    must_draw: 110,
    nothing_to_draw: 111,
    cannot_stack: 112,
    cannot_challenge: 113,
    bad_target: 114,
    not_exposed: 115,
    claim_too_weak: 116,
    pick_past_fan: 117,
    bad_last_card: 118,
    not_same_number: 119,
    already_called: 120,
    seat_home: 121,
    seat_in: 122,
    knocked_out: 123,
    wrong_side: 124,
    syntax: 200,
    encoding: 201,
    too_long: 202,
    unknown_game: 203,
    unknown_key: 204,
    duplicate_key: 205,
    missing_key: 206,
    bad_value: 207,
    conflict: 208,
    bad_position: 209,
    no_seed: 210,
    checksum: 211,
    version: 212,
    cut_off: 213,
  },
  Suit: {
    clubs: 0,
    diamonds: 1,
    hearts: 2,
    spades: 3,
  },
  Viewer: {
    spectator: -3,
    all_seeing: -4,
  },
} as const;

/** Each struct's size and the offsets of its fields, by its C name without `cr_`. */
export const STRUCTS = {
  error: { bytes: 456, fields: { size: 0, status: 4, line: 8, column: 12, offset: 16, move_number: 20, key: 24, other_key: 56, word: 88, message: 136 } },
  game_info: { bytes: 28, fields: { size: 0, family: 4, title: 8, score_name: 12, default_bot: 16, strongest_bot: 20, move_examples: 24 } },
  card_info: { bytes: 28, fields: { size: 0, symbol: 4, figure: 8, rank: 12, color: 16, suit: 20, points: 24 } },
  seat_move: { bytes: 16, fields: { seat: 0, move: 4 } },
  seed: { bytes: 32, fields: { bytes: 0 } },
  option: { bytes: 44, fields: { size: 0, type: 4, min: 8, max: 12, max_items: 16, name: 24, choices: 28, separator: 32, default_value: 36, help: 40 } },
  move_info: { bytes: 24, fields: { size: 0, kind: 4, card: 8, color: 12, seat: 16, place: 20 } },
  event: { bytes: 32, fields: { kind: 0, seat: 4, other: 8, card: 12, value: 16, change: 20 } },
  settled: { bytes: 8, fields: { top: 0, bottom: 4 } },
  outcome: { bytes: 16, fields: { number: 0, card: 4, back: 8, copies: 12 } },
  observation_field: { bytes: 20, fields: { size: 0, offset: 4, length: 8, max: 12, name: 16 } },
  batch_settings: { bytes: 40, fields: { size: 0, slots: 4, max_moves: 8, version: 12, on_illegal: 16, bots: 24, line_ups: 28, skip_forced: 32, opponents: 36 } },
  batch_arrays: { bytes: 48, fields: { size: 0, seats: 8, observations: 12, masks: 16, rewards: 20, ended: 24, truncated: 28, forfeited: 32, final_observations: 36, final_states: 40, final_memories: 44 } },
  batch_progress: { bytes: 24, fields: { size: 0, matches: 4, moves: 8, waits: 12, rewarded: 16, stopped: 20 } },
  totals: { bytes: 1000, fields: { size: 0, games: 8, unfinished: 16, shared: 24, rounds: 32, moves: 40, moves_squared: 48, bot_wins: 56, bot_wins_squared: 184, seat_wins: 312, seat_wins_squared: 440, bot_scores: 568, bot_places: 696, seat_places: 824, counts: 952, counts_squared: 976 } },
  game_row: { bytes: 96, fields: { game: 0, winners: 8, rounds: 12, moves: 16, scores: 20, counts: 84 } },
  claim_info: { bytes: 24, fields: { size: 0, kind: 4, cards: 8, rank: 12, second_rank: 16, suit: 20 } },
  claim_part: { bytes: 32, fields: { role: 0, index: 4, card: 8, rank: 12, suit: 16 } },
  showdown: { bytes: 84, fields: { size: 0, claim: 4, maker: 8, challenger: 12, loser: 16, claimed: 20 } },
} as const;

/** The functions that meson.build exports. A pointer is a number. */
export interface Functions {
  cr_version: () => number;
  cr_status_name: (status: number) => number;
  cr_status_message: (status: number) => number;
  cr_game_name: (game: number) => number;
  cr_game_describe: (game: number, info: number) => number;
  cr_card_describe: (game: number, card: number, info: number) => number;
  cr_phase_name: (phase: number) => number;
  cr_seed_from_number: (number: bigint, seed: number) => number;
  cr_option_count: (game: number) => number;
  cr_option_describe: (game: number, index: number, option: number) => number;
  cr_rules_parse: (text: number, rules: number, error: number) => number;
  cr_rules_free: (rules: number) => void;
  cr_rules_format: (rules: number, text: number, capacity: number, length: number) => number;
  cr_rules_option: (rules: number, name: number, text: number, capacity: number, length: number) => number;
  cr_rules_game: (rules: number) => number;
  cr_rules_players: (rules: number) => number;
  cr_rules_move_count: (rules: number) => number;
  cr_rules_deck: (rules: number, cards: number, capacity: number, count: number) => number;
  cr_card_is_wild: (rules: number, card: number) => number;
  cr_state_size: () => number;
  cr_state_new: (rules: number, seed: number, state: number) => number;
  cr_state_init: (rules: number, seed: number, state: number) => number;
  cr_state_clone: (state: number, clone: number) => number;
  cr_state_copy: (state: number, copy: number) => number;
  cr_state_free: (state: number) => void;
  cr_state_equal: (a: number, b: number) => number;
  cr_state_hash: (state: number) => bigint;
  cr_state_rules: (state: number) => number;
  cr_state_phase: (state: number) => number;
  cr_state_turn: (state: number) => number;
  cr_state_dealer: (state: number) => number;
  cr_state_round: (state: number) => number;
  cr_state_winners: (state: number) => number;
  cr_state_score: (state: number, seat: number) => number;
  cr_state_place: (state: number, seat: number) => number;
  cr_state_out: (state: number, seats: number, capacity: number, count: number) => number;
  cr_state_hand_size: (state: number, seat: number) => number;
  cr_state_draw_size: (state: number) => number;
  cr_state_hand: (state: number, seat: number, cards: number, capacity: number, count: number) => number;
  cr_legal_moves: (state: number, seat: number, moves: number, capacity: number, count: number) => number;
  cr_check_move: (state: number, seat: number, move: number) => number;
  cr_apply: (state: number, seat: number, move: number, next: number) => number;
  cr_seats_to_move: (state: number, seats: number, capacity: number, count: number) => number;
  cr_seats_to_ask: (state: number, seats: number, capacity: number, count: number) => number;
  cr_asked_moves: (state: number, index: number, moves: number, capacity: number, count: number) => number;
  cr_timeout_move: (state: number, seat: number, move: number) => number;
  cr_move_describe: (rules: number, move: number, info: number) => number;
  cr_state_view: (state: number, viewer: number, view: number) => number;
  cr_state_viewer: (state: number) => number;
  cr_view_sample: (view: number, seed: number, state: number) => number;
  cr_move_events: (state: number, seat: number, move: number, viewer: number, events: number, capacity: number, count: number) => number;
  cr_chance_outcomes: (state: number, settled: number, seat: number, move: number, chosen: number, chosen_count: number, outcomes: number, capacity: number, count: number) => number;
  cr_chance_apply: (state: number, settled: number, seat: number, move: number, chosen: number, chosen_count: number, next: number) => number;
  cr_chance_events: (state: number, settled: number, seat: number, move: number, chosen: number, chosen_count: number, viewer: number, events: number, capacity: number, count: number) => number;
  cr_rules_leading_dealer: (rules: number) => number;
  cr_state_parse: (text: number, length: number, seed: number, state: number, error: number) => number;
  cr_record_parse: (text: number, length: number, seed: number, start: number, moves: number, capacity: number, count: number, error: number) => number;
  cr_state_format: (state: number, text: number, capacity: number, length: number) => number;
  cr_move_parse: (rules: number, text: number, move: number, error: number) => number;
  cr_moves_parse: (rules: number, text: number, moves: number, capacity: number, count: number, error: number) => number;
  cr_move_format: (rules: number, move: number, style: number, text: number, capacity: number, length: number) => number;
  cr_cards_parse: (rules: number, text: number, cards: number, capacity: number, count: number, error: number) => number;
  cr_game_cards_parse: (game: number, text: number, cards: number, capacity: number, count: number, error: number) => number;
  cr_card_format: (game: number, card: number, style: number, text: number, capacity: number, length: number) => number;
  cr_event_format: (rules: number, event: number, names: number, text: number, capacity: number, length: number) => number;
  cr_events_format: (rules: number, events: number, count: number, names: number, lines: number, text: number, capacity: number, length: number) => number;
  cr_bot_name: (game: number, index: number) => number;
  cr_bot_help: (game: number, index: number) => number;
  cr_bot_move: (state: number, seat: number, bot: number, seed: number, move: number) => number;
  cr_bot_move_with_memory: (state: number, seat: number, bot: number, memory: number, seed: number, move: number) => number;
  cr_bot_remembers: (game: number, bot: number) => number;
  cr_bot_policy: (state: number, seat: number, bot: number, seed: number, trials: number, chances: number, capacity: number, count: number) => number;
  cr_bot_policies: (states: number, rows: number, seat: number, bot: number, seed: number, trials: number, chances: number, capacity: number, count: number) => number;
  cr_experiment_new_with: (rules: number, bots: number, seed: number, max_moves: number, choices: number, experiment: number, error: number) => number;
  cr_experiment_free: (experiment: number) => void;
  cr_count_move: (state: number, seat: number, move: number, counts: number) => number;
  cr_simulate: (experiment: number, first: bigint, count: bigint, totals: number, rows: number) => number;
  cr_poker_card_rank: (card: number) => number;
  cr_poker_card_suit: (card: number) => number;
  cr_poker_card_is_wild: (rules: number, card: number) => number;
  cr_claim_count: (rules: number) => number;
  cr_poker_count: (state: number, seat: number) => number;
  cr_poker_claims: (state: number, claims: number, capacity: number, count: number) => number;
  cr_poker_common: (state: number, cards: number, capacity: number, count: number) => number;
  cr_poker_showdown_cards: (state: number, cards: number, capacity: number, count: number) => number;
  cr_poker_challenger: (state: number) => number;
  cr_poker_loser: (state: number) => number;
  cr_claim_describe: (rules: number, claim: number, info: number) => number;
  cr_claim_compare: (rules: number, a: number, b: number, order: number) => number;
  cr_claim_check: (rules: number, claim: number, cards: number, card_count: number, holds: number, parts: number, capacity: number, count: number) => number;
  cr_claim_odds: (rules: number, claim: number, known: number, known_count: number, unknown: number, odds: number) => number;
  cr_poker_odds: (view: number, odds: number, capacity: number, count: number) => number;
  cr_poker_claimed: (memory: number, seat: number) => number;
  cr_poker_last_showdown: (memory: number, showdown: number) => number;
  cr_poker_last_shown: (memory: number, seat: number, cards: number, capacity: number, count: number) => number;
  cr_memory_size: () => number;
  cr_memory_init: (rules: number, viewer: number, memory: number) => number;
  cr_memory_from_view: (view: number, memory: number) => number;
  cr_memory_after: (memory: number, events: number, count: number, next: number) => number;
  cr_memory_rules: (memory: number) => number;
  cr_memory_viewer: (memory: number) => number;
  cr_memory_key: (memory: number, text: number, capacity: number, length: number) => number;
  cr_memory_hand: (memory: number, seat: number, cards: number, capacity: number, count: number) => number;
  cr_memory_recall: (memory: number, view: number, recalled: number) => number;
  cr_memory_sample: (memory: number, view: number, seed: number, state: number) => number;
  cr_memory_format: (memory: number, text: number, capacity: number, length: number) => number;
  cr_memory_parse: (text: number, length: number, memory: number, error: number) => number;
  cr_uno_card_color: (card: number) => number;
  cr_uno_card_rank: (card: number) => number;
  cr_uno_direction: (state: number) => number;
  cr_uno_top: (state: number) => number;
  cr_uno_discards: (state: number, cards: number, capacity: number, count: number) => number;
  cr_uno_color: (state: number) => number;
  cr_uno_prior_color: (state: number) => number;
  cr_uno_pending: (state: number) => number;
  cr_uno_player: (state: number) => number;
  cr_uno_drawn: (state: number) => number;
  cr_uno_exposed: (state: number) => number;
  cr_uno_called: (state: number) => number;
  cr_uno_home: (state: number, seats: number, capacity: number, count: number) => number;
  cr_uno_score: (state: number, seat: number) => number;
  cr_uno_side: (state: number) => number;
  cr_uno_backs: (state: number, seat: number, cards: number, capacity: number, count: number) => number;
  cr_uno_pile_back: (state: number) => number;
  cr_uno_deck_backs: (rules: number, cards: number, capacity: number, count: number) => number;
  cr_uno_knocked_out: (state: number, seats: number, capacity: number, count: number) => number;
  cr_uno_aside_size: (state: number) => number;
  cr_uno_drew_on: (memory: number, seat: number) => number;
  cr_uno_held_since_drawing: (memory: number, seat: number, color: number) => number;
  cr_uno_points: (cards: number, count: number, points: number) => number;
  cr_uno_score_round: (rules: number, went_out: number, hand_points: number, scores: number, count: number, winners: number) => number;
}
