# Generated from the C headers by ./dev generate. Do not edit.
# ruff: noqa: E501
# fmt: off
"""The C headers as ctypes sees them. Constants have their C names without `CR_`."""

import ctypes
from typing import Any, Final

OK: Final = 0
ERR_NULL: Final = 1
ERR_RANGE: Final = 2
ERR_BUFFER: Final = 3
ERR_MEMORY: Final = 4
ERR_STRUCT_SIZE: Final = 5
ERR_NOT_A_STATE: Final = 6
ERR_WRONG_GAME: Final = 7
ERR_NO_SUCH_SEAT: Final = 8
ERR_NO_SUCH_CARD: Final = 9
ERR_TOO_MANY_CARDS: Final = 10
ERR_HIDDEN: Final = 11
ERR_NOT_A_VIEW: Final = 12
ERR_NO_SUCH_BOT: Final = 13
ERR_NOT_A_MEMORY: Final = 14
ERR_OTHER_VIEWER: Final = 15
ERR_OUT_OF_STEP: Final = 16
ERR_NEEDS_MEMORY: Final = 17
ERR_NO_SUCH_MOVE: Final = 100
ERR_MATCH_OVER: Final = 101
ERR_SEAT_OUT: Final = 102
ERR_NOT_YOUR_TURN: Final = 103
ERR_WRONG_PHASE: Final = 104
ERR_CARD_NOT_HELD: Final = 105
ERR_CARD_DOES_NOT_FIT: Final = 106
ERR_ONLY_DRAWN_CARD: Final = 107
ERR_BLUFF_FORBIDDEN: Final = 108
ERR_MUST_PLAY: Final = 109
ERR_MUST_DRAW: Final = 110
ERR_NOTHING_TO_DRAW: Final = 111
ERR_CANNOT_STACK: Final = 112
ERR_CANNOT_CHALLENGE: Final = 113
ERR_BAD_TARGET: Final = 114
ERR_NOT_EXPOSED: Final = 115
ERR_CLAIM_TOO_WEAK: Final = 116
ERR_PICK_PAST_FAN: Final = 117
ERR_BAD_LAST_CARD: Final = 118
ERR_NOT_SAME_NUMBER: Final = 119
ERR_ALREADY_CALLED: Final = 120
ERR_SEAT_HOME: Final = 121
ERR_SEAT_IN: Final = 122
ERR_KNOCKED_OUT: Final = 123
ERR_WRONG_SIDE: Final = 124
ERR_SYNTAX: Final = 200
ERR_ENCODING: Final = 201
ERR_TOO_LONG: Final = 202
ERR_UNKNOWN_GAME: Final = 203
ERR_UNKNOWN_KEY: Final = 204
ERR_DUPLICATE_KEY: Final = 205
ERR_MISSING_KEY: Final = 206
ERR_BAD_VALUE: Final = 207
ERR_CONFLICT: Final = 208
ERR_BAD_POSITION: Final = 209
ERR_NO_SEED: Final = 210
ERR_CHECKSUM: Final = 211
ERR_VERSION: Final = 212
ERR_CUT_OFF: Final = 213
MAX_SEATS: Final = 16
MAX_CARDS: Final = 208
MAX_MOVES: Final = 1094
MAX_EVENTS: Final = 1024
MAX_NAME: Final = 48
MAX_SAVE: Final = 8192
MAX_TEXT: Final = 16777216
GAME_NONE: Final = 0
GAME_UNO: Final = 1
GAME_LIARS_POKER: Final = 2
GAME_UNO_FLIP: Final = 3
GAME_UNO_NO_MERCY: Final = 4
SEAT_NONE: Final = -1
ON_TURN: Final = -2
SPECTATOR: Final = -3
ALL_SEEING: Final = -4
CARD_NONE: Final = -1
CARD_HIDDEN: Final = -2
SYMBOL_NUMBER: Final = 1
SYMBOL_SKIP: Final = 2
SYMBOL_REVERSE: Final = 3
SYMBOL_DRAW: Final = 4
SYMBOL_WILD: Final = 5
SYMBOL_SWAP: Final = 6
SYMBOL_SHUFFLE: Final = 7
SYMBOL_CUSTOM: Final = 8
SYMBOL_JOKER: Final = 9
SYMBOL_BLANK: Final = 10
SYMBOL_SKIP_EVERYONE: Final = 11
SYMBOL_FLIP: Final = 12
SYMBOL_DRAW_COLOR: Final = 13
SYMBOL_DISCARD_ALL: Final = 14
SYMBOL_REVERSE_DRAW: Final = 15
SYMBOL_ROULETTE: Final = 16
MOVE_NONE: Final = -1
MOVE_LEAVE: Final = 32767
MOVE_JOIN: Final = 32766
MOVE_PENALTY: Final = 32765
MOVE_STOP: Final = 32764
PHASE_NONE: Final = 0
PHASE_DEAL: Final = 1
PHASE_PLAY: Final = 2
PHASE_DRAWN: Final = 3
PHASE_TARGET: Final = 4
PHASE_DARE: Final = 5
PHASE_COLOR: Final = 6
PHASE_RESPOND: Final = 7
PHASE_PICK: Final = 8
PHASE_BID: Final = 9
PHASE_OVER: Final = 10
PHASE_MORE: Final = 11
OPTION_NUMBER: Final = 1
OPTION_SWITCH: Final = 2
OPTION_CHOICE: Final = 3
OPTION_LIST: Final = 4
KIND_CARD: Final = 1
KIND_COLOR: Final = 2
KIND_DRAW: Final = 3
KIND_PASS: Final = 4
KIND_ACCEPT: Final = 5
KIND_CHALLENGE: Final = 6
KIND_DONE: Final = 7
KIND_FORFEIT: Final = 8
KIND_DEAL: Final = 9
KIND_UNO: Final = 10
KIND_TARGET: Final = 11
KIND_CATCH: Final = 12
KIND_CLAIM: Final = 13
KIND_PICK: Final = 14
KIND_LEAVE: Final = 15
KIND_JOIN: Final = 16
KIND_PENALTY: Final = 17
KIND_STOP: Final = 18
EVENT_CUT: Final = 1
EVENT_ROUND: Final = 2
EVENT_DEALT: Final = 3
EVENT_TURNED: Final = 4
EVENT_PUT_BACK: Final = 5
EVENT_PICKED: Final = 6
EVENT_PLAYED: Final = 7
EVENT_DREW: Final = 8
EVENT_PASSED: Final = 9
EVENT_SKIPPED: Final = 10
EVENT_REVERSED: Final = 11
EVENT_COLOR: Final = 12
EVENT_TARGET: Final = 13
EVENT_HAND_MOVED: Final = 14
EVENT_RECEIVED: Final = 15
EVENT_SHOWN: Final = 16
EVENT_RESHUFFLED: Final = 17
EVENT_DARED: Final = 18
EVENT_ANSWERED: Final = 19
EVENT_EXPOSED: Final = 20
EVENT_SAFE: Final = 21
EVENT_CALLED: Final = 22
EVENT_CAUGHT: Final = 23
EVENT_PENDING: Final = 24
EVENT_ACCEPTED: Final = 25
EVENT_CHALLENGED: Final = 26
EVENT_CLAIMED: Final = 27
EVENT_VERDICT: Final = 28
EVENT_WENT_OUT: Final = 29
EVENT_SCORED: Final = 30
EVENT_OUT: Final = 31
EVENT_RETURNED: Final = 32
EVENT_VOIDED: Final = 33
EVENT_TURN: Final = 34
EVENT_WON: Final = 35
EVENT_CALL_ENDED: Final = 36
EVENT_HOME: Final = 37
EVENT_JOINED: Final = 38
EVENT_PENALIZED: Final = 39
EVENT_STOPPED: Final = 40
EVENT_COMMON: Final = 41
EVENT_FLIPPED: Final = 42
EVENT_FACE: Final = 43
EVENT_BACK: Final = 44
EVENT_PILE_BACK: Final = 45
EVENT_DISCARDED: Final = 46
EVENT_KNOCKED_OUT: Final = 47
EVENT_OUTLASTED: Final = 48
STYLE_SHORT: Final = 0
STYLE_ENGLISH: Final = 1
OBSERVATION_VERSION: Final = 1
OBSERVATION_NEWEST: Final = 3
MAX_SLOTS: Final = 1048576
ILLEGAL_REFUSE: Final = 0
ILLEGAL_FORFEIT: Final = 1
DEFAULT_MOVE_LIMIT: Final = 1000000
MAX_MOVE_LIMIT: Final = 10000000
EXPERIMENT_INDEPENDENT_DEALS: Final = 1
EXPERIMENT_KEEP_COUNTS: Final = 2
COUNT_TURNS: Final = 0
COUNT_CARDS_PLAYED: Final = 1
COUNT_CARDS_DRAWN: Final = 2
COUNTS: Final = 3
SUIT_NONE: Final = -1
SUIT_CLUBS: Final = 0
SUIT_DIAMONDS: Final = 1
SUIT_HEARTS: Final = 2
SUIT_SPADES: Final = 3
RANK_NONE: Final = -1
RANK_JACK: Final = 11
RANK_QUEEN: Final = 12
RANK_KING: Final = 13
RANK_ACE: Final = 14
POKER_JOKER: Final = 52
POKER_BLANK: Final = 53
CLAIM_SINGLE: Final = 0
CLAIM_PAIR: Final = 1
CLAIM_TWO_PAIR: Final = 2
CLAIM_THREE: Final = 3
CLAIM_STRAIGHT: Final = 4
CLAIM_FLUSH: Final = 5
CLAIM_FULL_HOUSE: Final = 6
CLAIM_FOUR: Final = 7
CLAIM_STRAIGHT_FLUSH: Final = 8
CLAIM_MANY: Final = 9
PART_NATURAL: Final = 1
PART_WILD: Final = 2
PART_MISSING: Final = 3
PART_SPARE: Final = 4
MAX_CLAIM_PARTS: Final = 32
MAX_MEMORY: Final = 2048
COLOR_NONE: Final = -1
COLOR_RED: Final = 0
COLOR_GREEN: Final = 1
COLOR_BLUE: Final = 2
COLOR_YELLOW: Final = 3
COLOR_PINK: Final = 4
COLOR_TEAL: Final = 5
COLOR_ORANGE: Final = 6
COLOR_PURPLE: Final = 7
UNO_SKIP: Final = 10
UNO_REVERSE: Final = 11
UNO_DRAW_TWO: Final = 12
UNO_WILD: Final = 52
UNO_WILD_DRAW_FOUR: Final = 53
UNO_WILD_SWAP: Final = 54
UNO_WILD_SHUFFLE: Final = 55
UNO_WILD_CUSTOM: Final = 56
UNO_NAME_COLOR: Final = 59
UNO_DRAW: Final = 63
UNO_PASS: Final = 64
UNO_ACCEPT: Final = 65
UNO_CHALLENGE: Final = 66
UNO_DONE: Final = 67
UNO_FORFEIT: Final = 68
UNO_DEAL: Final = 69
UNO_CALL: Final = 70
UNO_TARGET: Final = 71
UNO_CATCH: Final = 81
DRAW_CHOICE: Final = 1
DRAW_PENALTY: Final = 2
DRAW_BLUFF: Final = 3
DRAW_FAILED_CHALLENGE: Final = 4
DRAW_CAUGHT: Final = 5
DRAW_CUSTOM: Final = 6
DRAW_FORFEIT: Final = 7
DRAW_REFEREE: Final = 8
DRAW_JOINING: Final = 9
DRAW_ROULETTE: Final = 10
DIRECTION_LEFT: Final = 1
DIRECTION_RIGHT: Final = -1
SIDE_NONE: Final = -1
SIDE_LIGHT: Final = 0
SIDE_DARK: Final = 1
UNO_SEAT_LEFT: Final = -1
UNO_KNOCKED_OUT: Final = -2


