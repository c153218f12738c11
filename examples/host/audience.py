"""The connections at one table, and what each of them is told."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import messages
from history import History, Step
from messages import Notice
from websockets.asyncio.server import ServerConnection, broadcast


@dataclass(frozen=True)
class Guest:
    connection: ServerConnection
    seat: int | None
    """None for a spectator."""
    wants_notices: bool


class Audience:
    """Sends with `broadcast`, which never waits, so a slow client cannot hold up the table."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._by_seat: defaultdict[int | None, set[Guest]] = defaultdict(set)
        self._last_notice: Notice | None = None

    def __contains__(self, guest: Guest) -> bool:
        return guest in self._by_seat[guest.seat]

    @property
    def has_players(self) -> bool:
        return any(guests for seat, guests in self._by_seat.items() if seat is not None)

    def is_here(self, seat: int) -> bool:
        return bool(self._by_seat[seat])

    def add(self, guest: Guest) -> set[Guest]:
        """Returns whom the guest replaces. A seat has one connection, but spectators have many."""
        replaced = set() if guest.seat is None else self._by_seat.pop(guest.seat, set())
        self._by_seat[guest.seat].add(guest)
        return replaced

    def remove(self, guest: Guest) -> None:
        self._by_seat[guest.seat].discard(guest)

    def welcome(self, guest: Guest, missed: Iterable[Step], notice: Notice) -> None:
        broadcast([guest.connection], messages.update(self._history, guest.seat, missed, notice))
        self.tell_notice(notice, but=guest)

    def tell_move(self, step: Step, notice: Notice) -> None:
        self._last_notice = notice
        for seat, guests in self._by_seat.items():
            if guests:
                update = messages.update(self._history, seat, [step], notice)
                broadcast([guest.connection for guest in guests], update)

    def tell_notice(self, notice: Notice, but: Guest | None = None) -> None:
        """Tells those who want to know, if anything in it is new."""
        if notice != self._last_notice:
            self._last_notice = notice
            others = (guest for guests in self._by_seat.values() for guest in guests - {but})
            connections = [guest.connection for guest in others if guest.wants_notices]
            broadcast(connections, messages.notice(notice))
