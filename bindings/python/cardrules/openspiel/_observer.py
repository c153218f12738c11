"""What a seat knows, as OpenSpiel's strings and tensors."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyspiel

from .._enums import Status, Viewer
from .._errors import refusal
from .._observations import FIRST_WITH_MEMORY, observation_fields, observation_version, observe
from .._rules import Rules
from ._node import Node


class Observer:
    """As open_spiel/python/observation.py asks. The public observer has strings alone."""

    def __init__(self, rules: Rules, kind: Any, params: Mapping[str, object] | None) -> None:
        if params:
            raise refusal(Status.UNKNOWN_KEY, f"observers take no parameters, not {dict(params)}")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            message = "an observer sees what is public, and what is private to one seat or none"
            raise refusal(Status.RANGE, message)
        self._recalls = kind.perfect_recall
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._version = FIRST_WITH_MEMORY if self._recalls else observation_version(rules)
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self._is_public:
            return
        fields = observation_fields(rules, version=self._version)
        lengths = {name: field.length for name, field in fields.items()}
        lengths |= {"asked": rules.players, "may_wait": 1}
        ends = np.cumsum(list(lengths.values()))
        self.tensor = np.zeros(ends[-1], np.float32)
        self.dict = dict(zip(lengths, np.split(self.tensor, ends[:-1]), strict=True))

    def set_from(self, state: Any, player: int) -> None:
        if self._is_public:
            return
        node: Node = state.node
        memory = node.past.memory(player) if self._recalls else None
        seen = observe(node.state, player, version=self._version, memory=memory)
        self.tensor[: len(seen)] = seen
        self.tensor[len(seen) :] = 0
        if node.asked:
            self.dict["asked"][(node.asked[0] - player) % node.state.players] = 1
            self.dict["may_wait"][0] = node.may_wait

    def string_from(self, state: Any, player: int) -> str:
        node: Node = state.node
        viewer = Viewer.SPECTATOR if self._is_public else player
        if self._recalls:
            return node.past.text(viewer)
        return f"{node.state.view(viewer).dumps()}\nto ask: {list(node.asked)}"
