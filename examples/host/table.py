"""One match being played: the moves of its players, of its clock and of its bots."""

import asyncio
import os
import sys
from dataclasses import dataclass

from alarm import Alarm
from audience import Audience, Guest
from fairness import seed_hash
from history import History
from late_moves import still_stands
from match_log import MatchLog
from messages import Notice, Refused
from seating import Seating

import cardrules
from cardrules import EventKind, MoveKind


@dataclass(frozen=True)
class Settings:
    """How a table treats people who are slow or away. `host.py --help` explains each."""

    timeout: float = 30
    wait: float = 60
    strikes: int = 2
    bot: str = "eager"
    pause: float = 1


class Table:
    """Whoever moves holds the lock from checking the move to telling of it, so none can race."""

    def __init__(self, log: MatchLog, settings: Settings) -> None:
        self.log = log
        self.settings = settings
        self.history = History(log.record)
        self.audience = Audience(self.history)
        self.seating = Seating(self.state.players, settings.strikes)
        self.lock = asyncio.Lock()
        self.wait = Alarm(self.lock, self.stop_waiting)
        self.clock = Alarm(self.lock, self.time_is_up)
        self.pause = Alarm(self.lock, self.let_a_bot_move)
        self.seed_hash = seed_hash(self.history.start)

    @property
    def state(self) -> cardrules.State:
        return self.history.state

    @property
    def notice(self) -> Notice:
        awaited, bots = sorted(self.seating.awaited), sorted(self.seating.bots)
        return Notice(self.clock.deadline, awaited, bots, self.seed_hash)

    def admit(self, guest: Guest, after: int) -> set[Guest]:
        """Lets in a guest who has seen `after` moves, and returns whom it replaces."""
        replaced = self.audience.add(guest)
        if guest.seat is not None:
            self.seating.hear_from(guest.seat)
        self.set_alarms()
        self.audience.welcome(guest, self.history.since(after), self.notice)
        return replaced

    async def receive(self, seat: int, text: str, after: int) -> None:
        """Plays a client's move, or raises the reason why not."""
        self.seating.hear_from(seat)
        self.audience.tell_notice(self.notice)
        move = self.state.rules.move(text)
        async with self.lock:
            if after != len(self.history) and not still_stands(self.history, after, seat, move):
                raise Refused("too_late", f"the match is now at move {len(self.history)}")
            self.state.check_move(move, seat)
            # The library also takes moves that it never lists. Most are for a host to make.
            if move.kind is not MoveKind.LEAVE and move not in self.state.legal_moves(seat):
                raise Refused("host_only", f"only the host may make the move {move}")
            await self.play(seat, move)

    async def play(self, seat: int, move: cardrules.Move) -> None:
        """Saves a move, and only then tells of it. The caller holds the lock."""
        # This raises for an illegal move, before it can spoil the log.
        events = self.state.events(move, seat, cardrules.SPECTATOR)
        try:
            await asyncio.to_thread(self.log.append, seat, move)
        except OSError as error:
            # The log may end in half a line. Stop as a crash would, before anything follows it.
            print(f"host: cannot write the log: {self.log.path}: {error}", file=sys.stderr)
            os._exit(1)
        step = self.history.add(seat, move)
        # Calling, catching or leaving on the side buys the seat on turn no time.
        if any(event.kind is EventKind.TURN for event in events):
            self.clock.clear()
        self.pause.clear()
        self.set_alarms()
        self.audience.tell_move(step, self.notice)

    def set_alarms(self) -> None:
        """Starts each timer that should be running and is not."""
        self.seating.dismiss(range(self.state.players) if self.state.is_over else self.state.out)
        if not self.seating.awaited:
            self.wait.clear()
        if self.state.is_over:
            self.clock.clear()
        elif self.audience.has_players:
            if self.seating.awaited:
                self.wait.set(self.settings.wait)
            else:
                self.clock.set(self.settings.timeout)
            if self.seating.bots:
                self.pause.set(self.settings.pause)

    async def stop_waiting(self) -> None:
        if self.audience.has_players:
            self.seating.stop_waiting()
            self.set_alarms()
            self.audience.tell_notice(self.notice)

    async def time_is_up(self) -> None:
        seat = self.state.turn
        if seat is None or not self.audience.has_players:
            self.audience.tell_notice(self.notice)
        elif seat in self.seating.bots:
            await self.let_a_bot_move()
            self.set_alarms()
        else:
            self.seating.time_out(seat)
            await self.play(seat, self.state.timeout_move())

    async def let_a_bot_move(self) -> None:
        for seat in self.state.seats_to_ask():
            if seat in self.seating.bots and self.audience.has_players:
                move = await asyncio.to_thread(self.state.bot_move, self.settings.bot, seat)
                # The player may have come back while the bot was thinking.
                if move is not None and seat in self.seating.bots:
                    await self.play(seat, move)
                    return
