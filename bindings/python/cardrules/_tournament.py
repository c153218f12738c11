"""A round robin between bots."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import SupportsIndex, final

from ._abi import DEFAULT_MOVE_LIMIT
from ._arguments import UINT64_MAX, integer, listed, wrong_type
from ._enums import Status
from ._errors import refusal
from ._extras import require
from ._players import Bot, bot_name
from ._ratings import fit_ratings
from ._rules import Rules
from ._seeds import Seed, repeatable
from ._simulation import check_bot, simulate
from ._tally import GameRow, Interval, critical_value

MOST_BOTS = 100

# The deals are summed in this many groups, so that memory does not grow with their number.
_GROUPS = 500


@final
@dataclass(frozen=True)
class Tournament:
    """What `tournament` found. Tuples have an entry for each bot, in the order given. Since 1.1."""

    rules: Rules
    bots: tuple[str, ...]
    seed: int | bytes
    games: int
    """Of each pair."""
    unfinished: int
    """Of all pairs together."""
    scores: tuple[tuple[float | None, ...], ...]
    """`scores[a][b]` is the share of the points that bot `a` took from `b`, or None if a is b."""
    ratings: tuple[float, ...]
    """On Elo's scale, with a mean of 0."""
    _errors: tuple[float, ...] = field(repr=False)

    @property
    def ranking(self) -> tuple[int, ...]:
        """The bots' numbers, from the highest rating down."""
        return tuple(sorted(range(len(self.bots)), key=lambda bot: -self.ratings[bot]))

    def rating_interval(self, confidence: float = 0.95) -> tuple[Interval, ...]:
        """Intervals that allow for all pairs having played the same deals."""
        z = critical_value(confidence)
        pairs = zip(self.ratings, self._errors, strict=True)
        return tuple(Interval(rating - z * error, rating + z * error) for rating, error in pairs)


class _Pairing:
    """The points of the first bot of a pair, in each group of deals."""

    def __init__(self, groups: int) -> None:
        self.points = [0.0] * groups
        self.games = [0] * groups

    def add(self, row: GameRow) -> None:
        """A game is worth a point, which its winners share. With no winner, the bots do."""
        own = row.seats[::2]
        group = row.game // len(row.scores) % len(self.games)
        won = sum(seat in own for seat in row.winners)
        self.points[group] += won / len(row.winners) if row.winners else 0.5
        self.games[group] += 1


def tournament(
    rules: Rules | str,
    bots: Iterable[Bot],
    games: SupportsIndex,
    seed: Seed = None,
    threads: SupportsIndex | None = None,
    executor: Executor | None = None,
    *,
    max_moves: SupportsIndex = DEFAULT_MOVE_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> Tournament:
    """Has every pair of bots play the same deals, in alternate seats, and rates them. Since 1.1.

    Args:
        games: For each pair. It is rounded up to whole deals, so that no bot has the better seats.
        progress: Gets the number of games played so far, in all.

    The other arguments are those of `simulate`.
    """
    require("choix", "ratings")
    rules = Rules(rules)
    entrants = _checked_entrants(bots, rules)
    games = whole_deals(integer(games, "games", 1, UINT64_MAX), rules)
    seed = repeatable(seed)
    if not (progress is None or callable(progress)):
        raise wrong_type("progress", "a function", progress)

    play = partial(simulate, seed=seed, threads=threads, executor=executor, max_moves=max_moves)
    points: dict[tuple[int, int], list[float]] = {}
    unfinished = 0
    for pair in combinations(range(len(entrants)), 2):
        pairing = _Pairing(min(_GROUPS, games // rules.players))
        unfinished += play(
            rules,
            [entrants[bot] for bot in pair] * (rules.players // 2),
            games,
            rows=pairing.add,
            progress=lambda so_far: progress and progress(games * len(points) + so_far.games),
        ).unfinished
        points[pair] = pairing.points

    shares = {pair: sum(made) / games for pair, made in points.items()}
    shares |= {(other, one): 1 - share for (one, other), share in shares.items()}
    numbers = range(len(entrants))
    scores = tuple(tuple(shares.get((one, other)) for other in numbers) for one in numbers)
    ratings = fit_ratings(len(entrants), points, pairing.games)
    names = tuple(map(bot_name, entrants))
    return Tournament(rules, names, seed, games, unfinished, scores, *ratings)


def whole_deals(games: int, rules: Rules) -> int:
    return games + -games % rules.players


def _checked_entrants(bots: Iterable[Bot], rules: Rules) -> list[Bot]:
    entrants = listed(bots, "bots")
    if not 2 <= len(entrants) <= MOST_BOTS:
        message = f"a tournament needs from 2 to {MOST_BOTS} bots, not {len(entrants)}"
        raise refusal(Status.RANGE, message)
    if rules.players % 2:
        message = f"two bots cannot share players={rules.players} evenly; choose an even number"
        raise refusal(Status.RANGE, message)
    for bot in entrants:
        check_bot(bot, rules)
    return entrants
