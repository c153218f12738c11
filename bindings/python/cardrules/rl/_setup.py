"""From an environment's arguments to the batch that plays for it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import SupportsIndex, TypedDict

from .._batch import Batch, OnIllegal
from .._enums import Status
from .._errors import Error, refusal
from .._line_ups import Bots
from .._options import OptionLike
from .._rules import Rules

_CALL = "uno_call"


class Settings(TypedDict):
    bots: Bots
    max_moves: SupportsIndex
    on_illegal: OnIllegal
    version: SupportsIndex | None
    skip_forced: bool


def training_rules(rules: Rules | str, options: Mapping[str, OptionLike]) -> Rules:
    """Calling UNO is a race, and a learner has no clock, so it is left out unless asked for."""
    given = Rules(rules, **options)
    if _CALL not in given.options or isinstance(rules, Rules) or _CALL in options:
        return given
    try:
        return Rules(rules, **options, **{_CALL: "auto"})
    except Error as error:
        if error.status is not Status.DUPLICATE_KEY:
            raise
        return given


def training_text(rules: Rules) -> str:
    """The text from which `training_rules` gets exactly these rules back."""
    if training_rules(str(rules), {}) == rules:
        return str(rules)
    return f"{rules} {_CALL}={rules.options[_CALL]}"


def batch_for_one_learner(
    rules: Rules, n: SupportsIndex, settings: Settings, threads: SupportsIndex = 1
) -> Batch:
    batch = Batch(rules, n, 0, **settings, threads=threads)
    for seated in batch.line_ups:
        if (learners := seated.count(None)) != 1:
            message = f"bots must leave one seat to the learner, as None, but leaves {learners}"
            raise refusal(Status.RANGE, message)
        if seated.index(None) != batch.bots.index(None):
            raise refusal(Status.RANGE, "every line-up must give the learner the same seat")
    return batch