class Sized(ctypes.Structure):
    """A struct that may grow, and so starts with its size."""

    def __init__(self) -> None:
        super().__init__(ctypes.sizeof(self))


class cr_error(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("status", ctypes.c_int32),
        ("line", ctypes.c_uint32),
        ("column", ctypes.c_uint32),
        ("offset", ctypes.c_uint32),
        ("move_number", ctypes.c_uint32),
        ("key", ctypes.c_char * 32),
        ("other_key", ctypes.c_char * 32),
        ("word", ctypes.c_char * 48),
        ("message", ctypes.c_char * 320),
    )


class cr_game_info(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("family", ctypes.c_int32),
        ("title", ctypes.c_char_p),
        ("score_name", ctypes.c_char_p),
        ("default_bot", ctypes.c_char_p),
        ("strongest_bot", ctypes.c_char_p),
        ("move_examples", ctypes.c_char_p),
    )


class cr_card_info(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("symbol", ctypes.c_int32),
        ("figure", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("color", ctypes.c_int32),
        ("suit", ctypes.c_int32),
        ("points", ctypes.c_int32),
    )


class cr_seat_move(ctypes.Structure):
    _fields_ = (
        ("seat", ctypes.c_int32),
        ("move", ctypes.c_int32),
        ("reserved", ctypes.c_int32 * 2),
    )


class cr_seed(ctypes.Structure):
    _fields_ = (
        ("bytes", ctypes.c_uint8 * 32),
    )


class cr_option(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("type", ctypes.c_int32),
        ("min", ctypes.c_int32),
        ("max", ctypes.c_int32),
        ("max_items", ctypes.c_int32),
        ("reserved", ctypes.c_int32),
        ("name", ctypes.c_char_p),
        ("choices", ctypes.c_char_p),
        ("separator", ctypes.c_char_p),
        ("default_value", ctypes.c_char_p),
        ("help", ctypes.c_char_p),
    )


class cr_move_info(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_int32),
        ("card", ctypes.c_int32),
        ("color", ctypes.c_int32),
        ("seat", ctypes.c_int32),
        ("place", ctypes.c_int32),
    )


