"""Many matches, stepped in one call into NumPy arrays."""

from __future__ import annotations

import threading
import weakref
from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias, final

from . import _abi, _native
from ._arguments import c_string, integer, wrong_type
from ._crew import Crew
from ._enums import Status
from ._errors import Error, refusal
from ._extras import require
from ._line_ups import Bots, LineUp, Opponents, checked_actions, read_line_ups
from ._memory import Memory, by_seat, make_memory
from ._native import lib, reference
from ._observations import FIRST_WITH_MEMORY, checked_version
from ._players import bot_name
from ._rules import Rules
from ._seeds import Seed, seed_bytes
from ._simulation import MOST_THREADS
from ._state import State, checked_state, make_state

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

OnIllegal: TypeAlias = Literal["raise", "forfeit"]

DEFAULT_MAX_MOVES = 100_000

_ON_ILLEGAL = {"raise": _abi.ILLEGAL_REFUSE, "forfeit": _abi.ILLEGAL_FORFEIT}
_OUTCOMES = "rewards", "ended", "truncated", "forfeited", "final_observations"
_PROGRESS = "matches", "moves", "waits", "rewarded", "stopped"


def _outcome(function: _native.Function, *arguments: object) -> tuple[int, int]:
    """The status of a call that takes actions, and the slot whose action it refused, if any."""
    slot = _native.Size()
    return function(*arguments, reference(slot)), slot.value


