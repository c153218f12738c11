"""One match being played: the moves of its players, of its clock and of its bots."""

import asyncio
import os
import sys
from dataclasses import dataclass

import referee
from alarm import Alarm
from audience import Audience, Guest
from fairness import seed_hash
from history import History
from late_moves import still_stands
from match_log import MatchLog
from messages import Notice, Refused
from round_clock import RoundClock
from seating import Seating, finished_seats

import cardrules
from cardrules import EventKind


@dataclass(frozen=True)
class Settings:
    """How a table treats people who are slow, late or away. `host.py --help` explains each."""

    timeout: float = 30
    wait: float = 60
    strikes: int = 2
    bot: str = "eager"
    pause: float = 1
    round_time: float = 0
    out: tuple[int, ...] = ()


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
        self.door = Alarm(self.lock, self.seat_a_latecomer)
        bell = Alarm(self.lock, self.stop_the_round)
        self.round_clock = RoundClock(bell, settings.round_time, log.seconds_left)
        self.seed_hash = seed_hash(self.history.start)

    @property
    def state(self) -> cardrules.State:
        return self.history.state

    @property
    def notice(self) -> Notice:
        awaited, bots = sorted(self.seating.awaited), sorted(self.seating.bots)
        return Notice(self.clock.deadline, self.round_clock.deadline, awaited, bots, self.seed_hash)

    def admit(self, guest: Guest, after: int) -> set[Guest]:
        """Lets in a guest who has seen `after` moves, and returns whom it replaces."""
        replaced = self.audience.add(guest)
        if guest.seat is not None:
            self.seating.hear_from(guest.seat)
        self.set_alarms()
        self.audience.welcome(guest, self.history.since(after), self.notice)
        return replaced

    def part_with(self, guest: Guest) -> None:
        self.audience.remove(guest)
        self.set_round_clock()
        self.audience.tell_notice(self.notice)

    async def receive(self, seat: int, text: str, after: int) -> None:
        """Plays a client's move, or raises the reason why not."""
        self.seating.hear_from(seat)
        self.audience.tell_notice(self.notice)
        move = self.state.rules.move(text)
        referee.refuse_host_move(self.state.rules, move)
        async with self.lock:
            if after != len(self.history) and not still_stands(self.history, after, seat, move):
                raise Refused("too_late", f"the match is now at move {len(self.history)}")
            if referee.punishes(self.state, seat, move):
                await self.play(seat, self.state.rules.move("penalty"))
                raise Refused("false_call", f"{move} was a false call, so the seat got a penalty")
            await self.play(seat, move)

    async def play(self, seat: int, move: cardrules.Move) -> None:
        """Saves a move, and only then tells of it. The caller holds the lock."""
        # This raises for an illegal move, before it can spoil the log.
        events = self.state.events(move, seat, cardrules.SPECTATOR)
        seconds_left = self.round_clock.seconds_left if self.settings.round_time else None
        try:
            await asyncio.to_thread(self.log.append, seat, move, seconds_left)
        except OSError as error:
            # The log may end in half a line. Stop as a crash would, before anything follows it.
            print(f"host: cannot write the log: {self.log.path}: {error}", file=sys.stderr)
            os._exit(1)
        step = self.history.add(seat, move)
        # A move on the side, such as a call or a catch, buys the seat on turn no time.
        if any(event.kind is EventKind.TURN for event in events):
            self.clock.clear()
        self.pause.clear()
        self.set_alarms()
        self.audience.tell_move(step, self.notice)

    def set_alarms(self) -> None:
        """Starts each timer that should be running and is not."""
        self.seating.dismiss(finished_seats(self.state))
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
            if self.latecomer() is not None:
                self.door.set(0)
        self.set_round_clock()

    def set_round_clock(self) -> None:
        if not self.settings.round_time or referee.seat_to_stop_for(self.state) is None:
            self.round_clock.reset()
        elif self.audience.has_players and not self.seating.awaited:
            self.round_clock.run()
        else:
            self.round_clock.pause()

    async def stop_the_round(self) -> None:
        if (seat := referee.seat_to_stop_for(self.state)) is not None:
            await self.play(seat, self.state.rules.move("stop"))

    def latecomer(self) -> int | None:
        """An empty chair whose player is here, and may join now."""
        here = (seat for seat in self.history.empty_chairs if self.audience.is_here(seat))
        return next((seat for seat in here if self.state.is_legal("join", seat)), None)

    async def seat_a_latecomer(self) -> None:
        if (seat := self.latecomer()) is not None:
            await self.play(seat, self.state.rules.move("join"))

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

    def ask_the_bot(self, seat: int) -> cardrules.Move | None:
        return self.state.bot_move(self.settings.bot, seat, memory=self.history.memory(seat))

    async def let_a_bot_move(self) -> None:
        for seat in self.state.seats_to_ask():
            if seat in self.seating.bots and self.audience.has_players:
                move = await asyncio.to_thread(self.ask_the_bot, seat)
                # The player may have come back while the bot was thinking.
                if move is not None and seat in self.seating.bots:
                    await self.play(seat, move)
                    return
