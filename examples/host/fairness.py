"""The host's promise about the shuffles, and how a player checks it after the match."""

import hashlib
from collections.abc import Mapping, Sequence

import cardrules


def opening(
    rules: cardrules.Rules, out: Sequence[int], seed: bytes | None = None
) -> cardrules.State:
    """A match before its first move, with an empty chair for each seat in `out`."""
    if not out:
        return cardrules.new(rules, seed)
    return cardrules.loads(f"{rules} out={','.join(map(str, out))}", seed)


def seed_of(state: cardrules.State) -> bytes:
    return bytes.fromhex(state.dumps().partition(" seed=")[2].split()[0])


def seed_hash(state: cardrules.State) -> str:
    return hashlib.sha256(seed_of(state)).hexdigest()


def check(log: str, promised_hash: str, views: Mapping[int, str]) -> None:
    """Raises `ValueError` unless the log is the match that was promised and then played.

    `views` has each view that the player was sent, under the `moves` of its update.
    """
    record = cardrules.load_record(log)
    start = record.start
    if seed_hash(start) != promised_hash:
        raise ValueError("the log's seed is not the one that was promised")
    if start != opening(start.rules, start.out, seed_of(start)):
        raise ValueError("the log does not start with the deck that its seed gives")
    states = dict(enumerate(record.states()))
    for moves, text in views.items():
        view = cardrules.loads(text)
        if moves not in states or states[moves].view(view.viewer) != view:
            raise ValueError(f"the log does not give the view that was sent after move {moves}")