@final
class Batch:
    """`n` slots that each play match after match, and stop where they must ask a learner.

    `step` overwrites the arrays in place, so copy what you keep. Each has a row for every slot.
    Copies and pickles of a batch go on as it would.

    Args:
        seed: With the actions it decides everything; None takes one from the system.
        bots: For each seat a bot's name, a policy, or None for a learner. One name or policy takes
            all seats but 0. A policy takes arrays of observations and masks, and returns an action
            for each row. With a list of K such line-ups, slot i has line-up i % K.
        max_moves: A match is truncated after this many moves, the bots' among them.
        on_illegal: "raise" refuses a step with an action that its mask rules out. With
            "forfeit", that seat leaves its match instead.
        version: Which layout the observations have; by default the oldest that fits the rules.
            Version 3 includes each learner's memory, which the batch then keeps.
        skip_forced: Answers each question that has only one answer, without asking. Since 1.1.
        threads: How many threads share the slots in a step. The results are the same. Since 1.1.
    """

    __slots__ = (
        "__weakref__",
        "_actions",
        "_actions_address",
        "_arrays",
        "_crew",
        "_free",
        "_handle",
        "_line_ups",
        "_lock",
        "_opponents",
        "_options",
        "_pointers",
        "_rules",
        "_seed",
    )

    def __init__(
        self,
        rules: Rules | str,
        n: SupportsIndex,
        seed: Seed = None,
        *,
        bots: Bots = None,
        max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
        on_illegal: OnIllegal = "raise",
        version: SupportsIndex | None = None,
        skip_forced: bool = False,
        threads: SupportsIndex = 1,
    ) -> None:
        self._set_up(rules, n, bots, max_moves, on_illegal, version, skip_forced, threads)
        self.reset(seed)

    def _set_up(
        self,
        rules: Rules | str,
        n: SupportsIndex,
        bots: Bots,
        max_moves: SupportsIndex,
        on_illegal: OnIllegal,
        version: SupportsIndex | None,
        skip_forced: bool = False,
        threads: SupportsIndex = 1,
    ) -> None:
        numpy = require("numpy", "rl")
        self._rules = Rules(rules)
        n = integer(n, "n", 1, _abi.MAX_SLOTS)
        self._line_ups = read_line_ups(bots, self._rules, n)
        if not isinstance(skip_forced, bool):
            raise wrong_type("skip_forced", "a bool", skip_forced)
        if not isinstance(on_illegal, str) or on_illegal not in _ON_ILLEGAL:
            raise refusal(Status.RANGE, 'on_illegal must be "raise" or "forfeit"')
        self._options: dict[str, Any] = {
            "max_moves": integer(max_moves, "max_moves", 1, _abi.MAX_MOVE_LIMIT),
            "on_illegal": on_illegal,
            "version": checked_version(version, self._rules),
            "skip_forced": skip_forced,
            "threads": integer(threads, "threads", 1, MOST_THREADS),
        }
        self._crew = Crew(n, self.threads) if self.threads > 1 else None
        size = lib.cr_observation_size(self._rules._c, self.version)
        self._actions: NDArray[np.int32] = numpy.zeros(n, "int32")
        self._actions_address = self._actions.ctypes.data
        self._arrays: dict[str, NDArray[Any]] = {
            "seats": numpy.zeros(n, "int32"),
            "observations": numpy.zeros((n, size), "uint8"),
            "masks": numpy.zeros((n, lib.cr_action_count(self._rules._c)), "int8"),
            "rewards": numpy.zeros((n, self._rules.players), "float32"),
            "ended": numpy.zeros(n, "bool"),
            "truncated": numpy.zeros(n, "bool"),
            "forfeited": numpy.zeros(n, "bool"),
            "final_observations": numpy.zeros((n, size), "uint8"),
            "final_states": numpy.zeros((n, len(_native.blank_state())), "uint64"),
        }
        if self.version >= FIRST_WITH_MEMORY:
            shape = n, self._rules.players, len(_native.blank_memory())
            self._arrays["final_memories"] = numpy.zeros(shape, "uint64")
        self._pointers = _abi.cr_batch_arrays()
        for name, rows in self._arrays.items():
            setattr(self._pointers, name, rows.ctypes.data)
        # Other threads run while the library does, and only one at a time may use a batch.
        self._lock = threading.RLock()

    # Callers get views, which cannot resize the memory that the library writes to.

    @property
    def observations(self) -> NDArray[np.uint8]:
        """What the seat that is asked may know."""
        return self._arrays["observations"].view()

    @property
    def masks(self) -> NDArray[np.int8]:
        """1 for each action that is open to it. No row is all zeros."""
        return self._arrays["masks"].view()

    @property
    def seats(self) -> NDArray[np.int32]:
        """Who is asked: the seat on turn, or one that may wait; -1 if bots have every seat."""
        return self._arrays["seats"].view()

    @property
    def rewards(self) -> NDArray[np.float32]:
        """By seat, for the last step: 1 as it wins, -1 as it goes out or another wins, else 0."""
        return self._arrays["rewards"].view()

    @property
    def ended(self) -> NDArray[np.bool_]:
        """The last step ended the match, or put its last learner out. A new one has begun."""
        return self._arrays["ended"].view()

    @property
    def truncated(self) -> NDArray[np.bool_]:
        """The last step stopped the match at `max_moves` instead. A new one has begun."""
        return self._arrays["truncated"].view()

    @property
    def forfeited(self) -> NDArray[np.bool_]:
        """The last action was illegal, and its seat has left the match unless it is home."""
        return self._arrays["forfeited"].view()

    @property
    def final_observations(self) -> NDArray[np.uint8]:
        """Where `ended` or `truncated`: how the match stopped, for the seat that acted last."""
        return self._arrays["final_observations"].view()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def bots(self) -> LineUp:
        """Each seat's bot or policy in slot 0, or None for a learner."""
        return self._line_ups[0]

    @property
    def line_ups(self) -> tuple[LineUp, ...]:
        """Slot i has the one at i % len(line_ups). Since 1.1."""
        return self._line_ups

    @property
    def version(self) -> int:
        """The layout of the observations. Since 1.1."""
        return int(self._options["version"])

    @property
    def threads(self) -> int:
        """How many threads may share a step. Since 1.1."""
        return int(self._options["threads"])

    @property
    def wait(self) -> int | None:
        """The action that waits; None if these rules have no moves off turn."""
        moves = len(self._rules.moves)
        return moves if self._arrays["masks"].shape[1] > moves else None

    def reset(self, seed: Seed = None) -> None:
        """Starts afresh, as a new batch with this seed would."""
        with self._lock:
            self._start(seed_bytes(seed))
            self._play_opponents()

    def _start(self, key: bytes) -> None:
        bots = [bot for seated in self._line_ups for bot in seated]
        names = [c_string(bot, "a bot's name") if isinstance(bot, str) else None for bot in bots]
        opponents = [
            sum(callable(bot) << seat for seat, bot in enumerate(seated))
            for seated in self._line_ups
        ]
        settings = _abi.cr_batch_settings()
        settings.slots = len(self)
        settings.max_moves = self._options["max_moves"]
        settings.version = self.version
        settings.on_illegal = _ON_ILLEGAL[self._options["on_illegal"]]
        settings.bots = _native.string_array(names)
        settings.line_ups = len(self._line_ups)
        settings.skip_forced = self._options["skip_forced"]
        seat_sets = array("I", opponents)
        settings.opponents, _ = seat_sets.buffer_info()
        handle = _native.Pointer()
        new = _native.explained(lib.cr_batch_new)
        _native.check(new(self._rules._c, reference(settings), key, reference(handle)))
        free = weakref.finalize(self, lib.cr_batch_free, handle)
        # A daemon thread may still be stepping as the interpreter exits.
        free.atexit = False
        with self._lock:
            free_earlier = getattr(self, "_free", None)
            self._handle, self._free, self._seed = handle, free, key
            self._opponents = Opponents(self._line_ups, len(self), key) if any(opponents) else None
            for name in _OUTCOMES:
                self._arrays[name].fill(0)
            _native.check(lib.cr_batch_observe(handle, reference(self._pointers)))
            if free_earlier:
                free_earlier()

    def step(self, actions: ArrayLike | None = None) -> None:
        """Takes an action for every slot, and plays on to the next question.

        Raises `IllegalMove`, with its `slot` set, and then no slot has moved. If bots have every
        seat, no actions are needed, and each step plays one whole match in every slot.
        """
        is_needless = actions is None and not any(None in seated for seated in self._line_ups)
        given = None if is_needless else checked_actions(actions, len(self), "actions")
        with self._lock:
            self._load(given)
            status, slot = self._step_learners()
            if status and (policy := self._policy_asked_in(slot)):
                message = f"slot {slot} still waits for {policy}, since a step failed; call reset()"
                raise refusal(Status.WRONG_PHASE, message)
            if status:
                assert given is not None
                raise self._refusal(status, slot, int(given[slot]))
            self._play_opponents()

    def state(self, slot: SupportsIndex) -> State:
        """A slot's full state, with every secret."""
        return self._get(self._slot(slot))[0]

    def final_state(self, slot: SupportsIndex) -> State | None:
        """The full state in which the last step stopped a slot's match; None if it went on."""
        slot = self._slot(slot)
        with self._lock:
            if not (self._arrays["ended"][slot] or self._arrays["truncated"][slot]):
                return None
            row = self._arrays["final_states"][slot]
            return make_state(_native.get_state(lib.cr_state_copy, row.ctypes.data), self._rules)

    def memories(self, slot: SupportsIndex) -> dict[int, Memory]:
        """The memories that a slot keeps, by seat. Since 1.1.

        It keeps one for each bot that uses it, and under version 3 for each learner.
        """
        slot = self._slot(slot)
        kept = {}
        with self._lock:
            for seat in range(self._rules.players):
                raw = _native.blank_memory()
                if lib.cr_batch_get_memory(self._handle, slot, seat, raw) == _abi.OK:
                    kept[seat] = make_memory(raw, self._rules)
        return kept

    def final_memories(self, slot: SupportsIndex) -> dict[int, Memory]:
        """Under version 3, the memories that go with `final_state`, by seat. Since 1.1."""
        slot = self._slot(slot)
        with self._lock:
            if self.version < FIRST_WITH_MEMORY or self.final_state(slot) is None:
                return {}
            rows = self._arrays["final_memories"][slot]
            return {
                seat: make_memory(_native.copy_memory(rows[seat].tobytes()), self._rules)
                for seat in self.memories(slot)
            }

    def set_state(self, slot: SupportsIndex, state: State, memories: Iterable[Memory] = ()) -> None:
        """Puts a full state in place of a slot's match, and plays on to a question.

        A seat that has no entry in `memories` remembers only what it sees in that state.
        """
        if checked_state(state).rules != self._rules:
            message = f"the state has the rules {state.rules}, and the batch {self._rules}"
            raise refusal(Status.WRONG_GAME, message)
        with self._lock:
            self._set(self._slot(slot), state, None, memories)
            self._play_opponents()

    def _step_all_but(self, idle: list[int], actions: ArrayLike) -> None:
        """Takes a step in which the idle slots stay as they are, whatever their actions.

        The library steps every slot, so these take any legal action and are then put back.
        """
        given = checked_actions(actions, len(self), "actions").astype("int64")
        with self._lock:
            before = [(*self._get(slot), self.memories(slot)) for slot in idle]
            given[idle] = self._arrays["masks"][idle].argmax(axis=1)
            self.step(given)
            for slot, (state, progress, memories) in zip(idle, before, strict=True):
                self._set(slot, state, reference(progress), memories.values())
            for name in _OUTCOMES:
                self._arrays[name][idle] = 0

    def _load(self, given: NDArray[np.integer[Any]] | None) -> None:
        """Puts actions where the library reads them."""
        if given is not None:
            self._actions[:] = given
            if given.dtype != self._actions.dtype:
                # Narrowing could wrap a wild number round to a legal one.
                self._actions[self._actions != given] = -1

    def _step_learners(self) -> tuple[int, int]:
        """Steps every slot, or else none, and returns the status and the first slot refused."""
        handle, actions, arrays = self._handle, self._actions_address, reference(self._pointers)
        if self._crew is None:
            return _outcome(lib.cr_batch_step, handle, actions, len(self), arrays)

        def check(slots: range) -> tuple[int, int]:
            return _outcome(lib.cr_batch_check_range, handle, slots.start, len(slots), actions)

        def step(slots: range) -> None:
            arguments = handle, slots.start, len(slots), actions, arrays, None
            _native.check(lib.cr_batch_step_range(*arguments))

        if refusals := [(slot, status) for status, slot in self._crew.run(check) if status]:
            slot, status = min(refusals)
            return status, slot
        self._crew.run(step)
        return _abi.OK, 0

    def _play_opponents(self) -> None:
        while self._opponents:
            actions = self._opponents.answer(self.seats, self.observations, self.masks)
            if actions is None:
                return
            self._load(actions)
            arguments = self._actions_address, len(self), reference(self._pointers)
            status, slot = _outcome(lib.cr_batch_step_opponents, self._handle, *arguments)
            if status:
                raise self._refusal(status, slot, int(actions[slot]))

    def _policy_asked_in(self, slot: int) -> str | None:
        asked = self._line_ups[slot % len(self._line_ups)][self.seats[slot]]
        return bot_name(asked) if callable(asked) else None

    def _refusal(self, status: int, slot: int, action: int) -> Error:
        moves = self._rules.moves
        where, by_seat = f"slot {slot}: action {action}", f"by seat {self.seats[slot]}"
        if policy := self._policy_asked_in(slot):
            where = f"slot {slot}: {policy}'s action {action}"
        if status == Status.NO_SUCH_MOVE.code:
            last = self.wait or len(moves) - 1
            error = refusal(Status.NO_SUCH_MOVE, f"{where} is not from 0 to {last}")
        elif action == self.wait:
            error = refusal(Status.WRONG_PHASE, f"{where} (wait) {by_seat}: it must move now")
        else:
            error = _native.failure(status, f"{where} ({moves[action]}) {by_seat}")
        error.slot = slot
        return error

    def _slot(self, slot: SupportsIndex) -> int:
        return integer(slot, "a slot", 0, len(self) - 1)

    def _get(self, slot: int) -> tuple[State, _abi.cr_batch_progress]:
        raw = _native.blank_state()
        with self._lock:
            arguments = self._handle, slot, raw
            progress = _native.get_struct(_abi.cr_batch_progress, lib.cr_batch_get, *arguments)
        return make_state(raw, self._rules), progress

    def _set(self, slot: int, state: State, progress: object, memories: Iterable[Memory]) -> None:
        placed = by_seat(memories, self._rules)
        with self._lock:
            arguments = (
                state._raw,
                progress,
                _native.pointer_array(placed),
                reference(self._pointers),
            )
            status = lib.cr_batch_set_with_memories(self._handle, slot, *arguments)
        if status == Status.MATCH_OVER.code:
            raise refusal(Status.MATCH_OVER, "the match stops before any learner is asked")
        if status == Status.HIDDEN.code:
            raise _native.failure(status, "a batch needs a full state")
        _native.check(status)

    def __len__(self) -> int:
        return len(self._actions)

    def __repr__(self) -> str:
        seats = ", ".join("learner" if bot is None else bot_name(bot) for bot in self.bots)
        if len(self._line_ups) > 1:
            seats = f"{len(self._line_ups)} line-ups"
        return f"<Batch of {len(self)} slots of {self._rules}: {seats}>"

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            slots = [
                (state, [getattr(progress, name) for name in _PROGRESS], self.final_state(slot))
                for slot, (state, progress) in enumerate(map(self._get, range(len(self))))
            ]
            return {
                "arguments": (self._rules, len(self), self._seed),
                "options": {"bots": self._line_ups, **self._options},
                "generator": self._opponents and self._opponents.generator.bit_generator.state,
                "slots": slots,
                "memories": [
                    (self.memories(slot), self.final_memories(slot)) for slot in range(len(self))
                ],
                "outcomes": {name: self._arrays[name].copy() for name in _OUTCOMES},
            }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        rules, n, key = saved["arguments"]
        self._set_up(rules, n, **saved["options"])
        self._start(key)
        if self._opponents:
            self._opponents.generator.bit_generator.state = saved["generator"]
        for slot, (state, counts, final_state) in enumerate(saved["slots"]):
            progress = _abi.cr_batch_progress()
            for name, count in zip(_PROGRESS, counts, strict=False):
                setattr(progress, name, count)
            # The pickles of 1.0.0 have no memories, and a shorter progress.
            memories, final_memories = saved["memories"][slot] if "memories" in saved else ({}, {})
            self._set(slot, state, reference(progress), memories.values())
            for seat, memory in final_memories.items():
                self._arrays["final_memories"][slot, seat] = memory._raw
            if final_state is not None:
                self._arrays["final_states"][slot] = final_state._raw
        for name in _OUTCOMES:
            self._arrays[name][:] = saved["outcomes"][name]
