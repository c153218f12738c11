"""A game with its options, and the moves and cards that those give."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from typing import Any, SupportsIndex, TypeAlias, final

from . import _abi, _native
from ._arguments import c_string, integer, is_index, wrong_type
from ._cards import Card, card_of
from ._decks import AnyDeck, CardLike, CardsLike, Deck
from ._enums import Game, Status
from ._errors import IllegalMove, refusal, without_place
from ._games import GameInfo, describe_game
from ._move_parts import MoveParts
from ._named import by_code
from ._native import lib
from ._options import (
    Option,
    OptionLike,
    OptionValue,
    option_table,
    plain_name,
    read_value,
    write_field,
)

MoveLike: TypeAlias = SupportsIndex | str

_HOST_MOVES = range(_abi.MOVE_STOP, _abi.MOVE_LEAVE + 1)
_LONGEST_CACHED_TEXT = 1000


class Move(MoveParts):
    """One decision by one seat: `int(move)` is its number, and `str(move)` its short form.

    Parts that its kind does not have are None.
    """

    rules: Rules

    def __reduce__(self) -> tuple[Any, ...]:
        return self.rules.move, (int(self),)


@final
class Rules(Deck):
    """A game with validated options: `Rules("uno players=3")` or `Rules("uno", players=3)`.

    Rules are immutable, hashable and picklable, and `str(rules)` is their text.
    """

    __slots__ = (
        "_c",
        "_deck",
        "_faces",
        "_family",
        "_hosted",
        "_moves",
        "_players",
        "_plays",
        "_text",
    )
    _c: object
    _deck: tuple[Card, ...]
    _faces: frozenset[int]
    _family: Game
    _hosted: dict[int, Move]
    _moves: tuple[Move, ...]
    _players: int
    _plays: dict[Card, Move] | None
    _text: str

    def __new__(cls, rules: Rules | str, /, **options: OptionLike) -> Rules:
        if isinstance(rules, Rules):
            return rules.replace(**options) if options else rules
        if not isinstance(rules, str):
            raise wrong_type("rules", "text or Rules", rules)
        if options:
            fields = " ".join(write_field(name, value) for name, value in options.items())
            with without_place():
                return Rules(f"{rules}\n{fields}")
        plain = _cached_plain(rules) if len(rules) <= _LONGEST_CACHED_TEXT else _plain(rules)
        return _from_plain(plain)

    def replace(self, /, **options: OptionLike) -> Rules:
        """These rules with some options changed."""
        changed = {plain_name(name) for name in options}
        kept = (field for field in self._text.split() if field.partition("=")[0] not in changed)
        return Rules(" ".join(kept), **options)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def family(self) -> Game:
        """The game whose properties its states have: `UNO` for every edition of UNO. Since 1.1."""
        return self._family

    @property
    def players(self) -> int:
        return self._players

    @property
    def options(self) -> dict[str, OptionValue]:
        """The value of every option, in a form that `Rules` takes back."""
        return {
            name: read_value(
                option.type,
                option.separator,
                _native.get_text(lib.cr_rules_option, self._c, name.encode()),
            )
            for name, option in option_table(self._game).items()
        }

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card with all its copies, in number order; in UNO Flip, by its light face."""
        return self._deck

    @property
    def deck_backs(self) -> tuple[Card, ...]:
        """The dark face of each card of `deck` in UNO Flip; empty in other games. Since 1.1."""
        return self._list_cards(lib.cr_uno_deck_backs) if self._family is Game.UNO else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move that a player can choose, by number. An action mask has one entry for each.

        The host's moves (`leave`, `join`, `penalty` and `stop`) are not listed; `move` finds them.
        """
        return self._moves

    @property
    def claims(self) -> tuple[Move, ...]:
        """The moves that are claims, weakest first."""
        return self._moves[: lib.cr_claim_count(self._c)]

    def move(self, move: MoveLike) -> Move:
        """The move with a number or a name. One from other rules is looked up by its name."""
        if type(move) is int and 0 <= move < len(self._moves):
            return self._moves[move]
        if isinstance(move, Move):
            if move.rules is self:
                return move
            if move.rules.game is not self._game:
                raise refusal(Status.NO_SUCH_MOVE, f"{move} is a move of {move.rules.game}")
            move = str(move)
        if isinstance(move, str):
            parse = _native.explained(lib.cr_move_parse, move)
            move = _native.get_number(_native.Int32, parse, self._c, c_string(move, "a move"))
        elif isinstance(move, Card):
            return self._playing(move)
        elif not is_index(move):
            raise wrong_type("a move", "a Move, a number or text", move)
        if is_index(move) and move.__index__() in _HOST_MOVES:
            return self._host_move(move.__index__())
        last = len(self._moves) - 1
        return self._moves[integer(move, "a move's number", 0, last, Status.NO_SUCH_MOVE)]

    def parse_moves(self, line: str) -> list[Move]:
        """The moves in a line that a player typed. "wild blue" is two. Since 1.1."""
        text = c_string(line, "a line of moves")
        parse = _native.explained(lib.cr_moves_parse, line)
        return [self.move(n) for n in _native.get_list(_native.Int32, parse, self._c, text)]

    def is_wild(self, card: CardLike) -> bool:
        """Whether a card is wild under these rules."""
        return bool(lib.cr_card_is_wild(self._c, self.card(card)))

    def _host_move(self, number: int) -> Move:
        if number not in self._hosted:
            raise refusal(Status.NO_SUCH_MOVE, f"these rules do not offer move number {number}")
        return self._hosted[number]

    def _parse_cards(self, *arguments: object) -> int:
        return lib.cr_cards_parse(self._c, *arguments)

    def _card_number(self, card: SupportsIndex) -> int:
        faces = self._faces
        number = integer(card, "a card's number", 0, max(faces), Status.NO_SUCH_CARD)
        if number not in faces:
            raise refusal(Status.NO_SUCH_CARD, f"the deck has no card number {number}")
        return number

    def _list_cards(self, function: _native.Function) -> tuple[Card, ...]:
        numbers = _native.get_list(_native.Int32, function, self._c)
        return tuple(card_of(self._game, number) for number in numbers)

    def _playing(self, card: Card) -> Move:
        if self._plays is None:
            self._plays = {move.card: move for move in self._moves if move.card}
        if card.game is not self._game or card not in self._plays:
            raise refusal(Status.NO_SUCH_MOVE, f"the card {card} is not a move of {self._game}")
        return self._plays[card]

    def _seat(self, seat: SupportsIndex, what: str = "a seat") -> int:
        if type(seat) is int and 0 <= seat < self._players:
            return seat
        return integer(seat, what, 0, self._players - 1, Status.NO_SUCH_SEAT)

    def _require(self, family: Game) -> Rules:
        if self._family is not family:
            raise refusal(Status.WRONG_GAME, f"this needs rules of {family}, not of {self._game}")
        return self

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Rules({self._text!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self._text,)


def _make_move(rules: Rules, number: int) -> Move:
    move = int.__new__(Move, number)
    # Unlike writing to `vars(move)`, this keeps the interpreter's fast way to read an attribute.
    object.__setattr__(move, "rules", rules)
    return move


def _offers(pointer: object, move: int) -> bool:
    try:
        _native.get_struct(_abi.cr_move_info, lib.cr_move_describe, pointer, move)
    except IllegalMove:
        return False
    return True


def _parse(text: str) -> object:
    return _native.rules_in(_native.parse_rules(c_string(text, "rules"), text))


def _plain(text: str) -> str:
    return _native.get_text(lib.cr_rules_format, _parse(text))


_cached_plain = lru_cache(maxsize=128)(_plain)


@lru_cache(maxsize=128)
def _from_plain(plain: str) -> Rules:
    """Only this makes rules, so that all the spellings of them share their moves."""
    pointer = _parse(plain)
    rules = object.__new__(Rules)
    rules._c = pointer
    rules._text = plain
    rules._game = by_code(Game)[lib.cr_rules_game(pointer)]
    rules._family = describe_game(rules._game).family
    rules._plays = None
    rules._players = lib.cr_rules_players(pointer)
    rules._deck = rules._list_cards(lib.cr_rules_deck)
    rules._faces = frozenset(map(int, rules._deck + rules.deck_backs))
    numbers = range(lib.cr_rules_move_count(pointer))
    rules._moves = tuple(_make_move(rules, number) for number in numbers)
    rules._hosted = {n: _make_move(rules, n) for n in _HOST_MOVES if _offers(pointer, n)}
    return rules


def rules_of(state: _native.RawState) -> Rules:
    return rules_at(_native.rules_in(state))


def rules_at(pointer: object) -> Rules:
    return _from_plain(_native.get_text(lib.cr_rules_format, pointer))


def game_info(game: Rules | str) -> GameInfo:
    """A game's title, family and recommended bots, and what it calls a score. Since 1.1."""
    return describe_game(Rules(game).game)


def game_cards(game: Rules | str, cards: CardsLike) -> list[Card]:
    """Reads cards as `Rules.cards` does, but from any one of a game's decks. Since 1.1."""
    return AnyDeck(Rules(game).game).cards(cards)


def options(game: Rules | str) -> dict[str, Option]:
    """A game's options by name, with all that a settings screen needs."""
    return dict(option_table(Rules(game).game))


def bots(game: Rules | str) -> dict[str, str]:
    """The names of a game's bots, each with a line about it."""
    code = Rules(game).game.code
    found = {}
    for index in count():
        name = _native.static_text(lib.cr_bot_name, code, index)
        if name is None:
            break
        found[name] = _native.static_text(lib.cr_bot_help, code, index) or ""
    return found
