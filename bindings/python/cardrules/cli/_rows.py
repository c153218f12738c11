"""One line of CSV for each game.

Every cell is a number, or a word that the library has accepted, so none starts a formula.
"""

from __future__ import annotations

import codecs
import csv
from typing import BinaryIO

from .. import Counts, GameRow, game_info
from ._sweep import Setting, Sweep


class RowWriter:
    def __init__(self, file: BinaryIO, sweep: Sweep, counts: bool) -> None:
        self._writer = csv.writer(codecs.getwriter("utf-8")(file), lineterminator="\n")
        self._seats = range(max(setting.rules.players for setting in sweep.settings))
        tally = game_info(sweep.settings[0].rules).score_name
        self._writer.writerow(
            [
                "rules",
                *sweep.options,
                *("game", "moves", "rounds", "winning_seats", "winning_bots"),
                *(f"bot_{seat}" for seat in self._seats),
                *(f"{tally}_{seat}" for seat in self._seats),
                *(Counts._fields if counts else ()),
            ]
        )

    def write(self, setting: Setting, row: GameRow) -> None:
        seated = [bot for _, bot in sorted(zip(row.seats, setting.bots, strict=True))]
        empty_seats = [""] * (len(self._seats) - len(seated))
        self._writer.writerow(
            [
                setting.rules,
                *setting.values,
                *(row.game, row.moves, row.rounds),
                " ".join(map(str, row.winners)),
                " ".join(seated[seat] for seat in row.winners),
                *seated,
                *empty_seats,
                *row.scores,
                *empty_seats,
                *(row.counts or ()),
            ]
        )
