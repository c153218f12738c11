"""One match, played on the model and on the library at once."""

import pytest

import cardrules

from .rules.table import Refused


def written(value):
    """A value as a save spells it."""
    match value:
        case None | []:
            return "none"
        case list([str(), *_]):
            return ",".join(value)
        case list():
            return ",".join(map(str, value))
        case bool():
            return "on" if value else "off"
    return str(value)


def as_text(fields):
    return {key: written(value) for key, value in fields.items()}


def same_value(key, one, other):
    if key.removeprefix("hand").isdigit():
        return sorted(one.split(",")) == sorted(other.split(","))
    return one == other


class Lockstep:
    """Fails the test at the first difference, with a record that `cardrules.loads` replays."""

    def __init__(self, game, seed, options):
        """Raises `Refused` if both sides refuse the options."""
        pairs = [f"{key}={value}" for key, value in as_text(options).items()]
        self.start = " ".join([game.name, *pairs, f"seed={seed}"])
        self.moves = []
        try:
            self.model = game(seed, **options)
        except Refused as reason:
            try:
                cardrules.loads(self.start)
            except cardrules.Error:
                raise reason from None
            self.fail(f"the library accepts options that the model refuses: {reason}")
        try:
            self.state = cardrules.loads(self.start)
        except cardrules.Error as error:
            self.fail(f"the library refuses options that the model accepts: {error}")
        self.names = [str(move) for move in self.state.rules.moves]
        self.omitted = as_text(game.defaults | game.optional_keys)
        self.compare()

    def apply(self, move, seat):
        self.moves.append(f"{seat}:{move}")
        try:
            self.model.apply(move, seat)
            self.state = self.state.apply(move, seat)
            self.compare()
        except Exception as error:
            self.fail(f"the last move raised {error!r}")

    def fail(self, problem):
        record = f"{self.start} moves {', '.join(self.moves)}" if self.moves else self.start
        pytest.fail(f"{problem}\n\nThis record reproduces it:\n{record}")

    def compare(self):
        save = as_text(self.model.save())
        self.compare_saves("the save", save, self.state)
        del save["seed"]
        for viewer in None, *self.model.seats:
            fields = save | as_text({"viewer": viewer} | self.model.hidden_from(viewer))
            view = self.state.view(cardrules.SPECTATOR if viewer is None else viewer)
            self.compare_saves(f"the view of viewer={written(viewer)}", fields, view)
        for seat in self.model.seats:
            self.compare_moves(seat)
        ours, theirs = written(self.model.places()), written(list(self.state.places or []))
        if ours != theirs:
            self.fail(f"the places are {ours} in the model and {theirs} in the library")

    def compare_saves(self, what, ours, state):
        _tag, _game, *words, _crc = state.dumps().split()
        theirs = self.omitted | dict([word.split("=") for word in words])
        if ours == theirs:
            return
        for key in ours | theirs:
            one, other = ours.get(key, "missing"), theirs.get(key, "missing")
            if not same_value(key, one, other):
                self.fail(f"{key} in {what} is {one} in the model and {other} in the library")

    def compare_moves(self, seat):
        host_moves = self.model.host_moves
        ours = self.model.legal_moves(seat)
        ours |= {move for move in host_moves if self.model.allows_host_move(move, seat)}
        theirs = {self.names[move] for move in self.state.legal_moves(seat)}
        theirs |= {move for move in host_moves if self.library_allows(move, seat)}
        if ours != theirs:
            self.fail(
                f"only the model allows seat {seat} {sorted(ours - theirs)}, "
                f"and only the library {sorted(theirs - ours)}"
            )

    def library_allows(self, move, seat):
        try:
            self.state.check_move(move, seat)
        except cardrules.IllegalMove:
            return False
        return True
