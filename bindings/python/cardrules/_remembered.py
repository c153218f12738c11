"""What can be read from a seat's memory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import SupportsIndex

from . import _abi, _native
from ._arguments import wrong_type
from ._cards import Card, card_of, optional_card
from ._enums import Color, Game, Viewer
from ._named import by_code
from ._native import lib, optional
from ._rules import Move, Rules


@dataclass(frozen=True, slots=True)
class Showdown:
    """How a challenge in Liar's Poker came out. Since 1.1."""

    claim: Move
    maker: int
    challenger: int
    loser: int | None
    hands: tuple[tuple[Card, ...], ...]
    common: tuple[Card, ...]
    claimed: tuple[Move | None, ...]
    """Each seat's latest claim of that round, or None if it made none."""


class Remembered:
    """The queries of a `Memory`. Those of another family of games raise `AttributeError`."""

    __slots__ = ("_raw", "_rules")
    _raw: _native.RawState
    _rules: Rules

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def viewer(self) -> int | Viewer:
        """Whose memory this is: a seat, or `SPECTATOR`."""
        viewer = lib.cr_memory_viewer(self._raw)
        return by_code(Viewer).get(viewer, viewer)

    @property
    def key(self) -> str:
        """A 256-bit digest of all that the seat has seen, in hex, and the same on every platform.

        Two memories have the same key when they have seen the same things. Any others differ,
        unless the digests collide by chance.
        """
        return _native.get_text(lib.cr_memory_key, self._raw, guess=128)

    def hand(self, seat: SupportsIndex) -> list[Card]:
        """The cards that a seat is certain to hold, and then a hidden card for each of the rest."""
        return self._cards(lib.cr_memory_hand, self._rules._seat(seat))

    def drew_on(self, seat: SupportsIndex) -> Card | None:
        """UNO: the top card when a seat last chose to draw in this round. It follows the hand."""
        raw = self._only(Game.UNO, "drew_on")
        return optional_card(self._rules.game, lib.cr_uno_drew_on(raw, self._rules._seat(seat)))

    def held_since_drawing(self, seat: SupportsIndex) -> dict[Color, int]:
        """UNO: for each colour that a seat has drawn on, how many of its cards it held then.

        Those cards are probably not of that colour. Each count is a lower bound, and a colour
        whose count is 0 is left out.
        """
        arguments = self._only(Game.UNO, "held_since_drawing"), self._rules._seat(seat)
        colors = Color.__members__.values()
        counts = {color: lib.cr_uno_held_since_drawing(*arguments, color.code) for color in colors}
        return {color: count for color, count in counts.items() if count}

    def claimed(self, seat: SupportsIndex) -> Move | None:
        """Liar's Poker: a seat's latest claim of this round."""
        raw = self._only(Game.LIARS_POKER, "claimed")
        return self._claim(lib.cr_poker_claimed(raw, self._rules._seat(seat)))

    @property
    def last_showdown(self) -> Showdown | None:
        """Liar's Poker: the last showdown, which is kept through later deals."""
        raw = self._only(Game.LIARS_POKER, "last_showdown")
        found = _native.get_struct(_abi.cr_showdown, lib.cr_poker_last_showdown, raw)
        claim, seats = self._claim(found.claim), range(self._rules.players)
        if claim is None:
            return None
        return Showdown(
            claim=claim,
            maker=found.maker,
            challenger=found.challenger,
            loser=optional(found.loser),
            hands=tuple(tuple(self._cards(lib.cr_poker_last_shown, seat)) for seat in seats),
            common=tuple(self._cards(lib.cr_poker_last_shown, _abi.SEAT_NONE)),
            claimed=tuple(self._claim(found.claimed[seat]) for seat in seats),
        )

    def _only(self, family: Game, name: str) -> _native.RawState:
        if self._rules.family is not family:
            game = self._rules.game
            raise AttributeError(f"only a memory of {family} has '{name}', and this is {game}")
        return self._raw

    def _claim(self, number: int) -> Move | None:
        return None if number == _abi.MOVE_NONE else self._rules._moves[number]

    def _cards(self, function: _native.Function, seat: int) -> list[Card]:
        numbers = _native.get_list(_native.Int32, function, self._raw, seat)
        return [card_of(self._rules.game, number) for number in numbers]


def raw_memory(memory: Remembered | None) -> _native.RawState | None:
    if memory is not None and not isinstance(memory, Remembered):
        raise wrong_type("the memory", "a Memory", memory)
    return None if memory is None else memory._raw
