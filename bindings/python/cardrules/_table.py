"""What can be read off the table, in a full state or in a view."""

from __future__ import annotations

from typing import SupportsIndex

from . import _abi, _native
from ._cards import Card, card_of, optional_card
from ._enums import Color, Direction, Game, Phase, Side, Viewer
from ._moves import SeatMove
from ._named import by_code
from ._native import direct_phase, direct_turn, lib, optional
from ._rules import Rules

_PHASES = by_code(Phase)
_OVER = Phase.OVER.code


class Table:
    """The queries of a `State`. Those of another family of games raise `AttributeError`."""

    __slots__ = ("_raw", "_rules")
    _raw: _native.RawState
    _rules: Rules

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def game(self) -> Game:
        return self._rules.game

    @property
    def family(self) -> Game:
        """The game whose properties this has: `UNO` for every edition of UNO. Since 1.1."""
        return self._rules.family

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def viewer(self) -> int | Viewer:
        """Whose view this is: a seat, `SPECTATOR`, or `ALL_SEEING` for a full state."""
        viewer = lib.cr_state_viewer(self._raw)
        return by_code(Viewer).get(viewer, viewer)

    @property
    def phase(self) -> Phase:
        return _PHASES[direct_phase(self._raw)]

    @property
    def is_over(self) -> bool:
        return direct_phase(self._raw) == _OVER

    @property
    def turn(self) -> int | None:
        """The seat that the game waits for; None when it is over."""
        return optional(direct_turn(self._raw))

    @property
    def dealer(self) -> int | None:
        """Who dealt; in phase `deal`, who deals next, or None before the cut."""
        return optional(lib.cr_state_dealer(self._raw))

    @property
    def round(self) -> int:
        """The deals made so far."""
        return lib.cr_state_round(self._raw)

    @property
    def winners(self) -> list[int]:
        """The seats that won; none until the match is over."""
        return _native.seats_in(lib.cr_state_winners(self._raw))

    @property
    def places(self) -> list[int] | None:
        """Each seat's place, from 1. It is `None` until the match is over. Since 1.1."""
        places = [lib.cr_state_place(self._raw, seat) for seat in range(self.players)]
        return places if all(places) else None

    @property
    def out(self) -> list[int]:
        """The seats that are out, in the order they went."""
        return _native.get_list(_native.Int32, lib.cr_state_out, self._raw)

    @property
    def hand_sizes(self) -> list[int]:
        return [lib.cr_state_hand_size(self._raw, seat) for seat in range(self.players)]

    @property
    def draw_size(self) -> int:
        """How many cards are in the draw pile."""
        return lib.cr_state_draw_size(self._raw)

    def hand(self, seat: SupportsIndex) -> list[Card]:
        """A seat's cards in number order. A view raises `Error` unless it sees them all."""
        return self._cards(lib.cr_state_hand, self._raw, self._rules._seat(seat))

    def score(self, seat: SupportsIndex) -> int:
        """A seat's score, in any game. In Liar's Poker that is its count. Since 1.1."""
        return lib.cr_state_score(self._raw, self._rules._seat(seat))

    @property
    def scores(self) -> list[int]:
        """UNO: each seat's score."""
        raw = self._only(Game.UNO, "scores")
        return [lib.cr_uno_score(raw, seat) for seat in range(self.players)]

    @property
    def top(self) -> Card | None:
        """UNO: the top discard; None before the first deal."""
        return optional_card(self.game, lib.cr_uno_top(self._only(Game.UNO, "top")))

    @property
    def discards(self) -> list[Card]:
        """UNO: the discard pile, top last."""
        return self._cards(lib.cr_uno_discards, self._only(Game.UNO, "discards"))

    @property
    def color(self) -> Color | None:
        """UNO: the colour in force. There is none between playing a wild and naming one."""
        return by_code(Color).get(lib.cr_uno_color(self._only(Game.UNO, "color")))

    @property
    def prior_color(self) -> Color | None:
        """UNO: the colour in force before a wild draw card that can still be challenged."""
        return by_code(Color).get(lib.cr_uno_prior_color(self._only(Game.UNO, "prior_color")))

    @property
    def direction(self) -> Direction:
        """UNO: the direction of play."""
        return by_code(Direction)[lib.cr_uno_direction(self._only(Game.UNO, "direction"))]

    @property
    def pending(self) -> int:
        """UNO: the cards owed for the draw card on top and its stack."""
        return lib.cr_uno_pending(self._only(Game.UNO, "pending"))

    @property
    def player(self) -> int | None:
        """UNO: who played the top card, while its effect is still being settled."""
        return optional(lib.cr_uno_player(self._only(Game.UNO, "player")))

    @property
    def drawn(self) -> Card | None:
        """UNO: in phase `drawn`, that card. It is hidden in the view of anyone else."""
        return optional_card(self.game, lib.cr_uno_drawn(self._only(Game.UNO, "drawn")))

    @property
    def exposed(self) -> list[int]:
        """UNO: the seats that can be caught."""
        return _native.seats_in(lib.cr_uno_exposed(self._only(Game.UNO, "exposed")))

    @property
    def called(self) -> int | None:
        """UNO: the seat that has called early, before playing its card. Since 1.1."""
        return optional(lib.cr_uno_called(self._only(Game.UNO, "called")))

    @property
    def home(self) -> list[int]:
        """UNO: the seats that have finished under `places=on`, first place first. Since 1.1."""
        return _native.get_list(_native.Int32, lib.cr_uno_home, self._only(Game.UNO, "home"))

    @property
    def side(self) -> Side | None:
        """UNO: the side in play in UNO Flip; None in the other editions. Since 1.1."""
        return by_code(Side).get(lib.cr_uno_side(self._only(Game.UNO, "side")))

    def backs(self, seat: SupportsIndex) -> list[Card]:
        """UNO: the faces of a seat's cards that are not in play, in the order of `hand`.

        Those that a view cannot see, such as its own, are hidden. Only UNO Flip has any. Since 1.1.
        """
        return self._cards(lib.cr_uno_backs, self._only(Game.UNO, "backs"), self._rules._seat(seat))

    @property
    def pile_back(self) -> Card | None:
        """UNO: the face that the draw pile shows in UNO Flip, which is not in play. Since 1.1."""
        return optional_card(self.game, lib.cr_uno_pile_back(self._only(Game.UNO, "pile_back")))

    @property
    def knocked_out(self) -> list[int]:
        """UNO: the seats that UNO No Mercy has knocked out of this round, in order. Since 1.1."""
        raw = self._only(Game.UNO, "knocked_out")
        return _native.get_list(_native.Int32, lib.cr_uno_knocked_out, raw)

    @property
    def aside_size(self) -> int:
        """UNO: how many cards of knocked-out seats lie aside until a reshuffle. Since 1.1."""
        return lib.cr_uno_aside_size(self._only(Game.UNO, "aside_size"))

    @property
    def counts(self) -> list[int]:
        """Liar's Poker: the cards that each seat is due; 0 when it is out."""
        raw = self._only(Game.LIARS_POKER, "counts")
        return [lib.cr_poker_count(raw, seat) for seat in range(self.players)]

    @property
    def common(self) -> list[Card]:
        """Liar's Poker: the common cards, in the order that they were turned up. Since 1.1."""
        return self._cards(lib.cr_poker_common, self._only(Game.LIARS_POKER, "common"))

    @property
    def showdown_cards(self) -> list[Card]:
        """Liar's Poker: the cards that settled the last challenge, until the next deal.

        Pass them to `check_claim` to see why the claim held or failed. Since 1.1.
        """
        return self._cards(
            lib.cr_poker_showdown_cards, self._only(Game.LIARS_POKER, "showdown_cards")
        )

    @property
    def claims(self) -> list[SeatMove]:
        """Liar's Poker: this round's claims in order. They stay until the next deal."""
        raw = self._only(Game.LIARS_POKER, "claims")
        claims = _native.get_list(_abi.cr_seat_move, lib.cr_poker_claims, raw)
        return [SeatMove(claim.seat, self._rules.moves[claim.move]) for claim in claims]

    @property
    def challenger(self) -> int | None:
        """Liar's Poker: who challenged the last claim, until the next deal."""
        return optional(lib.cr_poker_challenger(self._only(Game.LIARS_POKER, "challenger")))

    @property
    def loser(self) -> int | None:
        """Liar's Poker: who lost the last challenge."""
        return optional(lib.cr_poker_loser(self._only(Game.LIARS_POKER, "loser")))

    def _only(self, family: Game, name: str) -> _native.RawState:
        if self._rules._family is not family:
            raise AttributeError(f"only a state of {family} has '{name}', and this is {self.game}")
        return self._raw

    def _cards(self, function: _native.Function, *arguments: object) -> list[Card]:
        game = self.game
        return [card_of(game, n) for n in _native.get_list(_native.Int32, function, *arguments)]