class cr_event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("seat", ctypes.c_int32),
        ("other", ctypes.c_int32),
        ("card", ctypes.c_int32),
        ("value", ctypes.c_int32),
        ("change", ctypes.c_int32),
        ("reserved", ctypes.c_int32 * 2),
    )


class cr_settled(ctypes.Structure):
    _fields_ = (
        ("top", ctypes.c_int32),
        ("bottom", ctypes.c_int32),
    )


class cr_outcome(ctypes.Structure):
    _fields_ = (
        ("number", ctypes.c_int32),
        ("card", ctypes.c_int32),
        ("back", ctypes.c_int32),
        ("copies", ctypes.c_int32),
    )


class cr_observation_field(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("offset", ctypes.c_int32),
        ("length", ctypes.c_int32),
        ("max", ctypes.c_int32),
        ("name", ctypes.c_char_p),
    )


class cr_batch_settings(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("slots", ctypes.c_uint32),
        ("max_moves", ctypes.c_uint32),
        ("version", ctypes.c_int32),
        ("on_illegal", ctypes.c_int32),
        ("reserved", ctypes.c_int32),
        ("bots", ctypes.POINTER(ctypes.c_char_p)),
        ("line_ups", ctypes.c_uint32),
        ("skip_forced", ctypes.c_uint32),
        ("opponents", ctypes.c_void_p),
    )


