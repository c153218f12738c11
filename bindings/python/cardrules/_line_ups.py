"""Who sits where in the slots of a batch, and asking the Python policies among them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from ._arguments import listed, wrong_type
from ._enums import Status
from ._errors import refusal
from ._players import bot_name, needs
from ._rules import Rules

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Policy: TypeAlias = Callable[..., "ArrayLike"]
Occupant: TypeAlias = str | Policy | None
LineUp: TypeAlias = tuple[Occupant, ...]
Bots: TypeAlias = Occupant | Iterable[Occupant] | Iterable[Iterable[Occupant]]


def read_line_ups(bots: Bots, rules: Rules, slots: int) -> tuple[LineUp, ...]:
    """Each has an entry for each seat: a bot's name, a policy, or None for a learner."""
    if bots is None or isinstance(bots, str) or callable(bots):
        return ((None, *[bots] * (rules.players - 1)),)
    entries: list[Any] = listed(bots, "bots")
    if not entries or not all(isinstance(entry, list | tuple) for entry in entries):
        entries = [entries]
    if len(entries) > slots:
        message = f"bots has {len(entries)} line-ups, which is more than one for each slot"
        raise refusal(Status.RANGE, message)
    return tuple(_checked_line_up(tuple(entry), rules) for entry in entries)


def _checked_line_up(seated: LineUp, rules: Rules) -> LineUp:
    if len(seated) != rules.players:
        message = (
            f"{rules} needs {rules.players} entries in bots, a name or None for each seat, "
            f"but got {len(seated)}"
        )
        raise refusal(Status.RANGE, message)
    for entry in seated:
        if not (entry is None or isinstance(entry, str) or callable(entry)):
            raise wrong_type("a bot's name", "text", entry)
    if None not in seated and any(map(callable, seated)):
        raise refusal(Status.RANGE, "bots that have a policy must leave a learner's seat, as None")
    return seated


def checked_actions(actions: ArrayLike | None, count: int, what: str) -> NDArray[np.integer[Any]]:
    import numpy

    given = numpy.asarray(actions)
    if given.dtype.kind not in "iu" and given.size > 0:
        kind = "None" if actions is None else given.dtype.name
        raise TypeError(f"{what} must be integers of up to 64 bits, not {kind}")
    if given.shape != (count,):
        raise refusal(Status.RANGE, f"{what} must have the shape {(count,)}, not {given.shape}")
    return given


class Opponents:
    """The policies of a batch. Each is asked once for all the slots that wait for it."""

    def __init__(self, line_ups: tuple[LineUp, ...], slots: int, seed: bytes) -> None:
        import numpy

        found = {id(entry): entry for seated in line_ups for entry in seated if callable(entry)}
        numbers = {key: number for number, key in enumerate(found)}
        table = [[numbers.get(id(entry), -1) for entry in seated] for seated in line_ups]
        self._policies = [(policy, needs(policy, "rng")) for policy in found.values()]
        self._table = numpy.array(table)
        self._rows = numpy.arange(slots) % len(line_ups)
        # The hash keeps the key of the shuffles from the policies.
        self.generator = numpy.random.default_rng(list(hashlib.sha256(seed).digest()))

    def answer(
        self, seats: NDArray[np.int32], observations: NDArray[np.uint8], masks: NDArray[np.int8]
    ) -> NDArray[np.int64] | None:
        """An action for each slot that asks a policy, among zeros. None if no slot does."""
        import numpy

        asked = numpy.where(seats < 0, -1, self._table[self._rows, seats])
        if (asked < 0).all():
            return None
        actions = numpy.zeros(len(seats), "int64")
        for number in numpy.unique(asked[asked >= 0]):
            policy, needs_rng = self._policies[number]
            slots = numpy.flatnonzero(asked == number)
            aids = {"rng": self.generator} if needs_rng else {}
            given = policy(observations[slots], masks[slots], **aids)
            actions[slots] = checked_actions(given, len(slots), f"{bot_name(policy)}'s actions")
        return actions
