"""Random matches, steered towards the corners of the rules."""

import random
import re

from .lockstep import Lockstep
from .rules.table import Refused

# After this many moves the seats begin to leave, so that every match ends.
LONG_MATCH = 80


def kind_of(move, model):
    """A move without its particulars, such as `catch` for `catch3`."""
    if model.phase == "color" and move in model.colors:
        return "color"
    if word := re.fullmatch(r"([a-z]+)\d*", move):
        return word[1]
    return "claim" if model.phase == "bid" else "card"


class Players:
    """Chooses the moves of a match. Each match has its own habits."""

    def __init__(self, rng):
        self.rng = rng
        self.interrupts = rng.choice([0.1, 0.4, 0.8])
        self.hoards = rng.choice([0, 0, 0.1, 0.3])
        self.meddles = rng.choice([0, 0.005, 0.02])

    def choose(self, model, moves_made):
        rng = self.rng
        meddles = self.meddles * (1 if model.phase in ("play", "drawn", "bid") else 10)
        if moves_made > LONG_MATCH:
            return self.host_move(model, ["leave"])
        if rng.random() < meddles:
            return self.host_move(model, ["leave", "stop"])
        if rng.random() < 0.01 + 2 * meddles and (
            move := self.host_move(model, ["join", "join", "penalty", "penalty", "stop"])
        ):
            return move
        others = [seat for seat in model.seats if seat != model.turn]
        interruptions = [(m, seat) for seat in others for m in sorted(model.legal_moves(seat))]
        if interruptions and rng.random() < self.interrupts:
            return rng.choice(interruptions)
        return self.move_on_turn(model), model.turn

    def host_move(self, model, kinds):
        """Most often for a seat that is in the middle of something. None if none is allowed."""
        busy = (model.turn, getattr(model, "player", None))
        seats = [seat for seat in model.seats for _ in range(4 if seat in busy else 1)]
        moves = [(m, seat) for seat in seats for m in kinds if model.allows_host_move(m, seat)]
        return self.rng.choice(moves) if moves else None

    def move_on_turn(self, model):
        rng, moves = self.rng, sorted(model.legal_moves(model.turn))
        if model.phase == "bid":
            return "challenge" if model.claims and rng.random() < 0.5 else self.bid(model, moves)
        if "uno" in moves and rng.random() < self.interrupts:
            return "uno"
        idle = [move for move in moves if move in ("draw", "pass", "accept")]
        active = [move for move in moves if move not in idle]
        if model.phase not in ("play", "drawn") and rng.random() < 0.5:
            return rng.choice(moves)
        hoards = 0.8 if len(model.pile) < 12 else self.hoards  # to see the pile run out
        return rng.choice((idle or active) if rng.random() < hoards else (active or idle))

    def bid(self, model, moves):
        """Gives each kind of claim the same chance, however few claims it has."""
        by_kind = {}
        for move in moves:
            claim = model.possible_claims.get(move)
            by_kind.setdefault(claim and claim.kind, []).append(move)
        return self.rng.choice(self.rng.choice(list(by_kind.values())))


def play_match(game, random_options, number):
    """Plays the match that a number stands for, and returns the situations that came up."""
    rng = random.Random(f"{game.name} {number}")
    try:
        match = Lockstep(game, rng.getrandbits(64), random_options(rng))
    except Refused as reason:
        return {f"refused: {reason}"}
    model, players, reached = match.model, Players(rng), set()
    while model.phase != "over":
        move, seat = players.choose(model, len(match.moves))
        reached.add(f"{kind_of(move, model)} in {model.phase}")
        match.apply(move, seat)
    return reached | model.notes
