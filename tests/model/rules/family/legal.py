"""Which moves are legal."""

from .faces import color_of, symbol_of


class Legal:
    def legal_moves(self, seat):
        if self.phase == "over" or seat not in self.seats_playing():
            return set()
        moves = self.moves_on_turn(seat) if seat == self.turn else self.jump_ins(seat)
        calls = {"uno" if other == seat else f"catch{other}" for other in self.exposed}
        return moves | calls

    def moves_on_turn(self, seat):
        match self.phase:
            case "deal":
                return {"deal"}
            case "play":
                cards = {face for face in self.hands[seat] if self.may_play(seat, face)}
                if not self.can_draw():
                    return cards or {"pass"}
                return cards if cards and self.rules.must_play == "always" else cards | {"draw"}
            case "drawn":
                if not self.may_play(seat, self.drawn):
                    return {"pass"}
                forced = self.rules.must_play != "off" and not self.is_bluff(seat, self.drawn)
                return {self.drawn} if forced else {self.drawn, "pass"}
            case "target":
                return {f"target{other}" for other in self.seats_playing() if other != seat}
            case "color":
                return set(self.colors)
            case "respond":
                cards = {face for face in self.hands[seat] if self.stacks(face)}
                return cards | ({"accept", "challenge"} if self.prior_color else {"accept"})

    def may_play(self, seat, face):
        if self.rules.draw_four == "honest" and self.is_bluff(seat, face):
            return False
        return color_of(face) in (None, self.color) or symbol_of(face) == symbol_of(self.top())

    def is_bluff(self, seat, face):
        return face in self.bluff_cards and self.color in map(color_of, self.hands[seat])

    def stacks(self, face):
        """Whether a card may answer the draw card on top."""
        new, old = self.penalty_of(face), self.penalty_of(self.top())
        allowed = {"off": False, "same": new == old, "up": new >= old, "any": True}
        return new > 0 and allowed[self.rules.stacking]

    def jump_ins(self, seat):
        if self.rules.jump_in and self.phase == "play" and color_of(self.top()):
            return {self.top()} & set(self.hands[seat])
        return set()
