"""`cardrules play --json`: a line of JSON for each step, and a line of input for each answer."""

from __future__ import annotations

import json
import time
from collections.abc import Callable

from .. import Card, Error, Move, MoveKind, Phase, SeatMove, State, __version__
from ._failure import Failure, reason
from ._keyboard import read_line, read_moves
from ._match import Question
from ._reports import move_report, standing
from ._saves import SaveFile
from ._tabletop import known_backs, known_hand

_WAIT = "wait"
_QUIT = "quit"

# What lies on the table. A game's state has only some of these.
_FACTS = (
    "hand_sizes",
    "out",
    "top",
    "color",
    "direction",
    "pending",
    "exposed",
    "called",
    "home",
    "side",
    "pile_back",
    "knocked_out",
    "aside_size",
    "claims",
    "common",
)


class JsonSession:
    """Like a person, the program is told only what its seat sees."""

    def __init__(self, save: SaveFile, pause: float) -> None:
        self._match = save.match
        self._save = save
        self._pause = pause

    def run(self) -> None:
        """Plays until the match or the input ends, and then brings the save up to date."""
        match = self._match
        rules = match.view.rules
        bots = [match.bots.get(seat) for seat in range(rules.players)]
        _send("start", version=__version__, rules=str(rules), seat=match.seat, bots=bots)
        try:
            while not match.view.is_over:
                self._step()
        except EOFError:
            pass
        finally:
            self._save.catch_up()
        _send("end", over=match.view.is_over, saved=self._save.path, **self._table())

    def _step(self) -> None:
        match = self._match
        step = match.next_step()
        if isinstance(step, SeatMove):
            time.sleep(self._pause)
            self._make(step)
            return
        moves = step.moves[:1] if match.view.phase is Phase.DEAL else self._decide(step)
        if not moves:
            match.wait(step)
        for move in moves:
            self._make(SeatMove(match.seat, move))

    def _make(self, made: SeatMove) -> None:
        events = self._match.make(made)
        _send("move", **move_report(self._match.length, made, events))

    def _decide(self, question: Question) -> list[Move]:
        """Asks until it gets legal moves, or none if the program waits."""
        self._save.catch_up()
        while True:
            moves = [str(move) for move in question.moves]
            _send("question", moves=moves, may_wait=question.may_wait, **self._table())
            line = read_line()
            try:
                return self._moves_in(line, question)
            except (Error, Failure) as error:
                status = error.status if isinstance(error, Error) else None
                _send("refused", answer=line, status=status, message=reason(error))

    def _moves_in(self, line: str, question: Question) -> list[Move]:
        if line.lower() == _QUIT:
            raise EOFError
        if line.lower() in (_WAIT, ""):
            if not question.may_wait:
                raise Failure("it is your turn, so you cannot wait")
            return []
        moves = read_moves(line, self._match.view.rules, question.moves)
        moves = self._match.checked(moves)
        if moves[0] not in question.moves and moves[0].kind is not MoveKind.LEAVE:
            raise Failure(f"{moves[0]} is not offered now; make a move that is, or wait")
        return moves

    def _table(self) -> dict[str, object]:
        view = self._match.view
        hand = [str(card) for card in view.hand(self._match.seat)]
        hands = {"hand": hand, "open_hands": self._of_bots(known_hand)}
        if hasattr(view, "side"):
            hands["backs"] = self._of_bots(known_backs)
        return {**standing(view), **hands, **_facts(view), "view": view.dumps()}

    def _of_bots(self, known: Callable[[State, int], list[Card]]) -> list[dict[str, object]]:
        seen = {seat: known(self._match.view, seat) for seat in self._match.bots}
        return [{"seat": seat, "cards": _plain(cards)} for seat, cards in seen.items() if cards]


def _facts(view: State) -> dict[str, object]:
    return {name: _plain(getattr(view, name)) for name in _FACTS if hasattr(view, name)}


def _plain(value: object) -> object:
    """Cards and moves are integers, which JSON would write as such."""
    if isinstance(value, SeatMove):
        return {"seat": value.seat, "move": str(value.move)}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Card) else value


def _send(kind: str, **fields: object) -> None:
    print(json.dumps({"type": kind, **fields}), flush=True)
