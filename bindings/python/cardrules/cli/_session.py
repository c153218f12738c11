"""Sitting at the table: being told what happens, and being asked what to do."""

from __future__ import annotations

import os
import shlex
import sys
import time

from .. import Error, EventKind, IllegalMove, Move, MoveKind, Phase, SeatMove, State
from .._events import pack_events
from . import _advice
from ._faces import show_faces
from ._failure import Failure, reason
from ._keyboard import ask, confirm, is_interactive, read_moves
from ._match import Question
from ._narration import YOU, narration
from ._saves import SaveFile, is_taken
from ._screen import complain, printable, show
from ._tabletop import known_hand, show_backs, show_tabletop
from ._wording import joined
from ._writing import is_same_file

_PROMPT = "> "
_SPOKEN_TO = {"this seat's": "your", "this seat does": "you do", "this seat is": "you are"}
_SEEN_IN_HAND = EventKind.DEALT, EventKind.FACE
_BETWEEN_ROUNDS = Question((), may_wait=True)


class Session:
    def __init__(self, save: SaveFile, pause: float) -> None:
        self._match = match = save.match
        self._save = save
        self._pause = pause
        self._rules = match.view.rules
        seats = range(self._rules.players)
        self._names = [YOU if seat == match.seat else f"Bot {seat}" for seat in seats]

    def run(self) -> None:
        """Plays until the match or the input ends, and then brings the save up to date."""
        show(str(self._rules), "bold")
        rivals = (f"{self._names[seat]} ({bot})" for seat, bot in self._match.bots.items())
        show(f"You have seat {self._match.seat}, with {joined(rivals)}.")
        show("Type help for help, hint for a hint, or quit.")
        show()
        try:
            while not self._match.view.is_over:
                self._step()
            self._show_result()
        except EOFError:
            pass
        finally:
            self._save.catch_up()
            self._say_goodbye()

    def _step(self) -> None:
        match = self._match
        if match.seat in match.view.out:
            show("You are out, and the bots play on.")
            while not match.view.is_over:
                step = match.next_step()
                assert isinstance(step, SeatMove)
                match.make(step)
            return
        if match.has_finished:
            self._watch()
            return
        if match.is_between_rounds:
            self._show_table()
            show("Press Enter for the next round.")
            if moves := self._decide(_BETWEEN_ROUNDS):
                self._make(SeatMove(match.seat, moves[0]))
                return
        step = match.next_step()
        if isinstance(step, SeatMove):
            sys.stdout.flush()
            time.sleep(self._pause if _is_worth_a_pause(match.view, step.move) else 0)
            self._make(step)
        elif match.view.phase is Phase.DEAL:
            self._make(SeatMove(match.seat, step.moves[0]))
        elif done := _nothing_to_add(match.view, step):
            self._make(SeatMove(match.seat, done))
        else:
            self._put(step)

    def _watch(self) -> None:
        """Tells the rest of the match without pauses, since the person has no more to decide."""
        show("You are home, and the bots play on for the other places.", "bold")
        while not self._match.view.is_over:
            step = self._match.next_step()
            assert isinstance(step, SeatMove)
            self._make(step)

    def _put(self, question: Question) -> None:
        view = self._match.view
        is_mid_turn = view.phase in (Phase.DRAWN, Phase.MORE) or _has_called(view)
        if not (question.may_wait or is_mid_turn):
            self._show_table()
        _advice.show_question(view, question, self._names)
        moves = self._decide(question)
        if not moves:
            self._match.wait(question)
        for move in moves:
            self._make(SeatMove(self._match.seat, move))

    def _make(self, made: SeatMove) -> None:
        events = [event for event in self._match.make(made) if event.kind not in _SEEN_IN_HAND]
        for line in narration(made.move.rules, pack_events(events), self._names):
            show(line)

    def _decide(self, question: Question) -> list[Move]:
        """Asks until it gets legal moves, or none if the person waits."""
        try:
            self._save.catch_up()
        except Failure as failure:
            complain(f"{failure}; type save and another file's name to keep the match")
        while True:
            line = ask(_PROMPT)
            try:
                if not line and question.may_wait:
                    return []
                if not line and len(question.moves) == 1:
                    return list(question.moves)
                if not line:
                    _advice.show_question(self._match.view, question, self._names)
                elif not self._obey(line, question):
                    return self._moves_in(line, question)
            except (Error, Failure) as error:
                show(printable(f"No: {reason(error)}."), "yellow")

    def _moves_in(self, line: str, question: Question) -> list[Move]:
        moves = read_moves(line, self._rules, question.moves)
        if question is _BETWEEN_ROUNDS and moves[0].kind is MoveKind.DEAL:
            return []
        try:
            moves = self._match.checked(moves)
        except IllegalMove as error:
            why = reason(error).partition(": ")[2]
            for theirs, ours in _SPOKEN_TO.items():
                why = why.replace(theirs, ours)
            raise Failure(f"{joined(move.english for move in moves)}: {why}") from None
        if moves[0].kind is MoveKind.LEAVE:
            if not confirm("Leaving gives up the match, which quit does not. Leave?"):
                raise Failure("you stay in the match")
        elif moves[0] not in question.moves:
            raise Failure("first call uno, or press Enter to stay quiet")
        return moves

    def _obey(self, line: str, question: Question) -> bool:
        """Carries out a line if it is a command, and not a move."""
        word, *rest = line.split(maxsplit=1)
        argument = "".join(rest)
        match word.lower():
            case "help" | "?":
                _advice.show_help(self._rules)
            case "hint" | "moves" if question is _BETWEEN_ROUNDS:
                show("Press Enter for the next round.")
            case "hint":
                _advice.show_hint(self._match, question)
            case "moves":
                _advice.show_moves(question)
            case "odds":
                _advice.show_odds(self._match.view, question, argument)
            case "table":
                self._show_table()
            case "save":
                self._save_as(argument or self._save.path or ask("Save to which file? "))
            case "quit" | "exit":
                self._offer_to_save()
                raise EOFError
            case _:
                return False
        return True

    def _save_as(self, typed: str) -> None:
        path = os.path.expanduser(typed.strip("\"'"))
        if "\0" in path:
            raise Failure("a file's name cannot hold a NUL")
        is_new = self._save.path is None or not is_same_file(path, self._save.path)
        if is_new and is_taken(path) and not confirm(f"{printable(path)} exists. Replace it?"):
            raise Failure("the match was not saved")
        self._save.write(path)
        show(f"Saved to {printable(path)}, and it will be after every move.")

    def _offer_to_save(self) -> None:
        unsaved = self._save.is_behind and self._save.path is None and is_interactive()
        if unsaved and (path := ask("Save to which file? (Enter for none) ")):
            self._save_as(path)

    def _show_table(self) -> None:
        view = self._match.view
        show()
        show_tabletop(view, self._names)
        if view.phase is Phase.DEAL:
            return
        show_backs(view, self._names)
        for seat in self._match.bots:
            if hand := known_hand(view, seat):
                show_faces(f"{self._names[seat]}'s hand:", hand, self._rules)
        if hand := view.hand(self._match.seat):
            show_faces("Your hand:", hand, self._rules)

    def _show_result(self) -> None:
        view = self._match.view
        show()
        show(
            f"The match is over. {joined(self._names[seat] for seat in view.winners)} won.", "bold"
        )
        show_tabletop(view, self._names)

    def _say_goodbye(self) -> None:
        is_over = self._match.view.is_over
        if self._save.path is not None:
            command = "replay" if is_over else "play --resume"
            purpose = "To see it again" if is_over else "To go on"
            show(printable(f"Saved. {purpose}: cardrules {command} {shlex.quote(self._save.path)}"))
        elif self._save.is_behind and not is_over:
            show("The match was not saved.")


def _is_worth_a_pause(view: State, move: Move) -> bool:
    """The end of a bot's cards brings nothing to read. A person who sits out only has to wait."""
    ends_its_cards = view.phase is Phase.MORE and not move.card
    return not ends_its_cards and view.viewer not in getattr(view, "knocked_out", ())


def _has_called(view: State) -> bool:
    return getattr(view, "called", None) == view.viewer


def _nothing_to_add(view: State, question: Question) -> Move | None:
    """`done`, if that is all there is to say. Bots learn nothing from how quickly it comes."""
    by_kind = {move.kind: move for move in question.moves}
    has_a_choice = MoveKind.CARD in by_kind or MoveKind.CATCH in by_kind
    return by_kind.get(MoveKind.DONE) if view.phase is Phase.MORE and not has_a_choice else None