class cr_batch_arrays(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("seats", ctypes.c_void_p),
        ("observations", ctypes.c_void_p),
        ("masks", ctypes.c_void_p),
        ("rewards", ctypes.c_void_p),
        ("ended", ctypes.c_void_p),
        ("truncated", ctypes.c_void_p),
        ("forfeited", ctypes.c_void_p),
        ("final_observations", ctypes.c_void_p),
        ("final_states", ctypes.c_void_p),
        ("final_memories", ctypes.c_void_p),
    )


class cr_batch_progress(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("matches", ctypes.c_uint32),
        ("moves", ctypes.c_uint32),
        ("waits", ctypes.c_uint32),
        ("rewarded", ctypes.c_uint32),
        ("stopped", ctypes.c_uint32),
    )


class cr_totals(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("games", ctypes.c_uint64),
        ("unfinished", ctypes.c_uint64),
        ("shared", ctypes.c_uint64),
        ("rounds", ctypes.c_uint64),
        ("moves", ctypes.c_uint64),
        ("moves_squared", ctypes.c_uint64),
        ("bot_wins", ctypes.c_uint64 * 16),
        ("bot_wins_squared", ctypes.c_uint64 * 16),
        ("seat_wins", ctypes.c_uint64 * 16),
        ("seat_wins_squared", ctypes.c_uint64 * 16),
        ("bot_scores", ctypes.c_uint64 * 16),
        ("bot_places", ctypes.c_uint64 * 16),
        ("seat_places", ctypes.c_uint64 * 16),
        ("counts", ctypes.c_uint64 * 3),
        ("counts_squared", ctypes.c_uint64 * 3),
    )


