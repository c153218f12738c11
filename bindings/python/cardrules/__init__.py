"""The rules of UNO, its editions and Liar's Poker, with exact odds, bots and a simulator.

>>> state = new("uno", players=3, seed=42)
>>> while not state.is_over:
...     state = state.apply(state.legal_moves()[0])
>>> len(state.winners)
1
"""

from typing import Final

from . import _native
from ._batch import Batch
from ._cards import Card
from ._chance import Chance, Outcome
from ._claims import ClaimPart, Verdict, check_claim, claim_odds, compare_claims
from ._enums import (
    CardSymbol,
    ClaimKind,
    Color,
    Direction,
    DrawReason,
    EventKind,
    Game,
    MoveKind,
    OptionType,
    Phase,
    Role,
    Side,
    Status,
    Suit,
    Viewer,
)
from ._errors import Error, IllegalMove, ParseError
from ._events import Event, Sentence, narrate
from ._games import GameInfo
from ._memory import Memory
from ._move_parts import Claim
from ._moves import SeatMove
from ._options import Option
from ._pairing import Difference
from ._records import Record, load_record
from ._remembered import Showdown
from ._results import Simulation
from ._rules import Move, Rules, bots, game_cards, game_info, options
from ._scoring import KNOCKED_OUT, ScoreSheet, uno_points, uno_score_round
from ._simulation import simulate
from ._state import State, loads, new
from ._tally import Counts, GameRow, Interval
from ._tournament import Tournament, tournament

__version__: Final = _native.VERSION

SPECTATOR: Final = Viewer.SPECTATOR
ALL_SEEING: Final = Viewer.ALL_SEEING

__all__ = [
    "ALL_SEEING",
    "KNOCKED_OUT",
    "SPECTATOR",
    "Batch",
    "Card",
    "CardSymbol",
    "Chance",
    "Claim",
    "ClaimKind",
    "ClaimPart",
    "Color",
    "Counts",
    "Difference",
    "Direction",
    "DrawReason",
    "Error",
    "Event",
    "EventKind",
    "Game",
    "GameInfo",
    "GameRow",
    "IllegalMove",
    "Interval",
    "Memory",
    "Move",
    "MoveKind",
    "Option",
    "OptionType",
    "Outcome",
    "ParseError",
    "Phase",
    "Record",
    "Role",
    "Rules",
    "ScoreSheet",
    "SeatMove",
    "Sentence",
    "Showdown",
    "Side",
    "Simulation",
    "State",
    "Status",
    "Suit",
    "Tournament",
    "Verdict",
    "Viewer",
    "bots",
    "check_claim",
    "claim_odds",
    "compare_claims",
    "game_cards",
    "game_info",
    "load_record",
    "loads",
    "narrate",
    "new",
    "options",
    "simulate",
    "tournament",
    "uno_points",
    "uno_score_round",
]

# Tracebacks and pickles name these, and should not depend on the package's inner layout.
for _public in (Batch, Error, IllegalMove, Memory, ParseError, Rules, Showdown, loads):
    _public.__module__ = __name__