class cr_game_row(ctypes.Structure):
    _fields_ = (
        ("game", ctypes.c_uint64),
        ("winners", ctypes.c_uint32),
        ("rounds", ctypes.c_uint32),
        ("moves", ctypes.c_uint32),
        ("scores", ctypes.c_int32 * 16),
        ("counts", ctypes.c_int32 * 3),
    )


class cr_claim_info(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_int32),
        ("cards", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("second_rank", ctypes.c_int32),
        ("suit", ctypes.c_int32),
    )


class cr_claim_part(ctypes.Structure):
    _fields_ = (
        ("role", ctypes.c_int32),
        ("index", ctypes.c_int32),
        ("card", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("suit", ctypes.c_int32),
        ("reserved", ctypes.c_int32 * 3),
    )


class cr_showdown(Sized):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("claim", ctypes.c_int32),
        ("maker", ctypes.c_int32),
        ("challenger", ctypes.c_int32),
        ("loser", ctypes.c_int32),
        ("claimed", ctypes.c_int32 * 16),
    )


# Each function's result, and then its parameters.
SIGNATURES: Final[dict[str, tuple[Any, ...]]] = {
    "cr_version": (ctypes.c_char_p,),
    "cr_status_name": (ctypes.c_char_p, ctypes.c_int32,),
    "cr_status_message": (ctypes.c_char_p, ctypes.c_int32,),
    "cr_game_name": (ctypes.c_char_p, ctypes.c_int32,),
    "cr_game_describe": (ctypes.c_int32, ctypes.c_int32, ctypes.c_void_p,),
    "cr_card_describe": (ctypes.c_int32, ctypes.c_int32, ctypes.c_int32, ctypes.c_void_p,),
    "cr_phase_name": (ctypes.c_char_p, ctypes.c_int32,),
    "cr_seed_from_number": (ctypes.c_int32, ctypes.c_uint64, ctypes.c_void_p,),
    "cr_option_count": (ctypes.c_int, ctypes.c_int32,),
    "cr_option_describe": (ctypes.c_int32, ctypes.c_int32, ctypes.c_int, ctypes.c_void_p,),
    "cr_rules_parse": (ctypes.c_int32, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_rules_free": (None, ctypes.c_void_p,),
    "cr_rules_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_rules_option": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_rules_game": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_rules_players": (ctypes.c_int, ctypes.c_void_p,),
    "cr_rules_move_count": (ctypes.c_int, ctypes.c_void_p,),
    "cr_rules_deck": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_card_is_wild": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int32,),
    "cr_state_size": (ctypes.c_size_t,),
    "cr_state_new": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_init": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_clone": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_copy": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_free": (None, ctypes.c_void_p,),
    "cr_state_equal": (ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_hash": (ctypes.c_uint64, ctypes.c_void_p,),
    "cr_state_rules": (ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_phase": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_state_turn": (ctypes.c_int, ctypes.c_void_p,),
    "cr_state_dealer": (ctypes.c_int, ctypes.c_void_p,),
    "cr_state_round": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_state_winners": (ctypes.c_uint32, ctypes.c_void_p,),
    "cr_state_score": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int,),
    "cr_state_place": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int,),
    "cr_state_out": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_state_hand_size": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int,),
    "cr_state_draw_size": (ctypes.c_int, ctypes.c_void_p,),
    "cr_state_hand": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_legal_moves": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_check_move": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32,),
    "cr_apply": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_void_p,),
    "cr_seats_to_move": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_seats_to_ask": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_asked_moves": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_timeout_move": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p,),
    "cr_move_describe": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p,),
    "cr_state_view": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p,),
    "cr_state_viewer": (ctypes.c_int, ctypes.c_void_p,),
    "cr_view_sample": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_move_events": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_chance_outcomes": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_chance_apply": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_chance_events": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_rules_leading_dealer": (ctypes.c_int, ctypes.c_void_p,),
    "cr_state_parse": (ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_record_parse": (ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_state_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_move_parse": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_moves_parse": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_move_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_cards_parse": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_game_cards_parse": (ctypes.c_int32, ctypes.c_int32, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_card_format": (ctypes.c_int32, ctypes.c_int32, ctypes.c_int32, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_event_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_char_p), ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_events_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_char_p), ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_observation_version": (ctypes.c_int, ctypes.c_void_p,),
    "cr_observation_size": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int,),
    "cr_observation_describe": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int, ctypes.c_void_p,),
    "cr_observe": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_observe_with_memory": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_action_count": (ctypes.c_int, ctypes.c_void_p,),
    "cr_action_mask": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_batch_new": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_free": (None, ctypes.c_void_p,),
    "cr_batch_observe": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_step": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_step_range": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_check_range": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_step_opponents": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_get": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_get_memory": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_void_p,),
    "cr_batch_set": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_batch_set_with_memories": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_bot_name": (ctypes.c_char_p, ctypes.c_int32, ctypes.c_int,),
    "cr_bot_help": (ctypes.c_char_p, ctypes.c_int32, ctypes.c_int,),
    "cr_bot_move": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_bot_move_with_memory": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_bot_remembers": (ctypes.c_int, ctypes.c_int32, ctypes.c_char_p,),
    "cr_bot_policy": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_bot_policies": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_experiment_new": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_experiment_new_with": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_experiment_free": (None, ctypes.c_void_p,),
    "cr_count_move": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_int32, ctypes.c_void_p,),
    "cr_simulate": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_experiment_start": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p,),
    "cr_experiment_record": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_poker_card_rank": (ctypes.c_int, ctypes.c_int32,),
    "cr_poker_card_suit": (ctypes.c_int, ctypes.c_int32,),
    "cr_poker_card_is_wild": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int32,),
    "cr_claim_count": (ctypes.c_int, ctypes.c_void_p,),
    "cr_poker_count": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int,),
    "cr_poker_claims": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_poker_common": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_poker_showdown_cards": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_poker_challenger": (ctypes.c_int, ctypes.c_void_p,),
    "cr_poker_loser": (ctypes.c_int, ctypes.c_void_p,),
    "cr_claim_describe": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p,),
    "cr_claim_compare": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_int32, ctypes.c_void_p,),
    "cr_claim_check": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_claim_odds": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_void_p,),
    "cr_poker_odds": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_poker_claimed": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int,),
    "cr_poker_last_showdown": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_poker_last_shown": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_memory_size": (ctypes.c_size_t,),
    "cr_memory_init": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p,),
    "cr_memory_from_view": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_memory_after": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_memory_rules": (ctypes.c_void_p, ctypes.c_void_p,),
    "cr_memory_viewer": (ctypes.c_int, ctypes.c_void_p,),
    "cr_memory_key": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_memory_hand": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_memory_recall": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_memory_sample": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_memory_format": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_memory_parse": (ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p,),
    "cr_uno_card_color": (ctypes.c_int, ctypes.c_int32,),
    "cr_uno_card_rank": (ctypes.c_int, ctypes.c_int32,),
    "cr_uno_direction": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_top": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_uno_discards": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_color": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_prior_color": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_pending": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_player": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_drawn": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_uno_exposed": (ctypes.c_uint32, ctypes.c_void_p,),
    "cr_uno_called": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_home": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_score": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int,),
    "cr_uno_side": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_backs": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_pile_back": (ctypes.c_int32, ctypes.c_void_p,),
    "cr_uno_deck_backs": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_knocked_out": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_aside_size": (ctypes.c_int, ctypes.c_void_p,),
    "cr_uno_drew_on": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int,),
    "cr_uno_held_since_drawing": (ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_int,),
    "cr_uno_points": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
    "cr_uno_score_round": (ctypes.c_int32, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p,),
}
